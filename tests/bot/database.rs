//! The bot's database, seen from outside, to hold what people were shown against what is stored.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use dara::rules::{Game, Setup};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::sqlite::{SqliteConnectOptions, SqliteRow};
use sqlx::{AssertSqlSafe, ConnectOptions, FromRow, Row, SqliteConnection, query_as, query_scalar};

use crate::harness::Stage;
use crate::standin::PATIENCE;

const GAMES: &str =
    "SELECT games.*, cards.channel_id, message_id, revision = shown_revision AS is_shown,
    (SELECT tournament_id FROM pairing_games WHERE game_id = games.id) AS tournament_id
    FROM games JOIN cards ON topic_id = id AND topic = 'game' AND part = 'board'";

pub struct Database(SqliteConnection);

#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: u64,
    pub channel_id: u64,
    /// The live board.
    pub message_id: Option<u64>,
    /// Whether the bot believes the live board to be up to date.
    pub is_shown: bool,
    pub version: u32,
    pub turns: String,
    /// The computer's, if it plays.
    pub level: Option<u8>,
    /// Why it ended.
    pub reason: Option<String>,
    pub tournament_id: Option<u64>,
    variant: String,
    files: u8,
    /// The position that it began from, if it was given one.
    start: Option<String>,
}

/// A server, a season, a variant and a player.
type RatingKey = (i64, i64, String, i64);
/// Those four, then the three numbers of Glicko-2, and the number of games.
type RatingRow = (i64, i64, String, i64, f64, f64, f64, i64);

impl FromRow<'_, SqliteRow> for StoredGame {
    fn from_row(row: &SqliteRow) -> sqlx::Result<StoredGame> {
        Ok(StoredGame {
            id: row.get("id"),
            channel_id: row.get("channel_id"),
            message_id: row.get("message_id"),
            is_shown: row.get("is_shown"),
            version: row.get("version"),
            turns: row.get("turns"),
            level: row.get("level"),
            reason: row.get("reason"),
            tournament_id: row.get("tournament_id"),
            variant: row.get("variant"),
            files: row.get("files"),
            start: row.get("start"),
        })
    }
}

impl StoredGame {
    /// Panics unless every turn is legal.
    pub fn replay(&self) -> Game {
        let setup = Setup::new(self.variant.parse().unwrap(), &format!("{}x6", self.files));
        let given = self.start.as_ref().map(|position| position.parse().unwrap());
        let mut game = Game::new(given.unwrap_or(setup.unwrap().start()));
        for turn in self.turns.split_whitespace() {
            game.play(turn.parse().unwrap()).unwrap_or_else(|rule| panic!("{rule}: {self:?}"));
        }
        game
    }
}

impl Database {
    pub async fn of(stage: &Stage) -> Database {
        let options = SqliteConnectOptions::new().filename(stage.database());
        Database(options.busy_timeout(PATIENCE).connect().await.unwrap())
    }

    /// Unlike dropping it, this waits until the file has been let go.
    pub async fn close(self) {
        sqlx::Connection::close(self.0).await.unwrap();
    }

    pub async fn execute(&mut self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.0).await.unwrap();
    }

    pub async fn number(&mut self, sql: &str) -> i64 {
        query_scalar(AssertSqlSafe(sql)).fetch_one(&mut self.0).await.unwrap()
    }

    /// Waits until a query gives a number other than 0.
    pub async fn until(&mut self, sql: &str) {
        let start = Instant::now();
        while self.number(sql).await == 0 {
            assert!(start.elapsed() < PATIENCE, "waited in vain for {sql}");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    /// Threads are archived much later, so that is not waited for.
    pub async fn until_outbox_is_empty(&mut self) {
        self.until("SELECT count(due_at) + (SELECT count(*) FROM errands WHERE chore != 'archive') = 0 FROM cards").await;
    }

    /// As if every running game had waited that much longer for its turn.
    pub async fn let_pass(&mut self, time: Duration) {
        let millis = time.as_millis();
        // A benchmark's other build may have fewer of these.
        let times = "SELECT group_concat(name || ' = ' || name || ' - ' || ?) FROM pragma_table_info('games')
            WHERE name IN ('turn_since', 'white_seen_at', 'black_seen_at')";
        let times: String = sqlx::query_scalar(times)
            .bind(millis.to_string())
            .fetch_one(&mut self.0)
            .await
            .unwrap();
        self.execute(&format!(
            "BEGIN IMMEDIATE; UPDATE games SET {times} WHERE reason IS NULL;
            UPDATE schedule SET due_at = due_at - {millis} WHERE task = 'alarm'; COMMIT"
        ))
        .await;
    }

    /// Leaves the mover of every game with a clock for each turn this much time.
    pub async fn set_time_left(&mut self, time: Duration) {
        let now = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";
        self.execute(&format!(
            "BEGIN IMMEDIATE;
            UPDATE games SET turn_since = {now} + {} - 1000 * clock_seconds WHERE clock_seconds;
            UPDATE schedule SET due_at = 0 WHERE task = 'alarm';
            COMMIT",
            time.as_millis()
        ))
        .await;
    }

    pub async fn games(&mut self) -> Vec<StoredGame> {
        self.games_where("true").await
    }

    pub async fn games_where(&mut self, condition: &str) -> Vec<StoredGame> {
        query_as(AssertSqlSafe(format!("{GAMES} WHERE {condition} ORDER BY id")))
            .fetch_all(&mut self.0)
            .await
            .unwrap()
    }

    pub async fn game(&mut self, id: u64) -> StoredGame {
        let game = query_as(AssertSqlSafe(format!("{GAMES} WHERE id = {id}")));
        game.fetch_one(&mut self.0).await.unwrap()
    }

    pub async fn assert_sound(&mut self) {
        let verdict = query_scalar("PRAGMA integrity_check").fetch_all(&mut self.0).await;
        assert_eq!(verdict.ok(), Some(vec!["ok".to_owned()]));
        assert_eq!(self.number("SELECT count(*) FROM pragma_foreign_key_check").await, 0);
    }

    /// Checks the ratings against a recomputation from the games, and counts the rated games.
    pub async fn assert_ratings_add_up(&mut self) -> usize {
        let results: Vec<(i64, i64, String, i64, i64, Option<String>)> = query_as(
            "SELECT server_id, season, variant, white, black, winner FROM games
             WHERE reason IS NOT NULL AND rated AND NOT void ORDER BY finish_order",
        )
        .fetch_all(&mut self.0)
        .await
        .unwrap();
        let mut expected = BTreeMap::<RatingKey, (Glicko2Rating, i64)>::new();
        for (server, season, variant, white, black, winner) in &results {
            let keys = [white, black].map(|player| (*server, *season, variant.clone(), *player));
            let [white, black] = keys.clone().map(|key| expected.entry(key).or_default().0);
            let outcome = match winner.as_deref() {
                Some("white") => Outcomes::WIN,
                Some(_) => Outcomes::LOSS,
                None => Outcomes::DRAW,
            };
            let after: [_; 2] = glicko2(&white, &black, &outcome, &Glicko2Config::new()).into();
            for (key, rating) in keys.into_iter().zip(after) {
                expected
                    .entry(key)
                    .and_modify(|(old, games)| (*old, *games) = (rating, *games + 1));
            }
        }
        let stored: Vec<RatingRow> = query_as(
            "SELECT server_id, season, variant, player_id, rating, deviation, volatility,
                 wins + draws + losses FROM ratings",
        )
        .fetch_all(&mut self.0)
        .await
        .unwrap();
        assert_eq!(stored.len(), expected.len());
        for (server, season, variant, player, rating, deviation, volatility, games) in stored {
            let (wanted, played) = expected[&(server, season, variant, player)];
            let off = (rating - wanted.rating).abs()
                + (deviation - wanted.deviation).abs()
                + (volatility - wanted.volatility).abs();
            assert!(off < 1e-6 && games == played, "player {player}: {rating}, not {wanted:?}");
        }
        results.len()
    }
}
