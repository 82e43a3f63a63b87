//! What a handler is given, and what it answers with.

use std::time::Duration;

use futures_util::future::BoxFuture;

use super::protocol::{Message, Response};
use super::reply::{ProgressText, TimedStep};
use super::text::{Language, say, tidy_name};
use super::view::View;
use crate::club::{Club, Result};
use crate::model::*;

/// Work that takes longer than this is announced first, to stay within Discord's three seconds.
const PROMPT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Context {
    pub club: Club,
    pub caller: Caller,
    /// The message whose control was pressed.
    pub pressed: Option<MessageId>,
    /// Finds the reply's message later, if the carrier can.
    pub reply_token: Option<String>,
    /// When the caller pressed or sent it.
    pub acted_at: Time,
    /// The caller's language.
    pub private_text: Language,
    /// The channel's language.
    pub public_text: Language,
    /// The language that Discord reports for the server, whatever its moderators have chosen.
    pub discords_text: Language,
}

impl Context {
    pub async fn new(
        club: Club,
        mut caller: Caller,
        pressed: Option<MessageId>,
        delay: Duration,
        reply_token: Option<String>,
    ) -> Context {
        let acted_at = club.now() - delay;
        // Without the database, Discord's languages will do for saying so.
        let chosen = club.languages().chosen().await.unwrap_or_default();
        let private_text = Language::of(chosen.people.get(&caller.user).unwrap_or(&caller.locale));
        let discords_text = Language::of(&caller.channel.locale);
        let public_text = match caller.channel.scope {
            Scope::Direct => private_text,
            _ => chosen.servers.get(&caller.server()).map_or(discords_text, |it| Language::of(it)),
        };
        caller.channel.locale = public_text.locale().to_owned();
        let name = Some(tidy_name(&caller.name)).filter(|name| !name.is_empty());
        caller.name = name.unwrap_or_else(|| say!(public_text, "anonymous"));
        Context {
            acted_at,
            club,
            caller,
            pressed,
            reply_token,
            private_text,
            public_text,
            discords_text,
        }
    }

    pub async fn game(&self, id: GameId) -> Result<HostedGame> {
        self.club.games().get(&self.caller, log_game(id)).await
    }

    /// The game that a control names, unless it was made for another of that number.
    pub async fn keyed_game(&self, keyed: Keyed<GameId>) -> Result<HostedGame> {
        let game = self.game(keyed.id).await?;
        let is_on_its_board = self.pressed.is_some() && self.pressed == game.board.message;
        ensure(game.keyed() == keyed || is_on_its_board, Refusal::OtherGame)?;
        Ok(game)
    }

    pub async fn preferences(&self) -> Result<Preferences> {
        self.club.members().preferences(&self.caller).await
    }

    pub async fn settings(&self) -> Result<ServerSettings> {
        self.club.servers().settings(self.caller.server()).await
    }

    /// Public where the moderators let the bot speak, and otherwise private.
    pub async fn openly(&self) -> Result<(Placement, Language)> {
        Ok(match self.settings().await?.allow_games(&self.caller) {
            Ok(()) => (Placement::Public, self.public_text),
            Err(_) => (Placement::Private, self.private_text),
        })
    }

    /// Answers with the work's view if it is quick, and with a placeholder first if not.
    pub fn soon<F>(&self, placement: Placement, work: impl FnOnce(Context) -> F) -> Answer
    where
        F: Future<Output = Result<View>> + Send + 'static,
    {
        let (club, text) = (self.club.clone(), self.private_text);
        let progress = Box::new(move || say!(text, "working", queued = club.queued_searches()));
        placement.slowly(SlowWork {
            view: Box::pin(work(self.clone())),
            patience: PROMPT,
            progress,
        })
    }
}

/// Has the request's log lines carry a game's number.
pub fn log_game(game: GameId) -> GameId {
    tracing::Span::current().record("game", game.0);
    game
}

pub struct Answer {
    pub placement: Placement,
    pub view: View,
    /// The card that the view shows.
    pub card: Option<Card>,
    /// The outbox has been told already that this reply will post the card.
    pub is_expected: bool,
    /// Its view replaces this one, which is then only a placeholder.
    pub work: Option<SlowWork>,
    pub step: Option<TimedStep>,
    /// The private menu or question that was pressed has served.
    pub closes_menu: bool,
}

pub struct SlowWork {
    pub view: BoxFuture<'static, Result<View>>,
    /// How long to wait for it before sending the placeholder.
    pub patience: Duration,
    pub progress: ProgressText,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Public,
    Private,
    /// In place of the message whose control was pressed.
    Update,
}

impl Placement {
    pub fn of(self, view: impl Into<View>) -> Answer {
        Answer {
            placement: self,
            view: view.into(),
            card: None,
            is_expected: false,
            work: None,
            step: None,
            closes_menu: false,
        }
    }

    pub fn slowly(self, work: SlowWork) -> Answer {
        let placeholder = self.of((work.progress)());
        Answer { work: Some(work), ..placeholder }
    }

    pub fn card(self, card: &Card, view: View) -> Answer {
        Answer { card: Some(card.clone()), ..self.of(view) }
    }

    pub fn response(self, message: Message) -> Response {
        match self {
            Placement::Public => Response::Public(message),
            Placement::Private => Response::Private(message),
            Placement::Update => Response::Update(message),
        }
    }
}
