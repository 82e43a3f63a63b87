//! The connection to Discord's gateway, which serenity keeps, and a watch on whether it is up.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serenity::client::{Client, ClientBuilder};
use serenity::gateway::{ConnectionStage, GatewayError, ShardManager};
use serenity::http::Route;
use serenity::model::gateway::GatewayIntents;
use serenity::model::id::ShardId;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::api::{Api, Call, TRIES};
use super::error::DiscordError;
use super::events::{Events, Relay};

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Two of Discord's heartbeats, and a margin.
const LONGEST_SILENCE: Duration = Duration::from_secs(90);
const LONGEST_LOGIN: Duration = Duration::from_secs(5);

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
    client: Client,
    shards: u32,
    connected: Arc<Notify>,
    _thread: Thread,
}

/// serenity runs apart from the rest. After some ways of closing, it spins on the dead socket until
/// its next heartbeat, which would stall every other task of its runtime.
struct Thread(Option<Runtime>);

impl Drop for Thread {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

impl Gateway {
    pub async fn prepare(api: &Api, events: Events) -> Result<Gateway, DiscordError> {
        let advice: Advice = api.send_with_retries(Call::get(Route::GatewayBot), TRIES).await?;
        let shards = advice.shards.get();
        if let Some(logins) = advice.session_start_limit.filter(|logins| logins.remaining < shards)
        {
            let wait = Duration::from_millis(logins.reset_after.into());
            tracing::warn!(
                "Today's logins are used up, and Discord would reset the token after one more. \
                 Waiting {} minutes",
                wait.as_secs().div_ceil(60)
            );
            sleep(wait).await;
        }
        let connected = Arc::clone(&events.connected);
        // Interactions need no intent. This one tells of being removed from a server.
        let client = ClientBuilder::new_with_http(api.http()?, GatewayIntents::GUILDS);
        let client = client.raw_event_handler(Relay::to(events));
        let mut runtime = Builder::new_multi_thread();
        let runtime = runtime.worker_threads(1).thread_name("gateway").enable_all().build();
        let runtime = runtime.map_err(failed)?;
        let client = runtime.spawn(async { client.await });
        let _thread = Thread(Some(runtime));
        let client = client.await.map_err(failed)?.map_err(failed)?;
        // serenity has asked for the address too, and falls back on Discord's own at any failure.
        *client.ws_url.lock().await = advice.url;
        Ok(Gateway { client, shards, connected, _thread })
    }

    /// Connects, and reports every change between up and down. Returns only when that is hopeless.
    pub async fn run(&mut self, api: &Api, report: impl Fn(bool)) -> DiscordError {
        let manager = Arc::clone(&self.client.shard_manager);
        tokio::select! {
            ended = self.client.start_shards(self.shards) => match ended {
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                    DiscordError::TokenRejected
                }
                Err(error) => failed(error),
                Ok(()) => failed("its shards have stopped"),
            },
            error = watch(&manager, self.shards, &self.connected, api, report) => error,
        }
    }

    pub async fn close(&self) {
        self.client.shard_manager.shutdown_all().await;
    }
}

fn failed(cause: impl ToString) -> DiscordError {
    DiscordError::Gateway(cause.to_string())
}

/// What serenity knows of a shard. Every heartbeat changes the latency.
type Pulse = (ConnectionStage, Option<Duration>);

/// serenity announces a connection but not the loss of one, so this looks for itself.
async fn watch(
    manager: &ShardManager,
    shards: u32,
    connected: &Notify,
    api: &Api,
    report: impl Fn(bool),
) -> DiscordError {
    let mut pulses: HashMap<ShardId, (Pulse, Instant)> = HashMap::new();
    let mut was_up = false;
    loop {
        timeout(LOOK_EVERY, connected.notified()).await.ok();
        let (mut up, mut is_stuck) = (0, false);
        for (&shard, runner) in manager.runners.lock().await.iter() {
            let now = ((runner.stage, runner.latency), Instant::now());
            let (pulse, since) = pulses.entry(shard).or_insert(now);
            if *pulse != now.0 {
                (*pulse, *since) = now;
            }
            match runner.stage {
                ConnectionStage::Connected if since.elapsed() < LONGEST_SILENCE => up += 1,
                // It is in this stage from its opening until it has logged in.
                ConnectionStage::Disconnected if since.elapsed() > LONGEST_LOGIN => {
                    (is_stuck, *since) = (true, now.1);
                }
                _ => {}
            }
        }
        if was_up != (up == shards) {
            was_up = !was_up;
            report(was_up);
        }
        // Told that it needs more shards, serenity says nothing and never gets in.
        if is_stuck
            && let Ok(advice) = api.send::<Advice>(Call::get(Route::GatewayBot)).await
            && advice.shards.get() > shards
        {
            return DiscordError::MoreShards(advice.shards.get());
        }
    }
}
