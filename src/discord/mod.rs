//! The bot on Discord: gateway events become requests to `chat`, and its replies and its outbox
//! become API calls.

mod api;
mod application;
mod commands;
mod courier;
mod error;
mod events;
mod gateway;
mod health;
mod limits;
mod metrics;
mod pace;
mod payload;
mod recent;
mod request;
mod responder;
mod serve;
mod tokens;

pub use application::identify;
pub use error::DiscordError;
pub use serve::serve;

/// How often each call of the start is tried, over about eight seconds.
const START_TRIES: u32 = 6;
