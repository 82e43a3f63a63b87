//! The course: positions and their right turns from `assets/lessons.json`, and who got how far.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Club, Result, Visitor};
use crate::rules::{Entry, Game, Illegal, Square, Turn};

static COURSE: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    // A test plays every lesson, so this cannot come out empty.
    serde_json::from_str(include_str!("../../assets/lessons.json")).unwrap_or_default()
});

#[derive(Debug, Deserialize)]
pub struct Lesson {
    /// Names the lesson's texts in the language files.
    pub name: String,
    position: String,
    steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
struct Step {
    /// The right turns. A slide that names no capture stands for any.
    right: Vec<String>,
    /// The answer to the only right turn, which leads to the next step.
    reply: Option<String>,
}

/// What a learner's squares came to.
#[derive(Debug, PartialEq, Eq)]
pub enum Try {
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
        for Step { right, reply } in &self.steps[..step] {
            for turn in [right.first()?, reply.as_ref()?] {
                game.play(turn.parse().ok()?).ok()?;
            }
        }
        Some(game)
    }

    pub fn judge(&self, step: usize, squares: &[Square]) -> Option<Try> {
        let mut game = self.game_at(step)?;
        let is_right = |turn: Turn| {
            self.steps[step].right.iter().any(|right| turn.to_string().starts_with(right))
        };
        Some(match game.position().enter(squares) {
            Err(rule) => Try::Illegal(rule),
            Ok(Entry::Open(_)) => Try::Choosing,
            Ok(Entry::Complete(turn)) if !is_right(turn) => Try::Wrong,
            Ok(Entry::Complete(_)) if step + 1 < self.steps.len() => Try::Right,
            Ok(Entry::Complete(turn)) => {
                game.play(turn).map_or_else(Try::Illegal, |()| Try::Done(game))
            }
        })
    }
}

impl Club {
    pub async fn lessons_done(&self, visitor: &Visitor) -> Result<u8> {
        Ok(self.store.read().await?.lessons_done(visitor.user).await?)
    }

    /// Notes how many lessons the visitor has finished or skipped.
    pub async fn set_lessons_done(&self, visitor: &Visitor, done: u8) -> Result<()> {
        let mut tx = self.store.write().await?;
        let player = visitor.enrol(&mut tx).await?.id;
        tx.set_lessons_done(player, done).await?;
        if usize::from(done) >= Lesson::all().len() {
            tx.end_newcomer(player).await?;
        }
        Ok(tx.commit().await?)
    }
}
