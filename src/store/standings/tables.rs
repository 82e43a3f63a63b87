//! A server's tables, ranked. Each is counted on an index, and needs no look-up at Discord.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::model::*;
use crate::store::connection::Reader;
use crate::store::error::Result;

const NAME: &str =
    "(SELECT name FROM members m WHERE m.server_id = ?1 AND m.player_id = t.player_id) AS shown";

/// Where each player's row is, the rows among those that are listed, and what ranks them.
fn source(table: Table) -> (&'static str, String, &'static str) {
    let score = match table {
        Table::Ratings { .. } => {
            let rows = "ratings WHERE server_id = ?1 AND season = ?2 AND variant = ?3";
            return (rows, rows.to_owned(), "rating");
        }
        Table::Ladder => "best_level",
        Table::Dailies => "dailies_solved",
    };
    let rows = "members WHERE server_id = ?1";
    (rows, format!("{rows} AND {score} > 0 AND NOT barred"), score)
}

/// The values of `?2` and `?3`.
fn season_and_variant(table: Table) -> (u32, &'static str) {
    match table {
        Table::Ratings { variant, season } => (season, variant.name()),
        Table::Ladder | Table::Dailies => (0, ""),
    }
}

fn read(table: Table, row: &SqliteRow, rank: u32) -> Result<Standing> {
    let score = match table {
        Table::Ratings { .. } => Score::Rating(Rating::from_row(row)?),
        Table::Ladder => Score::Level(row.try_get("best_level")?),
        Table::Dailies => Score::Dailies(Dailies::from_row(row)?),
    };
    Ok(Standing { rank, player: row.try_get("player_id")?, name: row.try_get("shown")?, score })
}

impl Reader {
    pub async fn count_standings(&mut self, server: ServerId, table: Table) -> Result<u32> {
        let (season, variant) = season_and_variant(table);
        let sql = format!("SELECT count(*) FROM {}", source(table).1);
        self.value(&sql, &[&server, &season, &variant]).await
    }

    /// Equal scores are ranked by who came to the bot first.
    pub async fn standings(
        &mut self,
        server: ServerId,
        table: Table,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Standing>> {
        let ((rows, listed, score), (season, variant)) = (source(table), season_and_variant(table));
        // The page is found in the index alone; `+` keeps its few rows from being sorted by it too.
        let sql = format!(
            "SELECT t.*, {NAME} FROM (SELECT * FROM {rows} AND player_id IN
                 (SELECT player_id FROM {listed} ORDER BY {score} DESC, player_id LIMIT ?4 OFFSET ?5)
             ) t ORDER BY +{score} DESC, player_id"
        );
        let rows = self.rows(&sql, &[&server, &season, &variant, &most, &skip]).await?;
        Ok(rows.iter().zip(skip + 1..).flat_map(|(row, rank)| read(table, row, rank)).collect())
    }

    /// A player's standing and the size of the table, for which it is gone through only once.
    pub async fn standing_of(
        &mut self,
        server: ServerId,
        table: Table,
        player: PlayerId,
    ) -> Result<Option<(Standing, u32)>> {
        let ((_, rows, score), (season, variant)) = (source(table), season_and_variant(table));
        let count = |by_score: char, by_player: char| {
            format!(
                "(SELECT count(*) FROM {rows} AND {score} {by_score} t.{score})
                 + (SELECT count(*) FROM {rows} AND {score} = t.{score} AND player_id {by_player} ?4)"
            )
        };
        let (above, below) = (count('>', '<'), count('<', '>'));
        let sql = format!(
            "SELECT t.*, {NAME}, 1 + {above} AS rank, {below} AS below
             FROM (SELECT * FROM {rows} AND player_id = ?4) t"
        );
        let row = self.rows(&sql, &[&server, &season, &variant, &player]).await?.pop();
        let Some(row) = row else { return Ok(None) };
        let (rank, below): (u32, u32) = (row.try_get("rank")?, row.try_get("below")?);
        Ok(Some((read(table, &row, rank)?, rank + below)))
    }
}
