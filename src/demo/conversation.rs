//! Turns what a member does into the bot's requests, and its replies into posts.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use super::command_line::{LineError, Menu};
use super::completion::{self, Completion};
use super::content::MessageBody;
use super::history::{Author, History};
use super::server::{self, Member};
use crate::chat::{
    self, Caller, ChannelId, Chat, CommandSpec, Failure, Input, Invocation, Language, MessageId,
    Place, Request, Response, Scope, UserId, Value, say,
};

/// As on Discord.
const MAX_TYPED_CHARS: usize = 2000;

#[derive(Clone)]
pub struct Conversation {
    chat: Chat,
    pub history: History,
    commands: Arc<[CommandSpec]>,
    /// An answer runs to its end even if the page that asked for it is closed.
    answers: TaskTracker,
}

/// A member at a browser.
pub struct Viewer {
    pub member: Member,
    pub language: Language,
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

    /// Waits for the answers that have been begun.
    pub async fn finish(&self) {
        self.answers.close();
        self.answers.wait().await;
    }

    /// Runs a command, or posts any other text as it is. Gives the post that came of it.
    pub async fn send(
        &self,
        viewer: &Viewer,
        channel: u64,
        text: &str,
        mut file: Option<Vec<u8>>,
    ) -> Result<MessageId, PageError> {
        let text = within_limit(text)?.trim();
        if text.starts_with('/') {
            let mut invocation = self.menu(viewer).read(text)?;
            for (_, value) in &mut invocation.options {
                if let Value::File(upload) = value {
                    *upload = Arc::new(file.take().ok_or(PageError::NoFile)?);
                }
            }
            let input = Input::Command(invocation);
            let caller = self.caller(viewer, channel).await?;
            self.answer(Request::new(caller, input), Some(text.to_owned())).await
        } else {
            let content = MessageBody { text: text.to_owned(), ..MessageBody::default() };
            let author = Author::Member { member: viewer.member.id };
            Ok(self.history.post(channel, author, content).await?)
        }
    }

    pub async fn press(
        &self,
        viewer: &Viewer,
        message: u64,
        control: String,
        value: Option<String>,
    ) -> Result<MessageId, PageError> {
        let post = self.history.find(message, viewer.member.id).await.ok_or(PageError::Gone)?;
        let caller = self.caller(viewer, post.channel).await?;
        let message = MessageId(message);
        let input = if post.content.has_member_select(&control) {
            let member = value.and_then(|id| Member::user(id.parse().ok()?));
            Input::PickMember { control, member: member.ok_or(PageError::UnknownMember)?, message }
        } else {
            Input::Press { control, value, message }
        };
        self.answer(Request::new(caller, input), None).await
    }

    /// Runs one of the commands on a member's own menu.
    pub async fn use_on_member(
        &self,
        viewer: &Viewer,
        channel: u64,
        command: &str,
        target: u64,
    ) -> Result<MessageId, PageError> {
        let commands = chat::member_commands();
        let name = commands
            .iter()
            .find(|name| name.english == command)
            .ok_or(LineError::UnknownCommand)?;
        let member = Value::User(Member::user(target).ok_or(PageError::UnknownMember)?);
        let (subcommand, options) = (String::new(), vec![("member".to_owned(), member)]);
        let input = Input::Command(Invocation { command: command.to_owned(), subcommand, options });
        let request = Request::new(self.caller(viewer, channel).await?, input);
        self.answer(request, Some(self.menu(viewer).translate(name).to_owned())).await
    }

    pub async fn dismiss(&self, viewer: &Viewer, message: u64) -> Result<MessageId, PageError> {
        let post = self.history.find(message, viewer.member.id).await;
        let post = post.filter(|post| post.is_private()).ok_or(PageError::Gone)?;
        Ok(self.history.delete(MessageId(post.id)).await?)
    }

    pub async fn complete(
        &self,
        viewer: &Viewer,
        channel: u64,
        text: &str,
    ) -> Result<Completion, PageError> {
        let (text, caller) = (within_limit(text)?, self.caller(viewer, channel).await?);
        let ask = |input| async move {
            match self.chat.answer(Request::new(caller, input)).await.response {
                Response::Suggestions(items) => items,
                _ => Vec::new(),
            }
        };
        Ok(completion::complete(self.menu(viewer), text, viewer.member.moderator, ask).await)
    }

    async fn answer(
        &self,
        request: Request,
        command: Option<String>,
    ) -> Result<MessageId, PageError> {
        let answer = self.answers.spawn(self.clone().carry_out(request, command));
        Ok(answer.await.map_err(|_| PageError::Broke)??)
    }

    async fn carry_out(
        self,
        request: Request,
        command: Option<String>,
    ) -> Result<MessageId, Failure> {
        let Conversation { chat, history, answers, .. } = self;
        let member = request.caller.user.0;
        let channel = request.caller.place.as_ref().ok_or(Failure::ChannelGone)?.channel.0;
        let pressed = request.input.pressed();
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
        if let Some(menu) = pressed.filter(|_| reply.closes_menu)
            && history.find(menu.0, member).await.is_some_and(|post| post.is_private())
        {
            history.delete(menu).await.ok();
        }
        if let (Some(mut later), Ok(id)) = (reply.later, sent) {
            answers.spawn(async move {
                while let Some(message) = later.next().await {
                    history.edit(id, message.into()).await.ok();
                }
            });
        }
        sent
    }

    fn menu(&self, viewer: &Viewer) -> Menu<'_> {
        Menu { commands: &self.commands, locale: viewer.language.locale() }
    }

    async fn caller(&self, viewer: &Viewer, channel: u64) -> Result<Caller, Failure> {
        let (scope, locale) = (Scope::Server(server::ID), viewer.language.locale().to_owned());
        Ok(Caller {
            user: UserId(viewer.member.id),
            name: viewer.member.name.to_owned(),
            locale: locale.clone(),
            manages_server: viewer.member.moderator,
            manages_events: viewer.member.moderator,
            scope,
            place: Some(Place {
                channel: ChannelId(channel),
                parent: self.history.parent(channel).await?.map(ChannelId),
                locale,
            }),
        })
    }
}

fn within_limit(text: &str) -> Result<&str, PageError> {
    let fits = !text.trim().is_empty() && text.chars().count() <= MAX_TYPED_CHARS;
    if fits { Ok(text) } else { Err(PageError::Length) }
}

/// What Discord's client would say by itself, without the bot.
#[derive(Debug)]
pub enum PageError {
    Line(LineError),
    Length,
    UnknownMember,
    NoFile,
    Gone,
    Broke,
}

impl PageError {
    pub fn explain(self, text: Language) -> String {
        match self {
            Self::Line(error) => error.explain(text),
            Self::Length => say!(text, "demo-length", most = MAX_TYPED_CHARS),
            Self::UnknownMember => say!(text, "demo-no-such-member"),
            Self::NoFile => say!(text, "demo-no-file"),
            Self::Gone => say!(text, "demo-gone"),
            Self::Broke => say!(text, "demo-broke"),
        }
    }
}

impl From<LineError> for PageError {
    fn from(error: LineError) -> PageError {
        PageError::Line(error)
    }
}

impl From<Failure> for PageError {
    fn from(failure: Failure) -> PageError {
        match failure {
            Failure::MessageGone | Failure::ChannelGone => PageError::Gone,
            Failure::Refused | Failure::Passing { .. } => PageError::Broke,
        }
    }
}
