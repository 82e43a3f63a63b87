//! Hash keys for positions.

use crate::rules::{Position, Side};

/// Hashes two words into one.
#[inline]
pub fn mix(one: u64, other: u64) -> u64 {
    let product =
        u128::from(one ^ 0x9e37_79b9_7f4a_7c15) * u128::from(other ^ 0xd1b5_4a32_d192_ed03);
    (product >> 64) as u64 ^ product as u64
}

/// A hash of a position, without its set-up and its count of quiet slides.
#[inline]
pub fn key(position: &Position) -> u64 {
    // No board reaches a bitboard's top byte, so the small numbers go there.
    let [white, black] = Side::BOTH.map(|side| {
        let numbers = position.hand(side) | position.rows_made(side) << 4;
        position.counters(side).0 | u64::from(numbers) << 56
    });
    mix(mix(white, black), position.frozen().0 | (position.mover() as u64) << 56)
}
