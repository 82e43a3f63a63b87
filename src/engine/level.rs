//! The ladder of eight opponents.

use self::Evaluation::{Handcrafted, Network};
use super::eval::Eval;
use super::textbook::Weights;
use crate::rules::Level;

impl Level {
    /// The most nodes that one of its turns takes.
    pub fn nodes(self) -> u64 {
        self.spec().nodes
    }

    pub(super) fn spec(self) -> LevelSpec {
        LADDER[usize::from(self.number()) - 1]
    }
}

/// A level is weakened by limits on its search, and by noise in its scores.
#[derive(Clone, Copy)]
pub(super) struct LevelSpec {
    pub evaluation: Evaluation,
    pub depth: u8,
    pub nodes: u64,
    /// The largest error in its score for a position, which also varies its play.
    pub noise: Eval,
}

#[derive(Clone, Copy)]
pub(super) enum Evaluation {
    Handcrafted(Weights),
    Network,
}

/// Likes to take counters and to line its own up, and sees no danger.
const EAGER: Weights =
    Weights { counter: 300, row: 0, threat: 0, initiative: 0, gap: 5, mobility: 0, centre: 0 };
/// Plays for rows. It also values mobility, or in Shiva it would freeze all its own counters.
const ROW_HUNGRY: Weights =
    Weights { row: 100, threat: 30, initiative: 60, gap: 10, mobility: 30, ..EAGER };

const LADDER: [LevelSpec; Level::TOP.number() as usize] = [
    LevelSpec { evaluation: Handcrafted(EAGER), depth: 1, nodes: 1_000, noise: 130 },
    LevelSpec { evaluation: Handcrafted(EAGER), depth: 2, nodes: 4_000, noise: 240 },
    LevelSpec { evaluation: Handcrafted(ROW_HUNGRY), depth: 2, nodes: 20_000, noise: 155 },
    LevelSpec { evaluation: Network, depth: 2, nodes: 2_000, noise: 490 },
    LevelSpec { evaluation: Network, depth: 3, nodes: 2_000, noise: 270 },
    LevelSpec { evaluation: Network, depth: 5, nodes: 2_500, noise: 140 },
    LevelSpec { evaluation: Network, depth: u8::MAX, nodes: 20_000, noise: 60 },
    LevelSpec { evaluation: Network, depth: u8::MAX, nodes: 2_000_000, noise: 8 },
];
