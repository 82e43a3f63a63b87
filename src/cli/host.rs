//! `dara` with no subcommand: hosts the bot until it is told to stop.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;

use super::metrics::Metrics;
use super::settings::{NoToken, Settings};
use super::{monitor, process};
use crate::chat::Chat;
use crate::club::Club;
use crate::discord::{self, DiscordError};
use crate::model::Clock;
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
    let seed = settings.seed.unwrap_or_else(rand::random);
    let chat = Chat::new(Club::new(store, Clock::system(), seed, settings.threads));
    let metrics = Metrics::default();
    if let Some(address) = settings.metrics_addr {
        let listener = listen(address).await.map_err(|it| HostError::Metrics(address, it))?;
        tokio::spawn(monitor::serve(listener, chat.clone(), metrics.clone()));
    }
    let api_url = settings.api_url.as_deref();
    let served = discord::serve(&chat, token, api_url, Arc::new(metrics), stop).await;
    tokio::time::timeout(CLOSE_WITHIN, chat.close()).await.ok();
    Ok(served?)
}

async fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let listener = TcpListener::bind(address).await?;
    tracing::info!("Serving /healthz and /metrics at http://{}", listener.local_addr()?);
    Ok(listener)
}
