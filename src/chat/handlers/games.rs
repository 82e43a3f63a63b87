//! Finding, showing and leaving one's games.

use crate::chat::board::deed_button;
use crate::chat::control::{Control, Deed, Rsvp};
use crate::chat::draft::Draft;
use crate::chat::phrases::{link, link_to, mention, setup_name};
use crate::chat::picture::theme;
use crate::chat::reply::Sent;
use crate::chat::visit::{Answer, Visit};
use crate::chat::words::{Words, say};
use crate::chat::{Attachment, Button, Message, Reply, Response, Style, board};
use crate::club::{Challenge, GameId, Refusal, Seat, StoredGame, can_claim, deadline};
use crate::render;
use crate::rules::{Record, Side};

/// With the challenges, this keeps within the 4,000 characters that Discord allows a message.
const LONGEST_LIST: usize = 2700;
const INVITATIONS_LISTED: usize = 3;

impl Visit {
    pub(in crate::chat) async fn ask_which(
        &self,
        ids: &[GameId],
        control: impl Fn(&StoredGame) -> Control,
    ) -> Answer {
        let games = self.club().running_games(&self.visitor).await?;
        let buttons = games.iter().filter(|game| ids.contains(&game.id)).map(|game| {
            let waits = game.side_of(self.visitor.user) == Some(game.mover());
            let button =
                Button::new(&control(game), self.words.game_label(game, self.visitor.user));
            button.styled(if waits { Style::Primary } else { Style::Secondary })
        });
        Ok(Reply::private(Message::from(say!(self.words, "which-game")).with_buttons(buttons)))
    }

    pub(in crate::chat) async fn list_games(&self) -> Answer {
        let words = self.words;
        let games = self.club().running_games(&self.visitor).await?;
        let challenges = self.club().open_challenges(&self.visitor).await?.into_iter();
        let (invitations, challenges): (Vec<_>, Vec<_>) =
            challenges.partition(|it| it.details.opponent == Some(self.visitor.user));
        let list = |linked: bool| games.iter().map(move |game| self.game_line(game, linked));
        let linked = list(true).map(|line| line.chars().count()).sum::<usize>() <= LONGEST_LIST;
        let title = if games.is_empty() {
            say!(words, "no-running-game")
        } else {
            say!(words, "games-title")
        };
        let mut lines: Vec<String> = [title].into_iter().chain(list(linked)).collect();
        lines.extend(invitations.iter().take(INVITATIONS_LISTED).map(
            |Challenge { details, message, .. }| {
                let challenger = words.name(&Seat::Person(details.challenger.clone()));
                let (link, setup) =
                    (link_to(&details.room, *message), setup_name(details.terms.setup));
                say!(words, "games-invitation", challenger = challenger, link = link, setup = setup)
            },
        ));
        let mut buttons = Vec::new();
        for (number, challenge) in (1..).zip(&challenges) {
            let opponent =
                challenge.details.opponent.map_or_else(|| say!(words, "anyone"), mention);
            let setup = setup_name(challenge.details.terms.setup);
            lines.push(say!(
                words,
                "games-challenge",
                number = number,
                opponent = opponent,
                setup = setup
            ));
            let label = say!(words, "button-cancel-challenge", number = number);
            buttons.push(Button::new(&Control::Challenge(Rsvp::Cancel, challenge.id), label));
        }
        Ok(Reply::private(Message::of_lines(lines).with_buttons(buttons)))
    }

    fn game_line(&self, game: &StoredGame, linked: bool) -> String {
        let (words, side) = (self.words, game.side_of(self.visitor.user).unwrap_or(Side::White));
        let number = say!(words, "board-number", game = game.id.0);
        let number = if linked { format!("[{number}]({})", link(game)) } else { number };
        let turn = if side == game.mover() { "yours" } else { "theirs" };
        let (setup, opponent) = (setup_name(game.terms.setup), words.name(&game.seats[!side]));
        say!(words, "games-line", game = number, setup = setup, opponent = opponent, turn = turn)
    }

    /// Posts the live board again. Whoever may not move it gets a private picture and a link.
    pub(in crate::chat) async fn bring_down(&self, game: &StoredGame) -> Answer {
        // A new board drops a half-entered turn, so the waiting player could run down a clock.
        let undisturbing = |side| side == game.mover() || deadline(game).is_none();
        let may_refresh = game.side_of(self.visitor.user).is_some_and(undisturbing);
        if may_refresh && self.club().may_bring_board(&self.visitor, game).await? {
            return Ok(self.post_board(game, &Draft::default()).await);
        }
        let viewer = self.club().preferences(&self.visitor).await?;
        let snapshot = Response::Private(self.chat.snapshot(self.words, game, &viewer).await);
        // Refreshing the board where it is also finds out whether it has been lost.
        Ok(if may_refresh {
            self.tracked(snapshot, Sent::NoBoard(game.id))
        } else {
            snapshot.into()
        })
    }

    pub(in crate::chat) fn more(&self, game: &StoredGame) -> Reply {
        let words = self.words;
        let rules =
            Button::new(&Control::Rules(game.terms.setup.variant()), say!(words, "button-rules"));
        let side = match self.visitor.side_in(game) {
            Ok(side) => side,
            Err(refusal) => {
                return Reply::private(
                    Message::from(self.explain(refusal.into())).with_buttons([rules]),
                );
            }
        };
        let offered = [
            (Deed::Claim, can_claim(game, side, self.club().now())),
            (Deed::Hint, game.level().is_some()),
            (Deed::Undo, !game.terms.rated),
            (Deed::Draw, true),
            (Deed::Resign, true),
        ];
        let deeds = offered.into_iter().filter(|&(_, offered)| offered);
        let menu = Message::from(say!(words, "more", game = game.id.0))
            .with_buttons(deeds.map(|(deed, _)| deed_button(words, deed, game)));
        Reply::private(menu.with_buttons([deed_button(words, Deed::Board, game), rules]))
    }

    pub(in crate::chat) fn ask_to_resign(&self, game: &StoredGame) -> Answer {
        let (words, side) = (self.words, self.visitor.side_in(game)?);
        let question = say!(
            words,
            "resign-question",
            game = game.id.0,
            opponent = words.name(&game.seats[!side])
        );
        let control = Control::Game(Deed::ConfirmResign, game.id);
        Ok(Reply::private(self.confirmation(question, &control, say!(words, "button-resign"))))
    }

    pub(in crate::chat) async fn resign(&self, id: GameId) -> Answer {
        Ok(self.post_board(&self.club().resign(&self.visitor, id).await?, &Draft::default()).await)
    }

    pub(in crate::chat) async fn claim(&self, id: GameId) -> Answer {
        Ok(self.post_board(&self.club().claim(&self.visitor, id).await?, &Draft::default()).await)
    }

    pub(in crate::chat) fn export(&self, game: &StoredGame) -> Reply {
        let name = format!("dara-game-{}.txt", game.id);
        let file = Attachment::file(name, "text/plain", record(game).to_string());
        Reply::private(
            Message::from(say!(self.words, "export", game = game.id.0)).with_attachment(Some(file)),
        )
    }

    pub(in crate::chat) async fn replay(&self, game: StoredGame) -> Answer {
        if game.play.turns().is_empty() {
            return Err(Refusal::NoTurnsPlayed.into());
        }
        let theme = theme(&self.club().preferences(&self.visitor).await?);
        let (words, respond): (_, fn(_) -> _) = match self.is_public(Some(&game)).await? {
            true => (self.aloud, Response::Public),
            false => (self.words, Response::Private),
        };
        let easel = self.chat.reel.clone();
        let work = async move {
            let title =
                say!(words, "replay", game = game.id.0, players = board::players(words, &game));
            let message = Message::of_lines([title].into_iter().chain(words.ending(&game)));
            let (turns, position) = (game.play.turns().len(), game.play.position().to_string());
            let alt_text = say!(words, "alt-replay", turns = turns, position = position);
            let result = game.finish.map(|finish| crate::rules::GameResult::of(finish.winner));
            let draw = move || render::replay(&game.play, result, theme);
            Ok(message.with_attachment(easel.draw("replay", alt_text, draw).await))
        };
        Ok(self.soon(respond, work).await)
    }
}

/// A record is the same in every language.
fn record(game: &StoredGame) -> Record {
    let [white, black] = game.seats.each_ref().map(|seat| match seat {
        Seat::Computer { level } => format!("Dara bot, level {level}"),
        Seat::Person(_) => Words::of("en").plain_name(seat),
    });
    let record = Record::new(game.play.clone()).with_tag("White", &white).with_tag("Black", &black);
    match game.finish {
        Some(finish) if finish.void => record.with_result(crate::rules::GameResult::Void),
        Some(finish) => record
            .with_tag("Termination", finish.reason.name())
            .with_result(crate::rules::GameResult::of(finish.winner)),
        None => record,
    }
}
