use super::bitboard::Rows;
use super::{Bitboard, Ending, Outcome, Setup, Side, Square, Turn};

/// A player with fewer counters than this has lost.
const FEWEST_COUNTERS: u8 = 3;
const ROWS_TO_WIN_OUTRIGHT: u8 = 3;

/// A valid state of the board and the hands. It comes from [`Setup::start`], a turn, or parsing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) setup: Setup,
    pub(super) counters: [Bitboard; 2],
    pub(super) frozen: Bitboard,
    pub(super) hands: [u8; 2],
    pub(super) rows_made: [u8; 2],
    pub(super) mover: Side,
    pub(super) quiet_slides: u16,
}

impl Setup {
    /// The empty board, with White to move.
    pub fn start(self) -> Position {
        Position {
            setup: self,
            counters: [Bitboard::EMPTY; 2],
            frozen: Bitboard::EMPTY,
            hands: [self.rules().counters; 2],
            rows_made: [0; 2],
            mover: Side::White,
            quiet_slides: 0,
        }
    }
}

impl Position {
    /// The variant and the board.
    #[inline]
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Whose turn it is.
    #[inline]
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// Whose counter stands on a square.
    pub fn owner(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.counters[side].contains(square))
    }

    /// How many counters a side has yet to drop.
    #[inline]
    pub fn hand(&self, side: Side) -> u8 {
        self.hands[side]
    }

    #[inline]
    pub(crate) fn counters(&self, side: Side) -> Bitboard {
        self.counters[side]
    }

    #[inline]
    pub(crate) fn empty(&self) -> Bitboard {
        self.setup.squares() & !(self.counters[0] | self.counters[1])
    }

    /// Both sides' counters on the board.
    pub(crate) fn occupied(&self) -> Bitboard {
        self.counters[0] | self.counters[1]
    }

    #[inline]
    pub(crate) fn frozen(&self) -> Bitboard {
        self.frozen
    }

    /// A side's counters, on the board and in hand together.
    #[inline]
    pub(crate) fn material(&self, side: Side) -> u8 {
        self.counters[side].len() + self.hands[side]
    }

    /// How many of a side's counters have been captured.
    pub(crate) fn lost(&self, side: Side) -> u8 {
        self.setup.rules().counters - self.material(side)
    }

    /// How many rows a side has made. Only Shiva counts them.
    #[inline]
    pub(crate) fn rows_made(&self, side: Side) -> u8 {
        self.rows_made[side]
    }

    /// The slides since the last capture.
    #[inline]
    pub(crate) fn quiet_slides(&self) -> u16 {
        self.quiet_slides
    }

    #[inline]
    pub(crate) fn is_dropping(&self) -> bool {
        self.hands[self.mover] > 0
    }

    /// Whether this is the same position as `other`, ignoring the count of quiet slides.
    pub(crate) fn repeats(&self, other: &Position) -> bool {
        *self == Position { quiet_slides: self.quiet_slides, ..*other }
    }

    /// The rows that the mover would make by this slide.
    #[inline]
    pub(crate) fn rows_made_by(&self, from: Square, to: Square) -> Rows {
        let before = self.counters[self.mover];
        let rows = (before ^ Bitboard::of(from) ^ Bitboard::of(to)).rows();
        if self.setup.rules().shrinking_makes_rows {
            rows.without(before.rows())
        } else {
            rows.through(to)
        }
    }

    /// How many counters this slide must capture.
    #[inline]
    pub(crate) fn captures_earned(&self, from: Square, to: Square) -> u8 {
        let spare = self.material(!self.mover).saturating_sub(FEWEST_COUNTERS - 1);
        self.rows_made_by(from, to).len().min(self.setup.rules().most_captures).min(spare)
    }

    /// The position after a turn that the caller knows to be legal.
    #[inline]
    pub(crate) fn after(&self, turn: Turn) -> Position {
        let (mut next, mover) = (*self, self.mover);
        let (toggled, dropped) = match turn {
            Turn::Drop(square) => (Bitboard::of(square), 1),
            Turn::Pair(one, other) => (Bitboard::of(one) | Bitboard::of(other), 2),
            Turn::Slide { from, to, captures } => {
                let taken = captures.set();
                next.counters[!mover] = self.counters[!mover] & !taken;
                next.quiet_slides =
                    if taken.is_empty() { self.quiet_slides.saturating_add(1) } else { 0 };
                if self.setup.rules().rows_freeze {
                    let rows = self.rows_made_by(from, to);
                    next.frozen = (self.frozen | rows.squares()) & !taken;
                    next.rows_made[mover] = self.rows_made[mover].saturating_add(rows.len());
                }
                (Bitboard::of(from) | Bitboard::of(to), 0)
            }
        };
        next.counters[mover] = self.counters[mover] ^ toggled;
        next.hands[mover] -= dropped;
        next.mover = !mover;
        next
    }

    /// The same board with the other side to move, which shows what that side threatens.
    #[inline]
    pub(crate) fn passed(&self) -> Position {
        Position { mover: !self.mover, ..*self }
    }

    /// A win by counters or by Shiva's rows, which takes no turn generation to see.
    #[inline]
    pub(crate) fn win_by_count(&self) -> Option<Outcome> {
        [!self.mover, self.mover].into_iter().find_map(|side| {
            let ending = if self.material(!side) < FEWEST_COUNTERS {
                Ending::TooFewCounters
            } else if self.rows_made[side] >= ROWS_TO_WIN_OUTRIGHT && self.rows_made[!side] == 0 {
                Ending::ThreeRows
            } else {
                return None;
            };
            Some(Outcome { winner: Some(side), ending })
        })
    }
}
