//! The home channel's cards, and the weekly recap.

use super::ids::GameId;
use super::rating::RatingChange;
use super::time::Day;
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeCard {
    /// A server's home channel is the one that this card is in.
    Lobby,
    Leaderboard,
    Daily(Day),
    /// Of the week that begins on this Monday.
    Recap(Day),
    /// Of this season.
    Podium(u32),
}

/// A member's gain in one variant over a week.
#[derive(Clone, Debug)]
pub struct Climb {
    pub name: String,
    pub variant: Variant,
    pub points: f64,
}

/// A win over a player who was rated higher.
#[derive(Clone, Debug)]
pub struct Upset {
    pub game: GameId,
    /// The winner's and the loser's.
    pub names: [Option<String>; 2],
    pub ratings: [RatingChange; 2],
}
