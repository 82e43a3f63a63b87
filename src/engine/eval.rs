//! How good a position is for its mover.

use super::hash::{key, mix};
use crate::rules::Position;

/// Larger is better for the mover, and 0 is level.
pub type Eval = i32;

/// The score of a game already won. A win in `n` turns scores `n` less.
pub const WIN: Eval = 30_000;
pub const INFINITY: Eval = WIN + 1;
/// No search looks more turns ahead than this.
pub const MAX_PLY: usize = 96;
/// The network's score for odds of e to 1.
pub const PER_LOGIT: Eval = 200;

/// The score of a mover who has lost, `ply` turns into a search.
pub const fn lost_at(ply: usize) -> Eval {
    ply as Eval - WIN
}

/// Whether the score is a forced win or loss, and not an estimate.
pub const fn is_decided(score: Eval) -> bool {
    score.abs() >= WIN - MAX_PLY as Eval
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The share of the points that a side with this score goes on to win in self-play.
pub fn chance(score: Eval) -> f32 {
    sigmoid(score as f32 / PER_LOGIT as f32)
}

/// An error added to scores, from `-most` to `most`, always the same for one position and seed.
#[derive(Clone, Copy, Debug, Default)]
pub struct EvalNoise {
    pub most: Eval,
    pub seed: u64,
}

impl EvalNoise {
    #[inline]
    pub fn of(self, position: &Position) -> Eval {
        if self.most == 0 {
            return 0;
        }
        let fraction = mix(key(position), self.seed) as i16;
        (Eval::from(fraction) * self.most) >> 15
    }
}
