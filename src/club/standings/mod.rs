//! Ratings, leaderboards and profiles.

mod rating;
mod recompute;
mod tables;

pub(super) use rating::{may_be_rated, rate};
pub(super) use recompute::recompute;
pub use tables::{Leaderboard, Profile, Standings};
