//! The bot's connections to Discord's gateway: how many, when each logs in, and whether all are up.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::try_join_all;
use serde::Deserialize;
use serenity::http::Route;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::api::{Api, ApiError, Call, TRIES};
use super::error::DiscordError;
use super::events::Events;
use super::link::{Link, LinkState, dial};
use crate::chat::{Shard, locked};

/// Discord takes one login in this time.
const BETWEEN_LOGINS: Duration = Duration::from_secs(5);
/// How long serenity gets to bring a shard back before it is started afresh. This doubles while
/// that goes on happening, since too many logins in a day get the token reset.
const FIRST_PATIENCE: Duration = Duration::from_secs(20);
const LONGEST_PATIENCE: Duration = Duration::from_mins(10);

/// How Discord wants the bot to connect.
#[derive(Deserialize)]
struct Advice {
    url: String,
    shards: NonZeroU32,
    session_start_limit: Option<Logins>,
}

#[derive(Deserialize)]
struct Logins {
    remaining: u32,
    /// In milliseconds.
    reset_after: u32,
}

pub struct Gateway {
    api: Arc<Api>,
    events: Arc<Events>,
    advice: Advice,
    next_login: Mutex<Instant>,
    up: Mutex<HashSet<u32>>,
}

/// Opens the gateway's WebSocket without logging in, and gives its address.
pub async fn try_gateway(token: &str, api_url: Option<&str>) -> Result<String, DiscordError> {
    let url = advice(&Api::new(token, api_url, Arc::new(()))?, 1).await?.url;
    dial(&url).await.map(|()| url)
}

async fn advice(api: &Api, tries: u32) -> Result<Advice, ApiError> {
    api.send_with_retries(Call::get(Route::GatewayBot), tries).await
}

impl Advice {
    async fn wait_for_logins(&self) {
        let is_used_up = |logins: &&Logins| logins.remaining < self.shards.get();
        if let Some(logins) = self.session_start_limit.as_ref().filter(is_used_up) {
            let wait = Duration::from_millis(logins.reset_after.into());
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
        let advice = advice(&api, TRIES).await?;
        advice.wait_for_logins().await;
        events.chat.expect_shards(advice.shards).await;
        let (events, next_login) = (Arc::new(events), Instant::now().into());
        Ok(Gateway { api, events, advice, next_login, up: Mutex::default() })
    }

    /// Keeps every shard connected until `stop`, or until that is hopeless.
    pub async fn run(&self, stop: &CancellationToken) -> Result<(), DiscordError> {
        let shards = Shard::all(self.advice.shards).map(|shard| self.keep(shard, stop));
        try_join_all(shards).await.map(drop)
    }

    /// Each shard has a client of its own, so that one that hangs holds up no other.
    async fn keep(&self, shard: Shard, stop: &CancellationToken) -> Result<(), DiscordError> {
        let (mut patience, mut is_first) = (FIRST_PATIENCE, true);
        loop {
            let opening = self.open(shard, std::mem::take(&mut is_first));
            let Some(link) = stop.run_until_cancelled(opening).await else { return Ok(()) };
            let (mut link, opened) = (link?, Instant::now());
            let watching = link.run(patience, async |state| self.take_in(shard, state).await);
            match stop.run_until_cancelled(watching).await {
                Some(given_up) => given_up?,
                None => {
                    link.close().await;
                    return Ok(());
                }
            }
            let was_steady = opened.elapsed() > 3 * LONGEST_PATIENCE;
            patience = if was_steady { FIRST_PATIENCE } else { LONGEST_PATIENCE.min(2 * patience) };
        }
    }

    async fn open(&self, shard: Shard, is_first: bool) -> Result<Link, DiscordError> {
        if !is_first && let Ok(advice) = advice(&self.api, 1).await {
            advice.wait_for_logins().await;
        }
        let turn = {
            let mut next = locked(&self.next_login);
            let turn = Instant::now().max(*next);
            *next = turn + BETWEEN_LOGINS;
            turn
        };
        sleep_until(turn).await;
        Link::open(self.api.http()?, &self.advice.url, shard, Arc::clone(&self.events)).await
    }

    async fn take_in(&self, shard: Shard, state: LinkState) -> Result<(), DiscordError> {
        let all = shard.count.get() as usize;
        match state {
            LinkState::Up => {
                let mut up = locked(&self.up);
                if up.insert(shard.index) && up.len() == all {
                    self.api.observer.gateway(true);
                    info!("Connected to Discord");
                }
            }
            LinkState::Down if locked(&self.up).remove(&shard.index) => {
                self.api.observer.gateway(false);
                let lost = "The connection to Discord is lost. Its clocks wait until it is back";
                warn!(shard = shard.index, "{lost}");
            }
            LinkState::Down => {}
            LinkState::Stuck => {
                // Told that it needs more shards, serenity says nothing and never gets in.
                if let Ok(advice) = advice(&self.api, 1).await
                    && advice.shards > shard.count
                {
                    return Err(DiscordError::MoreShards(advice.shards.get()));
                }
                let url = self.advice.url.clone();
                tokio::spawn(async move {
                    match dial(&url).await {
                        Err(error) => warn!(shard = shard.index, "{error}"),
                        Ok(()) => {
                            warn!(shard = shard.index, "Discord's gateway at {url} does not answer")
                        }
                    }
                });
            }
        }
        Ok(())
    }
}
