//! A game that the bot hosts: its turns, with who plays, on what terms, and how it ended.

use super::channel::Channel;
use super::ids::{ChannelId, GameId, Keyed, ServerId, TournamentId, UserId};
use super::member::Player;
use super::offer::Offer;
use super::rating::{RatingChange, ShownRating};
use super::refusal::{Refusal, ensure};
use super::time::Time;
use super::timing::{TimeControl, Timing};
use crate::rules::{Ending, Game, GameResult, Level, Position, Setup, Side, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct HostedGame {
    pub id: GameId,
    pub key: u32,
    pub terms: Terms,
    /// It was meant to be rated, whether or not it could be. A rematch asks for the same.
    pub asked_rated: bool,
    pub seats: [Seat; 2],
    /// The players' ratings in its variant as they are now, if two people play in a server.
    pub ratings: Option<[ShownRating; 2]>,
    /// Each side's half points in the earlier games of a run of rematches.
    pub series: [u32; 2],
    pub tournament: Option<InTournament>,
    pub started_at: Time,
    pub play: Game,
    /// Rises with every turn, undo and ending. Controls carry it in place of the turn's number,
    /// which comes round again after an undo.
    pub version: u32,
    /// The channel where it was begun.
    pub origin: Channel,
    /// The channel that holds `origin`, if that is a thread.
    pub origin_parent: Option<ChannelId>,
    /// The language that its server's moderators have chosen.
    pub server_language: Option<String>,
    pub timing: Timing,
    /// A hint or an undo was used.
    pub assisted: bool,
    pub rematched: bool,
    /// A rated or tournament game at this same position. The computer's turn would be advice in
    /// that game, so it waits until that one ends.
    pub held_by: Option<GameId>,
    pub nudge: Nudge,
    /// When each side last did anything in it.
    pub seen_at: [Time; 2],
    /// The squares that the mover has chosen so far in this turn.
    pub begun: Vec<Square>,
    /// The offers that had yet to be answered when it was read, oldest first.
    pub open_offers: Vec<Offer>,
    pub finish: Option<Finish>,
}

/// A game's place in a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InTournament {
    pub id: Keyed<TournamentId>,
    pub name: String,
    /// `None` in an arena, which has no rounds.
    pub round: Option<u32>,
    /// It is running, and if it is an arena, its time is not up.
    pub is_running: bool,
    pub is_league: bool,
    /// No first turn is due before then. In a league, that is the end of the game's round.
    pub grace_until: Option<Time>,
    /// Black has shown that they are there, before White's first turn.
    pub black_came: bool,
}

/// What a game is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub setup: Setup,
    pub rated: bool,
    pub clock: Option<TimeControl>,
    /// A game that is given a position to begin from is never rated, and counts for no ladder.
    pub start: Option<Position>,
}

impl Terms {
    /// Unrated and without a clock, from the empty board.
    pub fn casual(setup: Setup) -> Terms {
        Terms { setup, rated: false, clock: None, start: None }
    }

    /// The same, from a position in which there is something to play.
    pub fn from_position(start: Position) -> Result<Terms, Refusal> {
        ensure(Game::new(start).outcome().is_none(), Refusal::PositionOver)?;
        Ok(Terms { start: Some(start), ..Terms::casual(start.setup()) })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(Player),
    Computer(Level),
}

/// The latest notice about the present turn. They come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
#[repr(u8)]
pub enum Nudge {
    None,
    Reminder,
    Warning,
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
    /// A player let the time for their first turn run out.
    NoShow,
    /// Nobody touched it for too long.
    Idle,
    /// A moderator closed it without a result.
    Moderator,
    /// A moderator gave it its result.
    Adjudication,
    /// In a tournament, missing the first turn loses the game.
    Forfeit,
    /// Neither player came to a league game.
    DoubleForfeit,
    /// A player was removed from the tournament.
    Removal,
    /// The tournament was cancelled before the game was under way.
    Cancellation,
}

impl Reason {
    pub fn gives_no_result(self) -> bool {
        matches!(
            self,
            Reason::NoShow
                | Reason::Idle
                | Reason::Moderator
                | Reason::Cancellation
                | Reason::DoubleForfeit
        )
    }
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
    pub fn keyed(&self) -> Keyed<GameId> {
        Keyed { id: self.id, key: self.key }
    }

    /// The version as controls carry it, with a hash of the turns: after a backup is restored, a
    /// version comes round again with other turns.
    pub fn stamp(&self) -> Keyed<u32> {
        let squares = self.play.turns().iter().flat_map(|turn| turn.squares());
        let add = |hash: u32, square: Square| (hash * 67 + square.index() as u32 + 1) % 65_521;
        Keyed { id: self.version, key: squares.fold(0, add) }
    }

    /// Whether the game is at this stamp, or has been. A stamp from after a restored backup is not.
    pub fn has_reached(&self, stamp: Keyed<u32>) -> bool {
        stamp.id < self.version || stamp == self.stamp()
    }

    /// It was meant to be rated, but these two had had their rated games for the day.
    pub fn is_over_daily_limit(&self) -> bool {
        self.asked_rated && !self.terms.rated
    }

    /// Its terms as they hold now: a barred player's games are not rated.
    pub fn terms_now(&self) -> Terms {
        let is_barred = self.people().any(|player| player.barred);
        Terms { rated: self.terms.rated && !is_barred, ..self.terms }
    }

    /// Each side's half points in a run of rematches, with this game once it is over.
    pub fn score(&self) -> [u32; 2] {
        Side::BOTH.map(|side| {
            self.series[side]
                + match self.result() {
                    Some(GameResult::Win(winner)) if winner == side => 2,
                    Some(GameResult::Draw) => 1,
                    _ => 0,
                }
        })
    }

    /// Whether it is running with a rating or a tournament at stake, so the engine must keep out.
    pub fn is_guarded(&self) -> bool {
        self.finish.is_none() && (self.terms.rated || self.tournament.is_some())
    }

    /// The running arena that it belongs to, whose players press Ready on its board.
    pub fn arena(&self) -> Option<Keyed<TournamentId>> {
        self.tournament
            .as_ref()
            .filter(|tournament| tournament.is_running && tournament.round.is_none())
            .map(|tournament| tournament.id)
    }

    /// Whether ending now, for this reason, makes it void. A tournament needs every result.
    pub fn is_too_short_to_count(&self, reason: Reason) -> bool {
        let stands = matches!(reason, Reason::Adjudication | Reason::Timeout);
        self.is_too_short() && !stands && self.tournament.is_none()
    }

    /// Whether a side has lost three counters more than the other.
    pub fn is_far_behind(&self, side: Side) -> bool {
        self.play.position().lost(side) >= self.play.position().lost(!side) + 3
    }

    pub fn server(&self) -> ServerId {
        self.origin.server()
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

    /// Refuses a control or a search from an earlier state, so that two taps make one turn.
    pub fn ensure_current(&self, stamp: Keyed<u32>) -> Result<(), Refusal> {
        ensure(self.stamp() == stamp, Refusal::Outdated)
    }

    /// A person's side, if it is their turn at this stamp.
    pub fn ensure_to_play(&self, user: UserId, stamp: Keyed<u32>) -> Result<Side, Refusal> {
        let side = self.running_side(user)?;
        self.ensure_current(stamp)?;
        ensure(side == self.mover(), Refusal::NotYourTurn).map(|()| side)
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

    /// A game that ends before both have played twice is never rated. One that the rules end, as they
    /// can from a position, is long enough.
    pub fn is_too_short(&self) -> bool {
        self.play.turns().len() < 4 && self.play.outcome().is_none()
    }

    /// The index of a side's last turn.
    pub fn last_turn_of(&self, side: Side) -> Option<usize> {
        self.play.earlier().iter().rposition(|position| position.mover() == side)
    }

    /// Outdates the game's controls, and begins a new turn. Its clock stands until the board is shown.
    pub fn advance(&mut self, now: Time) {
        (self.version, self.nudge, self.held_by) = (self.version + 1, Nudge::None, None);
        self.begun.clear();
        (self.timing.turn_since, self.timing.paused_at) = (now, self.terms.clock.map(|_| now));
    }
}
