//! Answers interactions: each once, and within the three seconds that Discord allows.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::http::LightMethod;
use serenity::model::id::{self, InteractionId};
use tracing::{error, warn};

use super::api::{Api, ApiError, Body, Call, code};
use super::courier::{Sent, failure};
use super::metrics::Metrics;
use super::payload;
use super::recent::Recent;
use super::tokens::{Token, Tokens};
use crate::chat::{self, Chat, Failure, Input, Later, MessageId, Reply, Request, Response, locked};

const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// The outbox takes over a board that is not confirmed, so a doubt has to be settled quickly.
const LOOK_UP_WITHIN: Duration = Duration::from_secs(1);
const LOOK_UP_TRIES: u32 = 3;
const EDIT_TRIES: u32 = 6;
/// Minutes' worth on a busy bot. Discord repeats an event only around a reconnection.
const REMEMBERED_INTERACTIONS: usize = 50_000;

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
    metrics: Metrics,
    seen: Mutex<Recent<InteractionId, ()>>,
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
    pub fn new(chat: Chat, api: Arc<Api>, tokens: Arc<Tokens>, metrics: Metrics) -> Responder {
        let seen = Mutex::new(Recent::new(REMEMBERED_INTERACTIONS));
        Responder { chat, api, tokens, metrics, seen }
    }

    pub async fn answer(&self, mut waiting: Waiting) {
        if locked(&self.seen).insert(waiting.id, ()).is_some() {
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
            None => Reply { response: waiting.line(chat::apology), receipt: None, later: None },
        };
        let updated = pressed.filter(|_| matches!(response, Response::Update(_)));
        let is_shared = matches!(response, Response::Public(_) | Response::Update(_));

        let sent = self.respond(&waiting, response).await;
        self.metrics.count_interaction(kind, sent.is_ok(), waiting.token.age());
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
        let (mut failures, mut in_doubt) = (0, false);
        loop {
            let error = match self.api.send::<Callback>(call.within(ANSWER_WITHIN)).await {
                Ok(Callback { interaction }) => {
                    return Ok(interaction.response_message_id.map(|id| MessageId(id.get())));
                }
                Err(error) if in_doubt && error.code() == Some(code::ALREADY_ANSWERED) => {
                    return Ok(None);
                }
                Err(error) => error,
            };
            failures += 1;
            in_doubt |= error.is_in_doubt();
            match error.wait(failures).filter(|&wait| token.age() + wait < ANSWER_WITHIN) {
                Some(wait) => tokio::time::sleep(wait).await,
                None if in_doubt && !waiting.is_autocomplete => {
                    return self.look_up(token).await.map(Some).map_err(|_| error);
                }
                None => return Err(error),
            }
        }
    }

    /// The message that an answer made or updated. There is none unless the answer arrived.
    async fn look_up(&self, token: &Token) -> Result<MessageId, ApiError> {
        let call = Call::get(token.message_route()).within(LOOK_UP_WITHIN);
        self.api.insist(call, LOOK_UP_TRIES).await.map(Sent::id)
    }

    async fn finish(&self, token: &Token, later: Later) {
        let body = match payload::message(self.chat.finish(later).await) {
            Ok(body) => body,
            Err(limit) => return error!("An answer was not finished, because it had {limit}"),
        };
        let call = Call::new(LightMethod::Patch, token.message_route(), Some(&body));
        if let Err(error) = self.api.insist::<IgnoredAny>(call, EDIT_TRIES).await {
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
