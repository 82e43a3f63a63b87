//! `dara` with no subcommand: hosts the bot until it is told to stop.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::database::{self, DatabaseRefusal};
use super::live_board::{LiveBoardError, LiveBoardPort};
use super::metrics::Metrics;
use super::settings::{NoToken, Settings};
use super::terminal::{full_path, games, is_attended};
use super::volume::{self, NoVolume};
use super::{backups, monitor, process};
use crate::chat::Chat;
use crate::club::Club;
use crate::discord::{self, DiscordError, Identity};
use crate::model::Clock;
use crate::store::{LockedDatabase, OpenError, Store, StoreError};

/// Closing moves the log into the database file. If that is cut short, the next start does it.
const CLOSE_WITHIN: Duration = Duration::from_secs(4);
const NETWORK_WAIT: Duration = Duration::from_secs(15);

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error(transparent)]
    NoToken(#[from] NoToken),
    #[error(transparent)]
    NoVolume(#[from] NoVolume),
    #[error("cannot serve metrics at {0}: {1}. Set DARA_METRICS_ADDR to a free address")]
    Metrics(SocketAddr, io::Error),
    #[error(transparent)]
    LiveBoard(#[from] LiveBoardError),
    #[error("cannot listen for signals: {0}")]
    Signals(io::Error),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Refused(#[from] DatabaseRefusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Discord(#[from] DiscordError),
}

pub async fn host(settings: Settings) -> Result<(), HostError> {
    let (token, api_url) = (settings.required_token()?.expose(), settings.api_url.as_deref());
    let stop = process::stop_on_signal().map_err(HostError::Signals)?;

    // Nothing is written to the database until all that can stop the start has been tried.
    volume::ensure_lasting(&settings.database)?;
    let database = LockedDatabase::lock(&settings.database).await?;
    if database.contents.is_none() {
        database::ensure_none_was_lost(&settings).await?;
    }
    let mut listener = None;
    if let Some(address) = settings.metrics_addr {
        listener = Some(listen(address).await.map_err(|error| HostError::Metrics(address, error))?);
    }
    let live_board = LiveBoardPort::take(&settings).await?;
    let identified = stop.run_until_cancelled(identify(token, api_url)).await;
    let Some(bot) = identified.transpose()? else { return Ok(()) };
    database::ensure_same_application(database.contents.as_ref(), &bot)?;
    let store = match open(database, &bot, &settings, &stop).await {
        Err(_) if stop.is_cancelled() => return Ok(()),
        store => store?,
    };

    let stop_backups = stop.child_token();
    let backups =
        backups::keep(settings.database.clone(), settings.backup_folder(), stop_backups.clone());
    let backups = tokio::spawn(backups);
    let seed = settings.seed.unwrap_or_else(rand::random);
    let club = Club::new(store, Clock::system(), seed, settings.threads);
    if let Some(live_board) = live_board {
        live_board.serve(club.clone(), stop.clone());
    }
    let chat = Chat::new(club);
    let metrics = Metrics::default();
    if let Some(listener) = listener {
        tokio::spawn(monitor::serve(listener, chat.clone(), metrics.clone()));
    }
    let served = discord::serve(&chat, bot, token, api_url, Arc::new(metrics), stop).await;

    stop_backups.cancel();
    let closing = async {
        backups.await.ok();
        chat.close().await;
    };
    tokio::time::timeout(CLOSE_WITHIN, closing).await.ok();
    Ok(served?)
}

/// A laptop may start the bot before its network is up, and no service manager would start it again.
async fn identify(token: &str, api_url: Option<&str>) -> Result<Identity, DiscordError> {
    loop {
        match discord::identify_patiently(token, api_url).await {
            Err(DiscordError::Unreachable(cause)) if is_attended() => {
                warn!("Discord cannot be reached: {cause}. Waiting for the network");
                tokio::time::sleep(NETWORK_WAIT).await;
            }
            identified => return identified,
        }
    }
}

async fn open(
    database: LockedDatabase,
    bot: &Identity,
    settings: &Settings,
    stop: &CancellationToken,
) -> Result<Store, HostError> {
    let held = database.contents.as_ref().map(|contents| contents.games);
    let store = database::open(database, settings, stop).await?;
    let mut tx = store.begin_synced(&Clock::system()).await?;
    tx.set_application(&database::application_of(bot)).await?;
    tx.commit().await?;

    let path = full_path(&settings.database);
    match held {
        Some(count) => info!("The database {path} holds {}", games(count)),
        None => warn!(
            "The database {path} is new, and holds 0 games. If the bot has run before, stop it, and \
             start it in that folder"
        ),
    }
    // This costs nothing while it is empty, and shows a new host at once whether backups work.
    if let (None, Some(backups)) = (held, settings.backup_folder()) {
        backups::make_daily(&backups, stop).await;
    }
    Ok(store)
}

async fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let listener = TcpListener::bind(address).await?;
    info!("Serving /healthz and /metrics at http://{}", listener.local_addr()?);
    Ok(listener)
}
