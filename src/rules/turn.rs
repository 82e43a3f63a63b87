use std::fmt;
use std::str::FromStr;

use super::{Bitboard, Square};

/// The longest text that is read as a turn.
pub(crate) const MAX_TYPED_CHARS: usize = 100;

/// Words that people put between squares, in the bot's languages.
const JOINING_WORDS: &[&str] = &[
    "x", "to", "and", "then", "from", "take", "takes", "taking", "capture", "captures", "drop",
    "move", "slide", "on", "at", "de", "à", "a", "en", "vers", "et", "puis", "prend", "prends",
];

/// One player's whole turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A counter from the hand.
    Drop(Square),
    /// Dala's two counters from the hand, the lower square first.
    Pair(Square, Square),
    /// A step to a neighbouring square.
    Slide {
        /// The square left.
        from: Square,
        /// The square reached.
        to: Square,
        /// The enemy counters taken.
        captures: Captures,
    },
}

impl Turn {
    pub(crate) fn pair(one: Square, other: Square) -> Turn {
        Turn::Pair(one.min(other), one.max(other))
    }

    /// The squares that the turn names, in the order of its notation.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let (first, second, captures) = match self {
            Turn::Drop(square) => (square, None, Captures::NONE),
            Turn::Pair(one, other) => (one, Some(other), Captures::NONE),
            Turn::Slide { from, to, captures } => (from, Some(to), captures),
        };
        std::iter::once(first).chain(second).chain(captures.set())
    }

    /// The counters that the turn takes.
    #[inline]
    pub(crate) fn captured(self) -> Bitboard {
        match self {
            Turn::Slide { captures, .. } => captures.set(),
            Turn::Drop(_) | Turn::Pair(..) => Bitboard::EMPTY,
        }
    }
}

/// The counters that a slide takes: none, one or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Captures([u8; 2]);

impl Captures {
    /// An index that no square has stands for `None`, which keeps a turn at five bytes.
    const UNUSED: u8 = 63;
    pub(crate) const NONE: Captures = Captures([Captures::UNUSED; 2]);

    #[inline]
    pub(crate) const fn one(square: Square) -> Captures {
        Captures([square.index() as u8, Captures::UNUSED])
    }

    #[inline]
    pub(crate) fn two(one: Square, other: Square) -> Captures {
        Captures([one.min(other).index() as u8, one.max(other).index() as u8])
    }

    pub(crate) fn of(squares: &[Square]) -> Option<Captures> {
        match *squares {
            [] => Some(Captures::NONE),
            [only] => Some(Captures::one(only)),
            [one, other] if one != other => Some(Captures::two(one, other)),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn set(self) -> Bitboard {
        Bitboard((1 << self.0[0] | 1 << self.0[1]) & !(1 << Captures::UNUSED))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Turn::Drop(square) => write!(f, "{square}"),
            Turn::Pair(one, other) => write!(f, "{one},{other}"),
            Turn::Slide { from, to, captures } => {
                write!(f, "{from}-{to}")?;
                captures.set().into_iter().try_for_each(|victim| write!(f, "x{victim}"))
            }
        }
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads the standard notation, in any letter case: `c3`, `c3,d4`, `c3-c4`, `c3-c4xa1xe5`.
impl FromStr for Turn {
    type Err = TurnError;

    fn from_str(text: &str) -> Result<Turn, TurnError> {
        let squares = typed_squares(text)?;
        let separators: Vec<u8> = text.to_ascii_lowercase().bytes().skip(2).step_by(3).collect();
        if text.len() + 1 != squares.len() * 3 {
            return Err(TurnError::Unreadable);
        }
        match (squares.as_slice(), separators.as_slice()) {
            (&[square], b"") => Ok(Turn::Drop(square)),
            (&[one, other], b",") => Ok(Turn::pair(one, other)),
            (&[from, to, ref victims @ ..], b"-" | b"-x" | b"-xx") => Captures::of(victims)
                .map(|captures| Turn::Slide { from, to, captures })
                .ok_or(TurnError::Unreadable),
            _ => Err(TurnError::Unreadable),
        }
    }
}

/// The squares in a turn as a person types it: any case, and any separator or none.
pub(crate) fn typed_squares(text: &str) -> Result<Vec<Square>, TurnError> {
    if text.chars().nth(MAX_TYPED_CHARS).is_some() {
        return Err(TurnError::TooLong);
    }
    let mut squares = Vec::new();
    // The words since the last square. A digit turns the last letter of them into a file.
    let mut letters = String::new();
    for symbol in text.chars().map(as_latin).flat_map(char::to_lowercase) {
        if symbol.is_numeric() {
            let file = letters.trim_end().chars().next_back().ok_or(TurnError::Unreadable)?;
            letters.truncate(letters.trim_end().len() - file.len_utf8());
            if !file.is_ascii_lowercase() || !symbol.is_ascii_digit() || !only_joins(&letters) {
                return Err(TurnError::Unreadable);
            }
            squares.push(Square::named(file, symbol).ok_or(TurnError::NoSuchSquare(file, symbol))?);
            letters.clear();
        } else {
            letters.push(if symbol.is_alphabetic() { symbol } else { ' ' });
        }
    }
    if squares.is_empty() || !letters.trim().is_empty() {
        return Err(TurnError::Unreadable);
    }
    Ok(squares)
}

/// Maps the Cyrillic letters that look like `a`, `c`, `e` and `x` to those.
pub(super) fn as_latin(symbol: char) -> char {
    match symbol {
        '\u{410}' | '\u{430}' => 'a',
        '\u{421}' | '\u{441}' => 'c',
        '\u{415}' | '\u{435}' => 'e',
        '\u{425}' | '\u{445}' => 'x',
        _ => symbol,
    }
}

fn only_joins(words: &str) -> bool {
    words.split_whitespace().all(|word| JOINING_WORDS.contains(&word))
}

/// Why a text is not a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError {
    /// It is not made of squares.
    #[error("a turn is written like c3, c3,d4, c3-c4 or c3-c4xe5")]
    Unreadable,
    /// It names a file and a rank that no board has.
    #[error("{0}{1} is not on the board")]
    NoSuchSquare(char, char),
    /// It is longer than any turn.
    #[error("a turn has at most {MAX_TYPED_CHARS} characters")]
    TooLong,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, TurnError> {
        typed_squares(text).map(|squares| format!("{squares:?}"))
    }

    #[test]
    fn typed_turns_are_read_as_people_type_them() {
        for text in ["C3", " c3 ", "c 3", "drop on c3", "`c3`"] {
            assert_eq!(read(text).as_deref(), Ok("[c3]"), "{text}");
        }
        for text in ["c3 c4", "c3c4", "C3–C4", "c3->c4", "c3 → c4", "c3toc4", "de c3 à c4"] {
            assert_eq!(read(text).as_deref(), Ok("[c3, c4]"), "{text}");
        }
        for text in ["c3 to c4 x e5", "c3c4xe5", "c3-c4×e5", "c3 c4 takes E5!", "c3c4e5"] {
            assert_eq!(read(text).as_deref(), Ok("[c3, c4, e5]"), "{text}");
        }
    }

    #[test]
    fn other_text_is_refused_with_its_cause() {
        for text in ["", "hello", "33", "c33", "c3 c", "not c3", "c3-c4x", "é3"] {
            assert_eq!(read(text), Err(TurnError::Unreadable), "{text}");
        }
        assert_eq!(read("z9"), Err(TurnError::NoSuchSquare('z', '9')));
        assert_eq!(read(&"c3 ".repeat(40)), Err(TurnError::TooLong));
    }

    #[test]
    fn notation_sorts_pairs_and_captures() {
        for (text, sorted) in [("d4,c3", "c3,d4"), ("C3-C4XE5XA1", "c3-c4xa1xe5")] {
            assert_eq!(text.parse::<Turn>().unwrap().to_string(), sorted);
        }
        for text in ["c3c4", "c3 c4", "c3xc4", "c3-c4xe5xe5", "c3-c4,e5", " c3"] {
            assert_eq!(text.parse::<Turn>(), Err(TurnError::Unreadable), "{text}");
        }
    }
}
