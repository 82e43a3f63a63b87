//! The daily puzzle in public: the home channel's post, and a solver's result.

use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::Control;
use crate::chat::picture::Picture;
use crate::chat::protocol::{Button, Style};
use crate::chat::text::*;
use crate::chat::view::View;
use crate::club::{DailyPost, Result};
use crate::model::{Day, Preferences};
use crate::render::Scene;

/// It goes by its date, which stays true even if the post cannot be edited at midnight.
pub fn post(text: Language, DailyPost { day, puzzle, solvers }: &DailyPost, today: Day) -> View {
    let (mover, is_open) = (puzzle.position.mover(), *day >= today);
    let side = text.side_with_disc(mover);
    let (count, when) = (*solvers, relative((*day + 1).start()));
    let lines = [
        say!(text, "daily-title", date = date(*day)),
        say!(text, format!("goal-{}", puzzle.goal.name()), side, turns = puzzle.length()),
        say!(text, if is_open { "daily-solvers" } else { "daily-closed" }, count),
        say!(text, "daily-facts", difficulty = puzzle.rating, when),
    ];
    let still = Preferences { animation: false, ..Preferences::default() };
    View::of_lines(lines)
        .with_buttons(is_open.then(|| solve_button(text, *day)))
        .with_picture(Picture::board(text, Scene::new(puzzle.position), &still))
}

pub async fn share(cx: &Context, day: Day) -> Result<Answer> {
    let (text, player) = (cx.public_text, escape(&cx.caller.name));
    let (result, dailies) = cx.club.puzzles().share_daily(&cx.caller, day).await?;
    let line = say!(text, "daily-shared", player, date = date(day), tries = result.mistakes + 1);
    let view = View::of_lines([line, say!(text, "puzzle-streak", days = dailies.streak)]);
    Ok(Placement::Public.of(view.with_buttons([solve_button(text, day)])))
}

fn solve_button(text: Language, day: Day) -> Button {
    text.button("button-solve", &Control::Daily { day }).styled(Style::Primary)
}
