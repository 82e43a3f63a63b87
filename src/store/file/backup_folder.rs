//! The automatic backups: when one is due, and how long it is kept.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::backup::{BackupError, PARTIAL_PREFIX, PARTIAL_SUFFIX, copy};
use super::dated::{self, DatedCopy};
use super::disk::{
    beside, create_private_folder, existing_folder_of, make_private, open_private,
    remove_if_present,
};
use crate::model::{DAY, Time};

const DAILY: &str = "daily";
const BEFORE_UPGRADE: &str = "before-upgrade";
/// They are counted, not aged, so that neither a long stop nor a wrong clock can delete them all.
const DAILIES_KEPT: usize = 7;
/// A little under a day, so that looking once an hour does not make each later than the last.
const BETWEEN_DAILIES: Duration = Duration::from_mins(23 * 60 + 30);

#[derive(Clone, Debug)]
pub struct BackupFolder {
    database: PathBuf,
    folder: PathBuf,
}

impl BackupFolder {
    pub fn new(database: &Path, folder: &Path) -> BackupFolder {
        BackupFolder { database: database.to_owned(), folder: folder.to_owned() }
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }

    /// Oldest first.
    pub fn files(&self) -> Vec<PathBuf> {
        self.copies().into_iter().map(|copy| copy.path).collect()
    }

    fn copies(&self) -> Vec<DatedCopy> {
        let mut copies = dated::list(&self.folder, &self.database);
        copies.retain(|copy| copy.label == DAILY || copy.label.starts_with(BEFORE_UPGRADE));
        copies
    }

    /// Makes the daily backup if it is due, and gives its file.
    pub async fn make_daily(
        &self,
        now: Time,
        stop: &CancellationToken,
    ) -> Result<Option<PathBuf>, BackupError> {
        let copies = self.copies();
        copies.iter().for_each(|copy| make_private(&copy.path));
        let is_recent =
            |copy: &DatedCopy| now.since(copy.made).max(copy.made.since(now)) < BETWEEN_DAILIES;
        if copies.iter().any(|copy| copy.label == DAILY && is_recent(copy)) {
            remove_if_present(&self.failure_note()).ok();
            return Ok(None);
        }
        self.make(DAILY, now, stop).await.map(Some)
    }

    /// It replaces any other of the same format, so that a migration that keeps failing fills no disk.
    pub async fn make_before_upgrade(
        &self,
        format: usize,
        now: Time,
        stop: &CancellationToken,
    ) -> Result<PathBuf, BackupError> {
        let label = format!("{BEFORE_UPGRADE}-{format}");
        let made = self.make(&label, now, stop).await?;
        for copy in self.copies().iter().filter(|copy| copy.label == label && copy.path != made) {
            delete(&copy.path);
        }
        Ok(made)
    }

    async fn make(
        &self,
        label: &str,
        now: Time,
        stop: &CancellationToken,
    ) -> Result<PathBuf, BackupError> {
        self.delete_abandoned_parts();
        let file = dated::new_path(&self.folder, &self.database, now, label);
        let made = match self.parent().and_then(|_| create_private_folder(&self.folder)) {
            Ok(()) => copy(&self.database, &file, stop).await,
            Err(error) => Err(BackupError::Unwritable(self.folder.clone(), error)),
        };
        if made.is_ok() || !stop.is_cancelled() {
            // If even the note cannot be written, the log still has the failure.
            self.note_outcome(&made).ok();
        }
        made?;
        self.delete_expired(now);
        Ok(file)
    }

    fn delete_expired(&self, now: Time) {
        let copies = self.copies();
        let mut dailies = copies.iter().filter(|copy| copy.label == DAILY && copy.made <= now);
        let Some(oldest_kept) = dailies.nth_back(DAILIES_KEPT - 1) else { return };
        for copy in copies.iter().filter(|copy| copy.made < oldest_kept.made) {
            delete(&copy.path);
        }
    }

    /// A crash leaves them. A young one may be another process's, and still growing.
    fn delete_abandoned_parts(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let age = entry.metadata().ok().and_then(|file| file.modified().ok()?.elapsed().ok());
            if name.starts_with(PARTIAL_PREFIX) && name.contains(PARTIAL_SUFFIX) && age > Some(DAY)
            {
                delete(&entry.path());
            }
        }
    }

    /// It lies beside the database, since the backups' folder may be what has failed.
    fn failure_note(&self) -> PathBuf {
        beside(&self.database, "-backup-failed")
    }

    fn note_outcome(&self, outcome: &Result<(), BackupError>) -> io::Result<()> {
        remove_if_present(&self.failure_note())?;
        match outcome {
            Ok(()) => Ok(()),
            Err(error) => write!(open_private(&self.failure_note())?, "{error}"),
        }
    }

    /// Why the latest try failed, if it did.
    pub fn failure(&self) -> Option<String> {
        let cause = fs::read_to_string(self.failure_note()).ok()?;
        Some(if cause.is_empty() { "the disk may be full".to_owned() } else { cause })
    }

    /// Tries whether the folder takes files, or could be made, and leaves nothing behind.
    pub fn try_writing(&self) -> io::Result<()> {
        tempfile::tempfile_in(if self.folder.exists() { &self.folder } else { self.parent()? })
            .map(drop)
    }

    /// It is never made, since it may be a disk that has been unplugged.
    fn parent(&self) -> io::Result<&Path> {
        existing_folder_of(&self.folder)
    }
}

fn delete(file: &Path) {
    if let Err(error) = fs::remove_file(file) {
        tracing::warn!("The old backup {} cannot be deleted: {error}", file.display());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    const START: Time = Time(1_800_000_000_000);

    async fn backups(folder: &tempfile::TempDir) -> BackupFolder {
        let database = folder.path().join("dara.db");
        Store::open(&database).await.unwrap().close().await;
        BackupFolder::new(&database, &folder.path().join("backups"))
    }

    async fn is_made(backups: &BackupFolder, now: Time) -> bool {
        backups.make_daily(now, &CancellationToken::new()).await.unwrap().is_some()
    }

    fn days(backups: &BackupFolder) -> Vec<u64> {
        backups
            .copies()
            .iter()
            .map(|copy| copy.made.since(START).as_secs() / DAY.as_secs())
            .collect()
    }

    #[tokio::test]
    async fn one_is_made_a_day_and_a_week_of_them_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (backups, stop) = (backups(&folder).await, CancellationToken::new());
        for _ in 0..2 {
            backups.make_before_upgrade(8, START - DAY, &stop).await.unwrap();
        }
        assert_eq!(backups.files().len(), 1);
        let others =
            ["monday.db", "dara-2020-01-01-000000-mine.db", "club-2020-01-01-000000-daily.db"];
        others.iter().for_each(|name| fs::write(backups.path().join(name), "").unwrap());

        for day in 0..10 {
            assert!(is_made(&backups, START + DAY * day).await);
            assert!(!is_made(&backups, START + DAY * day + DAY / 2).await);
        }
        assert_eq!(days(&backups), [3, 4, 5, 6, 7, 8, 9]);
        assert!(others.iter().all(|name| backups.path().join(name).exists()));
    }

    #[tokio::test]
    async fn a_wrong_clock_neither_stops_the_backups_nor_deletes_them() {
        let folder = tempfile::tempdir().unwrap();
        let backups = backups(&folder).await;
        for day in [0, 1, 5000, 5001, 5002, 5003, 2, 3] {
            assert!(is_made(&backups, START + DAY * day).await);
        }
        assert_eq!(days(&backups), [0, 1, 2, 3, 5000, 5001, 5002, 5003]);
    }

    #[tokio::test]
    async fn a_damaged_database_makes_no_backup_and_costs_none() {
        let folder = tempfile::tempdir().unwrap();
        let backups = backups(&folder).await;
        for day in 0..7 {
            is_made(&backups, START + DAY * day).await;
        }
        let sound = fs::read(&backups.database).unwrap();
        let mut scribbled = sound.clone();
        scribbled[4096..2 * 4096].fill(0xab);
        fs::write(&backups.database, scribbled).unwrap();
        assert!(backups.make_daily(START + DAY * 7, &CancellationToken::new()).await.is_err());
        assert!(backups.failure().unwrap().contains("is damaged"));
        assert_eq!(fs::read_dir(backups.path()).unwrap().count(), 7);

        fs::write(&backups.database, sound).unwrap();
        assert!(is_made(&backups, START + DAY * 7).await);
        assert_eq!(backups.failure(), None);
    }
}
