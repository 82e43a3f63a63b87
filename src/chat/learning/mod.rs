//! Getting better: help, rules, lessons, puzzles, hints and reviews.

pub mod guide;
pub mod lessons;
pub mod puzzles;
pub mod review;
