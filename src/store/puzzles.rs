//! Tries at puzzles, puzzle ratings, and streaks of daily puzzles.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as};

use super::{AttemptId, Day, PlayerId, Reader, Result, Strength, Venue, Writer, columns};
use crate::rules::Turn;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: AttemptId,
    pub puzzle: u32,
    /// Set if this is that day's daily puzzle.
    pub day: Option<Day>,
    /// Both sides' turns so far.
    pub turns: Vec<Turn>,
    /// The rating has yet to be won or lost.
    pub at_stake: bool,
    pub finished: bool,
}

impl FromRow<'_, SqliteRow> for Attempt {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Attempt> {
        Ok(Attempt {
            id: row.try_get("id")?,
            puzzle: row.try_get("puzzle_id")?,
            day: row.try_get("day")?,
            turns: columns::turns(row)?,
            at_stake: row.try_get("at_stake")?,
            finished: row.try_get("finished")?,
        })
    }
}

/// A member's daily puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct Dailies {
    #[sqlx(rename = "dailies_solved")]
    pub solved: u32,
    /// The days in a row that ended with `last`.
    #[sqlx(rename = "daily_streak")]
    pub streak: u32,
    #[sqlx(rename = "last_daily")]
    pub last: Day,
}

impl Reader {
    pub async fn attempt(
        &mut self,
        venue: Venue,
        player: PlayerId,
        id: AttemptId,
    ) -> Result<Option<Attempt>> {
        let sql = "SELECT * FROM puzzle_attempts WHERE id = ? AND player_id = ? AND server_id = ?";
        Ok(query_as(sql).bind(id).bind(player).bind(venue.key()).fetch_optional(self.sql()).await?)
    }

    /// A player's try at a day's daily puzzle here, and their other tries that are unfinished.
    pub async fn attempts_in_hand(
        &mut self,
        venue: Venue,
        player: PlayerId,
        today: Day,
    ) -> Result<Vec<Attempt>> {
        let attempts = query_as(
            "SELECT * FROM puzzle_attempts WHERE player_id = ? AND server_id = ?
                 AND (day = ? OR (day IS NULL AND NOT finished)) ORDER BY id DESC",
        );
        Ok(attempts.bind(player).bind(venue.key()).bind(today).fetch_all(self.sql()).await?)
    }

    pub async fn puzzles_seen(&mut self, player: PlayerId) -> Result<Vec<u32>> {
        let seen = "SELECT DISTINCT puzzle_id FROM puzzle_attempts WHERE player_id = ?";
        Ok(sqlx::query_scalar(seen).bind(player).fetch_all(self.sql()).await?)
    }

    pub async fn puzzle_strength(&mut self, player: PlayerId) -> Result<Option<Strength>> {
        let strength = query_as(
            "SELECT puzzle_rating AS rating, puzzle_deviation AS deviation,
                 puzzle_volatility AS volatility
             FROM players WHERE id = ? AND puzzle_rating IS NOT NULL",
        );
        Ok(strength.bind(player).fetch_optional(self.sql()).await?)
    }

    pub async fn dailies(&mut self, venue: Venue, player: PlayerId) -> Result<Dailies> {
        let dailies = query_as("SELECT * FROM members WHERE server_id = ? AND player_id = ?");
        let dailies = dailies.bind(venue.key()).bind(player).fetch_optional(self.sql()).await?;
        Ok(dailies.unwrap_or_default())
    }
}

impl Writer {
    pub async fn add_attempt(
        &mut self,
        venue: Venue,
        player: PlayerId,
        puzzle: u32,
        day: Option<Day>,
        at_stake: bool,
    ) -> Result<Attempt> {
        let attempt = query_as(
            "INSERT INTO puzzle_attempts (player_id, server_id, puzzle_id, day, at_stake)
             VALUES (?, ?, ?, ?, ?) RETURNING *",
        );
        let attempt = attempt.bind(player).bind(venue.key()).bind(puzzle).bind(day).bind(at_stake);
        Ok(attempt.fetch_one(self.sql()).await?)
    }

    pub async fn save_attempt(&mut self, attempt: &Attempt) -> Result<()> {
        query("UPDATE puzzle_attempts SET turns = ?, at_stake = ?, finished = ? WHERE id = ?")
            .bind(columns::turns_text(&attempt.turns))
            .bind(attempt.at_stake)
            .bind(attempt.finished)
            .bind(attempt.id)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn set_puzzle_strength(&mut self, player: PlayerId, to: Strength) -> Result<()> {
        query(
            "UPDATE players SET puzzle_rating = ?, puzzle_deviation = ?, puzzle_volatility = ?
             WHERE id = ?",
        )
        .bind(to.rating)
        .bind(to.deviation)
        .bind(to.volatility)
        .bind(player)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    pub async fn set_dailies(&mut self, venue: Venue, player: PlayerId, to: Dailies) -> Result<()> {
        query(
            "UPDATE members SET dailies_solved = ?, daily_streak = ?, last_daily = ?
             WHERE server_id = ? AND player_id = ?",
        )
        .bind(to.solved)
        .bind(to.streak)
        .bind(to.last)
        .bind(venue.key())
        .bind(player)
        .execute(self.sql())
        .await?;
        Ok(())
    }
}
