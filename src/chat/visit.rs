//! One request's context, and the ways of answering that handlers share.

use std::time::Duration;

use tracing::{Instrument, Span};

use super::draft::Draft;
use super::phrases::link;
use super::reply::Sent;
use super::words::{Words, say, tidy_name};
use super::{Caller, Chat, Later, Message, Place, Receipt, Reply, Response};
use crate::club::{Club, ClubError, GameId, Refusal, Room, StoredGame, Visitor};

/// Work that takes longer than this is announced first, to stay within Discord's three seconds.
const PROMPT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(super) struct Visit {
    pub(super) chat: Chat,
    pub(super) visitor: Visitor,
    pub(super) manages_server: bool,
    /// The caller's language, for private replies.
    pub(super) words: Words,
    /// The server's language, for public ones.
    pub(super) aloud: Words,
}

/// Why a request ends in one private line.
pub(super) enum Trouble {
    Club(ClubError),
    /// The line itself.
    Said(String),
}

impl<E: Into<ClubError>> From<E> for Trouble {
    fn from(error: E) -> Trouble {
        Trouble::Club(error.into())
    }
}

pub(super) type Answer<T = Reply> = Result<T, Trouble>;

/// Holds a request's log lines, so that they carry the number given to [`log_game`].
pub(super) fn log_span() -> Span {
    tracing::error_span!("request", game = tracing::field::Empty)
}

pub(super) fn log_game(game: GameId) {
    Span::current().record("game", game.0);
}

impl Visit {
    pub(super) fn new(chat: Chat, caller: Caller, place: Place) -> Visit {
        let words = Words::of(&caller.locale);
        let aloud = place.locale.as_deref().map_or(words, Words::of);
        let room =
            Room { venue: place.venue, channel: place.channel, locale: aloud.locale().to_owned() };
        let name = Some(tidy_name(&caller.name)).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| say!(aloud, "anonymous"));
        let visitor = Visitor { user: caller.id, name, room, parent: place.parent };
        Visit { chat, visitor, manages_server: caller.manages_server, words, aloud }
    }

    pub(super) fn club(&self) -> &Club {
        &self.chat.club
    }

    pub(super) fn unknown_input(&self) -> Trouble {
        Trouble::Said(say!(self.words, "unknown-input"))
    }

    pub(super) fn tracked(&self, response: Response, sent: Sent) -> Reply {
        Reply {
            receipt: Some(Receipt { channel: self.visitor.room.channel, sent }),
            ..response.into()
        }
    }

    /// Whether the moderators let the bot speak in public here.
    pub(super) async fn is_public(&self, game: Option<&StoredGame>) -> Answer<bool> {
        match self.club().may_post_here(&self.visitor, game).await {
            Ok(()) => Ok(true),
            Err(ClubError::Refused(Refusal::WrongChannel(_))) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    /// Posts a game's board anew; or, where that is not allowed, has it updated where it is.
    /// It cannot fail, because the game may already have changed.
    pub(super) async fn post_board(&self, game: &StoredGame, draft: &Draft) -> Reply {
        if self.club().may_bring_board(&self.visitor, game).await.unwrap_or(false) {
            let board = self.chat.board(game, draft).await;
            return self.tracked(Response::Public(board), Sent::Board(game.id, game.version));
        }
        let done = say!(self.words, "done-elsewhere", link = link(game));
        self.tracked(Response::Private(done.into()), Sent::NoBoard(game.id))
    }

    /// Answers at once with a placeholder, which the work's message replaces.
    pub(super) fn later(
        &self,
        work: impl Future<Output = Answer<Message>> + Send + 'static,
    ) -> Later {
        let visit = self.clone();
        let worded =
            async move { work.await.unwrap_or_else(|trouble| visit.explain(trouble).into()) };
        Later { work: tokio::spawn(worded.in_current_span()), words: self.words }
    }

    /// Answers with the work's message if it is quick, and with a placeholder first if not.
    pub(super) async fn soon(
        &self,
        respond: fn(Message) -> Response,
        work: impl Future<Output = Answer<Message>> + Send + 'static,
    ) -> Reply {
        let mut later = self.later(work);
        match tokio::time::timeout(PROMPT, &mut later.work).await {
            Ok(Ok(message)) => respond(message).into(),
            Ok(Err(_)) => Reply::private(say!(self.words, "sorry")),
            Err(_) => {
                Reply { later: Some(later), ..respond(say!(self.words, "working").into()).into() }
            }
        }
    }
}
