//! How good a position is for its mover.

/// Larger is better for the mover, and 0 is level.
pub type Score = i32;

/// The score of a game already won. A win in `n` turns scores `n` less.
pub const WIN: Score = 30_000;
pub const INFINITY: Score = WIN + 1;
/// No search looks more turns ahead than this.
pub const MAX_PLY: usize = 96;
/// The network's score for odds of e to 1.
pub const PER_LOGIT: Score = 200;

/// The score of a mover who has lost, `ply` turns into a search.
pub const fn lost_at(ply: usize) -> Score {
    ply as Score - WIN
}

/// Whether the score is a forced win or loss, and not an estimate.
pub const fn is_decided(score: Score) -> bool {
    score.abs() >= WIN - MAX_PLY as Score
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The share of the points that a side with this score goes on to win in self-play.
pub fn chance(score: Score) -> f32 {
    sigmoid(score as f32 / PER_LOGIT as f32)
}
