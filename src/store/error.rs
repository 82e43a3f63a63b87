pub(super) type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database is busy or locked")]
    Busy,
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
