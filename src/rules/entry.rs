//! Entering a turn square by square, and naming the rule that an illegal one breaks.

use super::{Bitboard, Captures, Position, Square, Turn};

/// The squares chosen so far: a whole turn, or the start of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Complete(Turn),
    Open(Choice),
}

/// The next square that a player has to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Choice {
    pub(crate) stage: Stage,
    /// Exactly the squares that lead on to a legal turn.
    pub(crate) options: Bitboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// Where to drop, or where to put the first of a pair.
    Drop,
    SecondDrop {
        first: Square,
    },
    /// Which counter to slide.
    Counter,
    Target {
        from: Square,
    },
    /// Which counter to take; `owed` counts this one too.
    Victim {
        from: Square,
        to: Square,
        taken: Option<Square>,
        owed: u8,
    },
}

impl Position {
    /// What the mover has to choose first, unless the position is won.
    pub(crate) fn first_choice(&self) -> Option<Choice> {
        let stage = if self.is_dropping() { Stage::Drop } else { Stage::Counter };
        self.win().is_none().then(|| Choice { stage, options: self.first_squares() })
    }

    /// Follows the squares of a turn, or of its beginning.
    pub(crate) fn enter(&self, squares: &[Square]) -> Result<Entry, Illegal> {
        let mut entry = Entry::Open(self.first_choice().ok_or(Illegal::GameOver)?);
        if let Some(&outside) = squares.iter().find(|&&s| !self.setup.squares().contains(s)) {
            return Err(Illegal::OffBoard(outside));
        }
        if self.is_dropping() && squares.len() > 1 + usize::from(self.setup.rules().paired_drops) {
            return Err(self.wrong_kind());
        }
        for &square in squares {
            entry = match entry {
                Entry::Open(choice) if choice.options.contains(square) => {
                    self.choose(choice.stage, square)
                }
                Entry::Open(Choice { stage: Stage::Counter, .. }) => {
                    // If the player named a target too, say what is wrong with that.
                    return Err(match (self.why_not(Stage::Counter, square), squares.get(1)) {
                        (Illegal::Stuck(from), Some(&to)) => {
                            self.why_not(Stage::Target { from }, to)
                        }
                        (Illegal::NoCounter(_), None) => Illegal::MustSlide,
                        (reason, _) => reason,
                    });
                }
                Entry::Open(choice) => return Err(self.why_not(choice.stage, square)),
                Entry::Complete(turn) if turn.captured().is_empty() => return Err(Illegal::NoRow),
                Entry::Complete(turn) => {
                    return Err(Illegal::TooManyCaptures(turn.captured().len()));
                }
            };
        }
        Ok(entry)
    }

    /// The position after a turn, or the rule that forbids it.
    pub fn play(&self, turn: Turn) -> Result<Position, Illegal> {
        let right_kind = match turn {
            Turn::Drop(_) => self.is_dropping() && !self.setup.rules().paired_drops,
            Turn::Pair(..) => self.is_dropping() && self.setup.rules().paired_drops,
            Turn::Slide { .. } => !self.is_dropping(),
        };
        if !right_kind && self.win().is_none() {
            return Err(self.wrong_kind());
        }
        match self.enter(&turn.squares().collect::<Vec<_>>())? {
            Entry::Complete(turn) => Ok(self.after(turn)),
            Entry::Open(_) => Err(Illegal::MustCapture),
        }
    }

    fn choose(&self, stage: Stage, square: Square) -> Entry {
        let open = |stage, options| Entry::Open(Choice { stage, options });
        let slide = |from, to, captures| Entry::Complete(Turn::Slide { from, to, captures });
        let others = !Bitboard::of(square);
        match stage {
            Stage::Drop if self.setup.rules().paired_drops => {
                open(Stage::SecondDrop { first: square }, self.drop_targets() & others)
            }
            Stage::Drop => Entry::Complete(Turn::Drop(square)),
            Stage::SecondDrop { first } => Entry::Complete(Turn::pair(first, square)),
            Stage::Counter => open(Stage::Target { from: square }, self.slide_targets(square)),
            Stage::Target { from } => match self.captures_earned(from, square) {
                0 => slide(from, square, Captures::NONE),
                owed => open(Stage::Victim { from, to: square, taken: None, owed }, self.victims()),
            },
            Stage::Victim { from, to, taken: Some(first), .. } => {
                slide(from, to, Captures::two(first, square))
            }
            Stage::Victim { from, to, owed: 1, .. } => slide(from, to, Captures::one(square)),
            Stage::Victim { from, to, .. } => {
                let stage = Stage::Victim { from, to, taken: Some(square), owed: 1 };
                open(stage, self.victims() & others)
            }
        }
    }

    fn wrong_kind(&self) -> Illegal {
        match (self.is_dropping(), self.setup.rules().paired_drops) {
            (true, true) => Illegal::MustDropPair,
            (true, false) => Illegal::MustDrop,
            (false, _) => Illegal::MustSlide,
        }
    }

    /// The rule that keeps a square out of a stage's options.
    fn why_not(&self, stage: Stage, square: Square) -> Illegal {
        let owner = self.owner(square);
        match stage {
            Stage::SecondDrop { first } if first == square => Illegal::NamedTwice(square),
            Stage::Drop | Stage::SecondDrop { .. } => match owner {
                Some(_) => Illegal::Occupied(square),
                None if self.setup.rules().paired_drops => Illegal::CentreFirst,
                None if self.setup.rules().drop_may_join_three => Illegal::DropJoinsFour(square),
                None => Illegal::DropJoinsThree(square),
            },
            Stage::Counter => match owner {
                None => Illegal::NoCounter(square),
                Some(side) if side != self.mover => Illegal::NotYours(square),
                Some(_) if self.frozen.contains(square) => Illegal::Frozen(square),
                Some(_) => Illegal::Stuck(square),
            },
            Stage::Target { from } => match owner {
                _ if from.direction_to(square).is_none() => Illegal::NotAdjacent(from, square),
                Some(_) => Illegal::Occupied(square),
                None => Illegal::SlideJoinsFour(square),
            },
            Stage::Victim { taken, .. } if taken == Some(square) => Illegal::NamedTwice(square),
            Stage::Victim { .. } if owner == Some(!self.mover) => Illegal::Protected(square),
            Stage::Victim { .. } => Illegal::NotEnemy(square),
        }
    }
}

/// The rule that a turn breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("{0} is not on the board")]
    OffBoard(Square),
    #[error("there are counters in hand, so the turn is a drop on one square")]
    MustDrop,
    #[error("there are counters in hand, so the turn is a drop on two squares")]
    MustDropPair,
    #[error("the hand is empty, so the turn is a slide")]
    MustSlide,
    #[error("{0} is occupied")]
    Occupied(Square),
    #[error("{0} is named twice")]
    NamedTwice(Square),
    #[error("c3, c4, d3 and d4 must be filled first")]
    CentreFirst,
    #[error("a drop on {0} would put three or more in a line")]
    DropJoinsThree(Square),
    #[error("there is no counter on {0}")]
    NoCounter(Square),
    #[error("the counter on {0} is the opponent's")]
    NotYours(Square),
    #[error("the counter on {0} is frozen")]
    Frozen(Square),
    #[error("the counter on {0} has nowhere to slide")]
    Stuck(Square),
    #[error("{1} is not one square up, down, left or right of {0}")]
    NotAdjacent(Square, Square),
    #[error("a slide to {0} would put four or more in a line")]
    SlideJoinsFour(Square),
    #[error("the slide makes no row of exactly three, so it captures nothing")]
    NoRow,
    #[error("the slide must name a counter to capture for each row that it makes")]
    MustCapture,
    #[error("the slide captures only {0}")]
    TooManyCaptures(u8),
    #[error("there is no enemy counter on {0}")]
    NotEnemy(Square),
    #[error("{0} stands in a row of three, so it is protected")]
    Protected(Square),
    #[error("a drop on {0} would put four or more in a line")]
    DropJoinsFour(Square),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_illegal_turn_names_its_rule() {
        let dropping = "dara ...../...../bb.../ww.../...../..... w 10 10 0";
        let sliding = "dara ..bbb/...../b..../ww.w./....b/w.... w 0 0 0";
        let dala = "dala ....../....../....../....../....../...... w 12 12 0";
        let shiva = "shiva WWW../...w./...../b...b/...../wb... w 0 0 0 1 0";
        for (position, turn, rule) in [
            (dropping, "f1", "f1 is not on the board"),
            (dropping, "a3", "a3 is occupied"),
            (dropping, "c3", "a drop on c3 would put three or more in a line"),
            (dropping, "a3-a2", "there are counters in hand, so the turn is a drop on one square"),
            (sliding, "c3", "the hand is empty, so the turn is a slide"),
            (sliding, "c3-c4", "there is no counter on c3"),
            (sliding, "a4-a5", "the counter on a4 is the opponent's"),
            (sliding, "a1-b2", "b2 is not one square up, down, left or right of a1"),
            (sliding, "a3-a4", "a4 is occupied"),
            (
                sliding,
                "a1-a2xa4",
                "the slide makes no row of exactly three, so it captures nothing",
            ),
            (
                sliding,
                "d3-c3",
                "the slide must name a counter to capture for each row that it makes",
            ),
            (sliding, "d3-c3xe6", "e6 stands in a row of three, so it is protected"),
            (sliding, "d3-c3xa1", "there is no enemy counter on a1"),
            (sliding, "d3-c3xa4xe2", "the slide captures only 1"),
            (dala, "c3", "there are counters in hand, so the turn is a drop on two squares"),
            (dala, "a1,c3", "c3, c4, d3 and d4 must be filled first"),
            (dala, "c3,c3", "c3 is named twice"),
            (shiva, "a6-a5", "the counter on a6 is frozen"),
            (shiva, "d5-d6", "a slide to d6 would put four or more in a line"),
        ] {
            let position: Position = position.parse().unwrap();
            assert_eq!(position.play(turn.parse().unwrap()).unwrap_err().to_string(), rule);
        }
    }
}
