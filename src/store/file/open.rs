//! Opening the database, and checking it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlSafeStr, SqliteConnection, query_scalar};

use super::wal::Wal;
use crate::store::connection::{Store, pool};
use crate::store::error::code;

/// `sqlx::migrate!` would do the same, but has sqlx and SQLite compiled a second time.
pub(super) static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| {
    let files: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/migrations.rs"));
    let migration = |(&(name, sql), version): (&(&'static str, &'static str), i64)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(files.iter().zip(1..).map(migration).collect())
});

const READERS: u32 = 4;
const LOCK_WAIT: Duration = Duration::from_millis(600);
/// Checking every page of a larger file would hold up the start; `inspect` always does.
const CHECKED_WHOLE_BYTES: u64 = 32 << 20;

#[derive(Debug, thiserror::Error)]
#[error("the database {} {problem}", path.display())]
pub struct OpenError {
    path: PathBuf,
    problem: OpenFault,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum OpenFault {
    #[error("is in use by another running dara. Stop that one, or use another database")]
    InUse,
    #[error("was made by a newer version of dara, and was left untouched. Upgrade dara")]
    Newer,
    #[error("belongs to another program, and was left untouched. Use another file")]
    Foreign,
    #[error("is damaged ({0}), and was left untouched. Restore it from a backup")]
    Damaged(String),
    #[error("is a folder. Name a file inside it")]
    Folder,
    #[error("cannot be opened: {0}. Its folder must exist, and both must be writable")]
    Unreachable(#[from] io::Error),
    #[error("cannot be used: {0}")]
    Failed(sqlx::Error),
    #[error("could not be migrated: {0}")]
    Migration(#[from] MigrateError),
}

impl From<sqlx::Error> for OpenFault {
    fn from(error: sqlx::Error) -> OpenFault {
        const CORRUPT: u8 = 11;
        const NOT_A_DATABASE: u8 = 26;
        match (code(&error), error.as_database_error()) {
            (Some(CORRUPT | NOT_A_DATABASE), Some(cause)) => {
                OpenFault::Damaged(cause.message().into())
            }
            _ => OpenFault::Failed(error),
        }
    }
}

impl OpenFault {
    pub(super) fn with(self, path: &Path) -> OpenError {
        OpenError { path: path.to_owned(), problem: self }
    }
}

impl Store {
    /// Makes or migrates the database, unless it is in use, too new or damaged.
    pub async fn open(path: &Path) -> Result<Store, OpenError> {
        open(path).await.map_err(|problem| problem.with(path))
    }
}

async fn open(path: &Path) -> Result<Store, OpenFault> {
    let size = writable_size(path)?;
    let lock = lock(path)?;
    if let Some(size) = size {
        let check = if size <= CHECKED_WHOLE_BYTES {
            "PRAGMA integrity_check(1)"
        } else {
            "PRAGMA quick_check(uptime)"
        };
        examine(path, check).await?;
    }
    let options = options(path).busy_timeout(LOCK_WAIT);

    let writing = (options.clone().create_if_missing(true))
        .journal_mode(SqliteJournalMode::Wal)
        .pragma("secure_delete", "ON")
        // A plain sync on macOS stops at the drive's cache. Rust's own syncs are full ones there.
        .pragma("fullfsync", "ON");
    // On a connection of its own, since making the file may take longer than a player can wait.
    // With foreign keys on, making a table again would delete the rows that refer to it.
    let migrating = writing.clone().busy_timeout(Duration::from_secs(5)).foreign_keys(false);
    let mut first = migrating.connect().await?;
    MIGRATOR.run_direct(None, &mut first, false).await?;
    first.close().await?;

    // `Wal` makes the syncs that `Normal` leaves out, and most of the checkpoints.
    let writing =
        writing.synchronous(SqliteSynchronous::Normal).pragma("wal_autocheckpoint", "8000");
    let writer = pool(writing, 1).await?;
    // Every commit empties a reader's cache, so a large one would only take up memory.
    let reading = options.pragma("query_only", "ON").pragma("cache_size", "-512");
    let readers = pool(reading, READERS).await?;
    let wal = Wal::new(beside(path, "-wal"), readers.clone());
    Ok(Store::new(readers, writer, wal, lock))
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).disable_statement_logging()
}

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// The file's size, if it exists.
pub(super) fn writable_size(path: &Path) -> Result<Option<u64>, OpenFault> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => Err(OpenFault::Folder),
        Ok(metadata) if metadata.permissions().readonly() => {
            Err(io::Error::from(io::ErrorKind::PermissionDenied).into())
        }
        Ok(metadata) => Ok(Some(metadata.len())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// The system frees the lock when the process ends, however it ends.
fn lock(path: &Path) -> Result<File, OpenFault> {
    // Windows cannot lock a handle that may only append.
    let file =
        File::options().create(true).write(true).truncate(false).open(beside(path, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenFault::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub(super) async fn connect_to_look(path: &Path) -> sqlx::Result<SqliteConnection> {
    // A crash while the file was being made leaves a journal, which only a writer can roll back.
    options(path).read_only(!beside(path, "-journal").exists()).connect().await
}

/// Refuses a file that this version must not write to, and counts the games in any other.
pub(super) async fn examine(path: &Path, check: &'static str) -> Result<u64, OpenFault> {
    let mut file = connect_to_look(path).await?;
    let tables: Vec<String> = query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
        .fetch_all(&mut file)
        .await?;
    let has = |table: &str| tables.iter().any(|name| name == table);
    if has("_sqlx_migrations") {
        let applied: Vec<i64> =
            query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(&mut file).await?;
        if !applied.into_iter().all(|version| MIGRATOR.version_exists(version)) {
            return Err(OpenFault::Newer);
        }
    }
    let mut games = 0;
    if has("_sqlx_migrations") && has("uptime") {
        let verdict: String = query_scalar(check).fetch_one(&mut file).await?;
        if verdict != "ok" {
            return Err(OpenFault::Damaged(verdict.lines().last().unwrap_or_default().to_owned()));
        }
        games = query_scalar("SELECT coalesce(max(id), 0) FROM games").fetch_one(&mut file).await?;
    } else if tables.iter().any(|name| name != "_sqlx_migrations") {
        return Err(OpenFault::Foreign);
    }
    file.close().await?;
    Ok(games)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Inspection, inspect};

    /// A copy of release 0.1's database, after a statement.
    async fn released(folder: &tempfile::TempDir, statement: &'static str) -> PathBuf {
        let path = folder.path().join("dara.db");
        fs::write(&path, include_bytes!("../../../tests/bot/upgrade/0.1/dara.db")).unwrap();
        let mut file = options(&path).connect().await.unwrap();
        sqlx::raw_sql(statement).execute(&mut file).await.unwrap();
        file.close().await.unwrap();
        path
    }

    #[tokio::test]
    async fn an_older_databases_games_are_not_vouched_for_until_they_can_be_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = released(&folder, "UPDATE games SET turns = 'c3 c3' WHERE id = 1").await;
        assert_eq!(inspect(&path).await.unwrap(), Inspection::Older);
        Store::open(&path).await.unwrap().close().await;
        let damaged_games = vec![crate::model::GameId(1)];
        let found = Inspection::Current { games_started: 24, damaged_games };
        assert_eq!(inspect(&path).await.unwrap(), found);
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
        let mut file = options(&path).connect().await.unwrap();
        sqlx::raw_sql(statement).execute(&mut file).await.unwrap();
        file.close().await.unwrap();
        path
    }

    async fn refusal(path: &Path) -> OpenFault {
        let before = fs::read(path).unwrap();
        let problem = Store::open(path).await.err().unwrap().problem;
        assert!(fs::read(path).unwrap() == before, "the file was changed");
        problem
    }

    #[tokio::test]
    async fn a_second_bot_is_refused_until_the_first_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        let path = made(&folder, "").await;
        let first = Store::open(&path).await.unwrap();
        assert!(matches!(refusal(&path).await, OpenFault::InUse));
        assert!(matches!(inspect(&path).await, Ok(Inspection::Current { games_started: 0, .. })));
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
}
