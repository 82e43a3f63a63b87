//! `dara` with no subcommand: hosts the bot until it is told to stop.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::TcpListener;

use super::process;
use super::settings::{NoToken, Settings};
use crate::chat::Chat;
use crate::club::{Clock, Club};
use crate::discord::{self, DiscordError};
use crate::store::{OpenError, Store};

/// SQLite needs no goodbye: closing only tidies its log into the file.
const CLOSE_WITHIN: Duration = Duration::from_millis(500);

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error(transparent)]
    NoToken(#[from] NoToken),
    #[error("cannot serve metrics at {0}: {1}. Set DARA_METRICS_ADDR to a free address")]
    Metrics(SocketAddr, io::Error),
    #[error("cannot listen for signals: {0}")]
    Signals(io::Error),
    #[error(transparent)]
    Database(#[from] OpenError),
    #[error(transparent)]
    Discord(#[from] DiscordError),
}

pub async fn host(settings: Settings) -> Result<(), HostError> {
    let token = settings.required_token()?.expose();
    let stop = process::stop_on_signal().map_err(HostError::Signals)?;
    let store = Store::open(&settings.database).await?;
    let monitor = match settings.metrics_addr {
        Some(address) => Some(listen(address).await.map_err(|e| HostError::Metrics(address, e))?),
        None => None,
    };
    let chat = Chat::new(Club::new(store, Clock::system(), rand::random(), settings.threads));
    let served = discord::serve(&chat, token, settings.api_url.as_deref(), monitor, stop).await;
    tokio::time::timeout(CLOSE_WITHIN, chat.close()).await.ok();
    Ok(served?)
}

async fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let listener = TcpListener::bind(address).await?;
    tracing::info!("Serving /healthz and /metrics at http://{}", listener.local_addr()?);
    Ok(listener)
}
