//! Draws and undos.

use super::games::post_board;
use crate::chat::context::{Answer, Context, Placement};
use crate::chat::text::say;
use crate::club::{Offered, Result};
use crate::model::{GameCard, GameId, HostedGame, Keyed, Subject};

pub async fn offer_draw(cx: &Context, game: HostedGame) -> Result<Answer> {
    if game.level().is_none() {
        return Ok(show(cx, cx.club.offers().offer_draw(&cx.caller, game).await?).await);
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
    Ok(show(cx, cx.club.offers().ask_undo(&cx.caller, game, stamp).await?).await)
}

async fn show(cx: &Context, offered: Offered) -> Answer {
    match offered {
        Offered::Posted(card) => Placement::Public.card(card),
        // A private line would move the caller's buttons, so from a menu it goes with that.
        Offered::InBoard => {
            Answer { closes_menu: true, ..in_place(cx).of(say!(cx.private_text, "offer-in-board")) }
        }
        Offered::Granted(game) => post_board(cx, &game).await,
        Offered::Declined => Placement::Private.of(say!(cx.private_text, "computer-declines-draw")),
    }
}

pub async fn answer(cx: &Context, game: GameId, number: u32, accept: bool) -> Result<Answer> {
    let game = cx.club.offers().answer(&cx.caller, game, number, accept).await?;
    let card = Subject::Game(game.id, GameCard::Offer(number));
    // A quick game's offer has no card, and is answered in the menu under the board.
    Ok(match cx.club.outbox().card_of(card).await {
        Ok(None) => {
            let done =
                say!(cx.private_text, if accept { "offer-accepted" } else { "offer-declined" });
            Answer { closes_menu: true, ..Placement::Update.of(done) }
        }
        // The finished board takes the place of the offer, which the outbox removes.
        _ if game.finish.is_some() => post_board(cx, &game).await,
        _ => Placement::Update.card(card),
    })
}

fn in_place(cx: &Context) -> Placement {
    if cx.pressed.is_some() { Placement::Update } else { Placement::Private }
}
