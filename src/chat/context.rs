//! What a handler is given, and what it answers with.

use std::time::Duration;

use futures_util::future::BoxFuture;

use super::input::TurnStep;
use super::protocol::{Message, Response};
use super::reply::ProgressText;
use super::text::{Language, link, link_to, say, tidy_name};
use super::view::View;
use crate::club::{Club, Result};
use crate::model::*;

/// Work that takes longer than this is announced first, to stay within Discord's three seconds.
const PROMPT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Context {
    pub club: Club,
    pub caller: Caller,
    /// The channel that the caller is in.
    pub channel: Channel,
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
    ) -> Result<Context> {
        let mut channel = caller.channel()?;
        let acted_at = club.now() - delay;
        // If the database fails, the apology is in Discord's language.
        let chosen = club.languages().chosen().await.unwrap_or_default();
        let private_text = Language::of(chosen.people.get(&caller.user).unwrap_or(&caller.locale));
        let discords_text = Language::of(&channel.locale);
        let public_text = match caller.scope {
            Scope::Direct => private_text,
            _ => chosen
                .servers
                .get(&caller.server())
                .map_or(discords_text, |locale| Language::of(locale)),
        };
        channel.locale = public_text.locale().to_owned();
        if let Some(place) = &mut caller.place {
            place.locale.clone_from(&channel.locale);
        }
        let name = Some(tidy_name(&caller.name)).filter(|name| !name.is_empty());
        caller.name = name.unwrap_or_else(|| say!(public_text, "anonymous"));
        Ok(Context {
            acted_at,
            club,
            caller,
            channel,
            pressed,
            reply_token,
            private_text,
            public_text,
            discords_text,
        })
    }

    pub async fn game(&self, id: GameId) -> Result<HostedGame> {
        self.club.games().get(&self.caller, log_game(id)).await
    }

    pub async fn keyed_game(&self, keyed: Keyed<GameId>) -> Result<HostedGame> {
        log_game(keyed.id);
        self.club.games().keyed(&self.caller, keyed).await
    }

    /// A link to a game's board. It never fails, since an error would hide a change that was stored.
    pub async fn board_link(&self, game: &HostedGame) -> String {
        match self.club.games().board_card(game.id).await {
            Ok(board) => link(&board),
            Err(_) => link_to(game.origin.scope, game.origin.id, None),
        }
    }

    /// Has the outbox send a game's board again, where it is.
    pub async fn refresh_board(&self, game: GameId) -> Result<()> {
        self.club.outbox().refresh(self.club.games().board_card(game).await?.id).await
    }

    pub async fn preferences(&self) -> Result<Preferences> {
        self.club.members().preferences(&self.caller).await
    }

    pub async fn settings(&self) -> Result<ServerSettings> {
        self.club.servers().settings(self.caller.server()).await
    }

    /// Public where the moderators let the bot speak, and otherwise private.
    pub async fn public_if_allowed(&self) -> Result<(Placement, Language)> {
        Ok(match self.settings().await?.allow_games(&self.caller) {
            Ok(()) => (Placement::Public, self.public_text),
            Err(_) => (Placement::Private, self.private_text),
        })
    }

    /// Answers with the work's view if it is quick, and with a placeholder first if not.
    pub fn defer_if_slow<F>(&self, placement: Placement, work: impl FnOnce(Context) -> F) -> Answer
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
    pub content: Content,
    /// The private menu or question that was pressed is no longer needed.
    pub closes_menu: bool,
}

pub enum Content {
    View(View),
    Slow(SlowWork),
    Card(CardAnswer),
}

/// A reply that shows a card as it stands after the handler, so the outbox need not send it.
pub struct CardAnswer {
    pub subject: Subject,
    pub step: Option<TurnStep>,
    /// The card is a board on which the computer may be about to play.
    pub awaits_computer: bool,
    /// Lines that only this reply adds.
    pub notes: Vec<String>,
}

impl CardAnswer {
    pub fn of(subject: Subject) -> CardAnswer {
        CardAnswer { subject, step: None, awaits_computer: false, notes: Vec::new() }
    }

    pub fn of_game(game: &HostedGame, subject: Subject) -> CardAnswer {
        CardAnswer { awaits_computer: game.level().is_some(), ..CardAnswer::of(subject) }
    }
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
    pub fn with(self, content: Content) -> Answer {
        Answer { placement: self, content, closes_menu: false }
    }

    pub fn of(self, view: impl Into<View>) -> Answer {
        self.with(Content::View(view.into()))
    }

    pub fn slowly(self, work: SlowWork) -> Answer {
        self.with(Content::Slow(work))
    }

    pub fn card(self, subject: Subject) -> Answer {
        self.with(Content::Card(CardAnswer::of(subject)))
    }

    pub fn board(self, game: &HostedGame) -> Answer {
        self.with(Content::Card(CardAnswer::of_game(game, Subject::Game(game.id, GameCard::Board))))
    }

    pub fn response(self, message: Message) -> Response {
        match self {
            Placement::Public => Response::Public(message),
            Placement::Private => Response::Private(message),
            Placement::Update => Response::Update(message),
        }
    }
}
