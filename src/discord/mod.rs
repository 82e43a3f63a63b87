//! The bot on Discord: gateway events become requests to `chat`, and its replies and its outbox
//! become API calls.

mod api;
mod application;
mod check;
mod commands;
mod courier;
mod emoji;
mod error;
mod events;
mod fallbacks;
mod gateway;
mod limits;
mod link;
mod liveness;
mod logins;
mod observer;
mod payload;
mod permissions;
mod rate_limit;
mod refused_files;
mod request;
mod responder;
mod serve;
mod tokens;
mod upload;
mod welcome;

pub use application::{Identity, identify, identify_patiently};
pub use error::DiscordError;
pub use gateway::try_gateway;
pub use observer::Observer;
pub use serve::serve;
