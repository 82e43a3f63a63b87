//! Detecting the end of a game during a search, draws by repetition included.

use super::eval::{Eval, lost_at};
use super::hash::key;
use crate::rules::{Game, Position, QUIET_SLIDES_TO_DRAW};

/// The keys of the positions that led to the one being searched: the game's, then the search's.
pub struct PositionStack {
    keys: Vec<u64>,
    played: usize,
}

impl PositionStack {
    pub fn new(game: &Game) -> PositionStack {
        let recent = game.earlier().len().saturating_sub(game.position().quiet_slides().into());
        let keys: Vec<u64> = game.earlier()[recent..].iter().map(key).collect();
        PositionStack { played: keys.len(), keys }
    }

    #[inline]
    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.keys.pop();
    }

    /// How many turns into the search the next position is.
    #[inline]
    pub fn ply(&self) -> usize {
        self.keys.len() - self.played
    }

    /// The score of the next position, if the game ends there.
    #[inline]
    pub fn ending(&self, position: &Position) -> Option<Eval> {
        let is_stuck = !position.is_dropping() && position.loose_counters().is_empty();
        if is_stuck || position.win_by_count().is_some() {
            Some(lost_at(self.ply()))
        } else if position.quiet_slides() >= QUIET_SLIDES_TO_DRAW {
            Some(if position.win().is_some() { lost_at(self.ply()) } else { 0 })
        } else {
            (position.quiet_slides() >= 4 && self.repeats(position)).then_some(0)
        }
    }

    /// One repetition within the search counts as a draw, since it can be repeated again.
    fn repeats(&self, position: &Position) -> bool {
        let key = key(position);
        let recent = self.keys.iter().enumerate().rev().take(position.quiet_slides().into());
        let mut same = recent.skip(3).step_by(2).filter(|&(_, &past)| past == key);
        same.next().is_some_and(|(index, _)| index >= self.played || same.next().is_some())
    }
}
