//! Connections and transactions, and the few ways of running a statement on them.

use std::fs::File;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use futures_util::future::BoxFuture;
use sqlx::error::BoxDynError;
use sqlx::pool::PoolConnection;
use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{
    Arguments, AssertSqlSafe, Decode, Encode, FromRow, Row, Sqlite, SqliteConnection, SqlitePool,
    Transaction, Type,
};
use tokio::sync::Notify;

use super::error::{Result, report};
use super::file::wal::Wal;
use crate::model::{Clock, Time};

/// An open database, which no other bot can open.
pub struct Store {
    readers: SqlitePool,
    /// One connection, so that writers queue in order here and never spin on SQLite's lock.
    writer: SqlitePool,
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
    pub(super) fn new(readers: SqlitePool, writer: SqlitePool, wal: Wal, lock: File) -> Store {
        Store { readers, writer, wal: Arc::new(wal), signals: Arc::default(), _lock: lock }
    }

    pub async fn read(&self) -> Result<Reader> {
        Ok(Reader::Pooled(self.readers.acquire().await?))
    }

    /// A transaction that survives a power cut once it is committed.
    pub async fn begin_synced(&self, clock: &Clock) -> Result<Writer> {
        Ok(Writer { is_synced: true, ..self.begin_unsynced(clock).await? })
    }

    /// A cheaper transaction that a power cut may undo, for what the bot would simply do again.
    pub async fn begin_unsynced(&self, clock: &Clock) -> Result<Writer> {
        let reader = Reader::Transaction(self.writer.begin_with("BEGIN IMMEDIATE").await?);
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
        let mut writer = Reader::Pooled(self.writer.acquire().await?);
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

/// A value for a statement. sqlx's own generic builders would be compiled anew for each statement.
pub(super) trait Parameter: Sync {
    fn add_to(&self, arguments: &mut SqliteArguments) -> Result<(), BoxDynError>;
}

impl<T: for<'q> Encode<'q, Sqlite> + Type<Sqlite> + Sync> Parameter for T {
    fn add_to(&self, arguments: &mut SqliteArguments) -> Result<(), BoxDynError> {
        arguments.add(self)
    }
}

pub(super) type Parameters<'a> = &'a [&'a dyn Parameter];

/// Every statement is made of `store`'s own literals. Values reach it only as parameters.
fn statement(sql: &str, values: Parameters) -> Result<Query<'static, Sqlite, SqliteArguments>> {
    let mut arguments = SqliteArguments::default();
    for value in values {
        value.add_to(&mut arguments).map_err(sqlx::Error::Encode)?;
    }
    Ok(sqlx::query_with(AssertSqlSafe(sql), arguments))
}

pub enum Reader {
    Pooled(PoolConnection<Sqlite>),
    Transaction(Transaction<'static, Sqlite>),
}

impl Reader {
    pub(super) fn connection(&mut self) -> &mut SqliteConnection {
        match self {
            Reader::Pooled(connection) => connection,
            Reader::Transaction(transaction) => transaction,
        }
    }

    pub(super) fn rows(
        &mut self,
        sql: &str,
        values: Parameters,
    ) -> BoxFuture<'_, Result<Vec<SqliteRow>>> {
        let statement = statement(sql, values);
        Box::pin(async move { Ok(statement?.fetch_all(self.connection()).await?) })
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
    pub(super) fn execute(&mut self, sql: &str, values: Parameters) -> BoxFuture<'_, Result<u64>> {
        let statement = statement(sql, values);
        Box::pin(async move { Ok(statement?.execute(self.connection()).await?.rows_affected()) })
    }

    /// Like `execute`, where the count does not matter.
    pub(super) async fn run(&mut self, sql: &str, values: Parameters<'_>) -> Result<()> {
        self.execute(sql, values).await.map(drop)
    }

    pub fn commit(self) -> BoxFuture<'static, Result<()>> {
        Box::pin(async move {
            let Reader::Transaction(transaction) = self.reader else { return Ok(()) };
            self.wal.commit(transaction.commit(), self.is_synced).await?;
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
