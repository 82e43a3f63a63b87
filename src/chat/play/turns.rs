//! Turns, tapped and typed.

use super::board::board;
use super::games::{ask_which, post_board};
use crate::chat::context::Placement::{Private, Public, Update};
use crate::chat::context::{Answer, Context, log_game};
use crate::chat::input::{Control, Draft};
use crate::chat::text::{link, say};
use crate::club::{ClubError, Fallback, Played, Result};
use crate::model::{GameId, HostedGame, Refusal};
use crate::rules::Square;

/// Updates the board in place.
pub async fn tap(cx: &Context, id: GameId, version: u32, draft: &Draft) -> Result<Answer> {
    let (game, fresh) = (cx.game(id).await?, Draft::default());
    if version != game.version && game.side_of(cx.caller.user).is_some() {
        if game.board.is_stuck() {
            return Ok(Update.card(&game.board, board(&game, &fresh)));
        }
        // A board that was posted and never noted comes to light only when it is tapped.
        let is_stray = |&it: &_| game.board.message != Some(it) && !game.board.is_behind();
        if let Some(stray) = cx.pressed.filter(is_stray) {
            cx.club.outbox().supersede(&cx.caller.channel, stray).await?;
        }
    }
    Ok(match cx.club.turns().enter(&cx.caller, game, version, &draft.squares).await? {
        Played::Begun(game) => Update.card(&game.board, board(&game, draft)),
        Played::Stored(game) => Update.card(&game.board, board(&game, &fresh)),
    })
}

pub async fn type_turn(cx: &Context, squares: &[Square], named: Option<GameId>) -> Result<Answer> {
    let draft = Draft::of(squares);
    match cx.club.games().find(&cx.caller, named, Fallback::Running).await {
        Ok(game @ HostedGame { version, .. }) => play_typed(cx, game, version, &draft).await,
        Err(ClubError::Refused(Refusal::WhichGame(ids))) => {
            let control = |it: &HostedGame| Control::Typed {
                game: it.id,
                version: it.version,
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
    game: HostedGame,
    version: u32,
    draft: &Draft,
) -> Result<Answer> {
    log_game(game.id);
    Ok(match cx.club.turns().enter(&cx.caller, game, version, &draft.squares).await? {
        Played::Begun(game) if cx.club.games().may_bring_board(&cx.caller, &game).await? => {
            Public.card(&game.board, board(&game, draft))
        }
        Played::Begun(game) => {
            Private.of(say!(cx.private_text, "turn-incomplete", link = link(&game.board)))
        }
        Played::Stored(game) => post_board(cx, &game).await,
    })
}
