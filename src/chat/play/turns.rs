//! Turns, tapped and typed.

use super::board::board;
use super::games::{ask_which, done_elsewhere};
use crate::chat::context::Placement::{self, Private, Public, Update};
use crate::chat::context::{Answer, Context, log_game};
use crate::chat::input::{Control, Draft};
use crate::chat::reply::TimedStep;
use crate::chat::text::{link, say};
use crate::club::{ClubError, Fallback, Played, Result};
use crate::model::{GameId, HostedGame, Keyed, Refusal};
use crate::rules::Square;

/// Updates the board in place.
pub async fn tap(
    cx: &Context,
    game: HostedGame,
    stamp: Keyed<u32>,
    draft: &Draft,
) -> Result<Answer> {
    let (version, fresh) = (game.version_of(stamp), Draft::default());
    if version != Some(game.version) && game.side_of(cx.caller.user).is_some() {
        // A board that shows what never happened is from before a backup was restored.
        if game.board.is_stuck() || version.is_none() {
            return Ok(Update.card(&game.board, board(&game, &fresh)));
        }
        // A board that was posted and never noted may come to light only when it is tapped.
        let is_stray = |&it: &_| game.board.message != Some(it) && !game.board.is_behind();
        if let Some(stray) = cx.pressed.filter(is_stray) {
            cx.club.outbox().supersede(&cx.caller.channel, stray).await?;
        }
    }
    Ok(match enter(cx, game, stamp, draft, None).await? {
        Played::Begun(game) => begun(cx, Update, &game, draft),
        Played::Stored(game) => Update.card(&game.board, board(&game, &fresh)),
    })
}

pub async fn type_turn(cx: &Context, squares: &[Square], named: Option<GameId>) -> Result<Answer> {
    let draft = Draft::of(squares);
    match cx.club.games().find(&cx.caller, named, Fallback::Running).await {
        Ok(game) => play_typed(cx, game.stamp(), game, &draft).await,
        Err(ClubError::Refused(Refusal::WhichGame(ids))) => {
            let control = |it: &HostedGame| Control::Typed {
                game: it.keyed(),
                version: it.stamp(),
                draft: draft.clone(),
            };
            ask_which(cx, &ids, control).await
        }
        Err(error) => Err(error),
    }
}

/// Posts the board anew, asking for the rest if the turn is not whole.
pub async fn play_typed(
    cx: &Context,
    stamp: Keyed<u32>,
    game: HostedGame,
    draft: &Draft,
) -> Result<Answer> {
    log_game(game.id);
    let brings_board = cx.club.games().may_bring_board(&cx.caller, &game).await?;
    let reply_token = cx.reply_token.as_deref().filter(|_| brings_board);
    Ok(match enter(cx, game, stamp, draft, reply_token).await? {
        Played::Begun(game) if brings_board => begun(cx, Public, &game, draft),
        Played::Begun(game) => {
            Private.of(say!(cx.private_text, "turn-incomplete", link = link(&game.board)))
        }
        Played::Stored(game) if brings_board => Answer {
            is_expected: true,
            ..Public.card(&game.board, board(&game, &Draft::default()))
        },
        Played::Stored(game) => done_elsewhere(cx, &game).await,
    })
}

async fn enter(
    cx: &Context,
    game: HostedGame,
    stamp: Keyed<u32>,
    draft: &Draft,
    reply_token: Option<&str>,
) -> Result<Played> {
    let version = game.version_of(stamp).ok_or(Refusal::Outdated)?;
    cx.club.turns().enter(&cx.caller, game, version, &draft.squares, cx.acted_at, reply_token).await
}

fn begun(cx: &Context, placement: Placement, game: &HostedGame, draft: &Draft) -> Answer {
    let step = TimedStep { game: game.id, version: game.version, acted_at: cx.acted_at };
    let step = game.terms.clock.map(|_| step);
    Answer { step, ..placement.card(&game.board, board(game, draft)) }
}
