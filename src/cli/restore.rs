//! `dara restore`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::process::Finished;
use super::settings::Settings;
use super::terminal::{confirm, full_path, games, moment, say};
use super::volume;
use crate::club::Club;
use crate::model::{Clock, UserId};
use crate::store::{self, Contents, Restore, Store};

#[derive(clap::Args)]
pub struct RestoreOptions {
    /// The backup [default: the latest automatic one]
    file: Option<PathBuf>,
    /// Do not ask first
    #[arg(long, short)]
    yes: bool,
}

#[derive(Debug, thiserror::Error)]
enum NotRestored {
    #[error(
        "there is no backup in {0}. Run this where the bot runs, or name a file: `dara restore FILE`"
    )]
    NoneFound(String),
    #[error("DARA_BACKUPS is off, so name a file: `dara restore FILE`")]
    BackupsOff,
    #[error("nothing was changed. To restore without being asked, add --yes")]
    Declined,
}

pub async fn run(RestoreOptions { file, yes }: RestoreOptions) -> Finished {
    let settings = Settings::load()?;
    volume::ensure_lasting(&settings.database)?;
    let folder = settings.backup_folder();
    let backups = folder.as_ref().map(|folder| folder.files()).unwrap_or_default();
    let file = file.or(backups.last().cloned()).ok_or(match &folder {
        Some(folder) => NotRestored::NoneFound(full_path(folder.path())),
        None => NotRestored::BackupsOff,
    })?;
    let restore = Restore::prepare(&settings.database, &file).await?;
    let (database, backup) = (full_path(&settings.database), &restore.backup);

    say(format!("The backup {} is sound. It holds {}.", full_path(&file), describe(backup)));
    match store::contents(&settings.database).await {
        Ok(None) => say(format!("There is no database at {database}, so nothing will be lost.")),
        Ok(Some(current)) => {
            say(format!("The database {database} holds {}.", describe(&current)));
            say(loss(&current, backup));
        }
        Err(_) => say(format!(
            "The database {database} cannot be read. All that happened since the backup will be lost."
        )),
    }
    let erased = restore.erased_since(&backups).await?;
    if !erased.is_empty() {
        say(format!(
            "People who have erased their data since, and will be erased again: {}.",
            erased.len()
        ));
    }
    if !yes && !confirm("Restore the backup?")? {
        return Err(NotRestored::Declined.into());
    }

    erase_again(&restore, &erased).await?;
    if let Some(kept) = restore.finish(Clock::system().now()).await? {
        say(format!(
            "The database that was there is kept for {} days, as {}. Restore that to undo this.",
            Restore::KEPT_DAYS,
            full_path(&kept)
        ));
    }
    say("Restored. Start the bot, and its games go on from there.");
    Ok(())
}

fn describe(contents: &Contents) -> String {
    let as_of = contents.as_of.map(|time| format!(", as of {}", moment(time)));
    games(contents.games) + &as_of.unwrap_or_default()
}

fn loss(current: &Contents, backup: &Contents) -> String {
    let owner =
        |contents: &Contents| contents.application.as_ref().map(|application| application.id);
    if owner(current).zip(owner(backup)).is_some_and(|(current, backup)| current != backup) {
        return "The backup is another application's, so all of that will be lost.".to_owned();
    }
    match current.latest_game.saturating_sub(backup.latest_game) {
        0 => "Whatever it holds that the backup lacks will be lost: turns, results, ratings and settings.".to_owned(),
        begun => format!(
            "All that happened since the backup will be lost: {} begun, and every later turn, result, rating and setting.",
            games(begun)
        ),
    }
}

/// This migrates the copy. With nobody to erase it keeps its format, so an older dara can open it.
async fn erase_again(restore: &Restore, people: &[UserId]) -> Finished {
    if people.is_empty() {
        return Ok(());
    }
    let store = Store::open(&restore.staged_file()).await?;
    let club = Club::new(store, Clock::system(), rand::random(), NonZeroUsize::MIN);
    for &user in people {
        club.members().erase(user).await?;
    }
    club.close().await;
    Ok(())
}
