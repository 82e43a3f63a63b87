//! Choosing and judging turns: the computer's levels, hints, reviews and puzzles.
//!
//! The bot needs only [`Engine`] and its answers. The public modules are for the lab.

pub mod eval;
pub mod hash;
mod hint;
mod interface;
mod level;
mod limits;
pub mod network;
mod order;
pub mod proof;
mod pruning;
mod puzzle;
mod review;
mod review_job;
mod search;
mod shapes;
mod stack;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod textbook;

pub use self::hint::{Hint, HintReason, Line};
pub use self::interface::{DRAW_NODES, Engine, HINT_NODES};
pub use self::limits::{Limits, SearchResult};
pub use self::proof::Goal;
pub use self::puzzle::{Puzzle, PuzzleAnswer};
pub use self::review::{Judgement, Review, Verdict};
pub use self::review_job::{REVIEW_STEP_NODES, ReviewJob};
pub use self::study::{RatedTurn, STUDY_NODES};
pub use self::table::SLOTS_PER_MIB;
