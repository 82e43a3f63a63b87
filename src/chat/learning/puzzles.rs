//! `/dara puzzle`.

use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::{Control, Draft};
use crate::chat::picture::{Picture, scene};
use crate::chat::play::{Pad, Taps};
use crate::chat::protocol::Style;
use crate::chat::text::*;
use crate::chat::view::View;
use crate::club::{Puzzling, Result, Solving};
use crate::model::{AttemptId, Day, Keyed};
use crate::render::Scene;

pub async fn next(cx: &Context) -> Result<View> {
    let puzzling = cx.club.puzzles().next(&cx.caller).await?;
    Ok(view(cx, &puzzling, &Solving::Choosing, &Draft::default()))
}

/// For the Solve button of a day's puzzle.
pub async fn daily(cx: &Context, day: Day) -> Result<View> {
    let puzzling = cx.club.puzzles().open_daily(&cx.caller, day).await?;
    Ok(view(cx, &puzzling, &Solving::Choosing, &Draft::default()))
}

pub async fn tap(cx: &Context, id: Keyed<AttemptId>, turns: usize, draft: Draft) -> Result<Answer> {
    let (puzzling, solving) =
        cx.club.puzzles().solve(&cx.caller, id, turns, &draft.squares).await?;
    let draft = if solving == Solving::Choosing { draft } else { Draft::default() };
    Ok(Placement::Update.of(view(cx, &puzzling, &solving, &draft)))
}

pub async fn reveal(cx: &Context, id: Keyed<AttemptId>) -> Result<Answer> {
    let (puzzling, solving) = cx.club.puzzles().reveal(&cx.caller, id).await?;
    Ok(Placement::Update.of(view(cx, &puzzling, &solving, &Draft::default())))
}

fn view(cx: &Context, puzzling: &Puzzling, solving: &Solving, draft: &Draft) -> View {
    let (text, today) = (cx.private_text, cx.club.now().day());
    let Puzzling { attempt, play, solver, .. } = puzzling;
    let (mut scene, view) = (scene(play), View::of_lines(lines(text, puzzling, solving, today)));
    if attempt.finished {
        let arrow =
            if let Solving::Revealed(turns) = solving { turns.first().copied() } else { None };
        scene = Scene { arrow, choice: None, ..scene };
        let next = text.button("button-next-puzzle", &Control::NextPuzzle).styled(Style::Primary);
        let may_share = attempt.day == Some(today)
            && puzzling.result.is_some_and(|result| result.solved && !result.shared)
            && cx.channel.scope.server().is_some();
        let share = may_share
            .then(|| text.button("button-share-result", &Control::ShareDaily { day: today }));
        let position = puzzling.puzzle.position;
        let study = [
            text.button("button-analyse", &Control::AnalysePosition { position }),
            text.button("button-mistakes", &Control::Mistakes { in_place: false }),
        ];
        view.with_buttons([next].into_iter().chain(share).chain(study))
            .with_picture(Picture::board(text, scene, &solver.preferences))
            .picture_first()
    } else {
        let (attempt, turns) = (attempt.id, attempt.turns.len());
        let pad = Pad {
            text,
            position: play.position(),
            draft,
            compact: solver.preferences.compact,
            taps: Taps::Legal,
            control: &|draft| Control::PuzzleTap { attempt, turns, draft },
        };
        let reveal = text.button("button-reveal", &Control::Reveal { attempt });
        pad.show(view.with_line(format!("-# {}", pad.prompt())), reveal, scene, &solver.preferences)
    }
}

fn lines(text: Language, puzzling: &Puzzling, solving: &Solving, today: Day) -> Vec<String> {
    let Puzzling { puzzle, attempt, strength, change, .. } = puzzling;
    let (mover, setup) = (puzzle.position.mover(), setup_name(puzzle.position.setup()));
    let side = text.side_with_disc(mover);
    let mut lines = vec![
        match attempt.day {
            Some(day) if day == today => say!(text, "puzzle-daily", date = date(day)),
            Some(day) => say!(text, "daily-title", date = date(day)),
            None => say!(text, "puzzle-title", number = puzzle.id),
        },
        say!(text, "puzzle-facts", setup, difficulty = puzzle.rating, rating = rating(*strength)),
        say!(text, format!("goal-{}", puzzle.goal.name()), side, turns = puzzle.length()),
    ];
    lines.extend(match solving {
        Solving::Choosing => None,
        Solving::Wrong(turn) => Some(say!(text, "puzzle-wrong", turn = turn.to_string())),
        Solving::Right { reply } => Some(say!(text, "puzzle-right", reply = reply.to_string())),
        Solving::Solved => Some(say!(text, "puzzle-solved")),
        Solving::Revealed(turns) => {
            let turns = turns.iter().zip([mover, !mover].into_iter().cycle());
            let turns =
                Vec::from_iter(turns.map(|(turn, side)| format!("{} `{turn}`", disc(side))));
            Some(say!(text, "puzzle-solution", turns = turns.join(" ")))
        }
    });
    if attempt.finished && !puzzle.is_proved() {
        let drops = Vec::from_iter(puzzle.endings.iter().map(|turn| format!("`{turn}`")));
        lines.push(say!(text, "puzzle-judged", drops = drops.join(", ")));
    }
    lines.extend(change.map(|change| say!(text, "puzzle-rating", change = rating_change(change))));
    lines.extend(streak(text, puzzling, solving, today));
    lines
}

/// What a daily puzzle has done to the streak, or would do.
fn streak(text: Language, puzzling: &Puzzling, solving: &Solving, today: Day) -> Option<String> {
    let (result, day) = puzzling.result.zip(puzzling.attempt.day)?;
    let days = puzzling.dailies.streak_on(today);
    Some(match solving {
        Solving::Solved if result.solved => say!(text, "puzzle-streak", days),
        _ if result.solved => say!(text, "daily-done", days),
        _ if day != today => say!(text, "daily-late"),
        _ if result.revealed || puzzling.attempt.finished => say!(text, "daily-forfeited"),
        _ => say!(text, "daily-at-stake", days, when = relative((day + 1).start())),
    })
}
