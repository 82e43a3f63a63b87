//! Connections and transactions, and the few ways of running a statement on them.

use std::fs::File;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Decode, FromRow, Row, Sqlite, Type};
use tokio::sync::Notify;

use super::batch::{Batch, Parameters};
use super::error::{Result, report};
use super::file::pool::{Lent, Pool};
use super::file::wal::Wal;
use crate::model::{Clock, Time};

/// An open database, which no other bot can open.
pub struct Store {
    readers: Pool,
    /// One connection, so that writers queue in order here and never spin on SQLite's lock.
    writer: Pool,
    pub(super) wal: Arc<Wal>,
    signals: Arc<Signals>,
    _lock: File,
}

/// These only save waiting: the same work is also found by polling.
#[derive(Default)]
struct Signals {
    card_due: Notify,
    task_due: Notify,
}

impl Store {
    pub(super) fn new(readers: Pool, writer: Pool, wal: Wal, lock: File) -> Store {
        Store { readers, writer, wal: Arc::new(wal), signals: Arc::default(), _lock: lock }
    }

    pub async fn read(&self) -> Result<Reader> {
        Ok(Reader::new(self.readers.lend().await?))
    }

    /// For one quick query. It takes the writer's connection if that is free, since every commit
    /// empties the other connections' caches.
    pub async fn glance(&self) -> Result<Reader> {
        match self.writer.lend_if_free() {
            Some(writer) => Ok(Reader::new(writer)),
            None => self.read().await,
        }
    }

    /// A transaction that survives a power cut once it is committed.
    pub async fn begin_synced(&self, clock: &Clock) -> Result<Writer> {
        Ok(Writer { is_synced: true, ..self.begin_unsynced(clock).await? })
    }

    /// A cheaper transaction that a power cut may undo, for what the bot would simply do again.
    pub async fn begin_unsynced(&self, clock: &Clock) -> Result<Writer> {
        let mut reader = Reader::new(self.writer.lend().await?);
        reader.held.add("BEGIN IMMEDIATE", &[])?;
        reader.is_in_transaction = true;
        Ok(Writer {
            now: clock.now(),
            reader,
            wal: Arc::clone(&self.wal),
            signals: Arc::clone(&self.signals),
            is_synced: false,
            made_card_due: false,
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

    pub async fn until_card_is_due(&self) {
        self.signals.card_due.notified().await;
    }

    pub async fn until_task_is_due(&self) {
        self.signals.task_due.notified().await;
    }

    /// Empties the write-ahead log, which still holds the old contents of changed pages. Says
    /// whether it could: a long reader, such as a backup, stands in the way.
    pub async fn scrub(&self) -> Result<bool> {
        let mut writer = Reader::new(self.writer.lend().await?);
        // The first never waits, so writers are held up only when the second is likely to work.
        for sql in ["PRAGMA wal_checkpoint(PASSIVE)", "PRAGMA wal_checkpoint(TRUNCATE)"] {
            let (blocked, logged, copied): (bool, i64, i64) = writer.one(sql, &[]).await?;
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

pub struct Reader {
    pub(super) connection: Lent,
    /// Statements whose results nobody needs. They go with the next one whose result is needed.
    held: Batch,
    is_in_transaction: bool,
    /// A batch failed or was abandoned part of the way, so nothing may be built on it.
    is_torn: bool,
}

impl Drop for Reader {
    fn drop(&mut self) {
        if self.is_in_transaction {
            // One poll queues it on the connection's thread, ahead of the next borrower's statements.
            sqlx::raw_sql("ROLLBACK").execute(&mut *self.connection).now_or_never();
        }
    }
}

impl Reader {
    fn new(connection: Lent) -> Reader {
        Reader { connection, held: Batch::default(), is_in_transaction: false, is_torn: false }
    }

    /// The caller clears `is_torn` once they have all run.
    fn take_held(&mut self) -> sqlx::Result<Query<'static, Sqlite, SqliteArguments>> {
        match std::mem::replace(&mut self.is_torn, true) {
            true => Err(sqlx::Error::Protocol("an earlier statement failed".to_owned())),
            false => Ok(std::mem::take(&mut self.held).into_query()),
        }
    }

    /// Runs the held statements, and gives the number of rows that they changed.
    fn flush(&mut self) -> BoxFuture<'_, sqlx::Result<u64>> {
        Box::pin(async move {
            let done = self.take_held()?.execute(&mut *self.connection).await?;
            self.is_torn = false;
            Ok(done.rows_affected())
        })
    }

    async fn commit(&mut self) -> sqlx::Result<()> {
        self.held.add("COMMIT", &[])?;
        self.flush().await?;
        self.is_in_transaction = false;
        Ok(())
    }

    pub(super) fn rows(
        &mut self,
        sql: &str,
        values: Parameters,
    ) -> BoxFuture<'_, Result<Vec<SqliteRow>>> {
        let added = self.held.add(sql, values);
        Box::pin(async move {
            added?;
            let rows = self.take_held()?.fetch_all(&mut *self.connection).await?;
            self.is_torn = false;
            Ok(rows)
        })
    }

    /// Leaves out a row that cannot be read, so that it harms no other.
    pub(super) async fn all<T: Readable>(
        &mut self,
        sql: &str,
        values: Parameters<'_>,
    ) -> Result<Vec<T>> {
        Ok(self.rows(sql, values).await?.iter().flat_map(read).collect())
    }

    pub(super) async fn optional<T: Readable>(
        &mut self,
        sql: &str,
        values: Parameters<'_>,
    ) -> Result<Option<T>> {
        self.rows(sql, values).await?.first().map(read).transpose()
    }

    pub(super) async fn one<T: Readable>(
        &mut self,
        sql: &str,
        values: Parameters<'_>,
    ) -> Result<T> {
        read(self.rows(sql, values).await?.first().ok_or(sqlx::Error::RowNotFound)?)
    }

    /// The first column of each row.
    pub(super) async fn column<T: Scalar>(
        &mut self,
        sql: &str,
        values: Parameters<'_>,
    ) -> Result<Vec<T>> {
        let rows = self.rows(sql, values).await?;
        Ok(rows.iter().map(|row| row.try_get(0)).collect::<Result<_, _>>()?)
    }

    /// The first column of the only row.
    pub(super) async fn value<T: Scalar>(
        &mut self,
        sql: &str,
        values: Parameters<'_>,
    ) -> Result<T> {
        Ok(self.rows(sql, values).await?.first().ok_or(sqlx::Error::RowNotFound)?.try_get(0)?)
    }
}

fn read<T: Readable>(row: &SqliteRow) -> Result<T> {
    T::from_row(row).map_err(|cause| report(std::any::type_name::<T>(), row, &cause))
}

pub(super) trait Readable: for<'r> FromRow<'r, SqliteRow> {}
impl<T: for<'r> FromRow<'r, SqliteRow>> Readable for T {}

pub(super) trait Scalar: for<'r> Decode<'r, Sqlite> + Type<Sqlite> {}
impl<T: for<'r> Decode<'r, Sqlite> + Type<Sqlite>> Scalar for T {}

/// A transaction. Dropping it without a commit changes nothing.
pub struct Writer {
    /// When it began. All that it does happens at this time.
    pub now: Time,
    reader: Reader,
    wal: Arc<Wal>,
    signals: Arc<Signals>,
    is_synced: bool,
    pub(super) made_card_due: bool,
    pub(super) made_task_due: bool,
}

impl Writer {
    /// Gives the number of rows that were changed.
    pub(super) async fn execute(&mut self, sql: &str, values: Parameters<'_>) -> Result<u64> {
        if !self.held.is_empty() {
            self.flush().await?;
        }
        self.held.add(sql, values)?;
        Ok(self.flush().await?)
    }

    /// For a statement that gives no rows. It is held back, so its failure may come with a later
    /// statement's, or with the commit's.
    pub(super) async fn run(&mut self, sql: &str, values: Parameters<'_>) -> Result<()> {
        if self.held.is_full() {
            self.flush().await?;
        }
        Ok(self.held.add(sql, values)?)
    }

    pub fn commit(self) -> BoxFuture<'static, Result<()>> {
        Box::pin(async move {
            let mut reader = self.reader;
            // This owns the connection, so that it is free again before the wait for the disk.
            self.wal.commit(async move { reader.commit().await }, self.is_synced).await?;
            if self.made_card_due {
                self.signals.card_due.notify_one();
            }
            if self.made_task_due {
                self.signals.task_due.notify_one();
            }
            Ok(())
        })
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

    const ADD: &str = "INSERT INTO uptime VALUES (?, 1, 0)";
    const SHARDS: &str = "SELECT shard FROM uptime ORDER BY shard";

    #[tokio::test]
    async fn a_transaction_reads_its_own_writes_and_keeps_all_of_them_or_none() {
        let (folder, clock) = (tempfile::tempdir().unwrap(), Clock::system());
        let store = Store::open(&folder.path().join("dara.db")).await.unwrap();
        let begin_with = async |shards: &[u32]| {
            let mut tx = store.begin_unsynced(&clock).await.unwrap();
            for shard in shards {
                tx.run(ADD, &[shard]).await.unwrap();
            }
            tx
        };
        let mut dropped = begin_with(&[1, 2]).await;
        assert_eq!(dropped.column::<u32>(SHARDS, &[]).await.unwrap(), [1, 2]);
        drop(dropped);

        assert!(begin_with(&[3, 3]).await.commit().await.is_err());
        let mut torn = begin_with(&[4, 4]).await;
        assert!(torn.column::<u32>(SHARDS, &[]).await.is_err());
        assert!(torn.commit().await.is_err());

        let many = Vec::from_iter(10..50);
        let mut kept = begin_with(&many).await;
        assert_eq!(kept.execute("DELETE FROM uptime WHERE shard = 49", &[]).await.unwrap(), 1);
        kept.commit().await.unwrap();
        let stored: Vec<u32> = store.read().await.unwrap().column(SHARDS, &[]).await.unwrap();
        assert_eq!(stored, many[..39]);
    }
}
