//! Games, and what leads to them.

mod challenges;
mod clocks;
mod history;
mod lobby;
mod offers;
mod reading;
mod writing;

pub(super) use reading::COUNTING_GAMES;
