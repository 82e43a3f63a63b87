//! A stored game: a set-up and its turns, with who plays, where, and how it ended.

use super::{GameId, Location, MessageId, Player, Room, Terms, Time, UserId};
use crate::rules::{Ending, Game, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub id: GameId,
    pub room: Room,
    pub terms: Terms,
    pub seats: [Seat; 2],
    pub play: Game,
    /// Rises with every turn, undo and ending. Until an undo, it is the number of turns played.
    pub version: u32,
    /// The live board.
    pub message: Option<MessageId>,
    /// The version that the live board is known to show.
    pub shown_version: Option<u32>,
    /// When the mover's turn began, moved on by any time that the bot was down.
    pub turn_since: Time,
    /// A hint or an undo was used.
    pub assisted: bool,
    pub rematched: bool,
    pub offer: Option<Offer>,
    /// When the last offer was made; there is one to a turn.
    pub offered_at_version: Option<u32>,
    pub nudges: Nudges,
    pub nudge: Option<Location>,
    pub finish: Option<Finish>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(Player),
    Computer { level: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Undo,
}

/// What the bot has said about the turn that is being waited for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[repr(u8)]
pub enum Nudges {
    None = 0,
    Reminded = 1,
    ClaimOffered = 2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    pub at: Time,
    pub season: u32,
    pub winner: Option<Side>,
    pub reason: Reason,
    /// It counts for nothing.
    pub void: bool,
    pub ratings: Option<[RatingChange; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Rules(Ending),
    Resignation,
    Agreement,
    Timeout,
    Claim,
    /// Nobody touched it for too long.
    Idle,
    Moderator,
}

impl Reason {
    pub const ALL: [Reason; 11] = [
        Reason::Rules(Ending::TooFewCounters),
        Reason::Rules(Ending::Trapped),
        Reason::Rules(Ending::ThreeRows),
        Reason::Rules(Ending::Repetition),
        Reason::Rules(Ending::NoCaptures),
        Reason::Resignation,
        Reason::Agreement,
        Reason::Timeout,
        Reason::Claim,
        Reason::Idle,
        Reason::Moderator,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Reason::Rules(Ending::TooFewCounters) => "too-few-counters",
            Reason::Rules(Ending::Trapped) => "trapped",
            Reason::Rules(Ending::ThreeRows) => "three-rows",
            Reason::Rules(Ending::Repetition) => "repetition",
            Reason::Rules(Ending::NoCaptures) => "no-captures",
            Reason::Resignation => "resignation",
            Reason::Agreement => "agreement",
            Reason::Timeout => "timeout",
            Reason::Claim => "claim",
            Reason::Idle => "idle",
            Reason::Moderator => "moderator",
        }
    }
}

impl Seat {
    pub fn person(&self) -> Option<&Player> {
        match self {
            Seat::Person(player) => Some(player),
            Seat::Computer { .. } => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.person()?.user
    }
}

impl StoredGame {
    pub fn mover(&self) -> Side {
        self.play.position().mover()
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].user() == Some(user))
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<u8> {
        computer_level(&self.seats)
    }

    pub fn computer_owes_turn(&self) -> bool {
        self.finish.is_none() && self.seats[self.mover()].person().is_none()
    }

    pub fn board(&self) -> Option<Location> {
        self.message.map(|message| Location { channel: self.room.channel, message })
    }
}

pub(super) fn computer_level(seats: &[Seat; 2]) -> Option<u8> {
    seats.iter().find_map(|seat| match seat {
        Seat::Computer { level } => Some(*level),
        Seat::Person(_) => None,
    })
}
