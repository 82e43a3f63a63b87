use std::fmt;

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Level(u8);

impl Level {
    pub(crate) const BOTTOM: Level = Level(1);
    pub(crate) const TOP: Level = Level(8);

    pub(crate) fn new(number: u8) -> Option<Level> {
        Level::all().find(|level| level.0 == number)
    }

    pub(crate) const fn number(self) -> u8 {
        self.0
    }

    /// From the weakest to the strongest.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Level> + Clone {
        (Level::BOTTOM.0..=Level::TOP.0).map(Level)
    }
}

impl Default for Level {
    fn default() -> Level {
        Level(3)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
