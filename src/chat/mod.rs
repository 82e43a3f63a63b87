//! The conversation: a [`Request`] in and a [`Reply`] out, and the cards that the outbox delivers.
//!
//! `input` reads a command or a control, and `router` sends it to a handler in one of the areas:
//! `play`, `lobby`, `learning`, `standings`, `tournaments`, `members`, `admin` and `oversight`. A
//! handler asks `club`, and answers with a view, which is a function of the model.

mod admin;
mod answering;
mod cards;
mod check;
mod context;
mod delivery;
mod emoji;
mod errands;
mod gate;
mod gateway;
mod holds;
mod home;
mod input;
mod learning;
mod lobby;
mod members;
mod oversight;
mod picture;
mod plain;
mod play;
mod protocol;
mod reply;
mod retry;
mod router;
mod service;
mod standings;
#[cfg(test)]
mod tests;
mod text;
mod tournaments;
mod view;
mod workers;

pub use check::{Cause, Check, Finding, Probe};
pub use emoji::{emoji_pictures, with_counters};
pub use input::{ORGANISERS_COMMAND, commands, member_commands};
pub use protocol::*;
pub use reply::{Later, Reply, answer_refused, apology};
pub use retry::retry;
pub use service::Chat;
pub use text::Language;
pub(crate) use text::say;

pub use crate::club::locked;
pub use crate::model::{
    BotPermission, Caller, Channel, ChannelAccess, ChannelId, Failure, MessageId, Place, Scope,
    ServerId, Shard, User, UserId, UserKind,
};
pub use crate::render::Emoji;

/// A control's id as the bot would write it, if it can be read.
#[cfg(any(test, fuzzing))]
pub fn rewrite_control(id: &str) -> Option<String> {
    input::Control::read(id).map(|control| control.to_string())
}
