//! Each thing that can go wrong, as one line that names the cause.

use super::phrases::variant_name;
use super::visit::{Trouble, Visit};
use super::words::{Words, say};
use crate::club::{ChannelId, ClubError, Refusal, StoreError};
use crate::rules::{Illegal, MAX_TYPED_CHARS, SetupError, Square, TurnError, Variant};

impl Visit {
    pub(super) fn explain(&self, trouble: Trouble) -> String {
        match trouble {
            Trouble::Said(line) => line,
            Trouble::Club(ClubError::Refused(refusal)) => self.words.refusal(&refusal),
            Trouble::Club(ClubError::Store(StoreError::Busy)) => say!(self.words, "busy"),
            Trouble::Club(error) => {
                tracing::error!(%error, "could not answer a request");
                say!(self.words, "sorry")
            }
        }
    }
}

pub(super) fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(", ")
}

impl Words {
    fn refusal(self, refusal: &Refusal) -> String {
        match *refusal {
            Refusal::Setup(SetupError::UnknownVariant) => {
                say!(self, "no-such-variant", variants = Variant::ALL.map(variant_name).join(", "))
            }
            Refusal::Setup(SetupError::NoSuchBoard(variant)) => {
                say!(
                    self,
                    "no-such-board",
                    variant = variant_name(variant),
                    boards = variant.boards()
                )
            }
            Refusal::Illegal(rule) => self.illegal(rule),
            Refusal::NoSuchGame(game) => say!(self, "no-such-game", game = game.to_string()),
            Refusal::NoRunningGame => say!(self, "no-running-game"),
            Refusal::NoFinishedGame => say!(self, "no-finished-game"),
            Refusal::WhichGame(_) => say!(self, "which-game"),
            Refusal::NotAPlayer => say!(self, "not-a-player"),
            Refusal::NotYourTurn => say!(self, "not-your-turn"),
            Refusal::GameOver(game) => say!(self, "game-over", game = game.0),
            Refusal::StillRunning(game) => say!(self, "still-running", game = game.0),
            Refusal::Outdated => say!(self, "outdated"),
            Refusal::WrongChannel(ref allowed) => {
                say!(self, "wrong-channel", channels = channel_list(allowed))
            }
            Refusal::ServersOnly => say!(self, "servers-only"),
            Refusal::NobodyToChallenge => say!(self, "nobody-to-challenge"),
            Refusal::CannotBePublic => say!(self, "cannot-be-public"),
            Refusal::NoClocksForGuests => say!(self, "no-clocks-for-guests"),
            Refusal::SelfChallenge => say!(self, "self-challenge"),
            Refusal::ChallengesOff => say!(self, "challenges-off"),
            Refusal::TooManyGames { most } => say!(self, "too-many-games", most = most),
            Refusal::ChallengerHasTooManyGames => say!(self, "challenger-has-too-many-games"),
            Refusal::TooManyChallenges { most } => say!(self, "too-many-challenges", most = most),
            Refusal::ChallengedTooOften => say!(self, "challenged-too-often"),
            Refusal::ChallengesTooOften { most } => say!(self, "challenges-too-often", most = most),
            Refusal::ChallengeClosed => say!(self, "challenge-closed"),
            Refusal::ChallengeNotForYou => say!(self, "challenge-not-for-you"),
            Refusal::OwnChallenge => say!(self, "own-challenge"),
            Refusal::ChallengerOnly => say!(self, "challenger-only"),
            Refusal::RematchOffered => say!(self, "rematch-offered"),
            Refusal::Rematched => say!(self, "rematched"),
            Refusal::OpponentErased => say!(self, "opponent-erased"),
            Refusal::AlreadyOffered => say!(self, "already-offered"),
            Refusal::OwnOffer => say!(self, "own-offer"),
            Refusal::NothingToUndo => say!(self, "nothing-to-undo"),
            Refusal::UndoInRatedGame => say!(self, "undo-in-rated-game"),
            Refusal::TooEarlyToClaim { days } => say!(self, "too-early-to-claim", days = days),
            Refusal::HintsOnlyAgainstComputer => say!(self, "hints-only-against-computer"),
            Refusal::NoTurnsPlayed => say!(self, "no-turns-played"),
            Refusal::OneReviewAtATime => say!(self, "one-review-at-a-time"),
            Refusal::NoSuchPuzzle => say!(self, "no-such-puzzle"),
            Refusal::NoSuchSeason => say!(self, "no-such-season"),
            Refusal::NotAModerator => say!(self, "not-a-moderator"),
            Refusal::TooManyChannels { most } => say!(self, "too-many-channels", most = most),
            Refusal::ChannelNotListed => say!(self, "channel-not-listed"),
            Refusal::AlreadyVoid(game) => say!(self, "already-void", game = game.0),
            Refusal::AlreadyBarred => say!(self, "already-barred"),
            Refusal::NotBarred => say!(self, "not-barred"),
        }
    }

    pub(super) fn illegal(self, rule: Illegal) -> String {
        let on = |key: &str, square: Square| say!(self, key, square = square.to_string());
        match rule {
            Illegal::GameOver => say!(self, "illegal-game-over"),
            Illegal::OffBoard(square) => on("illegal-off-board", square),
            Illegal::MustDrop => say!(self, "illegal-must-drop"),
            Illegal::MustDropPair => say!(self, "illegal-must-drop-pair"),
            Illegal::MustSlide => say!(self, "illegal-must-slide"),
            Illegal::Occupied(square) => on("illegal-occupied", square),
            Illegal::NamedTwice(square) => on("illegal-named-twice", square),
            Illegal::CentreFirst => say!(self, "illegal-centre-first"),
            Illegal::DropJoinsThree(square) => on("illegal-drop-joins-three", square),
            Illegal::NoCounter(square) => on("illegal-no-counter", square),
            Illegal::NotYours(square) => on("illegal-not-yours", square),
            Illegal::Frozen(square) => on("illegal-frozen", square),
            Illegal::Stuck(square) => on("illegal-stuck", square),
            Illegal::NotAdjacent(from, to) => {
                say!(self, "illegal-not-adjacent", from = from.to_string(), to = to.to_string())
            }
            Illegal::SlideJoinsFour(square) => on("illegal-slide-joins-four", square),
            Illegal::NoRow => say!(self, "illegal-no-row"),
            Illegal::MustCapture => say!(self, "illegal-must-capture"),
            Illegal::TooManyCaptures(count) => {
                say!(self, "illegal-too-many-captures", count = count)
            }
            Illegal::NotEnemy(square) => on("illegal-not-enemy", square),
            Illegal::Protected(square) => on("illegal-protected", square),
        }
    }

    pub(super) fn unreadable_turn(self, error: TurnError) -> String {
        match error {
            TurnError::Unreadable => say!(self, "turn-unreadable"),
            TurnError::NoSuchSquare(file, rank) => {
                say!(self, "illegal-off-board", square = format!("{file}{rank}"))
            }
            TurnError::TooLong => say!(self, "turn-too-long", most = MAX_TYPED_CHARS),
        }
    }
}
