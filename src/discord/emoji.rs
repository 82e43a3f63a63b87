//! Registers the board's counters as the application's own emoji.
//!
//! Each is named after its content, so it is uploaded once, and new art gets a new name. None is
//! ever deleted: old messages may still show it, and the application may have others of its own.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::json;
use serenity::http::{LightMethod, Route};
use serenity::model::id::{ApplicationId, EmojiId};
use tokio::sync::Notify;

use super::api::{Api, ApiError, Call, TRIES, code};
use crate::chat::{self, Emoji, locked};

/// The pause before registering again, which doubles while that fails or Discord refuses them.
const FIRST_PAUSE: Duration = Duration::from_secs(2);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_mins(1);
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

#[derive(Clone, Deserialize)]
pub struct RegisteredEmoji {
    pub id: EmojiId,
    pub name: String,
}

pub type EmojiSet = Arc<HashMap<Emoji, RegisteredEmoji>>;

#[derive(Deserialize)]
struct EmojiList {
    items: Vec<RegisteredEmoji>,
}

#[derive(Default)]
pub struct AppEmoji {
    /// All of them or none, so that no board mixes two kinds of counter.
    current: Mutex<Option<EmojiSet>>,
    refused: Notify,
}

impl AppEmoji {
    pub fn current(&self) -> Option<EmojiSet> {
        locked(&self.current).clone()
    }

    /// If the error is about an emoji, goes back to the standard ones and returns true.
    pub fn note_refusal(&self, error: &ApiError) -> bool {
        let is_about_emoji = matches!(error, ApiError::Refused { code: code::INVALID_BODY, reason }
            if reason.to_lowercase().contains("emoji"));
        if is_about_emoji && locked(&self.current).take().is_some() {
            tracing::warn!(
                "Discord refused the bot's emoji, so they are registered again: {error}"
            );
            self.refused.notify_one();
        }
        is_about_emoji
    }

    /// Registers the emoji, and again whenever one is refused. It never returns.
    pub async fn keep_registered(&self, api: &Api, application: ApplicationId) {
        let mut pause = FIRST_PAUSE;
        loop {
            match register(api, application).await {
                Ok(set) => {
                    *locked(&self.current) = Some(set);
                    self.refused.notified().await;
                }
                Err(error) => {
                    tracing::info!(
                        "Boards have standard emoji until Discord takes the bot's own: {error}"
                    );
                    pause = pause.max(PAUSE_AFTER_FAILURE);
                }
            }
            tokio::time::sleep(pause).await;
            pause = LONGEST_PAUSE.min(2 * pause);
        }
    }
}

async fn register(api: &Api, application_id: ApplicationId) -> Result<EmojiSet, ApiError> {
    let route = Route::Emojis { application_id };
    let listed: EmojiList = api.send_with_retries(Call::get(route), TRIES).await?;
    let mut set = HashMap::new();
    for (emoji, image) in
        tokio::task::spawn_blocking(chat::emoji_pictures).await.unwrap_or_default()
    {
        let name = format!("{}_{:08x}", emoji.name(), libdeflater::crc32(&image.bytes));
        if let Some(known) = listed.items.iter().find(|known| known.name == name) {
            set.insert(*emoji, known.clone());
            continue;
        }
        let data =
            format!("data:{};base64,{}", image.media_type, BASE64_STANDARD.encode(&image.bytes));
        let body = json!({"name": name, "image": data}).into();
        // Only a call that surely did nothing is repeated. The next listing finds any other.
        let pause =
            |error: &ApiError, _, usual| error.wait(usual).filter(|_| !error.may_have_arrived());
        let create = || api.send(Call::new(LightMethod::Post, route, Some(&body)));
        set.insert(*emoji, chat::retry(create, pause).await?);
    }
    Ok(Arc::new(set))
}
