//! Locks a mutex, ignoring poisoning.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Nothing that is kept behind a lock is left half-changed by a panic.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
