//! How much of the tree the search leaves out. Matches chose every number here.

use super::score::Score;

/// Reductions are counted in fractions of a turn, so that small reasons add up.
const FRACTIONS: i32 = 256;
/// Further from the horizon than this, an estimate alone settles nothing.
pub const DEEPEST_GUESS: i32 = 6;

/// How far above `beta` an estimate must be for the search to take its word.
#[inline]
pub fn safe_margin(depth: i32, beta: Score) -> Score {
    widened(62 * depth, beta)
}

/// How far below `alpha` an estimate must be for the position to get a turn less.
#[inline]
pub fn hopeless_margin(depth: i32, alpha: Score) -> Score {
    widened(130 + 100 * depth, alpha)
}

/// Scores swing more widely when one side is far ahead.
#[inline]
fn widened(margin: Score, bound: Score) -> Score {
    margin + margin * bound.abs() / 800
}

/// How many turns are tried in a position that is off the principal variation.
#[inline]
pub fn most_turns(depth: i32) -> usize {
    (5 + 3 * depth * depth / 2) as usize
}

/// How many turns less to search a turn, after `tried` others, that looks `shortfall` too poor.
#[inline]
pub fn reduction(depth: i32, tried: usize, shortfall: Score, is_principal: bool) -> i32 {
    let lateness = log2_in_16ths(depth) * log2_in_16ths(tried as i32 + 1) * 120 / FRACTIONS;
    let base = if is_principal { -110 } else { 115 };
    ((base + lateness + shortfall.clamp(100, 600) * 3 / 2) / FRACTIONS).max(0)
}

/// The bits of a float are close to its logarithm, and are the same on every host.
#[inline]
fn log2_in_16ths(number: i32) -> i32 {
    ((number as f32).to_bits() as i32 - 1f32.to_bits() as i32) >> 19
}
