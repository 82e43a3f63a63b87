//! Getting better: help, rules, lessons, puzzles, hints, reviews and analysis.

pub mod analysis;
pub mod daily;
pub mod guide;
pub mod help;
pub mod lessons;
pub mod mistakes;
pub mod puzzles;
mod reasons;
pub mod review;
