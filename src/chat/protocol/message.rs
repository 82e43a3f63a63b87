//! What the bot says: a text, at most one attachment, and rows of controls.

use bytes::Bytes;

use crate::model::UserId;
use crate::render::Emoji;

/// The first answer to an interaction.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// A new message for everyone in the channel.
    Public(Message),
    /// A new message for the caller alone.
    Private(Message),
    /// The whole new content of the message whose control was pressed.
    Update(Message),
    /// Autocomplete's choices.
    Suggestions(Vec<Item>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// Discord markdown, with people's names already escaped.
    pub text: String,
    pub attachment: Option<Attachment>,
    /// What shows in the attachment's place if it is refused. By default that is its alt text.
    pub attachment_as_text: Option<String>,
    /// The language for saying that the attachment was refused.
    pub locale: String,
    pub rows: Vec<Row>,
    /// The only people whom a mention in the text may notify. A locked phone shows them the text
    /// without its markup applied, so that should begin with plain words.
    pub pings: Vec<UserId>,
    /// The picture stands above the text, which is then next to the controls.
    pub picture_first: bool,
}

impl Response {
    pub fn message(&self) -> Option<&Message> {
        match self {
            Response::Public(message) | Response::Private(message) | Response::Update(message) => {
                Some(message)
            }
            Response::Suggestions(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    /// ASCII letters, digits, `-` and an extension.
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Bytes,
    /// A picture has alt text and is shown; anything else is a file to download.
    pub alt_text: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    /// One to five.
    Buttons(Vec<Button>),
    Select(Select),
    /// A select of the server's members.
    MemberSelect {
        id: String,
        placeholder: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: String,
    pub face: Face,
    /// Shown in the face's place, once the carrier has the application's own emoji.
    pub emoji: Option<Emoji>,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Face {
    Label(String),
    Emoji(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Select {
    pub id: String,
    pub placeholder: String,
    /// One to 25.
    pub items: Vec<Item>,
    /// The value of the item that shows as chosen.
    pub chosen: Option<String>,
}

/// One of the things that a select, or autocomplete, offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub label: String,
    pub value: String,
}

impl From<String> for Message {
    fn from(text: String) -> Message {
        Message { text, ..Message::default() }
    }
}
