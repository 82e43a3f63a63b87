//! Time that nobody is charged for, and when each shard last had players in reach.

use sqlx::{query, query_scalar};

use std::time::Duration;

use crate::model::*;
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

impl Reader {
    /// If the number of shards has changed, it is the earliest time of any.
    pub async fn last_seen(&mut self, shard: Shard) -> Result<Option<Time>> {
        let sql = "SELECT coalesce((SELECT seen_at FROM uptime WHERE shard = ? AND shards = ?),
            (SELECT min(seen_at) FROM uptime))";
        Ok(query_scalar(sql).bind(shard.index).bind(shard.count.get()).fetch_one(self.db()).await?)
    }
}

impl Writer {
    pub async fn set_last_seen(&mut self, shard: Shard) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO uptime (shard, shards, seen_at) VALUES ($1, $2, $3);
            DELETE FROM uptime WHERE shard >= $2";
        let now = self.now;
        query(sql).bind(shard.index).bind(shard.count.get()).bind(now).execute(self.db()).await?;
        Ok(())
    }

    /// Refunds a shard's clocks the time since `from`. Their alarms then come early, and set
    /// themselves again.
    ///
    /// If the host's clock was set back, `from` is in the future. Then all that is due moves back too,
    /// but no unconfirmed message is looked for before it can have landed.
    pub async fn refund_clocks(&mut self, shard: Shard, from: Time) -> Result<()> {
        let (now, by, landed) = (self.now, self.now.0 - from.0, self.now + LONGEST_FLIGHT);
        self.changed(Change::Clocks { shard, by: now.since(from).max(from.since(now)) });
        let sql =
            "UPDATE games INDEXED BY games_running_white SET turn_since = min(turn_since + $1, $2)
            WHERE finish_order IS NULL AND paused_at IS NULL AND (server_id >> 22) % $3 = $4;
            UPDATE schedule SET due_at = due_at + $1
            WHERE $1 < 0 AND task IN ('alarm', 'computer-turn') AND (server_id >> 22) % $3 = $4;
            UPDATE cards SET due_at = due_at + $1
            WHERE $1 < 0 AND due_at IS NOT NULL AND (server_id >> 22) % $3 = $4;
            UPDATE errands SET due_at = iif(chore LIKE 'find-%', min(due_at, $5), due_at + $1)
            WHERE $1 < 0 AND (server_id >> 22) % $3 = $4";
        query(sql)
            .bind(by)
            .bind(now)
            .bind(shard.count.get())
            .bind(shard.index)
            .bind(landed)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Starts a clock that was waiting for its board. With a `version`, it does nothing if the game
    /// has moved on from that.
    pub async fn start_clock(&mut self, game: GameId, version: Option<u32>) -> Result<()> {
        let sql = "SELECT paused_at FROM games
            WHERE id = ? AND version = coalesce(?, version) AND paused_at IS NOT NULL";
        let Some(paused_at): Option<Time> =
            query_scalar(sql).bind(game).bind(version).fetch_optional(self.db()).await?
        else {
            return Ok(());
        };
        self.changed(Change::Clock { game, by: self.now.since(paused_at) });
        let sql = "UPDATE games SET turn_since = turn_since + ? - paused_at, paused_at = NULL WHERE id = ?";
        query(sql).bind(self.now).bind(game).execute(self.db()).await?;
        Ok(())
    }

    /// Stops a running clock as it stood at `at`, unless the game has moved on.
    pub async fn pause_clock(&mut self, game: GameId, version: u32, at: Time) -> Result<()> {
        self.changed(Change::Clock { game, by: Duration::ZERO });
        let sql = "UPDATE games SET paused_at = max(turn_since, ?)
            WHERE id = ? AND version = ? AND paused_at IS NULL";
        query(sql).bind(at).bind(game).bind(version).execute(self.db()).await?;
        Ok(())
    }

    /// Gives a running clock back some time, up to `most` in one turn.
    pub async fn refund_wait(
        &mut self,
        game: GameId,
        version: u32,
        time: Duration,
        most: Duration,
    ) -> Result<()> {
        // No card is worth an edit for this, since an edit would drop the half-entered turn.
        self.changed(Change::Clock { game, by: Duration::ZERO });
        let sql = "UPDATE games SET turn_since = turn_since + min($1, $2 - spared_ms),
                spared_ms = min(spared_ms + $1, $2)
            WHERE id = $3 AND version = $4 AND paused_at IS NULL";
        query(sql)
            .bind(millis(time))
            .bind(millis(most))
            .bind(game)
            .bind(version)
            .execute(self.db())
            .await?;
        Ok(())
    }
}
