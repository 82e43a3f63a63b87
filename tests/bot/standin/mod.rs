//! A stand-in for Discord on loopback: its HTTP API, its gateway, and the people who use it.
//!
//! It refuses what Discord's documentation says that Discord refuses, and what no well-behaved
//! bot would send. With `DARA_OPENAPI` naming Discord's OpenAPI file, bodies must pass that too.

mod attachments;
mod commands;
mod emoji;
mod fault;
mod gateway;
mod member;
mod message;
mod openapi;
mod permissions;
mod rest;
mod world;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::Notify;

pub use commands::OTHER_BOT_ID;
pub use emoji::AppEmoji;
pub use fault::{Call, Fault, Route};
pub use gateway::Outage;
pub use member::{Action, Answer, Event, Member, Place, Reply};
pub use message::{Control, Message};
pub use permissions::permission;
pub use world::{Home, World};

/// The only bot token that the stand-in accepts.
pub const BOT_TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAx.standin.bot-secret-0123456789abcdefghijklmno";
/// Every interaction's token begins with this.
pub const INTERACTION_SECRET: &str = "interaction-secret";
/// The bot's id, as an application and as a user.
pub const BOT_ID: u64 = 100_000_000_000_000_001;
/// How long a test waits for what must happen. It is long, so that a busy machine fails none.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Serves until the test's runtime ends.
#[derive(Clone)]
pub struct Discord(Arc<Shared>);

struct Shared {
    api_url: String,
    world: Mutex<World>,
    changed: Notify,
}

impl Discord {
    pub async fn start() -> Discord {
        openapi::load();
        let rest = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let gateway = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let resumes = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = |listener: &TcpListener| format!("ws://{}", listener.local_addr().unwrap());
        let discord = Discord(Arc::new(Shared {
            api_url: format!("http://{}", rest.local_addr().unwrap()),
            world: Mutex::new(World::new(url(&gateway), url(&resumes))),
            changed: Notify::new(),
        }));
        let rest = rest.tap_io(|socket| drop(socket.set_nodelay(true)));
        // A build that uses serenity's client makes this call, and turns to Discord's own gateway if
        // it fails. So it never fails here, and names an address that is no gateway.
        let decoy = serde_json::json!({"url": discord.api_url().replace("http", "ws")});
        let routes = axum::Router::new()
            .route("/api/v10/gateway", axum::routing::get(axum::Json(decoy)))
            .route(attachments::ROUTE, axum::routing::get(attachments::serve))
            .fallback(rest::handle)
            .with_state(discord.clone());
        tokio::spawn(axum::serve(rest, routes).into_future());
        tokio::spawn(gateway::serve(gateway, gateway::Address::Login, discord.clone()));
        tokio::spawn(gateway::serve(resumes, gateway::Address::Resume, discord.clone()));
        discord
    }

    /// For `DISCORD_API_URL`.
    pub fn api_url(&self) -> &str {
        &self.0.api_url
    }

    /// The stand-in's state, for a test to read or change.
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until the bot has done something after which `find` finds what it looks for.
    pub async fn until<T>(&self, what: &str, find: impl FnMut(&World) -> Option<T>) -> T {
        self.within(PATIENCE, find).await.unwrap_or_else(|| panic!("waited in vain for {what}"))
    }

    pub async fn within<T>(
        &self,
        patience: Duration,
        mut find: impl FnMut(&World) -> Option<T>,
    ) -> Option<T> {
        let search = async {
            loop {
                let changed = self.0.changed.notified();
                if let Some(found) = find(&self.world()) {
                    return found;
                }
                changed.await;
            }
        };
        tokio::time::timeout(patience, search).await.ok()
    }

    /// Waits until a message is as `wanted`.
    pub async fn until_message(
        &self,
        id: u64,
        what: &str,
        wanted: impl Fn(&Message) -> bool,
    ) -> Arc<Message> {
        let found = self.within(PATIENCE, |world| world.message(id).filter(|seen| wanted(seen)));
        found.await.unwrap_or_else(|| {
            let message = self.world().message(id);
            panic!("waited in vain for {what}: {message:#?}")
        })
    }

    /// A text channel in a new server that has added the bot.
    pub fn server(&self) -> Place {
        let server = self.world().add_server();
        Place::channel_in(self, server)
    }

    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.0.changed.notify_waiters();
        result
    }
}
