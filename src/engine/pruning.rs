//! How much of the tree the search leaves out. Matches chose every number here.

use super::eval::Eval;

/// Reductions are counted in fractions of a turn, so that small reasons add up.
const FRACTIONS: i32 = 256;
/// Futility pruning and razoring apply up to this depth.
pub const MOST_FUTILITY_DEPTH: i32 = 6;

/// How far above `beta` an estimate must be to cause a cutoff with no search.
#[inline]
pub fn futility_margin(depth: i32, beta: Eval) -> Eval {
    widened(62 * depth, beta)
}

/// How far below `alpha` an estimate must be for the depth to be cut by one.
#[inline]
pub fn razoring_margin(depth: i32, alpha: Eval) -> Eval {
    widened(130 + 100 * depth, alpha)
}

/// Scores swing more widely when one side is far ahead.
#[inline]
fn widened(margin: Eval, bound: Eval) -> Eval {
    margin + margin * bound.abs() / 800
}

/// Late move pruning: how many turns are tried off the principal variation.
#[inline]
pub fn most_turns(depth: i32) -> usize {
    (5 + 3 * depth * depth / 2) as usize
}

/// Late move reduction, for a turn after `tried` others that looks `shortfall` below `alpha`.
#[inline]
pub fn reduction(depth: i32, tried: usize, shortfall: Eval, is_principal: bool) -> i32 {
    let lateness = log2_in_16ths(depth) * log2_in_16ths(tried as i32 + 1) * 120 / FRACTIONS;
    let base = if is_principal { -110 } else { 115 };
    ((base + lateness + shortfall.clamp(100, 600) * 3 / 2) / FRACTIONS).max(0)
}

/// The bits of a float are close to its logarithm, and are the same on every host.
#[inline]
fn log2_in_16ths(number: i32) -> i32 {
    ((number as f32).to_bits() as i32 - 1f32.to_bits() as i32) >> 19
}
