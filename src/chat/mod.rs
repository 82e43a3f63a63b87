//! The conversation: a [`Request`] in, a [`Reply`] out, and an outbox of what the bot says unasked.
//!
//! `router` sends each command and control to its handler, a method of `Visit` in `handlers`.

mod arguments;
mod background;
mod board;
mod commands;
mod control;
mod courier;
mod definition;
mod draft;
mod gate;
mod handlers;
mod message;
mod notices;
mod pad;
mod phrases;
mod picture;
mod refusals;
mod reply;
mod request;
mod router;
#[cfg(test)]
mod tests;
mod visit;
mod words;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::watch;
use tracing::Instrument;

pub use commands::commands;
pub use courier::{Action, Courier, Parcel};
pub use definition::{Command, CommandOption, OptionKind, Subcommand, Translated};
pub use message::{Attachment, Button, Face, Item, Message, Row, Select, Style};
pub use reply::{Later, Receipt, Reply, Response};
pub use request::{Caller, Input, Invocation, Place, Request, User, UserKind, Value};

pub use crate::club::{ChannelId, Failure, MessageId, ServerId, UserId, Venue, locked};
use crate::club::{Club, ClubError, Location, StoreError};
use gate::{Gate, Shut};
use picture::Easel;
use reply::Sent;
use visit::{Visit, log_span};
use words::{Words, say};

/// A board whose place is not noted gets a twin, so noting it is worth waiting for.
const TRIES_TO_CONFIRM: u32 = 10;
const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct Chat {
    club: Club,
    gate: Arc<Gate>,
    easel: Easel,
    /// For replays, which are slow and must not stand in front of boards.
    reel: Easel,
    online: watch::Sender<bool>,
}

/// Figures for a host's monitoring.
pub struct Vitals {
    pub running_games: u64,
    pub queued_searches: usize,
}

impl Chat {
    pub fn new(club: Club) -> Chat {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let (easel, reel) = (Easel::new(cores), Easel::new(1));
        Chat { club, gate: Arc::default(), easel, reel, online: watch::Sender::new(false) }
    }

    /// Every request gets an answer, if only that the bot is busy, or sorry.
    pub async fn answer(&self, request: Request) -> Reply {
        let visit = Visit::new(self.clone(), request.caller, request.place);
        let completing = matches!(request.input, Input::Autocomplete { .. });
        let answering = async {
            let admission = self.gate.enter(visit.visitor.user, self.club.now(), !completing).await;
            let _admission = admission.map_err(|shut| match shut {
                Shut::TooFast => say!(visit.words, "too-fast"),
                Shut::Busy => say!(visit.words, "busy"),
            })?;
            let answer = Box::pin(visit.route(request.input)).await;
            self.club.catch_up().await;
            answer.map_err(|trouble| visit.explain(trouble))
        };
        let answer = AssertUnwindSafe(answering).catch_unwind().instrument(log_span()).await;
        match answer.unwrap_or_else(|_| Err(say!(visit.words, "sorry"))) {
            Ok(reply) => reply,
            Err(_) if completing => Response::Suggestions(Vec::new()).into(),
            Err(line) => Reply::private(line),
        }
    }

    /// Takes in which message a response made or updated, or why it failed.
    pub async fn confirm(&self, receipt: Receipt, result: Result<MessageId, Failure>) {
        let result = result.map(|message| Location { channel: receipt.channel, message });
        for tries_left in (0..TRIES_TO_CONFIRM).rev() {
            match self.note(receipt.sent, result).await {
                Ok(()) => return,
                Err(ClubError::Store(StoreError::Busy)) if tries_left > 0 => {
                    tokio::time::sleep(PAUSE_BETWEEN_TRIES).await;
                }
                Err(error) => {
                    let game = receipt.sent.game().map(|game| game.0);
                    return tracing::warn!(game, %error, "could not note a reply's delivery");
                }
            }
        }
    }

    async fn note(&self, sent: Sent, result: Result<Location, Failure>) -> Result<(), ClubError> {
        match (sent, result) {
            (Sent::Board(game, version), Ok(at)) => {
                self.club.board_replied(game, version, at).await
            }
            (Sent::Choice(game, version), Ok(at)) => {
                self.club.choice_replied(game, version, at).await
            }
            (Sent::Announcement(game), Ok(at)) => self.club.announced(game, at).await,
            (Sent::Board(game, _) | Sent::Choice(game, _) | Sent::Announcement(game), Err(_))
            | (Sent::NoBoard(game), _) => self.club.board_not_replied(game).await,
            (Sent::Invitation(_), Err(Failure::Passing { .. })) => Ok(()),
            (Sent::Invitation(challenge), at) => {
                self.club.invitation_sent(challenge, at.ok()).await
            }
        }
    }

    /// Waits for slow work, and gives the message that replaces its placeholder.
    pub async fn finish(&self, later: Later) -> Message {
        later.work.await.unwrap_or_else(|_| say!(later.words, "sorry").into())
    }

    /// While players cannot reach the bot, clocks stand still and the outbox waits.
    pub fn set_online(&self, online: bool) {
        self.online.send_if_modified(|was| std::mem::replace(was, online) != online);
    }

    pub async fn server_joined(&self, server: ServerId) {
        warn_if_failed(self.club.set_server_present(server, true).await, "note a new server");
    }

    /// The server's data goes in 30 days, unless it adds the bot again.
    pub async fn server_left(&self, server: ServerId) {
        warn_if_failed(
            self.club.set_server_present(server, false).await,
            "note a server's leaving",
        );
    }

    /// Finds the servers of one shard that added or removed the bot while it was offline.
    pub async fn roll_call(&self, present: &[ServerId], on_this_shard: impl Fn(ServerId) -> bool) {
        warn_if_failed(
            self.club.roll_call(present, on_this_shard).await,
            "check the list of servers",
        );
    }

    /// `None` if the database does not answer.
    pub async fn vitals(&self) -> Option<Vitals> {
        let running_games = self.club.count_running_games().await.ok()?;
        Some(Vitals { running_games, queued_searches: self.club.queued_searches() })
    }

    pub async fn close(&self) {
        self.club.close().await;
    }
}

/// The answer to an interaction that could not be read.
pub fn apology(locale: &str) -> Response {
    Response::Private(say!(Words::of(locale), "sorry").into())
}

/// Stands in for an answer that could not be sent. It must not read as a refusal, because the
/// request may have stored a turn.
pub fn answer_refused(locale: &str) -> Response {
    Response::Private(say!(Words::of(locale), "answer-refused").into())
}

fn warn_if_failed<T>(result: Result<T, ClubError>, task: &str) -> Option<T> {
    result.inspect_err(|error| tracing::warn!(%error, "could not {task}")).ok()
}

/// A control's id as the bot would write it, if it can be read.
#[cfg(any(test, fuzzing))]
pub fn rewrite_control(id: &str) -> Option<String> {
    control::Control::read(id).map(|control| control.to_string())
}
