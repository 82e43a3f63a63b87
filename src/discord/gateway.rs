//! The bot's connections to Discord's gateway: how many, when each logs in, and whether all are up.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::try_join_all;
use serde::Deserialize;
use serenity::http::Route;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::api::{Api, ApiError, Call, TRIES};
use super::error::DiscordError;
use super::events::Events;
use super::link::{Ended, Link, try_connecting};
use super::logins::{BETWEEN_LOGINS, Logins};
use crate::chat::{Shard, locked};

/// How Discord wants the bot to connect.
#[derive(Deserialize)]
struct GatewayInfo {
    url: String,
    shards: NonZeroU32,
    session_start_limit: Option<SessionStartLimit>,
}

#[derive(Deserialize)]
struct SessionStartLimit {
    remaining: u32,
    /// In milliseconds.
    reset_after: u32,
}

pub struct Gateway {
    api: Arc<Api>,
    events: Arc<Events>,
    shards: NonZeroU32,
    /// Held throughout a login, so that shards take turns.
    logins: tokio::sync::Mutex<Logins>,
    shards_up: Mutex<HashSet<u32>>,
}

/// Opens the gateway's WebSocket without logging in, and gives its address.
pub async fn try_gateway(token: &str, api_url: Option<&str>) -> Result<String, DiscordError> {
    let url = GatewayInfo::fetch(&Api::new(token, api_url, Arc::new(()))?, 1).await?.url;
    try_connecting(&url).await.map(|()| url)
}

impl GatewayInfo {
    async fn fetch(api: &Api, tries: u32) -> Result<GatewayInfo, ApiError> {
        api.send_with_retries(Call::get(Route::GatewayBot), tries).await
    }

    /// Discord's own count includes the logins of earlier runs, which [`Logins`] cannot know of.
    async fn wait_if_logins_are_used_up(&self) {
        if let Some(limit) = self.session_start_limit.as_ref().filter(|limit| limit.remaining <= 1)
        {
            let wait = Duration::from_millis(limit.reset_after.into());
            warn!(
                "Today's logins are used up, and Discord would reset the token after one more. \
                 Waiting {} minutes",
                wait.as_secs().div_ceil(60)
            );
            sleep(wait).await;
        }
    }
}

impl Gateway {
    pub async fn prepare(api: Arc<Api>, events: Events) -> Result<Gateway, DiscordError> {
        let shards = GatewayInfo::fetch(&api, TRIES).await?.shards;
        events.chat.expect_shards(shards).await;
        let logins = Logins::new(shards.get(), Instant::now()).into();
        Ok(Gateway { api, events: Arc::new(events), shards, logins, shards_up: Mutex::default() })
    }

    /// Keeps every shard connected until `stop`, or until that is hopeless.
    pub async fn run(&self, stop: &CancellationToken) -> Result<(), DiscordError> {
        let shards = Shard::all(self.shards).map(|shard| self.run_shard(shard, stop));
        try_join_all(shards).await.map(drop)
    }

    async fn run_shard(&self, shard: Shard, stop: &CancellationToken) -> Result<(), DiscordError> {
        let mut was_turned_away = false;
        while let Some(link) = stop.run_until_cancelled(self.log_in(shard, was_turned_away)).await {
            let mut link = link?;
            let watching = link.watch(|is_up| self.set_up(shard, is_up));
            let Some(ended) = stop.run_until_cancelled(watching).await else {
                link.close().await;
                break;
            };
            if let Ended::Silent = ended? {
                warn!(shard = shard.index, "Discord's gateway does not answer. Logging in again");
            }
            self.set_up(shard, false);
            was_turned_away = !link.was_ready();
        }
        Ok(())
    }

    /// Tries until the WebSocket opens. A try that fails before then uses up no login.
    async fn log_in(&self, shard: Shard, was_turned_away: bool) -> Result<Link, DiscordError> {
        let mut logins = self.logins.lock().await;
        let wait = logins.wait(Instant::now());
        if wait > BETWEEN_LOGINS {
            warn!(
                "Discord keeps ending the session. To protect the token, the next login waits {wait:.0?}"
            );
        }
        sleep(wait).await;
        let mut is_reported = false;
        loop {
            match self.connect(shard, was_turned_away).await {
                Ok(link) => {
                    logins.record(Instant::now());
                    return Ok(link);
                }
                Err(error @ (DiscordError::Unreachable(_) | DiscordError::NoWebSocket { .. })) => {
                    if !std::mem::replace(&mut is_reported, true) {
                        warn!(shard = shard.index, "{error}");
                    }
                    sleep(BETWEEN_LOGINS).await;
                }
                Err(error) => return Err(error),
            }
        }
    }

    async fn connect(&self, shard: Shard, was_turned_away: bool) -> Result<Link, DiscordError> {
        let info = GatewayInfo::fetch(&self.api, 1).await?;
        // serenity does not pass on the close code by which Discord demands more shards.
        if was_turned_away && info.shards > shard.count {
            return Err(DiscordError::MoreShards(info.shards.get()));
        }
        info.wait_if_logins_are_used_up().await;
        Link::open(self.api.http(), &info.url, shard, Arc::clone(&self.events)).await
    }

    fn set_up(&self, shard: Shard, is_up: bool) {
        let mut shards_up = locked(&self.shards_up);
        if is_up {
            if shards_up.insert(shard.index) && shards_up.len() == self.shards.get() as usize {
                self.api.observer.gateway(true);
                info!("Connected to Discord");
            }
        } else if shards_up.remove(&shard.index) {
            self.api.observer.gateway(false);
            let lost = "The connection to Discord is lost. Its clocks wait until it is back";
            warn!(shard = shard.index, "{lost}");
        }
    }
}
