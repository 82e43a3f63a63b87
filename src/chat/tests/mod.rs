//! The conversation against a real SQLite file, with a clock that the tests turn by hand.

mod boards;
mod challenges;
mod clocks;
mod fair_play;
mod front_ends;
mod grid;
mod home;
mod languages;
mod learning;
mod lobby;
mod moderation;
mod oversight;
mod pings;
mod playing;
mod positions;
mod privacy;
mod races;
mod ratings;
mod reach;
mod standings;
mod study;
mod tidiness;
mod tournaments;
mod waiting;
mod world;
