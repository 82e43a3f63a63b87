//! Copying the database while it is in use.

use std::io;
use std::path::{Path, PathBuf};

use sqlx::{Connection, SqliteConnection, query};
use tempfile::NamedTempFile;
use tokio_util::sync::CancellationToken;

use super::disk::{
    connect_read_only, existing_folder_of, folder_of, for_sqlite, size_of, sync_folder,
};
use super::error::{OpenError, OpenFault};
use super::examine::ensure_sound;
use super::generation::ensure_log_belongs;
use crate::store::error::code;

/// A copy has a name between these two until it is whole, so that a part is never taken for a backup.
pub const PARTIAL_PREFIX: &str = ".dara-";
pub const PARTIAL_SUFFIX: &str = ".partial";
/// How many of SQLite's instructions run between two looks at whether to stop.
const STEPS_BETWEEN_LOOKS: i32 = 10_000;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no database at {}. Run this where the bot runs, or set DATABASE_URL", .0.display())]
    NoDatabase(PathBuf),
    #[error("{} already exists, and was left as it is. Name a new file", .0.display())]
    Exists(PathBuf),
    #[error("the backup cannot be written to {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
    #[error(
        "the copy failed its check ({0}), and was not kept. `dara check` tells whether the database itself is sound"
    )]
    Unsound(String),
    #[error(transparent)]
    Database(#[from] OpenError),
}

/// Copies the database as it stood at one moment, also while another process runs the bot.
pub async fn backup(
    database: &Path,
    to: &Path,
    stop: &CancellationToken,
) -> Result<(), BackupError> {
    if !database.is_file() || size_of(database) == 0 {
        return Err(BackupError::NoDatabase(database.to_owned()));
    }
    ensure_log_belongs(database).map_err(|fault| fault.at(database))?;
    copy(database, to, stop).await
}

/// The copy gets its name only once it has been checked, and is on the disk.
pub async fn copy(database: &Path, to: &Path, stop: &CancellationToken) -> Result<(), BackupError> {
    if to.symlink_metadata().is_ok() {
        return Err(BackupError::Exists(to.to_owned()));
    }
    let unwritable = |error| BackupError::Unwritable(to.to_owned(), error);
    let folder = existing_folder_of(to).map_err(unwritable)?;
    let mut names = tempfile::Builder::new();
    let partial = names.prefix(PARTIAL_PREFIX).suffix(PARTIAL_SUFFIX).tempfile_in(folder);
    let partial = partial.map_err(unwritable)?;
    let path = for_sqlite(folder).join(partial.path().file_name().unwrap_or_default());
    let not_utf8 = || unwritable(io::Error::other("its folder's name is not UTF-8"));
    let name = path.to_str().ok_or_else(not_utf8)?;

    let at_source = |error| OpenFault::from(error).at(database);
    let mut source = connect_until(database, stop).await.map_err(at_source)?;
    let copied = query("VACUUM INTO ?").bind(name).execute(&mut source).await;
    source.close().await.map_err(at_source)?;
    match copied {
        Ok(_) => {}
        Err(error) if is_failed_write(&error) => return Err(unwritable(io::Error::other(error))),
        Err(error) => return Err(at_source(error).into()),
    }
    match check(&path, stop).await {
        Ok(()) => {}
        Err(OpenFault::Damaged(damage)) => return Err(BackupError::Unsound(damage)),
        Err(fault) => return Err(fault.at(to).into()),
    }

    let target = to.to_owned();
    let named = tokio::task::spawn_blocking(move || give_name(partial, &target)).await;
    named.unwrap_or_else(|panic| Err(panic.into())).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => BackupError::Exists(to.to_owned()),
        _ => unwritable(error),
    })
}

/// A read-only connection whose statements give way to turns, and are interrupted by `stop`.
async fn connect_until(
    database: &Path,
    stop: &CancellationToken,
) -> sqlx::Result<SqliteConnection> {
    let (mut connection, stop) = (connect_read_only(database).await?, stop.clone());
    let goes_on = move || {
        // This runs on the connection's own thread, which only Linux lets give way to the others.
        #[cfg(target_os = "linux")]
        rustix::process::setpriority_process(None, 10).ok();
        !stop.is_cancelled()
    };
    connection.lock_handle().await?.set_progress_handler(STEPS_BETWEEN_LOOKS, goes_on);
    Ok(connection)
}

/// The database is only read, so these are about the copy.
fn is_failed_write(error: &sqlx::Error) -> bool {
    const DISK_FULL: u8 = 13;
    const WRITE_SYNC_AND_TRUNCATE_ERRORS: [&str; 3] = ["778", "1034", "1546"];
    let extended = error.as_database_error().and_then(|error| error.code());
    code(error) == Some(DISK_FULL)
        || extended.is_some_and(|code| WRITE_SYNC_AND_TRUNCATE_ERRORS.contains(&&*code))
}

async fn check(copy: &Path, stop: &CancellationToken) -> Result<(), OpenFault> {
    let mut connection = connect_until(copy, stop).await?;
    let verdict = ensure_sound(&mut connection).await;
    connection.close().await?;
    verdict
}

fn give_name(partial: NamedTempFile, to: &Path) -> io::Result<()> {
    partial.as_file().sync_all()?;
    partial.persist_noclobber(to)?;
    sync_folder(folder_of(to))
}
