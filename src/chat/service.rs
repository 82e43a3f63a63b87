//! The bot as its carriers see it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tracing::Instrument;

use super::context::{Answer, Context, Placement};
use super::gate::Gate;
use super::picture::RenderPool;
use super::protocol::{Input, Message, Request, Response};
use super::retry::retry;
use super::router;
use super::text::{Language, say};
use super::view::View;
use crate::club::{Club, ClubError, Result};
use crate::model::{Card, Failure, MessageId, ServerId};
use crate::render::Motion;

/// A card whose message is not noted gets a twin, so noting it is worth waiting for.
const TRIES_TO_CONFIRM: u32 = 6;

#[derive(Clone)]
pub struct Chat {
    pub(super) club: Club,
    pub(super) online: watch::Sender<bool>,
    gate: Arc<Gate>,
    pictures: Arc<RenderPool>,
}

pub struct Reply {
    pub response: Response,
    /// Give this to [`Chat::confirm`] once the response is sent or has failed.
    pub receipt: Option<Receipt>,
    /// The response only says that work has begun. Once it is sent, edit it to what this gives.
    pub later: Option<Later>,
}

/// The card that a response shows, in the channel where it is sent.
#[derive(Debug)]
pub struct Receipt(Card);

pub struct Later {
    work: JoinHandle<Message>,
    text: Language,
}

/// Figures for a host's monitoring.
pub struct Vitals {
    pub running_games: u64,
    pub queued_searches: usize,
}

impl From<Response> for Reply {
    fn from(response: Response) -> Reply {
        Reply { response, receipt: None, later: None }
    }
}

impl Later {
    pub async fn message(self) -> Message {
        self.work.await.unwrap_or_else(|_| say!(self.text, "sorry").into())
    }
}

impl Chat {
    pub fn new(club: Club) -> Chat {
        let (gate, pictures) = Default::default();
        Chat { club, online: watch::Sender::new(false), gate, pictures }
    }

    /// Every request gets an answer, if only that the bot is busy, or sorry.
    pub async fn answer(&self, Request { caller, input }: Request) -> Reply {
        let cx = Context::new(self.club.clone(), caller, input.pressed());
        let is_autocomplete = matches!(input, Input::Autocomplete { .. });
        let answering = async {
            let _place = self.gate.enter(cx.caller.user, self.club.now(), !is_autocomplete).await?;
            let answer = match &input {
                Input::Command(invocation) => router::command(&cx, invocation).boxed().await,
                Input::Press { control, value, .. } => {
                    router::press(&cx, control, value.as_deref().unwrap_or_default()).boxed().await
                }
                Input::Autocomplete { invocation, focused } => {
                    let items = router::suggest(&cx, invocation, focused).boxed().await?;
                    return Ok(Response::Suggestions(items).into());
                }
            };
            self.club.sync().await;
            Ok(self.reply(&cx, answer?).await)
        };
        let span = tracing::error_span!("request", game = tracing::field::Empty);
        let explained =
            answering.map(|reply| reply.map_err(|error| explain(cx.private_text, &error)));
        match AssertUnwindSafe(explained).catch_unwind().instrument(span).await {
            Ok(Ok(reply)) => reply,
            _ if is_autocomplete => Response::Suggestions(Vec::new()).into(),
            Ok(Err(line)) => Response::Private(line.into()).into(),
            Err(_) => apology(&cx.caller.locale).into(),
        }
    }

    async fn reply(&self, cx: &Context, answer: Answer) -> Reply {
        let Answer { mut placement, view, mut card, work } = answer;
        if placement == Placement::Update && !self.may_replace(cx.pressed, card.as_ref()).await {
            placement = Placement::Private;
            if let Some(card) = card.take() {
                self.club.outbox().refresh(card.id).await.ok();
            }
        }
        let mut later = None;
        if let Some(work) = work {
            let (chat, text) = (self.clone(), cx.private_text);
            let finish = async move {
                chat.render(work.view.await.unwrap_or_else(|error| explain(text, &error).into()))
                    .await
            };
            let mut task = tokio::spawn(finish.in_current_span());
            match tokio::time::timeout(work.patience, &mut task).await {
                Ok(Ok(message)) => return placement.response(message).into(),
                Ok(Err(_)) => return apology(&cx.caller.locale).into(),
                Err(_) => later = Some(Later { work: task, text }),
            }
        }
        let receipt = card.map(|mut card| {
            card.channel.id = cx.caller.channel.id;
            Receipt(card)
        });
        Reply { response: placement.response(self.render(view).await), receipt, later }
    }

    /// A card's message is replaced only by that card, whatever control is said to be on it.
    async fn may_replace(&self, pressed: Option<MessageId>, by: Option<&Card>) -> bool {
        match pressed {
            Some(_) if by.is_some_and(|card| card.message == pressed) => true,
            Some(message) => self.club.outbox().card_in(message).await.is_ok_and(|there| {
                there.is_none_or(|there| {
                    there.is_superseded() || by.is_some_and(|it| it.id == there.id)
                })
            }),
            None => false,
        }
    }

    pub(super) async fn render(&self, View { mut message, picture }: View) -> Message {
        if let Some(picture) = picture {
            let motion = if self.gate.is_crowded() { Motion::Still } else { Motion::Pulsing };
            message.attachment = self.pictures.draw(picture, motion).await;
        }
        message
    }

    /// Takes in which message a response made or updated, or why it failed.
    pub async fn confirm(&self, Receipt(card): Receipt, result: Result<MessageId, Failure>) {
        let outbox = self.club.outbox();
        let note = || async {
            match result {
                Ok(message) => outbox.replied(&card, message).await,
                Err(_) => outbox.refresh(card.id).await,
            }
        };
        let pause = |error: &ClubError, failures, pause| {
            (error.is_busy() && failures < TRIES_TO_CONFIRM).then_some(pause)
        };
        warn_if_failed(retry(note, pause).await, "note a reply's delivery");
    }

    /// While players cannot reach the bot, clocks stand still.
    pub fn set_online(&self, online: bool) {
        self.online.send_if_modified(|was| std::mem::replace(was, online) != online);
    }

    /// A server's data goes 30 days after it removes the bot, unless it adds it again.
    pub async fn set_server_present(&self, server: ServerId, present: bool) {
        warn_if_failed(self.club.servers().set_present(server, present).await, "note a server");
    }

    /// Finds the servers of one shard that added or removed the bot while it was offline.
    pub async fn roll_call(&self, present: &[ServerId], on_this_shard: impl Fn(ServerId) -> bool) {
        let called = self.club.servers().roll_call(present, on_this_shard).await;
        warn_if_failed(called, "check the list of servers");
    }

    /// `None` if the database does not answer.
    pub async fn vitals(&self) -> Option<Vitals> {
        let running_games = self.club.games().count_running().await.ok()?;
        Some(Vitals { running_games, queued_searches: self.club.queued_searches() })
    }

    pub async fn close(&self) {
        self.club.close().await;
    }
}

fn explain(text: Language, error: &ClubError) -> String {
    match error {
        ClubError::Refused(refusal) => text.refusal(refusal),
        _ if error.is_busy() => say!(text, "busy"),
        _ => {
            tracing::error!(%error, "could not answer a request");
            say!(text, "sorry")
        }
    }
}

/// The answer to an interaction that could not be read.
pub fn apology(locale: &str) -> Response {
    Response::Private(say!(Language::of(locale), "sorry").into())
}

/// Stands in for an answer that could not be sent. It must not read as a refusal, because the
/// request may have stored a turn.
pub fn answer_refused(locale: &str) -> Response {
    Response::Private(say!(Language::of(locale), "answer-refused").into())
}

pub(super) fn warn_if_failed<T>(result: Result<T>, task: &str) -> Option<T> {
    result.inspect_err(|error| tracing::warn!(%error, "could not {task}")).ok()
}
