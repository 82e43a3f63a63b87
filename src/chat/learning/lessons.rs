//! `/dara learn`.

use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::{Control, Draft};
use crate::chat::picture::{Picture, scene};
use crate::chat::play::{Pad, Taps};
use crate::chat::protocol::{Button, Style};
use crate::chat::text::{Language, say};
use crate::chat::view::View;
use crate::club::{Lesson, LessonTry, Result};
use crate::model::{Preferences, Refusal};
use crate::render::Scene;
use crate::rules::{Game, Level};

/// One lesson, as one learner sees it.
struct LessonPage {
    text: Language,
    learner: Preferences,
    index: u8,
    lesson: &'static Lesson,
}

/// Opens the course where the learner stopped.
pub async fn resume(cx: &Context) -> Result<Answer> {
    Ok(Placement::Private.of(open(cx, cx.club.lessons().done(&cx.caller).await?).await?))
}

pub async fn go_to(cx: &Context, index: u8) -> Result<Answer> {
    let place = cx.club.lessons().set_done(&cx.caller, index).await?;
    Ok(Placement::Update.of(open(cx, place).await?))
}

/// Past the last lesson comes the offer of a first game.
async fn open(cx: &Context, index: u8) -> Result<View> {
    if usize::from(index) < Lesson::all().len() {
        return LessonPage::of(cx, index).await?.exercise(0, &Draft::default(), None);
    }
    let text = cx.private_text;
    Ok(View::from(say!(text, "course-done")).with_buttons(onward(text, index)))
}

pub async fn tap(cx: &Context, index: u8, step: usize, draft: Draft) -> Result<Answer> {
    let (text, page, fresh) = (cx.private_text, LessonPage::of(cx, index).await?, Draft::default());
    let view = match page.lesson.judge(step, &draft.squares).ok_or(Refusal::UnknownInput)? {
        LessonTry::Choosing => page.exercise(step, &draft, None)?,
        LessonTry::Illegal(rule) => {
            page.exercise(step, &draft.back().unwrap_or_default(), Some(text.illegal(rule)))?
        }
        LessonTry::Wrong => {
            let why = say!(text, format!("lesson-{}-wrong-{}", page.lesson.name, step + 1));
            page.exercise(step, &fresh, Some(why))?
        }
        LessonTry::Right => page.exercise(step + 1, &fresh, None)?,
        LessonTry::Done(game) => {
            cx.club.lessons().set_done(&cx.caller, index + 1).await?;
            page.done(&game)
        }
    };
    Ok(Placement::Update.of(view))
}

impl LessonPage {
    async fn of(cx: &Context, index: u8) -> Result<LessonPage> {
        let lesson = Lesson::all().get(usize::from(index)).ok_or(Refusal::UnknownInput)?;
        Ok(LessonPage { text: cx.private_text, learner: cx.preferences().await?, index, lesson })
    }

    fn title(&self) -> String {
        let title = say!(self.text, format!("lesson-{}", self.lesson.name));
        say!(self.text, "lesson-title", number = self.index + 1, count = Lesson::all().len(), title)
    }

    fn exercise(&self, step: usize, draft: &Draft, correction: Option<String>) -> Result<View> {
        let LessonPage { text, index, lesson, .. } = *self;
        let game = lesson.game_at(step).ok_or(Refusal::UnknownInput)?;
        let pad = Pad {
            text,
            position: game.position(),
            draft,
            compact: self.learner.compact,
            taps: Taps::Any,
            control: &|draft| Control::LessonTap { lesson: index, step, draft },
        };
        let mut lines =
            vec![self.title(), say!(text, format!("lesson-{}-task-{}", lesson.name, step + 1))];
        lines.extend(correction.map(|why| say!(text, "lesson-try-again", why)));
        lines.push(format!("-# {}", pad.prompt()));
        let skip = text.button("button-skip", &Control::Lesson { lesson: index + 1 });
        Ok(pad.show(View::of_lines(lines), skip, scene(&game), &self.learner))
    }

    fn done(&self, game: &Game) -> View {
        let (text, next) = (self.text, self.index + 1);
        let mut lines = vec![self.title(), say!(text, format!("lesson-{}-done", self.lesson.name))];
        lines.extend((self.index == 0).then(|| say!(text, "first-drop-note")));
        lines.extend((usize::from(next) == Lesson::all().len()).then(|| say!(text, "course-done")));
        let picture = Picture::board(text, Scene { choice: None, ..scene(game) }, &self.learner);
        View::of_lines(lines).with_buttons(onward(text, next)).with_picture(picture).picture_first()
    }
}

fn onward(text: Language, lesson: u8) -> Vec<Button> {
    if usize::from(lesson) < Lesson::all().len() {
        return vec![
            text.button("button-next-lesson", &Control::Lesson { lesson }).styled(Style::Primary),
        ];
    }
    let level = Level::all().next().unwrap_or_default();
    vec![
        text.button("button-first-game", &Control::Play { level }).styled(Style::Success),
        text.button("button-start-over", &Control::Lesson { lesson: 0 }),
    ]
}
