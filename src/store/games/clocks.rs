//! Time that nobody is charged for, and when each shard last had players in reach.

use std::time::Duration;

use crate::model::*;
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

impl Reader {
    /// If the number of shards has changed, it is the earliest time of any.
    pub async fn last_seen(&mut self, shard: Shard) -> Result<Option<Time>> {
        let sql = "SELECT coalesce((SELECT seen_at FROM uptime WHERE shard = ? AND shards = ?),
            (SELECT min(seen_at) FROM uptime))";
        self.value(sql, &[&shard.index, &shard.count.get()]).await
    }
}

impl Writer {
    pub async fn set_last_seen(&mut self, shard: Shard) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO uptime VALUES (?1, ?2, ?3);
            DELETE FROM uptime WHERE shard >= ?2";
        let now = self.now;
        self.run(sql, &[&shard.index, &shard.count.get(), &now]).await
    }

    /// Has a shard's clocks stand now where they stood at `from`. Their alarms then come early, and
    /// set themselves again. If `from` is later, because the host's clock was set back, the alarms
    /// and the cards that are due move too, though no message is looked for before it can have landed.
    pub async fn shift_clocks(&mut self, shard: Shard, from: Time) -> Result<()> {
        let (now, by, landed) = (self.now, self.now.0 - from.0, self.now + LONGEST_FLIGHT);
        self.run(
            "UPDATE games INDEXED BY games_running_white SET turn_since = min(turn_since + ?1, ?2)
            WHERE finish_order IS NULL AND paused_at IS NULL AND (server_id >> 22) % ?3 = ?4;
            UPDATE schedule SET due_at = due_at + ?1
            WHERE ?1 < 0 AND task IN ('alarm', 'computer-turn') AND (server_id >> 22) % ?3 = ?4;
            UPDATE cards SET due_at = iif(topic = 'unnoted', min(due_at, ?5), due_at + ?1)
            WHERE ?1 < 0 AND due_at IS NOT NULL AND (server_id >> 22) % ?3 = ?4",
            &[&by, &now, &shard.count.get(), &shard.index, &landed],
        )
        .await
    }

    /// Starts a clock that was waiting for its board.
    pub async fn resume_clock(&mut self, game: GameId) -> Result<()> {
        let sql = "UPDATE games SET turn_since = turn_since + ? - paused_at, paused_at = NULL
            WHERE id = ? AND paused_at IS NOT NULL";
        let now = self.now;
        self.run(sql, &[&now, &game]).await
    }

    /// Stops a running clock as it stood at `at`, unless the game has moved on.
    pub async fn pause_clock(&mut self, game: GameId, version: u32, at: Time) -> Result<()> {
        let sql = "UPDATE games SET paused_at = max(turn_since, ?)
            WHERE id = ? AND version = ? AND paused_at IS NULL";
        self.run(sql, &[&at, &game, &version]).await
    }

    /// Gives a running clock back some time, up to `most` in one turn.
    pub async fn spare_time(
        &mut self,
        game: GameId,
        version: u32,
        time: Duration,
        most: Duration,
    ) -> Result<()> {
        let sql = "UPDATE games SET turn_since = turn_since + min(?1, ?2 - spared_ms),
                spared_ms = min(spared_ms + ?1, ?2)
            WHERE id = ?3 AND version = ?4 AND paused_at IS NULL";
        self.run(sql, &[&millis(time), &millis(most), &game, &version]).await
    }
}
