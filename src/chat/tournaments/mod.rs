//! Tournaments: `/dara-tournament`, the card and its buttons, and the tables behind them.

mod buttons;
mod card;
mod commands;
mod export;
mod lines;
mod pages;
mod pictures;

pub use buttons::{press, turn_page};
pub use card::card;
pub use commands::{ask, confirm, create, export, start, suggest};
pub use lines::{format_name, linked_name};
