//! What players can do, and whether they may.
//!
//! Each file adds one area's methods to [`Club`]. A method that changes anything does so in one
//! transaction, which also notes in the outbox whatever the change leaves to be said.

mod challenges;
mod clock;
mod coaching;
mod computer;
mod deliveries;
mod endings;
mod finding;
mod lessons;
mod members;
mod moderation;
mod offers;
mod pool;
mod puzzles;
mod ratings;
mod recompute;
mod refusal;
mod standings;
mod starting;
mod timers;
mod turns;

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tokio::sync::Notify;

pub use challenges::Invitation;
pub use clock::Clock;
pub use deliveries::{Failure, Subject};
pub use endings::is_too_short;
pub use finding::Fallback;
pub use lessons::{Lesson, Try};
pub use moderation::{Moderator, Setting};
pub use offers::Offered;
pub use puzzles::{Puzzling, Solving};
pub use ratings::is_provisional;
pub use refusal::{ClubError, Refusal};
pub use standings::{Leaderboard, Profile};
pub use starting::{Rematch, Started, Wish};
pub use timers::{can_claim, deadline};
pub use turns::Played;

pub use crate::engine::{Hint, HintReason, Line, Review, Verdict};
pub(crate) use crate::rules::Level;
pub use crate::store::{
    AttemptId, Challenge, ChallengeId, ChannelId, Errand, Finish, GameErrand, GameId, Location,
    MessageId, Nudges, OfferKind, Owed, Player, Preferences, RatingChange, Reason, Room, Score,
    Seat, ServerId, ServerSettings, Standing, StoreError, StoredGame, Strength, Table, Tally,
    Terms, Time, UserId, Venue,
};
use crate::store::{Store, Writer};
use pool::{Pool, Urgency};

type Result<T, E = ClubError> = std::result::Result<T, E>;

/// Who is asking, and where.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub user: UserId,
    pub name: String,
    pub room: Room,
    /// The channel that holds the room's, if that is a thread.
    pub parent: Option<ChannelId>,
}

#[derive(Clone)]
pub struct Club {
    store: Store,
    clock: Clock,
    shared: Arc<Shared>,
}

struct Shared {
    dice: Mutex<Xoshiro256PlusPlus>,
    pool: Pool,
    reviewing: Mutex<HashSet<UserId>>,
    recomputing: tokio::sync::Mutex<()>,
    /// The database's log may hold erased data, as it may after any crash.
    unscrubbed: AtomicBool,
    /// These two only save waiting: the same work is also found by polling the database.
    errands_due: Notify,
    computer_owes: Notify,
}

impl Club {
    /// `threads` is the number of searches at once.
    pub fn new(store: Store, clock: Clock, seed: u64, threads: NonZeroUsize) -> Club {
        let shared = Shared {
            dice: Mutex::new(Xoshiro256PlusPlus::seed_from_u64(seed)),
            pool: Pool::new(threads),
            reviewing: Mutex::default(),
            recomputing: tokio::sync::Mutex::default(),
            unscrubbed: AtomicBool::new(true),
            errands_due: Notify::new(),
            computer_owes: Notify::new(),
        };
        Club { store, clock, shared: Arc::new(shared) }
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    pub fn queued_searches(&self) -> usize {
        self.shared.pool.queued()
    }

    pub async fn count_running_games(&self) -> Result<u64> {
        Ok(self.store.read().await?.count_running_games().await?)
    }

    /// Returns once all that has been read so far would survive a power cut.
    pub async fn catch_up(&self) {
        self.store.catch_up().await;
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    fn roll(&self) -> u64 {
        locked(&self.shared.dice).random()
    }
}

impl Visitor {
    async fn enrol(&self, tx: &mut Writer) -> Result<Player> {
        Ok(tx.enrol(self.room.venue, self.user, &self.name).await?)
    }
}

/// Nothing that is kept behind these locks is left half-changed by a panic.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
