//! Offers of a draw, and requests to undo.

use super::game::HostedGame;
use super::refusal::{Refusal, ensure};
use crate::rules::Side;

/// A player offers a draw again only after this many turns of their own.
pub const TURNS_BETWEEN_DRAWS: u32 = 10;
/// After this many requests to undo that were not granted, a player makes no more in that game.
pub const MOST_REFUSED_UNDOS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Its buttons name it by this, which is unique within its game.
    pub number: u32,
    pub kind: OfferKind,
    pub by: Side,
    /// The version of the game at which it was made.
    pub made_at: u32,
    /// The version from which neither it nor its answer is shown.
    pub lapses_at: u32,
    pub accepted: Option<bool>,
}

impl Offer {
    /// Refuses a repeat that would only pester the opponent.
    pub fn new(
        game: &HostedGame,
        kind: OfferKind,
        by: Side,
        earlier: &[Offer],
    ) -> Result<Offer, Refusal> {
        let own = || earlier.iter().filter(move |offer| (offer.kind, offer.by) == (kind, by));
        ensure(!own().any(|offer| offer.stands(game)), Refusal::AlreadyOffered)?;
        if kind == OfferKind::Draw {
            let is_recent = |offer: &Offer| game.version < offer.made_at + 2 * TURNS_BETWEEN_DRAWS;
            ensure(!own().any(is_recent), Refusal::DrawTooSoon)?;
        } else {
            let refused = || own().filter(|offer| offer.accepted != Some(true));
            ensure(refused().all(|offer| offer.made_at < game.version), Refusal::UndoDeclined)?;
            ensure(refused().count() < MOST_REFUSED_UNDOS, Refusal::TooManyUndos)?;
        }
        let number = earlier.last().map_or(1, |last| last.number + 1);
        // The opponent declines a draw by playing on, so an offer outlasts its maker's own turn.
        let life = if kind == OfferKind::Draw && game.mover() == by { 2 } else { 1 };
        let (made_at, lapses_at) = (game.version, game.version + life);
        Ok(Offer { number, kind, by, made_at, lapses_at, accepted: None })
    }

    pub fn stands(&self, game: &HostedGame) -> bool {
        self.accepted.is_none() && game.version < self.lapses_at && game.finish.is_none()
    }
}
