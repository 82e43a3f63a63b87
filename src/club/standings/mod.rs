//! Ratings, leaderboards, profiles and recaps.

mod profiles;
mod rating;
mod recap;
mod recompute;
mod tables;

pub use profiles::{GamePage, Profile};
pub(super) use rating::{may_be_rated, rate};
pub use recap::Recap;
pub(super) use recompute::recompute;
pub use tables::{Leaderboard, Podium, Standings};
