//! Turns are numbered in pairs, as a game record numbers them.

use std::fmt;

use super::{Position, Side};

/// Written `4.` for White's fourth turn, and `4...` for Black's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnNumber {
    pub(crate) number: usize,
    pub(crate) side: Side,
}

impl Position {
    /// The number of the turn at `index` in a game that starts here.
    pub(crate) fn turn_number(&self, index: usize) -> TurnNumber {
        let from_white = index + self.mover as usize;
        TurnNumber { number: from_white / 2 + 1, side: Side::BOTH[from_white % 2] }
    }
}

impl fmt::Display for TurnNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.number, [".", "..."][self.side]))
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{Position, Setup};

    #[test]
    fn a_game_that_black_begins_has_half_a_pair_first() {
        let numbers = |start: Position| [0, 1, 7].map(|index| start.turn_number(index).to_string());
        let start = Setup::default().start();
        assert_eq!(numbers(start), ["1.", "1...", "4..."]);
        assert_eq!(numbers(start.after("c3".parse().unwrap())), ["1...", "2.", "5."]);
    }
}
