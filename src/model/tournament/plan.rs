//! What an organiser asks for.

use std::time::Duration;

use crate::model::game::Terms;
use crate::model::refusal::{Refusal, ensure};
use crate::model::time::{DAY, Time};
use crate::model::timing::TimeControl;
use crate::pairing::{GamesPerPairing, TournamentFormat, default_swiss_rounds};
use crate::rules::{Setup, Variant};

pub const MOST_TOURNAMENT_NAME_CHARS: usize = 60;
pub const MOST_ARENA_MINUTES: u32 = 720;
const DEFAULT_ARENA_MINUTES: u32 = 30;
const FURTHEST_START_DAYS: u32 = 365;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Swiss,
    RoundRobin,
    Knockout,
    Arena,
}

/// A format, with how long it goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Programme {
    /// If the organiser names no number, the size of the field decides it at the start.
    Swiss {
        rounds: Option<u32>,
    },
    RoundRobin,
    /// A round robin whose rounds open by the calendar.
    League {
        days: u32,
    },
    Knockout,
    Arena {
        minutes: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartTime {
    In(Duration),
    At(Time),
}

/// The options of `/dara-tournament create`. What is left out has its default.
pub struct TournamentOptions {
    pub name: String,
    pub format: Format,
    pub clock: Option<Option<TimeControl>>,
    pub rounds: Option<u32>,
    pub games: Option<GamesPerPairing>,
    pub minutes: Option<u32>,
    pub every_days: Option<u32>,
    pub rated: bool,
}

#[derive(Clone, Debug)]
pub struct TournamentPlan {
    pub name: String,
    pub programme: Programme,
    pub terms: Terms,
    pub games: GamesPerPairing,
}

impl Programme {
    /// `length` is a Swiss's rounds, an arena's minutes, or the days of a league's round.
    pub fn new(format: Format, length: Option<u32>) -> Programme {
        match format {
            Format::Swiss => Programme::Swiss { rounds: length },
            Format::RoundRobin => {
                length.map_or(Programme::RoundRobin, |days| Programme::League { days })
            }
            Format::Knockout => Programme::Knockout,
            Format::Arena => Programme::Arena { minutes: length.unwrap_or(DEFAULT_ARENA_MINUTES) },
        }
    }

    pub fn format_and_length(self) -> (Format, Option<u32>) {
        match self {
            Programme::Swiss { rounds } => (Format::Swiss, rounds),
            Programme::RoundRobin => (Format::RoundRobin, None),
            Programme::League { days } => (Format::RoundRobin, Some(days)),
            Programme::Knockout => (Format::Knockout, None),
            Programme::Arena { minutes } => (Format::Arena, Some(minutes)),
        }
    }

    /// How a field of this size is paired.
    pub fn pairing(self, field: usize) -> TournamentFormat {
        match self {
            Programme::Swiss { rounds } => {
                TournamentFormat::Swiss { rounds: rounds.unwrap_or(default_swiss_rounds(field)) }
            }
            Programme::RoundRobin | Programme::League { .. } => TournamentFormat::RoundRobin,
            Programme::Knockout => TournamentFormat::Knockout,
            Programme::Arena { .. } => TournamentFormat::Arena,
        }
    }

    pub fn is_arena(self) -> bool {
        matches!(self, Programme::Arena { .. })
    }
}

impl TournamentOptions {
    pub fn plan(&self, setup: Setup) -> Result<TournamentPlan, Refusal> {
        let fits = (1..=MOST_TOURNAMENT_NAME_CHARS).contains(&self.name.chars().count());
        ensure(fits, Refusal::BadTournamentName(MOST_TOURNAMENT_NAME_CHARS))?;
        for (option, given, format) in [
            ("rounds", self.rounds, Format::Swiss),
            ("minutes", self.minutes, Format::Arena),
            ("every", self.every_days, Format::RoundRobin),
        ] {
            let misplaced = Refusal::OptionOfOtherFormat { option, format: format.into() };
            ensure(given.is_none() || format == self.format, misplaced)?;
        }
        let programme =
            Programme::new(self.format, self.rounds.or(self.minutes).or(self.every_days));
        let default_clock =
            TimeControl::named(if self.every_days.is_some() { "1d" } else { "10+5" });
        let clock = self.clock.unwrap_or(default_clock).ok_or(Refusal::TournamentNeedsClock)?;
        let needs_both_colours = self.format == Format::Knockout || favours_white(setup);
        let default_games =
            if needs_both_colours { GamesPerPairing::Two } else { GamesPerPairing::One };
        Ok(TournamentPlan {
            name: self.name.clone(),
            programme,
            terms: Terms { rated: self.rated, clock: Some(clock), ..Terms::casual(setup) },
            games: self.games.unwrap_or(default_games),
        })
    }
}

/// Where White wins about 70% of strong games, as `docs/engine.md` measures.
fn favours_white(setup: Setup) -> bool {
    matches!(
        (setup.variant(), setup.files()),
        (Variant::Derrah | Variant::Wari, 7) | (Variant::Dala, _)
    )
}

impl StartTime {
    /// Refuses a start that has passed, or is too far off.
    pub fn resolve(self, now: Time) -> Result<Time, Refusal> {
        let at = match self {
            StartTime::In(delay) => now + delay,
            StartTime::At(at) => at,
        };
        ensure(at >= now, Refusal::StartInPast(at))?;
        ensure(
            at <= now + DAY * FURTHEST_START_DAYS,
            Refusal::StartTooFar(FURTHEST_START_DAYS as usize),
        )?;
        Ok(at)
    }
}
