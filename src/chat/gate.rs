//! Limits that keep one member, or a crowd, from slowing everyone.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::club::{Time, UserId, locked};

const BURST: u32 = 100;
const REFILL: Duration = Duration::from_millis(500);
/// More requests than this at once would only wait for one another, and miss Discord's deadline.
const AT_ONCE: usize = 64;
const LONGEST_WAIT: Duration = Duration::from_millis(700);
/// With this many requests in hand, boards are sent still.
const CROWDED: usize = 8;

pub(super) struct Gate {
    /// When each player's allowance will be whole again.
    whole_at: Mutex<HashMap<UserId, Time>>,
    places: Semaphore,
}

impl Default for Gate {
    fn default() -> Gate {
        Gate { whole_at: Mutex::default(), places: Semaphore::new(AT_ONCE) }
    }
}

impl Gate {
    /// Spends one command or tap of a player's allowance, if any is left.
    pub(super) fn allows(&self, user: UserId, now: Time) -> bool {
        let mut whole_at = locked(&self.whole_at);
        if whole_at.len() == whole_at.capacity() {
            whole_at.retain(|_, &mut at| at > now);
            let kept = whole_at.len();
            whole_at.reserve(kept);
        }
        let after = whole_at.get(&user).map_or(now, |&at| at.max(now)) + REFILL;
        let allowed = after.since(now) <= REFILL * BURST;
        if allowed {
            whole_at.insert(user, after);
        }
        allowed
    }

    /// A place among the requests in hand, unless none comes free soon.
    pub(super) async fn enter(&self) -> Option<SemaphorePermit<'_>> {
        tokio::time::timeout(LONGEST_WAIT, self.places.acquire()).await.ok()?.ok()
    }

    pub(super) fn is_crowded(&self) -> bool {
        AT_ONCE - self.places.available_permits() >= CROWDED
    }
}
