//! How members have fared with each day's puzzle.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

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
        let result: DailyResult =
            self.all(sql, &[&server, &day, &player]).await?.pop().unwrap_or_default();
        let sql =
            "SELECT count(*) > 0 FROM daily_results WHERE player_id = ? AND day = ? AND revealed";
        Ok(DailyResult { revealed: self.value(sql, &[&player, &day]).await?, ..result })
    }

    pub async fn count_solvers(&mut self, server: ServerId, day: Day) -> Result<u32> {
        let sql = "SELECT count(*) FROM daily_results WHERE server_id = ? AND day = ? AND solved";
        self.value(sql, &[&server, &day]).await
    }
}

impl Writer {
    /// Ends a player's streak in each server where they have yet to solve a day's puzzle.
    pub async fn end_streaks(&mut self, player: PlayerId, day: Day) -> Result<()> {
        let sql = "UPDATE members SET daily_streak = 0 WHERE player_id = ? AND last_daily < ?";
        self.run(sql, &[&player, &day]).await
    }
    pub async fn set_daily_result(
        &mut self,
        server: ServerId,
        day: Day,
        player: PlayerId,
        DailyResult { mistakes, solved, revealed, shared }: DailyResult,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO daily_results VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.run(sql, &[&server, &day, &player, &mistakes, &solved, &revealed, &shared]).await
    }
}
