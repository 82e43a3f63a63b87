//! The bot's time on Discord, from its first call to its last.

use std::sync::Arc;
use std::time::Duration;

use serde::de::IgnoredAny;
use serenity::http::{LightMethod, Route};
use tokio::net::TcpListener;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use tracing::{info, warn};

use super::api::{Api, Call};
use super::application::Identity;
use super::courier::DiscordCourier;
use super::events::Events;
use super::gateway::Gateway;
use super::metrics::Metrics;
use super::responder::Responder;
use super::tokens::Tokens;
use super::{DiscordError, START_TRIES, commands, health};
use crate::chat::{self, Chat};

/// Whatever is cut short after this is in the database, and is taken up at the next start.
const FINISH_WITHIN: Duration = Duration::from_secs(3);

/// Hosts `chat` until `stop`, then finishes what is in hand. `monitor` is where to serve
/// `/healthz` and `/metrics`.
pub async fn serve(
    chat: &Chat,
    token: &str,
    api_url: Option<&str>,
    monitor: Option<TcpListener>,
    stop: CancellationToken,
) -> Result<(), DiscordError> {
    let metrics = Metrics::default();
    let api = Arc::new(Api::new(token, api_url, metrics.clone())?);
    let tokens = Arc::new(Tokens::default());
    let in_hand = TaskTracker::new();
    let _monitor = monitor.map(|listener| {
        AbortOnDropHandle::new(tokio::spawn(health::serve(listener, chat.clone(), metrics.clone())))
    });
    let set_online = |online: bool| {
        chat.set_online(online);
        metrics.gateway_up.set(online.into());
    };
    set_online(false);

    let start = async {
        let identity = introduce(&api).await?;
        let responder = Responder::new(chat.clone(), api.clone(), tokens.clone(), metrics.clone());
        let (chat, in_hand) = (chat.clone(), in_hand.clone());
        let events = Events { chat, identity, responder, in_hand, connected: Arc::default() };
        Gateway::prepare(&api, events).await
    };
    let mut gateway = tokio::select! {
        gateway = start => gateway?,
        () = stop.cancelled() => return Ok(()),
    };

    let stop_outbox = CancellationToken::new();
    let mut outbox = in_hand.spawn({
        let (chat, stop) = (chat.clone(), stop_outbox.clone());
        let courier = DiscordCourier { api: api.clone(), tokens };
        async move { chat.run(courier, stop).await }
    });
    let report = |online| {
        set_online(online);
        if online {
            info!("Connected to Discord");
        } else {
            warn!("The connection to Discord is lost. Clocks wait until it is back");
        }
    };
    let outcome = tokio::select! {
        error = gateway.run(&api, report) => Err(error),
        _ = &mut outbox => Err(DiscordError::OutboxStopped),
        () = stop.cancelled() => Ok(()),
    };

    info!("Stopping");
    stop_outbox.cancel();
    in_hand.close();
    let finish = async {
        if outcome.is_ok() {
            gateway.close().await;
        }
        in_hand.wait().await;
    };
    if timeout(FINISH_WITHIN, finish).await.is_err() {
        warn!("Some work was cut short, and is taken up at the next start");
    }
    outcome
}

/// Tries the token and registers the commands.
async fn introduce(api: &Api) -> Result<Identity, DiscordError> {
    let identity = Identity::fetch(api, START_TRIES).await?;
    let definitions = commands::definitions(&chat::commands(), identity.user_install).into();
    let route = Route::Commands { application_id: identity.application };
    let register = Call::new(LightMethod::Put, route, Some(&definitions));
    api.insist::<IgnoredAny>(register, START_TRIES).await?;
    info!("Add {} to a server with this link: {}", identity.name, identity.invite_link);
    if !identity.user_install {
        info!(
            "To let people play anywhere, tick User Install on the application's Installation page"
        );
    }
    Ok(identity)
}
