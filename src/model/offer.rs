//! Offers of a draw, and requests to undo.

use super::game::HostedGame;
use crate::rules::Side;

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
    pub fn new(game: &HostedGame, kind: OfferKind, by: Side, earlier: &[Offer]) -> Offer {
        // Release 0.1 numbered an offer by the game's version, and its buttons are still about.
        let number = earlier.iter().map(|offer| offer.number).fold(game.version, u32::max) + 1;
        // Playing on declines a draw, but one's own offer of it outlasts one's own turn.
        let life = if kind == OfferKind::Draw && game.mover() == by { 2 } else { 1 };
        let (made_at, lapses_at) = (game.version, game.version + life);
        Offer { number, kind, by, made_at, lapses_at, accepted: None }
    }

    pub fn stands(&self, game: &HostedGame) -> bool {
        self.accepted.is_none() && game.version < self.lapses_at && game.finish.is_none()
    }
}
