//! Tournaments, their entrants and their pairings.

mod reading;

mod writing;
