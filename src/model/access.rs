//! What the bot may do in a channel unasked. Its replies need no permission.

use super::ids::ChannelId;
use super::permission::BotPermission;
use super::refusal::{Refusal, ensure};

/// What an interaction says of the bot in one channel.
#[derive(Clone, Debug)]
pub struct ChannelAccess {
    pub channel: ChannelId,
    pub is_thread: bool,
    /// A forum takes no messages, only threads.
    pub is_forum: bool,
    pub lacks: Vec<BotPermission>,
}

impl ChannelAccess {
    /// A channel that is not among the `known` ones is taken to allow everything.
    pub fn find(known: &[ChannelAccess], channel: ChannelId) -> ChannelAccess {
        let full = ChannelAccess { channel, is_thread: false, is_forum: false, lacks: Vec::new() };
        known.iter().find(|access| access.channel == channel).cloned().unwrap_or(full)
    }

    /// Refuses a channel in which the bot's posts would fail. A picture or a thread that it may not
    /// make has a plainer form, so those permissions are not needed.
    pub fn ensure_can_post(&self) -> Result<(), Refusal> {
        ensure(!self.is_forum, Refusal::Forum(self.channel))?;
        self.ensure_has(&[BotPermission::ViewChannel, self.sending()])
    }

    /// The permission that sending a message here takes.
    pub fn sending(&self) -> BotPermission {
        if self.is_thread {
            BotPermission::SendMessagesInThreads
        } else {
            BotPermission::SendMessages
        }
    }

    pub fn missing(&self, needed: &[BotPermission]) -> Vec<BotPermission> {
        needed.iter().copied().filter(|needed| self.lacks.contains(needed)).collect()
    }

    /// The same for a tournament, whose boards go into threads wherever the bot may start them.
    pub fn ensure_can_hold_tournament(&self) -> Result<(), Refusal> {
        self.ensure_can_post()?;
        if self.lacks.contains(&BotPermission::CreatePublicThreads) {
            return Ok(());
        }
        self.ensure_has(&[BotPermission::SendMessagesInThreads])
    }

    fn ensure_has(&self, needed: &[BotPermission]) -> Result<(), Refusal> {
        let missing = self.missing(needed);
        ensure(missing.is_empty(), Refusal::BotLacks(self.channel, missing))
    }
}
