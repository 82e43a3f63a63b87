use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::{RANKS, Square};

/// A set of squares, a byte a file. The two spare bits of each byte stop runs from wrapping.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard(pub(crate) u64);

/// The shift that moves a set one square along a file, and along a rank.
const STEPS: [u32; 2] = [1, 8];

impl Bitboard {
    pub(crate) const EMPTY: Bitboard = Bitboard(0);
    /// c3, c4, d3 and d4.
    pub(crate) const CENTRE: Bitboard = Bitboard(0x0c0c_0000);

    /// Every square of a board with this many files.
    #[inline]
    pub(crate) const fn board(files: u8) -> Bitboard {
        const FILE: u64 = (1 << RANKS) - 1;
        Bitboard((FILE * 0x0101_0101_0101_0101) & ((1 << (8 * files as u32)) - 1))
    }

    #[inline]
    pub(crate) const fn of(square: Square) -> Bitboard {
        Bitboard(1 << square.index())
    }

    #[inline]
    pub(crate) const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The squares beside any of these. They may lie off the board, so mask the result.
    #[inline]
    pub(crate) const fn neighbours(self) -> Bitboard {
        Bitboard(self.0 << 1 | self.0 >> 1 | self.0 << 8 | self.0 >> 8)
    }

    /// The runs of exactly three in this set.
    #[inline]
    pub(crate) fn rows(self) -> Rows {
        let set = self.0;
        Rows(STEPS.map(|s| set & set >> s & set >> (2 * s) & !(set << s) & !(set >> (3 * s))))
    }

    /// The squares where one more counter would stand in a run of three or more. Mask the result.
    #[inline]
    pub(crate) fn joining_three(self) -> Bitboard {
        let set = self.0;
        let [up, across] = STEPS
            .map(|s| set << s & set << (2 * s) | set << s & set >> s | set >> s & set >> (2 * s));
        Bitboard(up | across)
    }

    /// The squares where one more counter would stand in a run of four or more. Mask the result.
    #[inline]
    pub(crate) fn joining_four(self) -> Bitboard {
        let set = self.0;
        let [up, across] = STEPS.map(|s| {
            let (two_before, two_after) = (set << s & set << (2 * s), set >> s & set >> (2 * s));
            two_before & (set << (3 * s) | set >> s) | two_after & (set >> (3 * s) | set << s)
        });
        Bitboard(up | across)
    }
}

/// A set of rows of three, each held as its lowest square: those along files, then along ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rows([u64; 2]);

impl Rows {
    #[inline]
    pub(crate) const fn len(self) -> u8 {
        (self.0[0].count_ones() + self.0[1].count_ones()) as u8
    }

    /// The counters that stand in these rows.
    #[inline]
    pub(crate) fn squares(self) -> Bitboard {
        let [up, across] = self.0;
        Bitboard(up | up << 1 | up << 2 | across | across << 8 | across << 16)
    }

    /// Whether these three squares are one of the rows.
    pub(crate) fn contains(self, row: Bitboard) -> bool {
        row.rows().without(self).len() == 0
    }

    #[inline]
    pub(crate) fn through(self, square: Square) -> Rows {
        let bit = Bitboard::of(square).0;
        Rows(
            [0, 1].map(|axis| self.0[axis] & (bit | bit >> STEPS[axis] | bit >> (2 * STEPS[axis]))),
        )
    }

    #[inline]
    pub(crate) fn without(self, other: Rows) -> Rows {
        Rows([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    /// Each row's two ends.
    pub(crate) fn ends(self) -> impl Iterator<Item = (Square, Square)> {
        self.0.into_iter().zip(STEPS).flat_map(|(lowest, step)| {
            Bitboard(lowest).into_iter().zip(Bitboard(lowest << (2 * step)))
        })
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident) => {
        impl $trait for Bitboard {
            type Output = Bitboard;

            #[inline]
            fn $method(self, other: Bitboard) -> Bitboard {
                Bitboard(self.0.$method(other.0))
            }
        }
    };
}

set_operator!(BitAnd, bitand);
set_operator!(BitOr, bitor);
set_operator!(BitXor, bitxor);

impl Not for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn not(self) -> Bitboard {
        Bitboard(!self.0)
    }
}

/// The squares of a bitboard, in order.
#[derive(Clone)]
pub(crate) struct Squares(u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        (self.0 != 0).then(|| {
            let square = Square::from_index(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            square
        })
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self.0)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Bitboard {
        squares.into_iter().fold(Bitboard::EMPTY, |set, square| set | Bitboard::of(square))
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
