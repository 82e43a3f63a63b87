//! What must hold before the bot writes to a database.

use tokio_util::sync::CancellationToken;
use tracing::info;

use super::settings::Settings;
use super::terminal::{full_path, games};
use crate::discord::Identity;
use crate::model::Clock;
use crate::store::{self, Application, BackupError, Contents, LockedDatabase, OpenError, Store};

#[derive(Debug, thiserror::Error)]
pub enum DatabaseRefusal {
    #[error(
        "the database belongs to the application {:?} ({}), but the token is that of {:?} ({}). \
         Use the first one's token. Or, to move the database to the second, run `dara setup`",
        owner.name, owner.id, other.name, other.id
    )]
    OtherApplication { owner: Box<Application>, other: Box<Application> },
    #[error(
        "there is no database at {database}, but its latest backup holds {held}. Run `dara restore` \
         to bring them back. To start afresh, move the backups out of {folder}"
    )]
    Vanished { database: String, folder: String, held: String },
    #[error(
        "the database needs migrating, and was left untouched, because it could not be backed up \
         first: {0}. Mend that, or set DARA_BACKUPS to another folder"
    )]
    NotBackedUp(BackupError),
    #[error(transparent)]
    Unusable(#[from] OpenError),
}

pub fn application_of(bot: &Identity) -> Application {
    Application {
        id: bot.application_id(),
        name: bot.name.clone(),
        privacy_policy: bot.privacy_policy.clone(),
    }
}

/// Another application could edit none of the boards, and would take every server for gone.
pub fn ensure_same_application(
    contents: Option<&Contents>,
    bot: &Identity,
) -> Result<(), DatabaseRefusal> {
    match contents.and_then(|contents| contents.application.clone()) {
        Some(owner) if owner.id != bot.application_id() => Err(DatabaseRefusal::OtherApplication {
            owner: owner.into(),
            other: application_of(bot).into(),
        }),
        _ => Ok(()),
    }
}

/// Call this when there is no database. An empty one's backups would push the good ones out.
pub async fn ensure_none_was_lost(settings: &Settings) -> Result<(), DatabaseRefusal> {
    let Some(backups) = settings.backup_folder() else { return Ok(()) };
    for file in backups.files().iter().rev() {
        match store::contents(file).await {
            Ok(Some(backup)) if backup.games == 0 => break,
            Ok(Some(backup)) => {
                return Err(DatabaseRefusal::Vanished {
                    database: full_path(&settings.database),
                    folder: full_path(backups.path()),
                    held: games(backup.games),
                });
            }
            Ok(None) | Err(_) => {}
        }
    }
    Ok(())
}

/// Makes or migrates the database. A migration waits for a backup.
pub async fn open(
    database: LockedDatabase,
    settings: &Settings,
    stop: &CancellationToken,
) -> Result<Store, DatabaseRefusal> {
    let older = database.contents.as_ref().filter(|contents| contents.needs_migrating());
    if let (Some(older), Some(backups)) = (older, settings.backup_folder()) {
        let made = backups.make_before_upgrade(older.format, Clock::system().now(), stop).await;
        let file = made.map_err(DatabaseRefusal::NotBackedUp)?;
        info!("Backed up to {} before migrating the database", full_path(&file));
    }
    Ok(database.open().await?)
}
