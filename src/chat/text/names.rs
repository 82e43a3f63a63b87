//! The names of things, as they appear inside sentences.

use std::time::Duration;

use super::escape::escape;
use super::language::{Language, say};
use crate::model::*;
use crate::rules::{Level, Setup, Side, Variant};

/// The values of the `clock` option, and each one's time for a turn.
pub const CLOCKS: [(&str, Option<Duration>); 6] = [
    ("none", None),
    ("1m", Some(Duration::from_mins(1))),
    ("5m", Some(Duration::from_mins(5))),
    ("1h", Some(Duration::from_hours(1))),
    ("1d", Some(Duration::from_hours(24))),
    ("3d", Some(Duration::from_hours(72))),
];

pub fn disc(side: Side) -> &'static str {
    if side == Side::White { "⚪" } else { "⚫" }
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(", ")
}

/// Discord shows this as "in 5 minutes", in the reader's language.
pub fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.unix_seconds())
}

/// To a card's message, or to its channel while it has none.
pub fn link(card: &Card) -> String {
    let server = card.channel.scope.server().map_or("@me".to_owned(), |server| server.to_string());
    let message = card.message.map(|message| format!("/{message}")).unwrap_or_default();
    format!("https://discord.com/channels/{server}/{}{message}", card.channel.id)
}

pub fn variant_name(variant: Variant) -> String {
    let (initial, rest) = variant.name().split_at(1);
    initial.to_ascii_uppercase() + rest
}

pub fn setup_name(setup: Setup) -> String {
    format!("{} {}", variant_name(setup.variant()), setup.board())
}

/// With a question mark while it is provisional.
pub fn rating(strength: Strength) -> String {
    format!("{:.0}{}", strength.rating, if is_provisional(strength) { "?" } else { "" })
}

pub fn rating_change(RatingChange { before, after }: RatingChange) -> String {
    let (before, after) = (before.round() as i64, after.round() as i64);
    format!("{before} → {after} ({:+})", after - before)
}

impl Language {
    pub fn side(self, side: Side) -> String {
        say!(self, format!("side-{}", side.name()))
    }

    pub fn level(self, level: Level) -> String {
        let number = level.number();
        say!(self, "level", name = say!(self, format!("level-{number}")), number)
    }

    pub fn tally(self, Tally { wins, draws, losses }: Tally) -> String {
        say!(self, "tally", wins, draws, losses)
    }

    /// A stored name, which is gone once its owner has been erased.
    pub fn member(self, name: Option<&str>) -> String {
        name.map_or_else(|| say!(self, "anonymous"), escape)
    }

    /// Not escaped: for labels, alt text and records.
    pub fn plain_name(self, seat: &Seat) -> String {
        match seat {
            Seat::Person(player) => player.name.clone().unwrap_or_else(|| self.member(None)),
            Seat::Computer(level) => self.level(*level),
        }
    }

    pub fn name(self, seat: &Seat) -> String {
        seat.person().map_or_else(|| self.plain_name(seat), |it| self.member(it.name.as_deref()))
    }

    pub fn mention(self, seat: &Seat) -> String {
        seat.user().map_or_else(|| self.name(seat), mention)
    }

    /// Both of a game's players, each with their counter.
    pub fn players(self, game: &HostedGame) -> String {
        let [white, black] =
            Side::BOTH.map(|it| format!("{} {}", disc(it), self.name(&game.seats[it])));
        say!(self, "board-players", white, black)
    }

    pub fn terms(self, terms: Terms) -> String {
        let rated = if terms.rated { say!(self, "rated") } else { say!(self, "unrated") };
        let clock = CLOCKS.iter().find(|(_, time)| time.is_some() && *time == terms.clock);
        let clock = clock.map(|(name, _)| say!(self, format!("clock-{name}")));
        [setup_name(terms.setup), rated].into_iter().chain(clock).collect::<Vec<_>>().join(" · ")
    }

    /// Who won and why, if the game is over.
    pub fn ending(self, game: &HostedGame) -> Option<String> {
        let finish = game.finish?;
        let side = finish.winner.unwrap_or(Side::White);
        let (winner, loser) = (self.name(&game.seats[side]), self.name(&game.seats[!side]));
        let ending = say!(self, format!("end-{}", <&str>::from(finish.reason)), winner, loser);
        Some(match finish.reason {
            Reason::Idle | Reason::Moderator => ending,
            _ if game.is_too_short() => say!(self, "end-too-short", ending),
            _ if finish.void => say!(self, "end-void", ending),
            _ => ending,
        })
    }

    /// A game's number and both its players, not escaped.
    pub fn pairing(self, game: &HostedGame) -> String {
        let [white, black] = game.seats.each_ref().map(|seat| self.plain_name(seat));
        say!(self, "pairing", game = game.id.0, white, black)
    }

    /// A game in a list of one player's, not escaped.
    pub fn game_label(self, game: &HostedGame, user: UserId) -> String {
        let opponent = self.plain_name(&game.seats[!game.side_of(user).unwrap_or(Side::White)]);
        say!(self, "game-label", game = game.id.0, setup = setup_name(game.terms.setup), opponent)
    }
}
