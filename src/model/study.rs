//! Analysis boards, and the positions on which the engine must stay silent.

use std::collections::HashSet;

use super::game::HostedGame;
use super::ids::{Keyed, StudyId};
use crate::rules::{Bitboard, Game, Illegal, Position, Side, Turn};

/// With fewer counters on the board, a position is opening theory, which many games pass through.
const LEAST_GUARDED_COUNTERS: u8 = 6;

/// A member's analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub id: Keyed<StudyId>,
    /// The turns that it was opened with.
    pub source: Vec<Turn>,
    /// Those that it holds now.
    pub line: Game,
}

impl Study {
    /// The line after at most this many turns.
    pub fn at(&self, turns: usize) -> Game {
        let mut game = self.line.clone();
        game.truncate(turns);
        game
    }

    /// Plays a turn after the first `turns`. Those that followed stay only if it is the next of them.
    pub fn play(&mut self, turns: usize, turn: Turn) -> Result<(), Illegal> {
        if self.line.turns().get(turns) != Some(&turn) {
            let mut line = self.at(turns);
            line.play(turn)?;
            self.line = line;
        }
        Ok(())
    }

    /// How many turns the line shares with its source, if it has left that.
    pub fn fork(&self) -> Option<usize> {
        let shared =
            self.source.iter().zip(self.line.turns()).take_while(|(one, other)| one == other);
        Some(shared.count()).filter(|_| !self.source.is_empty() && self.source != self.line.turns())
    }
}

/// Some positions in every disguise: mirrored, with colours swapped, or under another variant's name.
pub struct Lookalikes(HashSet<(u8, [Bitboard; 2])>);

fn layout(position: &Position) -> (u8, [Bitboard; 2]) {
    (position.setup().files(), Side::BOTH.map(|side| position.counters(side)))
}

impl Lookalikes {
    pub fn of(positions: &[Position]) -> Lookalikes {
        let guarded =
            positions.iter().filter(|position| position.occupied().len() >= LEAST_GUARDED_COUNTERS);
        let images = guarded.flat_map(|position| {
            position.setup().symmetries().map(|symmetry| layout(&symmetry.position(position)))
        });
        let swapped = images.clone().map(|(files, [white, black])| (files, [black, white]));
        Lookalikes(images.chain(swapped).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a game is guarded, and stands within a turn of any of them.
    pub fn would_help_in(&self, game: &HostedGame) -> bool {
        if !game.is_guarded() {
            return false;
        }
        let now = game.play.position();
        let next = now.turns().into_iter().map(|turn| now.after(turn));
        let mut near = game.play.earlier().last().into_iter().chain([now]).copied().chain(next);
        near.any(|position| self.0.contains(&layout(&position)))
    }
}
