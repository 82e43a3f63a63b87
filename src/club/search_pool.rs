//! The threads that think, and the queue that shares them fairly.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::error::ClubError;
use crate::engine::Engine;
use crate::model::UserId;

/// A search is due after this long for each of its nodes, which is some hundred times its length.
/// Serving the earliest due first lets short searches pass long ones, and still starves none.
const PATIENCE_PER_NODE: Duration = Duration::from_micros(50);
/// Later than the longest search of a live game.
const BACKGROUND_DUE: Duration = Duration::from_mins(2);

#[derive(Clone, Copy)]
pub enum Urgency {
    /// A player in a running game waits for a search of at most this many nodes.
    Live(UserId, u64),
    Background,
}

type QueuedSearch = Box<dyn FnOnce(&mut Engine) + Send>;

pub struct SearchPool(Arc<SharedQueue>);

#[derive(Default)]
struct SharedQueue {
    queue: Mutex<Queue<QueuedSearch>>,
    changed: Condvar,
}

struct Queue<T> {
    waiting: BTreeMap<(Instant, u64), (Option<UserId>, T)>,
    tickets: u64,
    closed: bool,
}

impl<T> Default for Queue<T> {
    fn default() -> Queue<T> {
        Queue { waiting: BTreeMap::new(), tickets: 0, closed: false }
    }
}

impl<T> Queue<T> {
    /// A player's searches come due one after another, so many games buy no larger share.
    fn push(&mut self, now: Instant, urgency: Urgency, search: T) {
        let (due, player) = match urgency {
            Urgency::Background => (now + BACKGROUND_DUE, None),
            Urgency::Live(player, nodes) => {
                let own_last =
                    self.waiting.iter().rev().find(|(_, (owner, _))| *owner == Some(player));
                let after = own_last.map_or(now, |(&(due, _), _)| due.max(now));
                (after + PATIENCE_PER_NODE.mul_f64(nodes as f64), Some(player))
            }
        };
        self.tickets += 1;
        self.waiting.insert((due, self.tickets), (player, search));
    }

    fn pop(&mut self) -> Option<T> {
        self.waiting.pop_first().map(|(_, (_, search))| search)
    }
}

impl SearchPool {
    pub fn new(threads: NonZeroUsize) -> SearchPool {
        let shared = Arc::<SharedQueue>::default();
        for _ in 0..threads.get() {
            let shared = Arc::clone(&shared);
            if let Err(error) =
                thread::Builder::new().name("search".into()).spawn(move || work(&shared))
            {
                tracing::error!(%error, "could not start a search thread");
            }
        }
        SearchPool(shared)
    }

    pub fn queued(&self) -> usize {
        locked(&self.0.queue).waiting.len()
    }

    pub async fn run<T: Send + 'static>(
        &self,
        urgency: Urgency,
        search: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T, ClubError> {
        let (sender, result) = oneshot::channel();
        let search: QueuedSearch = Box::new(move |engine| {
            if !sender.is_closed() {
                sender.send(search(engine)).ok();
            }
        });
        locked(&self.0.queue).push(Instant::now(), urgency, search);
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
        let idle = |queue: &mut Queue<QueuedSearch>| queue.waiting.is_empty() && !queue.closed;
        let woken = shared.changed.wait_while(locked(&shared.queue), idle);
        let Some(search) = woken.unwrap_or_else(PoisonError::into_inner).pop() else { return };
        let think = AssertUnwindSafe(|| search(engine.get_or_insert_with(Engine::new)));
        if catch_unwind(think).is_err() {
            engine = None;
        }
    }
}

/// Nothing that is kept behind a lock is left half-changed by a panic.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Level;

    const LONG: u64 = 2_000_000;
    const SHORT: u64 = 2_000;
    const SECOND: Duration = Duration::from_secs(1);

    fn order(mut queue: Queue<&str>) -> Vec<&str> {
        std::iter::from_fn(|| queue.pop()).collect()
    }

    #[test]
    fn many_games_buy_no_larger_share() {
        let (now, mut queue) = (Instant::now(), Queue::default());
        for (player, name) in [(1, "first"), (1, "second"), (1, "third"), (2, "other")] {
            queue.push(now, Urgency::Live(UserId(player), LONG), name);
        }
        assert_eq!(order(queue), ["first", "other", "second", "third"]);
    }

    #[test]
    fn short_searches_pass_a_long_one_only_until_it_is_due() {
        let (now, mut queue) = (Instant::now(), Queue::default());
        queue.push(now, Urgency::Live(UserId(1), LONG), "long");
        queue.push(now + SECOND, Urgency::Live(UserId(2), SHORT), "early");
        queue.push(now + 100 * SECOND, Urgency::Live(UserId(3), SHORT), "late");
        assert_eq!(order(queue), ["early", "long", "late"]);
    }

    #[test]
    fn a_review_waits_for_the_longest_live_search() {
        let (now, mut queue) = (Instant::now(), Queue::default());
        queue.push(now, Urgency::Background, "review");
        let longest = Level::all().map(Level::nodes).max().unwrap();
        queue.push(now + SECOND, Urgency::Live(UserId(1), longest), "live");
        assert_eq!(order(queue), ["live", "review"]);
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn searches_alone_have_a_lower_priority() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let (before, pool) = (niceness(), SearchPool::new(NonZeroUsize::MIN));
        let searching = pool.run(Urgency::Background, move |_| niceness()).await.unwrap();
        assert_eq!((searching, niceness()), ((before + 10).min(19), before));
    }

    #[tokio::test]
    async fn a_panic_costs_one_search() {
        let pool = SearchPool::new(NonZeroUsize::MIN);
        assert!(
            pool.run::<()>(Urgency::Live(UserId(1), SHORT), |_| panic!("on purpose"))
                .await
                .is_err()
        );
        assert_eq!(pool.run(Urgency::Live(UserId(1), SHORT), |_| 7).await.unwrap(), 7);
    }
}
