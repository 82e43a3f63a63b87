//! Every line of SQL, behind typed methods.
//!
//! [`Store::read`] gives a [`Reader`], and [`Store::write`] the one [`Writer`], a transaction that
//! can also read. Each file here adds one table's methods to both.

mod challenges;
mod columns;
mod file;
mod game;
mod games;
mod history;
mod ids;
mod log;
mod outbox;
mod personal;
mod players;
mod puzzles;
mod ratings;
mod room;
mod servers;
mod standings;
mod time;
mod timers;
mod tuning;

use std::fs::File;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use sqlx::pool::PoolConnection;
use sqlx::{Sqlite, SqliteConnection, SqlitePool, Transaction};

pub use challenges::{Challenge, NewChallenge, Terms};
pub use file::{OpenError, backup, inspect};
pub use game::{Finish, Nudges, Offer, OfferKind, RatingChange, Reason, Seat, StoredGame};
pub use history::PastResult;
pub use ids::{AttemptId, ChallengeId, ChannelId, GameId, MessageId, PlayerId, ServerId, UserId};
use log::Log;
pub use outbox::{Errand, GameErrand, Owed};
pub use players::{Player, Preferences};
pub use puzzles::{Attempt, Dailies};
pub use ratings::{League, Rating, Strength, Tally};
pub use room::{Location, Room, Venue};
pub use servers::ServerSettings;
pub use standings::{Score, Standing, Table};
pub use time::{Day, Time};

/// An open database, which no other bot can open.
#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    /// One connection, so that writers queue in order here and never spin on SQLite's lock.
    writer: SqlitePool,
    log: Arc<Log>,
    _lock: Arc<File>,
}

impl Store {
    pub async fn read(&self) -> Result<Reader> {
        Ok(Reader(Link::Pooled(self.readers.acquire().await?)))
    }

    /// A transaction that survives a power cut once it is committed.
    pub async fn write(&self) -> Result<Writer> {
        Ok(Writer { is_durable: true, ..self.jot().await? })
    }

    /// A cheaper transaction that a power cut may undo, for what the bot would simply do again.
    pub async fn jot(&self) -> Result<Writer> {
        let reader = Reader(Link::Transaction(self.writer.begin_with("BEGIN IMMEDIATE").await?));
        Ok(Writer { reader, log: Arc::clone(&self.log), is_durable: false })
    }

    /// A commit can be read a moment before it is on the disk. Wait for this before showing anyone
    /// what has been read.
    pub async fn catch_up(&self) {
        self.log.catch_up().await;
    }

    /// Empties the write-ahead log, which still holds the old contents of changed pages. Says
    /// whether it could: a long reader, such as a backup, stands in the way.
    pub async fn scrub(&self) -> Result<bool> {
        // The first never waits, so writers are held up only when the second is likely to work.
        for sql in ["PRAGMA wal_checkpoint(PASSIVE)", "PRAGMA wal_checkpoint(TRUNCATE)"] {
            let (blocked, logged, copied): (bool, i64, i64) =
                sqlx::query_as(sql).fetch_one(&self.writer).await?;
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

enum Link {
    Pooled(PoolConnection<Sqlite>),
    Transaction(Transaction<'static, Sqlite>),
}

pub struct Reader(Link);

impl Reader {
    fn sql(&mut self) -> &mut SqliteConnection {
        match &mut self.0 {
            Link::Pooled(connection) => connection,
            Link::Transaction(transaction) => transaction,
        }
    }
}

/// Dropping it without a commit changes nothing.
pub struct Writer {
    reader: Reader,
    log: Arc<Log>,
    is_durable: bool,
}

impl Writer {
    pub async fn commit(self) -> Result<()> {
        let Link::Transaction(transaction) = self.reader.0 else { return Ok(()) };
        self.log.count_commit();
        if self.is_durable {
            Ok(self.log.commit_durably(transaction.commit()).await?)
        } else {
            Ok(transaction.commit().await?)
        }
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

type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database is busy or locked")]
    Busy,
    #[error("the database failed: {0}")]
    Failed(sqlx::Error),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        const BUSY_AND_LOCKED: [Option<u8>; 2] = [Some(5), Some(6)];
        if matches!(error, sqlx::Error::PoolTimedOut) || BUSY_AND_LOCKED.contains(&code(&error)) {
            StoreError::Busy
        } else {
            StoreError::Failed(error)
        }
    }
}

/// SQLite's primary result code, which is the low byte of the extended one.
fn code(error: &sqlx::Error) -> Option<u8> {
    let extended: u32 = error.as_database_error()?.code()?.parse().ok()?;
    Some(extended.to_le_bytes()[0])
}
