//! Tries at puzzles, puzzle ratings, and streaks of daily puzzles.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use crate::model::*;
use crate::store::columns;
use crate::store::connection::{Reader, Writer};
use crate::store::error::{Result, readable};

impl FromRow<'_, SqliteRow> for Attempt {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Attempt> {
        Ok(Attempt {
            id: Keyed { id: row.try_get("id")?, key: row.try_get("key")? },
            puzzle: row.try_get("puzzle_id")?,
            day: row.try_get("day")?,
            turns: columns::turns(row)?,
            at_stake: row.try_get("at_stake")?,
            finished: row.try_get("finished")?,
        })
    }
}

impl FromRow<'_, SqliteRow> for Dailies {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Dailies> {
        let (solved, streak) = (row.try_get("dailies_solved")?, row.try_get("daily_streak")?);
        Ok(Dailies { solved, streak, last: row.try_get("last_daily")? })
    }
}

impl Reader {
    pub async fn attempt(
        &mut self,
        server: ServerId,
        player: PlayerId,
        Keyed { id, key }: Keyed<AttemptId>,
    ) -> Result<Option<Attempt>> {
        let sql = "SELECT * FROM puzzle_attempts
            WHERE id = ? AND key = ? AND player_id = ? AND server_id = ?";
        let attempt = query(sql).bind(id).bind(key).bind(player).bind(server);
        Ok(readable(attempt.fetch_all(self.db()).await?).pop())
    }

    /// A player's try at a day's daily puzzle here, and their other tries that are unfinished.
    pub async fn current_attempts(
        &mut self,
        server: ServerId,
        player: PlayerId,
        today: Day,
    ) -> Result<Vec<Attempt>> {
        let sql = "SELECT * FROM puzzle_attempts WHERE player_id = ? AND server_id = ?
                       AND (day = ? OR (day IS NULL AND NOT finished)) ORDER BY id DESC";
        Ok(readable(query(sql).bind(player).bind(server).bind(today).fetch_all(self.db()).await?))
    }

    /// A person's tries in every server that are at a day's daily puzzle, or could change their rating.
    pub async fn attempts_at_stake_or_of_day(
        &mut self,
        user: UserId,
        day: Day,
    ) -> Result<Vec<Attempt>> {
        let sql = "SELECT * FROM puzzle_attempts WHERE player_id = (SELECT id FROM players WHERE user_id = ?)
            AND (day = ? OR at_stake AND NOT finished)";
        Ok(readable(query(sql).bind(user).bind(day).fetch_all(self.db()).await?))
    }

    pub async fn puzzles_seen(&mut self, player: PlayerId) -> Result<Vec<u32>> {
        let sql = "SELECT DISTINCT puzzle_id FROM puzzle_attempts WHERE player_id = ?";
        Ok(query_scalar(sql).bind(player).fetch_all(self.db()).await?)
    }

    pub async fn puzzle_strength(&mut self, player: PlayerId) -> Result<Option<Strength>> {
        let sql = "SELECT * FROM players WHERE id = ? AND puzzle_rating IS NOT NULL";
        let row = query(sql).bind(player).fetch_optional(self.db()).await?;
        Ok(row.map(|row| columns::strength(&row, "puzzle_")).transpose()?)
    }

    pub async fn dailies(&mut self, server: ServerId, player: PlayerId) -> Result<Dailies> {
        let sql = "SELECT * FROM members WHERE server_id = ? AND player_id = ?";
        Ok(self.first_row(query(sql).bind(server).bind(player)).await?.unwrap_or_default())
    }
}

impl Writer {
    pub async fn add_attempt(
        &mut self,
        server: ServerId,
        player: PlayerId,
        puzzle: u32,
        day: Option<Day>,
        at_stake: bool,
    ) -> Result<Attempt> {
        let sql = concat!(
            "INSERT INTO puzzle_attempts (player_id, server_id, puzzle_id, day, at_stake, key)
            VALUES (?, ?, ?, ?, ?, ",
            columns::new_key!(),
            ") RETURNING *"
        );
        Ok(query_as(sql)
            .bind(player)
            .bind(server)
            .bind(puzzle)
            .bind(day)
            .bind(at_stake)
            .fetch_one(self.db())
            .await?)
    }

    pub async fn save_attempt(&mut self, attempt: &Attempt) -> Result<()> {
        let sql = "UPDATE puzzle_attempts SET turns = ?, at_stake = ?, finished = ? WHERE id = ?";
        let turns = columns::turns_text(&attempt.turns);
        query(sql)
            .bind(turns)
            .bind(attempt.at_stake)
            .bind(attempt.finished)
            .bind(attempt.id.id)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn set_puzzle_strength(&mut self, player: PlayerId, to: Strength) -> Result<()> {
        let sql =
            "UPDATE players SET puzzle_rating = ?, puzzle_deviation = ?, puzzle_volatility = ?
                   WHERE id = ?";
        query(sql)
            .bind(to.rating)
            .bind(to.deviation)
            .bind(to.volatility)
            .bind(player)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn set_dailies(
        &mut self,
        server: ServerId,
        player: PlayerId,
        to: Dailies,
    ) -> Result<()> {
        let sql = "UPDATE members SET dailies_solved = ?, daily_streak = ?, last_daily = ?
                   WHERE server_id = ? AND player_id = ?";
        query(sql)
            .bind(to.solved)
            .bind(to.streak)
            .bind(to.last)
            .bind(server)
            .bind(player)
            .execute(self.db())
            .await?;
        Ok(())
    }
}
