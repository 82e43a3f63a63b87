//! Tournaments: organising one, taking part, and the steps by which it runs itself.

mod advancing;
mod entering;
mod finding;
mod holding;
mod organising;

pub(super) use finding::MOST_UNFINISHED;
pub use finding::Tournaments;
