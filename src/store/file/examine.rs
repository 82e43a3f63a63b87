//! What a database file holds, found without changing it. The SQL here reads every released format.

use std::path::Path;

use sqlx::migrate::Migrator;
use sqlx::{ConnectOptions, Connection, SqliteConnection, query_as, query_scalar};

use super::disk::{LOG, beside, connect_read_only, options, size_of};
use super::error::{OpenError, OpenFault};
use super::generation::ensure_log_belongs;
use crate::model::Time;
use crate::store::application::Application;

pub static MIGRATOR: Migrator = sqlx::migrate!();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub games: u64,
    /// The highest number that a game has.
    pub latest_game: u64,
    /// When the bot was last connected to Discord, or began a game.
    pub as_of: Option<Time>,
    pub application: Option<Application>,
    /// How many migrations it has had.
    pub format: usize,
}

impl Contents {
    pub fn needs_migrating(&self) -> bool {
        self.format < MIGRATOR.iter().count()
    }
}

/// How much of a file is checked for damage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Schema,
    EveryPage,
}

/// `None` if there is no file, or nothing in it yet.
pub async fn contents(database: &Path) -> Result<Option<Contents>, OpenError> {
    examine(database, Depth::Schema).await.map_err(|fault| fault.at(database))
}

/// Refuses a file that this version must not write to.
pub async fn examine(database: &Path, depth: Depth) -> Result<Option<Contents>, OpenFault> {
    if size_of(database) == 0 {
        return Ok(None);
    }
    ensure_log_belongs(database)?;
    let log = beside(database, LOG);
    match async { read_and_close(connect_read_only(database).await?, depth).await }.await {
        Err(OpenFault::Damaged(_)) if size_of(&log) > 0 && is_sound_alone(database).await => {
            Err(OpenFault::MismatchedLog(log))
        }
        examined => examined,
    }
}

/// SQLite ignores the log of a file that it is told is immutable.
async fn is_sound_alone(database: &Path) -> bool {
    let Ok(file) = options(database).read_only(true).immutable(true).connect().await else {
        return false;
    };
    read_and_close(file, Depth::EveryPage).await.is_ok()
}

async fn read_and_close(
    mut file: SqliteConnection,
    depth: Depth,
) -> Result<Option<Contents>, OpenFault> {
    let contents = read(&mut file, depth).await;
    file.close().await?;
    contents
}

async fn read(file: &mut SqliteConnection, depth: Depth) -> Result<Option<Contents>, OpenFault> {
    let tables = tables(file).await?;
    let has = |table: &str| tables.iter().any(|name| name == table);
    let mut applied: Vec<i64> = Vec::new();
    if has("_sqlx_migrations") {
        applied =
            query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(&mut *file).await?;
    }
    if !applied.iter().all(|&version| MIGRATOR.version_exists(version)) {
        return Err(OpenFault::Newer);
    }
    if tables.iter().all(|name| name == "_sqlx_migrations") {
        return Ok(None);
    }
    if applied.is_empty() || !has("uptime") {
        return Err(OpenFault::Foreign);
    }
    if depth == Depth::EveryPage {
        ensure_sound(file).await?;
    }
    let figures = "SELECT (SELECT count(*) FROM games), (SELECT coalesce(max(id), 0) FROM games),
        (SELECT max(at) FROM (SELECT seen_at AS at FROM uptime
            UNION ALL SELECT started_at FROM games WHERE id = (SELECT max(id) FROM games)))";
    let (games, latest_game, as_of) = query_as(figures).fetch_one(&mut *file).await?;
    let mut application = None;
    if has("application") {
        application = query_as("SELECT * FROM application").fetch_optional(file).await?;
    }
    Ok(Some(Contents { games, latest_game, as_of, application, format: applied.len() }))
}

pub async fn tables(file: &mut SqliteConnection) -> sqlx::Result<Vec<String>> {
    query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'").fetch_all(file).await
}

pub async fn ensure_sound(file: &mut SqliteConnection) -> Result<(), OpenFault> {
    let verdict: String = query_scalar("PRAGMA integrity_check(1)").fetch_one(file).await?;
    match verdict.lines().last().unwrap_or_default() {
        "ok" => Ok(()),
        damage => Err(OpenFault::Damaged(damage.to_owned())),
    }
}
