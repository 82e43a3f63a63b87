//! Leaderboards, profiles, histories and recaps.

pub mod history;
pub mod leaderboard;
pub mod profile;
pub mod recap;
