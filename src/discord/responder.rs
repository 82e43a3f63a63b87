//! Answers interactions: each once, and within the three seconds that Discord allows.

use std::error::Error;
use std::num::NonZeroUsize;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use lru::LruCache;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::http::LightMethod;
use serenity::model::id::{self, InteractionId};
use tokio::time::timeout;
use tracing::{error, warn};

use super::api::{Api, ApiError, Body, Call, TRIES, code};
use super::check::Prober;
use super::courier::{SentMessage, failure};
use super::fallbacks::{Destination, Fallbacks};
use super::limits::OverLimit;
use super::payload::{self, AnswerKind, Payload};
use super::refused_files::SentAs;
use super::request::Envelope;
use super::tokens::{Token, Tokens};
use crate::chat::{
    self, Chat, Check, Failure, Input, Later, Message, MessageId, Reply, Request, Response, locked,
};

const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// If an upload has not finished by then, the interaction is deferred.
const ACKNOWLEDGE_AFTER: Duration = Duration::from_millis(1500);
/// Every upload gets this long. Under load answers begin late, and deferring all would add to it.
const MIN_UPLOAD_TIME: Duration = Duration::from_millis(400);
/// Look-ups give up soon, because the outbox holds a card until its reply is confirmed.
const LOOK_UP_WITHIN: Duration = Duration::from_secs(1);
const FEW_TRIES: u32 = 3;
/// Several minutes of interactions on a busy bot. Discord repeats an event only around a reconnection.
const REMEMBERED_INTERACTIONS: NonZeroUsize = NonZeroUsize::new(50_000).unwrap();

/// An interaction that is waiting for its answer.
pub struct PendingInteraction {
    pub envelope: Envelope,
    pub token: Token,
}

pub struct Responder {
    chat: Chat,
    api: Arc<Api>,
    tokens: Arc<Tokens>,
    fallbacks: Arc<Fallbacks>,
    seen: Mutex<LruCache<InteractionId, ()>>,
    /// While this is set, every answer with a file is deferred first.
    uploads_are_slow: AtomicBool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Callback {
    interaction: Answered,
}

#[derive(Default, Deserialize)]
struct Answered {
    response_message_id: Option<id::MessageId>,
}

impl Responder {
    pub fn new(
        chat: Chat,
        api: Arc<Api>,
        tokens: Arc<Tokens>,
        fallbacks: Arc<Fallbacks>,
    ) -> Responder {
        let seen = Mutex::new(LruCache::new(REMEMBERED_INTERACTIONS));
        Responder { chat, api, tokens, fallbacks, seen, uploads_are_slow: false.into() }
    }

    /// `request` is `None` if it could not be read.
    pub async fn answer(&self, pending: PendingInteraction, request: Option<Request>) {
        if locked(&self.seen).put(pending.envelope.id, ()).is_some() {
            return;
        }
        let kind = match request.as_ref().map(|request| &request.input) {
            Some(Input::Command(_)) => "command",
            Some(Input::Autocomplete { .. }) => "autocomplete",
            Some(Input::Press { .. } | Input::PickMember { .. }) => "press",
            None => "unreadable",
        };
        let reply = match request {
            Some(request) => self.chat.answer(request).await,
            None => pending.line(chat::apology).into(),
        };
        // Boxed, so that the thousands that wait in an overload take little memory.
        Box::pin(self.send_reply(pending, reply, kind)).await;
    }

    async fn send_reply(&self, pending: PendingInteraction, reply: Reply, kind: &'static str) {
        let Reply { response, receipt, later, closes_menu, check } = reply;
        if let Some(check) = check {
            if let Err(error) = Box::pin(self.run_check(&pending, &check)).await {
                warn!("A check could not be reported: {error}");
            }
            return;
        }
        let updated =
            pending.envelope.pressed().filter(|_| matches!(response, Response::Update(_)));
        let has_controls = response.message().is_some_and(|message| !message.rows.is_empty());
        let sent = self.respond(&pending, response).await.map(|made| updated.or(made));
        self.api.observer.interaction(kind, sent.is_ok(), pending.token.age());
        let message = match sent {
            Ok(None) if receipt.is_some() => self.look_up(&pending.token).await.map(Some),
            sent => sent,
        };
        if let Some(message) = message.ok().flatten().filter(|_| has_controls || receipt.is_some())
        {
            self.tokens.insert(message, pending.token.clone());
        }
        if let Some(receipt) = receipt {
            self.chat.confirm(receipt, message.and_then(|id| id.ok_or(Failure::Refused))).await;
        }
        let menu = pending.envelope.private_message().filter(|_| closes_menu);
        if let Some(token) = menu.and_then(|menu| self.tokens.unexpired(menu)) {
            let call = Call::new(LightMethod::Delete, token.message_route(), None);
            self.api.send::<IgnoredAny>(call).await.ok();
        }
        if let Some(later) = later.filter(|_| sent.is_ok()) {
            self.finish(&pending, later).await;
        }
    }

    async fn run_check(
        &self,
        pending: &PendingInteraction,
        check: &Check,
    ) -> Result<(), Box<dyn Error + Send + Sync>> {
        let (sample, ping) =
            (pending.payload(check.sample.clone())?, pending.payload(check.ping.clone())?);
        let whole = AnswerKind::Private.callback(&sample);
        let replied = timeout(ACKNOWLEDGE_AFTER, self.call_back(pending, &whole)).await;
        let replied = replied.unwrap_or(Err(ApiError::TimedOut)).map(drop);
        let answered = match replied {
            Ok(()) => Ok(()),
            Err(_) => match self.call_back(pending, &AnswerKind::Private.deferral()).await {
                Err(error) if error.code() != Some(code::ALREADY_ANSWERED) => Err(error),
                _ => Ok(()),
            },
        };
        self.api.observer.interaction("command", answered.is_ok(), pending.token.age());
        answered?;
        let (api, token, emoji) = (&self.api, &pending.token, self.fallbacks.emoji.current());
        let prober =
            Prober { api, token, check, sample, ping, emoji, nonce: pending.envelope.id.get() };
        let report = pending.payload(check.report(&prober.run(replied).await))?;
        Ok(self.edit_reply(pending, &report, TRIES).await.map(drop)?)
    }

    /// Gives the id of the response's message, if Discord told it.
    async fn respond(
        &self,
        pending: &PendingInteraction,
        response: Response,
    ) -> Result<Option<MessageId>, Failure> {
        match self.send_response(pending, response).await {
            Err(limit) => error!("An answer was not sent, because it had {limit}"),
            Ok(Ok(message)) => return Ok(message),
            Ok(Err(error)) => {
                warn!("An interaction could not be answered: {error}");
                match failure(&error) {
                    Failure::Refused => {}
                    failure => return Err(failure),
                }
            }
        }
        // Discord rejected this answer, so the interaction can still take another.
        self.send_response(pending, pending.line(chat::answer_refused)).await.ok();
        Err(Failure::Refused)
    }

    async fn send_response(
        &self,
        pending: &PendingInteraction,
        response: Response,
    ) -> Result<Result<Option<MessageId>, ApiError>, OverLimit> {
        let (placement, message) = match response {
            Response::Public(message) => (AnswerKind::Public, message),
            Response::Private(message) => (AnswerKind::Private, message),
            Response::Update(message) => (AnswerKind::Update, message),
            Response::Suggestions(items) => {
                return Ok(self.call_back(pending, &payload::suggestions(&items)?).await);
            }
        };
        let message = pending.payload(message)?;
        Ok(match message.has_file() {
            true => self.upload(pending, placement, &message).await,
            false => self.call_back_with(pending, placement, &message).await,
        })
    }

    async fn call_back_with(
        &self,
        pending: &PendingInteraction,
        placement: AnswerKind,
        message: &Payload,
    ) -> Result<Option<MessageId>, ApiError> {
        let replaces =
            pending.envelope.pressed().filter(|_| matches!(placement, AnswerKind::Update));
        let to =
            Destination { channel: pending.envelope.channel(), sent_as: SentAs::Reply, replaces };
        let call_back =
            |form| async move { self.call_back(pending, &placement.callback(&form)).await };
        self.fallbacks.send(to, message, call_back).await
    }

    /// Sends an answer with a file in one call if that is quick, and otherwise defers first.
    /// Discord takes only one answer, so the two can race.
    async fn upload(
        &self,
        pending: &PendingInteraction,
        placement: AnswerKind,
        message: &Payload,
    ) -> Result<Option<MessageId>, ApiError> {
        let mut whole = pin!(self.call_back_with(pending, placement, message));
        let patience = ACKNOWLEDGE_AFTER.saturating_sub(pending.token.age()).max(MIN_UPLOAD_TIME);
        if !self.uploads_are_slow.load(Ordering::Relaxed)
            && let Ok(sent) = timeout(patience, &mut whole).await
        {
            return sent;
        }
        // An edit notifies nobody, so a ping is sent at once, and its file follows.
        let acknowledgement = match placement {
            AnswerKind::Public if message.pings() => {
                placement.callback(&message.without_file(false))
            }
            _ => placement.deferral(),
        };
        match self.call_back(pending, &acknowledgement).await {
            Err(error) if error.code() == Some(code::ALREADY_ANSWERED) => return Ok(None),
            deferred => deferred?,
        };
        let began = Instant::now();
        let sent = self.edit_reply(pending, message, FEW_TRIES).await?;
        self.uploads_are_slow.store(began.elapsed() > ACKNOWLEDGE_AFTER, Ordering::Relaxed);
        Ok(Some(sent))
    }

    async fn edit_reply(
        &self,
        pending: &PendingInteraction,
        message: &Payload,
        tries: u32,
    ) -> Result<MessageId, ApiError> {
        let edit = |message: Payload| async move {
            let body = message.body();
            let call = Call::new(LightMethod::Patch, pending.token.message_route(), Some(&body));
            self.api.send_with_retries(call, tries).await.map(SentMessage::id)
        };
        let to = Destination {
            channel: pending.envelope.channel(),
            sent_as: SentAs::Edit,
            replaces: None,
        };
        self.fallbacks.send(to, message, edit).await
    }

    /// Sends the interaction's callback. Retrying is safe, since Discord takes only one.
    async fn call_back(
        &self,
        pending: &PendingInteraction,
        body: &Body,
    ) -> Result<Option<MessageId>, ApiError> {
        let PendingInteraction { envelope, token } = pending;
        let call = Call::new(LightMethod::Post, token.answer_route(envelope.id), Some(body));
        let mut may_have_arrived = false;
        let pause = |error: &ApiError, _, usual| {
            may_have_arrived |= error.may_have_arrived();
            error.wait(usual).filter(|&wait| token.age() + wait < ANSWER_WITHIN)
        };
        match chat::retry(|| self.api.send::<Callback>(call.within(ANSWER_WITHIN)), pause).await {
            Ok(made) => Ok(made.interaction.response_message_id.map(|id| MessageId(id.get()))),
            Err(error) if may_have_arrived && error.code() == Some(code::ALREADY_ANSWERED) => {
                Ok(None)
            }
            Err(error) if may_have_arrived && !envelope.is_autocomplete() => {
                self.look_up(token).await.map(Some).map_err(|_| error)
            }
            Err(error) => Err(error),
        }
    }

    /// The message that an answer made or updated. There is none unless the answer arrived.
    async fn look_up(&self, token: &Token) -> Result<MessageId, Failure> {
        let call = Call::get(token.message_route()).within(LOOK_UP_WITHIN);
        let found = self.api.send_with_retries(call, FEW_TRIES).await;
        found.map(SentMessage::id).map_err(|error| failure(&error))
    }

    /// Edits a placeholder with each state of the slow work behind it.
    async fn finish(&self, pending: &PendingInteraction, mut later: Later) {
        while let Some(message) = later.next().await {
            let message = match pending.payload(message) {
                Ok(message) => message,
                Err(limit) => return error!("An answer was not finished, because it had {limit}"),
            };
            if let Err(error) = self.edit_reply(pending, &message, TRIES).await {
                warn!("An answer could not be brought up to date: {error}");
            }
        }
    }
}

impl PendingInteraction {
    fn payload(&self, message: Message) -> Result<Payload, OverLimit> {
        Payload::new(Message { locale: self.envelope.locale.clone(), ..message })
    }

    /// A private line in the caller's language, where one can be shown.
    fn line(&self, line: fn(&str) -> Response) -> Response {
        match self.envelope.is_autocomplete() {
            true => Response::Suggestions(Vec::new()),
            false => line(&self.envelope.locale),
        }
    }
}
