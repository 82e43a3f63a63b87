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
    CardId,
}
