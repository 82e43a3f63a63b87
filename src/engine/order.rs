//! Move ordering: which turns the search tries first.

use super::eval::Eval;
use crate::rules::{Side, Turn};

const HISTORY_CEILING: i32 = 8192;
/// How much history counts as much as one point of score.
const HISTORY_PER_POINT: i32 = 176;

/// A turn that waits to be searched.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub turn: Turn,
    /// Candidates with a higher priority are searched first.
    pub priority: i32,
    /// The network's score for the opponent after the turn, if it has been asked.
    pub estimate: Option<Eval>,
}

impl Candidate {
    #[inline]
    pub fn new(turn: Turn, priority: i32) -> Candidate {
        Candidate { turn, priority, estimate: None }
    }

    /// Adds the network's score to the priority, where it outweighs the history.
    #[inline]
    pub fn estimated(self, estimate: Eval) -> Candidate {
        Candidate {
            priority: self.priority - estimate * HISTORY_PER_POINT,
            estimate: Some(estimate),
            ..self
        }
    }

    #[inline]
    pub fn captures_first(self) -> Candidate {
        let bonus = if self.turn.captured().is_empty() { 0 } else { 4 * HISTORY_CEILING };
        Candidate { priority: self.priority + bonus, ..self }
    }
}

/// Moves the most promising candidate to the front, and returns it.
#[inline]
pub fn pick(candidates: &mut [Candidate]) -> Candidate {
    let (mut best, mut highest) = (0, i32::MIN);
    for (index, candidate) in candidates.iter().enumerate() {
        if candidate.priority > highest {
            (best, highest) = (index, candidate.priority);
        }
    }
    candidates.swap(0, best);
    candidates[0]
}

/// The history heuristic: how often each drop, slide and victim has lately caused a cutoff.
pub struct HistoryTable {
    scores: Vec<[i16; 2]>,
}

impl HistoryTable {
    const DROPS: usize = 0;
    const VICTIMS: usize = 64;
    const SLIDES: usize = 128;

    pub fn new() -> HistoryTable {
        HistoryTable { scores: vec![[0; 2]; HistoryTable::SLIDES + 64 * 4] }
    }

    #[inline]
    fn for_each_part(turn: Turn, mut visit: impl FnMut(usize)) {
        match turn {
            Turn::Drop(square) => visit(HistoryTable::DROPS + square.index()),
            Turn::Pair(one, other) => {
                visit(HistoryTable::DROPS + one.index());
                visit(HistoryTable::DROPS + other.index());
            }
            Turn::Slide { from, to, captures } => {
                let way = 2 * usize::from(to > from) + usize::from(to.rank() == from.rank());
                visit(HistoryTable::SLIDES + from.index() * 4 + way);
                for victim in captures.set() {
                    visit(HistoryTable::VICTIMS + victim.index());
                }
            }
        }
    }

    #[inline]
    pub fn score(&self, mover: Side, turn: Turn) -> i32 {
        let mut score = 0;
        HistoryTable::for_each_part(turn, |part| score += i32::from(self.scores[part][mover]));
        score
    }

    /// Rewards the turn that caused a cutoff, and punishes the `failed` ones tried before it.
    #[inline]
    pub fn update(&mut self, mover: Side, refutation: Turn, failed: &[Candidate], depth: i32) {
        let bonus = (460 * depth).min(HISTORY_CEILING / 4);
        self.reward(mover, refutation, bonus);
        failed.iter().for_each(|failed| self.reward(mover, failed.turn, -bonus));
    }

    /// The bonus shrinks as a score nears the ceiling, so it never passes it.
    #[inline]
    fn reward(&mut self, mover: Side, turn: Turn, bonus: i32) {
        HistoryTable::for_each_part(turn, |part| {
            let score = &mut self.scores[part][mover];
            *score += (bonus - i32::from(*score) * bonus.abs() / HISTORY_CEILING) as i16;
        });
    }
}
