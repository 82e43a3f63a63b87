//! Tournaments, their entrants and their pairings.

mod entrants;
mod pairings;
mod reading;
mod writing;
