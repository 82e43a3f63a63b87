//! Where things happen.

use std::num::NonZeroU32;

use super::ids::{ChannelId, ServerId};

/// Stands for "no server" wherever things are kept by server.
pub const OUTSIDE_SERVERS: ServerId = ServerId(0);

/// How the bot came to be in a channel, which decides what it can do there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// A server that has added the bot.
    Server(ServerId),
    /// A person's direct messages with the bot.
    Direct,
    /// Anywhere else: the bot came with a person's account, and can only answer interactions.
    Guest {
        /// False where Discord shows the bot's replies to the caller alone. It is not stored.
        public: bool,
    },
}

impl Scope {
    pub fn server(self) -> Option<ServerId> {
        match self {
            Scope::Server(server) => Some(server),
            Scope::Direct | Scope::Guest { .. } => None,
        }
    }

    pub fn is_guest(self) -> bool {
        matches!(self, Scope::Guest { .. })
    }

    /// Whether nobody but the caller would see a reply.
    pub fn is_muted(self) -> bool {
        self == Scope::Guest { public: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    pub scope: Scope,
    pub id: ChannelId,
    /// The language of what the bot says in public there, as a Discord locale.
    pub locale: String,
}

impl Channel {
    /// The server that its data is kept under.
    pub fn server(&self) -> ServerId {
        self.scope.server().unwrap_or(OUTSIDE_SERVERS)
    }
}

/// One of the bot's connections to Discord, each of which serves a share of the servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub count: NonZeroU32,
}

impl Shard {
    pub const ONLY: Shard = Shard { index: 0, count: NonZeroU32::MIN };

    pub fn all(count: NonZeroU32) -> impl Iterator<Item = Shard> {
        (0..count.get()).map(move |index| Shard { index, count })
    }

    /// Which of `count` shards Discord gives a server to.
    pub fn index_of(server: ServerId, count: u64) -> u64 {
        (server.0 >> 22) % count
    }

    pub fn serves(self, server: ServerId) -> bool {
        Shard::index_of(server, self.count.get().into()) == u64::from(self.index)
    }
}
