//! Why a member may not do what they asked.

use super::ids::{ChannelId, GameId};
use crate::rules::{Illegal, SetupError, TurnError};

/// Nothing was changed. A case's name, in kebab case, is the key of its text in `assets/locales`.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Busy,
    TooFast,
    UnknownInput,
    BadOption(String),
    MissingOption(String),
    BadGameNumber,
    Setup(SetupError),
    UnreadableTurn(TurnError),
    Illegal(Illegal),
    NoSuchGame(GameId),
    /// Its row cannot be read.
    DamagedGame(GameId),
    /// The control was made for a game of that number in another database.
    OtherGame,
    NoRunningGame,
    NoFinishedGame,
    /// The command could mean any of these games.
    WhichGame(Vec<GameId>),
    NotAPlayer,
    NotYourTurn,
    GameOver(GameId),
    StillRunning(GameId),
    AlreadyStarted(GameId),
    /// The control belongs to an earlier state of things.
    Outdated,
    /// Games are limited to these channels.
    WrongChannel(Vec<ChannelId>),
    ServersOnly,
    NobodyToChallenge,
    CannotBePublic,
    NoClocksForGuests,
    NoClockAgainstComputer,
    SelfChallenge,
    BotChallenge,
    BotProfile,
    ChallengesOff,
    TooManyGames(usize),
    ChallengerHasTooManyGames,
    TooManyChallenges(usize),
    ChallengedTooOften,
    ChallengesTooOften(usize),
    ChallengeClosed,
    ChallengeNotForYou,
    OwnChallenge,
    ChallengerOnly,
    RematchOffered,
    Rematched,
    OpponentErased,
    AlreadyOffered,
    DrawTooSoon,
    UndoDeclined,
    TooManyUndos,
    OfferLapsed,
    OwnOffer,
    NothingToUndo,
    UndoInRatedGame,
    TooEarlyToClaim,
    HintsOnlyAgainstComputer,
    NoTurnsPlayed,
    OneReviewAtATime,
    NoSuchPuzzle,
    NoSuchSeason,
    NotAModerator,
    SameResult(GameId),
    TooManyChannels(usize),
    ChannelNotListed,
    AlreadyVoid(GameId),
    AlreadyBarred,
    NotBarred,
}

pub fn ensure(allowed: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(otherwise) }
}
