//! Putting a backup in the database's place. All that can fail is done on a copy first.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{ConnectOptions, Connection, query, query_as};

use super::dated;
use super::disk::{self, LOG, beside, connect_read_only, folder_of, options, remove_if_present};
use super::error::{OpenError, OpenFault};
use super::examine::{Contents, Depth, examine, tables};
use super::generation;
use crate::model::{DAY, Time, UserId};

const REPLACED: &str = "replaced";
/// The suffix of the folder in which a backup is checked.
const STAGING: &str = "-restoring";

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("the backup {} cannot be copied: {}", .0.display(), .1)]
    Uncopied(PathBuf, io::Error),
    #[error("{} is the database itself. Name a backup", .0.display())]
    SameFile(PathBuf),
    #[error("{} is not a backup of dara's. Nothing was changed", .0.display())]
    NoBackup(PathBuf),
    #[error("the backup {} is damaged ({}). Nothing was changed. Name another, such as an earlier one", .0.display(), .1)]
    Damaged(PathBuf, String),
    #[error(transparent)]
    Database(#[from] OpenError),
}

/// A checked backup that is ready to take the database's place. Dropping it changes nothing.
pub struct Restore {
    pub backup: Contents,
    database: PathBuf,
    staging: Staging,
    _lock: File,
}

/// A folder beside the database, and so on its disk, that is deleted when this is dropped.
struct Staging(PathBuf);

impl Staging {
    fn file(&self) -> PathBuf {
        self.0.join("dara.db")
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

impl Restore {
    /// For how many days the database that is replaced is kept.
    pub const KEPT_DAYS: u32 = 7;

    pub async fn prepare(database: &Path, file: &Path) -> Result<Restore, RestoreError> {
        if database.is_dir() {
            return Err(OpenFault::Folder.at(database).into());
        }
        let lock = disk::lock(database).map_err(|fault| fault.at(database))?;
        if file.exists() && file.canonicalize().ok() == database.canonicalize().ok() {
            return Err(RestoreError::SameFile(file.to_owned()));
        }
        let staging = stage(database, file);
        let staging = staging.map_err(|error| RestoreError::Uncopied(file.to_owned(), error))?;
        let backup = match examine(&staging.file(), Depth::EveryPage).await {
            Ok(Some(contents)) => Ok(contents),
            Ok(None) | Err(OpenFault::Foreign) => Err(RestoreError::NoBackup(file.to_owned())),
            Err(OpenFault::Damaged(damage)) => Err(RestoreError::Damaged(file.to_owned(), damage)),
            Err(OpenFault::MismatchedLog(_)) => {
                Err(OpenFault::MismatchedLog(beside(file, LOG)).at(file).into())
            }
            Err(fault) => Err(fault.at(file).into()),
        }?;
        Ok(Restore { backup, database: database.to_owned(), staging, _lock: lock })
    }

    /// The copy that will become the database. It may be changed until [`Restore::finish`].
    pub fn staged_file(&self) -> PathBuf {
        self.staging.file()
    }

    /// Those in the backup who have since erased their data, as far as the database, those that it
    /// replaced, and some other backups can tell. Any of these that cannot be read is passed over.
    pub async fn erased_since(&self, backups: &[PathBuf]) -> Result<Vec<UserId>, OpenError> {
        let mut witnesses = Vec::from_iter(replacements(&self.database).map(|copy| copy.path));
        witnesses.extend(backups.iter().chain([&self.database]).cloned());
        let mut erased = HashSet::new();
        for witness in witnesses {
            erased.extend(erasures_in(&witness).await.unwrap_or_default());
        }
        let people = people_in(&self.staged_file()).await;
        let people = people.map_err(|error| OpenFault::from(error).at(&self.staged_file()))?;
        let was_erased = |&(player, tag, _): &(i64, i64, UserId)| erased.contains(&(player, tag));
        Ok(people.into_iter().filter(was_erased).map(|(.., user)| user).collect())
    }

    /// Gives the file in which the replaced database is kept, if there was one.
    pub async fn finish(self, now: Time) -> Result<Option<PathBuf>, OpenError> {
        self.swap(now).await.map_err(|fault| fault.at(&self.database))
    }

    async fn swap(&self, now: Time) -> Result<Option<PathBuf>, OpenFault> {
        let (staged, database) = (self.staged_file(), beside(&self.database, ""));
        let mut connection = options(&staged).connect().await?;
        // A link to the live board may have been replaced since. Older backups have no such table.
        let links = query("SELECT 1 FROM sqlite_schema WHERE name = 'links'");
        if links.fetch_optional(&mut connection).await?.is_some() {
            query("DELETE FROM links").execute(&mut connection).await?;
        }
        // This moves all that is in its log into the file.
        query("PRAGMA journal_mode = DELETE").execute(&mut connection).await?;
        connection.close().await?;
        disk::open_private(&staged)?.sync_all()?;
        let folder = folder_of(&database);
        // Under sudo, these would be root's, and the bot could not open them.
        #[cfg(unix)]
        for file in [&staged, &beside(&database, ".lock")] {
            use std::os::unix::fs::{MetadataExt, chown};
            let owner = database.metadata().or_else(|_| folder.metadata())?;
            chown(file, Some(owner.uid()), Some(owner.gid())).ok();
        }

        let kept = dated::new_path(folder, &database, now, REPLACED);
        let had_database = database.exists();
        // The log goes first, so that no crash can leave it beside the wrong file.
        for suffix in [LOG, "-journal", ""] {
            if beside(&database, suffix).exists() {
                fs::rename(beside(&database, suffix), beside(&kept, suffix))?;
                disk::make_private(&beside(&kept, suffix));
            }
        }
        remove_if_present(&beside(&database, "-shm"))?;
        generation::forget(&database)?;
        disk::sync_folder(folder)?;
        fs::rename(&staged, &database)?;
        disk::sync_folder(folder)?;
        Ok(had_database.then_some(kept))
    }
}

/// A log is copied too, since the file may be another machine's database, left as it was stopped.
fn stage(database: &Path, file: &Path) -> io::Result<Staging> {
    // A restore that was interrupted leaves its folder.
    drop(Staging(beside(database, STAGING)));
    let staging = Staging(beside(database, STAGING));
    disk::create_private_folder(&staging.0)?;
    if !file.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    for suffix in ["", LOG].into_iter().filter(|suffix| beside(file, suffix).exists()) {
        let mut copy = disk::open_private(&beside(&staging.file(), suffix))?;
        io::copy(&mut File::open(beside(file, suffix))?, &mut copy)?;
    }
    Ok(staging)
}

/// The id and tag of each player who has been erased.
async fn erasures_in(database: &Path) -> sqlx::Result<Vec<(i64, i64)>> {
    let mut file = connect_read_only(database).await?;
    let sql = match tables(&mut file).await?.iter().any(|name| name == "erasures") {
        true => "SELECT player_id, tag FROM erasures",
        false => "SELECT id, 0 FROM players WHERE user_id IS NULL",
    };
    let erasures = query_as(sql).fetch_all(&mut file).await;
    file.close().await?;
    erasures
}

/// The id, tag and Discord id of each player who has not.
async fn people_in(database: &Path) -> sqlx::Result<Vec<(i64, i64, UserId)>> {
    let mut file = connect_read_only(database).await?;
    let sql = match tables(&mut file).await?.iter().any(|name| name == "erasures") {
        true => "SELECT id, tag, user_id FROM players WHERE user_id IS NOT NULL",
        false => "SELECT id, 0, user_id FROM players WHERE user_id IS NOT NULL",
    };
    let people = query_as(sql).fetch_all(&mut file).await;
    file.close().await?;
    people
}

fn replacements(database: &Path) -> impl Iterator<Item = dated::DatedCopy> {
    let database = beside(database, "");
    dated::list(folder_of(&database), &database).into_iter().filter(|copy| copy.label == REPLACED)
}

/// Deletes the databases that were replaced long enough ago, and what an interrupted restore left.
/// The caller holds the database's lock.
pub fn delete_expired_replacements(database: &Path, now: Time) -> io::Result<()> {
    drop(Staging(beside(database, STAGING)));
    for copy in
        replacements(database).filter(|copy| now.since(copy.made) > DAY * Restore::KEPT_DAYS)
    {
        for suffix in [LOG, "-shm", "-journal", ""] {
            remove_if_present(&beside(&copy.path, suffix))?;
        }
    }
    Ok(())
}
