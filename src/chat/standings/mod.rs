//! Leaderboards and profiles.

pub mod leaderboard;
pub mod profile;
