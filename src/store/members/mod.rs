//! People and servers.

mod personal;
mod players;
mod puzzles;
mod servers;
mod studies;

pub(super) use players::{player_columns, read_player};
