//! Why the bot cannot be on Discord, in words for its host.

use super::api::ApiError;

#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord rejected the token. Open your application at \
         https://discord.com/developers/applications, press Reset Token on its Bot page, and give \
         the new token to `dara setup` (or set DISCORD_TOKEN to it)"
    )]
    TokenRejected,
    #[error(
        "the application has an Interactions Endpoint URL, so Discord would send commands there \
         and not to this bot. Clear it on the General Information page at \
         https://discord.com/developers/applications"
    )]
    EndpointSet,
    #[error(
        "Discord cannot be reached: {0}. Check the network, and DISCORD_API_URL if it is set, \
         then try again"
    )]
    Unreachable(ApiError),
    #[error("Discord refused a request: {0}")]
    Refused(ApiError),
    #[error(
        "Discord's API answers, but the WebSocket to its gateway at {url} cannot be opened: {cause}. \
         Let WebSockets through the firewall or proxy"
    )]
    NoWebSocket { url: String, cause: String },
    #[error("the connection to Discord's gateway has failed for good: {0}")]
    Gateway(String),
    #[error("the bot has outgrown its shards. Start it again, and it will connect with {0}")]
    MoreShards(u32),
    #[error("the bot's outbox has stopped, which is a bug. Start it again: no game is lost")]
    OutboxStopped,
}

impl From<ApiError> for DiscordError {
    fn from(error: ApiError) -> DiscordError {
        match error {
            ApiError::Unauthorized => DiscordError::TokenRejected,
            ApiError::Refused { .. } => DiscordError::Refused(error),
            _ => DiscordError::Unreachable(error),
        }
    }
}
