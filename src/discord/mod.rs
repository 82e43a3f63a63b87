//! The bot on Discord: gateway events become requests to `chat`, and its replies and its outbox
//! become API calls.

mod api;
mod application;
mod error;
mod metrics;
mod pace;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use application::identify;
pub use error::DiscordError;

/// No lock here guards anything that a panic could leave half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
