//! Invitations to play.

use super::card::Card;
use super::game::Terms;
use super::ids::{ChallengeId, GameId, Keyed, UserId};
use super::member::Player;
use super::time::{DAY, Time};
use crate::rules::Side;

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: ChallengeId,
    pub key: u32,
    pub card: Card,
    pub challenger: Player,
    pub proposal: Proposal,
    pub made_at: Time,
    /// A closed one stays for a while, so that repeats can be counted.
    pub closed: Option<Closure>,
}

/// The game that a challenger asks for.
#[derive(Clone, Copy, Debug)]
pub struct Proposal {
    /// `None`: anyone may accept.
    pub opponent: Option<UserId>,
    pub terms: Terms,
    /// The challenger's side; `None` leaves it to chance.
    pub side: Option<Side>,
    pub rematch_of: Option<GameId>,
}

/// How a challenge ended without a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Closure {
    Declined,
    Cancelled,
    Lapsed,
}

impl Challenge {
    pub fn keyed(&self) -> Keyed<ChallengeId> {
        Keyed { id: self.id, key: self.key }
    }

    pub fn lapses_at(&self) -> Time {
        self.made_at + DAY
    }

    pub fn is_open(&self, now: Time) -> bool {
        self.closed.is_none() && now < self.lapses_at()
    }
}
