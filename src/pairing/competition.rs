//! All that pairing knows of a tournament.

use super::format::{GamesPerPairing, TieBreak, TournamentFormat};
use super::games::Pairing;

/// Whether an entrant can be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    /// Takes part. In an arena: is playing, has paused or has yet to press Ready, and so is not paired.
    Active,
    /// Takes part, and has wanted an arena game for this many seconds.
    Ready { waited: u32 },
    /// Has left. Their results and their rank stand.
    Withdrawn,
    /// Was put out. Their opponents' results stand, and they rank last.
    Removed,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("pairing {0} has no round, an unknown entrant, or one entrant on both sides")]
pub struct BadPairing(usize);

/// A tournament as it stands.
#[derive(Clone, Debug)]
pub struct Competition {
    pub(super) format: TournamentFormat,
    pub(super) games: GamesPerPairing,
    pub(super) entrants: Vec<Attendance>,
    pub(super) pairings: Vec<Pairing>,
}

impl Competition {
    /// `entrants` are in order of seeding, with late entrants last, and `pairings` in the order they were made.
    pub fn new(
        format: TournamentFormat,
        games: GamesPerPairing,
        entrants: Vec<Attendance>,
        pairings: Vec<Pairing>,
    ) -> Result<Self, BadPairing> {
        let is_bad = |pairing: &Pairing| {
            pairing.round == 0
                || pairing.black == Some(pairing.white)
                || pairing.entrants().any(|entrant| entrant >= entrants.len())
        };
        match pairings.iter().position(is_bad) {
            Some(index) => Err(BadPairing(index)),
            None => Ok(Self { format, games, entrants, pairings }),
        }
    }

    /// The same tournament, with each entrant's attendance as it is now.
    pub fn attended(&self, attendance: impl Fn(usize) -> Attendance) -> Self {
        Self { entrants: (0..self.entrants.len()).map(attendance).collect(), ..self.clone() }
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// What separates entrants on equal points, in order.
    pub fn tie_breaks(&self) -> &'static [TieBreak] {
        self.format.tie_breaks()
    }

    /// The latest round that has been paired, or 0.
    pub fn round(&self) -> u32 {
        self.pairings.iter().map(|pairing| pairing.round).max().unwrap_or(0)
    }

    /// How many rounds there are in all. An arena has no set number.
    pub fn rounds(&self) -> Option<u32> {
        self.format.rounds(self.starters())
    }

    /// Whether a newcomer may still enter: in a Swiss, while they can play at least half of the rounds.
    pub fn is_open_to_entry(&self) -> bool {
        match self.format {
            TournamentFormat::Swiss { rounds } => self.round() <= rounds / 2,
            TournamentFormat::RoundRobin | TournamentFormat::Knockout => self.pairings.is_empty(),
            TournamentFormat::Arena => true,
        }
    }

    /// Whether the entrant has forfeited their last two games. Byes, void games and games in which they had no turn
    /// to miss are passed over.
    pub fn has_forfeited_twice(&self, entrant: usize) -> bool {
        let appearances: Vec<bool> =
            self.pairings.iter().flat_map(|pairing| pairing.appearances(entrant)).collect();
        appearances.ends_with(&[false, false])
    }

    pub(super) fn is_active(&self, entrant: usize) -> bool {
        !matches!(self.entrants[entrant], Attendance::Withdrawn | Attendance::Removed)
    }

    pub(super) fn active(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&entrant| self.is_active(entrant))
    }

    /// The size of the field when the first round was paired. It fixes a schedule or a bracket, whoever comes or goes.
    pub(super) fn starters(&self) -> usize {
        let last_paired = self.pairings_of(1).flat_map(Pairing::entrants).max();
        last_paired.or_else(|| self.active().last()).map_or(0, |last| last + 1)
    }

    pub(super) fn pairings_of(&self, round: u32) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(move |pairing| pairing.round == round)
    }
}
