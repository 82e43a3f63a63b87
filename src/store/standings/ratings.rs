//! Each player's rating in each pool, and their place on the computer's ladder.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_scalar};

use crate::model::*;
use crate::rules::{Level, Variant};
use crate::store::columns;
use crate::store::connection::{Reader, Writer};
use crate::store::error::{Result, readable};
use crate::store::rows::Statement;

/// SQL for the wins that count for the ladder, of player `$2` in server `$1`.
macro_rules! ladder_wins {
    () => {
        "(SELECT level, void, assisted, start FROM games
            WHERE white = $2 AND server_id = $1 AND winner = 'white'
            UNION ALL SELECT level, void, assisted, start FROM games
            WHERE black = $2 AND server_id = $1 AND winner = 'black'
        ) WHERE level AND NOT void AND NOT assisted AND start IS NULL"
    };
}

impl FromRow<'_, SqliteRow> for Rating {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Rating> {
        let (wins, draws) = (row.try_get("wins")?, row.try_get("draws")?);
        let tally = Tally { wins, draws, losses: row.try_get("losses")? };
        let played_on = row.try_get("played_on")?;
        Ok(Rating { strength: columns::strength(row, "")?, tally, played_on })
    }
}

impl FromRow<'_, SqliteRow> for RatingPool {
    fn from_row(row: &SqliteRow) -> sqlx::Result<RatingPool> {
        let (server, season) = (row.try_get("server_id")?, row.try_get("season")?);
        Ok(RatingPool { server, season, variant: columns::variant(row)? })
    }
}

/// A statement whose first parameters are a pool's server, season and variant.
fn query_pool(sql: &'static str, pool: RatingPool) -> Statement {
    query(sql).bind(pool.server).bind(pool.season).bind(pool.variant.name())
}

impl Reader {
    pub async fn rating(&mut self, pool: RatingPool, player: PlayerId) -> Result<Option<Rating>> {
        let sql = "SELECT * FROM ratings
                   WHERE server_id = ? AND season = ? AND variant = ? AND player_id = ?";
        self.first_row(query_pool(sql, pool).bind(player)).await
    }

    /// A player's ratings in one season of a server.
    pub async fn ratings_of(
        &mut self,
        server: ServerId,
        season: u32,
        player: PlayerId,
    ) -> Result<Vec<(Variant, Rating)>> {
        let sql = "SELECT * FROM ratings WHERE server_id = ? AND season = ? AND player_id = ?";
        let rows = query(sql).bind(server).bind(season).bind(player).fetch_all(self.db()).await?;
        let read = |row| columns::variant(row).ok().zip(Rating::from_row(row).ok());
        Ok(rows.iter().filter_map(read).collect())
    }

    /// The pools of a server in which a player has finished a game that was meant to be rated.
    pub async fn pools_of(
        &mut self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<Vec<RatingPool>> {
        let sql = "SELECT server_id, season, variant FROM games
                   WHERE white = $1 AND server_id = $2 AND finish_order > 0 AND rated
                   UNION SELECT server_id, season, variant FROM games
                   WHERE black = $1 AND server_id = $2 AND finish_order > 0 AND rated";
        Ok(readable(query(sql).bind(player).bind(server).fetch_all(self.db()).await?))
    }

    /// `None` for a season that ended before such days were stored.
    pub async fn season_end(&mut self, server: ServerId, season: u32) -> Result<Option<Day>> {
        let sql = "SELECT ended_on FROM seasons WHERE server_id = ? AND season = ?";
        Ok(query_scalar(sql).bind(server).bind(season).fetch_optional(self.db()).await?)
    }

    pub async fn barred_players(&mut self, server: ServerId) -> Result<Vec<PlayerId>> {
        Ok(query_scalar("SELECT player_id FROM members WHERE server_id = ? AND barred")
            .bind(server)
            .fetch_all(self.db())
            .await?)
    }

    pub async fn players_in(&mut self, pool: RatingPool) -> Result<Vec<PlayerId>> {
        let sql =
            "SELECT player_id FROM ratings WHERE server_id = ? AND season = ? AND variant = ?";
        Ok(query_scalar(sql)
            .bind(pool.server)
            .bind(pool.season)
            .bind(pool.variant.name())
            .fetch_all(self.db())
            .await?)
    }

    /// The server's pool that has waited longest to be recomputed, and the number of its mark.
    pub async fn outdated_pool(&mut self, server: ServerId) -> Result<Option<(i64, RatingPool)>> {
        let sql = "SELECT * FROM stale_leagues WHERE server_id = ? ORDER BY mark";
        let read = |row: &SqliteRow| row.try_get("mark").ok().zip(RatingPool::from_row(row).ok());
        Ok(query(sql).bind(server).fetch_all(self.db()).await?.iter().find_map(read))
    }

    /// The highest level that a player has beaten here.
    pub async fn beaten_levels(
        &mut self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<Vec<Level>> {
        let sql = concat!("SELECT DISTINCT level FROM ", ladder_wins!());
        Ok(query_scalar(sql).bind(server).bind(player).fetch_all(self.db()).await?)
    }

    pub async fn best_level(
        &mut self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<Option<Level>> {
        let sql = "SELECT best_level FROM members
                   WHERE server_id = ? AND player_id = ? AND best_level > 0";
        Ok(query_scalar(sql).bind(server).bind(player).fetch_optional(self.db()).await?)
    }
}

impl Writer {
    /// Marks a pool for recomputing, in place of any earlier mark.
    pub async fn mark_outdated(&mut self, pool: RatingPool) -> Result<()> {
        let sql =
            "INSERT OR REPLACE INTO stale_leagues (server_id, season, variant) VALUES (?, ?, ?)";
        query_pool(sql, pool).execute(self.db()).await?;
        self.schedule(Task::Recompute(pool.server), pool.server, self.now).await
    }

    pub async fn note_season_end(&mut self, server: ServerId, season: u32) -> Result<()> {
        self.changed(Change::Ratings(server));
        let sql = "INSERT OR REPLACE INTO seasons (server_id, season, ended_on) VALUES (?, ?, ?)";
        query(sql).bind(server).bind(season).bind(self.now.day()).execute(self.db()).await?;
        Ok(())
    }

    pub async fn unmark_outdated(&mut self, mark: i64) -> Result<()> {
        query("DELETE FROM stale_leagues WHERE mark = ?").bind(mark).execute(self.db()).await?;
        Ok(())
    }

    /// `None` takes the player off the table. Someone who was erased is never put on it.
    pub async fn set_rating(
        &mut self,
        pool: RatingPool,
        player: PlayerId,
        to: Option<Rating>,
    ) -> Result<()> {
        self.changed(Change::Ratings(pool.server));
        let Some(to @ Rating { strength, tally, played_on }) = to else {
            let sql = "DELETE FROM ratings
                       WHERE server_id = ? AND season = ? AND variant = ? AND player_id = ?";
            query_pool(sql, pool).bind(player).execute(self.db()).await?;
            return Ok(());
        };
        let (Strength { rating, deviation, volatility }, Tally { wins, draws, losses }) =
            (strength, tally);
        let sql = "INSERT OR REPLACE INTO ratings (server_id, season, variant, player_id, rating, deviation, volatility,
                wins, draws, losses, played_on, provisional_from)
            SELECT ?, ?, ?, id, ?, ?, ?, ?, ?, ?, ?, ? FROM players WHERE id = ? AND user_id IS NOT NULL";
        query_pool(sql, pool)
            .bind(rating)
            .bind(deviation)
            .bind(volatility)
            .bind(wins)
            .bind(draws)
            .bind(losses)
            .bind(played_on)
            .bind(to.provisional_from())
            .bind(player)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Works out a player's highest unassisted win against the computer again, from their games.
    pub async fn refresh_ladder(&mut self, server: ServerId, player: PlayerId) -> Result<()> {
        let sql = concat!(
            "UPDATE members SET best_level = (SELECT coalesce(max(level), 0) FROM ",
            ladder_wins!(),
            ")
            WHERE server_id = $1 AND player_id = $2"
        );
        query(sql).bind(server).bind(player).execute(self.db()).await?;
        Ok(())
    }
}
