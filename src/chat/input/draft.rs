//! A half-entered turn, as the ids of a board's controls carry it.

use std::fmt;

use crate::model::Time;
use crate::rules::{Choice, Entry, Position, Square, Stage};

/// A turn has four squares at most. A fifth is kept so that the rules can refuse it.
const MOST_SQUARES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub squares: Vec<Square>,
    /// In step-by-step controls, the file of the next drop.
    pub file: Option<u8>,
}

/// A half-entered turn, which a board shows unless the game has moved on.
#[derive(Clone)]
pub struct TurnStep {
    pub version: u32,
    pub draft: Draft,
    /// When it was entered, if the game has a clock.
    pub timed_from: Option<Time>,
}

impl Draft {
    pub fn of(squares: &[Square]) -> Draft {
        Draft { squares: squares.iter().copied().take(MOST_SQUARES).collect(), file: None }
    }

    pub fn then(&self, square: Square) -> Draft {
        Draft::of(&[&self.squares[..], &[square]].concat())
    }

    /// One step earlier, if there is one.
    pub fn back(&self) -> Option<Draft> {
        match self.file {
            Some(_) => Some(Draft::of(&self.squares)),
            None => Some(Draft::of(self.squares.split_last()?.1)),
        }
    }

    /// What is left to choose, if the draft begins a legal turn without completing it.
    pub fn choice(&self, position: &Position) -> Option<Choice> {
        let Ok(Entry::Open(mut choice)) = position.enter(&self.squares) else { return None };
        if let (Some(file), Stage::Drop | Stage::SecondDrop { .. }) = (self.file, choice.stage) {
            choice.options =
                choice.options.into_iter().filter(|square| square.file() == file).collect();
        }
        Some(choice)
    }

    /// Reads squares side by side, and then perhaps a lone file: `c3c4`, `c3d`.
    pub fn read(text: &str) -> Option<Draft> {
        let mut draft = Draft::default();
        let mut symbols = text.chars();
        while let Some(file) = symbols.next() {
            match symbols.next() {
                Some(rank) => draft.squares.push(Square::named(file, rank)?),
                None => draft.file = Some(Square::named(file, '1')?.file()),
            }
        }
        (draft.squares.len() <= MOST_SQUARES).then_some(draft)
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.squares.iter().try_for_each(|square| write!(f, "{square}"))?;
        let file = self.file.and_then(|file| Square::new(file, 0));
        file.map_or(Ok(()), |square| write!(f, "{}", square.file_letter()))
    }
}
