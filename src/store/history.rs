//! Finished games in bulk, without their turns.

use std::ops::RangeInclusive;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query_as, query_scalar};

use super::games::read_rating_changes;
use super::{
    GameId, League, PlayerId, RatingChange, Reader, Result, ServerId, Time, Venue, columns,
};
use crate::rules::{Side, Variant};

/// A finished game that is not void.
#[derive(Clone, Copy, Debug)]
pub struct PastResult {
    pub game: GameId,
    pub variant: Variant,
    pub season: u32,
    /// `None` is the computer.
    pub players: [Option<PlayerId>; 2],
    pub winner: Option<Side>,
    pub ratings: Option<[RatingChange; 2]>,
}

impl FromRow<'_, SqliteRow> for PastResult {
    fn from_row(row: &SqliteRow) -> sqlx::Result<PastResult> {
        Ok(PastResult {
            game: row.try_get("id")?,
            variant: columns::variant(row)?,
            season: row.try_get("season")?,
            players: [row.try_get("white")?, row.try_get("black")?],
            winner: columns::side(row, "winner")?,
            ratings: read_rating_changes(row)?,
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
    /// A player's latest results in a venue, latest first.
    pub async fn results_of(
        &mut self,
        venue: Venue,
        player: PlayerId,
        most: u32,
    ) -> Result<Vec<PastResult>> {
        let results = query_as(concat!(
            results_where!("white = ?1 AND server_id = ?2"),
            " UNION ALL ",
            results_where!("black = ?1 AND server_id = ?2"),
            " ORDER BY finish_order DESC LIMIT ?3"
        ));
        Ok(results.bind(player).bind(venue.key()).bind(most).fetch_all(self.sql()).await?)
    }

    /// The place in the order of a server's last finished game, or 0.
    pub async fn last_finish_order(&mut self, server: ServerId) -> Result<u32> {
        let last =
            query_scalar("SELECT coalesce(max(finish_order), 0) FROM games WHERE server_id = ?");
        Ok(last.bind(server).fetch_one(self.sql()).await?)
    }

    /// A league's rated games in a stretch of the order that they ended in, barred members' too.
    pub async fn rated_results(
        &mut self,
        league: League,
        order: RangeInclusive<u32>,
    ) -> Result<Vec<PastResult>> {
        let results = query_as(results_where!(
            "server_id = ? AND season = ? AND variant = ? AND rated
             AND finish_order BETWEEN ? AND ? ORDER BY finish_order"
        ));
        let results = results.bind(league.server).bind(league.season).bind(league.variant.name());
        Ok(results.bind(order.start()).bind(order.end()).fetch_all(self.sql()).await?)
    }

    pub async fn count_rated_games_between(
        &mut self,
        venue: Venue,
        [one, other]: [PlayerId; 2],
        since: Time,
    ) -> Result<u32> {
        let count = query_scalar(
            "SELECT count(*) FROM games INDEXED BY games_of_white
             WHERE white IN (?1, ?2) AND black IN (?1, ?2) AND server_id = ?3
                 AND finished_at >= ?4 AND rated AND NOT void",
        );
        Ok(count.bind(one).bind(other).bind(venue.key()).bind(since).fetch_one(self.sql()).await?)
    }
}
