//! Two of SQLite's settings that no pragma reaches.

use std::ffi::c_int;
use std::ptr::null_mut;
use std::sync::Once;

use libsqlite3_sys as ffi;
use sqlx::SqliteConnection;

const OFF: c_int = 0;
const ON: c_int = 1;

/// SQLite counts its memory under one lock, for which all connections would wait at every value.
/// Call this before opening any.
pub(super) fn stop_counting_memory() {
    static DONE: Once = Once::new();
    // SAFETY: the option takes one `int`. Every connection waits for this, so no other thread is
    // in SQLite yet.
    DONE.call_once(|| _ = unsafe { ffi::sqlite3_config(ffi::SQLITE_CONFIG_MEMSTATUS, OFF) });
}

/// SQLite would compile a query again for each new value that might suit a partial index. Loading
/// a game is such a query, and compiling it takes longer than running it.
pub(super) async fn keep_query_plans(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let mut locked = connection.lock_handle().await?;
    let (handle, option) = (locked.as_raw_handle().as_ptr(), ffi::SQLITE_DBCONFIG_ENABLE_QPSG);
    // SAFETY: the handle is locked, and the option takes an `int` and a pointer that may be null.
    unsafe { ffi::sqlite3_db_config(handle, option, ON, null_mut::<c_int>()) };
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Clock, GameId, Time};
    use crate::store::Store;

    #[tokio::test]
    async fn a_query_is_compiled_once() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("dara.db")).await.unwrap();
        let mut writer = store.begin_synced(&Clock::system()).await.unwrap();
        for number in 1..5 {
            writer.game(GameId(number.into())).await.unwrap();
            writer.cards_due(Time::EPOCH, number).await.unwrap();
        }
        let mut locked = writer.connection.lock_handle().await.unwrap();
        let (handle, mut statement) = (locked.as_raw_handle().as_ptr(), null_mut());
        let recompilations = std::iter::from_fn(|| {
            // SAFETY: the handle is locked, so its statements stay as they are.
            unsafe {
                statement = ffi::sqlite3_next_stmt(handle, statement);
                (!statement.is_null()).then(|| {
                    ffi::sqlite3_stmt_status(statement, ffi::SQLITE_STMTSTATUS_REPREPARE, OFF)
                })
            }
        });
        assert_eq!(recompilations.max(), Some(0));
    }
}
