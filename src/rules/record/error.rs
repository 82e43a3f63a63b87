use crate::rules::{Illegal, PositionError, SetupError, Side, Turn, TurnError};

/// Why a text is not a game record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("a game record has at most 1 MiB")]
    TooLarge,
    #[error("the game record is empty, or is not plain text: it has no tags and no turns")]
    Empty,
    #[error("tag {0} is not written as [Name \"value\"]")]
    Tag(usize),
    #[error("the {0} tag disagrees with the rest of the record")]
    Conflict(&'static str),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("in the Position tag, {0}")]
    Position(#[from] PositionError),
    #[error("the Result tag must be 1-0, 0-1, 1/2-1/2 or *")]
    UnknownResult,
    #[error("the turns end the game {0}, but the record gives another result")]
    WrongResult(&'static str),
    #[error(
        "{side:?}'s turn {number}, {text:?}, cannot be read: {cause}; other words go in {{braces}}"
    )]
    Unreadable { number: usize, side: Side, text: String, cause: TurnError },
    #[error("{side:?}'s turn {number}, {turn}, is illegal: {rule}")]
    Illegal { number: usize, side: Side, turn: Turn, rule: Illegal },
    #[error("line {line} seems to begin a second game, because {sign}; keep one game in a file")]
    SeveralGames { line: usize, sign: &'static str },
    #[error("the {bracket} on line {line} is never closed")]
    Unclosed { line: usize, bracket: char },
    #[error("the {bracket} on line {line} closes nothing")]
    Unopened { line: usize, bracket: char },
    #[error(
        "on line {line}, the numbering does not fit {side:?}'s turn {number}, {turn}; look for a \
         missing or extra turn up to there, or correct the number"
    )]
    Numbering { line: usize, number: usize, side: Side, turn: Turn },
    #[error(
        "on line {0}, a ; would make a comment of what looks like more of the game; \
         separate turns with spaces, or put the comment in {{braces}}"
    )]
    CommentOrTurns(usize),
}
