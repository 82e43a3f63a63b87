//! A Discord bot that hosts Dara, the Nigerian game of rows of three, and six of its relatives.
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
mod render;
pub mod rules;
mod store;

pub use cli::run;
