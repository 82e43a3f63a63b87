//! Games, and what leads to them.

mod challenges;
mod history;
mod offers;
mod reading;
mod writing;
