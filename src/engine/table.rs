//! The transposition table: what the search has already learned about positions.

use std::collections::TryReserveError;

use super::eval::{Eval, is_decided};
use super::hash::key;
use crate::rules::{Position, Turn};

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

impl Bound {
    /// The meaning of a score that was searched for between `alpha` and `beta`.
    pub fn of(score: Eval, alpha: Eval, beta: Eval) -> Bound {
        match (score > alpha, score < beta) {
            (false, _) => Bound::AtMost,
            (true, false) => Bound::AtLeast,
            (true, true) => Bound::Exact,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub turn: Option<Turn>,
    pub score: Eval,
    pub depth: i32,
    pub bound: Bound,
}

impl TableEntry {
    /// Whether this can stand in for a search to `depth` between `alpha` and `beta`.
    #[inline]
    pub fn settles(&self, depth: i32, alpha: Eval, beta: Eval) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::AtMost => self.score <= alpha,
                Bound::AtLeast => self.score >= beta,
                Bound::Exact => true,
            }
    }
}

/// With the index, enough of the key that a stored turn can be trusted to be legal.
type KeyCheck = [u8; 7];

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct TableSlot {
    check: KeyCheck,
    turn: Option<Turn>,
    score: i16,
    depth: u8,
    bound: Bound,
}

pub const SLOTS_PER_MIB: usize = (1 << 20) / size_of::<TableSlot>();
/// Few enough cached scores to stay in the processor's cache. More were slower.
const MOST_ESTIMATES: usize = 1 << 14;

pub struct TranspositionTable {
    slots: Vec<TableSlot>,
    /// The network's latest scores, each in the low 16 bits of its position's key.
    estimates: Vec<u64>,
}

impl TranspositionTable {
    pub fn new(slots: usize) -> TranspositionTable {
        let mut table = TranspositionTable { slots: Vec::new(), estimates: Vec::new() };
        table.reset(slots);
        table
    }

    /// Empties the table. The cost is in proportion to the new size.
    pub fn reset(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots.max(1), TableSlot::default());
        self.estimates.clear();
        self.estimates.resize(slots.min(MOST_ESTIMATES).next_power_of_two(), 0);
    }

    /// Like [`TranspositionTable::reset`], but it can fail, and it frees what it no longer needs.
    pub fn try_resize(&mut self, slots: usize) -> Result<(), TryReserveError> {
        self.slots.try_reserve_exact(slots.saturating_sub(self.slots.len()))?;
        self.reset(slots);
        self.slots.shrink_to_fit();
        Ok(())
    }

    /// A position's cached score, or else what `evaluate` gives.
    #[inline]
    pub fn estimate(&mut self, key: u64, evaluate: impl FnOnce() -> i16) -> Eval {
        let index = key as usize & (self.estimates.len() - 1);
        let known = &mut self.estimates[index];
        if *known >> 16 != key >> 16 {
            *known = key >> 16 << 16 | u64::from(evaluate().cast_unsigned());
        }
        Eval::from(*known as i16)
    }

    #[inline]
    fn place(&self, key: u64) -> (usize, KeyCheck) {
        let [check @ .., _] = key.to_le_bytes();
        (((u128::from(key) * self.slots.len() as u128) >> 64) as usize, check)
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let (index, check) = self.place(key);
        let slot = &self.slots[index];
        (slot.check == check).then(|| TableEntry {
            turn: slot.turn,
            score: shift_win(slot.score.into(), -(ply as Eval)),
            depth: slot.depth.into(),
            bound: slot.bound,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, entry: TableEntry) {
        let (index, check) = self.place(key);
        let slot = &mut self.slots[index];
        let is_same = slot.check == check;
        if is_same && entry.bound != Bound::Exact && i32::from(slot.depth) > entry.depth + 2 {
            return;
        }
        *slot = TableSlot {
            check,
            turn: entry.turn.or(slot.turn.filter(|_| is_same)),
            score: shift_win(entry.score, ply as Eval) as i16,
            depth: entry.depth as u8,
            bound: entry.bound,
        };
    }

    /// The principal variation, beginning with `first`.
    pub fn line(&self, from: &Position, first: Turn, most_turns: usize) -> Vec<Turn> {
        let steps = std::iter::successors(Some((first, from.after(first))), |(_, position)| {
            let turn = self.get(key(position), 0)?.turn?;
            Some((turn, position.play(turn).ok()?))
        });
        steps.map(|(turn, _)| turn).take(most_turns).collect()
    }
}

/// A win is stored as its distance from the position, and searched as its distance from the root.
#[inline]
fn shift_win(score: Eval, turns: Eval) -> Eval {
    if is_decided(score) { score + score.signum() * turns } else { score }
}
