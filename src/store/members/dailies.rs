//! How members have fared with each day's puzzle.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_scalar};

use crate::model::*;
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

impl FromRow<'_, SqliteRow> for DailyResult {
    fn from_row(row: &SqliteRow) -> sqlx::Result<DailyResult> {
        Ok(DailyResult {
            mistakes: row.try_get("mistakes")?,
            solved: row.try_get("solved")?,
            revealed: row.try_get("revealed")?,
            shared: row.try_get("shared")?,
        })
    }
}

impl Reader {
    pub async fn daily_result(
        &mut self,
        server: ServerId,
        day: Day,
        player: PlayerId,
    ) -> Result<DailyResult> {
        let sql = "SELECT * FROM daily_results WHERE server_id = ? AND day = ? AND player_id = ?";
        let found = self.first_row(query(sql).bind(server).bind(day).bind(player)).await?;
        let sql =
            "SELECT count(*) > 0 FROM daily_results WHERE player_id = ? AND day = ? AND revealed";
        let revealed = query_scalar(sql).bind(player).bind(day).fetch_one(self.db()).await?;
        Ok(DailyResult { revealed, ..found.unwrap_or_default() })
    }

    pub async fn count_solvers(&mut self, server: ServerId, day: Day) -> Result<u32> {
        let sql = "SELECT count(*) FROM daily_results WHERE server_id = ? AND day = ? AND solved";
        Ok(query_scalar(sql).bind(server).bind(day).fetch_one(self.db()).await?)
    }
}

impl Writer {
    /// Ends a player's streak in each server where they have yet to solve a day's puzzle.
    pub async fn end_streaks(&mut self, player: PlayerId, day: Day) -> Result<()> {
        let sql = "UPDATE members SET daily_streak = 0 WHERE player_id = ? AND last_daily < ?";
        query(sql).bind(player).bind(day).execute(self.db()).await?;
        Ok(())
    }
    pub async fn set_daily_result(
        &mut self,
        server: ServerId,
        day: Day,
        player: PlayerId,
        DailyResult { mistakes, solved, revealed, shared }: DailyResult,
    ) -> Result<()> {
        if solved {
            self.changed(Change::DailySolved { server, day });
        }
        let sql = "INSERT OR REPLACE INTO daily_results (server_id, day, player_id, mistakes, solved, revealed,
            shared) VALUES (?, ?, ?, ?, ?, ?, ?)";
        query(sql)
            .bind(server)
            .bind(day)
            .bind(player)
            .bind(mistakes)
            .bind(solved)
            .bind(revealed)
            .bind(shared)
            .execute(self.db())
            .await?;
        Ok(())
    }
}
