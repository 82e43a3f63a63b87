//! Tournaments: organising one, taking part, and the steps by which it runs itself.

mod advancing;
mod entering;
mod finding;
mod holding;
mod organising;
mod outages;

pub use finding::Tournaments;
pub(super) use finding::unfinished;
pub(super) use outages::{cut_off_tournaments, hold_for_refused, refund_tournaments};
