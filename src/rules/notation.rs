//! A position as one line of text.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Bitboard, Position, RANKS, Setup, SetupError, Side, Square, Variant};

/// The longest text that is read as a position; a real one has under 80 bytes.
const MAX_POSITION_BYTES: usize = 1000;

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.setup.variant())?;
        for rank in (0..RANKS).rev() {
            for square in (0..self.setup.files()).filter_map(|file| Square::new(file, rank)) {
                let letter = self.owner(square).map_or('.', letter);
                let frozen = self.frozen.contains(square);
                f.write_char(if frozen { letter.to_ascii_uppercase() } else { letter })?;
            }
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        let [white, black] = self.hands;
        write!(f, "{} {white} {black} {}", letter(self.mover), self.quiet_slides)?;
        if self.setup.rules().rows_freeze {
            write!(f, " {} {}", self.rows_made[0], self.rows_made[1])?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn letter(side: Side) -> char {
    match side {
        Side::White => 'w',
        Side::Black => 'b',
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        if text.len() > MAX_POSITION_BYTES {
            return Err(PositionError::TooLong);
        }
        let fields: Vec<&str> = text.split_whitespace().collect();
        let &[variant, board, mover, white, black, slides, ref rows @ ..] = fields.as_slice()
        else {
            return Err(PositionError::Fields);
        };
        let mut position = read_board(variant.parse()?, board)?;
        position.mover = match mover {
            "w" => Side::White,
            "b" => Side::Black,
            _ => return Err(PositionError::Mover),
        };
        position.hands = [number(white, "White's hand")?, number(black, "Black's hand")?];
        position.quiet_slides = number(slides, "the slide count")?;
        position.rows_made = match (rows, position.setup.rules().rows_freeze) {
            ([], false) => [0; 2],
            ([white, black], true) => {
                [number(white, "White's rows")?, number(black, "Black's rows")?]
            }
            _ => return Err(PositionError::Fields),
        };
        validate(&position)?;
        Ok(position)
    }
}

fn number<N: FromStr>(text: &str, field: &'static str) -> Result<N, PositionError> {
    let digits_only = text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| digits_only).ok_or(PositionError::Number(field))
}

fn read_board(variant: Variant, board: &str) -> Result<Position, PositionError> {
    let ranks: Vec<&str> = board.rsplit('/').collect();
    let files = ranks[0].chars().count();
    if ranks.len() != usize::from(RANKS) || ranks.iter().any(|rank| rank.chars().count() != files) {
        return Err(PositionError::Shape);
    }
    let mut position = Setup::with_files(variant, files)?.start();
    for (symbols, rank) in ranks.iter().zip(0..) {
        for (symbol, file) in symbols.chars().zip(0..) {
            let square = Bitboard::of(Square::new(file, rank).ok_or(PositionError::Shape)?);
            let side = match symbol {
                '.' => continue,
                'w' | 'W' => Side::White,
                'b' | 'B' => Side::Black,
                _ => return Err(PositionError::Symbol(symbol)),
            };
            position.counters[side] = position.counters[side] | square;
            if symbol.is_ascii_uppercase() {
                position.frozen = position.frozen | square;
            }
        }
    }
    Ok(position)
}

fn validate(position: &Position) -> Result<(), PositionError> {
    let rules = position.setup.rules();
    let too_many = |side: Side| {
        position.counters[side].len().saturating_add(position.hands[side]) > rules.counters
    };
    if Side::BOTH.into_iter().any(too_many) {
        return Err(PositionError::TooManyCounters(rules.counters));
    }
    if !rules.rows_freeze && !position.frozen.is_empty() {
        return Err(PositionError::Frozen);
    }
    let [white, black] = position.hands;
    let in_order = match position.mover {
        Side::White => white == black,
        Side::Black => {
            position.hands == [0, 0] || black == white + 1 + u8::from(rules.paired_drops)
        }
    };
    if !in_order {
        return Err(PositionError::Hands);
    }
    let empty_centre = (position.empty() & Bitboard::CENTRE).len();
    if rules.paired_drops && position.is_dropping() && !(black | empty_centre).is_multiple_of(2) {
        return Err(PositionError::OddPairs);
    }
    Ok(())
}

/// Why a text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    #[error("a position has at most {MAX_POSITION_BYTES} bytes")]
    TooLong,
    #[error(
        "a position is the variant, the board, w or b, both hands and the slide count, \
         and in Shiva alone the rows that each side has made"
    )]
    Fields,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the board must be six ranks of equal width, joined by /")]
    Shape,
    #[error("{0:?} is not one of . w b W B")]
    Symbol(char),
    #[error("the side to move must be w or b, in lower case")]
    Mover,
    #[error("{0} must be a small whole number")]
    Number(&'static str),
    #[error("a side has at most {0} counters, board and hand together")]
    TooManyCounters(u8),
    #[error("only Shiva has frozen counters (W and B)")]
    Frozen,
    #[error(
        "the hands must be equal on White's turn, and on Black's both empty or Black's one drop \
         turn fuller"
    )]
    Hands,
    #[error("in Dala's drop phase, the hands and the empty centre squares are even in number")]
    OddPairs,
}

#[cfg(test)]
mod tests {
    use super::PositionError::*;
    use super::*;

    #[test]
    fn each_invalid_position_names_its_cause() {
        let five = "...../...../...../...../...../.....";
        let six = "....../....../....../....../....../......";
        for (text, error) in [
            (String::new(), Fields),
            (format!("shiva {five} w 12 12 0"), Fields),
            (format!("dara {five} w 12 12 0 0 0"), Fields),
            (format!("chess {five} w 12 12 0"), Setup(SetupError::UnknownVariant)),
            (format!("dara {six} w 12 12 0"), Setup(SetupError::NoSuchBoard(Variant::Dara))),
            (format!("dara {five}. w 12 12 0"), Shape),
            (format!("dara é{} w 12 12 0", &five[1..]), Symbol('é')),
            (format!("dara {five} x 12 12 0"), Mover),
            (format!("dara {five} w 12 12 -1"), Number("the slide count")),
            (format!("dara w{} w 255 255 0", &five[1..]), TooManyCounters(12)),
            (format!("dara W{} w 3 3 0", &five[1..]), Frozen),
            (format!("dara {five} w 11 12 0"), Hands),
            (format!("dara {five} b 12 12 0"), Hands),
            (format!("dala {six} w 11 11 0"), OddPairs),
            ("dala ....../....../..w.../....../....../...... w 4 4 0".into(), OddPairs),
            (" ".repeat(2000), TooLong),
        ] {
            assert_eq!(text.parse::<Position>(), Err(error), "{text}");
        }
    }
}
