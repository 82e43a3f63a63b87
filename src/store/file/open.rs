//! Opening the database, in two steps: it is locked and examined, and only then written to.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::sqlite::{SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, query_scalar};

use super::checkpoints::Checkpoints;
use super::disk::{self, LOG, beside, size_of};
use super::error::{OpenError, OpenFault};
use super::examine::{Contents, Depth, MIGRATOR, examine};
use super::generation;
use super::wal::Wal;
use crate::store::connection::{Store, pool};

const READERS: u32 = 4;
const LOCK_WAIT: Duration = Duration::from_millis(600);
/// Checking every page of a larger file would hold up the start, so that is done only after a crash.
const CHECKED_WHOLE_BYTES: u64 = 32 << 20;

/// A database that no other dara is using, and that is neither too new nor damaged.
pub struct LockedDatabase {
    /// `None` if it has yet to be made.
    pub contents: Option<Contents>,
    path: PathBuf,
    lock: File,
}

impl Store {
    /// Makes or migrates a database at once, with no backup.
    pub async fn open(path: &Path) -> Result<Store, OpenError> {
        LockedDatabase::lock(path).await?.open().await
    }
}

impl LockedDatabase {
    pub async fn lock(path: &Path) -> Result<LockedDatabase, OpenError> {
        let locked = async {
            disk::ensure_writable(path)?;
            let lock = disk::lock(path)?;
            let has_crashed = size_of(&beside(path, LOG)) > 0;
            let is_small = size_of(path) <= CHECKED_WHOLE_BYTES;
            let depth = if has_crashed || is_small { Depth::EveryPage } else { Depth::Schema };
            let contents = examine(path, depth).await?;
            Ok(LockedDatabase { contents, path: path.to_owned(), lock })
        };
        locked.await.map_err(|fault: OpenFault| fault.at(path))
    }

    /// Makes or migrates it.
    pub async fn open(self) -> Result<Store, OpenError> {
        open(&self.path, self.lock).await.map_err(|fault| fault.at(&self.path))
    }
}

async fn open(path: &Path, lock: File) -> Result<Store, OpenFault> {
    // SQLite gives the files that it makes the database's permissions.
    disk::open_private(path)?;
    for suffix in ["", LOG, "-shm", ".lock"] {
        disk::make_private(&beside(path, suffix));
    }
    // The file may have been replaced since the note was written.
    generation::forget(path)?;

    let options = disk::options(path).busy_timeout(LOCK_WAIT);
    let writing =
        options.clone().journal_mode(SqliteJournalMode::Wal).pragma("secure_delete", "ON");
    // On a connection of its own, since making the file may take longer than a player can wait.
    // With foreign keys on, making a table again would delete the rows that refer to it.
    let migrating = writing.clone().busy_timeout(Duration::from_secs(5)).foreign_keys(false);
    let mut first = migrating.connect().await?;
    MIGRATOR.run_direct(None, &mut first, false).await?;
    let generation = query_scalar("PRAGMA user_version").fetch_one(&mut first).await?;
    first.close().await?;

    // `Wal` makes the syncs that `Normal` leaves out, and most of the checkpoints.
    let writing =
        writing.synchronous(SqliteSynchronous::Normal).pragma("wal_autocheckpoint", "8000");
    let writer = pool(writing, 1).await?;
    // Every commit empties a reader's cache, so a large one would only take up memory.
    let reading = options.pragma("query_only", "ON").pragma("cache_size", "-512");
    let readers = pool(reading, READERS).await?;

    let wal = Wal::new(beside(path, LOG), readers.clone());
    let store = Store::new(readers.clone(), writer.clone(), wal, lock);
    let mut checkpoints = Checkpoints { database: path.to_owned(), readers, writer, generation };
    checkpoints.checkpoint(false).await?;
    tokio::spawn(checkpoints.run(Arc::downgrade(&store.wal)));
    Ok(store)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::store::inspect;

    async fn execute(path: &Path, statement: &'static str) {
        let mut file = disk::options(path).connect().await.unwrap();
        sqlx::raw_sql(statement).execute(&mut file).await.unwrap();
        file.close().await.unwrap();
    }

    /// A copy of release 0.1's database, after a statement.
    async fn released(folder: &tempfile::TempDir, statement: &'static str) -> PathBuf {
        let path = folder.path().join("dara.db");
        fs::write(&path, include_bytes!("../../../tests/bot/upgrade/0.1/dara.db")).unwrap();
        execute(&path, statement).await;
        path
    }

    #[tokio::test]
    async fn an_older_databases_games_are_not_vouched_for_until_they_can_be_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = released(&folder, "UPDATE games SET turns = 'c3 c3' WHERE id = 1").await;
        assert!(inspect(&path).await.unwrap().unwrap().contents.needs_migrating());
        Store::open(&path).await.unwrap().close().await;
        let found = inspect(&path).await.unwrap().unwrap();
        assert_eq!(
            (found.contents.latest_game, found.damaged_games),
            (24, vec![crate::model::GameId(1)])
        );
    }

    #[tokio::test]
    async fn an_upgrade_spares_a_server_that_has_played_since_it_was_taken_for_gone() {
        let folder = tempfile::tempdir().unwrap();
        let missed = "UPDATE servers SET left_at = (SELECT started_at - 1 FROM games WHERE id = 1)
            WHERE id = (SELECT server_id FROM games WHERE id = 1)";
        let store = Store::open(&released(&folder, missed).await).await.unwrap();
        let days = "SELECT (due_at - left_at) / 86400000 FROM schedule JOIN servers ON id = subject
            WHERE task = 'purge' ORDER BY 1";
        let days: Vec<u32> =
            query_scalar(days).fetch_all(store.read().await.unwrap().db()).await.unwrap();
        assert_eq!(days, [30, 365]);
    }

    async fn made(folder: &tempfile::TempDir, statement: &'static str) -> PathBuf {
        let path = folder.path().join("a game file.db");
        Store::open(&path).await.unwrap().close().await;
        execute(&path, statement).await;
        path
    }

    async fn refusal(path: &Path) -> OpenFault {
        let before = fs::read(path).unwrap();
        let fault = Store::open(path).await.err().unwrap().fault;
        assert!(fs::read(path).unwrap() == before, "the file was changed");
        fault
    }

    #[tokio::test]
    async fn a_second_bot_is_refused_until_the_first_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        let path = made(&folder, "").await;
        let first = Store::open(&path).await.unwrap();
        assert!(matches!(Store::open(&path).await.err().unwrap().fault, OpenFault::InUse));
        assert_eq!(inspect(&path).await.unwrap().unwrap().contents.games, 0);
        drop(first);
        Store::open(&path).await.unwrap();
    }

    #[tokio::test]
    async fn newer_and_foreign_databases_are_left_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let path = made(&folder, "UPDATE _sqlx_migrations SET version = version + 1000").await;
        assert!(matches!(refusal(&path).await, OpenFault::Newer));
        let folder = tempfile::tempdir().unwrap();
        let path = made(&folder, "DROP TABLE _sqlx_migrations").await;
        assert!(matches!(refusal(&path).await, OpenFault::Foreign));
    }

    #[tokio::test]
    async fn damaged_databases_are_left_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let path = made(&folder, "").await;
        let sound = fs::read(&path).unwrap();
        let mut scribbled = sound.clone();
        scribbled[5 * 4096..6 * 4096].fill(0xab);
        for bytes in [&scribbled, &sound[..sound.len() / 2], b"these are my notes, not a database"]
        {
            fs::write(&path, bytes).unwrap();
            assert!(matches!(refusal(&path).await, OpenFault::Damaged(_)));
        }
    }

    /// With no note of a generation, as after a crash of release 0.2, only the pages can tell.
    #[tokio::test]
    async fn a_log_that_would_corrupt_a_large_file_is_named_as_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let path = made(&folder, "CREATE TABLE bulk AS SELECT zeroblob(34000000) AS bytes").await;
        let earlier = fs::read(&path).unwrap();
        execute(&path, "CREATE TABLE later (n); INSERT INTO later VALUES (zeroblob(90000))").await;
        let mut crashing = disk::options(&path).connect().await.unwrap();
        sqlx::raw_sql("CREATE TABLE latest (n)").execute(&mut crashing).await.unwrap();
        let log = fs::read(beside(&path, LOG)).unwrap();
        crashing.close().await.unwrap();

        fs::write(&path, earlier).unwrap();
        fs::write(beside(&path, LOG), log).unwrap();
        generation::forget(&path).unwrap();
        assert!(matches!(refusal(&path).await, OpenFault::MismatchedLog(_)));
    }
}
