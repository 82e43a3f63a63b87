//! Draws and undos.

use super::games::post_board;
use super::notices;
use crate::chat::context::{Answer, Context, Placement, log_game};
use crate::chat::text::say;
use crate::club::{ClubError, Offered, Result};
use crate::model::{GameId, HostedGame, OfferKind, Refusal, ensure};

pub fn offer_computer_a_draw(cx: &Context, game: HostedGame) -> Answer {
    cx.soon(Placement::Private, |cx| async move {
        let accepts = cx.club.offers().offer_computer_a_draw(&cx.caller, game).await?;
        let answer = if accepts { "computer-accepts-draw" } else { "computer-declines-draw" };
        Ok(say!(cx.private_text, answer).into())
    })
}

/// Release 0.1's buttons for choosing a game name no version, so their message works only once.
pub async fn undo_once(cx: &Context, game: &HostedGame) -> Result<Answer> {
    let is_first = cx.pressed.is_none_or(|menu| cx.club.offers().is_first_undo_from(menu));
    ensure(is_first, Refusal::Outdated)?;
    offer(cx, game.id, game.version, OfferKind::Undo).await
}

pub async fn offer(cx: &Context, id: GameId, version: u32, kind: OfferKind) -> Result<Answer> {
    Ok(match cx.club.offers().make(&cx.caller, log_game(id), version, kind).await? {
        Offered::Waiting(game, offer, card) => {
            Placement::Public.card(&card, notices::offer(&game, offer))
        }
        Offered::Granted(game) => post_board(cx, &game).await,
    })
}

pub async fn answer(cx: &Context, id: GameId, number: u32, accept: bool) -> Result<Answer> {
    match cx.club.offers().answer(&cx.caller, log_game(id), number, accept).await {
        Ok((game, offer, card)) => Ok(Placement::Update.card(&card, notices::offer(&game, offer))),
        Err(ClubError::Refused(Refusal::GameOver(_))) => Err(Refusal::OfferLapsed.into()),
        Err(error) => Err(error),
    }
}
