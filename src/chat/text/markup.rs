//! Mentions, links, discs and labels, which only a chat can show.

use crate::model::*;
use crate::rules::Side;
use crate::words::{Language, isolate, rating, say, setup_name};

pub fn disc(side: Side) -> &'static str {
    if side == Side::White { "⚪" } else { "⚫" }
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn mentions(users: &[UserId]) -> String {
    Vec::from_iter(users.iter().copied().map(mention)).join(" ")
}

/// Discord shows this as "in 5 minutes", in the reader's language.
pub fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.unix_seconds())
}

/// To a card's message, or to its channel while it has none.
pub fn link(card: &Card) -> String {
    link_to(card.channel.scope, card.channel.id, card.message)
}

pub fn link_to(scope: Scope, channel: ChannelId, message: Option<MessageId>) -> String {
    let server = scope.server().map_or("@me".to_owned(), |server| server.to_string());
    let message = message.map(|message| format!("/{message}")).unwrap_or_default();
    format!("https://discord.com/channels/{server}/{channel}{message}")
}

/// Discord lays out buttons and threads' names from the left, so one that has several parts and runs
/// from the right needs a direction of its own.
pub fn as_label(text: String) -> String {
    let has_parts = text.contains('\u{2068}');
    let runs_from_right =
        unicode_bidi::get_base_direction(text.as_str()) == unicode_bidi::Direction::Rtl;
    if has_parts && runs_from_right { isolate(&text) } else { text }
}

impl Language {
    pub fn side_with_disc(self, side: Side) -> String {
        format!("{} {}", disc(side), self.side(side))
    }

    pub fn mention(self, seat: &Seat) -> String {
        seat.user().map_or_else(|| self.name(seat), mention)
    }

    /// Both of a game's players, each with their counter, and while it runs their rating.
    pub fn players(self, game: &HostedGame) -> String {
        let [white, black] = Side::BOTH.map(|side| {
            let shown = game.ratings.filter(|_| game.finish.is_none());
            let rating =
                shown.map(|shown| format!(" ({})", rating(shown[side]))).unwrap_or_default();
            format!("{}\u{a0}{}", disc(side), self.apart(&(self.name(&game.seats[side]) + &rating)))
        });
        say!(self, "board-players", white, black)
    }

    /// A game's number and both its players, not escaped.
    pub fn pairing(self, game: &HostedGame) -> String {
        let [white, black] = game.seats.each_ref().map(|seat| self.plain_name(seat));
        as_label(say!(self, "pairing", game = game.id.0, white, black))
    }

    /// A game in a list of one player's, not escaped.
    pub fn game_label(self, game: &HostedGame, user: UserId) -> String {
        let opponent = self.plain_name(&game.seats[!game.side_of(user).unwrap_or(Side::White)]);
        say!(self, "game-label", game = game.id.0, setup = setup_name(game.terms.setup), opponent)
    }
}
