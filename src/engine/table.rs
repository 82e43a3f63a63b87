//! The transposition table: what the search has already learned about positions.

use super::score::{Score, is_decided};
use super::trail::key;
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
    pub fn of(score: Score, alpha: Score, beta: Score) -> Bound {
        match (score > alpha, score < beta) {
            (false, _) => Bound::AtMost,
            (true, false) => Bound::AtLeast,
            (true, true) => Bound::Exact,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub turn: Option<Turn>,
    pub score: Score,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether this makes a search to `depth` between `alpha` and `beta` needless.
    #[inline]
    pub fn settles(&self, depth: i32, alpha: Score, beta: Score) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::AtMost => self.score <= alpha,
                Bound::AtLeast => self.score >= beta,
                Bound::Exact => true,
            }
    }
}

/// With the index, enough of the key that a stored turn can be trusted to be legal.
type Check = [u8; 7];

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Slot {
    check: Check,
    turn: Option<Turn>,
    score: i16,
    depth: u8,
    bound: Bound,
}

/// Few enough to stay in the processor's cache. More were slower.
const MOST_ESTIMATES: usize = 1 << 14;

pub struct Table {
    slots: Vec<Slot>,
    /// The network's latest scores, each in place of the low 16 bits of its position's key.
    estimates: Vec<u64>,
}

impl Table {
    pub const SLOTS_PER_MIB: usize = (1 << 20) / size_of::<Slot>();

    pub fn new(slots: usize) -> Table {
        let mut table = Table { slots: Vec::new(), estimates: Vec::new() };
        table.reset(slots);
        table
    }

    /// Forgets everything. The cost is in proportion to the new size.
    pub fn reset(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots.max(1), Slot::default());
        self.estimates.clear();
        self.estimates.resize(slots.min(MOST_ESTIMATES).next_power_of_two(), 0);
    }

    /// What `evaluate` gives for a position, which is not asked again if it was asked lately.
    #[inline]
    pub fn estimate(&mut self, key: u64, evaluate: impl FnOnce() -> i16) -> Score {
        let index = key as usize & (self.estimates.len() - 1);
        let known = &mut self.estimates[index];
        if *known >> 16 != key >> 16 {
            *known = key >> 16 << 16 | u64::from(evaluate().cast_unsigned());
        }
        Score::from(*known as i16)
    }

    #[inline]
    fn place(&self, key: u64) -> (usize, Check) {
        let [check @ .., _] = key.to_le_bytes();
        (((u128::from(key) * self.slots.len() as u128) >> 64) as usize, check)
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let (index, check) = self.place(key);
        let slot = &self.slots[index];
        (slot.check == check).then(|| Entry {
            turn: slot.turn,
            score: nearer_by(slot.score.into(), -(ply as Score)),
            depth: slot.depth.into(),
            bound: slot.bound,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let (index, check) = self.place(key);
        let slot = &mut self.slots[index];
        let is_same = slot.check == check;
        if is_same && entry.bound != Bound::Exact && i32::from(slot.depth) > entry.depth + 2 {
            return;
        }
        *slot = Slot {
            check,
            turn: entry.turn.or(slot.turn.filter(|_| is_same)),
            score: nearer_by(entry.score, ply as Score) as i16,
            depth: entry.depth as u8,
            bound: entry.bound,
        };
    }

    /// The play that the search expects, beginning with `first`.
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
fn nearer_by(score: Score, turns: Score) -> Score {
    if is_decided(score) { score + score.signum() * turns } else { score }
}
