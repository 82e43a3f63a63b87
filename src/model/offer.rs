//! Offers of a draw, and requests to undo.

use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Unique within its game. The offer's buttons carry it.
    pub number: u32,
    pub kind: OfferKind,
    pub by: Side,
    /// The version of the game at which it was made.
    pub made_at: u32,
    /// The version of the game at which the offer, or its answer, stops being shown.
    pub lapses_at: u32,
    pub accepted: Option<bool>,
}
