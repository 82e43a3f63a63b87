//! Draws and undos.

use super::games::post_board;
use crate::chat::context::{Answer, Context, Placement};
use crate::chat::text::say;
use crate::club::{Offered, Result};
use crate::model::{GameCard, GameId, HostedGame, Keyed, Subject};

pub async fn offer_draw(cx: &Context, game: HostedGame) -> Result<Answer> {
    if game.level().is_none() {
        let id = game.id;
        return Ok(show(cx, id, cx.club.offers().offer_draw(&cx.caller, game).await?).await);
    }
    // The computer's answer takes a search, which may have to queue.
    Ok(cx.defer_if_slow(Placement::Private, |cx| async move {
        let answer = match cx.club.offers().offer_draw(&cx.caller, game).await? {
            Offered::Granted(_) => "computer-accepts-draw",
            _ => "computer-declines-draw",
        };
        Ok(say!(cx.private_text, answer).into())
    }))
}

pub async fn ask_undo(cx: &Context, game: GameId, stamp: Keyed<u32>) -> Result<Answer> {
    Ok(show(cx, game, cx.club.offers().ask_undo(&cx.caller, game, stamp).await?).await)
}

async fn show(cx: &Context, game: GameId, offered: Offered) -> Answer {
    match offered {
        Offered::Waiting(offer) => {
            Placement::Public.card(Subject::Game(game, GameCard::Offer(offer.number)))
        }
        Offered::Granted(game) => post_board(cx, &game).await,
        Offered::Declined => Placement::Private.of(say!(cx.private_text, "computer-declines-draw")),
    }
}

pub async fn answer(cx: &Context, game: GameId, number: u32, accept: bool) -> Result<Answer> {
    cx.club.offers().answer(&cx.caller, game, number, accept).await?;
    Ok(Placement::Update.card(Subject::Game(game, GameCard::Offer(number))))
}
