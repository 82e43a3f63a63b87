//! Which turns the search tries first.

use super::score::Score;
use crate::rules::{Side, Turn};

const HISTORY_CEILING: i32 = 8192;
/// How much history counts as much as one point of score.
const HISTORY_PER_POINT: i32 = 176;

/// A turn that waits to be searched.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub turn: Turn,
    /// The larger, the sooner.
    pub priority: i32,
    /// The network's score for the opponent after the turn, if it has been asked.
    pub estimate: Option<Score>,
}

impl Candidate {
    /// Puts the network's opinion before the history in the priority.
    #[inline]
    pub fn estimated(self, estimate: Score) -> Candidate {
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

/// How well each part of a turn has done lately: a drop, a slide, or the choice of a victim.
pub struct History {
    merits: Vec<[i16; 2]>,
}

impl History {
    const DROPS: usize = 0;
    const VICTIMS: usize = 64;
    const SLIDES: usize = 128;

    pub fn new() -> History {
        History { merits: vec![[0; 2]; History::SLIDES + 64 * 4] }
    }

    #[inline]
    fn for_each_part(turn: Turn, mut visit: impl FnMut(usize)) {
        match turn {
            Turn::Drop(square) => visit(History::DROPS + square.index()),
            Turn::Pair(one, other) => {
                visit(History::DROPS + one.index());
                visit(History::DROPS + other.index());
            }
            Turn::Slide { from, to, captures } => {
                let way = 2 * usize::from(to > from) + usize::from(to.rank() == from.rank());
                visit(History::SLIDES + from.index() * 4 + way);
                for victim in captures.set() {
                    visit(History::VICTIMS + victim.index());
                }
            }
        }
    }

    #[inline]
    pub fn merit(&self, mover: Side, turn: Turn) -> i32 {
        let mut merit = 0;
        History::for_each_part(turn, |part| merit += i32::from(self.merits[part][mover]));
        merit
    }

    /// Notes that `refutation` cut a search short after the `failed` turns had not.
    #[inline]
    pub fn learn(&mut self, mover: Side, refutation: Turn, failed: &[Candidate], depth: i32) {
        let bonus = (460 * depth).min(HISTORY_CEILING / 4);
        self.reward(mover, refutation, bonus);
        failed.iter().for_each(|failed| self.reward(mover, failed.turn, -bonus));
    }

    /// Old merit fades as new comes in, so it never passes the ceiling.
    #[inline]
    fn reward(&mut self, mover: Side, turn: Turn, bonus: i32) {
        History::for_each_part(turn, |part| {
            let merit = &mut self.merits[part][mover];
            *merit += (bonus - i32::from(*merit) * bonus.abs() / HISTORY_CEILING) as i16;
        });
    }
}
