//! Where games and challenges take place.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::{ChannelId, MessageId, ServerId};

/// Stands for "no server" in the tables, which are all kept by server.
const OUTSIDE_SERVERS: ServerId = ServerId(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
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

impl Venue {
    pub fn server(self) -> Option<ServerId> {
        match self {
            Venue::Server(server) => Some(server),
            Venue::Direct | Venue::Guest { .. } => None,
        }
    }

    pub fn is_guest(self) -> bool {
        matches!(self, Venue::Guest { .. })
    }

    pub(super) fn key(self) -> ServerId {
        self.server().unwrap_or(OUTSIDE_SERVERS)
    }
}

/// A channel, and the language of what the bot says in public there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub venue: Venue,
    pub channel: ChannelId,
    pub locale: String,
}

impl Room {
    /// Whether people here may see a game of `other`: it is in the same server, or the same
    /// channel, which also holds for a game that began before a server added the bot.
    pub fn sees(&self, other: &Room) -> bool {
        self.channel == other.channel
            || self.venue.server().is_some_and(|server| other.venue.server() == Some(server))
    }
}

impl FromRow<'_, SqliteRow> for Room {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Room> {
        let venue = match (row.try_get("server_id")?, row.try_get("guest")?) {
            (OUTSIDE_SERVERS, true) => Venue::Guest { public: true },
            (OUTSIDE_SERVERS, false) => Venue::Direct,
            (server, _) => Venue::Server(server),
        };
        Ok(Room { venue, channel: row.try_get("channel_id")?, locale: row.try_get("locale")? })
    }
}

/// A message that the bot has posted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub channel: ChannelId,
    pub message: MessageId,
}
