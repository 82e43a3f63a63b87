//! Invitations to play.

use std::time::Duration;

use super::card::Card;
use super::game::Terms;
use super::ids::{ChallengeId, GameId, Keyed, UserId};
use super::member::Player;
use super::time::{DAY, Time};
use super::timing::TimeControl;
use crate::rules::Side;

/// How long someone who has waited for a game with a short clock has to say that they are there.
const TIME_TO_BE_READY: Duration = Duration::from_mins(2);

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: ChallengeId,
    pub key: u32,
    pub card: Card,
    pub challenger: Player,
    pub proposal: Proposal,
    pub made_at: Time,
    /// A closed challenge is kept for a while, to limit how often one member is asked.
    pub closed: Option<Closure>,
    /// The other open challenge that this one matched, whose maker must confirm that they are there.
    pub matched: Option<ChallengeId>,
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

impl Proposal {
    /// Whether one game would give both what they ask for.
    pub fn fits(&self, other: &Proposal) -> bool {
        self.terms == other.terms && (self.side.is_none() || self.side != other.side)
    }
}

impl Challenge {
    pub fn keyed(&self) -> Keyed<ChallengeId> {
        Keyed { id: self.id, key: self.key }
    }

    pub fn lapses_at(&self) -> Time {
        self.made_at + if self.matched.is_some() { TIME_TO_BE_READY } else { DAY }
    }

    pub fn is_open(&self, now: Time) -> bool {
        self.closed.is_none() && now < self.lapses_at()
    }
}

/// How soon a challenger wants to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum GamePace {
    Now,
    Days,
}

impl GamePace {
    /// The server's clock if it suits, and otherwise the usual one.
    pub fn clock(self, of_server: Option<TimeControl>) -> Option<TimeControl> {
        match self {
            GamePace::Now => {
                of_server.filter(|clock| clock.is_short()).or(TimeControl::named("10+5"))
            }
            GamePace::Days => {
                of_server.filter(|clock| clock.full() >= DAY).or(TimeControl::named("3d"))
            }
        }
    }
}
