//! Cards: the posted messages that the bot keeps true.

use std::time::Duration;

use super::channel::Channel;
use super::home::HomeCard;
use super::ids::{CardId, ChallengeId, GameId, MessageId, ServerId, TournamentId};
use super::time::Time;
use crate::rules::Side;

/// How far apart a round's games are announced, since a channel takes five messages in five seconds.
pub const BETWEEN_ANNOUNCEMENTS: Duration = Duration::from_millis(1100);

/// A call to Discord that has not landed this long after it was made never will.
pub const LONGEST_FLIGHT: Duration = Duration::from_secs(15);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub id: CardId,
    pub subject: Subject,
    pub channel: Channel,
    pub message: Option<MessageId>,
    /// Until its thread exists, the card whose message the thread will start from.
    pub in_thread_of: Option<CardId>,
    /// How often it has been asked to go to the foot of its channel, where a ping leads. It is a
    /// count so that a post in flight does not answer a later request too.
    pub moves_owed: u32,
    /// Rises whenever the message may have become untrue.
    pub revision: u32,
    /// The revision that the message is known to show; 0 until it has been posted.
    pub shown_revision: u32,
    /// When the outbox delivers it next.
    pub due: Option<Time>,
    /// How many deliveries in a row have failed.
    pub tries: u32,
    /// The same on every try of one post, so that Discord makes one message of them.
    pub nonce: i64,
}

/// What a card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Game(GameId, GameCard),
    Challenge(ChallengeId),
    Tournament(TournamentId, TournamentCard),
    Home(ServerId, HomeCard),
    /// What the bot says once, when it joins a server.
    Welcome(ServerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCard {
    Board,
    /// The message from which the game's thread starts.
    Announcement,
    /// The offer with this number.
    Offer(u32),
    /// Tells the challenger, who has this side, that the game is on.
    Accepted(Side),
    /// Reminds the player to move at this version of the game.
    Reminder(u32),
    /// Tells the player to move at this version that their time is short.
    Warning(u32),
    /// Tells the player who waits at this version that they may claim the win.
    Claim(u32),
    /// Tells the players that a moderator has changed its result.
    Ruling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentCard {
    Main,
    /// Tells this batch of the entrants when it starts.
    Reminder(u32),
    /// Calls this batch of an arena's entrants, who joined too long ago to count as ready.
    Call(u32),
    /// Names the winner at the foot of the channel, when the main card is far up.
    Result,
}

/// The least time between two edits of a card that many people change.
///
/// Discord allows a channel about five edits in 5 seconds, but only about three in 20 seconds of
/// messages that are over an hour old.
#[derive(Clone, Copy, Debug)]
pub struct Rest {
    young: Duration,
    old: Duration,
}

impl Rest {
    pub fn at_age(self, age: Duration) -> Duration {
        if age < Duration::from_hours(1) { self.young } else { self.old }
    }
}

impl Subject {
    /// `None` if every change is shown at once.
    pub fn rest(self) -> Option<Rest> {
        let (young, old) = match self {
            Subject::Tournament(..) => (3, 20),
            Subject::Home(_, HomeCard::Lobby) => (5, 30),
            Subject::Home(..) => (10, 60),
            _ => return None,
        };
        Some(Rest { young: Duration::from_secs(young), old: Duration::from_secs(old) })
    }
}

impl Card {
    /// Whether it is to be posted anew, not edited.
    pub fn moves_down(&self) -> bool {
        self.moves_owed > 0
    }

    /// Whether its message may be out of date.
    pub fn is_behind(&self) -> bool {
        self.shown_revision != self.revision || self.moves_down()
    }

    /// Whether the outbox has given up on it.
    pub fn is_lost(&self) -> bool {
        self.is_behind() && self.due.is_none() && self.in_thread_of.is_none()
    }

    /// Whether the outbox has failed to update it, so that a press is the best chance to.
    pub fn is_stuck(&self) -> bool {
        self.is_lost() || self.tries > 0
    }
}

/// Why a message was not delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The message has been deleted.
    MessageGone,
    /// The channel or thread has been deleted.
    ChannelGone,
    /// The answer is final: no access, a locked thread, a bad payload.
    Refused,
    /// It may or may not have arrived, and a later try may work.
    Passing { retry_after: Option<Duration> },
}
