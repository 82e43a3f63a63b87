//! A Discord bot that hosts Dara, the Nigerian game of rows of three, and six of its relatives.
//!
//! The library offers the [`rules`], and [`run`], which is the whole `dara` program.

mod cli;
mod discord;
mod engine;
mod render;
pub mod rules;

pub use cli::run;
