//! Errands: what the outbox owes Discord besides the cards. Each is done once, and then deleted.

use super::channel::Channel;
use super::ids::{CardId, ErrandId, GameId, MessageId, TournamentId};

#[derive(Clone, Debug)]
pub struct Errand {
    pub id: ErrandId,
    pub channel: Channel,
    pub chore: Chore,
    /// How many tries in a row have failed.
    pub tries: u32,
}

#[derive(Clone, Debug)]
pub enum Chore {
    /// Removes a message that another has replaced.
    Remove(MessageId),
    /// Looks for the message of a reply that was never confirmed, so that it can be removed.
    FindUnconfirmedReply { token: String },
    /// The same for a post of the outbox's own.
    FindUnconfirmedPost { card: CardId, nonce: i64 },
    /// Archives a finished game's thread.
    ArchiveThread(GameId),
    /// Tells a tournament's organiser, in a direct message, that the bot has had to hold it.
    TellOrganiser(TournamentId, HoldCause),
}

/// Its name is also the errand's in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum HoldCause {
    CannotPost,
    ChannelDeleted,
    BotRemoved,
    Outage,
}
