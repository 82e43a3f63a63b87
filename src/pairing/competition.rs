//! All that pairing knows of a tournament.

use std::sync::Arc;

use super::format::{GamesPerPairing, TieBreak, TournamentFormat};
use super::games::{GameStatus, Pairing};

/// Whether an entrant can be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    /// Takes part. In an arena, they have not asked for a game, and so are not paired.
    Active,
    /// Has just finished an arena game, and will probably ask for another.
    Expected,
    /// Takes part, and has wanted an arena game for this many seconds.
    Ready { waited: u32 },
    /// Has left. Their results and their rank stand.
    Withdrawn,
    /// Was removed or barred. Their opponents' results stand, and they rank last.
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
    /// Shared, since a long arena has thousands and is looked at after every press.
    pub(super) pairings: Arc<Vec<Pairing>>,
    pub(super) is_over: bool,
    /// Those who never came to play. Empty until it is over.
    pub(super) no_shows: Vec<usize>,
}

impl Competition {
    /// `entrants` are in order of seeding, with late entrants last, and `pairings` in the order they were made.
    pub fn new(
        format: TournamentFormat,
        games: GamesPerPairing,
        entrants: Vec<Attendance>,
        pairings: Arc<Vec<Pairing>>,
    ) -> Result<Self, BadPairing> {
        let is_bad = |pairing: &Pairing| {
            pairing.round == 0
                || pairing.black == Some(pairing.white)
                || pairing.entrants().any(|entrant| entrant >= entrants.len())
        };
        match pairings.iter().position(is_bad) {
            Some(index) => Err(BadPairing(index)),
            None => {
                Ok(Self { format, games, entrants, pairings, is_over: false, no_shows: Vec::new() })
            }
        }
    }

    pub fn set_attendance(&mut self, entrant: usize, attendance: Attendance) {
        self.entrants[entrant] = attendance;
    }

    /// Changes a game's result. Does nothing if the pairing has no such game.
    pub fn set_result(&mut self, pairing: usize, game: usize, result: GameStatus) {
        let pairing = self.pairings_mut().get_mut(pairing);
        if let Some(status) = pairing.and_then(|pairing| pairing.games.get_mut(game)) {
            *status = result;
        }
    }

    /// Ends it: no further game is played, and the standings are final.
    pub fn conclude(&mut self, no_shows: Vec<usize>) {
        (self.is_over, self.no_shows) = (true, no_shows);
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    pub(super) fn pairings_mut(&mut self) -> &mut Vec<Pairing> {
        Arc::make_mut(&mut self.pairings)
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

    /// For each entrant, whether they have forfeited their last two games. Byes, void games and
    /// games in which they had no turn to miss are passed over.
    pub fn forfeited_twice(&self) -> Vec<bool> {
        let mut in_a_row = vec![0; self.entrants.len()];
        for pairing in self.pairings() {
            for entrant in pairing.entrants() {
                for came in pairing.appearances(entrant) {
                    in_a_row[entrant] = if came { 0 } else { in_a_row[entrant] + 1 };
                }
            }
        }
        in_a_row.into_iter().map(|forfeits| forfeits >= 2).collect()
    }

    /// Whether at least two still take part.
    pub fn is_contested(&self) -> bool {
        self.active().nth(1).is_some()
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
