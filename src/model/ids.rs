//! Ids that cannot be mistaken for one another.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<$name, ParseIntError> {
                text.parse().map($name)
            }
        }
    )*};
}

ids! {
    /// A person's Discord id.
    UserId,
    /// A Discord server, which the API calls a guild.
    ServerId,
    /// A channel or a thread.
    ChannelId,
    /// Later messages have greater ids.
    MessageId,
    /// The bot's own key for a person, which stays when they are erased.
    PlayerId,
    /// A game's number, as players see it.
    GameId,
    ChallengeId,
    /// One try at a puzzle.
    AttemptId,
    /// An analysis board.
    StudyId,
    CardId,
    ErrandId,
    TournamentId,
}

/// A row's number, with the random key that tells it from the row of that number in a restored or
/// new database. Controls carry both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keyed<Id> {
    pub id: Id,
    pub key: u32,
}

impl<Id: fmt::Display> fmt::Display for Keyed<Id> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:x}", self.id, self.key)
    }
}

impl<Id: FromStr<Err = ParseIntError>> FromStr for Keyed<Id> {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Keyed<Id>, ParseIntError> {
        let (id, key) = text.split_once('.').unwrap_or((text, ""));
        Ok(Keyed { id: id.parse()?, key: u32::from_str_radix(key, 16)? })
    }
}
