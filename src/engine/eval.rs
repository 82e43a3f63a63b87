//! How good a position is for its mover.

use super::hash::{key, mix};
use crate::rules::{Position, Side};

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

/// One score from several for the same position. The latest forced result outweighs any estimate.
pub fn mean(scores: &[Eval]) -> Eval {
    let forced = scores.iter().copied().rfind(|&score| is_decided(score));
    forced.unwrap_or_else(|| scores.iter().sum::<Eval>() / scores.len().max(1) as Eval)
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The share of the points that a side with this score goes on to win in self-play.
pub fn chance(score: Eval) -> f32 {
    sigmoid(score as f32 / PER_LOGIT as f32)
}

/// White's share of the points in whole percents, which is how every chance is shown.
pub fn white_chance(side: Side, score: Eval) -> f32 {
    whole_percents(chance(if side == Side::White { score } else { -score }))
}

pub fn whole_percents(share: f32) -> f32 {
    (100.0 * share).round() / 100.0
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
