//! The loops that do what is due: the outbox, the schedule, and the refunding of clocks.

use std::collections::HashSet;
use std::hash::Hash;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, select};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::protocol::Courier;
use super::service::{Chat, warn_if_failed};
use crate::club::{Owed, Result};
use crate::model::{CardId, ErrandId};

/// How often each loop polls when nothing wakes it.
const POLL: Duration = Duration::from_secs(1);
const DELIVERIES_AT_ONCE: usize = 32;
/// How many more tasks one look at the schedule starts. Those that wait for a search pile up.
const TASKS_AT_A_LOOK: usize = 32;
/// A pause after each poll, so that under load one poll serves many cards or tasks.
const BETWEEN_LOOKS: Duration = Duration::from_millis(40);

const LAST_DELIVERIES: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum OwedId {
    Card(CardId),
    Errand(ErrandId),
}

/// Running work, one piece for each key.
struct Workers<K> {
    tasks: JoinSet<K>,
    busy: HashSet<K>,
}

impl<K: Copy + Eq + Hash + Send + 'static> Workers<K> {
    fn new() -> Workers<K> {
        Workers { tasks: JoinSet::new(), busy: HashSet::new() }
    }

    fn start(&mut self, key: K, work: BoxFuture<'static, Result<()>>) {
        if !self.busy.insert(key) {
            return;
        }
        self.tasks.spawn(async move {
            let done = AssertUnwindSafe(work).catch_unwind().await.ok();
            // Its failure could not even be stored, so it is still due.
            if done.and_then(|done| warn_if_failed(done, "do what was due")).is_none() {
                sleep(POLL).await;
            }
            key
        });
    }

    /// Waits until some work ends, `woken` returns, or it is time to look anyway.
    async fn rest(&mut self, woken: impl Future<Output = ()>) {
        sleep(BETWEEN_LOOKS).await;
        let mut ended = tokio::select! {
            Some(ended) = self.tasks.join_next() => Some(ended),
            _ = timeout(POLL, woken) => self.tasks.try_join_next(),
        };
        while let Some(Ok(key)) = ended {
            self.busy.remove(&key);
            ended = self.tasks.try_join_next();
        }
    }
}

impl Chat {
    /// Does all that the bot does unasked, until `stop`.
    pub async fn run(&self, courier: impl Courier, stop: CancellationToken) {
        let mut deliveries = Workers::new();
        let loops = async {
            let outbox = self.run_outbox(Arc::new(courier), &mut deliveries);
            tokio::join!(outbox, self.run_schedule(), self.keep_clocks())
        };
        stop.run_until_cancelled(loops).await;
        // Searches are dropped and made again after a restart. Deliveries get time to be recorded.
        timeout(LAST_DELIVERIES, deliveries.tasks.join_all()).await.ok();
    }

    async fn run_outbox(&self, courier: Arc<impl Courier>, workers: &mut Workers<OwedId>) {
        let outbox = self.club.outbox();
        loop {
            let due = outbox.due((2 * DELIVERIES_AT_ONCE + self.holds.replies()) as u32).await;
            for owed in warn_if_failed(due, "read the outbox").unwrap_or_default() {
                let id = match &owed {
                    Owed::Card(card) => OwedId::Card(card.id),
                    Owed::Errand(errand) => OwedId::Errand(errand.id),
                };
                let (chat, courier) = (self.clone(), Arc::clone(&courier));
                if workers.busy.len() < DELIVERIES_AT_ONCE && !self.holds.covers(&owed) {
                    workers.start(id, async move { chat.deliver(&*courier, &owed).await }.boxed());
                }
            }
            workers.rest(select(pin!(outbox.woken()), pin!(self.holds.released())).map(drop)).await;
        }
    }

    async fn run_schedule(&self) {
        let mut workers = Workers::new();
        loop {
            let most = (workers.busy.len() + TASKS_AT_A_LOOK) as u32;
            let due = self.club.schedule().due(most).await;
            for due in warn_if_failed(due, "read the schedule").unwrap_or_default() {
                let club = self.club.clone();
                workers.start(due.task, async move { club.schedule().run(due).await }.boxed());
            }
            workers.rest(self.club.schedule().woken()).await;
        }
    }

    async fn keep_clocks(&self) {
        let mut was_kept = true;
        loop {
            let kept = self.club.schedule().keep_clocks().await;
            if std::mem::replace(&mut was_kept, kept.is_ok()) {
                warn_if_failed(kept, "keep the clocks, which wait meanwhile");
            }
            sleep(POLL).await;
        }
    }
}
