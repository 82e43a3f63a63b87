use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use sqlx::sqlite::SqliteRow;
use sqlx::{Decode, FromRow, Row, Sqlite, Type};

pub(super) type Result<T, E = StoreError> = std::result::Result<T, E>;

/// At most this many damaged rows are logged, which also bounds the set that remembers them.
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

/// Reads a row, and reports one that is damaged.
pub(super) fn read<T: for<'r> FromRow<'r, SqliteRow>>(row: SqliteRow) -> Result<T> {
    T::from_row(&row).map_err(|cause| report(std::any::type_name::<T>(), &row, &cause))
}

/// Reads a row, or if it is damaged only its id, by which it can be set aside.
pub(super) fn read_or_id<T, Id>(row: SqliteRow, id_column: &str) -> Result<Result<T, Id>>
where
    T: for<'r> FromRow<'r, SqliteRow>,
    Id: for<'r> Decode<'r, Sqlite> + Type<Sqlite>,
{
    let id = row.try_get(id_column)?;
    Ok(read(row).or(Err(id)))
}

/// Reads rows, leaving out any that is damaged, so that it harms no other.
pub(super) fn readable<T: for<'r> FromRow<'r, SqliteRow>>(rows: Vec<SqliteRow>) -> Vec<T> {
    rows.into_iter().flat_map(read).collect()
}

/// Logs a row that cannot be read as `type_name`, the first time that this process meets it.
pub(super) fn report(type_name: &'static str, row: &SqliteRow, cause: &sqlx::Error) -> StoreError {
    static REPORTED: Mutex<BTreeSet<(&str, i64)>> = Mutex::new(BTreeSet::new());
    let (kind, id) = (type_name.rsplit("::").next().unwrap_or(""), row.try_get(0).unwrap_or(0));
    let mut reported = REPORTED.lock().unwrap_or_else(PoisonError::into_inner);
    if reported.len() < MOST_REPORTS && reported.insert((kind, id)) {
        tracing::error!(kind, id, %cause, "a stored row is damaged, and is set aside. See \"Damaged games\" in docs/hosting.md");
    }
    StoreError::Unreadable
}
