//! Ids that cannot be mistaken for one another.

use std::fmt;

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Database, Decode, Encode, Sqlite, Type};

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

        // SQLite's integers are signed, so an id is stored as its bits.
        impl Type<Sqlite> for $name {
            fn type_info() -> <Sqlite as Database>::TypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $name {
            fn encode_by_ref(
                &self,
                buffer: &mut <Sqlite as Database>::ArgumentBuffer,
            ) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode(self.0.cast_signed(), buffer)
            }
        }

        impl<'r> Decode<'r, Sqlite> for $name {
            fn decode(value: <Sqlite as Database>::ValueRef<'r>) -> Result<Self, BoxDynError> {
                <i64 as Decode<Sqlite>>::decode(value).map(|bits| $name(bits.cast_unsigned()))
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
}
