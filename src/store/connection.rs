//! Connections and transactions.

use std::fs::File;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use sqlx::{Sqlite, SqliteConnection, SqlitePool, Transaction, query_as};
use tokio::sync::{Notify, broadcast};

use super::error::Result;
use super::file::wal::Wal;
use crate::model::{CardId, Change, Clock, Time};

/// With the wait for SQLite's lock, short enough that a player hears "busy" within Discord's three
/// seconds.
const QUEUE_WAIT: Duration = Duration::from_millis(1200);
/// A listener that falls further behind than this is told that it has missed some changes.
const CHANGES_KEPT: usize = 1024;

/// An open database, which no other bot can open.
pub struct Store {
    readers: SqlitePool,
    /// One connection, so that writers queue in order here and never spin on SQLite's lock.
    writer: SqlitePool,
    pub(super) wal: Arc<Wal>,
    signals: Arc<Signals>,
    _lock: File,
}

/// What a commit tells the rest of the process.
struct Signals {
    changes: broadcast::Sender<Change>,
    /// These two wake the outbox and the schedule early. Both also poll, so a lost signal is harmless.
    delivery_due: Notify,
    task_due: Notify,
}

/// A pool whose connections stay open.
pub(super) async fn pool(options: SqliteConnectOptions, size: u32) -> sqlx::Result<SqlitePool> {
    SqlitePoolOptions::new()
        .max_connections(size)
        .acquire_timeout(QUEUE_WAIT)
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
        .connect_with(options)
        .await
}

impl Store {
    pub(super) fn new(readers: SqlitePool, writer: SqlitePool, wal: Wal, lock: File) -> Store {
        let signals = Arc::new(Signals {
            changes: broadcast::Sender::new(CHANGES_KEPT),
            delivery_due: Notify::new(),
            task_due: Notify::new(),
        });
        Store { readers, writer, wal: Arc::new(wal), signals, _lock: lock }
    }

    pub async fn read(&self) -> Result<Reader> {
        Ok(Reader::Alone(self.readers.acquire().await?))
    }

    /// For one quick query. It takes the writer's connection if that is free, since every commit
    /// empties the other connections' caches.
    pub async fn read_via_writer(&self) -> Result<Reader> {
        match self.writer.try_acquire() {
            Some(writer) => Ok(Reader::Alone(writer)),
            None => self.read().await,
        }
    }

    /// A transaction that survives a power cut once it is committed.
    pub async fn begin_synced(&self, clock: &Clock) -> Result<Writer> {
        Ok(Writer { is_synced: true, ..self.begin_unsynced(clock).await? })
    }

    /// A cheaper transaction that a power cut may undo, for what the bot would simply do again.
    pub async fn begin_unsynced(&self, clock: &Clock) -> Result<Writer> {
        Ok(Writer {
            reader: Reader::InTransaction(self.writer.begin_with("BEGIN IMMEDIATE").await?),
            now: clock.now(),
            wal: Arc::clone(&self.wal),
            signals: Arc::clone(&self.signals),
            is_synced: false,
            changes: Vec::new(),
            first_new_card: None,
            made_delivery_due: false,
            made_task_due: false,
        })
    }

    /// A commit can be read a moment before it is on the disk. Wait for this before showing anyone
    /// what has been read.
    pub async fn sync(&self) {
        self.wal.sync_pending().await;
    }

    /// Whether the latest commit, and the latest sync, worked.
    pub async fn is_writable(&self) -> bool {
        self.wal.is_sound().await
    }

    /// The changes of every commit from now on. Those of a synced commit come after its sync.
    pub fn changes(&self) -> broadcast::Receiver<Change> {
        self.signals.changes.subscribe()
    }

    pub async fn until_delivery_is_due(&self) {
        self.signals.delivery_due.notified().await;
    }

    pub async fn until_task_is_due(&self) {
        self.signals.task_due.notified().await;
    }

    /// Empties the write-ahead log, which still holds the old contents of changed pages. Says
    /// whether it could: a long reader, such as a backup, stands in the way.
    pub async fn scrub(&self) -> Result<bool> {
        let mut writer = self.writer.acquire().await?;
        // A passive checkpoint blocks nobody, so it shows whether the blocking one can work.
        for sql in ["PRAGMA wal_checkpoint(PASSIVE)", "PRAGMA wal_checkpoint(TRUNCATE)"] {
            let (blocked, logged, copied): (bool, i64, i64) =
                query_as(sql).fetch_one(&mut *writer).await?;
            if blocked || copied < logged {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// A connection to read from.
pub enum Reader {
    /// Each query sees the database as it is at that moment.
    Alone(PoolConnection<Sqlite>),
    InTransaction(Transaction<'static, Sqlite>),
}

impl Reader {
    pub(super) fn db(&mut self) -> &mut SqliteConnection {
        match self {
            Reader::Alone(connection) => connection,
            Reader::InTransaction(transaction) => transaction,
        }
    }

    async fn commit(self) -> sqlx::Result<()> {
        match self {
            Reader::Alone(_) => Ok(()),
            Reader::InTransaction(transaction) => transaction.commit().await,
        }
    }
}

/// A transaction. Dropping it without a commit changes nothing.
pub struct Writer {
    /// When it began. All that it does happens at this time.
    pub now: Time,
    reader: Reader,
    wal: Arc<Wal>,
    signals: Arc<Signals>,
    is_synced: bool,
    changes: Vec<Change>,
    /// Cards from this one on were added by this transaction, so its changes cannot outdate them.
    pub(super) first_new_card: Option<CardId>,
    pub(super) made_delivery_due: bool,
    pub(super) made_task_due: bool,
}

impl Writer {
    /// Notes a change, which `commit` turns into stale cards and broadcasts.
    pub fn changed(&mut self, change: Change) {
        if !self.changes.contains(&change) {
            self.changes.push(change);
        }
    }

    /// Marks the cards that its changes outdate, commits, waits for the disk, and tells the listeners.
    pub async fn commit(mut self) -> Result<()> {
        let changes = std::mem::take(&mut self.changes);
        for change in &changes {
            // Boxed, or every transaction's future would hold this large one.
            Box::pin(self.mark_stale(change)).await?;
        }
        self.wal.commit(self.reader.commit(), self.is_synced).await?;
        if self.made_delivery_due {
            self.signals.delivery_due.notify_one();
        }
        if self.made_task_due {
            self.signals.task_due.notify_one();
        }
        for change in changes {
            // Sending fails only if nobody listens.
            self.signals.changes.send(change).ok();
        }
        Ok(())
    }
}

impl Deref for Writer {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}

impl DerefMut for Writer {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.reader
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{ServerId, UserId};

    #[tokio::test]
    async fn only_a_committed_transaction_is_kept_and_heard_of() {
        let (folder, clock) = (tempfile::tempdir().unwrap(), Clock::system());
        let store = Store::open(&folder.path().join("dara.db")).await.unwrap();
        let (server, user, mut changes) = (ServerId(1), UserId(2), store.changes());
        for is_committed in [false, true] {
            let mut tx = store.begin_synced(&clock).await.unwrap();
            assert!(tx.set_barred(server, user, true).await.unwrap());
            assert!(tx.is_barred(server, user).await.unwrap() && changes.is_empty());
            if is_committed {
                tx.commit().await.unwrap();
            }
        }
        assert!(store.read().await.unwrap().is_barred(server, user).await.unwrap());
        assert_eq!(changes.try_recv(), Ok(Change::Bar { server, user }));
    }
}
