//! What every area works with: the database, the time, chance and the engine.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, OnceLock};

use lru::LruCache;
use rand::{RngExt, SeedableRng};
use url::Url;

use super::error::Result;
use super::locking::locked;
use super::open_boards::OpenBoards;
use super::search_pool::SearchPool;
use crate::engine::RatedTurn;
use crate::model::{
    ChosenLanguages, Clock, Day, PairingHistory, ServerId, Shard, Time, TournamentId, UserId,
};
use crate::rules::{Position, SeededRng, Side};
use crate::store::{Reader, Store, Writer};

const BEST_TURNS_KEPT: NonZeroUsize = NonZeroUsize::new(256).unwrap();
const NAMES_KEPT: NonZeroUsize = NonZeroUsize::new(1024).unwrap();
const TOURNAMENTS_KEPT: NonZeroUsize = NonZeroUsize::new(64).unwrap();

pub struct Services {
    pub store: Store,
    pub searches: SearchPool,
    /// The members whose review is being made.
    pub reviewing: Mutex<HashSet<UserId>>,
    /// The latest analyses, by a position and those before it that could come again.
    pub best_turns: Mutex<LruCache<Vec<Position>, Vec<RatedTurn>>>,
    /// The pairings of the tournaments that were read last.
    pub pairings: Mutex<LruCache<TournamentId, Arc<tokio::sync::Mutex<PairingHistory>>>>,
    /// The names that were noted last, so that a tap need not look its own up.
    pub names: Mutex<LruCache<(ServerId, UserId), String>>,
    /// Two recomputations at once would overwrite each other's ratings.
    pub recomputing: tokio::sync::Mutex<()>,
    /// Two refunds at once would give an outage back twice.
    pub refunding: tokio::sync::Mutex<()>,
    pub shards: Mutex<Vec<ShardTimes>>,
    /// `None` until they are next needed.
    pub languages: tokio::sync::Mutex<Option<Arc<ChosenLanguages>>>,
    /// The servers that have the bot's user, with `None`; and others, with the day of their last use.
    pub present: Mutex<HashMap<ServerId, Option<Day>>>,
    /// The servers that have removed the bot since it started, and when.
    pub removed_from: Mutex<HashMap<ServerId, Time>>,
    pub open_boards: Arc<Mutex<OpenBoards>>,
    /// Where members reach the live board, if it is on.
    pub live_board: OnceLock<Url>,
    pub clock: Clock,
    rng: Mutex<SeededRng>,
}

#[derive(Clone, Copy)]
pub struct ShardTimes {
    pub shard: Shard,
    /// When a carrier last heard from it.
    pub heard: Option<Time>,
    /// Its games' clocks have been refunded for any outage up to then.
    pub refunded_until: Time,
    /// It has not been in reach since the bot started.
    pub is_away: bool,
}

impl Services {
    pub fn new(store: Store, clock: Clock, seed: u64, threads: NonZeroUsize) -> Services {
        let (reviewing, recomputing, refunding, shards, languages, present) = Default::default();
        let rng = Mutex::new(SeededRng::seed_from_u64(seed));
        Services {
            store,
            searches: SearchPool::new(threads),
            best_turns: Mutex::new(LruCache::new(BEST_TURNS_KEPT)),
            pairings: Mutex::new(LruCache::new(TOURNAMENTS_KEPT)),
            names: Mutex::new(LruCache::new(NAMES_KEPT)),
            reviewing,
            recomputing,
            refunding,
            live_board: OnceLock::new(),
            shards,
            languages,
            present,
            open_boards: Arc::default(),
            removed_from: Mutex::default(),
            clock,
            rng,
        }
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    pub async fn read(&self) -> Result<Reader> {
        Ok(self.store.read().await?)
    }

    pub async fn read_via_writer(&self) -> Result<Reader> {
        Ok(self.store.read_via_writer().await?)
    }

    pub async fn begin_synced(&self) -> Result<Writer> {
        Ok(self.store.begin_synced(&self.clock).await?)
    }

    pub async fn begin_unsynced(&self) -> Result<Writer> {
        Ok(self.store.begin_unsynced(&self.clock).await?)
    }

    pub fn random(&self) -> u64 {
        locked(&self.rng).random()
    }

    pub fn random_side(&self) -> Side {
        if self.random().is_multiple_of(2) { Side::White } else { Side::Black }
    }
}
