//! What a player does on the page, passed to `club`.

use super::messages::PageAct;
use super::texts::without_markdown;
use crate::club::{Club, ClubError, LiveGame, Offered, Result};
use crate::model::{BoardLink, Closure, Keyed, Refusal, ensure};
use crate::rules::typed_squares;
use crate::words::{Language, say};

/// `seen` is the number and the stamp of the game that the page showed. It gives the key of a text
/// to tell the player, where the board itself will not show what came of the act.
pub async fn perform(
    club: &Club,
    link: &BoardLink,
    LiveGame { game, rematch }: &LiveGame,
    (seen, stamp): (u64, Keyed<u32>),
    act: PageAct,
) -> Result<Option<&'static str>> {
    link.side_in(game).ok_or(Refusal::NotAPlayer)?;
    ensure(seen == game.id.0, Refusal::Outdated)?;
    let caller = &link.caller_in(game);
    match act {
        PageAct::Turn { squares } => {
            let squares = typed_squares(&squares).map_err(Refusal::UnreadableTurn)?;
            club.turns().enter(caller, game, stamp, &squares, club.now()).await?;
        }
        PageAct::Draw => {
            if let Offered::Declined = club.offers().offer_draw(caller, game.clone()).await? {
                return Ok(Some("computer-declines-draw"));
            }
        }
        PageAct::Undo => _ = club.offers().ask_undo(caller, game.id, stamp).await?,
        PageAct::Resign => _ = club.turns().resign(caller, game.id).await?,
        PageAct::Claim => _ = club.turns().claim(caller, game.id).await?,
        PageAct::Answer { offer, accept } => {
            club.offers().answer(caller, game.id, offer, accept).await?;
        }
        PageAct::Rematch => _ = club.challenges().rematch(caller, game.id).await?,
        PageAct::DeclineRematch => {
            let offer = rematch.as_ref().ok_or(Refusal::OfferLapsed)?;
            let visitor = caller.visiting(&offer.card.channel);
            club.challenges().close(&visitor, offer.keyed(), Closure::Declined).await?;
        }
        PageAct::NextLevel => _ = club.games().play_next_level(caller, game).await?,
        PageAct::Ready => {
            club.tournaments()
                .set_ready(caller, game.arena().ok_or(Refusal::ArenaNotOn)?, true)
                .await?;
            return Ok(Some("web-awaiting-opponent"));
        }
    }
    Ok(None)
}

pub fn explain(text: Language, error: &ClubError) -> String {
    without_markdown(&match error {
        // Discord's texts for these speak of buttons, or mention channels.
        ClubError::Refused(Refusal::Outdated) => say!(text, "web-outdated"),
        ClubError::Refused(Refusal::WrongChannel(_)) => say!(text, "web-wrong-channel"),
        ClubError::Refused(refusal) => text.refusal(refusal),
        _ if error.is_busy() => say!(text, "busy"),
        _ => {
            tracing::error!(%error, "could not answer a live board");
            say!(text, "sorry")
        }
    })
}
