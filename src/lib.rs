//! A Discord bot that hosts Dara, the Nigerian game of rows of three, and six of its relatives.
//!
//! The library offers the [`rules`], and [`run`], which is the whole `dara` program.

mod chat;
mod cli;
mod club;
mod discord;
mod engine;
mod render;
pub mod rules;
mod store;

pub use cli::run;
