//! Who is asking, and whom they name.

use super::channel::{Channel, OUTSIDE_SERVERS, Scope};
use super::ids::{ChannelId, ServerId, UserId};
use super::refusal::{Refusal, ensure};

#[derive(Clone, Debug)]
pub struct Caller {
    pub user: UserId,
    /// The nickname in a server that has added the bot, else the display name or the user name.
    pub name: String,
    /// Their own language, as a Discord locale such as `en-GB`.
    pub locale: String,
    /// Has Manage Server, or is an administrator.
    pub manages_server: bool,
    /// Has Manage Events, or the server has given them the organisers' command that they are using.
    pub manages_events: bool,
    pub scope: Scope,
    /// `None` for a front end that is in no channel.
    pub place: Option<Place>,
}

/// The channel that a caller is in.
#[derive(Clone, Debug)]
pub struct Place {
    pub channel: ChannelId,
    /// The channel that holds it, if it is a thread.
    pub parent: Option<ChannelId>,
    /// The language of what the bot says in public there, as a Discord locale.
    pub locale: String,
}

impl Caller {
    /// The server that their data is kept under.
    pub fn server(&self) -> ServerId {
        self.scope.server().unwrap_or(OUTSIDE_SERVERS)
    }

    /// Refuses a caller who is not in a server that has added the bot.
    pub fn in_server(&self) -> Result<ServerId, Refusal> {
        self.scope.server().ok_or(Refusal::ServersOnly)
    }

    pub fn channel(&self) -> Result<Channel, Refusal> {
        let place = self.place.as_ref().ok_or(Refusal::ChannelsOnly)?;
        Ok(Channel { scope: self.scope, id: place.channel, locale: place.locale.clone() })
    }

    pub fn parent(&self) -> Option<ChannelId> {
        self.place.as_ref()?.parent
    }

    pub fn is_in(&self, channel: ChannelId) -> bool {
        self.place.as_ref().is_some_and(|place| place.channel == channel)
    }

    /// Whether they are in this channel or in one of its threads.
    pub fn is_within(&self, channel: ChannelId) -> bool {
        self.is_in(channel) || self.parent() == Some(channel)
    }

    /// Whether they may see what belongs to a channel: they are in its server, or in the channel
    /// itself, which covers games that began before the server added the bot.
    pub fn sees(&self, channel: &Channel) -> bool {
        self.is_in(channel.id) || self.scope.server() == Some(channel.server())
    }

    /// The same person, as if they were in a channel.
    pub fn visiting(&self, channel: &Channel) -> Caller {
        if self.is_in(channel.id) {
            return self.clone();
        }
        let place = Place { channel: channel.id, parent: None, locale: channel.locale.clone() };
        Caller { scope: channel.scope, place: Some(place), ..self.clone() }
    }

    /// Refuses a caller who may not organise tournaments.
    pub fn ensure_organiser(&self) -> Result<(), Refusal> {
        ensure(self.manages_server || self.manages_events, Refusal::OrganiserOnly)
    }
}

/// An account that a command names.
#[derive(Clone, Debug)]
pub struct User {
    pub id: UserId,
    pub name: String,
    pub kind: UserKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UserKind {
    Person,
    ThisBot,
    OtherBot,
}

impl User {
    /// Refuses a bot, which has no games, profile or rating.
    pub fn person(&self) -> Result<UserId, Refusal> {
        ensure(self.kind == UserKind::Person, Refusal::BotProfile).map(|()| self.id)
    }
}
