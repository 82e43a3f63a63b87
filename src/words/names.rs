//! The names of things, as they appear inside sentences.

use std::time::Duration;

use super::escape::{escape, isolate};
use super::language::{Language, say};
use crate::model::*;
use crate::rules::{Game, Level, Setup, Side, Variant};

pub fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(", ")
}

/// Discord shows this as a day and a time, in the reader's own zone.
pub fn date_and_time(time: Time) -> String {
    format!("<t:{}:F>", time.unix_seconds())
}

/// A day in UTC, as `2027-01-31`. Discord's own dates would be a day off in some zones.
pub fn date(day: Day) -> String {
    day.start().timestamp().strftime("%F").to_string()
}

pub fn variant_name(variant: Variant) -> String {
    let (initial, rest) = variant.name().split_at(1);
    initial.to_ascii_uppercase() + rest
}

pub fn setup_name(setup: Setup) -> String {
    format!("{} {}", variant_name(setup.variant()), setup.board())
}

/// A game's turn with its number, as in a record: `4... a2`.
pub fn numbered_turn(game: &Game, index: usize) -> String {
    format!("{} {}", game.start().turn_number(index), game.turns()[index])
}

pub fn percent(share: f32) -> f32 {
    (100.0 * share).round()
}

/// With a question mark while it is provisional.
pub fn rating(rating: impl Into<ShownRating>) -> String {
    let ShownRating { rating, is_provisional } = rating.into();
    format!("{}{}", rating.round(), if is_provisional { "?" } else { "" })
}

/// Half points as a score is written: `2½`.
pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, half) => format!("{whole}{}", "½".repeat(half as usize)),
    }
}

/// Rounded down, as `4:07`.
pub fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// It stays on one line.
pub fn rating_change(RatingChange { before, after }: RatingChange) -> String {
    let (before, after) = (before.round() as i64, after.round() as i64);
    format!("{before}\u{a0}→\u{a0}{after}\u{a0}({:+})", after - before)
}

impl Language {
    pub fn side(self, side: Side) -> String {
        say!(self, format!("side-{}", side.name()))
    }

    pub fn level(self, level: Level) -> String {
        let number = level.number();
        say!(self, "level", name = say!(self, format!("level-{number}")), number)
    }

    /// A language by its own name, so that its speakers find it. `None` leaves the choice to the bot.
    pub fn language(self, chosen: Option<Language>) -> String {
        chosen.map_or_else(|| say!(self, "language-auto"), |chosen| say!(chosen, "language-name"))
    }

    pub fn tally(self, Tally { wins, draws, losses }: Tally) -> String {
        say!(self, "tally", wins, draws, losses)
    }

    /// A stored name, which is gone once its owner has been erased.
    pub fn member(self, name: Option<&str>) -> String {
        name.map_or_else(|| say!(self, "anonymous"), escape)
    }

    /// Not escaped: for labels and alt text.
    pub fn plain_name(self, seat: &Seat) -> String {
        match seat {
            Seat::Person(player) => {
                player.name.as_deref().map_or_else(|| self.member(None), isolate)
            }
            Seat::Computer(level) => isolate(&self.level(*level)),
        }
    }

    pub fn name(self, seat: &Seat) -> String {
        seat.person()
            .map_or_else(|| self.plain_name(seat), |player| self.member(player.name.as_deref()))
    }

    pub fn clock(self, clock: Option<TimeControl>) -> String {
        match clock {
            Some(TimeControl::Total { base, increment }) => {
                let (minutes, seconds) = (base.as_secs() / 60, increment.as_secs());
                say!(self, "clock-total", clock = clock_name(clock), minutes, seconds)
            }
            _ => say!(self, format!("clock-{}", clock_name(clock))),
        }
    }

    pub fn terms(self, terms: Terms) -> String {
        let rated = if terms.rated { say!(self, "rated") } else { say!(self, "unrated") };
        let clock = terms.clock.map(|clock| match clock.increment() {
            Some(_) => clock_name(terms.clock).to_owned(),
            None => self.clock(terms.clock),
        });
        let start = terms.start.map(|_| say!(self, "from-position"));
        self.dotted([setup_name(terms.setup), rated].into_iter().chain(start).chain(clock))
    }

    /// The tournament and the round that a game belongs to.
    pub fn occasion(self, game: &HostedGame) -> Option<String> {
        let InTournament { name, round, .. } = game.tournament.as_ref()?;
        Some(round.map_or_else(
            || escape(name),
            |round| say!(self, "tournament-occasion", name = escape(name), round),
        ))
    }

    /// Who won and why, if the game is over.
    pub fn ending(self, game: &HostedGame) -> Option<String> {
        let finish = game.finish?;
        let side = finish.winner.unwrap_or(Side::White);
        let (winner, loser) = (self.name(&game.seats[side]), self.name(&game.seats[!side]));
        let ending = match (finish.reason, finish.winner) {
            (Reason::Adjudication, None) => say!(self, "end-adjudication-draw"),
            (reason, _) => say!(self, format!("end-{}", <&str>::from(reason)), winner, loser),
        };
        Some(match finish.reason {
            reason if !finish.void || reason.gives_no_result() => ending,
            reason if game.is_too_short_to_count(reason) => {
                say!(self, "end-too-short", ending)
            }
            _ => say!(self, "end-void", ending),
        })
    }
}
