//! A Discord bot that hosts Dara, the Nigerian game of rows of three, and seven of its relatives.
//!
//! The library offers the [`rules`], and [`run`], which is the whole `dara` program.

mod chat;
mod cli;
mod club;
mod demo;
mod discord;
mod engine;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod lab;
mod model;
mod pairing;
mod render;
pub mod rules;
mod store;
mod web;
mod words;

pub use cli::run;

/// The settings of a property test that tries the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
