//! Which turns the search tries first, and which it does not try at all.

use super::score::Score;
use crate::rules::{Position, Side, Turn};

const HISTORY_CEILING: i32 = 8192;

/// A turn that waits to be searched.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub turn: Turn,
    /// The larger, the sooner.
    pub priority: i32,
    /// The network's score for the opponent after the turn, if it has been asked.
    pub estimate: Option<Score>,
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

    /// Old merit fades as new comes in, so it never passes the ceiling.
    #[inline]
    pub fn reward(&mut self, mover: Side, turn: Turn, bonus: i32) {
        History::for_each_part(turn, |part| {
            let merit = &mut self.merits[part][mover];
            *merit += (bonus - i32::from(*merit) * bonus.abs() / HISTORY_CEILING) as i16;
        });
    }
}

/// Whether the mover drops pairs, of which there are hundreds.
#[inline]
pub fn drops_pairs(position: &Position) -> bool {
    position.is_dropping() && position.setup().rules().paired_drops
}
