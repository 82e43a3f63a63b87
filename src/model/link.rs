//! Links to the live board.

use super::caller::Caller;
use super::game::HostedGame;
use super::ids::{GameId, UserId};
use super::time::{DAY, Time};
use crate::rules::Side;

/// A link lapses this many days after it was given.
pub const LINK_DAYS: u32 = 7;

/// What a link's secret opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardLink {
    /// Of the secret, which only its owner has.
    pub hash: Vec<u8>,
    pub owner: UserId,
    /// The game that it was given for, or the next level after it. Later ones follow from that.
    pub game: GameId,
    /// Otherwise it is an onlooker's, and never plays, whoever owns it.
    pub is_seat: bool,
    /// The language of its owner's Discord.
    pub locale: String,
    pub made_at: Time,
}

impl BoardLink {
    pub fn has_lapsed(&self, now: Time) -> bool {
        self.made_at + DAY * LINK_DAYS <= now
    }

    /// The side that it plays in a game.
    pub fn side_in(&self, game: &HostedGame) -> Option<Side> {
        game.side_of(self.owner).filter(|_| self.is_seat)
    }

    /// Its owner as a game knows them, in no channel and with no powers.
    pub fn caller_in(&self, game: &HostedGame) -> Caller {
        let player = self.side_in(game).and_then(|side| game.seats[side].person());
        Caller {
            user: self.owner,
            name: player.and_then(|player| player.name.clone()).unwrap_or_default(),
            locale: player.and_then(|player| player.locale.clone()).unwrap_or(self.locale.clone()),
            manages_server: false,
            manages_events: false,
            scope: game.origin.scope,
            place: None,
        }
    }
}
