use std::fmt;

/// Every board has this many ranks.
pub(crate) const RANKS: u8 = 6;
pub(crate) const MOST_FILES: u8 = 7;

/// A square of the widest board. Squares sort by file, then rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on a file and a rank, both counted from 0.
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < MOST_FILES && rank < RANKS { Some(Square(file * 8 + rank)) } else { None }
    }

    /// 0 for the `a` file.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 / 8
    }

    /// 0 for the bottom rank.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 % 8
    }

    /// The square's bit in a bitboard: `file * 8 + rank`.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: u8) -> Square {
        #[cfg(test)]
        assert!(index / 8 < MOST_FILES && index % 8 < RANKS);
        Square(index)
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) fn named(file: char, rank: char) -> Option<Square> {
        let file = u8::try_from(file.to_ascii_lowercase()).ok()?.checked_sub(b'a')?;
        let rank = u8::try_from(rank).ok()?.checked_sub(b'1')?;
        Square::new(file, rank)
    }

    /// The way to `other`, if it is a neighbour.
    pub(crate) fn direction_to(self, other: Square) -> Option<Direction> {
        match i16::from(other.0) - i16::from(self.0) {
            1 => Some(Direction::Up),
            -1 => Some(Direction::Down),
            8 => Some(Direction::Right),
            -8 => Some(Direction::Left),
            _ => None,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A way that a counter can slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Left,
    Down,
    Up,
    Right,
}
