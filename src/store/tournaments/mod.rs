//! Tournaments, their entrants and their pairings.

mod reading;
mod waking;
mod writing;
