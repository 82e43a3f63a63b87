//! Starts the bot on Discord, runs it and shuts it down.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::http::{LightMethod, Route};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use super::api::{Api, ApiError, Call, TRIES};
use super::application::Identity;
use super::commands;
use super::courier::DiscordCourier;
use super::error::DiscordError;
use super::events::Events;
use super::fallbacks::Fallbacks;
use super::gateway::Gateway;
use super::observer::Observer;
use super::responder::Responder;
use super::tokens::Tokens;
use crate::chat::{self, Chat};

/// Whatever is cut short after this is in the database, and is taken up at the next start.
const FINISH_WITHIN: Duration = Duration::from_secs(3);

/// Hosts `chat` until `stop`, then finishes what it has begun.
pub async fn serve(
    chat: &Chat,
    identity: Identity,
    token: &str,
    api_url: Option<&str>,
    observer: Arc<dyn Observer>,
    stop: CancellationToken,
) -> Result<(), DiscordError> {
    let api = Arc::new(Api::new(token, api_url, observer)?);
    let (tokens, running) = (Arc::new(Tokens::default()), TaskTracker::new());
    let fallbacks = Arc::new(Fallbacks::default());

    let start = async {
        register(&api, chat, &identity).await?;
        let (application, chat, running) = (identity.application, chat.clone(), running.clone());
        let responder =
            Responder::new(chat.clone(), api.clone(), tokens.clone(), fallbacks.clone());
        let events = Events {
            chat,
            api: api.clone(),
            identity,
            responder,
            files: api.file_fetcher(),
            running,
        };
        let gateway = Gateway::prepare(api.clone(), events);
        Ok::<_, DiscordError>((gateway.await?, application))
    };
    let (gateway, application) = tokio::select! {
        started = start => started?,
        () = stop.cancelled() => return Ok(()),
    };

    let emoji = tokio::spawn({
        let (api, fallbacks) = (api.clone(), fallbacks.clone());
        async move { fallbacks.emoji.keep_registered(&api, application).await }
    });
    let stop_outbox = CancellationToken::new();
    let mut outbox = running.spawn({
        let (chat, stop) = (chat.clone(), stop_outbox.clone());
        let courier = DiscordCourier { api: api.clone(), tokens, fallbacks, application };
        async move { chat.run(courier, stop).await }
    });
    let outcome = tokio::select! {
        stopped = gateway.run(&stop) => stopped,
        _ = &mut outbox => Err(DiscordError::OutboxStopped),
    };

    info!("Stopping");
    emoji.abort();
    stop_outbox.cancel();
    running.close();
    if timeout(FINISH_WITHIN, running.wait()).await.is_err() {
        warn!("Some work was cut short, and is taken up at the next start");
    }
    outcome
}

/// Registers the commands.
async fn register(api: &Api, chat: &Chat, identity: &Identity) -> Result<(), DiscordError> {
    let route = Route::Commands { application_id: identity.application };
    let registered: Vec<Value> = api.send_with_retries(Call::get(route), TRIES).await?;
    let put = async |definitions: Value| {
        let body = definitions.into();
        api.send_with_retries::<Vec<Value>>(Call::new(LightMethod::Put, route, Some(&body)), TRIES)
            .await
    };
    let ours = commands::definitions(&chat::commands(), identity.user_install);
    let registered = match put(commands::with_others(ours.clone(), &registered)).await {
        Err(refusal @ ApiError::Refused { .. }) => {
            let in_english =
                put(commands::with_others(commands::untranslated(ours), &registered)).await?;
            warn!(
                "Discord refused the translated commands, so their descriptions are in English: {refusal}"
            );
            in_english
        }
        sent => sent?,
    };
    chat.set_command_ids(&commands::ids(&registered));
    info!("Add {} to a server with this link: {}", identity.name, identity.invite_link);
    if !identity.user_install {
        info!(
            "To let people play anywhere, tick User Install on the application's Installation page"
        );
    }
    Ok(())
}
