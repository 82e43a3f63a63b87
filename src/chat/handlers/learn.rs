//! `/dara learn`.

use crate::chat::control::Control;
use crate::chat::draft::Draft;
use crate::chat::pad::{Pad, Taps};
use crate::chat::picture::scene;
use crate::chat::visit::{Answer, Visit};
use crate::chat::words::say;
use crate::chat::{Button, Message, Reply, Style};
use crate::club::{Lesson, Level, Try};
use crate::render::Scene;
use crate::rules::Game;

impl Visit {
    /// Opens the course where the learner stopped.
    pub(in crate::chat) async fn learn(&self) -> Answer {
        let done = self.club().lessons_done(&self.visitor).await?;
        self.open_lesson(done).await.map(Reply::private)
    }

    pub(in crate::chat) async fn go_to_lesson(&self, index: u8) -> Answer {
        self.club().set_lessons_done(&self.visitor, index).await?;
        self.open_lesson(index).await.map(Reply::update)
    }

    /// Past the last lesson comes the offer of a first game.
    async fn open_lesson(&self, index: u8) -> Answer<Message> {
        if usize::from(index) < Lesson::all().len() {
            return self.exercise(index, 0, &Draft::default(), None).await;
        }
        Ok(Message::from(say!(self.words, "course-done")).with_buttons(self.onward(index)))
    }

    pub(in crate::chat) async fn tap_lesson(&self, index: u8, step: usize, draft: Draft) -> Answer {
        let (words, lesson, fresh) = (self.words, self.lesson(index)?, Draft::default());
        let message =
            match lesson.judge(step, &draft.squares).ok_or_else(|| self.unknown_input())? {
                Try::Choosing => self.exercise(index, step, &draft, None).await?,
                Try::Illegal(rule) => {
                    let before = draft.back().unwrap_or_default();
                    self.exercise(index, step, &before, Some(words.illegal(rule))).await?
                }
                Try::Wrong => {
                    let why = say!(words, format!("lesson-{}-wrong-{}", lesson.name, step + 1));
                    self.exercise(index, step, &fresh, Some(why)).await?
                }
                Try::Right => self.exercise(index, step + 1, &fresh, None).await?,
                Try::Done(game) => self.complete(index, &game).await?,
            };
        Ok(Reply::update(message))
    }

    fn lesson(&self, index: u8) -> Answer<&'static Lesson> {
        Lesson::all().get(usize::from(index)).ok_or_else(|| self.unknown_input())
    }

    fn lesson_title(&self, index: u8, lesson: &Lesson) -> String {
        let title = say!(self.words, format!("lesson-{}", lesson.name));
        say!(
            self.words,
            "lesson-title",
            number = index + 1,
            count = Lesson::all().len(),
            title = title
        )
    }

    async fn exercise(
        &self,
        index: u8,
        step: usize,
        draft: &Draft,
        correction: Option<String>,
    ) -> Answer<Message> {
        let (words, lesson) = (self.words, self.lesson(index)?);
        let game = lesson.game_at(step).ok_or_else(|| self.unknown_input())?;
        let learner = self.club().preferences(&self.visitor).await?;
        let pad = Pad {
            words,
            position: game.position(),
            draft,
            compact: learner.compact,
            taps: Taps::Any,
            control: &|draft| Control::LessonTap { lesson: index, step, draft },
        };
        let task = say!(words, format!("lesson-{}-task-{}", lesson.name, step + 1));
        let mut lines = vec![self.lesson_title(index, lesson), task];
        lines.extend(correction.map(|why| say!(words, "lesson-try-again", why = why)));
        lines.push(format!("-# {}", pad.prompt()));
        let skip = Button::new(&Control::Lesson(index + 1), say!(words, "button-skip"));
        let scene = Scene { choice: draft.choice(game.position()), ..scene(&game) };
        let message = pad.add_to(Message::of_lines(lines), skip);
        Ok(message.with_attachment(self.chat.draw_board(words, scene, &learner).await))
    }

    async fn complete(&self, index: u8, game: &Game) -> Answer<Message> {
        let (words, lesson) = (self.words, self.lesson(index)?);
        self.club().set_lessons_done(&self.visitor, index + 1).await?;
        let mut lines = vec![
            self.lesson_title(index, lesson),
            say!(words, format!("lesson-{}-done", lesson.name)),
        ];
        if usize::from(index) + 1 == Lesson::all().len() {
            lines.push(say!(words, "course-done"));
        }
        let learner = self.club().preferences(&self.visitor).await?;
        let picture =
            self.chat.draw_board(words, Scene { choice: None, ..scene(game) }, &learner).await;
        Ok(Message::of_lines(lines).with_buttons(self.onward(index + 1)).with_attachment(picture))
    }

    fn onward(&self, next: u8) -> Vec<Button> {
        let words = self.words;
        if usize::from(next) < Lesson::all().len() {
            return vec![
                Button::new(&Control::Lesson(next), say!(words, "button-next-lesson"))
                    .styled(Style::Primary),
            ];
        }
        let gentlest = Level::all().next().unwrap_or_default();
        vec![
            Button::new(&Control::Play(gentlest), say!(words, "button-first-game"))
                .styled(Style::Success),
            Button::new(&Control::Lesson(0), say!(words, "button-start-over")),
        ]
    }
}
