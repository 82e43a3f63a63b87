use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

pub(super) type Result<T, E = StoreError> = std::result::Result<T, E>;

/// A database with more damaged rows than this has been reported often enough.
const MOST_REPORTS: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database is busy or locked")]
    Busy,
    #[error("a stored row cannot be read")]
    Unreadable,
    #[error("the database failed: {0}")]
    Failed(sqlx::Error),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        const BUSY_AND_LOCKED: [Option<u8>; 2] = [Some(5), Some(6)];
        if matches!(error, sqlx::Error::PoolTimedOut) || BUSY_AND_LOCKED.contains(&code(&error)) {
            StoreError::Busy
        } else {
            StoreError::Failed(error)
        }
    }
}

/// SQLite's primary result code, which is the low byte of the extended one.
pub(super) fn code(error: &sqlx::Error) -> Option<u8> {
    let extended: u32 = error.as_database_error()?.code()?.parse().ok()?;
    Some(extended.to_le_bytes()[0])
}

/// Logs a row that cannot be read as `type_name`, the first time that this process meets it.
pub(super) fn report(type_name: &'static str, row: &SqliteRow, cause: &sqlx::Error) -> StoreError {
    static REPORTED: Mutex<BTreeSet<(&str, i64)>> = Mutex::new(BTreeSet::new());
    let (kind, id) = (type_name.rsplit("::").next().unwrap_or(""), row.try_get(0).unwrap_or(0));
    let mut reported = REPORTED.lock().unwrap_or_else(PoisonError::into_inner);
    if reported.len() < MOST_REPORTS && reported.insert((kind, id)) {
        tracing::error!(kind, id, %cause, "a stored row is damaged, and is left out. See \"Damaged games\" in docs/hosting.md");
    }
    StoreError::Unreadable
}
