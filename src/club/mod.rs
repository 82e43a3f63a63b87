//! What members can do, and whether they may.
//!
//! [`Club`] hands out one small type for each area. A method that changes anything does so in one
//! transaction. The store turns its changes into stale cards, and broadcasts them to
//! [`Club::changes`].

mod challenges;
mod daily;
mod error;
mod fair_play;
mod games;
mod home;
mod inspection;
mod languages;
mod learning;
mod links;
mod lobby;
mod locking;
mod matching;
mod members;
mod moderation;
mod names;
mod open_boards;
mod outbox;
mod presence;
mod reach;
mod schedule;
mod search_pool;
mod servers;
mod services;
mod standings;
mod tournaments;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::broadcast;

pub use challenges::{Challenges, Invitation, Proposed};
pub use error::{ClubError, Result};
pub use games::{Clocks, Fallback, GameOptions, Games, Offered, Offers, Played, Started, Turns};
pub use inspection::Conduct;
pub use languages::Languages;
pub use learning::{
    Analysis, Coach, DailyPost, Lesson, LessonTry, Lessons, Puzzles, Puzzling, Refutation,
    ReviewedError, Solving, Studies,
};
pub use links::{Links, LiveGame};
pub use lobby::{Lobbies, Lobby};
pub use locking::locked;
pub use members::Members;
pub use moderation::{Moderation, RulingLog, Setting};
pub use names::Names;
pub use open_boards::OpenBoard;
pub use outbox::{Delivered, Outbox, Owed};
pub use presence::Presence;
pub use reach::Reach;
pub use schedule::Schedule;
pub use servers::Servers;
pub use standings::{GamePage, Leaderboard, Podium, Profile, Recap, Standings};
pub use tournaments::Tournaments;

pub use crate::engine::{Hint, HintReason, Line, RatedTurn, Review, Verdict};
use crate::model::{Caller, Change, Clock, Time};
use crate::store::Store;
use services::Services;

#[derive(Clone)]
pub struct Club(Arc<Services>);

macro_rules! areas {
    ($($method:ident: $area:ident),*) => {$(
        pub fn $method(&self) -> $area<'_> {
            $area { services: &self.0 }
        }
    )*};
}

impl Club {
    /// `threads` is the number of searches at once.
    pub fn new(store: Store, clock: Clock, seed: u64, threads: NonZeroUsize) -> Club {
        Club(Arc::new(Services::new(store, clock, seed, threads)))
    }

    areas!(lobbies: Lobbies, challenges: Challenges, games: Games, turns: Turns, clocks: Clocks, offers: Offers, coach: Coach,
        studies: Studies, lessons: Lessons, puzzles: Puzzles, standings: Standings, members: Members,
        servers: Servers, outbox: Outbox, schedule: Schedule, presence: Presence, reach: Reach,
        tournaments: Tournaments, languages: Languages, names: Names, links: Links);

    /// Refuses a caller who does not manage the server that they are in.
    pub fn moderation<'a>(&'a self, caller: &'a Caller) -> Result<Moderation<'a>> {
        Moderation::new(&self.0, caller)
    }

    /// Every committed change from now on. Call [`Club::sync`] before showing what one names.
    pub fn changes(&self) -> broadcast::Receiver<Change> {
        self.0.store.changes()
    }

    pub fn now(&self) -> Time {
        self.0.now()
    }

    pub fn uptime(&self) -> Duration {
        self.0.clock.uptime()
    }

    pub async fn is_writable(&self) -> bool {
        self.0.store.is_writable().await
    }

    pub fn queued_searches(&self) -> usize {
        self.0.searches.queued()
    }

    /// Returns once all that has been read so far would survive a power cut.
    pub async fn sync(&self) {
        self.0.store.sync().await;
    }

    pub async fn close(&self) {
        self.0.store.close().await;
    }
}
