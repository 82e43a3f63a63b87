//! Limits that keep one member, or a crowd, from slowing everyone.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use crate::club::locked;
use crate::model::{Refusal, UserId};

const BURST: u32 = 100;
const REFILL: Duration = Duration::from_millis(500);
/// More requests than this at once would only wait for one another, and miss Discord's deadline.
const AT_ONCE: usize = 64;
const LONGEST_WAIT: Duration = Duration::from_millis(700);
/// Many more would not get a place in time, and would only take up memory meanwhile.
const MOST_WAITING: usize = 400;
/// With this many requests being answered, boards are sent still.
const CROWDED: usize = 8;
/// One member's requests past this many wait for their own, and not in front of other people's.
const AT_ONCE_EACH: usize = 4;

pub struct Gate {
    members: Mutex<HashMap<UserId, Allowance>>,
    places: Semaphore,
    queue: Semaphore,
}

struct Allowance {
    /// When the whole burst will be available again.
    whole_at: Duration,
    places: Arc<Semaphore>,
}

/// A request's place among those being answered.
pub struct Admission<'a> {
    _own: OwnedSemaphorePermit,
    _shared: SemaphorePermit<'a>,
}

impl Default for Gate {
    fn default() -> Gate {
        Gate {
            members: Mutex::default(),
            places: Semaphore::new(AT_ONCE),
            queue: Semaphore::new(MOST_WAITING),
        }
    }
}

impl Gate {
    /// Waits a little for a place. `now` is on the monotonic clock, and `counts` is whether the
    /// request spends some of the allowance.
    pub async fn enter(
        &self,
        user: UserId,
        now: Duration,
        counts: bool,
    ) -> Result<Admission<'_>, Refusal> {
        let own = self.spend(user, now, counts).ok_or(Refusal::TooFast)?;
        let admission = async {
            let _own = own.acquire_owned().await.ok()?;
            let _waiting = self.queue.try_acquire().ok()?;
            Some(Admission { _own, _shared: self.places.acquire().await.ok()? })
        };
        tokio::time::timeout(LONGEST_WAIT, admission).await.ok().flatten().ok_or(Refusal::Busy)
    }

    /// Gives the member's own places, unless their allowance has run out.
    fn spend(&self, user: UserId, now: Duration, counts: bool) -> Option<Arc<Semaphore>> {
        let mut members = locked(&self.members);
        if members.len() == members.capacity() {
            members.retain(|_, allowance| {
                allowance.whole_at > now || Arc::strong_count(&allowance.places) > 1
            });
            let kept = members.len();
            members.reserve(kept);
        }
        let fresh = || Allowance { whole_at: now, places: Arc::new(Semaphore::new(AT_ONCE_EACH)) };
        let allowance = members.entry(user).or_insert_with(fresh);
        if counts {
            let after = allowance.whole_at.max(now) + REFILL;
            allowance.whole_at = Some(after).filter(|after| *after - now <= REFILL * BURST)?;
        }
        Some(Arc::clone(&allowance.places))
    }

    pub fn is_crowded(&self) -> bool {
        AT_ONCE - self.places.available_permits() >= CROWDED
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_only_while_it_is_full() {
        let gate = Gate::default();
        let enter = |user: usize| {
            Box::pin(tokio::task::unconstrained(gate.enter(
                UserId(user as u64),
                Duration::ZERO,
                true,
            )))
        };
        let inside = Vec::from_iter((0..AT_ONCE).map(|user| enter(user).now_or_never()));
        assert!(inside.iter().all(|entry| matches!(entry, Some(Ok(_)))));
        let mut waiting = Vec::from_iter((AT_ONCE..).take(MOST_WAITING).map(enter));
        assert!(waiting.iter_mut().all(|entry| entry.now_or_never().is_none()));

        assert!(matches!(enter(9000).now_or_never(), Some(Err(Refusal::Busy))));
        waiting.pop();
        assert!(enter(9000).now_or_never().is_none());
    }
}
