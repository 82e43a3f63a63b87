//! `/dara hint` and `/dara review`.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::mistakes::{better_button, play_from_button, retry_button, why_button};
use super::reasons::{first_drop_note, own_reason};
use crate::chat::context::{Answer, Context, Placement, SlowWork};
use crate::chat::input::{Control, GameAction};
use crate::chat::picture::{Picture, scene, theme};
use crate::chat::protocol::{Button, Style};
use crate::chat::text::{Language, disc, numbered_turn, percent, say};
use crate::chat::view::View;
use crate::club::{Hint, Result, Review, Verdict};
use crate::model::{HostedGame, Preferences};
use crate::render::{self, Scene};
use crate::rules::Side;

pub fn hint(cx: &Context, game: HostedGame) -> Answer {
    cx.defer_if_slow(Placement::Private, |cx| async move {
        let (game, Hint { turn, reason }) = cx.club.coach().hint(&cx.caller, game).await?;
        let (text, scene) = (cx.private_text, Scene { arrow: Some(turn), ..scene(&game.play) });
        let hint = say!(text, "hint", turn = turn.to_string(), reason = own_reason(text, reason));
        let note = first_drop_note(text, game.play.position());
        Ok(View::of_lines([hint].into_iter().chain(note)).with_picture(Picture::board(
            text,
            scene,
            &cx.preferences().await?,
        )))
    })
}

pub async fn open(cx: &Context, game: HostedGame) -> Result<Answer> {
    let (text, viewer) = (cx.private_text, cx.preferences().await?);
    if let Some(review) = cx.club.coach().stored_review(&cx.caller, &game).await? {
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
    let Some(review) = cx.club.coach().stored_review(&cx.caller, &game).await? else {
        return open(cx, game).await;
    };
    let (text, viewer) = (cx.private_text, cx.preferences().await?);
    Ok(Placement::Update.of(
        match turn.checked_sub(1).filter(|&index| index < review.turns().len()) {
            Some(index) => reviewed_turn(text, &game, &review, index, &viewer),
            None => overview(text, &game, &review, &viewer),
        },
    ))
}

fn overview(text: Language, game: &HostedGame, review: &Review, viewer: &Preferences) -> View {
    let points = review.turning_points();
    let mut lines =
        vec![say!(text, "review-title", game = game.id.0, players = text.players(game))];
    lines.extend(text.ending(game));
    lines.extend(Side::BOTH.map(|side| {
        let player = format!("{}\u{a0}{}", disc(side), text.name(&game.seats[side]));
        say!(text, "review-accuracy", player, percent = review.accuracy(side).round())
    }));
    lines.push(say!(
        text,
        if points.is_empty() { "review-steady" } else { "review-turning-points" }
    ));
    lines.extend(points.iter().map(|&index| format!("- {}", verdict(text, game, review, index))));
    let to = |turn, slot| Control::Review { game: game.keyed(), turn, slot };
    let buttons = points.iter().map(|&index| {
        Button::new(&to(index + 1, 0), numbered_turn(&game.play, index)).styled(Style::Primary)
    });
    let view = View::of_lines(lines).with_buttons(buttons);
    let (start, chances, turns) =
        (*game.play.start(), review.white_chances(), review.turns().len());
    let (theme, alt_text) = (theme(viewer), say!(text, "alt-chances", turns));
    let draw = move || render::chance_graph(&start, &chances, &points, theme);
    view.with_buttons([
        text.button("button-step-through", &to(1, 1)),
        text.button("button-analyse", &Control::action(GameAction::Analyse, game)),
        text.button("button-mistakes", &Control::Mistakes { in_place: false }),
    ])
    .with_picture(Picture::new("chances", alt_text, draw))
}

/// An error's better turn is not given away, so that it can be looked for.
fn reviewed_turn(
    text: Language,
    game: &HostedGame,
    review: &Review,
    index: usize,
    viewer: &Preferences,
) -> View {
    let (turns, judged, mut play) =
        (review.turns().len(), &review.turns()[index], game.play.clone());
    play.truncate(index + 1);
    let [before, after] = [judged.white_chance_before(), judged.white_chance].map(percent);
    let mut view = View::of_lines([
        say!(text, "review-step", game = game.id.0),
        verdict(text, game, review, index),
        say!(text, "review-chance", before, after),
    ]);
    if judged.verdict > Verdict::Good {
        let buttons = [why_button, retry_button, better_button, play_from_button];
        view = view.with_buttons(buttons.map(|button| button(text, game, index)));
    }
    let to =
        |key, turn, slot| text.button(key, &Control::Review { game: game.keyed(), turn, slot });
    let next_point = review.turning_points().into_iter().find(|&point| point > index);
    let buttons = [
        to("button-previous", index, 0).enabled_if(index > 0),
        to("button-next", index + 2, 1).enabled_if(index + 1 < turns),
        to("button-turning-point", next_point.map_or(0, |index| index + 1), 2)
            .enabled_if(next_point.is_some()),
        to("button-overview", 0, 3),
        text.button("button-analyse", &Control::AnalyseGame { game: game.keyed(), turns: index }),
    ];
    view.with_buttons(buttons).with_picture(Picture::board(text, scene(&play), viewer))
}

fn verdict(text: Language, game: &HostedGame, review: &Review, index: usize) -> String {
    let judged = &review.turns()[index];
    let (key, player) =
        (format!("verdict-{}", judged.verdict.name()), text.name(&game.seats[judged.side]));
    say!(text, key, player, turn = numbered_turn(&game.play, index))
}
