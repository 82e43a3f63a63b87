//! What a tournament needs next.

use super::arena::{ArenaPairs, ArenaQueue};
use super::competition::{Attendance, Competition};
use super::format::TournamentFormat;
use super::games::{GameStatus, Pairing};
use super::{knockout, round_robin, swiss};
use crate::rules::Side;

/// After `Forfeit`, `Play` or `Pair`, store the change and ask again. None of their lists is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Add these results to their pairings, with no game played.
    Forfeit(Vec<Walkover>),
    /// Start these games, and add each to its pairing as running.
    Play(Vec<DueGame>),
    /// Add these pairings, which have no games yet: the next round, or an arena's new pairs.
    Pair(Vec<Pairing>),
    /// Nothing is to be done until a game ends or an entrant changes.
    Wait,
    /// As `Wait`, but ask again after this many seconds at the latest. Only in an arena.
    WaitSeconds(u32),
    /// Never in an arena, which is over when its time is up and it [is idle](Competition::is_idle).
    Over,
}

/// The next game of a pairing: its first, its second, or a knock-out's replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DueGame {
    /// An index among the pairings.
    pub pairing: usize,
    pub white: usize,
    pub black: usize,
}

/// The next game of a pairing from which one or both have withdrawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walkover {
    pub game: DueGame,
    pub result: GameStatus,
}

impl Competition {
    /// Running games are always waited for: the caller ends those of an entrant who withdraws.
    pub fn next_step(&self) -> NextStep {
        let due = self.due_games();
        let walkovers: Vec<Walkover> = due.iter().filter_map(|&game| self.walkover(game)).collect();
        if !walkovers.is_empty() {
            return NextStep::Forfeit(walkovers);
        }
        if !due.is_empty() {
            return NextStep::Play(due);
        }
        let round = match self.format {
            TournamentFormat::Arena => return self.arena_step(),
            _ if self.pairings.iter().any(Pairing::is_running) => return NextStep::Wait,
            TournamentFormat::Swiss { rounds } => swiss::next_round(self, rounds),
            TournamentFormat::RoundRobin => round_robin::next_round(self),
            TournamentFormat::Knockout => knockout::next_round(self),
        };
        round.map_or(NextStep::Over, NextStep::Pair)
    }

    /// A round robin's next round, if it has one, whether or not earlier games are still running.
    pub fn next_league_round(&self) -> Option<Vec<Pairing>> {
        if self.format == TournamentFormat::RoundRobin {
            round_robin::next_round(self)
        } else {
            None
        }
    }

    /// Whether every pairing so far is finished.
    pub fn is_idle(&self) -> bool {
        !self.pairings.iter().any(Pairing::is_running) && self.due_games().is_empty()
    }

    fn arena_step(&self) -> NextStep {
        let is_ready = |entrant: &&Attendance| matches!(entrant, Attendance::Ready { .. });
        // The queue goes through the whole history.
        if self.entrants.iter().filter(is_ready).count() < 2 {
            return NextStep::Wait;
        }
        let ArenaPairs { pairings, delay } = ArenaQueue::new(self).pairs();
        if pairings.is_empty() {
            delay.map_or(NextStep::Wait, NextStep::WaitSeconds)
        } else {
            NextStep::Pair(pairings)
        }
    }

    fn due_games(&self) -> Vec<DueGame> {
        let latest = self.round();
        let due = |(index, pairing): (usize, &Pairing)| {
            let [white, black] = pairing.players(pairing.games.len())?;
            let is_open = match self.format {
                TournamentFormat::Knockout => {
                    pairing.round == latest && knockout::is_open(pairing, self)
                }
                _ => pairing.games.len() < self.games as usize,
            };
            (is_open && !pairing.is_running()).then_some(DueGame { pairing: index, white, black })
        };
        self.pairings.iter().enumerate().filter_map(due).collect()
    }

    fn walkover(&self, game: DueGame) -> Option<Walkover> {
        let result = match (self.is_active(game.white), self.is_active(game.black)) {
            (true, true) => return None,
            (true, false) => GameStatus::WonByForfeit(Side::White),
            (false, true) => GameStatus::WonByForfeit(Side::Black),
            (false, false) => GameStatus::BothForfeited,
        };
        Some(Walkover { game, result })
    }
}
