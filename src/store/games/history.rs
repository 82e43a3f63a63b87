//! Finished games in bulk, without their turns.

use std::ops::RangeInclusive;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use crate::model::*;
use crate::rules::{GameResult, Side};
use crate::store::columns;
use crate::store::connection::Reader;
use crate::store::error::{Result, readable};

impl FromRow<'_, SqliteRow> for PastResult {
    fn from_row(row: &SqliteRow) -> sqlx::Result<PastResult> {
        Ok(PastResult {
            game: row.try_get("id")?,

            day: row.try_get::<Time, _>("finished_at")?.day(),
            variant: columns::variant(row)?,
            season: row.try_get("season")?,
            players: [row.try_get("white")?, row.try_get("black")?],
            winner: columns::side(row, "winner")?,
            ratings: columns::rating_changes(row)?,
        })
    }
}

/// A forfeit was not played, and so is no result here.
macro_rules! results_where {
    ($condition:literal) => {
        concat!(
            "SELECT id, variant, season, white, black, winner, finish_order, finished_at,
                 white_before, white_after, black_before, black_after
             FROM games WHERE reason NOT IN ('forfeit', 'removal') AND NOT void AND ",
            $condition
        )
    };
}

impl FromRow<'_, SqliteRow> for GameFacts {
    fn from_row(row: &SqliteRow) -> sqlx::Result<GameFacts> {
        let result = match (row.try_get("is_over")?, row.try_get("void")?) {
            (false, _) => None,
            (true, true) => Some(GameResult::Void),
            (true, false) => Some(GameResult::of(columns::side(row, "winner")?)),
        };
        Ok(GameFacts {
            game: row.try_get("id")?,
            side: if row.try_get("is_white")? { Side::White } else { Side::Black },
            opponent: row.try_get("opponent")?,
            opponent_name: row.try_get("name")?,
            rated: row.try_get("rated")?,
            result,
            turns: row.try_get::<&str, _>("turns")?.split_whitespace().count() as u32,
            played: row.try_get("started_at")?..=row.try_get("until")?,
            is_reviewed: row.try_get("is_reviewed")?,
        })
    }
}

/// The finished games of player `$1` in server `$2`, against player `$3` unless that is NULL.
/// Outside servers, they are those of channel `$4`.
macro_rules! history {
    ($columns:literal) => {
        concat!(
            history!($columns, "white", "black"),
            " UNION ALL ",
            history!($columns, "black", "white")
        )
    };
    ($columns:literal, $own:literal, $other:literal) => {
        concat!(
            concat!("SELECT '", $own, "' AS side, ", $columns, " FROM games g"),
            concat!(" INDEXED BY games_of_", $own, " WHERE ", $own, " = $1 AND server_id = $2"),
            concat!(" AND finish_order > 0 AND ($3 IS NULL OR ", $other, " = $3)"),
            " AND ($2 OR channel_id = $4)"
        )
    };
}

impl Reader {
    pub async fn count_history(
        &mut self,
        from: &Channel,
        player: PlayerId,
        opponent: Option<PlayerId>,
    ) -> Result<u32> {
        let sql = concat!("SELECT count(*) FROM (", history!("id"), ")");
        Ok(query_scalar(sql)
            .bind(player)
            .bind(from.server())
            .bind(opponent)
            .bind(from.id)
            .fetch_one(self.db())
            .await?)
    }

    /// A player's finished games that can be seen from a channel, latest first.
    pub async fn history(
        &mut self,
        from: &Channel,
        player: PlayerId,
        opponent: Option<PlayerId>,
        skip: u32,
        most: u32,
    ) -> Result<Vec<GameId>> {
        let sql = concat!(
            "SELECT id FROM (",
            history!("id, finish_order"),
            " ORDER BY finish_order DESC LIMIT $5 OFFSET $6)"
        );
        Ok(query_scalar(sql)
            .bind(player)
            .bind(from.server())
            .bind(opponent)
            .bind(from.id)
            .bind(most)
            .bind(skip)
            .fetch_all(self.db())
            .await?)
    }

    /// A player's results against another, in all seasons and variants.
    pub async fn tally_against(
        &mut self,
        from: &Channel,
        player: PlayerId,
        opponent: PlayerId,
    ) -> Result<Tally> {
        let sql = concat!(
            "SELECT count(*) FILTER (WHERE winner = side), count(*) FILTER (WHERE winner IS NULL),
                 count(*) FILTER (WHERE winner != side) FROM (",
            history!("winner, void, reason"),
            ") WHERE NOT void AND reason NOT IN ('forfeit', 'removal')"
        );
        let (wins, draws, losses) = query_as(sql)
            .bind(player)
            .bind(from.server())
            .bind(opponent)
            .bind(from.id)
            .fetch_one(self.db())
            .await?;
        Ok(Tally { wins, draws, losses })
    }

    /// A player's latest games in a server, running ones too, latest first.
    pub async fn game_facts(
        &mut self,
        server: ServerId,
        player: PlayerId,
        most: u32,
    ) -> Result<Vec<GameFacts>> {
        let sql = "SELECT g.*, white IS $1 AS is_white, iif(white IS $1, black, white) AS opponent, name,
                 reason IS NOT NULL AS is_over, coalesce(finished_at, turn_since) AS until,
                 EXISTS (SELECT 1 FROM reviews WHERE game_id = id) AS is_reviewed
             FROM games g
             LEFT JOIN members m ON m.server_id = $2 AND player_id = iif(white IS $1, black, white)
             WHERE id IN (SELECT id FROM games WHERE white = $1 AND server_id = $2
                 UNION ALL SELECT id FROM games WHERE black = $1 AND server_id = $2 ORDER BY id DESC LIMIT $3)
             ORDER BY id DESC";
        Ok(readable(query(sql).bind(player).bind(server).bind(most).fetch_all(self.db()).await?))
    }
    /// A player's latest results in a server, latest first.
    pub async fn results_of(
        &mut self,
        server: ServerId,
        player: PlayerId,
        most: u32,
    ) -> Result<Vec<PastResult>> {
        let sql = concat!(
            results_where!("white = $1 AND server_id = $2"),
            " UNION ALL ",
            results_where!("black = $1 AND server_id = $2"),
            " ORDER BY finish_order DESC LIMIT $3"
        );
        Ok(readable(query(sql).bind(player).bind(server).bind(most).fetch_all(self.db()).await?))
    }

    /// The place in the order of a server's last finished game, or 0.
    pub async fn last_finish_order(&mut self, server: ServerId) -> Result<u32> {
        let sql = "SELECT coalesce(max(finish_order), 0) FROM games WHERE server_id = ?";
        Ok(query_scalar(sql).bind(server).fetch_one(self.db()).await?)
    }

    /// A pool's rated games in a stretch of the order that they ended in, barred members' too.
    pub async fn rated_results(
        &mut self,
        pool: RatingPool,
        order: RangeInclusive<u32>,
    ) -> Result<Vec<PastResult>> {
        let sql = results_where!(
            "server_id = ? AND season = ? AND variant = ? AND rated
             AND finish_order BETWEEN ? AND ? ORDER BY finish_order"
        );
        let variant = pool.variant.name();
        Ok(readable(
            query(sql)
                .bind(pool.server)
                .bind(pool.season)
                .bind(variant)
                .bind(order.start())
                .bind(order.end())
                .fetch_all(self.db())
                .await?,
        ))
    }

    /// Those that are running, and those that have ended since a time.
    pub async fn count_rated_games_between(
        &mut self,
        server: ServerId,
        pair: [PlayerId; 2],
        since: Time,
    ) -> Result<u32> {
        let sql = "SELECT count(*) FROM games INDEXED BY games_of_white
             WHERE white IN ($1, $2) AND black IN ($1, $2) AND server_id = $3
                 AND coalesce(finished_at, $4) >= $4 AND rated AND NOT void";
        Ok(query_scalar(sql)
            .bind(pair[0])
            .bind(pair[1])
            .bind(server)
            .bind(since)
            .fetch_one(self.db())
            .await?)
    }
}
