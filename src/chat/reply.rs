//! The bot's answer to a request.

use tokio::task::JoinHandle;

use super::words::Words;
use super::{ChannelId, Item, Message};
use crate::club::{ChallengeId, GameId};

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

#[derive(Debug)]
pub struct Receipt {
    pub(super) channel: ChannelId,
    pub(super) sent: Sent,
}

/// What a response means for a game or a challenge.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sent {
    /// The board, after a change that made this version.
    Board(GameId, u32),
    /// The board at this version, with nothing changed.
    Choice(GameId, u32),
    /// The message from which a game's thread will start.
    Announcement(GameId),
    /// The game changed, but its board is elsewhere.
    NoBoard(GameId),
    Invitation(ChallengeId),
}

impl Sent {
    pub(super) fn game(self) -> Option<GameId> {
        match self {
            Sent::Board(game, _) | Sent::Choice(game, _) => Some(game),
            Sent::Announcement(game) | Sent::NoBoard(game) => Some(game),
            Sent::Invitation(_) => None,
        }
    }
}

pub struct Later {
    pub(super) work: JoinHandle<Message>,
    pub(super) words: Words,
}

impl Reply {
    pub(super) fn public(message: impl Into<Message>) -> Reply {
        Response::Public(message.into()).into()
    }

    pub(super) fn private(message: impl Into<Message>) -> Reply {
        Response::Private(message.into()).into()
    }

    pub(super) fn update(message: impl Into<Message>) -> Reply {
        Response::Update(message.into()).into()
    }
}

impl From<Response> for Reply {
    fn from(response: Response) -> Reply {
        Reply { response, receipt: None, later: None }
    }
}
