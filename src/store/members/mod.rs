//! People and servers.

mod blocks;
mod dailies;
mod languages;
mod links;
mod personal;
mod players;
mod puzzles;
mod rulings;
mod servers;
mod studies;

pub(super) use players::{player_columns, read_player};
