//! Tournaments: `/dara-tournament`, the card and its buttons, and the tables behind them.

mod buttons;
mod card;
mod commands;
mod export;
mod lines;
mod notices;
mod pages;
mod pictures;
mod starts;

pub use buttons::{press, turn_page};
pub use card::card;
pub use commands::{
    ask, confirm, create, export, pause, postpone, readmit, reschedule, resume, start, suggest,
};
pub use lines::{format_name, linked_name, ruling_effect};
pub use starts::suggest_starts;
