//! What a person sends to the bot.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use crate::model::{Caller, ChannelAccess, ChannelId, MessageId, User};

pub struct Request {
    pub caller: Caller,
    pub input: Input,
    /// How long it was on its way, which nobody's clock is charged for.
    pub delay: Duration,
    /// A secret with which the carrier can find its reply again, even after a restart.
    pub reply_token: Option<String>,
    /// For the caller's channel, and for each that the command names, where the carrier knows.
    pub access: Vec<ChannelAccess>,
}

impl Request {
    pub fn new(caller: Caller, input: Input) -> Request {
        Request { caller, input, delay: Duration::ZERO, reply_token: None, access: Vec::new() }
    }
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
    /// The member who was chosen in a select of members.
    PickMember {
        control: String,
        member: User,
        message: MessageId,
    },
}

impl Input {
    pub fn pressed(&self) -> Option<MessageId> {
        match *self {
            Input::Press { message, .. } | Input::PickMember { message, .. } => Some(message),
            _ => None,
        }
    }
}

/// Such as `/dara move turn:c3`. A command on a member's menu has no subcommand, and the member as
/// its option `member`.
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
    File(Arc<dyn Upload>),
}

/// A file that came with a command, which its carrier fetches only when asked.
pub trait Upload: fmt::Debug + Send + Sync {
    fn read(&self, most_bytes: usize) -> BoxFuture<'_, Result<Vec<u8>, UploadFault>>;
}

impl Upload for Vec<u8> {
    fn read(&self, most_bytes: usize) -> BoxFuture<'_, Result<Vec<u8>, UploadFault>> {
        let fits = self.len() <= most_bytes;
        Box::pin(async move { fits.then(|| self.clone()).ok_or(UploadFault::TooLarge) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UploadFault {
    TooLarge,
    /// It is said to be somewhere that the bot does not fetch from.
    ForeignHost,
    NotFetched,
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text.trim()) } else { None }
    }
}
