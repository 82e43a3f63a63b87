//! A game's board, as a player reads it off its message.

use std::sync::Arc;

use dara::rules::{Position, Turn};

use crate::standin::{Control, Message};

#[derive(Clone, Debug)]
pub struct Board {
    pub message: Arc<Message>,
    pub game: u64,
    /// As the alt text gives it.
    pub position: Position,
    pub is_over: bool,
}

/// The position that a picture's alt text ends with, or without a picture, a line of the text.
pub fn position_in(message: &Message) -> Option<Position> {
    let described = if message.alt_text.is_empty() { &message.text } else { &message.alt_text };
    described
        .lines()
        .rev()
        .find_map(|line| line.rsplit_once(':')?.1.trim_matches([' ', '`']).parse().ok())
}

/// A field of a control's id, without the key that may follow it.
pub fn number_in(field: &str) -> Option<u64> {
    field.split('.').next()?.parse().ok()
}

/// A turn's squares side by side, as they are tapped: `c3c4e5`.
fn spelling(turn: Turn) -> String {
    turn.squares().map(|square| square.to_string()).collect()
}

/// A pair of drops, or of captures, can be tapped in either order.
pub fn spellings(turn: Turn) -> Vec<String> {
    let mut squares: Vec<_> = turn.squares().map(|square| square.to_string()).collect();
    let count = squares.len();
    if matches!(turn, Turn::Pair(..)) || count == 4 {
        squares.swap(count - 2, count - 1);
    }
    vec![spelling(turn), squares.concat()]
}

/// The enabled controls that choose squares, each with all that is chosen once it is pressed.
pub fn taps(message: &Message) -> impl Iterator<Item = (&str, &Control)> {
    let enabled = message.controls().filter(|control| control.enabled);
    enabled.filter_map(|control| Some((control.id.split(':').nth(3)?, control)))
}

/// The control that leads furthest towards a turn, or else furthest back.
pub fn next_tap(message: &Message, turn: Turn) -> (&str, &Control) {
    let wanted = spelling(turn);
    let onward =
        taps(message).filter(|tap| wanted.starts_with(tap.0)).max_by_key(|tap| tap.0.len());
    let tap = onward.or_else(|| taps(message).min_by_key(|tap| tap.0.len()));
    tap.unwrap_or_else(|| panic!("nothing to tap for {turn} on {message:#?}"))
}

impl Board {
    /// `None` for any other message, a board that has been retired included.
    pub fn find(message: &Arc<Message>) -> Option<Board> {
        let game = |deed| message.controls().find_map(|it| number_in(it.id.strip_prefix(deed)?));
        let (running, over) = (game("game:more:"), game("game:rematch:").or(game("game:replay:")));
        let (game, position) = (running.or(over)?, position_in(message)?);
        Some(Board { message: message.clone(), game, position, is_over: over.is_some() })
    }

    #[track_caller]
    pub fn read(message: &Arc<Message>) -> Board {
        Board::find(message).unwrap_or_else(|| panic!("not a board: {message:#?}"))
    }

    /// The game's number and key, as its controls carry them.
    pub fn keyed(&self) -> &str {
        let of_game = self.message.controls().find(|control| control.id.starts_with("game:"));
        of_game.and_then(|control| control.id.split(':').nth(2)).unwrap()
    }

    /// With `chosen` tapped so far, the enabled controls lead to every legal turn and to no other.
    pub fn assert_offers_the_legal_turns(&self, chosen: &str) {
        let legal: Vec<_> = self.position.turns().iter().copied().flat_map(spellings).collect();
        let offered: Vec<_> = taps(&self.message).map(|tap| tap.0).collect();
        for tap in &offered {
            assert!(legal.iter().any(|turn| turn.starts_with(tap)), "{tap} is offered: {self:#?}");
        }
        for turn in legal.iter().filter(|turn| turn.starts_with(chosen)) {
            let leads_on = |tap: &&str| tap.len() > chosen.len() && turn.starts_with(*tap);
            assert!(offered.iter().any(leads_on), "{turn} is not offered: {self:#?}");
        }
    }

    /// A grid's button stands where its square does in the picture; any other names its choice.
    pub fn assert_shows_its_square(&self, (chosen, button): (&str, &Control)) {
        let rows = &self.message.rows;
        let name = if rows.len() == 7 && rows[..6].iter().all(|row| row.len() == 5) {
            let at = self.message.controls().position(|control| control == button).unwrap();
            format!("{}{}", char::from(b'a' + at as u8 % 5), 6 - at / 5)
        } else {
            button.face.rsplit(' ').next().unwrap().to_owned()
        };
        assert!(chosen.ends_with(&name), "{button:?} is not {name}");
    }
}
