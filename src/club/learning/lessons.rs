//! The course: positions and their right turns from `assets/lessons.json`, and who got how far.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::club::error::Result;
use crate::club::services::Services;
use crate::model::Caller;
use crate::rules::{Entry, Game, Illegal, Square, Turn};

static COURSE: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    // A test plays every lesson, so this cannot come out empty.
    serde_json::from_str(include_str!("../../../assets/lessons.json")).unwrap_or_default()
});

#[derive(Debug, Deserialize)]
pub struct Lesson {
    /// Names the lesson's texts in the language files.
    pub name: String,
    position: String,
    steps: Vec<LessonStep>,
}

#[derive(Debug, Deserialize)]
struct LessonStep {
    /// The right turns. A slide that names no capture stands for any.
    right: Vec<String>,
    /// The answer to the only right turn, which leads to the next step.
    reply: Option<String>,
}

/// What a learner's squares came to.
#[derive(Debug, PartialEq, Eq)]
pub enum LessonTry {
    Choosing,
    Illegal(Illegal),
    Wrong,
    /// On to the next step.
    Right,
    /// The lesson is finished, and this is how its board ends.
    Done(Game),
}

impl Lesson {
    pub fn all() -> &'static [Lesson] {
        &COURSE
    }

    /// The game at the start of a step, if the lesson has that step.
    pub fn game_at(&self, step: usize) -> Option<Game> {
        self.steps.get(step)?;
        let mut game = Game::new(self.position.parse().ok()?);
        for LessonStep { right, reply } in &self.steps[..step] {
            for turn in [right.first()?, reply.as_ref()?] {
                game.play(turn.parse().ok()?).ok()?;
            }
        }
        Some(game)
    }

    pub fn judge(&self, step: usize, squares: &[Square]) -> Option<LessonTry> {
        let mut game = self.game_at(step)?;
        let is_right = |turn: Turn| {
            self.steps[step].right.iter().any(|right| turn.to_string().starts_with(right))
        };
        Some(match game.position().enter(squares) {
            Err(rule) => LessonTry::Illegal(rule),
            Ok(Entry::Open(_)) => LessonTry::Choosing,
            Ok(Entry::Complete(turn)) if !is_right(turn) => LessonTry::Wrong,
            Ok(Entry::Complete(_)) if step + 1 < self.steps.len() => LessonTry::Right,
            Ok(Entry::Complete(turn)) => {
                game.play(turn).map_or_else(LessonTry::Illegal, |()| LessonTry::Done(game))
            }
        })
    }
}

pub struct Lessons<'a> {
    pub(in crate::club) services: &'a Services,
}

impl Lessons<'_> {
    pub async fn done(&self, caller: &Caller) -> Result<u8> {
        Ok(self.services.read().await?.lessons_done(caller.user).await?)
    }

    /// Notes that the caller has finished or skipped this many lessons, and gives their place. Only
    /// 0, which starts the course over, takes them back.
    pub async fn set_done(&self, caller: &Caller, done: u8) -> Result<u8> {
        let mut tx = self.services.begin_synced().await?;
        let player = tx.enrol_caller(caller).await?.id;
        let done = if done == 0 { 0 } else { done.max(tx.lessons_done(caller.user).await?) };
        tx.set_lessons_done(player, done).await?;
        if usize::from(done) >= Lesson::all().len() {
            tx.end_newcomer(player).await?;
        }
        tx.commit().await?;
        Ok(done)
    }
}
