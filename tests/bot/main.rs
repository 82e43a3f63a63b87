//! The real `dara` program, with a real database file, against a stand-in for Discord.
#![cfg(unix)]

mod demo;
mod harness;
mod standin;
