//! The conversation against a real SQLite file, with a clock that the tests turn by hand.

mod boards;
mod challenges;
mod clocks;
mod languages;
mod learning;
mod moderation;
mod playing;
mod privacy;
mod races;
mod ratings;
mod tidiness;
mod tournaments;
mod waiting;
mod world;
