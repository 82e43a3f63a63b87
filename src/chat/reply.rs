//! The bot's answer to a request.

use super::{Item, Later, Message, Receipt};

pub struct Reply {
    pub response: Response,
    /// Give this to [`Chat::confirm`](super::Chat::confirm) once the response is sent or has failed.
    pub receipt: Option<Receipt>,
    /// The response only says that work has begun. Once it is sent, edit it to what
    /// [`Chat::finish`](super::Chat::finish) gives.
    pub later: Option<Later>,
}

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
