//! A server's tables, ranked. Each is counted on an index, and needs no look-up at Discord.
//!
//! In every statement here `$1` to `$4` are the server, the season, the variant and the day.

use serde_json::json;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, FromRow, Row, query, query_scalar};

use crate::model::*;

use crate::store::connection::Reader;
use crate::store::error::Result;
use crate::store::rows::Statement;

const NAME: &str =
    "(SELECT name FROM members m WHERE m.server_id = $1 AND m.player_id = t.player_id) AS shown";

/// A table's parts in SQL.
struct TableSql {
    /// Where each player's row is.
    rows: &'static str,
    /// Those of the rows that are listed.
    listed: String,
    score: &'static str,
    /// A row's [`Tier`], as a number.
    tier: String,
}

impl TableSql {
    fn of(table: Table) -> TableSql {
        let score = match table {
            Table::Ratings { .. } => {
                let rows = "ratings WHERE server_id = $1 AND season = $2 AND variant = $3";
                let tier = format!(
                    "iif(wins + draws + losses < {GAMES_FOR_A_RANK}, 2, provisional_from <= $4)"
                );
                return TableSql { rows, listed: rows.to_owned(), score: "rating", tier };
            }
            Table::Ladder => "best_level",
            Table::Dailies => "dailies_solved",
        };
        let rows = "members WHERE server_id = $1";
        let listed = format!("{rows} AND {score} > 0 AND NOT barred");
        TableSql { rows, listed, score, tier: "0".to_owned() }
    }

    fn listed_in(&self, tier: Tier) -> String {
        format!("{} AND {} = {}", self.listed, self.tier, tier as u8)
    }
}

fn read_standing(ranking: Ranking, row: &SqliteRow) -> Result<Standing> {
    let score = match ranking.table {
        Table::Ratings { .. } => {
            let Rating { strength, tally, .. } = Rating::from_row(row)?;
            let is_provisional = row.try_get::<Day, _>("provisional_from")? <= ranking.day;
            Score::Rating(ShownRating { rating: strength.rating, is_provisional }, tally)
        }
        Table::Ladder => Score::Level(row.try_get("best_level")?),
        Table::Dailies => Score::Dailies(Dailies::from_row(row)?),
    };
    let (player, name) = (row.try_get("player_id")?, row.try_get("shown")?);
    Ok(Standing { rank: None, player, name, score, movement: None })
}

/// A query about a table. Its SQL is put together from this file's own literals.
fn query_table(ranking: Ranking, sql: String) -> Statement {
    let (season, variant) = match ranking.table {
        Table::Ratings { variant, season } => (season, variant.name()),
        Table::Ladder | Table::Dailies => (0, ""),
    };
    query(AssertSqlSafe(sql)).bind(ranking.server).bind(season).bind(variant).bind(ranking.day)
}

impl Reader {
    pub async fn table_size(&mut self, ranking: Ranking) -> Result<TableSize> {
        let TableSql { listed, tier, .. } = TableSql::of(ranking.table);
        let sql = format!(
            "SELECT count(*) FILTER (WHERE tier = 0) AS established, count(*) FILTER (WHERE tier = 1) AS provisional,
                count(*) FILTER (WHERE tier = 2) AS unranked FROM (SELECT {tier} AS tier FROM {listed})"
        );
        let row = query_table(ranking, sql).fetch_one(self.db()).await?;
        Ok(TableSize([
            row.try_get("established")?,
            row.try_get("provisional")?,
            row.try_get("unranked")?,
        ]))
    }

    /// One more than the number of better scores.
    async fn rank(
        &mut self,
        ranking: Ranking,
        size: TableSize,
        score: Score,
    ) -> Result<Option<u32>> {
        if score.tier() == Tier::Unranked {
            return Ok(None);
        }
        let sql = TableSql::of(ranking.table);
        let tier = sql.listed_in(score.tier());
        let better = format!("SELECT count(*) AS above FROM {tier} AND {} >= $5", sql.score);
        let row =
            query_table(ranking, better).bind(score.figure() + 0.5).fetch_one(self.db()).await?;
        Ok(Some(1 + size.places(score.tier()).start + row.try_get::<u32, _>("above")?))
    }

    pub async fn standings(
        &mut self,
        ranking: Ranking,
        size: TableSize,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Standing>> {
        let (sql, mut standings) = (TableSql::of(ranking.table), Vec::<Standing>::new());
        for tier in Tier::ALL {
            let all = size.places(tier);
            let places = skip.max(all.start)..(skip + most).min(all.end);
            if places.is_empty() {
                continue;
            }
            // The page is found in the index alone; `+` keeps its few rows from being sorted by it too.
            let (TableSql { rows, score, .. }, listed) = (&sql, sql.listed_in(tier));
            let page = format!(
                "SELECT t.*, {NAME} FROM (SELECT * FROM {rows} AND player_id IN
                     (SELECT player_id FROM {listed} ORDER BY {score} DESC, player_id LIMIT $5 OFFSET $6)
                 ) t ORDER BY +{score} DESC, player_id"
            );
            let (count, offset) = (places.end - places.start, places.start - all.start);
            let rows =
                query_table(ranking, page).bind(count).bind(offset).fetch_all(self.db()).await?;
            for (row, place) in rows.iter().zip(places) {
                let Ok(standing) = read_standing(ranking, row) else { continue };
                let rank = match standings.last() {
                    _ if tier == Tier::Unranked => None,
                    _ if place == all.start => Some(place + 1),
                    Some(above) if above.score.figure() == standing.score.figure() => above.rank,
                    Some(_) => Some(place + 1),
                    None => self.rank(ranking, size, standing.score).await?,
                };
                standings.push(Standing { rank, ..standing });
            }
        }
        Ok(standings)
    }

    pub async fn standing_of(
        &mut self,
        ranking: Ranking,
        size: TableSize,
        player: PlayerId,
    ) -> Result<Option<Standing>> {
        let listed = TableSql::of(ranking.table).listed;
        let sql = format!("SELECT t.*, {NAME} FROM (SELECT * FROM {listed} AND player_id = $5) t");
        let Some(row) = query_table(ranking, sql).bind(player).fetch_optional(self.db()).await?
        else {
            return Ok(None);
        };
        let standing = read_standing(ranking, &row)?;
        Ok(Some(Standing { rank: self.rank(ranking, size, standing.score).await?, ..standing }))
    }

    /// Those of the tables that list anyone.
    pub async fn filled_tables(
        &mut self,
        server: ServerId,
        tables: &[Table],
    ) -> Result<Vec<Table>> {
        let key = |table: &Table| match *table {
            Table::Ratings { variant, season } => json!([season, variant.name()]),
            Table::Ladder => json!("ladder"),
            Table::Dailies => json!("dailies"),
        };
        let sql = format!(
            "SELECT key FROM json_each($2) WHERE CASE value
                 WHEN 'ladder' THEN EXISTS (SELECT 1 FROM {})
                 WHEN 'dailies' THEN EXISTS (SELECT 1 FROM {})
                 ELSE EXISTS (SELECT 1 FROM ratings
                     WHERE server_id = $1 AND season = value ->> 0 AND variant = value ->> 1) END",
            TableSql::of(Table::Ladder).listed,
            TableSql::of(Table::Dailies).listed,
        );
        let keys = serde_json::Value::from_iter(tables.iter().map(key)).to_string();
        let filled: Vec<u32> =
            query_scalar(AssertSqlSafe(sql)).bind(server).bind(keys).fetch_all(self.db()).await?;
        Ok(filled.into_iter().filter_map(|index| tables.get(index as usize).copied()).collect())
    }
}
