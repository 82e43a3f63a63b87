//! Looking a database over for `dara check`, without changing it.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{Connection, FromRow, Row, query};

use super::disk::{beside, connect_read_only, ensure_writable, folder_of};
use super::error::{OpenError, OpenFault};
use super::examine::{Contents, Depth, examine};
use crate::model::{GameId, HostedGame};
use crate::store::games::COUNTING_GAMES;

#[derive(Debug)]
pub struct Inspection {
    pub contents: Contents,
    /// Those that cannot be read, and that nobody has cleared. They are not looked for in a
    /// database that needs migrating.
    pub damaged_games: Vec<GameId>,
}

/// Checks every page and replays every game, also while the bot runs. `None` if there is no
/// database yet.
pub async fn inspect(database: &Path) -> Result<Option<Inspection>, OpenError> {
    let inspection = async {
        ensure_writable(database)?;
        // SQLite keeps its log beside the database, so the folder must take new files.
        tempfile::tempfile_in(folder_of(&beside(database, "")))?;
        if database.exists() {
            std::fs::File::options().append(true).open(database)?;
        }
        let Some(contents) = examine(database, Depth::EveryPage).await? else { return Ok(None) };
        let damaged_games =
            if contents.needs_migrating() { Vec::new() } else { damaged_games(database).await? };
        Ok(Some(Inspection { contents, damaged_games }))
    };
    inspection.await.map_err(|fault: OpenFault| fault.at(database))
}

async fn damaged_games(database: &Path) -> sqlx::Result<Vec<GameId>> {
    let (mut file, mut damaged) = (connect_read_only(database).await?, Vec::new());
    let mut rows = query(COUNTING_GAMES).fetch(&mut file);
    while let Some(row) = rows.try_next().await? {
        if HostedGame::from_row(&row).is_err() {
            damaged.push(row.try_get("id")?);
        }
    }
    drop(rows);
    file.close().await?;
    Ok(damaged)
}
