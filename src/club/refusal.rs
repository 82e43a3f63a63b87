use super::{ChannelId, GameId, StoreError};
use crate::rules::{Illegal, SetupError};

#[derive(Debug, thiserror::Error)]
pub enum ClubError {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("a search did not finish")]
    Search,
}

/// Why a player may not do what they asked. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Setup(SetupError),
    Illegal(Illegal),
    NoSuchGame(GameId),
    NoRunningGame,
    NoFinishedGame,
    /// The command could mean any of these games.
    WhichGame(Vec<GameId>),
    NotAPlayer,
    NotYourTurn,
    GameOver(GameId),
    StillRunning(GameId),
    /// The control belongs to an earlier state of the game.
    Outdated,
    /// Games are limited to these channels.
    WrongChannel(Vec<ChannelId>),
    ServersOnly,
    NobodyToChallenge,
    CannotBePublic,
    NoClocksForGuests,
    SelfChallenge,
    ChallengesOff,
    TooManyGames {
        most: usize,
    },
    ChallengerHasTooManyGames,
    TooManyChallenges {
        most: usize,
    },
    ChallengedTooOften,
    ChallengesTooOften {
        most: usize,
    },
    ChallengeClosed,
    ChallengeNotForYou,
    OwnChallenge,
    ChallengerOnly,
    RematchOffered,
    Rematched,
    OpponentErased,
    AlreadyOffered,
    OwnOffer,
    NothingToUndo,
    UndoInRatedGame,
    TooEarlyToClaim {
        days: u64,
    },
    HintsOnlyAgainstComputer,
    NoTurnsPlayed,
    OneReviewAtATime,
    NoSuchPuzzle,
    NoSuchSeason,
    NotAModerator,
    TooManyChannels {
        most: usize,
    },
    ChannelNotListed,
    AlreadyVoid(GameId),
    AlreadyBarred,
    NotBarred,
}

impl From<Refusal> for ClubError {
    fn from(refusal: Refusal) -> ClubError {
        ClubError::Refused(refusal)
    }
}

impl From<Illegal> for ClubError {
    fn from(rule: Illegal) -> ClubError {
        Refusal::Illegal(rule).into()
    }
}

impl From<SetupError> for ClubError {
    fn from(error: SetupError) -> ClubError {
        Refusal::Setup(error).into()
    }
}

pub(super) fn ensure(allowed: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(otherwise) }
}
