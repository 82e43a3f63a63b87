//! The bot as its carriers see it.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::FutureExt;
use tracing::Instrument;

use super::check::Check;
use super::context::Context;
use super::gate::Gate;
use super::holds::{Held, Holds};
use super::picture::RenderPool;
use super::protocol::{Input, MOST_TEXT_CHARS, Message, Request, Response, Value};
use super::reply::{Reply, apology};
use super::router;
use super::text::{CommandMentions, Language, say, tidy_name};
use super::view::View;
use crate::club::{Club, ClubError, Result};
use crate::model::{Channel, Refusal, ensure};
use crate::render::Motion;

/// The most replies in flight. Each holds a picture and a socket while Discord is slow.
pub(super) const MOST_ON_THEIR_WAY: usize = 300;

/// About what the strongest level needs.
const WAIT_FOR_COMPUTER: Duration = Duration::from_millis(700);

#[derive(Clone)]
pub struct Chat {
    pub(super) club: Club,
    pub(super) holds: Arc<Holds>,
    /// How long a reply waits for the computer's answer, so that one update can show both turns.
    pub(super) wait_for_computer: Duration,
    command_mentions: Arc<OnceLock<CommandMentions>>,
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
        let (command_mentions, holds, gate, pictures) = Default::default();
        Chat { club, wait_for_computer: WAIT_FOR_COMPUTER, command_mentions, holds, gate, pictures }
    }

    /// Every request gets a reply, even if that only says that the bot is busy or has failed.
    pub async fn answer(
        &self,
        Request { caller, input, delay, reply_token, access }: Request,
    ) -> Reply {
        let locale = Language::of(&caller.locale).locale();
        let Ok(cx) =
            Context::new(self.club.clone(), caller, input.pressed(), delay, reply_token).await
        else {
            return apology(locale).into();
        };
        let is_autocomplete = matches!(input, Input::Autocomplete { .. });
        let answering = async {
            let _place =
                self.gate.enter(cx.caller.user, self.club.uptime(), !is_autocomplete).await?;
            ensure(self.holds.replies() < MOST_ON_THEIR_WAY, Refusal::Busy)?;
            if let Some(server) = cx.caller.scope.server() {
                warn_if_failed(self.club.servers().note_use(server).await, "note a server");
            }
            warn_if_failed(self.note_names(&cx, &input).boxed().await, "note a name");
            let handling =
                self.holds.take(Held::Channel { id: cx.channel.id, since: self.club.now() });
            let answer = match &input {
                Input::Command(invocation) => {
                    router::command(&cx, invocation, &access).boxed().await
                }
                Input::Press { control, value, .. } => {
                    let value = value.as_deref().unwrap_or_default();
                    router::press(&cx, control, value, &access).boxed().await
                }
                Input::PickMember { control, member, .. } => {
                    router::pick_member(&cx, control, member.clone()).boxed().await
                }
                Input::Autocomplete { invocation, focused } => {
                    let items = router::suggest(&cx, invocation, focused).boxed().await?;
                    return Ok(Response::Suggestions(items).into());
                }
            };
            if answer.is_err() {
                // A refusal may tell of a change that is not on the disk yet.
                self.club.sync().await;
            }
            let reply = self.reply(&cx, answer?, handling).boxed().await;
            Ok(Reply { check: Check::of(&cx, &input, &access, &reply.response), ..reply })
        };
        let span = tracing::error_span!("request", game = tracing::field::Empty);
        let explained =
            answering.map(|reply| reply.map_err(|error| explain(cx.private_text, &error)));
        match AssertUnwindSafe(explained).catch_unwind().instrument(span).await {
            Ok(Ok(reply)) => reply,
            _ if is_autocomplete => Response::Suggestions(Vec::new()).into(),
            Ok(Err(line)) => Response::Private(self.render(line.into()).await).into(),
            Err(_) => apology(cx.private_text.locale()).into(),
        }
    }

    /// The caller's, and those of the members whom their command names.
    async fn note_names(&self, cx: &Context, input: &Input) -> Result<()> {
        let (names, server) = (self.club.names(), cx.caller.server());
        names.note(server, cx.caller.user, &cx.caller.name).await?;
        // Outside the bot's servers a member has one name, which no server's nickname may replace.
        let (Input::Command(invocation), Some(server)) = (input, cx.caller.scope.server()) else {
            return Ok(());
        };
        for (_, value) in &invocation.options {
            if let Value::User(user) = value {
                names.note(server, user.id, &tidy_name(&user.name)).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn render(&self, View { mut message, picture }: View) -> Message {
        if let Some(mut picture) = picture {
            message.attachment_as_text = picture.as_text.take();
            let motion = if self.gate.is_crowded() { Motion::Still } else { Motion::Pulsing };
            message.attachment = self.pictures.draw(picture, motion).await;
        }
        let linked = self.command_mentions.get().map(|mentions| mentions.link(&message.text));
        if let Some(linked) = linked.filter(|linked| linked.chars().count() <= MOST_TEXT_CHARS) {
            message.text = linked;
        }
        message
    }

    /// How long a reply may wait for the computer. Under load it is zero, to keep the gate free.
    pub(super) fn patience_for_computer(&self) -> Duration {
        if self.gate.is_crowded() { Duration::ZERO } else { self.wait_for_computer }
    }

    /// From now on, the commands that texts name can be tapped. `ids` has each command's name and id.
    pub fn set_command_ids(&self, ids: &HashMap<String, u64>) {
        self.command_mentions.get_or_init(|| CommandMentions::new(&super::input::commands(), ids));
    }

    /// Has a server that has just added the bot welcomed in a channel, once.
    pub async fn welcome(&self, channel: &Channel) {
        warn_if_failed(self.club.servers().welcome(channel).await, "welcome a server");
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

pub(super) fn explain(text: Language, error: &ClubError) -> String {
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
