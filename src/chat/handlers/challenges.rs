//! `/dara challenge` and `/dara play`, and the buttons that begin games.

use crate::chat::arguments::Arguments;
use crate::chat::control::{Control, Rsvp};
use crate::chat::draft::Draft;
use crate::chat::notices::announcement;
use crate::chat::phrases::{mention, relative};
use crate::chat::reply::Sent;
use crate::chat::visit::{Answer, Trouble, Visit};
use crate::chat::words::{escape, say};
use crate::chat::{Button, Message, MessageId, Reply, Response, Style, UserKind, Venue};
use crate::club::{Challenge, ChallengeId, GameId, Invitation, Level, Rematch, Started, Wish};

impl Visit {
    pub(in crate::chat) async fn challenge(&self, arguments: &Arguments<'_>) -> Answer {
        let (opponent, wish) = (arguments.user("opponent")?, arguments.wish()?);
        match opponent.map(|user| user.kind) {
            Some(UserKind::ThisBot) if arguments.clock()?.is_some() => {
                return Err(Trouble::Said(say!(self.words, "no-clock-against-computer")));
            }
            Some(UserKind::ThisBot) => return self.play(Level::default(), &wish).await,
            Some(UserKind::OtherBot) => {
                return Err(Trouble::Said(say!(self.words, "bot-challenge")));
            }
            Some(UserKind::Person) | None => {}
        }
        let (rated, clock) = (arguments.boolean("rated")?.unwrap_or(true), arguments.clock()?);
        let opponent = opponent.map(|user| user.id);
        Ok(self.invite(&self.club().challenge(&self.visitor, opponent, &wish, rated, clock).await?))
    }

    fn invite(&self, Invitation { challenge, lapses_at }: &Invitation) -> Reply {
        let (words, details) = (self.aloud, &challenge.details);
        let challenger = escape(&self.visitor.name);
        let headline = match (details.opponent.map(mention), details.rematch_of) {
            (None, _) => say!(words, "challenge-open", challenger = challenger),
            (Some(opponent), None) => {
                say!(words, "challenge-named", challenger = challenger, opponent = opponent)
            }
            (Some(opponent), Some(_)) => {
                say!(words, "challenge-rematch", challenger = challenger, opponent = opponent)
            }
        };
        let sides = match details.side {
            Some(side) => say!(
                words,
                "challenge-side",
                challenger = escape(&self.visitor.name),
                side = words.side(side)
            ),
            None => say!(words, "challenge-random-side"),
        };
        let terms = format!("{} · {sides}", words.terms(details.terms));
        let mut lapse = say!(words, "challenge-lapses", when = relative(*lapses_at));
        if details.rematch_of.is_none() {
            lapse += &format!(" {}", say!(words, "challenge-newcomer"));
        }
        let button = |rsvp: Rsvp| {
            Button::new(
                &Control::Challenge(rsvp, challenge.id),
                say!(words, format!("button-{}", rsvp.name())),
            )
        };
        let mut buttons = vec![button(Rsvp::Accept).styled(Style::Success)];
        buttons.extend(details.opponent.map(|_| button(Rsvp::Decline)));
        buttons.push(button(Rsvp::Cancel));
        let message = Message::of_lines([headline, terms, lapse]).with_buttons(buttons);
        self.tracked(
            Response::Public(message.pinging(details.opponent)),
            Sent::Invitation(challenge.id),
        )
    }

    pub(in crate::chat) async fn answer_challenge(
        &self,
        rsvp: Rsvp,
        id: ChallengeId,
        pressed: MessageId,
    ) -> Answer {
        let (club, visitor) = (self.club(), &self.visitor);
        let challenger = |it: Challenge| escape(&it.details.challenger.name.unwrap_or_default());
        Ok(match rsvp {
            Rsvp::Accept => {
                self.begin(club.accept(visitor, id, pressed).await?, Response::Update).await
            }
            Rsvp::Decline => {
                let challenger = challenger(club.decline(visitor, id).await?);
                let opponent = escape(&visitor.name);
                Reply::update(say!(
                    self.aloud,
                    "challenge-declined",
                    challenger = challenger,
                    opponent = opponent
                ))
            }
            Rsvp::Cancel => {
                let challenger = challenger(club.cancel(visitor, id, pressed).await?);
                Reply::update(say!(self.aloud, "challenge-cancelled", challenger = challenger))
            }
        })
    }

    pub(in crate::chat) async fn play(&self, level: Level, wish: &Wish) -> Answer {
        let started = self.club().play_computer(&self.visitor, level, wish).await?;
        Ok(self.begin(started, Response::Public).await)
    }

    pub(in crate::chat) async fn rematch(&self, game: GameId) -> Answer {
        Ok(match self.club().rematch(&self.visitor, game).await? {
            Rematch::Offered(invitation) => self.invite(&invitation),
            Rematch::Started(started) => self.begin(*started, Response::Public).await,
        })
    }

    async fn begin(&self, started: Started, respond: fn(Message) -> Response) -> Reply {
        let game = &started.game;
        let (mut message, sent) = if started.in_thread {
            (announcement(self.aloud, game), Sent::Announcement(game.id))
        } else {
            (self.chat.board(game, &Draft::default()).await, Sent::Board(game.id, game.version))
        };
        if started.over_daily_limit {
            message.text += &format!("\n{}", say!(self.aloud, "over-daily-limit"));
        }
        if game.level().is_some() && self.visitor.room.venue == (Venue::Guest { public: false }) {
            message.text += &format!("\n{}", say!(self.words, "board-private"));
        }
        self.tracked(respond(message), sent)
    }
}
