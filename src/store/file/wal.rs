//! Getting SQLite's write-ahead log onto the disk, without holding up the one writer.
//!
//! With `synchronous = FULL`, every commit would keep the writer for a sync of its own, which caps
//! the bot at about 200 turns a second on an ordinary disk. So SQLite runs at `NORMAL`, where it
//! syncs around checkpoints only, and the sync of the log that `FULL` adds is made here: after the
//! writer is free, and once for all the commits that are waiting.

use std::fmt::Display;
use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use sqlx::SqlitePool;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use tokio_util::task::TaskTracker;

/// A few thousand pages at most.
const COMMITS_TO_A_CHECKPOINT: u64 = 200;

pub struct Wal {
    path: PathBuf,
    syncs_begun: AtomicU64,
    /// The number of the latest sync that has ended. It is held while a sync is being made.
    synced: Mutex<u64>,
    /// The commits that must reach the disk, from before they can be read until they have.
    unsynced: TaskTracker,
    commits: AtomicU64,
    commit_failed: AtomicBool,
    /// The latest sync could not be asked for, as when the process has too many files open.
    sync_missed: AtomicBool,
    /// The disk has failed a sync. The system may then drop the pages that it could not write, and
    /// report the next sync as a success, so this lasts until a restart reads the log again.
    pages_lost: AtomicBool,
    readers: SqlitePool,
}

impl Wal {
    pub fn new(path: PathBuf, readers: SqlitePool) -> Wal {
        Wal {
            path,
            syncs_begun: AtomicU64::new(0),
            synced: Mutex::new(0),
            unsynced: TaskTracker::new(),
            commits: AtomicU64::new(0),
            commit_failed: AtomicBool::new(false),
            sync_missed: AtomicBool::new(false),
            pages_lost: AtomicBool::new(false),
            readers,
        }
    }

    /// A synced commit returns once it is on the disk. If only the sync fails, the commit still
    /// stands, so nobody may be told that it failed.
    pub async fn commit(
        self: &Arc<Wal>,
        commit: impl Future<Output = sqlx::Result<()>>,
        is_synced: bool,
    ) -> sqlx::Result<()> {
        self.count_commit();
        let _unsynced = is_synced.then(|| self.unsynced.token());
        let committed = commit.await;
        self.commit_failed.store(committed.is_err(), Ordering::Relaxed);
        match &committed {
            Ok(()) if is_synced => self.sync().await,
            Ok(()) => {}
            Err(error) => self.note_failure(error),
        }
        committed
    }

    /// A sync that was missed is made up for here, so that an idle bot's health recovers too.
    pub async fn is_sound(&self) -> bool {
        if self.sync_missed.load(Ordering::Relaxed) {
            self.sync().await;
        }
        let faults = [&self.commit_failed, &self.sync_missed, &self.pages_lost];
        !faults.iter().any(|fault| fault.load(Ordering::Relaxed))
    }

    /// It rises with every commit that matters.
    pub(super) fn syncs_begun(&self) -> u64 {
        self.syncs_begun.load(Ordering::SeqCst)
    }

    /// SQLite makes syncs of its own, in checkpoints, and those can fail too.
    pub(super) fn note_failure(&self, error: &sqlx::Error) {
        const FAILED_SYNC: &str = "1034";
        if error.as_database_error().and_then(|error| error.code()).as_deref() == Some(FAILED_SYNC)
        {
            self.note_lost_pages(error);
        }
    }

    fn note_lost_pages(&self, error: &dyn Display) {
        if !self.pages_lost.swap(true, Ordering::Relaxed) {
            tracing::error!(%error, "the disk failed to sync, so turns from now on may not survive a crash. Look at the disk, restart the bot, and run `dara check`");
        }
    }

    /// Returns once every synced commit that can have been read so far is on the disk.
    pub async fn sync_pending(&self) {
        if !self.unsynced.is_empty() {
            self.sync().await;
        }
    }

    /// Returns after a sync that began after this was called.
    async fn sync(&self) {
        let begun_before = self.syncs_begun.load(Ordering::SeqCst);
        let mut synced = self.synced.lock().await;
        if *synced <= begun_before {
            let number = self.syncs_begun.fetch_add(1, Ordering::SeqCst) + 1;
            let path = self.path.clone();
            // SQLite locks the database and its index, never the log, so closing it frees no lock.
            let sync = move || File::options().write(true).open(path).map(|log| log.sync_data());
            let asked = spawn_blocking(sync).await.unwrap_or_else(|panic| Err(panic.into()));
            self.sync_missed.store(asked.is_err(), Ordering::Relaxed);
            match asked {
                Ok(Ok(())) => *synced = number,
                Ok(Err(error)) => self.note_lost_pages(&error),
                Err(error) => {
                    tracing::error!(%error, "the latest turns may not survive a power cut")
                }
            }
        }
    }

    /// Now and then, copies the log into the database on a reader's connection. That leaves little
    /// for the checkpoints that SQLite makes inside a commit, which every other commit waits for.
    fn count_commit(self: &Arc<Wal>) {
        let commits = self.commits.fetch_add(1, Ordering::Relaxed) + 1;
        if commits.is_multiple_of(COMMITS_TO_A_CHECKPOINT) {
            let wal = Arc::clone(self);
            tokio::spawn(async move {
                let copied =
                    sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&wal.readers).await;
                copied.inspect_err(|error| wal.note_failure(error))
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::model::Clock;
    use crate::store::Store;

    async fn store(folder: &tempfile::TempDir) -> Store {
        Store::open(&folder.path().join("dara.db")).await.unwrap()
    }

    /// Its file does not exist yet.
    async fn another_log(folder: &tempfile::TempDir) -> Arc<Wal> {
        Arc::new(Wal::new(folder.path().join("another"), store(folder).await.wal.readers.clone()))
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn after_a_failed_sync_no_later_one_restores_health() {
        let folder = tempfile::tempdir().unwrap();
        let log = another_log(&folder).await;
        // This opens, and refuses to sync.
        std::os::unix::fs::symlink("/dev/null", &log.path).unwrap();
        assert!(log.commit(async { Ok(()) }, true).await.is_ok());
        std::fs::remove_file(&log.path).unwrap();
        std::fs::write(&log.path, "").unwrap();
        assert!(log.commit(async { Ok(()) }, true).await.is_ok());
        assert_eq!(*log.synced.lock().await, 2);
        assert!(!log.is_sound().await);
    }

    #[tokio::test]
    async fn only_a_synced_commit_waits_for_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        let store = store(&folder).await;
        store.begin_unsynced(&Clock::system()).await.unwrap().commit().await.unwrap();
        store.sync().await;
        assert_eq!(*store.wal.synced.lock().await, 0);

        let mut writer = store.begin_synced(&Clock::system()).await.unwrap();
        writer.set_last_seen(crate::model::Shard::ONLY).await.unwrap();
        let modes = "SELECT journal_mode, synchronous FROM pragma_journal_mode, pragma_synchronous";
        let modes: (String, u8) = sqlx::query_as(modes).fetch_one(writer.db()).await.unwrap();
        assert_eq!(modes, ("wal".to_owned(), 1));
        writer.commit().await.unwrap();
        assert_eq!(*store.wal.synced.lock().await, 1);
        assert!(store.wal.path.metadata().unwrap().len() > 0);
    }

    #[tokio::test]
    async fn a_commit_that_stands_is_not_reported_as_failed() {
        let folder = tempfile::tempdir().unwrap();
        let log = another_log(&folder).await;
        assert!(log.commit(async { Ok(()) }, true).await.is_ok());
        assert_eq!(*log.synced.lock().await, 0);
        assert!(!log.is_sound().await);
        std::fs::write(&log.path, "").unwrap();
        assert!(log.is_sound().await);
    }

    #[tokio::test]
    async fn those_who_come_during_a_sync_share_the_next() {
        let folder = tempfile::tempdir().unwrap();
        let store = store(&folder).await;
        store.begin_unsynced(&Clock::system()).await.unwrap().commit().await.unwrap();
        let under_way = store.wal.synced.lock().await;
        let mut commits =
            Box::pin(join_all((0..10).map(|_| store.wal.commit(async { Ok(()) }, true))));
        assert!(futures_util::FutureExt::now_or_never(&mut commits).is_none());
        let mut reader = Box::pin(store.sync());
        assert!(futures_util::FutureExt::now_or_never(&mut reader).is_none());
        drop(under_way);
        assert!(commits.await.iter().all(Result::is_ok));
        reader.await;
        assert_eq!(*store.wal.synced.lock().await, 1);
    }
}
