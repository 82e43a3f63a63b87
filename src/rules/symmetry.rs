//! The ways to mirror and turn a board. Every variant plays the same on a mirrored board.

use super::{Bitboard, Captures, Game, Position, RANKS, Setup, Square, Turn};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Symmetry {
    files: u8,
    mirrors_files: bool,
    mirrors_ranks: bool,
    /// Files become ranks, after the mirroring.
    transposes: bool,
}

impl Setup {
    /// Four, or eight on a square board. The first changes nothing.
    pub(crate) fn symmetries(self) -> impl Iterator<Item = Symmetry> + Clone {
        let files = self.files();
        (0..if files == RANKS { 8 } else { 4 }).map(move |way| Symmetry {
            files,
            mirrors_files: way & 1 != 0,
            mirrors_ranks: way & 2 != 0,
            transposes: way & 4 != 0,
        })
    }
}

impl Position {
    /// A turn, followed by the turns that mirror it in a position that is symmetrical.
    pub(crate) fn equivalent_turns(&self, turn: Turn) -> Vec<Turn> {
        let mut equivalents = Vec::new();
        for symmetry in self.setup.symmetries().filter(|symmetry| symmetry.position(self) == *self)
        {
            let mirrored = symmetry.turn(turn);
            if !equivalents.contains(&mirrored) {
                equivalents.push(mirrored);
            }
        }
        equivalents
    }
}

impl Symmetry {
    pub(crate) fn square(self, square: Square) -> Square {
        let file = if self.mirrors_files { self.files - 1 - square.file() } else { square.file() };
        let rank = if self.mirrors_ranks { RANKS - 1 - square.rank() } else { square.rank() };
        Square::from_index(if self.transposes { rank * 8 + file } else { file * 8 + rank })
    }

    pub(crate) fn turn(self, turn: Turn) -> Turn {
        match turn {
            Turn::Drop(square) => Turn::Drop(self.square(square)),
            Turn::Pair(one, other) => Turn::pair(self.square(one), self.square(other)),
            Turn::Slide { from, to, captures } => {
                let victims = Vec::from_iter(self.squares(captures.set()));
                let captures = Captures::of(&victims).expect("there are as many as before");
                Turn::Slide { from: self.square(from), to: self.square(to), captures }
            }
        }
    }

    pub(crate) fn position(self, position: &Position) -> Position {
        Position {
            counters: position.counters.map(|counters| self.squares(counters)),
            frozen: self.squares(position.frozen),
            ..*position
        }
    }

    pub(crate) fn game(self, game: &Game) -> Game {
        let mut image = Game::new(self.position(game.start()));
        for &turn in game.turns() {
            image.play(self.turn(turn)).expect("the image of a legal turn is legal");
        }
        image
    }

    fn squares(self, squares: Bitboard) -> Bitboard {
        squares.into_iter().map(|square| self.square(square)).collect()
    }
}
