//! The bot as its carriers see it.

use std::num::NonZeroU32;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use tracing::Instrument;

use super::context::{Answer, Context, Placement};
use super::gate::Gate;
use super::picture::RenderPool;
use super::protocol::{Input, Message, Request, Response};
use super::reply::{Later, Receipt, Reply, Replying, apology};
use super::retry::retry;
use super::router;
use super::text::{Language, say};
use super::view::View;
use crate::club::{Club, ClubError, Result};
use crate::model::{Card, CardId, Failure, MessageId, Refusal, ServerId, Shard, ensure};
use crate::render::Motion;

/// A card whose message is not noted gets a twin, so noting it is worth waiting for.
const TRIES_TO_CONFIRM: u32 = 6;

#[derive(Clone)]
pub struct Chat {
    pub(super) club: Club,
    pub(super) replying: Replying,
    gate: Arc<Gate>,
    pictures: Arc<RenderPool>,
}

/// Figures for a host's monitoring.
pub struct Vitals {
    pub running_games: u64,
    pub queued_searches: usize,
}

impl Chat {
    pub fn new(club: Club) -> Chat {
        let (replying, gate, pictures) = Default::default();
        Chat { club, replying, gate, pictures }
    }

    /// Every request gets an answer, if only that the bot is busy, or sorry.
    pub async fn answer(&self, Request { caller, input, delay, reply_token }: Request) -> Reply {
        let cx = Context::new(self.club.clone(), caller, input.pressed(), delay, reply_token).await;
        let is_autocomplete = matches!(input, Input::Autocomplete { .. });
        let answering = async {
            let _place =
                self.gate.enter(cx.caller.user, self.club.uptime(), !is_autocomplete).await?;
            ensure(!self.replying.is_full(), Refusal::Busy)?;
            if let Some(server) = cx.caller.channel.scope.server() {
                warn_if_failed(self.club.servers().note_use(server).await, "note a server");
            }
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
            Ok(self.reply(&cx, answer?).boxed().await)
        };
        let span = tracing::error_span!("request", game = tracing::field::Empty);
        let explained =
            answering.map(|reply| reply.map_err(|error| explain(cx.private_text, &error)));
        match AssertUnwindSafe(explained).catch_unwind().instrument(span).await {
            Ok(Ok(reply)) => reply,
            _ if is_autocomplete => Response::Suggestions(Vec::new()).into(),
            Ok(Err(line)) => Response::Private(line.into()).into(),
            Err(_) => apology(cx.private_text.locale()).into(),
        }
    }

    async fn reply(&self, cx: &Context, answer: Answer) -> Reply {
        let Answer { mut placement, view, mut card, is_expected, work, step, closes_menu } = answer;
        let closes_menu = closes_menu && self.may_replace(cx.pressed, None).await;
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
                Ok(Err(_)) => return apology(text.locale()).into(),
                Err(_) => later = Some(Later::new(task, work.progress, text)),
            }
        }
        let mut receipt = None;
        if let Some(mut card) = card {
            card.channel.id = cx.caller.channel.id;
            let token = cx.reply_token.as_deref().filter(|_| placement != Placement::Update);
            if let Some(token) = token.filter(|_| !is_expected)
                && self.club.outbox().expect_reply(&card.channel, token).await.is_err()
            {
                // A message that the database cannot note would stay in the channel for ever.
                placement = Placement::Private;
            } else {
                receipt = Some(self.replying.receipt(card, token.map(CardId::of_reply), step));
            }
        }
        Reply { response: placement.response(self.render(view).await), receipt, later, closes_menu }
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
    pub async fn confirm(&self, receipt: Receipt, result: Result<MessageId, Failure>) {
        let (outbox, card) = (self.club.outbox(), &receipt.card);
        if let Some(step) = receipt.step {
            let turns = self.club.turns();
            let spared = turns.spare_wait(step.game, step.version, step.acted_at, result.is_ok());
            warn_if_failed(spared.await, "spare a clock");
        }
        let note = || async {
            match result {
                Ok(message) => outbox.replied(card, message, receipt.unnoted).await,
                Err(_) => outbox.refresh(card.id).await,
            }
        };
        let pause = |error: &ClubError, failures, pause| {
            (error.is_busy() && failures < TRIES_TO_CONFIRM).then_some(pause)
        };
        warn_if_failed(retry(note, pause).await, "note a reply's delivery");
        drop(receipt);
    }

    /// From now on a shard's clocks run only while it is [heard](Chat::heard).
    pub async fn expect_shards(&self, count: NonZeroU32) {
        warn_if_failed(self.club.presence().expect(count).await, "read when the bot last ran");
    }

    /// Call this at least every three seconds while players can reach the bot by a shard.
    pub fn heard(&self, shard: Shard) {
        self.club.presence().heard(shard);
    }

    /// A server's data goes 30 days after it removes the bot, unless it adds it again.
    pub async fn set_server_present(&self, server: ServerId, present: bool) {
        warn_if_failed(self.club.servers().set_present(server, present).await, "note a server");
    }

    /// Finds the servers of one shard that added or removed the bot while it was offline.
    pub async fn roll_call(&self, shard: Shard, present: &[ServerId]) {
        let called = self.club.servers().roll_call(shard, present).await;
        warn_if_failed(called, "check the list of servers");
    }

    /// `None` if the database does not answer, or does not reach the disk.
    pub async fn vitals(&self) -> Option<Vitals> {
        let running_games = self.club.games().count_running().await.ok()?;
        let vitals = Vitals { running_games, queued_searches: self.club.queued_searches() };
        self.club.is_writable().await.then_some(vitals)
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

pub(super) fn warn_if_failed<T>(result: Result<T>, task: &str) -> Option<T> {
    result.inspect_err(|error| tracing::warn!(%error, "could not {task}")).ok()
}
