//! Answers interactions: each once, and within the three seconds that Discord allows.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use lru::LruCache;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::http::LightMethod;
use serenity::model::id::{self, InteractionId};
use tracing::{error, warn};

use super::api::{Api, ApiError, Body, Call, TRIES, code};
use super::courier::{SentMessage, failure};
use super::payload;
use super::tokens::{Token, Tokens};
use crate::chat::{self, Chat, Failure, Input, Later, MessageId, Reply, Request, Response, locked};

const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// The outbox takes over a board that is not confirmed, so a doubt has to be settled quickly.
const LOOK_UP_WITHIN: Duration = Duration::from_secs(1);
const LOOK_UP_TRIES: u32 = 3;
/// Minutes' worth on a busy bot. Discord repeats an event only around a reconnection.
const REMEMBERED_INTERACTIONS: NonZeroUsize = NonZeroUsize::new(50_000).unwrap();

/// An interaction that is waiting for its answer.
pub struct Waiting {
    pub id: InteractionId,
    pub token: Token,
    pub locale: String,
    pub is_autocomplete: bool,
    /// `None` if it could not be read.
    pub request: Option<Request>,
}

pub struct Responder {
    chat: Chat,
    api: Arc<Api>,
    tokens: Arc<Tokens>,
    seen: Mutex<LruCache<InteractionId, ()>>,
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
    pub fn new(chat: Chat, api: Arc<Api>, tokens: Arc<Tokens>) -> Responder {
        Responder { chat, api, tokens, seen: Mutex::new(LruCache::new(REMEMBERED_INTERACTIONS)) }
    }

    pub async fn answer(&self, mut waiting: Waiting) {
        if locked(&self.seen).put(waiting.id, ()).is_some() {
            return;
        }
        let (kind, pressed) = match waiting.request.as_ref().map(|request| &request.input) {
            Some(Input::Command(_)) => ("command", None),
            Some(Input::Autocomplete { .. }) => ("autocomplete", None),
            Some(Input::Press { message, .. }) => ("press", Some(*message)),
            None => ("unreadable", None),
        };
        let Reply { response, receipt, later } = match waiting.request.take() {
            Some(request) => self.chat.answer(request).await,
            None => waiting.line(chat::apology).into(),
        };
        let updated = pressed.filter(|_| matches!(response, Response::Update(_)));
        let is_shared = matches!(response, Response::Public(_) | Response::Update(_));

        let sent = self.respond(&waiting, response).await;
        self.api.observer.interaction(kind, sent.is_ok(), waiting.token.age());
        let is_sent = sent.is_ok();
        if is_shared || receipt.is_some() {
            let message = match sent.map(|made| updated.or(made)) {
                Ok(Some(message)) => Ok(message),
                Ok(None) => self.look_up(&waiting.token).await.map_err(|error| failure(&error)),
                Err(failure) => Err(failure),
            };
            if let Ok(message) = message {
                self.tokens.keep(message, waiting.token.clone());
            }
            if let Some(receipt) = receipt {
                self.chat.confirm(receipt, message).await;
            }
        }
        if let Some(later) = later.filter(|_| is_sent) {
            self.finish(&waiting.token, later).await;
        }
    }

    /// Gives the id of the response's message, if Discord told it.
    async fn respond(
        &self,
        waiting: &Waiting,
        response: Response,
    ) -> Result<Option<MessageId>, Failure> {
        match payload::response(response) {
            Err(limit) => error!("An answer was not sent, because it had {limit}"),
            Ok(body) => {
                let error = match self.call_back(waiting, &body).await {
                    Ok(message) => return Ok(message),
                    Err(error) => error,
                };
                warn!("An interaction could not be answered: {error}");
                match failure(&error) {
                    Failure::Refused => {}
                    failure => return Err(failure),
                }
            }
        }
        // The fault is the answer's, so the interaction is still open for another.
        if let Ok(line) = payload::response(waiting.line(chat::answer_refused)) {
            self.call_back(waiting, &line).await.ok();
        }
        Err(Failure::Refused)
    }

    /// Trying again is safe, since Discord takes only one answer.
    async fn call_back(
        &self,
        waiting: &Waiting,
        body: &Body,
    ) -> Result<Option<MessageId>, ApiError> {
        let token = &waiting.token;
        let call = Call::new(LightMethod::Post, token.answer_route(waiting.id), Some(body));
        let mut in_doubt = false;
        let pause = |error: &ApiError, _, usual| {
            in_doubt |= error.is_in_doubt();
            error.wait(usual).filter(|&wait| token.age() + wait < ANSWER_WITHIN)
        };
        match chat::retry(|| self.api.send::<Callback>(call.within(ANSWER_WITHIN)), pause).await {
            Ok(made) => Ok(made.interaction.response_message_id.map(|id| MessageId(id.get()))),
            Err(error) if in_doubt && error.code() == Some(code::ALREADY_ANSWERED) => Ok(None),
            Err(error) if in_doubt && !waiting.is_autocomplete => {
                self.look_up(token).await.map(Some).map_err(|_| error)
            }
            Err(error) => Err(error),
        }
    }

    /// The message that an answer made or updated. There is none unless the answer arrived.
    async fn look_up(&self, token: &Token) -> Result<MessageId, ApiError> {
        let call = Call::get(token.message_route()).within(LOOK_UP_WITHIN);
        self.api.send_with_retries(call, LOOK_UP_TRIES).await.map(SentMessage::id)
    }

    async fn finish(&self, token: &Token, later: Later) {
        let body = match payload::message(later.message().await) {
            Ok(body) => body,
            Err(limit) => return error!("An answer was not finished, because it had {limit}"),
        };
        let call = Call::new(LightMethod::Patch, token.message_route(), Some(&body));
        if let Err(error) = self.api.send_with_retries::<IgnoredAny>(call, TRIES).await {
            warn!("An answer could not be finished: {error}");
        }
    }
}

impl Waiting {
    /// A private line in the caller's language, where one can be shown.
    fn line(&self, line: fn(&str) -> Response) -> Response {
        if self.is_autocomplete { Response::Suggestions(Vec::new()) } else { line(&self.locale) }
    }
}
