//! `dara backup`, and the backups that a running bot makes by itself.

use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tracing::{error, info, warn};

use super::process::{self, Finished};
use super::settings::Settings;
use super::terminal::{full_path, say};
use crate::model::Clock;
use crate::store::{self, BackupFolder};

const BETWEEN_LOOKS: Duration = Duration::from_hours(1);

pub async fn by_hand(copy: &Path) -> Finished {
    let (database, stop) = (Settings::load()?.database, process::stop_on_signal()?);
    match store::backup(&database, copy, &stop).await {
        Err(_) if stop.is_cancelled() => return Err("stopped, and no backup was made".into()),
        copied => copied?,
    }
    say(format!("Copied {} to {}", database.display(), copy.display()));
    Ok(())
}

/// Makes the daily backups, and deletes what has been kept long enough, until `stop`.
pub async fn keep(database: PathBuf, backups: Option<BackupFolder>, stop: CancellationToken) {
    while !stop.is_cancelled() {
        if let Some(backups) = &backups {
            make_daily(backups, &stop).await;
        }
        if let Err(error) = store::delete_expired_replacements(&database, Clock::system().now()) {
            warn!("A database that `dara restore` replaced cannot be deleted: {error}");
        }
        stop.run_until_cancelled(tokio::time::sleep(BETWEEN_LOOKS)).await;
    }
}

pub async fn make_daily(backups: &BackupFolder, stop: &CancellationToken) {
    match backups.make_daily(Clock::system().now(), stop).await {
        Ok(Some(file)) => info!("Backed up to {}", full_path(&file)),
        Err(error) if !stop.is_cancelled() => {
            error!("The daily backup failed, and will be tried again in an hour: {error}");
        }
        Ok(None) | Err(_) => {}
    }
}
