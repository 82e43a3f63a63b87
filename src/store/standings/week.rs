//! What a stretch of days did to a server's standings.

use std::ops::Range;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_scalar};

use crate::model::*;
use crate::rules::Side;
use crate::store::columns;
use crate::store::connection::Reader;
use crate::store::error::{Result, readable};
use crate::store::rows::Statement;

impl FromRow<'_, SqliteRow> for Climb {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Climb> {
        let (name, points) = (row.try_get("name")?, row.try_get("points")?);
        Ok(Climb { name, variant: columns::variant(row)?, points })
    }
}

impl FromRow<'_, SqliteRow> for Upset {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Upset> {
        let mut names = [row.try_get("white_name")?, row.try_get("black_name")?];
        let mut ratings =
            columns::rating_changes(row)?.ok_or_else(|| columns::unreadable("rating"))?;
        if columns::side(row, "winner")? == Some(Side::Black) {
            names.reverse();
            ratings.reverse();
        }
        Ok(Upset { game: row.try_get("id")?, names, ratings })
    }
}

/// Begins a statement with `week`: the games of server `$1` that ended from `$2` until `$3`, and count.
macro_rules! with_week {
    ($sql:literal) => {
        concat!(
            "WITH week AS NOT MATERIALIZED (SELECT * FROM games INDEXED BY games_by_finish
                 WHERE server_id = $1 AND finished_at >= $2 AND finished_at < $3 AND NOT void) ",
            $sql
        )
    };
}

fn query_week(sql: &'static str, server: ServerId, week: &Range<Time>) -> Statement {
    query(sql).bind(server).bind(week.start).bind(week.end)
}

impl Reader {
    /// A player's rating before their first rated game since a time, if they have had one.
    pub async fn rating_before(
        &mut self,
        pool: RatingPool,
        player: PlayerId,
        since: Time,
    ) -> Result<Option<f64>> {
        let sql = "WITH first AS (SELECT finish_order FROM games INDEXED BY games_by_finish
                WHERE server_id = $1 AND finished_at >= $5 ORDER BY finished_at, finish_order LIMIT 1)
            SELECT white_before, finish_order FROM games INDEXED BY games_of_white
            WHERE white = $4 AND server_id = $1 AND finish_order >= (SELECT * FROM first)
              AND season = $2 AND variant = $3 AND white_before IS NOT NULL
            UNION ALL SELECT black_before, finish_order FROM games INDEXED BY games_of_black
            WHERE black = $4 AND server_id = $1 AND finish_order >= (SELECT * FROM first)
              AND season = $2 AND variant = $3 AND black_before IS NOT NULL
            ORDER BY finish_order LIMIT 1";
        let variant = pool.variant.name();
        Ok(query_scalar(sql)
            .bind(pool.server)
            .bind(pool.season)
            .bind(variant)
            .bind(player)
            .bind(since)
            .fetch_optional(self.db())
            .await?)
    }

    pub async fn has_games_in(&mut self, server: ServerId, week: &Range<Time>) -> Result<bool> {
        let sql = with_week!("SELECT EXISTS (SELECT 1 FROM week)");
        Ok(query_week(sql, server, week).fetch_one(self.db()).await?.try_get(0)?)
    }

    /// The games, and the people who played them.
    pub async fn count_play(&mut self, server: ServerId, week: &Range<Time>) -> Result<(u32, u32)> {
        let sql = with_week!(
            "SELECT (SELECT count(*) FROM week),
                 (SELECT count(white) FROM (SELECT white FROM week UNION SELECT black FROM week))"
        );
        let row = query_week(sql, server, week).fetch_one(self.db()).await?;
        Ok((row.try_get(0)?, row.try_get(1)?))
    }

    pub async fn biggest_climb(
        &mut self,
        server: ServerId,
        week: &Range<Time>,
    ) -> Result<Option<Climb>> {
        let sql = with_week!(
            "SELECT name, variant, sum(gain) AS points FROM (
                 SELECT white AS player, season, variant, white_after - white_before AS gain FROM week
                 UNION ALL SELECT black, season, variant, black_after - black_before FROM week)
             JOIN members ON server_id = $1 AND player_id = player AND name IS NOT NULL
             GROUP BY player, season, variant HAVING points >= 1 ORDER BY points DESC, player LIMIT 1"
        );
        Ok(readable(query_week(sql, server, week).fetch_all(self.db()).await?).pop())
    }

    pub async fn biggest_upset(
        &mut self,
        server: ServerId,
        week: &Range<Time>,
    ) -> Result<Option<Upset>> {
        let sql = with_week!(
            "SELECT *, (SELECT name FROM members WHERE server_id = $1 AND player_id = white) AS white_name,
                 (SELECT name FROM members WHERE server_id = $1 AND player_id = black) AS black_name
             FROM (SELECT *, (black_before - white_before) * iif(winner = 'white', 1, -1) AS gap FROM week
                 WHERE winner IS NOT NULL AND gap >= 1 ORDER BY gap DESC, id LIMIT 1)"
        );
        Ok(readable(query_week(sql, server, week).fetch_all(self.db()).await?).pop())
    }

    /// Of the games that were rated, or played in `home`: one between people, that went on past the
    /// drops, and was won; then that whose weaker player was strongest, and whose stronger; then the longest.
    pub async fn best_game(
        &mut self,
        server: ServerId,
        week: &Range<Time>,
        home: ChannelId,
    ) -> Result<Option<GameId>> {
        let sql = with_week!(
            "SELECT id FROM (SELECT *, length(turns) - length(replace(turns, ' ', '')) AS length FROM week)
             WHERE length >= 3 AND (white_after IS NOT NULL OR NOT rated AND EXISTS (SELECT 1 FROM cards
                 WHERE topic_id = id AND topic = 'game' AND part IN ('board', 'announcement') AND channel_id = $4))
             ORDER BY level IS NULL DESC, instr(turns, '-') > 0 DESC, winner IS NOT NULL DESC,
                 min(white_before, black_before) DESC, max(white_before, black_before) DESC, length DESC, id LIMIT 1"
        );
        let best = self.first_row(query_week(sql, server, week).bind(home)).await?;
        Ok(best.map(|(id,)| id))
    }
}
