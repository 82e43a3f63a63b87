//! Looking a database over for `dara check`, without changing it.

use std::fs::{self, File};
use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{Connection, FromRow, Row, query, query_scalar};

use super::open::{
    MIGRATOR, OpenError, OpenFault, beside, connect_to_look, examine, writable_size,
};
use crate::model::{GameId, HostedGame};
use crate::store::games::COUNTING_GAMES;

#[derive(Debug, PartialEq, Eq)]
pub enum Inspection {
    Missing,
    /// Its pages are sound, but its games can be read only once the bot has migrated it.
    Older,
    Current {
        games_started: u64,
        /// Those that cannot be read, and that nobody has cleared.
        damaged_games: Vec<GameId>,
    },
}

/// Checks every page and replays every game, also while the bot runs.
pub async fn inspect(path: &Path) -> Result<Inspection, OpenError> {
    let inspection = async {
        let size = writable_size(path)?;
        // SQLite keeps its log beside the database, so the folder must take new files.
        let probe = beside(path, ".check");
        File::create(&probe).and_then(|_| fs::remove_file(&probe))?;
        if size.is_none() {
            return Ok(Inspection::Missing);
        }
        File::options().append(true).open(path)?;
        let games_started = examine(path, "PRAGMA integrity_check(1)").await?;
        let damaged = if games_started > 0 { damaged_games(path).await? } else { Some(vec![]) };
        Ok(damaged.map_or(Inspection::Older, |damaged_games| Inspection::Current {
            games_started,
            damaged_games,
        }))
    };
    inspection.await.map_err(|problem: OpenFault| problem.with(path))
}

/// `None` if the database has yet to be migrated.
async fn damaged_games(path: &Path) -> sqlx::Result<Option<Vec<GameId>>> {
    let (mut file, mut damaged) = (connect_to_look(path).await?, Vec::new());
    let applied = query_scalar::<_, u32>("SELECT count(*) FROM _sqlx_migrations");
    let is_current = applied.fetch_one(&mut file).await? as usize == MIGRATOR.iter().count();
    if is_current {
        let mut rows = query(COUNTING_GAMES).fetch(&mut file);
        while let Some(row) = rows.try_next().await? {
            if HostedGame::from_row(&row).is_err() {
                damaged.push(row.try_get("id")?);
            }
        }
    }
    file.close().await?;
    Ok(is_current.then_some(damaged))
}
