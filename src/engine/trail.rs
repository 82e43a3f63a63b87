//! Keys for positions, and the draws that depend on the way to one.

use super::score::{Score, lost_at};
use crate::rules::{Game, Position, QUIET_SLIDES_TO_DRAW, Side};

/// Scrambles two words into one.
#[inline]
pub fn mix(one: u64, other: u64) -> u64 {
    let product =
        u128::from(one ^ 0x9e37_79b9_7f4a_7c15) * u128::from(other ^ 0xd1b5_4a32_d192_ed03);
    (product >> 64) as u64 ^ product as u64
}

/// Tells apart the positions of one set-up, the slide count aside.
#[inline]
pub fn key(position: &Position) -> u64 {
    // No board reaches a bitboard's top byte, so the small numbers go there.
    let [white, black] = Side::BOTH.map(|side| {
        let numbers = position.hand(side) | position.rows_made(side) << 4;
        position.counters(side).0 | u64::from(numbers) << 56
    });
    mix(mix(white, black), position.frozen().0 | (position.mover() as u64) << 56)
}

/// An error of judgement from `-most` to `most`, always the same for one position and seed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blur {
    pub most: Score,
    pub seed: u64,
}

impl Blur {
    #[inline]
    pub fn of(self, position: &Position) -> Score {
        if self.most == 0 {
            return 0;
        }
        let fraction = mix(key(position), self.seed) as i16;
        (Score::from(fraction) * self.most) >> 15
    }
}

/// The keys of the positions that led to the one being searched: the game's, then the search's.
pub struct Trail {
    keys: Vec<u64>,
    played: usize,
}

impl Trail {
    pub fn new(game: &Game) -> Trail {
        let recent = game.earlier().len().saturating_sub(game.position().quiet_slides().into());
        let keys: Vec<u64> = game.earlier()[recent..].iter().map(key).collect();
        Trail { played: keys.len(), keys }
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
    pub fn ending(&self, position: &Position) -> Option<Score> {
        let is_stuck = !position.is_dropping() && position.loose_counters().is_empty();
        if is_stuck || position.win_by_count().is_some() {
            Some(lost_at(self.ply()))
        } else if position.quiet_slides() >= QUIET_SLIDES_TO_DRAW {
            Some(if position.win().is_some() { lost_at(self.ply()) } else { 0 })
        } else {
            (position.quiet_slides() >= 4 && self.repeats(position)).then_some(0)
        }
    }

    /// One return within the search counts as a draw, since whoever chose it can choose it again.
    fn repeats(&self, position: &Position) -> bool {
        let key = key(position);
        let recent = self.keys.iter().enumerate().rev().take(position.quiet_slides().into());
        let mut same = recent.skip(3).step_by(2).filter(|&(_, &past)| past == key);
        same.next().is_some_and(|(index, _)| index >= self.played || same.next().is_some())
    }
}
