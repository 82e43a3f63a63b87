use super::Side;

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Side>,
    /// The rule that applied.
    pub ending: Ending,
}

/// A rule that ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The loser has fewer than three counters.
    TooFewCounters,
    /// The loser has no legal turn.
    Trapped,
    /// In Shiva, the winner made three rows and the loser none.
    ThreeRows,
    /// The same position stood for the third time.
    Repetition,
    /// A hundred slides in a row captured nothing.
    NoCaptures,
}

/// How a game came out, whether the rules ended it or something else did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameResult {
    Win(Side),
    Draw,
    /// The game is over, and counts for nothing.
    Void,
}

impl GameResult {
    pub(crate) fn of(winner: Option<Side>) -> GameResult {
        winner.map_or(GameResult::Draw, GameResult::Win)
    }

    pub(crate) fn winner(self) -> Option<Side> {
        if let GameResult::Win(side) = self { Some(side) } else { None }
    }
}
