//! `/dara hint` and `/dara review`.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use crate::chat::context::{Answer, Context, Placement, SlowWork};
use crate::chat::input::Control;
use crate::chat::picture::{Picture, scene, theme};
use crate::chat::protocol::{Button, Style};
use crate::chat::text::{Language, disc, say};
use crate::chat::view::View;
use crate::club::{Hint, HintReason, Line, Result, Review, Verdict};
use crate::model::{HostedGame, Preferences};
use crate::render::{self, Scene};
use crate::rules::Side;

pub fn hint(cx: &Context, game: HostedGame) -> Answer {
    cx.soon(Placement::Private, |cx| async move {
        let (game, Hint { turn, reason }) = cx.club.coach().hint(&cx.caller, game).await?;
        let (text, scene) = (cx.private_text, Scene { arrow: Some(turn), ..scene(&game.play) });
        let hint = say!(text, "hint", turn = turn.to_string(), reason = hint_reason(text, reason));
        Ok(View::from(hint).with_picture(Picture::board(text, scene, &cx.preferences().await?)))
    })
}

pub async fn open(cx: &Context, game: HostedGame) -> Result<Answer> {
    let (text, viewer) = (cx.private_text, cx.preferences().await?);
    if let Some(review) = cx.club.coach().stored_review(&game).await? {
        return Ok(Placement::Private.of(overview(text, &game, &review, &viewer)));
    }
    let ticket = cx.club.coach().begin_review(cx.caller.user)?;
    let (done, number) = (Arc::clone(&ticket.progress), game.id.0);
    let progress = Box::new(move || {
        say!(text, "review-working", game = number, percent = done.load(Ordering::Relaxed))
    });
    let view =
        Box::pin(async move { Ok(overview(text, &game, &ticket.review(&game).await?, &viewer)) });
    Ok(Placement::Private.slowly(SlowWork { view, patience: Duration::ZERO, progress }))
}

/// Turns count from 1, and 0 is the overview.
pub async fn step(cx: &Context, game: HostedGame, turn: usize) -> Result<Answer> {
    let Some(review) = cx.club.coach().stored_review(&game).await? else {
        return open(cx, game).await;
    };
    let (text, viewer) = (cx.private_text, cx.preferences().await?);
    Ok(Placement::Update.of(match turn.checked_sub(1).filter(|&it| it < review.turns().len()) {
        Some(index) => reviewed_turn(text, &game, &review, index, &viewer),
        None => overview(text, &game, &review, &viewer),
    }))
}

fn overview(text: Language, game: &HostedGame, review: &Review, viewer: &Preferences) -> View {
    let points = review.turning_points();
    let mut lines =
        vec![say!(text, "review-title", game = game.id.0, players = text.players(game))];
    lines.extend(text.ending(game));
    lines.extend(Side::BOTH.map(|side| {
        let player = format!("{} {}", disc(side), text.name(&game.seats[side]));
        say!(text, "review-accuracy", player, percent = review.accuracy(side).round())
    }));
    lines.push(say!(
        text,
        if points.is_empty() { "review-steady" } else { "review-turning-points" }
    ));
    lines.extend(points.iter().map(|&index| format!("- {}", verdict(text, game, review, index))));
    let to = |turn, slot| Control::Review { game: game.keyed(), turn, slot };
    let buttons = points.iter().map(|index| index + 1).map(|number| {
        Button::new(&to(number, 0), say!(text, "button-turn", number)).styled(Style::Primary)
    });
    let view = View::of_lines(lines).with_buttons(buttons);
    let chances: Vec<f32> = review.turns().iter().map(|it| it.white_chance).collect();
    let (theme, alt_text) = (theme(viewer), say!(text, "alt-chances", turns = chances.len()));
    let draw = move || render::chance_graph(&chances, &points, theme);
    view.with_buttons([text.button("button-step-through", &to(1, 1))])
        .with_picture(Picture::new("chances", alt_text, draw))
}

fn reviewed_turn(
    text: Language,
    game: &HostedGame,
    review: &Review,
    index: usize,
    viewer: &Preferences,
) -> View {
    let (turns, judged, mut play) =
        (review.turns().len(), &review.turns()[index], game.play.clone());
    let arrow = (judged.verdict > Verdict::Good).then_some(judged.best);
    play.truncate(index + usize::from(arrow.is_none()));
    let before = index.checked_sub(1).map_or(0.5, |earlier| review.turns()[earlier].white_chance);
    let [before, after] = [before, judged.white_chance].map(|chance| (100.0 * chance).round());
    let mut lines = vec![
        say!(text, "review-step", game = game.id.0, turns),
        verdict(text, game, review, index),
        say!(text, "review-chance", before, after),
    ];
    lines.extend(arrow.map(|_| say!(text, "review-arrow")));
    let to =
        |key, turn, slot| text.button(key, &Control::Review { game: game.keyed(), turn, slot });
    let next_point = review.turning_points().into_iter().find(|&point| point > index);
    let buttons = [
        to("button-previous", index, 0).enabled_if(index > 0),
        to("button-next", index + 2, 1).enabled_if(index + 1 < turns),
        to("button-turning-point", next_point.map_or(0, |it| it + 1), 2)
            .enabled_if(next_point.is_some()),
        to("button-overview", 0, 3),
    ];
    let picture = Picture::board(text, Scene { arrow, ..scene(&play) }, viewer);
    View::of_lines(lines).with_buttons(buttons).with_picture(picture)
}

fn verdict(text: Language, game: &HostedGame, review: &Review, index: usize) -> String {
    let judged = &review.turns()[index];
    let (key, player) =
        (format!("verdict-{}", judged.verdict.name()), text.name(&game.seats[judged.side]));
    let (turn, best) = (judged.turn.to_string(), judged.best.to_string());
    say!(text, key, number = index + 1, player, turn, best)
}

fn hint_reason(text: Language, reason: HintReason) -> String {
    let (key, line) = match reason {
        HintReason::Wins => ("hint-wins", None),
        HintReason::WinsNextTurn => ("hint-wins-next-turn", None),
        HintReason::Captures => ("hint-captures", None),
        HintReason::OnlyTurn => ("hint-only-turn", None),
        HintReason::BlocksRow(line) => ("hint-blocks", Some(line)),
        HintReason::DoubleThreat => ("hint-double-threat", None),
        HintReason::Threatens(line) => ("hint-threatens", Some(line)),
        HintReason::Prepares(line) => ("hint-prepares", Some(line)),
        HintReason::Spoils(line) => ("hint-spoils", Some(line)),
        HintReason::Pairs(line) => ("hint-pairs", Some(line)),
        HintReason::Centre => ("hint-centre", None),
        HintReason::Position => ("hint-position", None),
    };
    let line = line.map(|line| match line {
        Line::File(file) => say!(text, "line-file", file = char::from(b'a' + file).to_string()),
        Line::Rank(rank) => say!(text, "line-rank", rank = rank + 1),
    });
    say!(text, key, line)
}
