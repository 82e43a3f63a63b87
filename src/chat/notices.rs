//! What the bot says unasked: each errand of the outbox, as a parcel.

use super::board::{deed_button, players, result};
use super::control::Deed;
use super::draft::Draft;
use super::phrases::{link, relative};
use super::words::{Words, escape, say};
use super::{Action, Chat, Message, Parcel, Style};
use crate::club::{
    Challenge, GameErrand, Location, Nudges, Owed, Room, Seat, StoredGame, Subject, deadline,
};
use crate::rules::Side;

impl Chat {
    /// `None` if there is no longer any cause for the errand.
    pub(super) async fn parcel(&self, owed: &Owed, subject: &Subject) -> Option<Parcel> {
        match subject {
            Subject::Game(game, errand) => self.about_game(owed, game, *errand).await,
            Subject::Challenge(challenge) => closed_invitation(challenge),
        }
    }

    async fn about_game(
        &self,
        owed: &Owed,
        game: &StoredGame,
        errand: GameErrand,
    ) -> Option<Parcel> {
        let words = Words::of(&game.room.locale);
        let here = |action| parcel(&game.room, action);
        let there = |at: Location, action| Parcel { channel: at.channel, ..here(action) };
        let post = |message| {
            here(Action::Post { message, nonce: format!("{:x}", owed.nonce), beside: game.message })
        };
        let retire = |at: Location| {
            let moved = say!(words, "board-moved", game = game.id.0, link = link(game));
            there(at, Action::Edit(at.message, moved.into()))
        };
        Some(match errand {
            GameErrand::Board => {
                let board = self.board(game, &Draft::default()).await;
                match game.message {
                    Some(message) => here(Action::Edit(message, board)),
                    None => post(board),
                }
            }
            GameErrand::Retire(at) | GameErrand::Thread(at) if game.board() == Some(at) => {
                return None;
            }
            GameErrand::Retire(at) => retire(at),
            // The board could not wait for its thread.
            GameErrand::Thread(at) if game.message.is_some() => retire(at),
            GameErrand::Thread(at) => {
                there(at, Action::OpenThread { from: at.message, name: words.pairing(game) })
            }
            GameErrand::Accepted(side) => post(accepted(words, game, side)),
            GameErrand::Nudge => post(nudge(words, game)?),
            GameErrand::Unnudge(at) => there(at, Action::Delete(at.message)),
            GameErrand::Ended => post(ended(words, game)),
        })
    }
}

fn parcel(room: &Room, action: Action) -> Parcel {
    Parcel { channel: room.channel, guest: room.venue.is_guest(), action }
}

fn accepted(words: Words, game: &StoredGame, side: Side) -> Message {
    let (challenger, opponent) = (words.mention(&game.seats[side]), words.name(&game.seats[!side]));
    let text = say!(
        words,
        "accepted",
        challenger = challenger,
        opponent = opponent,
        game = game.id.0,
        link = link(game)
    );
    Message::from(text).pinging(game.seats[side].user())
}

fn nudge(words: Words, game: &StoredGame) -> Option<Message> {
    let (mover, waiting) = (&game.seats[game.mover()], &game.seats[!game.mover()]);
    let (number, link) = (game.id.0, link(game));
    match game.nudges {
        Nudges::Reminded if game.nudge.is_none() => {
            let reminder =
                say!(words, "reminder", player = words.mention(mover), game = number, link = link);
            let deadline =
                deadline(game).map(|at| say!(words, "board-deadline", when = relative(at)));
            Some(Message::of_lines([reminder].into_iter().chain(deadline)).pinging(mover.user()))
        }
        Nudges::ClaimOffered if game.nudge.is_none() => {
            let (player, opponent) = (words.mention(waiting), words.name(mover));
            let text = say!(
                words,
                "claim-offer",
                player = player,
                opponent = opponent,
                game = number,
                link = link
            );
            let claim = deed_button(words, Deed::Claim, game).styled(Style::Primary);
            Some(Message::from(text).with_buttons([claim]).pinging(if_reminded(waiting)))
        }
        _ => None,
    }
}

fn if_reminded(seat: &Seat) -> Option<super::UserId> {
    seat.person().filter(|player| player.preferences.reminders)?.user
}

fn ended(words: Words, game: &StoredGame) -> Message {
    let mentions = game.seats.each_ref().map(|seat| words.mention(seat)).join(" ");
    let over = say!(words, "ended", players = mentions, game = game.id.0, link = link(game));
    let lines = [over].into_iter().chain(result(words, game));
    Message::of_lines(lines).pinging(game.seats.iter().filter_map(if_reminded))
}

fn closed_invitation(challenge: &Challenge) -> Option<Parcel> {
    let room = &challenge.details.room;
    let challenger = escape(challenge.details.challenger.name.as_deref()?);
    let text = say!(Words::of(&room.locale), "challenge-lapsed", challenger = challenger);
    Some(parcel(room, Action::Edit(challenge.message?, text.into())))
}

/// What stands in the channel when a game goes into a thread.
pub(super) fn announcement(words: Words, game: &StoredGame) -> Message {
    say!(
        words,
        "game-in-thread",
        game = game.id.0,
        players = players(words, game),
        terms = words.terms(game.terms)
    )
    .into()
}
