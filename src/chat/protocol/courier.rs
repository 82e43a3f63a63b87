//! How what the bot says unasked reaches a channel.

use super::message::Message;
use crate::model::{ChannelId, Failure, MessageId, UserId};

/// Carries the outbox to Discord, or to the demo.
pub trait Courier: Send + Sync + 'static {
    /// Gives the id of the message that was posted or acted on. The outbox calls this for many
    /// cards at once, and tries again later after [`Failure::Passing`].
    fn deliver(
        &self,
        delivery: Delivery,
    ) -> impl Future<Output = Result<MessageId, Failure>> + Send;

    /// Adds people to a thread, so that it shows in their list of channels. It does not wait.
    fn add_to_thread(&self, _thread: ChannelId, _people: Vec<UserId>) {}

    /// The channel of a person's direct messages with the bot.
    fn direct_channel(
        &self,
        _user: UserId,
    ) -> impl Future<Output = Result<ChannelId, Failure>> + Send {
        async { Err(Failure::Refused) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Delivery {
    pub channel: ChannelId,
    /// The bot is only a guest there, so nothing but a recent interaction can reach the channel.
    pub guest: bool,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Post {
        message: Message,
        /// The same on every try of one post, and at most 25 characters.
        nonce: String,
        /// A message of the bot's whose interaction may carry a plain text if the channel cannot.
        beside: Option<MessageId>,
    },
    Edit(MessageId, Message),
    Delete(MessageId),
    /// Looks for the message that a reply made.
    Find {
        reply_token: String,
    },
    /// The delivery's channel is a thread that the bot started.
    ArchiveThread,
    /// Starts a thread from a message. The thread's id is that message's.
    StartThread {
        from: MessageId,
        name: String,
    },
}

impl Action {
    pub(in crate::chat) fn post(message: Message, nonce: i64, beside: Option<MessageId>) -> Action {
        Action::Post { message, nonce: format!("{nonce:x}"), beside }
    }
}
