//! One session of one shard: from a login until a new login is needed.
//!
//! serenity's `ShardRunner` speaks the gateway's protocol. Left to itself it resumes with no pause
//! at the wrong address, and logs in again with no regard to the day's limit. So it is run here
//! without serenity's client: its resumes are paced, and logging in is left to `gateway`.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::json;
use serenity::async_trait;
use serenity::client::{Context, RawEventHandler};
use serenity::gateway::{
    self, ConnectionStage, GatewayError, ShardManager, ShardManagerOptions, ShardMessenger,
    ShardRunner, ShardRunnerInfo, ShardRunnerMessage, ShardRunnerOptions,
};
use serenity::http::Http;
use serenity::model::event::Event;
use serenity::model::gateway::{GatewayIntents, ShardInfo};
use serenity::model::id::ShardId;
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::Notify;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};

use super::error::DiscordError;
use super::events::{Events, GatewayEvent};
use super::liveness::{Liveness, Status};
use crate::chat::{Shard, locked};

/// Interactions need no intent. This one tells when a server removes the bot or deletes a channel.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
const TICK: Duration = Duration::from_millis(250);
const BETWEEN_RESUMES: Duration = Duration::from_secs(1);
/// How often a quiet link asks whether a clock depends on it.
const BETWEEN_ASKING: Duration = Duration::from_secs(1);
const CONNECT_WITHIN: Duration = Duration::from_secs(5);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

/// The address that serenity locks and reads before each resume.
type Address = Arc<tokio::sync::Mutex<String>>;

pub struct Link {
    runner: JoinHandle<serenity::Result<()>>,
    messenger: ShardMessenger,
    manager: Arc<ShardManager>,
    relay: Arc<Relay>,
    _thread: Thread,
}

/// Why a session is over.
pub enum Ended {
    /// Discord has ended it, or it could not be resumed.
    Closed,
    /// Nothing has been heard on it for too long.
    Silent,
}

/// serenity has a thread of its own. After some ways of closing it spins on the dead socket, which
/// would stall every other task of its runtime.
struct Thread(Option<Runtime>);

impl Drop for Thread {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

/// Passes events from the link's thread to the bot's main runtime.
struct Relay {
    shard: Shard,
    events: Arc<Events>,
    runtime: Handle,
    liveness: Mutex<Liveness>,
    resume_url: Mutex<String>,
    connected: Notify,
}

// Only a raw handler is given the events that serenity cannot parse.
#[async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Ready(event) = &event {
            locked(&self.resume_url).clone_from(&event.ready.resume_gateway_url);
        }
        let connects = matches!(event, Event::Ready(_) | Event::Resumed(_));
        locked(&self.liveness).on_event(connects, Instant::now());
        self.events.chat.heard(self.shard);
        if connects {
            self.connected.notify_one();
        }
        // Reduced here, because the event is large, and cheapest to free on the thread that made it.
        if let Some(event) = GatewayEvent::read(event) {
            let handling = Arc::clone(&self.events).handle(self.shard, event);
            self.events.running.spawn_on(handling, &self.runtime);
        }
    }
}

impl Link {
    /// Opens the WebSocket, on which serenity then logs in.
    pub async fn open(
        http: Http,
        url: &str,
        shard: Shard,
        events: Arc<Events>,
    ) -> Result<Link, DiscordError> {
        let relay = Arc::new(Relay {
            shard,
            events,
            runtime: Handle::current(),
            liveness: Liveness::new(Instant::now()).into(),
            resume_url: url.to_owned().into(),
            connected: Notify::new(),
        });
        let mut builder = Builder::new_multi_thread();
        let runtime = builder.worker_threads(1).thread_name("gateway").enable_all().build();
        let runtime = runtime.map_err(failed)?;
        let handle = runtime.handle().clone();
        let thread = Thread(Some(runtime));
        let starting = handle.spawn(start(Arc::new(http), url.to_owned(), Arc::clone(&relay)));
        let (runner, messenger, manager) = starting.await.map_err(failed)??;
        Ok(Link { runner, messenger, manager, relay, _thread: thread })
    }

    /// Runs until the session is over. `report` is told, several times a second, whether it is up.
    pub async fn watch(&mut self, report: impl Fn(bool)) -> Result<Ended, DiscordError> {
        let (relay, mut latency, mut needs_proof) = (&self.relay, None, true);
        let mut asked = Instant::now();
        loop {
            tokio::select! {
                ended = &mut self.runner => return match ended.map_err(failed)? {
                    Ok(()) => Ok(Ended::Closed),
                    Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                        Err(DiscordError::TokenRejected)
                    }
                    Err(error) => Err(failed(error)),
                },
                _ = timeout(TICK, relay.connected.notified()) => {}
            }
            // Each heartbeat's acknowledgement changes the latency. serenity reports it no other way.
            let measured = self.manager.runners.lock().await.values().find_map(|info| info.latency);
            let is_acknowledged =
                measured.is_some() && std::mem::replace(&mut latency, measured) != measured;
            let is_quiet = locked(&relay.liveness).is_quiet(Instant::now());
            if is_quiet && asked.elapsed() >= BETWEEN_ASKING {
                needs_proof = relay.events.chat.needs_proof_of_life(relay.shard).await;
                asked = Instant::now();
            }
            let (mut liveness, now) = (locked(&relay.liveness), Instant::now());
            let is_proven = is_acknowledged && liveness.on_acknowledgement(now);
            if is_proven || !needs_proof && liveness.has_no_doubt() {
                relay.events.chat.heard(relay.shard);
            }
            if liveness.take_heartbeat(needs_proof, now) {
                let heartbeat = json!({"op": 1, "d": liveness.sequence()});
                self.messenger.websocket_message(heartbeat.to_string().into());
            }
            match liveness.status(now) {
                Status::Up => report(true),
                Status::Down => report(false),
                Status::Unresumable => return Ok(Ended::Closed),
                Status::Silent => return Ok(Ended::Silent),
            }
        }
    }

    /// Whether Discord ever accepted the login.
    pub fn was_ready(&self) -> bool {
        locked(&self.relay.liveness).sequence().is_some()
    }

    /// Logs out, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        self.messenger.shutdown_clean();
        timeout(CLOSE_WITHIN, &mut self.runner).await.ok();
    }
}

impl Drop for Link {
    /// A runner that spins cannot be cancelled, but it stops when it fails to send something.
    fn drop(&mut self) {
        self.messenger.send_to_shard(ShardRunnerMessage::Close(1000, None));
    }
}

/// Connects, and starts serenity's runner on the current runtime.
async fn start(
    http: Arc<Http>,
    url: String,
    relay: Arc<Relay>,
) -> Result<(JoinHandle<serenity::Result<()>>, ShardMessenger, Arc<ShardManager>), DiscordError> {
    let info = ShardInfo { id: ShardId(relay.shard.index), total: relay.shard.count.get() };
    let (shard, address) = connect(&url, http.token(), info).await?;
    // A runner asks its manager for each new login. This one has no address, so it makes none.
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: info.id.0,
        shard_init: 0,
        shard_total: info.total,
        ws_url: Address::default(),
        http: Arc::clone(&http),
        intents: INTENTS,
        presence: None,
    });
    // Without this, a runner that has to stop first waits five seconds for word that it has stopped.
    manager.shutdown_finished(info.id);
    let mut runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![relay.clone()],
        manager: Arc::clone(&manager),
        shard,
        http,
    });
    let messenger = ShardMessenger::new(&runner);
    let (runner_tx, stage) = (messenger.clone(), ConnectionStage::Handshake);
    manager
        .runners
        .lock()
        .await
        .insert(info.id, ShardRunnerInfo { latency: None, runner_tx, stage });
    tokio::spawn(pace_resumes(address, relay));
    let runner = tokio::spawn(async move {
        let ended = runner.run().await;
        // The handlers of its last events may not have run yet.
        tokio::task::yield_now().await;
        ended
    });
    Ok((runner, messenger, manager))
}

/// Keeps the address locked, and opens it for a moment on each tick. A runner that wants to resume
/// is then waiting for the lock, and takes it. That is how a resume is noticed, sent to the right
/// address and paced. This task shares the runner's thread, so the two cannot race.
async fn pace_resumes(address: Address, relay: Arc<Relay>) {
    let (mut held, mut next_resume) = (address.lock().await, Instant::now());
    loop {
        sleep(TICK).await;
        let now = Instant::now();
        let may_resume = {
            let mut liveness = locked(&relay.liveness);
            liveness.on_tick(now);
            liveness.may_resume()
        };
        if now < next_resume {
            continue;
        }
        // An empty address makes the resume fail without a connection.
        *held = if may_resume { locked(&relay.resume_url).clone() } else { String::new() };
        drop(held);
        held = match address.try_lock() {
            Ok(held) => held,
            Err(_) => {
                locked(&relay.liveness).on_resume(now);
                next_resume = now + BETWEEN_RESUMES;
                address.lock().await
            }
        };
    }
}

async fn connect(
    url: &str,
    token: &str,
    info: ShardInfo,
) -> Result<(gateway::Shard, Address), DiscordError> {
    let address = Address::new(url.to_owned().into());
    let connecting = gateway::Shard::new(Arc::clone(&address), token, info, INTENTS, None);
    let cause = match timeout(CONNECT_WITHIN, connecting).await {
        Ok(Ok(shard)) => return Ok((shard, address)),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "no answer came in time".to_owned(),
    };
    Err(DiscordError::NoWebSocket { url: url.to_owned(), cause })
}

/// Opens the WebSocket, and closes it without logging in.
pub async fn try_connecting(url: &str) -> Result<(), DiscordError> {
    connect(url, "", ShardInfo { id: ShardId(0), total: 1 }).await.map(drop)
}

fn failed(cause: impl ToString) -> DiscordError {
    DiscordError::Gateway(cause.to_string())
}
