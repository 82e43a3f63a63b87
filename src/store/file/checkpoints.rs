//! Keeps the database file itself up to date, so that a copy of it alone holds everything within
//! seconds of the last turn. By itself, SQLite copies its log into the file only when the log is long.

use std::path::PathBuf;
use std::sync::Weak;
use std::time::Duration;

use sqlx::{AssertSqlSafe, SqlitePool, query, query_as};

use super::disk::{LOG, beside, size_of};
use super::generation;
use super::wal::Wal;

const INTERVAL: Duration = Duration::from_secs(2);
/// How many checkpoints follow the last synced commit. The later ones take in the unsynced commits
/// that come after it, such as the note that a board was delivered.
const QUIET_CHECKPOINTS: u32 = 3;
/// An idle bot still notes every second that it is there. A checkpoint for each of those would wear
/// out a memory card, so they wait until the log is this long.
const IDLE_LOG_BYTES: u64 = 512 << 10;

pub struct Checkpoints {
    pub database: PathBuf,
    pub readers: SqlitePool,
    pub writer: SqlitePool,
    /// The latest that the file itself is known to have reached.
    pub generation: i32,
}

impl Checkpoints {
    /// Ends when the store is closed or dropped.
    pub async fn run(mut self, wal: Weak<Wal>) {
        let (mut syncs_seen, mut owed, mut was_working) = (0, QUIET_CHECKPOINTS, true);
        loop {
            tokio::time::sleep(INTERVAL).await;
            let Some(wal) = wal.upgrade().filter(|_| !self.readers.is_closed()) else { return };
            let is_quiet =
                std::mem::replace(&mut syncs_seen, wal.syncs_begun()) == wal.syncs_begun();
            if !is_quiet {
                owed = QUIET_CHECKPOINTS;
            } else if owed == 0 && size_of(&beside(&self.database, LOG)) < IDLE_LOG_BYTES {
                continue;
            }
            let done = self.checkpoint(is_quiet).await;
            match &done {
                Ok(true) if is_quiet => owed = owed.saturating_sub(1),
                Ok(_) | Err(sqlx::Error::PoolClosed | sqlx::Error::PoolTimedOut) => {}
                Err(error) => {
                    wal.note_failure(error);
                    if was_working {
                        tracing::error!(%error, "the latest turns could not be copied from the log into the database file");
                    }
                }
            }
            was_working = done.is_ok();
        }
    }

    /// Says whether the whole log was copied. A long reader, such as a backup, stands in the way.
    pub async fn checkpoint(&mut self, empty_the_log: bool) -> sqlx::Result<bool> {
        let next = self.generation.saturating_add(1);
        query(AssertSqlSafe(format!("PRAGMA user_version = {next}")))
            .persistent(false)
            .execute(&self.writer)
            .await?;
        // This kind never holds up the writer. It leaves next to nothing for the other, which does.
        if !self.is_complete("PRAGMA wal_checkpoint(PASSIVE)").await? {
            return Ok(false);
        }
        generation::note(&self.database, next)?;
        self.generation = next;
        Ok(!empty_the_log || self.is_complete("PRAGMA wal_checkpoint(TRUNCATE)").await?)
    }

    async fn is_complete(&self, checkpoint: &'static str) -> sqlx::Result<bool> {
        let (is_blocked, logged, copied): (bool, i64, i64) =
            query_as(checkpoint).fetch_one(&self.readers).await?;
        Ok(!is_blocked && copied == logged)
    }
}
