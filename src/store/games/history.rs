//! Finished games in bulk, without their turns.

use std::ops::RangeInclusive;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::model::*;
use crate::store::columns;
use crate::store::connection::Reader;
use crate::store::error::Result;

impl FromRow<'_, SqliteRow> for PastResult {
    fn from_row(row: &SqliteRow) -> sqlx::Result<PastResult> {
        Ok(PastResult {
            game: row.try_get("id")?,
            variant: columns::variant(row)?,
            season: row.try_get("season")?,
            players: [row.try_get("white")?, row.try_get("black")?],
            winner: columns::side(row, "winner")?,
            ratings: columns::rating_changes(row)?,
        })
    }
}

macro_rules! results_where {
    ($condition:literal) => {
        concat!(
            "SELECT id, variant, season, white, black, winner, finish_order,
                 white_before, white_after, black_before, black_after
             FROM games WHERE reason IS NOT NULL AND NOT void AND ",
            $condition
        )
    };
}

impl Reader {
    /// A player's latest results in a server, latest first.
    pub async fn results_of(
        &mut self,
        server: ServerId,
        player: PlayerId,
        most: u32,
    ) -> Result<Vec<PastResult>> {
        let sql = concat!(
            results_where!("white = ?1 AND server_id = ?2"),
            " UNION ALL ",
            results_where!("black = ?1 AND server_id = ?2"),
            " ORDER BY finish_order DESC LIMIT ?3"
        );
        self.all(sql, &[&player, &server, &most]).await
    }

    /// The place in the order of a server's last finished game, or 0.
    pub async fn last_finish_order(&mut self, server: ServerId) -> Result<u32> {
        let sql = "SELECT coalesce(max(finish_order), 0) FROM games WHERE server_id = ?";
        self.value(sql, &[&server]).await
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
        self.all(sql, &[&pool.server, &pool.season, &variant, order.start(), order.end()]).await
    }

    /// Those that are running, and those that have ended since a time.
    pub async fn count_rated_games_between(
        &mut self,
        server: ServerId,
        pair: [PlayerId; 2],
        since: Time,
    ) -> Result<u32> {
        self.value(
            "SELECT count(*) FROM games INDEXED BY games_of_white
             WHERE white IN (?1, ?2) AND black IN (?1, ?2) AND server_id = ?3
                 AND coalesce(finished_at, ?4) >= ?4 AND rated AND NOT void",
            &[&pair[0], &pair[1], &server, &since],
        )
        .await
    }
}
