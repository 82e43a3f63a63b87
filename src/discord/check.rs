//! The calls of `/dara-admin check`. None has a fallback, since each refusal is what is asked for.

use std::time::Duration;

use serde::de::IgnoredAny;
use serde_json::json;
use serenity::http::{LightMethod, Route};
use serenity::model::id::{ChannelId, MessageId};

use super::api::{Api, ApiError, Body, Call, code};
use super::courier::SentMessage;
use super::emoji::EmojiSet;
use super::payload::Payload;
use super::tokens::Token;
use crate::chat::{self, Cause, Check, Finding, Probe};

/// A channel's own rate limit asks for shorter waits than this.
const LONGEST_WAIT: Duration = Duration::from_secs(6);
const TRIES: u32 = 3;

pub struct Prober<'a> {
    pub api: &'a Api,
    pub token: &'a Token,
    pub check: &'a Check,
    pub sample: Payload,
    pub ping: Payload,
    pub emoji: Option<EmojiSet>,
    /// Keeps a post that is tried again from appearing twice.
    pub nonce: u64,
}

impl Prober<'_> {
    /// Tries all that follows the reply, whose result is given, and removes what it has posted.
    pub async fn run(&self, reply: Result<(), ApiError>) -> Vec<(Probe, Finding)> {
        let edited = self.edit_reply(&self.sample).await;
        let kept = match reply.is_ok() || edited.is_ok() {
            true => finding(&self.edit_reply(&self.sample.keeping_file()).await),
            false => Finding::NotTried,
        };
        let emoji = match &self.emoji {
            Some(_) => {
                let board = self.sample.without_file(false).with_emoji(self.emoji.clone());
                finding(&self.edit_reply(&board).await)
            }
            None => Finding::Failed(Cause::NoEmoji, "not registered".to_owned()),
        };
        let mut findings = vec![
            (Probe::Reply, finding(&reply)),
            (Probe::EditReply, finding(&edited)),
            (Probe::KeepPicture, kept),
            (Probe::Emoji, emoji),
        ];
        findings.extend(self.in_channel(self.check.access.channel.0.into()).await);
        findings
    }

    async fn in_channel(&self, channel_id: ChannelId) -> [(Probe, Finding); 5] {
        let posted = self.post(channel_id, &self.sample, "board").await;
        let pinged = self.post(channel_id, &self.ping, "ping").await;
        let messages = Vec::from_iter([&posted, &pinged].into_iter().flatten().copied());
        let [mut edited, mut thread, mut deleted] = [(); 3].map(|()| Finding::NotTried);
        if let Some(&message_id) = messages.first() {
            let route = Route::ChannelMessage { channel_id, message_id };
            edited = finding(&self.call(LightMethod::Patch, route, Some(self.sample.body())).await);
            if !self.check.access.is_thread {
                thread = finding(&self.try_thread(channel_id, message_id).await);
            }
            let mut all_deleted = Ok(());
            for message_id in messages {
                all_deleted = all_deleted.and(self.delete(channel_id, message_id).await);
            }
            deleted = finding(&all_deleted);
        }
        [
            (Probe::Post, finding(&posted)),
            (Probe::EditPost, edited),
            (Probe::Ping, finding(&pinged)),
            (Probe::Thread, thread),
            (Probe::Delete, deleted),
        ]
    }

    /// Deleting a thread needs Manage Threads, so it is left empty and archived.
    async fn try_thread(
        &self,
        channel_id: ChannelId,
        message_id: MessageId,
    ) -> Result<(), ApiError> {
        let (route, name) = (
            Route::ChannelMessageThreads { channel_id, message_id },
            json!({"name": self.check.thread_name}),
        );
        match self.call(LightMethod::Post, route, Some(name.into())).await {
            Err(error) if error.code() != Some(code::THREAD_EXISTS) => return Err(error),
            _ => {}
        }
        let thread = ChannelId::new(message_id.get());
        let used = async {
            let inside = self.post(thread, &self.sample.without_file(false), "thread").await?;
            self.delete(thread, inside).await?;
            let member = Route::ChannelThreadMember {
                channel_id: thread,
                user_id: self.check.caller.0.into(),
            };
            self.call(LightMethod::Put, member, None).await
        };
        let (used, archive) = (used.await, Some(json!({"archived": true}).into()));
        used.and(
            self.call(LightMethod::Patch, Route::Channel { channel_id: thread }, archive).await,
        )
    }

    async fn edit_reply(&self, message: &Payload) -> Result<(), ApiError> {
        self.call(LightMethod::Patch, self.token.message_route(), Some(message.body())).await
    }

    async fn post(
        &self,
        channel_id: ChannelId,
        message: &Payload,
        name: &str,
    ) -> Result<MessageId, ApiError> {
        let body = message.body_to_post_once(&format!("{name}{:x}", self.nonce));
        let call = Call::new(LightMethod::Post, Route::ChannelMessages { channel_id }, Some(&body));
        chat::retry(|| self.api.send::<SentMessage>(call), pause)
            .await
            .map(|sent| sent.id().0.into())
    }

    async fn delete(&self, channel_id: ChannelId, message_id: MessageId) -> Result<(), ApiError> {
        match self
            .call(LightMethod::Delete, Route::ChannelMessage { channel_id, message_id }, None)
            .await
        {
            Err(error) if error.code() == Some(code::UNKNOWN_MESSAGE) => Ok(()),
            deleted => deleted,
        }
    }

    async fn call(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<Body>,
    ) -> Result<(), ApiError> {
        let call = Call::new(method, route, body.as_ref());
        chat::retry(|| self.api.send::<IgnoredAny>(call), pause).await.map(drop)
    }
}

fn pause(error: &ApiError, failures: u32, usual: Duration) -> Option<Duration> {
    error.wait(usual).filter(|&wait| failures < TRIES && wait < LONGEST_WAIT)
}

fn finding<T>(result: &Result<T, ApiError>) -> Finding {
    let Err(error) = result else { return Finding::Worked };
    let (cause, detail) = match error {
        ApiError::Refused { code, reason } => {
            let cause = match *code {
                code::MISSING_ACCESS | code::MISSING_PERMISSIONS => Cause::Permission,
                code::UPLOADS_LIMITED => Cause::UploadsLimited,
                _ => Cause::Other,
            };
            (cause, format!("{code} {reason}"))
        }
        _ => (Cause::Passing, error.to_string()),
    };
    Finding::Failed(cause, detail)
}
