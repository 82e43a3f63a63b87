//! Carries the outbox to Discord: by an interaction's token while one lives, else by the channel.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::http::{LightMethod, Route};
use serenity::model::id;

use super::api::{Api, ApiError, Body, Call, TRIES, code};
use super::fallbacks::{Destination, Fallbacks};
use super::limits::THREAD_NAME_CHARS;
use super::payload::Payload;
use super::refused_files::SentAs;
use super::tokens::{Token, Tokens};
use crate::chat::{Action, ChannelId, Courier, Delivery, Failure, Message, MessageId, UserId};

pub struct DiscordCourier {
    pub api: Arc<Api>,
    pub tokens: Arc<Tokens>,
    pub fallbacks: Arc<Fallbacks>,
    pub application: id::ApplicationId,
}

/// A message as Discord returns it. Only its id is read.
#[derive(Deserialize)]
pub struct SentMessage {
    id: id::MessageId,
}

impl SentMessage {
    pub fn id(self) -> MessageId {
        MessageId(self.id.get())
    }
}

#[derive(Deserialize)]
struct OpenedChannel {
    id: id::ChannelId,
}

/// The channel, or `None` where the bot is a guest and may not use its routes.
type UsableChannel = Option<id::ChannelId>;

impl Courier for DiscordCourier {
    async fn deliver(&self, delivery: Delivery) -> Result<MessageId, Failure> {
        let channel = (!delivery.guest).then(|| delivery.channel.0.into());
        match delivery.action {
            Action::Post { message, nonce, beside } => {
                self.post(channel, &payload(message)?, &nonce, beside).await
            }
            Action::Edit(id, message) => {
                let edit = |message: Payload| async move {
                    self.edit(channel, id, &message.body()).await.map(|()| id)
                };
                let to = Destination {
                    channel: delivery.channel,
                    sent_as: SentAs::Edit,
                    replaces: Some(id),
                };
                self.fallbacks.send(to, &payload(message)?, edit).await.map_err(logged_failure)
            }
            Action::Delete(id) => {
                let deleted = self.change(channel, id, LightMethod::Delete, None).await;
                deleted
                    .inspect(|()| self.tokens.forget_message(id))
                    .map(|()| id)
                    .map_err(logged_failure)
            }
            Action::Find { reply_token } => {
                self.find(Token::new(self.application, &reply_token)).await
            }
            Action::ArchiveThread => {
                let archived = self.set_archived(channel, true).await;
                archived.map(|()| MessageId(delivery.channel.0)).map_err(logged_failure)
            }
            Action::StartThread { from, name } => self.start_thread(channel, from, &name).await,
        }
    }

    fn add_to_thread(&self, thread: ChannelId, people: Vec<UserId>) {
        let api = Arc::clone(&self.api);
        tokio::spawn(async move {
            for user in people {
                let route = Route::ChannelThreadMember {
                    channel_id: thread.0.into(),
                    user_id: user.0.into(),
                };
                let call = Call::new(LightMethod::Put, route, None);
                if let Err(error) = api.send_with_retries::<IgnoredAny>(call, TRIES).await {
                    tracing::warn!("A player could not be added to their game's thread: {error}");
                }
            }
        });
    }

    async fn direct_channel(&self, user: UserId) -> Result<ChannelId, Failure> {
        let body = json!({"recipient_id": user.to_string()}).into();
        let call = Call::new(LightMethod::Post, Route::UserMeDmChannels, Some(&body));
        let opened = self.api.send::<OpenedChannel>(call).await;
        opened.map(|channel| ChannelId(channel.id.get())).map_err(logged_failure)
    }
}

impl DiscordCourier {
    async fn post(
        &self,
        channel: UsableChannel,
        message: &Payload,
        nonce: &str,
        beside: Option<MessageId>,
    ) -> Result<MessageId, Failure> {
        let posted = self.post_once(channel, message, nonce).await;
        // Discord refuses a Components V2 follow-up with a file.
        match (posted, beside.filter(|_| !message.has_file())) {
            (Err(Failure::Refused), Some(beside)) => {
                self.follow_up(beside, &message.body_to_post()).await
            }
            _ => posted,
        }
    }

    async fn post_once(
        &self,
        channel: UsableChannel,
        message: &Payload,
        nonce: &str,
    ) -> Result<MessageId, Failure> {
        let channel_id = channel.ok_or(Failure::Refused)?;
        let post = |message: Payload| async move {
            let (route, body) =
                (Route::ChannelMessages { channel_id }, message.body_to_post_once(nonce));
            self.api
                .send(Call::new(LightMethod::Post, route, Some(&body)))
                .await
                .map(SentMessage::id)
        };
        let to = Destination {
            channel: ChannelId(channel_id.get()),
            sent_as: SentAs::Post,
            replaces: None,
        };
        self.fallbacks.send(to, message, post).await.map_err(logged_failure)
    }

    async fn follow_up(&self, beside: MessageId, body: &Body) -> Result<MessageId, Failure> {
        let token = self.tokens.unexpired(beside).ok_or(Failure::Refused)?;
        let call = Call::new(LightMethod::Post, token.follow_up_route(), Some(body));
        match self.api.send(call).await.map(SentMessage::id) {
            Ok(id) => {
                self.tokens.insert(id, token.for_follow_up(id));
                Ok(id)
            }
            // A follow-up takes no nonce, so a second try could post it twice.
            Err(error) if error.may_have_arrived() || is_dead_token(&error) => {
                Err(Failure::Refused)
            }
            Err(error) => Err(logged_failure(error)),
        }
    }

    /// An archived thread refuses edits, so it is opened again first.
    async fn edit(
        &self,
        channel: UsableChannel,
        id: MessageId,
        body: &Body,
    ) -> Result<(), ApiError> {
        let edit = || self.change(channel, id, LightMethod::Patch, Some(body));
        match edit().await {
            Err(error) if error.code() == Some(code::THREAD_ARCHIVED) => {
                self.set_archived(channel, false).await?;
                edit().await
            }
            edited => edited,
        }
    }

    async fn change(
        &self,
        channel: UsableChannel,
        message: MessageId,
        method: LightMethod,
        body: Option<&Body>,
    ) -> Result<(), ApiError> {
        if let Some(token) = self.tokens.unexpired(message) {
            match self.api.send::<IgnoredAny>(Call::new(method, token.message_route(), body)).await
            {
                Err(error) if is_dead_token(&error) => self.tokens.forget(message, &token),
                sent => return sent.map(drop),
            }
        }
        let channel_id = channel.ok_or_else(guest_error)?;
        let route = Route::ChannelMessage { channel_id, message_id: message.0.into() };
        self.api.send::<IgnoredAny>(Call::new(method, route, body)).await.map(drop)
    }

    async fn set_archived(&self, thread: UsableChannel, archived: bool) -> Result<(), ApiError> {
        let route = Route::Channel { channel_id: thread.ok_or_else(guest_error)? };
        let body = json!({"archived": archived}).into();
        self.api
            .send::<IgnoredAny>(Call::new(LightMethod::Patch, route, Some(&body)))
            .await
            .map(drop)
    }

    /// Finds the message that a reply made. Discord knows no token of an unanswered interaction.
    async fn find(&self, token: Token) -> Result<MessageId, Failure> {
        match self.api.send(Call::get(token.message_route())).await.map(SentMessage::id) {
            Ok(message) if self.tokens.unexpired(message).is_some() => Ok(message),
            Ok(message) => {
                self.tokens.insert(message, token);
                Ok(message)
            }
            Err(error) if is_dead_token(&error) => Err(Failure::MessageGone),
            Err(error) => Err(failure(&error)),
        }
    }

    async fn start_thread(
        &self,
        channel: UsableChannel,
        from: MessageId,
        name: &str,
    ) -> Result<MessageId, Failure> {
        let channel_id = channel.ok_or(Failure::Refused)?;
        let route = Route::ChannelMessageThreads { channel_id, message_id: from.0.into() };
        let body = json!({"name": String::from_iter(name.chars().take(THREAD_NAME_CHARS))}).into();
        match self.api.send::<IgnoredAny>(Call::new(LightMethod::Post, route, Some(&body))).await {
            Err(error) if error.code() != Some(code::THREAD_EXISTS) => Err(logged_failure(error)),
            _ => Ok(from),
        }
    }
}

fn payload(message: Message) -> Result<Payload, Failure> {
    Payload::new(message).map_err(|limit| {
        tracing::error!("A message was not sent, because it had {limit}");
        Failure::Refused
    })
}

fn is_dead_token(error: &ApiError) -> bool {
    matches!(error.code(), Some(code::UNKNOWN_WEBHOOK | code::INVALID_WEBHOOK_TOKEN))
}

fn guest_error() -> ApiError {
    ApiError::Refused { code: 0, reason: "the bot is only a guest in that channel".to_owned() }
}

fn logged_failure(error: ApiError) -> Failure {
    tracing::warn!("Discord did not take a message: {error}");
    failure(&error)
}

pub fn failure(error: &ApiError) -> Failure {
    let passing = Failure::Passing { retry_after: None };
    match error {
        ApiError::RateLimited(wait) => Failure::Passing { retry_after: Some(*wait) },
        ApiError::Refused { code, .. } => match *code {
            code::UNKNOWN_MESSAGE => Failure::MessageGone,
            code::UNKNOWN_CHANNEL => Failure::ChannelGone,
            // The interaction is lost, but the channel may still be open.
            code::UNKNOWN_INTERACTION | code::ALREADY_ANSWERED => passing,
            _ if is_dead_token(error) => passing,
            _ => Failure::Refused,
        },
        // That includes a rejected bot token: the outbox keeps its cards until the host sets a new one.
        _ => passing,
    }
}
