//! What moderators have ruled, and the facts that they rule by.

use std::ops::RangeInclusive;

use super::ids::{GameId, PlayerId, UserId};
use super::time::Time;
use crate::rules::{GameResult, Side};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum RulingKind {
    /// A running game was closed without a result.
    End,
    Void,
    /// A game was given to White.
    White,
    Black,
    Draw,
    Bar,
    Unbar,
    Season,
}

/// A line of a server's log. The people in it are `None` once they have been erased.
#[derive(Clone, Copy, Debug)]
pub struct LoggedRuling {
    pub at: Time,
    pub moderator: Option<UserId>,
    pub kind: RulingKind,
    pub member: Option<UserId>,
    /// The game's, or that of the season that ended.
    pub number: u64,
}

/// A game as one of its players had it, without its turns.
#[derive(Clone, Debug)]
pub struct GameFacts {
    pub game: GameId,
    pub side: Side,
    /// `None` is the computer.
    pub opponent: Option<PlayerId>,
    pub opponent_name: Option<String>,
    pub rated: bool,
    /// `None` while it runs.
    pub result: Option<GameResult>,
    pub turns: u32,
    /// From its start to its end, or to its latest turn.
    pub played: RangeInclusive<Time>,
    pub is_reviewed: bool,
}
