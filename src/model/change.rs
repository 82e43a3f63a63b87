//! What a transaction has changed.

use std::time::Duration;

use super::card::Subject;
use super::channel::{Channel, Shard};
use super::ids::{ChallengeId, GameId, ServerId, TournamentId, UserId};
use super::time::Day;

/// It says what happened, and never who must hear. The store turns it into stale cards, and
/// broadcasts it after the commit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    GameBegun(GameId),
    /// A turn, an undo, a hint, a rematch: anything in a game that has no case of its own here.
    Game(GameId),
    /// An offer in this game was made or answered.
    Offer(GameId),
    /// This game has waited long enough for its next reminder or warning.
    Nudge(GameId),
    /// This game has ended, or its result has been changed.
    Result(GameId),
    GamesDeleted(Vec<GameId>),
    /// A game's clock has started or stopped, or its deadline has moved by this much.
    Clock {
        game: GameId,
        by: Duration,
    },
    /// The deadlines of all of a shard's games have moved by this much.
    Clocks {
        shard: Shard,
        by: Duration,
    },
    Challenge(ChallengeId),
    Tournament(TournamentId),
    ArenaClosed(TournamentId),
    /// A server's present ratings, or the variant whose table it shows first.
    Ratings(ServerId),
    /// A server's past results, or the names in them.
    History(ServerId),
    /// A member was barred, or their bar was lifted.
    Bar {
        server: ServerId,
        user: UserId,
    },
    /// Some of a member's links to the live board no longer work.
    LinksEnded(UserId),
    /// The language of a server's public messages.
    Language(ServerId),
    DailySolved {
        server: ServerId,
        day: Day,
    },
    DayEnded {
        server: ServerId,
        day: Day,
    },
    /// A card has a new message, in the channel `to`. `from` is the card's channel before that.
    Posted {
        subject: Subject,
        from: Channel,
        to: Channel,
        is_first: bool,
    },
}
