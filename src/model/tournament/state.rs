//! A tournament as it stands.

use std::time::Duration;

use super::plan::{Programme, TournamentPlan};
use crate::model::caller::Caller;
use crate::model::card::Card;
use crate::model::game::Seat;
use crate::model::ids::{ChannelId, GameId, Keyed, MessageId, TournamentId, UserId};
use crate::model::refusal::{Refusal, ensure};
use crate::model::time::{DAY, Time};
use crate::pairing::{Attendance, Competition, GameStatus, rounds_to_meet_everyone};

/// One that has no time to start, and that nobody starts, lapses after this many days.
const DAYS_TO_START: u32 = 30;
/// Discord lets one message notify a hundred people.
pub const CALLED_AT_ONCE: usize = 100;

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: Keyed<TournamentId>,
    /// A secret that an organiser's confirming button carries. A server can give a role the
    /// organisers' command, and nothing in the press of a button shows that it has.
    pub pass: u32,
    pub plan: TournamentPlan,
    pub card: Card,
    pub organiser: Option<UserId>,
    pub stage: TournamentStage,
    pub stage_since: Time,
    /// Its start, or the end of a break.
    pub next_at: Option<Time>,
    /// In order of seeding once it has begun. `competition` names them by their places here.
    pub entrants: Vec<Entrant>,
    pub competition: Competition,
    /// For each of the competition's pairings, its games. A walkover has none.
    pub games: Vec<Vec<Option<PairedGame>>>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentStage {
    Open,
    Running,
    Finished,
    Cancelled,
    /// Its time came, and fewer than two had entered.
    TooFew,
    Lapsed,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub seed: u32,
    pub seat: Seat,
    /// When they joined, or last came back.
    pub entered_at: Time,
    pub absence: Option<Absence>,
    /// In an arena, since when they have wanted a game.
    pub ready_since: Option<Time>,
    pub has_title: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Absence {
    /// By their own choice, or after two forfeits in a row. They may come back.
    Withdrawn,
    /// By an organiser, or by a bar.
    Removed,
}

#[derive(Clone, Copy, Debug)]
pub struct PairedGame {
    pub id: GameId,
    /// Where its board is.
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    /// Both have played twice.
    pub is_under_way: bool,
    pub ended_at: Option<Time>,
}

/// As much of a tournament as it takes to choose one.
#[derive(Clone, Debug)]
pub struct ListedTournament {
    pub id: TournamentId,
    pub name: String,
    pub channel: ChannelId,
    pub stage: TournamentStage,
}

/// A tournament that someone has won.
#[derive(Clone, Debug)]
pub struct Title {
    pub name: String,
    pub at: Time,
}

impl TournamentStage {
    pub fn is_over(self) -> bool {
        !matches!(self, TournamentStage::Open | TournamentStage::Running)
    }
}

impl Entrant {
    pub fn attendance(&self) -> Attendance {
        match self.absence {
            None => Attendance::Active,
            Some(Absence::Withdrawn) => Attendance::Withdrawn,
            Some(Absence::Removed) => Attendance::Removed,
        }
    }

    pub fn is_barred(&self) -> bool {
        self.seat.person().is_some_and(|player| player.barred)
    }
}

impl Tournament {
    pub fn place_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.seat.user() == Some(user))
    }

    /// How many take part.
    pub fn field(&self) -> usize {
        self.entrants
            .iter()
            .filter(|entrant| entrant.absence.is_none() && !entrant.is_barred())
            .count()
    }

    pub fn most_entrants(&self) -> usize {
        self.plan.programme.pairing(0).max_entrants()
    }

    /// Whether a newcomer may join now.
    pub fn takes_entries(&self, now: Time) -> bool {
        let is_open = match self.stage {
            TournamentStage::Open => true,
            TournamentStage::Running if self.plan.programme.is_arena() => self.is_arena_on(now),
            // The others' schedule or bracket is fixed by the seeding.
            TournamentStage::Running => {
                matches!(self.plan.programme, Programme::Swiss { .. })
                    && self.competition.is_open_to_entry()
            }
            _ => false,
        };
        is_open && self.places_taken() < self.most_entrants()
    }

    /// Whether someone has withdrawn who would be paired again on coming back.
    pub fn awaits_a_return(&self) -> bool {
        let may_return = |entrant: &Entrant| {
            entrant.absence == Some(Absence::Withdrawn) && entrant.seat.user().is_some()
        };
        self.stage == TournamentStage::Running
            && self.plan.programme != Programme::Knockout
            && self.entrants.iter().any(may_return)
    }

    /// Once it has begun, those who have left keep their places, unless they were removed unpaired.
    pub fn places_taken(&self) -> usize {
        if self.stage == TournamentStage::Open {
            return self.field();
        }
        let pairings = self.competition.pairings();
        let has_place = |&place: &usize| {
            self.entrants[place].absence != Some(Absence::Removed)
                || pairings
                    .iter()
                    .any(|pairing| pairing.white == place || pairing.black == Some(place))
        };
        (0..self.entrants.len()).filter(has_place).count()
    }

    /// When a running arena stops pairing.
    pub fn arena_ends_at(&self) -> Option<Time> {
        let Programme::Arena { minutes } = self.plan.programme else { return None };
        (self.stage == TournamentStage::Running)
            .then(|| self.stage_since + Duration::from_mins(minutes.into()))
    }

    pub fn is_arena_on(&self, now: Time) -> bool {
        self.arena_ends_at().is_some_and(|end| now < end)
    }

    pub fn lapses_at(&self) -> Time {
        self.stage_since + DAY * DAYS_TO_START
    }

    /// When the next round of a running tournament opens, if that is known.
    pub fn next_round_at(&self) -> Option<Time> {
        let Programme::League { days } = self.plan.programme else { return self.next_at };
        let round = self.competition.round();
        (Some(round) < self.competition.rounds()).then(|| self.stage_since + DAY * days * round)
    }

    /// The rounds that a Swiss's field can play without repeating a pair, if it is to play more.
    pub fn rounds_without_repeats(&self) -> Option<u32> {
        let Programme::Swiss { rounds } = self.plan.programme else { return None };
        let most = rounds_to_meet_everyone(self.places_taken());
        (1..rounds?).contains(&most).then_some(most)
    }

    /// Each game that was begun, with the places of its White and its Black, and how it stands.
    pub fn played(&self) -> impl Iterator<Item = (PairedGame, [usize; 2], GameStatus)> {
        self.competition.pairings().iter().zip(&self.games).flat_map(|(pairing, games)| {
            let games = games.iter().zip(&pairing.games).enumerate();
            games.filter_map(|(number, (&game, &status))| {
                Some((game?, pairing.players(number)?, status))
            })
        })
    }

    pub fn is_playing(&self, entrant: usize) -> bool {
        self.played()
            .any(|(_, players, status)| status == GameStatus::Running && players.contains(&entrant))
    }

    /// Refuses a caller who neither created it nor may organise tournaments.
    pub fn ensure_organiser(&self, caller: &Caller) -> Result<(), Refusal> {
        if self.organiser == Some(caller.user) { Ok(()) } else { caller.ensure_organiser() }
    }

    /// The [pass](Tournament::pass), for an organiser.
    pub fn pass_for(&self, caller: &Caller) -> Result<u32, Refusal> {
        self.ensure_organiser(caller).map(|()| self.pass)
    }

    pub fn ensure_unfinished(&self) -> Result<(), Refusal> {
        ensure(!self.stage.is_over(), Refusal::TournamentOver)
    }

    pub fn ensure_open(&self) -> Result<(), Refusal> {
        self.ensure_unfinished()?;
        ensure(self.stage == TournamentStage::Open, Refusal::TournamentBegun)
    }

    /// Someone who takes part, or could come back.
    pub fn removable(&self, member: UserId) -> Result<&Entrant, Refusal> {
        self.ensure_unfinished()?;
        let entrant = self.place_of(member).map(|place| &self.entrants[place]);
        entrant
            .filter(|entrant| entrant.absence != Some(Absence::Removed))
            .ok_or(Refusal::NotAnEntrant)
    }
}
