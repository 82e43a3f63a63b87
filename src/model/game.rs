//! A game that the bot hosts: its turns, with who plays, on what terms, and how it ended.

use std::time::Duration;

use super::card::Card;
use super::ids::{GameId, ServerId, UserId};
use super::member::Player;
use super::rating::RatingChange;
use super::refusal::{Refusal, ensure};
use super::time::Time;
use crate::rules::{Ending, Game, GameResult, Level, Setup, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct HostedGame {
    pub id: GameId,
    pub terms: Terms,
    pub seats: [Seat; 2],
    pub play: Game,
    /// Rises with every turn, undo and ending. Controls carry it in place of the turn's number,
    /// which comes round again after an undo.
    pub version: u32,
    /// The game is played wherever its board is.
    pub board: Card,
    /// When the mover's turn began, moved on by any time that the bot was down.
    pub turn_since: Time,
    /// A hint or an undo was used.
    pub assisted: bool,
    pub rematched: bool,
    pub nudge: Nudge,
    pub finish: Option<Finish>,
}

/// What a game is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub setup: Setup,
    pub rated: bool,
    /// The time for each turn.
    pub clock: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(Player),
    Computer(Level),
}

/// The last thing that the bot has said about the turn that is being waited for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
#[repr(u8)]
pub enum Nudge {
    None,
    Reminder,
    Claim,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    pub at: Time,
    pub season: u32,
    /// Who won when it ended, even if it is void. [`Finish::result`] is what counts.
    pub winner: Option<Side>,
    pub reason: Reason,
    pub void: bool,
    pub ratings: Option<[RatingChange; 2]>,
}

impl Finish {
    pub fn result(self) -> GameResult {
        if self.void { GameResult::Void } else { GameResult::of(self.winner) }
    }
}

/// Why a game ended.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    TooFewCounters,
    Trapped,
    ThreeRows,
    Repetition,
    NoCaptures,
    Resignation,
    Agreement,
    Timeout,
    Claim,
    /// Nobody touched it for too long.
    Idle,
    Moderator,
}

impl From<Ending> for Reason {
    fn from(ending: Ending) -> Reason {
        match ending {
            Ending::TooFewCounters => Reason::TooFewCounters,
            Ending::Trapped => Reason::Trapped,
            Ending::ThreeRows => Reason::ThreeRows,
            Ending::Repetition => Reason::Repetition,
            Ending::NoCaptures => Reason::NoCaptures,
        }
    }
}

impl Seat {
    pub fn person(&self) -> Option<&Player> {
        if let Seat::Person(player) = self { Some(player) } else { None }
    }

    pub fn level(&self) -> Option<Level> {
        if let Seat::Computer(level) = *self { Some(level) } else { None }
    }

    pub fn user(&self) -> Option<UserId> {
        self.person()?.user
    }

    /// Both seats, with this one on `side`.
    pub fn against(self, opponent: Seat, side: Side) -> [Seat; 2] {
        if side == Side::White { [self, opponent] } else { [opponent, self] }
    }
}

impl HostedGame {
    pub fn server(&self) -> ServerId {
        self.board.channel.server()
    }

    pub fn mover(&self) -> Side {
        self.play.position().mover()
    }

    pub fn people(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().filter_map(Seat::person)
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].user() == Some(user))
    }

    /// A person's side, if they play in it and it is still running.
    pub fn running_side(&self, user: UserId) -> Result<Side, Refusal> {
        ensure(self.finish.is_none(), Refusal::GameOver(self.id))?;
        self.side_of(user).ok_or(Refusal::NotAPlayer)
    }

    /// The check that makes two taps one turn, and a late search no turn at all.
    pub fn ensure_current(&self, version: u32) -> Result<(), Refusal> {
        ensure(self.version == version, Refusal::Outdated)
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.seats.iter().find_map(Seat::level)
    }

    pub fn waits_for_computer(&self) -> bool {
        self.finish.is_none() && self.seats[self.mover()].level().is_some()
    }

    pub fn result(&self) -> Option<GameResult> {
        self.finish.map(Finish::result)
    }

    /// A game that ends before both have played twice is void.
    pub fn is_too_short(&self) -> bool {
        self.play.turns().len() < 4
    }

    /// The index of a side's last turn.
    pub fn last_turn_of(&self, side: Side) -> Option<usize> {
        self.play.earlier().iter().rposition(|position| position.mover() == side)
    }

    /// Outdates the game's controls, and starts the wait for the next turn afresh.
    pub fn advance(&mut self, now: Time) {
        (self.version, self.turn_since, self.nudge) = (self.version + 1, now, Nudge::None);
    }
}
