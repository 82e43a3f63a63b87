//! Ratings, the tables that rank them, and a week's news.

mod ratings;
mod tables;
mod week;
