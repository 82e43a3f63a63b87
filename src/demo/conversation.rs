//! Turns what a member does into the bot's requests, and its replies into posts.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use super::command_line::{LineError, Menu};
use super::completion::{self, Completion};
use super::content::Content;
use super::history::{Author, History};
use super::server::{self, Member};
use crate::chat::{
    self, Caller, ChannelId, Chat, Command, Failure, Input, MessageId, Place, Request, Response,
    UserId, Venue,
};

/// As on Discord.
const MAX_TYPED_CHARS: usize = 2000;
const ENGLISH: &str = "en-US";

#[derive(Clone)]
pub struct Conversation {
    chat: Chat,
    pub history: History,
    commands: Arc<[Command]>,
    /// An answer runs to its end even if the page that asked for it is closed.
    answers: TaskTracker,
}

/// A member at a browser.
pub struct Visitor {
    pub member: Member,
    /// The browser's language, such as `fr-CA`.
    pub language: String,
}

impl Conversation {
    pub fn new(chat: Chat, history: History) -> Conversation {
        Conversation {
            chat,
            history,
            commands: chat::commands().into(),
            answers: TaskTracker::new(),
        }
    }

    /// Waits for the answers in hand.
    pub async fn finish(&self) {
        self.answers.close();
        self.answers.wait().await;
    }

    /// Runs a command, or posts any other text as it is. Gives the post that came of it.
    pub async fn send(
        &self,
        visitor: &Visitor,
        channel: u64,
        text: &str,
    ) -> Result<MessageId, Refusal> {
        let text = within_limit(text)?.trim();
        if text.starts_with('/') {
            let input = Input::Command(self.menu(visitor).read(text)?);
            let place = self.place(visitor, channel).await?;
            self.answer(self.request(visitor, place, input), Some(text.to_owned())).await
        } else {
            let content = Content { text: text.to_owned(), ..Content::default() };
            let author = Author::Member { member: visitor.member.id };
            Ok(self.history.post(channel, author, content).await?)
        }
    }

    pub async fn press(
        &self,
        visitor: &Visitor,
        message: u64,
        control: String,
        value: Option<String>,
    ) -> Result<MessageId, Refusal> {
        let post = self.history.find(message, visitor.member.id).await.ok_or(Refusal::Gone)?;
        let place = self.place(visitor, post.channel).await?;
        let input = Input::Press { control, value, message: MessageId(message) };
        self.answer(self.request(visitor, place, input), None).await
    }

    pub async fn dismiss(&self, visitor: &Visitor, message: u64) -> Result<MessageId, Refusal> {
        let post = self.history.find(message, visitor.member.id).await;
        let post = post.filter(|post| post.is_private()).ok_or(Refusal::Gone)?;
        Ok(self.history.delete(MessageId(post.id)).await?)
    }

    pub async fn complete(
        &self,
        visitor: &Visitor,
        channel: u64,
        text: &str,
    ) -> Result<Completion, Refusal> {
        let (text, place) = (within_limit(text)?, self.place(visitor, channel).await?);
        let ask = |input| async move {
            match self.chat.answer(self.request(visitor, place, input)).await.response {
                Response::Suggestions(items) => items,
                _ => Vec::new(),
            }
        };
        Ok(completion::complete(self.menu(visitor), text, visitor.member.moderator, ask).await)
    }

    async fn answer(
        &self,
        request: Request,
        command: Option<String>,
    ) -> Result<MessageId, Refusal> {
        let answer = self.answers.spawn(self.clone().carry_out(request, command));
        Ok(answer.await.map_err(|_| Refusal::Broke)??)
    }

    async fn carry_out(
        self,
        request: Request,
        command: Option<String>,
    ) -> Result<MessageId, Failure> {
        let Conversation { chat, history, answers, .. } = self;
        let (member, channel) = (request.caller.id.0, request.place.channel.0);
        let pressed = match request.input {
            Input::Press { message, .. } => Some(message),
            _ => None,
        };
        let author = |private| Author::Answer { member, command, private };
        let reply = chat.answer(request).await;
        let sent = match (reply.response, pressed) {
            (Response::Public(message), _) => {
                history.post(channel, author(false), message.into()).await
            }
            (Response::Private(message), _) => {
                history.post(channel, author(true), message.into()).await
            }
            (Response::Update(message), Some(pressed)) => {
                history.edit(pressed, message.into()).await
            }
            (Response::Update(_), None) | (Response::Suggestions(_), _) => Err(Failure::Refused),
        };
        if let Some(receipt) = reply.receipt {
            chat.confirm(receipt, sent).await;
        }
        if let (Some(later), Ok(id)) = (reply.later, sent) {
            answers.spawn(async move { history.edit(id, chat.finish(later).await.into()).await });
        }
        sent
    }

    /// The commands in the browser's language, if the bot speaks it.
    fn menu(&self, visitor: &Visitor) -> Menu<'_> {
        let language = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let spoken = self.commands.iter().flat_map(|command| &command.description.others);
        let locale = spoken
            .map(|(locale, _)| *locale)
            .filter(|locale| language(locale) == language(&visitor.language))
            .min_by_key(|locale| !locale.eq_ignore_ascii_case(&visitor.language));
        Menu { commands: &self.commands, locale: locale.unwrap_or(ENGLISH) }
    }

    async fn place(&self, visitor: &Visitor, channel: u64) -> Result<Place, Failure> {
        Ok(Place {
            venue: Venue::Server(server::ID),
            channel: ChannelId(channel),
            parent: self.history.parent(channel).await?.map(ChannelId),
            locale: Some(self.menu(visitor).locale.to_owned()),
        })
    }

    fn request(&self, visitor: &Visitor, place: Place, input: Input) -> Request {
        let caller = Caller {
            id: UserId(visitor.member.id),
            name: visitor.member.name.to_owned(),
            locale: self.menu(visitor).locale.to_owned(),
            manages_server: visitor.member.moderator,
        };
        Request { caller, place, input }
    }
}

fn within_limit(text: &str) -> Result<&str, Refusal> {
    let fits = !text.trim().is_empty() && text.chars().count() <= MAX_TYPED_CHARS;
    if fits { Ok(text) } else { Err(Refusal::Length) }
}

/// What Discord's client would say by itself, without the bot.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Line(#[from] LineError),
    #[error("A message has 1 to {MAX_TYPED_CHARS} characters.")]
    Length,
    #[error("There is no such member.")]
    UnknownMember,
    #[error("That message or thread is no longer here.")]
    Gone,
    #[error("The bot could not answer. Please try again.")]
    Broke,
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Refusal {
        match failure {
            Failure::MessageGone | Failure::ChannelGone => Refusal::Gone,
            Failure::Refused | Failure::Passing { .. } => Refusal::Broke,
        }
    }
}
