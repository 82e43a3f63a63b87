//! The threads that think, and the queue that shares them fairly.
//!
//! Each player who waits gets an equal share of the nodes, whether for a computer's turn, a hint or
//! a review. Short searches pass long ones, and none starves: this is weighted fair queueing.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;

use tokio::sync::oneshot;

use super::error::ClubError;
use super::locking::locked;
use crate::engine::Engine;
use crate::model::UserId;

/// Takes one step of some work, and says whether there are more.
type SearchStep = Box<dyn FnMut(&mut Engine) -> bool + Send>;

pub struct SearchPool(Arc<SharedQueue>);

#[derive(Default)]
struct SharedQueue {
    queue: Mutex<Queue<SearchStep>>,
    changed: Condvar,
}

struct Queue<T> {
    /// By the value of `served` at which each would end, if all shared the threads evenly.
    waiting: BTreeMap<(u64, u64), QueuedSearch<T>>,
    /// The nodes that a player who had always been waiting would have had by now.
    served: u64,
    /// Where each player's latest search ends, while that is ahead of `served`.
    ends: HashMap<UserId, u64>,
    tickets: u64,
    closed: bool,
}

struct QueuedSearch<T> {
    player: UserId,
    nodes: u64,
    step: T,
}

impl<T> Default for Queue<T> {
    fn default() -> Queue<T> {
        Queue {
            waiting: BTreeMap::new(),
            served: 0,
            ends: HashMap::new(),
            tickets: 0,
            closed: false,
        }
    }
}

impl<T> Queue<T> {
    /// A player's searches come one after another, so many games buy no larger share.
    fn push(&mut self, search: QueuedSearch<T>) {
        let end = self.ends.entry(search.player).or_default();
        *end = self.served.max(*end) + search.nodes;
        self.tickets += 1;
        self.waiting.insert((*end, self.tickets), search);
    }

    fn pop(&mut self) -> Option<QueuedSearch<T>> {
        let mut players = Vec::from_iter(self.waiting.values().map(|search| search.player));
        players.sort_unstable();
        players.dedup();
        let (_, search) = self.waiting.pop_first()?;
        self.served += search.nodes / players.len() as u64;
        self.ends.retain(|_, end| *end > self.served);
        Some(search)
    }
}

impl SearchPool {
    pub fn new(threads: NonZeroUsize) -> SearchPool {
        let shared = Arc::<SharedQueue>::default();
        for _ in 0..threads.get() {
            let shared = Arc::clone(&shared);
            let thread = thread::Builder::new().name("search".into());
            if let Err(error) = thread.spawn(move || work(&shared)) {
                tracing::error!(%error, "could not start a search thread");
            }
        }
        SearchPool(shared)
    }

    pub fn queued(&self) -> usize {
        locked(&self.0.queue).waiting.len()
    }

    /// Runs a search of at most `nodes`, out of a player's share.
    pub async fn run<T: Send + 'static>(
        &self,
        player: UserId,
        nodes: u64,
        mut search: impl FnMut(&mut Engine) -> T + Send + 'static,
    ) -> Result<T, ClubError> {
        self.run_steps(player, nodes, move |engine| Some(search(engine))).await
    }

    /// Repeats a search of at most `nodes` until it gives something. Others get their turns between.
    pub async fn run_steps<T: Send + 'static>(
        &self,
        player: UserId,
        nodes: u64,
        mut search: impl FnMut(&mut Engine) -> Option<T> + Send + 'static,
    ) -> Result<T, ClubError> {
        let (sender, result) = oneshot::channel();
        let mut sender = Some(sender);
        let step: SearchStep = Box::new(move |engine| {
            let Some(waiter) = sender.take().filter(|waiter| !waiter.is_closed()) else {
                return false;
            };
            match search(engine) {
                Some(found) => drop(waiter.send(found)),
                None => sender = Some(waiter),
            }
            sender.is_some()
        });
        locked(&self.0.queue).push(QueuedSearch { player, nodes, step });
        self.0.changed.notify_one();
        result.await.map_err(|_| ClubError::Search)
    }
}

impl Drop for SearchPool {
    fn drop(&mut self) {
        locked(&self.0.queue).closed = true;
        self.0.changed.notify_all();
    }
}

/// An answer has three seconds and a search has no deadline, so a search gives way to the rest.
/// Only Linux lets one thread do that; elsewhere it would slow the whole process.
fn give_way() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::warn!(%error, "could not lower a search thread's priority");
    }
}

fn work(shared: &SharedQueue) {
    give_way();
    // Made on first use, so that a bot with many cores and few games stays small.
    let mut engine = None;
    loop {
        let idle = |queue: &mut Queue<SearchStep>| queue.waiting.is_empty() && !queue.closed;
        let woken = shared.changed.wait_while(locked(&shared.queue), idle);
        let Some(mut search) = woken.unwrap_or_else(PoisonError::into_inner).pop() else { return };
        let think = AssertUnwindSafe(|| (search.step)(engine.get_or_insert_with(Engine::new)));
        match catch_unwind(think) {
            Ok(true) => locked(&shared.queue).push(search),
            Ok(false) => {}
            Err(_) => engine = None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LONG: u64 = 2_000_000;
    const SHORT: u64 = 2_000;

    fn search<T>(player: u64, nodes: u64, step: T) -> QueuedSearch<T> {
        QueuedSearch { player: UserId(player), nodes, step }
    }

    #[test]
    fn many_games_buy_no_larger_share_and_short_searches_pass() {
        let mut queue = Queue::default();
        for (player, name) in [(1, "first"), (1, "second"), (1, "third"), (2, "other")] {
            queue.push(search(player, LONG, name));
        }
        queue.push(search(3, SHORT, "short"));
        let order = Vec::from_iter(std::iter::from_fn(|| queue.pop()).map(|search| search.step));
        assert_eq!(order, ["short", "first", "other", "second", "third"]);
    }

    /// Ten play level 8 and answer at once, one has a review made, and one floods with short searches.
    #[test]
    fn everyone_who_waits_gets_an_equal_share() {
        let (mut queue, mut had) = (Queue::default(), [0; 12]);
        for (player, nodes) in (0..).zip([[LONG; 10].as_slice(), &[100_000, SHORT]].concat()) {
            queue.push(search(player, nodes, ()));
        }
        while had[0] < 20 * LONG {
            let done = queue.pop().unwrap();
            had[done.player.0 as usize] += done.nodes;
            queue.push(done);
        }
        assert!(had.iter().all(|nodes| nodes.abs_diff(20 * LONG) <= 2 * LONG), "{had:?}");
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn searches_alone_have_a_lower_priority() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let (before, pool) = (niceness(), SearchPool::new(NonZeroUsize::MIN));
        let searching = pool.run(UserId(1), SHORT, move |_| niceness()).await.unwrap();
        assert_eq!((searching, niceness()), ((before + 10).min(19), before));
    }

    #[tokio::test]
    async fn a_panic_costs_one_search() {
        let pool = SearchPool::new(NonZeroUsize::MIN);
        assert!(pool.run::<()>(UserId(1), SHORT, |_| panic!("on purpose")).await.is_err());
        assert_eq!(pool.run(UserId(1), SHORT, |_| 7).await.unwrap(), 7);
    }
}
