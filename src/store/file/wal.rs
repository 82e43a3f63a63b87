//! Getting SQLite's write-ahead log onto the disk, without holding up the one writer.
//!
//! With `synchronous = FULL`, every commit would keep the writer for a sync of its own, which caps
//! the bot at about 200 turns a second on an ordinary disk. So SQLite runs at `NORMAL`, where it
//! syncs around checkpoints only, and the sync of the log that `FULL` adds is made here: after the
//! writer is free, and once for all the commits that are waiting.

use std::fs::File;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use sqlx::SqlitePool;
use tokio::sync::Mutex;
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
    sync_failed: AtomicBool,
    readers: SqlitePool,
}

impl Wal {
    pub fn new(path: PathBuf, readers: SqlitePool) -> Wal {
        let (syncs_begun, synced, unsynced, commits, commit_failed, sync_failed) =
            Default::default();
        Wal { path, syncs_begun, synced, unsynced, commits, commit_failed, sync_failed, readers }
    }

    /// A synced commit returns once it is on the disk. If only the sync fails, the commit still
    /// stands, so nobody may be told that it failed.
    pub async fn commit(
        &self,
        commit: impl Future<Output = sqlx::Result<()>>,
        is_synced: bool,
    ) -> sqlx::Result<()> {
        self.count_commit();
        let _unsynced = is_synced.then(|| self.unsynced.token());
        let committed = commit.await;
        self.commit_failed.store(committed.is_err(), Ordering::Relaxed);
        if is_synced && committed.is_ok() {
            self.sync().await;
        }
        committed
    }

    /// After a failed sync this makes another, so that an idle bot's health recovers too.
    pub async fn is_sound(&self) -> bool {
        if self.sync_failed.load(Ordering::Relaxed) {
            self.sync().await;
        }
        !self.sync_failed.load(Ordering::Relaxed) && !self.commit_failed.load(Ordering::Relaxed)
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
            let sync = move || File::options().write(true).open(path)?.sync_data();
            let done = tokio::task::spawn_blocking(sync).await.unwrap_or_else(|it| Err(it.into()));
            self.sync_failed.store(done.is_err(), Ordering::Relaxed);
            match done {
                Ok(()) => *synced = number,
                Err(error) => {
                    tracing::error!(%error, "the latest turns may not survive a power cut")
                }
            }
        }
    }

    /// Now and then, copies the log into the database on a reader's connection. That leaves little
    /// for the checkpoints that SQLite makes inside a commit, which every other commit waits for.
    fn count_commit(&self) {
        let commits = self.commits.fetch_add(1, Ordering::Relaxed) + 1;
        if commits.is_multiple_of(COMMITS_TO_A_CHECKPOINT) {
            let readers = self.readers.clone();
            tokio::spawn(async move {
                sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&readers).await
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::Wal;
    use crate::model::Clock;
    use crate::store::Store;

    async fn store(folder: &tempfile::TempDir) -> Store {
        Store::open(&folder.path().join("dara.db")).await.unwrap()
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
        let log =
            Wal::new(folder.path().join("unreachable"), store(&folder).await.wal.readers.clone());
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
