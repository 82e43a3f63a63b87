//! One shard's connection, which serenity keeps, and a watch on whether Discord is really there.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use serenity::async_trait;
use serenity::client::{Client, ClientBuilder, Context, RawEventHandler};
use serenity::gateway::{self, ConnectionStage, GatewayError, ShardManager};
use serenity::http::Http;
use serenity::model::event::Event;
use serenity::model::gateway::{GatewayIntents, ShardInfo};
use serenity::model::id::ShardId;
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};

use super::error::DiscordError;
use super::events::{Events, GatewayEvent};
use crate::chat::{Shard, locked};

/// Interactions need no intent. This one tells of being removed from a server.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
const LOOK_EVERY: Duration = Duration::from_millis(250);
/// A dead connection looks like a quiet one, so a quiet one is sent a heartbeat, which Discord
/// acknowledges. That is at most 40 of the 120 messages a minute that it allows.
const ASK_AFTER: Duration = Duration::from_millis(1500);
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;
const LONGEST_SILENCE: Duration = Duration::from_secs(6);
/// Longer than serenity pauses between two logins.
const STUCK_AFTER: Duration = Duration::from_secs(8);
const DIAL_WITHIN: Duration = Duration::from_secs(5);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkState {
    Up,
    Down,
    /// It has been down for longer than connecting takes.
    Stuck,
}

pub struct Link {
    client: Client,
    relay: Relay,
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

/// Passes events from the link's thread to the runtime on which it was made.
#[derive(Clone)]
struct Relay {
    shard: Shard,
    events: Arc<Events>,
    runtime: Handle,
    heard: Arc<Mutex<Instant>>,
    connected: Arc<Notify>,
}

impl Relay {
    fn hear(&self) {
        *locked(&self.heard) = Instant::now();
        self.events.chat.heard(self.shard);
    }
}

// serenity shows no other kind of handler an event that it cannot parse.
#[async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, _: Context, event: Event) {
        self.hear();
        if matches!(event, Event::Ready(_) | Event::Resumed(_)) {
            self.connected.notify_one();
        }
        // Here, because the event is large, and cheapest to free on the thread that made it.
        if let Some(event) = GatewayEvent::read(event) {
            let handling = Arc::clone(&self.events).handle(self.shard, event);
            self.events.running.spawn_on(handling, &self.runtime);
        }
    }
}

impl Link {
    pub async fn open(
        http: Http,
        url: &str,
        shard: Shard,
        events: Arc<Events>,
    ) -> Result<Link, DiscordError> {
        let (heard, connected) = (Arc::new(Instant::now().into()), Arc::default());
        let relay = Relay { shard, events, runtime: Handle::current(), heard, connected };
        let client = ClientBuilder::new_with_http(http, INTENTS).raw_event_handler(relay.clone());
        let mut runtime = Builder::new_multi_thread();
        let runtime = runtime.worker_threads(1).thread_name("gateway").enable_all().build();
        let runtime = runtime.map_err(failed)?;
        let client = runtime.spawn(async { client.await });
        let _thread = Thread(Some(runtime));
        let client = client.await.map_err(failed)?.map_err(failed)?;
        // serenity has asked for the address too, and falls back on Discord's own at any failure.
        url.clone_into(&mut *client.ws_url.lock().await);
        Ok(Link { client, relay, _thread })
    }

    /// Connects, and reports each change of state. Returns after a silence of `patience`.
    pub async fn run(
        &mut self,
        patience: Duration,
        report: impl AsyncFn(LinkState) -> Result<(), DiscordError>,
    ) -> Result<(), DiscordError> {
        let (manager, shard) = (Arc::clone(&self.client.shard_manager), self.relay.shard);
        tokio::select! {
            ended = self.client.start_shard(shard.index, shard.count.get()) => Err(match ended {
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                    DiscordError::TokenRejected
                }
                Err(error) => failed(error),
                Ok(()) => failed("a shard has stopped"),
            }),
            given_up = watch(&manager, &self.relay, patience, report) => given_up,
        }
    }

    pub async fn close(&self) {
        timeout(CLOSE_WITHIN, self.client.shard_manager.shutdown_all()).await.ok();
    }
}

/// serenity can look connected for minutes while it hangs, so only what is heard counts.
async fn watch(
    manager: &ShardManager,
    relay: &Relay,
    patience: Duration,
    report: impl AsyncFn(LinkState) -> Result<(), DiscordError>,
) -> Result<(), DiscordError> {
    let (mut state, mut latency, mut asked) = (LinkState::Down, None, Instant::now());
    loop {
        timeout(LOOK_EVERY, relay.connected.notified()).await.ok();
        let runners = manager.runners.lock().await;
        let runner = runners.values().find(|runner| runner.stage == ConnectionStage::Connected);
        // Every acknowledgement changes the latency, and serenity tells of it in no other way.
        if let Some(measured) = runner.and_then(|runner| runner.latency)
            && latency.replace(measured) != Some(measured)
        {
            relay.hear();
        }
        let quiet = locked(&relay.heard).elapsed();
        // While serenity hangs, heartbeats pile up, and too many at once would close the connection.
        if let Some(runner) = runner.filter(|_| quiet >= ASK_AFTER && asked.elapsed() >= quiet / 2)
            && asked.elapsed() >= ASK_AFTER
        {
            runner.runner_tx.websocket_message(HEARTBEAT.into());
            asked = Instant::now();
        }
        let now = match runner {
            Some(_) if quiet < LONGEST_SILENCE => LinkState::Up,
            _ if quiet < STUCK_AFTER || state == LinkState::Up => LinkState::Down,
            _ => LinkState::Stuck,
        };
        drop(runners);
        if std::mem::replace(&mut state, now) != now {
            report(now).await?;
        } else if quiet >= patience {
            return Ok(());
        }
    }
}

/// Opens the WebSocket, and closes it without logging in.
pub async fn dial(url: &str) -> Result<(), DiscordError> {
    let (address, shard) =
        (Arc::new(url.to_owned().into()), ShardInfo { id: ShardId(0), total: 1 });
    let cause =
        match timeout(DIAL_WITHIN, gateway::Shard::new(address, "", shard, INTENTS, None)).await {
            Ok(Ok(_)) => return Ok(()),
            Ok(Err(error)) => error.to_string(),
            Err(_) => "no answer came in time".to_owned(),
        };
    Err(DiscordError::NoWebSocket { url: url.to_owned(), cause })
}

fn failed(cause: impl ToString) -> DiscordError {
    DiscordError::Gateway(cause.to_string())
}
