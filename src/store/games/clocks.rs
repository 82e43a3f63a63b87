//! Time that nobody is charged for, and when each shard last had players in reach.

use sqlx::{query, query_as, query_scalar};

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

    /// Whether a shard has a short clock running, or a slow clock or a tournament about to act.
    pub async fn has_clocks_at_stake(&mut self, shard: Shard, now: Time) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM schedule s
            WHERE due_at < $1 + 1000 * $4 AND (s.server_id >> 22) % $2 = $3 AND CASE task
                WHEN 'tournament' THEN due_at < $1 + 60000
                WHEN 'alarm' THEN (SELECT clock_seconds < $4 OR clock_seconds AND due_at < $1 + 60000
                    FROM games WHERE id = subject) END)";
        Ok(query_scalar(sql)
            .bind(now)
            .bind(shard.count.get())
            .bind(shard.index)
            .bind(QUICK_BELOW.as_secs().cast_signed())
            .fetch_one(self.db())
            .await?)
    }

    /// The channels in a server that a clock or an unfinished tournament depends on. A clock that
    /// stands counts too, since the board that starts it may have been shown just before.
    pub async fn channels_with_clocks(&mut self, server: ServerId) -> Result<Vec<ChannelId>> {
        let sql = "SELECT c.channel_id FROM games g CROSS JOIN cards c
                ON topic_id = g.id AND topic = 'game' AND part = 'board'
            WHERE g.server_id = $1 AND finish_order IS NULL AND clock_seconds
                AND (paused_at IS NULL OR due_at IS NOT NULL OR revision = shown_revision)
            UNION SELECT c.channel_id FROM tournaments t CROSS JOIN cards c
                ON topic_id = t.id AND topic = 'tournament' AND part = ''
            WHERE t.server_id = $1 AND stage IN ('open', 'running')";
        Ok(query_scalar(sql).bind(server).fetch_all(self.db()).await?)
    }

    /// The unfinished tournaments whose own times are running, each with its server.
    pub async fn tournaments_not_held(&mut self) -> Result<Vec<(TournamentId, ServerId)>> {
        let sql = "SELECT id, server_id FROM tournaments WHERE stage IN ('open', 'running') AND held_since IS NULL";
        Ok(query_as(sql).fetch_all(self.db()).await?)
    }

    /// The running games of a server, or those whose boards are in one of its channels.
    pub async fn running_games_in(
        &mut self,
        server: ServerId,
        channel: Option<ChannelId>,
    ) -> Result<Vec<GameId>> {
        let sql = "SELECT g.id FROM games g CROSS JOIN cards c
                ON topic_id = g.id AND topic = 'game' AND part = 'board'
            WHERE g.server_id = ? AND finish_order IS NULL AND c.channel_id = coalesce(?, c.channel_id)";
        Ok(query_scalar(sql).bind(server).bind(channel).fetch_all(self.db()).await?)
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
    pub async fn refund_clocks(
        &mut self,
        shard: Shard,
        from: Time,
        except: &[GameId],
    ) -> Result<()> {
        let (now, by, landed) = (self.now, self.now.0 - from.0, self.now + LONGEST_FLIGHT);
        self.changed(Change::Clocks { shard, by: now.since(from).max(from.since(now)) });
        let sql =
            "UPDATE games INDEXED BY games_running_white SET turn_since = min(turn_since + $1, $2)
            WHERE finish_order IS NULL AND paused_at IS NULL AND (server_id >> 22) % $3 = $4
                AND id NOT IN (SELECT value FROM json_each($6));
            UPDATE games INDEXED BY games_running_white
            SET turn_since = turn_since + min($1, $2 - paused_at), paused_at = min(paused_at + $1, $2)
            WHERE finish_order IS NULL AND paused_at IS NOT NULL AND (server_id >> 22) % $3 = $4;
            UPDATE schedule SET due_at = due_at + $1
            WHERE $1 < 0 AND task IN ('alarm', 'computer-turn') AND (server_id >> 22) % $3 = $4;
            UPDATE cards SET due_at = due_at + $1
            WHERE $1 < 0 AND due_at IS NOT NULL AND (server_id >> 22) % $3 = $4;
            UPDATE cards SET rests_until = rests_until + $1
            WHERE $1 < 0 AND rests_until > $2 AND (server_id >> 22) % $3 = $4
                AND topic_id IN (SELECT id FROM tournaments UNION SELECT id FROM servers);
            UPDATE errands SET due_at = iif(chore LIKE 'find-%', min(due_at, $5), due_at + $1)
            WHERE $1 < 0 AND (server_id >> 22) % $3 = $4";
        query(sql)
            .bind(by)
            .bind(now)
            .bind(shard.count.get())
            .bind(shard.index)
            .bind(landed)
            .bind(serde_json::Value::from_iter(except.iter().map(|game| game.0)).to_string())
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
        // An alarm that found the clock stopped has put itself off until the game would be closed.
        let sql = "UPDATE games SET turn_since = turn_since + $1 - paused_at, paused_at = NULL WHERE id = $2;
            UPDATE schedule SET due_at = $1 WHERE subject = $2 AND task = 'alarm' AND due_at >= $3";
        query(sql)
            .bind(self.now)
            .bind(game)
            .bind(paused_at + CLOSE_AFTER / 2)
            .execute(self.db())
            .await?;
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

    /// Stops a running clock as it stood when the turn began.
    pub async fn pause_clock_from_start(&mut self, game: GameId) -> Result<()> {
        self.changed(Change::Clock { game, by: Duration::ZERO });
        let sql = "UPDATE games SET paused_at = turn_since
            WHERE id = ? AND paused_at IS NULL AND finish_order IS NULL";
        query(sql).bind(game).execute(self.db()).await?;
        Ok(())
    }

    /// Stops the running clocks whose boards the outbox has given up on, as they stood at `at`.
    pub async fn pause_clocks_of_lost_boards(&mut self, at: Time) -> Result<()> {
        let sql = "UPDATE games INDEXED BY games_running_white SET paused_at = max(turn_since, ?)
            WHERE finish_order IS NULL AND clock_seconds AND paused_at IS NULL AND EXISTS (SELECT 1 FROM cards
                WHERE topic = 'game' AND topic_id = games.id AND part = 'board'
                AND revision != shown_revision AND due_at IS NULL AND in_thread_of IS NULL)";
        query(sql).bind(at).execute(self.db()).await?;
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
        // So small a change is not worth an edit of the board.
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
