//! Tournaments: entrants and results in; the next pairs and the standings out. No I/O, no clock and no chance.
//!
//! The caller builds a [`Competition`] from what it has stored, stores what [`Competition::next_step`] asks for, and
//! asks again. Entrants are indices in order of seeding, rounds count from 1, and scores are in half points.

mod arena;
mod colours;
mod competition;
mod format;
mod games;
mod knockout;
mod lookahead;
mod matching;
mod round_robin;
mod scorecard;
mod standings;
mod step;
mod swiss;
#[cfg(test)]
mod tests;

pub use competition::{Attendance, BadPairing, Competition};
pub use format::{GamesPerPairing, MAX_SWISS_ROUNDS, TieBreak, TournamentFormat};
pub use format::{default_swiss_rounds, rounds_to_meet_everyone};
pub use games::{GameStatus, Pairing};
pub use standings::{CountedGame, Placing};
pub use step::{DueGame, NextStep, Walkover};
