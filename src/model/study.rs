//! Analysis boards.

use super::ids::{Keyed, StudyId};
use crate::rules::{Game, Illegal, Turn};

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
