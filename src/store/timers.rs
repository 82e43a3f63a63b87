//! When games next need attention, and when the bot was last there to give it.

use std::time::Duration;

use sqlx::{query, query_scalar};

use super::time::millis;
use super::{GameId, Reader, Result, Time, Writer};

impl Reader {
    pub async fn alarms_due(&mut self, now: Time) -> Result<Vec<GameId>> {
        let due =
            query_scalar("SELECT id FROM games WHERE alarm_at <= ? ORDER BY alarm_at LIMIT 200");
        Ok(due.bind(now).fetch_all(self.sql()).await?)
    }

    pub async fn last_seen(&mut self) -> Result<Option<Time>> {
        Ok(query_scalar("SELECT seen_at FROM uptime").fetch_optional(self.sql()).await?)
    }
}

impl Writer {
    pub async fn set_last_seen(&mut self, now: Time) -> Result<()> {
        query("INSERT OR REPLACE INTO uptime VALUES (1, ?)").bind(now).execute(self.sql()).await?;
        Ok(())
    }

    /// Moves every running game's turn and alarm later, though no turn can begin after `now`.
    pub async fn delay_running_games(&mut self, by: Duration, now: Time) -> Result<()> {
        query(
            "UPDATE games INDEXED BY games_running_white
             SET turn_since = turn_since + min(?1, ?2 - turn_since),
                 alarm_at = alarm_at + min(?1, ?2 - turn_since)
             WHERE finish_order IS NULL AND turn_since < ?2",
        )
        .bind(millis(by))
        .bind(now)
        .execute(self.sql())
        .await?;
        Ok(())
    }
}
