//! What a person sends to the bot.

use super::{ChannelId, MessageId, UserId, Venue};

#[derive(Clone, Debug)]
pub struct Request {
    pub caller: Caller,
    pub place: Place,
    pub input: Input,
}

#[derive(Clone, Debug)]
pub struct Caller {
    pub id: UserId,
    /// The nickname in a server that has added the bot, else the display name or the user name.
    pub name: String,
    /// A Discord locale, such as `en-GB`.
    pub locale: String,
    /// Has Manage Server, or is an administrator.
    pub manages_server: bool,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub venue: Venue,
    pub channel: ChannelId,
    /// The channel that holds this one, if this is a thread.
    pub parent: Option<ChannelId>,
    /// The server's Discord locale.
    pub locale: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Invocation),
    /// A command that is still being typed; `focused` names the option under the cursor.
    Autocomplete {
        invocation: Invocation,
        focused: String,
    },
    /// A button's id, or a select's with the value that was chosen.
    Press {
        control: String,
        value: Option<String>,
        message: MessageId,
    },
}

/// Such as `/dara move turn:c3`.
#[derive(Clone, Debug)]
pub struct Invocation {
    pub command: String,
    pub subcommand: String,
    pub options: Vec<(String, Value)>,
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Integer(i64),
    Boolean(bool),
    User(User),
    Channel(ChannelId),
}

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
