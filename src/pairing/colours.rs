//! Who has White.

use std::cmp::Ordering;

use crate::rules::Side;

/// The most games that an entrant should have with one colour in a row, or more than with the other.
const MOST_OF_ONE_COLOUR: i32 = 2;

/// The colours that an entrant has had in the first game of each pairing. White counts up, and Black
/// down.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ColourHistory {
    balance: i32,
    /// The latest games with the same colour.
    run: i32,
}

impl ColourHistory {
    pub fn push(&mut self, side: Side) {
        self.balance += sign(side);
        self.run = sign(side) + if self.run.signum() == sign(side) { self.run } else { 0 };
    }

    /// How far past the limits this colour would take the entrant.
    fn excess(mut self, side: Side) -> u32 {
        self.push(side);
        [self.balance, self.run]
            .map(|count| (count * sign(side) - MOST_OF_ONE_COLOUR).max(0) as u32)
            .iter()
            .sum()
    }

    /// Above zero if White is due, and below if Black is. The balance outweighs the run.
    fn preference(self) -> i32 {
        -4 * self.balance - self.run.clamp(-3, 3)
    }
}

fn sign(side: Side) -> i32 {
    [1, -1][side]
}

fn excess(white: ColourHistory, black: ColourHistory) -> u32 {
    white.excess(Side::White) + black.excess(Side::Black)
}

/// How far past the limits these two go if they meet, with the better choice of colours.
pub(super) fn least_excess(a: ColourHistory, b: ColourHistory) -> u32 {
    excess(a, b).min(excess(b, a))
}

/// The strength of the preference that is denied if both are due the same colour.
pub(super) fn clash(a: ColourHistory, b: ColourHistory) -> u32 {
    if a.preference().signum() == b.preference().signum() {
        a.preference().abs().min(b.preference().abs()) as u32
    } else {
        0
    }
}

/// White and Black. The higher-placed entrant wins equal preferences; with no preferences, they have White on every other board.
pub(super) fn assign(
    [higher, lower]: [usize; 2],
    [a, b]: [ColourHistory; 2],
    board: usize,
) -> [usize; 2] {
    let higher_is_white = match excess(b, a)
        .cmp(&excess(a, b))
        .then(a.preference().cmp(&b.preference()))
        .then(a.preference().cmp(&0))
    {
        Ordering::Greater => true,
        Ordering::Less => false,
        Ordering::Equal => board.is_multiple_of(2),
    };
    if higher_is_white { [higher, lower] } else { [lower, higher] }
}
