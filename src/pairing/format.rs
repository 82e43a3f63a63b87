//! The kinds of tournament, and their sizes.

pub(super) const MAX_ENTRANTS: usize = 256;
const MAX_ROUND_ROBIN_ENTRANTS: usize = 24;
pub const MAX_SWISS_ROUNDS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentFormat {
    Swiss { rounds: u32 },
    RoundRobin,
    Knockout,
    Arena,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamesPerPairing {
    One = 1,
    /// One with each colour.
    Two = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TieBreak {
    /// The sum of the opponents' scores.
    Buchholz,
    /// The scores of the opponents beaten, and half the scores of those drawn with.
    SonnebornBerger,
    /// The points won against the others on the same score.
    HeadToHead,
}

impl TournamentFormat {
    pub fn max_entrants(self) -> usize {
        if self == Self::RoundRobin { MAX_ROUND_ROBIN_ENTRANTS } else { MAX_ENTRANTS }
    }

    /// How many rounds a field of this size plays. An arena has no set number.
    pub fn rounds(self, field: usize) -> Option<u32> {
        match self {
            Self::Swiss { rounds } => Some(rounds),
            Self::RoundRobin => Some(rounds_to_meet_everyone(field)),
            Self::Knockout => Some(rounds_to_leave_one(field)),
            Self::Arena => None,
        }
    }

    /// Whether a newcomer may enter once this many rounds are paired. In a Swiss they may while they
    /// can play at least half of the rounds. A schedule or a bracket is fixed by the seeding.
    pub fn takes_latecomers(self, paired: u32) -> bool {
        match self {
            Self::Swiss { rounds } => paired <= rounds / 2,
            Self::RoundRobin | Self::Knockout => false,
            Self::Arena => true,
        }
    }

    /// What separates entrants on equal points, in order.
    pub fn tie_breaks(self) -> &'static [TieBreak] {
        match self {
            Self::Swiss { .. } => &[TieBreak::Buchholz, TieBreak::SonnebornBerger],
            Self::RoundRobin => &[TieBreak::HeadToHead, TieBreak::SonnebornBerger],
            Self::Knockout => &[],
            Self::Arena => &[TieBreak::SonnebornBerger],
        }
    }
}

/// The length of a round robin, and so the most Swiss rounds that a field can play without repeating a pair.
pub fn rounds_to_meet_everyone(field: usize) -> u32 {
    if field < 2 { 0 } else { field.next_multiple_of(2) as u32 - 1 }
}

/// One round more than it takes to leave a single perfect score, if the field is large enough.
pub fn default_swiss_rounds(field: usize) -> u32 {
    (rounds_to_leave_one(field) + 1).min(rounds_to_meet_everyone(field)).max(1)
}

pub(super) fn rounds_to_leave_one(field: usize) -> u32 {
    field.next_power_of_two().ilog2()
}
