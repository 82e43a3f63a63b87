//! A server's tables, ranked. Each is counted on an index, and needs no look-up at Discord.

use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{AssertSqlSafe, FromRow, Row, Sqlite, query};

use super::{Dailies, PlayerId, Rating, Reader, Result, ServerId};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Ratings { variant: Variant, season: u32 },
    Ladder,
    Dailies,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub rank: u32,
    pub player: PlayerId,
    pub name: Option<String>,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Rating(Rating),
    Level(u8),
    Dailies(Dailies),
}

impl Table {
    /// Where each player's row is, the rows among those that are listed, and what ranks them.
    fn source(self) -> (&'static str, String, &'static str) {
        let score = match self {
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

    /// `sql` is made of this file's literals alone. Its own values are bound from `?4` on.
    fn query(self, server: ServerId, sql: String) -> Query<'static, Sqlite, SqliteArguments> {
        let (season, variant) = match self {
            Table::Ratings { variant, season } => (season, variant.name()),
            Table::Ladder | Table::Dailies => (0, ""),
        };
        query(AssertSqlSafe(sql)).bind(server).bind(season).bind(variant)
    }

    fn read(self, row: &SqliteRow, rank: u32) -> sqlx::Result<Standing> {
        let score = match self {
            Table::Ratings { .. } => Score::Rating(Rating::from_row(row)?),
            Table::Ladder => Score::Level(row.try_get("best_level")?),
            Table::Dailies => Score::Dailies(Dailies::from_row(row)?),
        };
        Ok(Standing { rank, player: row.try_get("player_id")?, name: row.try_get("shown")?, score })
    }
}

const NAME: &str =
    "(SELECT name FROM members m WHERE m.server_id = ?1 AND m.player_id = t.player_id) AS shown";

impl Reader {
    pub async fn count_standings(&mut self, server: ServerId, table: Table) -> Result<u32> {
        let count = table.query(server, format!("SELECT count(*) FROM {}", table.source().1));
        Ok(count.fetch_one(self.sql()).await?.try_get(0)?)
    }

    /// Equal scores are ranked by who came to the bot first.
    pub async fn standings(
        &mut self,
        server: ServerId,
        table: Table,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Standing>> {
        let (rows, listed, score) = table.source();
        // The page is found in the index alone; `+` keeps its few rows from being sorted by it too.
        let sql = format!(
            "SELECT t.*, {NAME} FROM (SELECT * FROM {rows} AND player_id IN
                 (SELECT player_id FROM {listed} ORDER BY {score} DESC, player_id LIMIT ?4 OFFSET ?5)
             ) t ORDER BY +{score} DESC, player_id"
        );
        let rows = table.query(server, sql).bind(most).bind(skip).fetch_all(self.sql()).await?;
        let ranked = rows.iter().zip(skip + 1..).map(|(row, rank)| table.read(row, rank));
        Ok(ranked.collect::<sqlx::Result<_>>()?)
    }

    /// A player's standing and the size of the table, for which it is gone through only once.
    pub async fn standing_of(
        &mut self,
        server: ServerId,
        table: Table,
        player: PlayerId,
    ) -> Result<Option<(Standing, u32)>> {
        let (_, rows, score) = table.source();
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
        let row = table.query(server, sql).bind(player).fetch_optional(self.sql()).await?;
        let Some(row) = row else { return Ok(None) };
        let (rank, below): (u32, u32) = (row.try_get("rank")?, row.try_get("below")?);
        Ok(Some((table.read(&row, rank)?, rank + below)))
    }
}
