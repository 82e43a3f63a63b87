//! The ladder of eight opponents.

use super::score::Score;
use super::textbook::Taste;

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub fn new(number: u8) -> Option<Level> {
        Level::all().find(|level| level.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// From the weakest to the strongest.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> + Clone {
        (1..=LADDER.len() as u8).map(Level)
    }

    /// The most nodes that one of its turns takes.
    pub fn nodes(self) -> u64 {
        self.style().nodes
    }

    pub(super) fn style(self) -> Style {
        LADDER[usize::from(self.0) - 1]
    }
}

impl Default for Level {
    fn default() -> Level {
        Level(3)
    }
}

/// A level errs as people do: it looks only so far, and misjudges what it sees there.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub mind: Mind,
    pub depth: u8,
    pub nodes: u64,
    /// The largest error in its score for a position, which also varies its play.
    pub blur: Score,
}

#[derive(Clone, Copy)]
pub(super) enum Mind {
    Classic(Taste),
    Learned,
}

/// Likes to take counters and to line its own up, and sees no danger.
const EAGER: Taste =
    Taste { counter: 300, row: 0, threat: 0, initiative: 0, gap: 5, mobility: 0, centre: 0 };
/// The classic aggressive opponent. Without room to move, it would freeze itself in at Shiva.
const ROW_HUNGRY: Taste =
    Taste { row: 100, threat: 30, initiative: 60, gap: 10, mobility: 30, ..EAGER };

const LADDER: [Style; 8] = [
    Style { mind: Mind::Classic(EAGER), depth: 1, nodes: 1_000, blur: 130 },
    Style { mind: Mind::Classic(EAGER), depth: 2, nodes: 4_000, blur: 240 },
    Style { mind: Mind::Classic(ROW_HUNGRY), depth: 2, nodes: 20_000, blur: 155 },
    Style { mind: Mind::Learned, depth: 2, nodes: 2_000, blur: 490 },
    Style { mind: Mind::Learned, depth: 3, nodes: 2_000, blur: 270 },
    Style { mind: Mind::Learned, depth: 5, nodes: 2_500, blur: 140 },
    Style { mind: Mind::Learned, depth: u8::MAX, nodes: 20_000, blur: 60 },
    Style { mind: Mind::Learned, depth: u8::MAX, nodes: 2_000_000, blur: 8 },
];
