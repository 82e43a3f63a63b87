//! Copying the database while it is in use.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{Connection, query};

use super::open::{OpenError, OpenFault, beside, connect_to_look};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no database at {}. Run this where the bot runs, or set DATABASE_URL", .0.display())]
    NoDatabase(PathBuf),
    #[error("{} already exists, and was left as it is. Name a new file", .0.display())]
    Exists(PathBuf),
    #[error("the backup cannot be written to {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
    #[error(transparent)]
    Database(#[from] OpenError),
}

/// Copies the database as it stood at one moment, also while the bot runs.
pub async fn backup(database: &Path, to: &Path) -> Result<(), BackupError> {
    if !database.is_file() {
        return Err(BackupError::NoDatabase(database.to_owned()));
    }
    if to.symlink_metadata().is_ok() {
        return Err(BackupError::Exists(to.to_owned()));
    }
    // Under another name until it is whole, so that a cut-off copy is never taken for a backup.
    let partial = beside(to, ".partial");
    let unwritable = |error| BackupError::Unwritable(to.to_owned(), error);
    let copy = File::create(&partial).map_err(unwritable)?;
    let copied = async {
        let mut file = connect_to_look(database).await?;
        query("VACUUM INTO ?").bind(partial.to_string_lossy()).execute(&mut file).await?;
        file.close().await
    };
    let result = match copied.await {
        Ok(()) => copy.sync_all().and_then(|()| fs::rename(&partial, to)).map_err(unwritable),
        Err(error) => Err(OpenFault::from(error).with(database).into()),
    };
    if result.is_err() {
        fs::remove_file(&partial).ok();
    }
    result
}
