//! Ratings, and the tables that rank them.

mod ratings;
mod tables;
