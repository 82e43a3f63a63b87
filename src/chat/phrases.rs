//! The names of things, as they appear inside sentences.

use std::time::Duration;

use super::words::{Words, escape, say};
use crate::club::{
    Level, MessageId, RatingChange, Reason, Room, Seat, StoredGame, Strength, Terms, Time, UserId,
    is_provisional, is_too_short,
};
use crate::rules::{Setup, Side, Variant};

/// The values of the `clock` option, and each one's time for a turn.
pub(super) const CLOCKS: [(&str, Option<Duration>); 6] = [
    ("none", None),
    ("1m", Some(Duration::from_mins(1))),
    ("5m", Some(Duration::from_mins(5))),
    ("1h", Some(Duration::from_hours(1))),
    ("1d", Some(Duration::from_hours(24))),
    ("3d", Some(Duration::from_hours(72))),
];

pub(super) fn disc(side: Side) -> &'static str {
    match side {
        Side::White => "⚪",
        Side::Black => "⚫",
    }
}

pub(super) fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// Discord shows this as "in 5 minutes", in the reader's language.
pub(super) fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.unix_seconds())
}

/// To the live board, or to its channel while there is none.
pub(super) fn link(game: &StoredGame) -> String {
    link_to(&game.room, game.message)
}

pub(super) fn link_to(room: &Room, message: Option<MessageId>) -> String {
    let server = room.venue.server().map_or("@me".to_owned(), |server| server.to_string());
    let message = message.map(|message| format!("/{message}")).unwrap_or_default();
    format!("https://discord.com/channels/{server}/{}{message}", room.channel)
}

pub(super) fn variant_name(variant: Variant) -> String {
    let (initial, rest) = variant.name().split_at(1);
    initial.to_ascii_uppercase() + rest
}

pub(super) fn setup_name(setup: Setup) -> String {
    format!("{} {}", variant_name(setup.variant()), setup.board())
}

/// With a question mark while it is provisional.
pub(super) fn rating(strength: Strength) -> String {
    format!("{:.0}{}", strength.rating, if is_provisional(strength) { "?" } else { "" })
}

pub(super) fn rating_change(RatingChange { before, after }: RatingChange) -> String {
    let (before, after) = (before.round() as i64, after.round() as i64);
    format!("{before} → {after} ({:+})", after - before)
}

impl Words {
    pub(super) fn side(self, side: Side) -> String {
        say!(self, format!("side-{}", side.name()))
    }

    pub(super) fn level(self, level: Level) -> String {
        let number = level.number();
        say!(self, "level", name = say!(self, format!("level-{number}")), number = number)
    }

    /// Not escaped: for labels, alt text and records.
    pub(super) fn plain_name(self, seat: &Seat) -> String {
        match seat {
            Seat::Person(player) => player.name.clone().unwrap_or_else(|| say!(self, "anonymous")),
            Seat::Computer { level } => self.level(Level::new(*level).unwrap_or_default()),
        }
    }

    pub(super) fn name(self, seat: &Seat) -> String {
        match seat {
            Seat::Person(_) => escape(&self.plain_name(seat)),
            Seat::Computer { .. } => self.plain_name(seat),
        }
    }

    pub(super) fn mention(self, seat: &Seat) -> String {
        seat.user().map_or_else(|| self.name(seat), mention)
    }

    pub(super) fn terms(self, terms: Terms) -> String {
        let rated = if terms.rated { say!(self, "rated") } else { say!(self, "unrated") };
        let clock = CLOCKS.iter().find(|(_, time)| time.is_some() && *time == terms.clock);
        let clock = clock.map(|(name, _)| say!(self, format!("clock-{name}")));
        [setup_name(terms.setup), rated].into_iter().chain(clock).collect::<Vec<_>>().join(" · ")
    }

    /// Who won and why, if the game is over.
    pub(super) fn ending(self, game: &StoredGame) -> Option<String> {
        let finish = game.finish?;
        let side = finish.winner.unwrap_or(Side::White);
        let (winner, loser) = (self.name(&game.seats[side]), self.name(&game.seats[!side]));
        let key = format!("end-{}", finish.reason.name());
        let ending = say!(self, key, winner = winner, loser = loser);
        Some(match finish.reason {
            Reason::Idle | Reason::Moderator => ending,
            _ if is_too_short(game) => say!(self, "end-too-short", ending = ending),
            _ if finish.void => say!(self, "end-void", ending = ending),
            _ => ending,
        })
    }

    /// A game's number and both its players, not escaped.
    pub(super) fn pairing(self, game: &StoredGame) -> String {
        let [white, black] = game.seats.each_ref().map(|seat| self.plain_name(seat));
        say!(self, "pairing", game = game.id.0, white = white, black = black)
    }

    /// A game in a list of one player's, not escaped.
    pub(super) fn game_label(self, game: &StoredGame, user: UserId) -> String {
        let opponent = &game.seats[!game.side_of(user).unwrap_or(Side::White)];
        let (setup, opponent) = (setup_name(game.terms.setup), self.plain_name(opponent));
        say!(self, "game-label", game = game.id.0, setup = setup, opponent = opponent)
    }
}
