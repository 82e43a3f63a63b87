//! A tournament and its entrants, without its pairings.

use std::time::Duration;

use super::plan::{Programme, TournamentPlan};
use crate::model::caller::Caller;
use crate::model::card::Card;
use crate::model::game::Seat;
use crate::model::ids::{ChannelId, Keyed, TournamentId, UserId};
use crate::model::refusal::{Refusal, ensure};
use crate::model::time::{DAY, Time};
use crate::pairing::{Attendance, rounds_to_meet_everyone};

/// One that has no time to start, and that nobody starts, lapses after this many days.
const DAYS_TO_START: u32 = 30;
/// Discord lets one message notify a hundred people.
pub const MENTIONS_IN_A_MESSAGE: usize = 100;
/// Entrants are told this long before they have to play.
pub const NOTICE: Duration = Duration::from_mins(10);
/// Someone who has heard nothing for this long has probably gone, and needs that notice.
pub const ATTENTION_SPAN: Duration = Duration::from_hours(1);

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
    /// While it is paused, its own times stand still, and nothing new is paired or begun.
    pub held_since: Option<Time>,
    /// The entrants have been reminded of its start.
    pub is_reminded: bool,
    /// An arena's time has run out, and its messages say so.
    pub time_is_up: bool,
    /// The latest round that has been paired, or 0.
    pub round: u32,
    /// In order of seeding once it has begun. Pairings name them by their places here.
    pub entrants: Vec<Entrant>,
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
    /// By their own choice. They may come back.
    Withdrawn,
    /// After two forfeits in a row. They may come back.
    Dropped,
    /// By an organiser, who alone can let them back in.
    Removed,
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
            _ if self.is_barred() => Attendance::Removed,
            None => Attendance::Active,
            Some(Absence::Withdrawn | Absence::Dropped) => Attendance::Withdrawn,
            Some(Absence::Removed) => Attendance::Removed,
        }
    }

    pub fn takes_part(&self) -> bool {
        self.attendance() == Attendance::Active
    }

    pub fn is_removed(&self) -> bool {
        self.attendance() == Attendance::Removed
    }

    pub fn has_withdrawn(&self) -> bool {
        self.attendance() == Attendance::Withdrawn
    }

    pub fn is_barred(&self) -> bool {
        self.seat.person().is_some_and(|player| player.barred)
    }
}

impl Tournament {
    pub fn place_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.seat.user() == Some(user))
    }

    pub fn entrant(&self, user: UserId) -> Option<&Entrant> {
        self.place_of(user).map(|place| &self.entrants[place])
    }

    /// How many take part.
    pub fn field(&self) -> usize {
        self.entrants.iter().filter(|entrant| entrant.takes_part()).count()
    }

    /// The time by the tournament's own clock, which stands still while it is paused.
    pub fn own_time(&self, now: Time) -> Time {
        self.held_since.unwrap_or(now)
    }

    pub fn is_paused(&self) -> bool {
        self.held_since.is_some()
    }

    /// Whether a start at this moment would take an entrant by surprise.
    pub fn would_start_unannounced(&self, now: Time) -> bool {
        let joined_long_ago = |entrant: &Entrant| {
            entrant.seat.user().is_some() && now.since(entrant.entered_at) > ATTENTION_SPAN
        };
        !self.is_reminded && self.entrants.iter().any(joined_long_ago)
    }

    pub fn most_entrants(&self) -> usize {
        self.plan.programme.pairing(0).max_entrants()
    }

    /// Whether a newcomer may join now.
    pub fn takes_entries(&self, now: Time) -> bool {
        let is_open = match self.stage {
            TournamentStage::Open => true,
            TournamentStage::Running if self.plan.programme.is_arena() => self.is_arena_on(now),
            TournamentStage::Running => {
                self.plan.programme.pairing(self.entrants.len()).takes_latecomers(self.round)
            }
            _ => false,
        };
        is_open && self.places_taken() < self.most_entrants()
    }

    /// Whether someone has withdrawn who would be paired again on coming back.
    pub fn awaits_a_return(&self) -> bool {
        let may_return =
            |entrant: &Entrant| entrant.has_withdrawn() && entrant.seat.user().is_some();
        self.stage == TournamentStage::Running
            && self.plan.programme != Programme::Knockout
            && self.entrants.iter().any(may_return)
    }

    /// Whoever has withdrawn or is barred keeps their place, since they may come back.
    pub fn places_taken(&self) -> usize {
        self.entrants.iter().filter(|entrant| entrant.absence != Some(Absence::Removed)).count()
    }

    /// When a running arena stops pairing.
    pub fn arena_ends_at(&self) -> Option<Time> {
        let Programme::Arena { minutes } = self.plan.programme else { return None };
        (self.stage == TournamentStage::Running)
            .then(|| self.stage_since + Duration::from_mins(minutes.into()))
    }

    pub fn is_arena_on(&self, now: Time) -> bool {
        !self.time_is_up && self.arena_ends_at().is_some_and(|end| self.own_time(now) < end)
    }

    pub fn lapses_at(&self) -> Time {
        self.stage_since + DAY * DAYS_TO_START
    }

    /// The rounds that a Swiss's field can play without repeating a pair, if it is to play more.
    pub fn rounds_without_repeats(&self) -> Option<u32> {
        let Programme::Swiss { rounds } = self.plan.programme else { return None };
        let most = rounds_to_meet_everyone(self.places_taken());
        (1..rounds?).contains(&most).then_some(most)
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
        let entrant = self.entrant(member).ok_or(Refusal::NotAnEntrant)?;
        ensure(entrant.absence != Some(Absence::Removed), Refusal::AlreadyRemoved)?;
        Ok(entrant)
    }
}
