//! Whose token this is, and how to add that bot to a server.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::http::Route;
use serenity::model::id::{ApplicationId, UserId};
use url::Url;

use super::api::{Api, Call, TRIES};
use super::error::DiscordError;
use super::permissions;

/// Discord's number for installing on a person's account.
const USER_INSTALL: &str = "1";

#[derive(Clone, Debug)]
pub struct Identity {
    pub name: String,
    pub invite_link: String,
    /// Its address.
    pub privacy_policy: Option<String>,
    pub(super) application: ApplicationId,
    pub(super) user: UserId,
    /// Whether the application lets people add it to their own accounts.
    pub(super) user_install: bool,
}

#[derive(Deserialize)]
struct ApplicationReply {
    id: ApplicationId,
    name: String,
    bot: Option<BotUser>,
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
    interactions_endpoint_url: Option<String>,
    privacy_policy_url: Option<String>,
}

#[derive(Deserialize)]
struct BotUser {
    id: UserId,
}

/// Tries a token, once, without connecting to the gateway.
pub async fn identify(token: &str, api_url: Option<&str>) -> Result<Identity, DiscordError> {
    Identity::fetch(&Api::new(token, api_url, Arc::new(()))?, 1).await
}

/// Like [`identify`], but it outlasts a short outage.
pub async fn identify_patiently(
    token: &str,
    api_url: Option<&str>,
) -> Result<Identity, DiscordError> {
    Identity::fetch(&Api::new(token, api_url, Arc::new(()))?, TRIES).await
}

impl Identity {
    pub fn application_id(&self) -> u64 {
        self.application.get()
    }

    pub(super) async fn fetch(api: &Api, tries: u32) -> Result<Identity, DiscordError> {
        let application: ApplicationReply =
            api.send_with_retries(Call::get(Route::Oauth2ApplicationCurrent), tries).await?;
        if application.interactions_endpoint_url.is_some_and(|url| !url.is_empty()) {
            return Err(DiscordError::EndpointSet);
        }
        let id = application.id;
        // Parsing encodes the signs that could end a link in a message.
        let policy = application.privacy_policy_url.and_then(|address| Url::parse(&address).ok());
        let policy = policy.filter(|address| matches!(address.scheme(), "http" | "https"));
        Ok(Identity {
            privacy_policy: policy.map(String::from),
            name: application.name,
            invite_link: format!(
                "https://discord.com/oauth2/authorize?client_id={id}\
                 &scope=bot+applications.commands&permissions={}",
                permissions::wanted().bits()
            ),
            application: id,
            user: application.bot.map_or(UserId::new(id.get()), |bot| bot.id),
            user_install: application
                .integration_types_config
                .is_none_or(|types| types.contains_key(USER_INSTALL)),
        })
    }
}
