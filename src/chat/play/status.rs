//! The text of a running game's board.
//!
//! It is always four lines, each short enough for a phone, so that no button moves when it changes:
//! the game's terms, White, Black, and what to do next.

use std::time::Duration;

use crate::chat::text::*;
use crate::model::{HostedGame, Offer, OfferKind, Seat, Terms, Time};
use crate::rules::Side;

/// How much of a name fits on its line, beside a clock and without one.
const NAME_CHARS_WITH_CLOCK: usize = 12;
const NAME_CHARS: usize = 18;
/// How much small text fits beside a deadline.
const FACTS_CHARS: usize = 34;

pub fn status(text: Language, game: &HostedGame, prompt: String, now: Time) -> [String; 4] {
    let [white, black] = Side::BOTH.map(|side| player_line(text, game, side, now));
    let next = match &game.seats[game.mover()] {
        Seat::Person(_) => prompt,
        computer if game.held_by.is_some() => {
            say!(text, "board-held", player = text.name(computer))
        }
        Seat::Computer(_) => say!(text, "board-your-turn-is-next"),
    };
    [format!("-# {}", top_line(text, game)), white, black, next]
}

/// A game's number and terms, and whatever else sets it apart.
pub fn facts(text: Language, game: &HostedGame, terms: Terms) -> Vec<String> {
    let mut facts = vec![say!(text, "board-number", game = game.id.0), text.terms(terms)];
    facts.extend(text.occasion(game));
    if game.series != [0, 0] {
        let [white, black] = game.score().map(points);
        facts.push(say!(text, "board-series", white, black));
    }
    if game.assisted && game.level().is_some() && game.terms.start.is_none() {
        facts.push(say!(text, "board-assisted"));
    }
    facts
}

/// In a quick game nothing is posted under the board, so an offer or a warning takes this line.
fn top_line(text: Language, game: &HostedGame) -> String {
    let (terms, name) = (game.terms_now(), |side| short_name(text, game, &game.seats[side]));
    if !game.is_quick() {
        return facts(text, game, terms).join(" · ");
    }
    let offer = game.standing_offers().next_back();
    let mut parts = match offer {
        Some(Offer { kind: OfferKind::Draw, by, .. }) => {
            vec![say!(text, "board-draw-offered", player = name(by))]
        }
        Some(Offer { kind: OfferKind::Undo, by, .. }) => {
            vec![say!(text, "board-undo-asked", player = name(by))]
        }
        None if game.is_time_short() => {
            vec![say!(text, "board-time-short", player = name(game.mover()))]
        }
        // The players' lines have the clock in figures, and there is no room to name it too.
        None => facts_that_fit(facts(text, game, Terms { clock: None, ..terms })),
    };
    // Beside an offer, it would read as the time for which that stands.
    parts.extend(deadline(game).filter(|_| offer.is_none()));
    parts.join(" · ")
}

/// A line that wrapped would move the buttons when a notice replaced it. The terms are the first
/// thing to go, and the game's number always stays.
fn facts_that_fit(mut facts: Vec<String>) -> Vec<String> {
    while facts.len() > 1 && facts.join(" · ").chars().count() > FACTS_CHARS {
        facts.remove(1);
    }
    facts
}

fn player_line(text: Language, game: &HostedGame, side: Side, now: Time) -> String {
    let (seat, figures) = (&game.seats[side], time_left(game, side, now).map(minutes_and_seconds));
    let player = short_name(text, game, seat);
    let last_turn = game.last_turn_of(side).map(|index| game.play.turns()[index].to_string());
    let mut parts = Vec::from_iter(figures.clone());
    if side != game.mover() {
        parts.push(
            last_turn.map_or(player.clone(), |turn| say!(text, "board-last-turn", player, turn)),
        );
    } else if seat.person().is_some() {
        parts.push(format!("**{}**", say!(text, "board-mover", player)));
        parts.extend(deadline(game).filter(|_| figures.is_none()));
        // The computer answers at once, so the player's own turn would otherwise never be shown.
        let own_turn = last_turn.filter(|_| game.level().is_some());
        parts.extend(own_turn.map(|turn| say!(text, "board-own-turn", turn)));
    } else if game.held_by.is_none() {
        parts.push(say!(text, "board-thinking", player));
    } else {
        parts.push(player);
    }
    format!("{}\u{a0}{}", disc(side), parts.join(" · "))
}

/// What a side's clock shows, in a game that is quick enough for figures.
fn time_left(game: &HostedGame, side: Side, now: Time) -> Option<Duration> {
    let clock = game.terms.clock.filter(|clock| clock.is_short())?;
    // A first turn is not charged to a total clock.
    let is_free = game.waits_for_computer() || clock.increment().is_some() && game.is_first_turn();
    game.time_left(side, (!is_free).then(|| game.timing.paused_at.unwrap_or(now)))
}

/// When the mover's time runs out. Discord keeps this current on a desktop, but not on a phone.
fn deadline(game: &HostedGame) -> Option<String> {
    let end = game.deadline().filter(|_| !game.waits_for_computer())?;
    Some(format!("⏱️\u{a0}{}", relative(end)))
}

fn short_name(text: Language, game: &HostedGame, seat: &Seat) -> String {
    let most = if game.terms.clock.is_some() { NAME_CHARS_WITH_CLOCK } else { NAME_CHARS };
    match seat.person().and_then(|player| player.name.as_deref()) {
        Some(name) if name.chars().count() > most => {
            let start = String::from_iter(name.chars().take(most - 1));
            escape(&format!("{}…", start.trim_end()))
        }
        _ => text.name(seat),
    }
}
