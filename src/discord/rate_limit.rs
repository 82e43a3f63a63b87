//! Keeps the calls that are not an interaction's within Discord's rate limits.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use serenity::http::{LightMethod, RatelimitingBucket, Route};
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep_until, timeout};

use crate::chat::locked;

/// Discord allows 50 calls a second. This makes 45, since calls bunch up on their way.
const GAP: Duration = Duration::from_millis(22);
/// A call that would queue for longer is handed back, to be made afresh when there is room.
const LONGEST_QUEUE: Duration = Duration::from_secs(3);
/// The same for a call that waits for an earlier one in its bucket.
const LONGEST_WAIT_IN_BUCKET: Duration = Duration::from_millis(500);

type Bucket = (RatelimitingBucket, LightMethod);

#[derive(Default)]
pub struct RateLimiter(Mutex<Times>);

#[derive(Default)]
struct Times {
    next_turn: Option<Instant>,
    all_held_until: Option<Instant>,
    held_until: HashMap<Bucket, Instant>,
    in_use: HashMap<Bucket, Weak<AsyncMutex<()>>>,
}

impl RateLimiter {
    /// Waits until the call may be made, or says how long to stay away.
    ///
    /// Only a call's answer tells whether its bucket has room for another, so a bucket has one
    /// call at a time. Keep the guard until the answer's headers have been applied.
    pub async fn take_turn(
        &self,
        route: Route<'_>,
        method: LightMethod,
    ) -> Result<OwnedMutexGuard<()>, Duration> {
        let bucket = (route.ratelimiting_bucket(), method);
        let lock = locked(&self.0).lock_of(bucket).lock_owned();
        let guard =
            timeout(LONGEST_WAIT_IN_BUCKET, lock).await.map_err(|_| LONGEST_WAIT_IN_BUCKET)?;
        let turn = locked(&self.0).book(bucket)?;
        sleep_until(turn).await;
        locked(&self.0).check_holds(bucket).map(|()| guard)
    }

    pub fn hold(&self, route: Route<'_>, method: LightMethod, wait: Duration) {
        let now = Instant::now();
        let held_until = &mut locked(&self.0).held_until;
        held_until.retain(|_, until| *until > now);
        let until = held_until.entry((route.ratelimiting_bucket(), method)).or_insert(now);
        *until = (now + wait).max(*until);
    }

    pub fn hold_all(&self, wait: Duration) {
        let until = &mut locked(&self.0).all_held_until;
        *until = Some(Instant::now() + wait).max(*until);
    }
}

impl Times {
    fn lock_of(&mut self, bucket: Bucket) -> Arc<AsyncMutex<()>> {
        self.in_use.retain(|_, lock| lock.strong_count() > 0);
        let lock = self.in_use.get(&bucket).and_then(Weak::upgrade).unwrap_or_default();
        self.in_use.insert(bucket, Arc::downgrade(&lock));
        lock
    }

    fn book(&mut self, bucket: Bucket) -> Result<Instant, Duration> {
        self.check_holds(bucket)?;
        let now = Instant::now();
        let turn = self.next_turn.map_or(now, |next| next.max(now));
        if turn - now > LONGEST_QUEUE {
            return Err(turn - now);
        }
        self.next_turn = Some(turn + GAP);
        Ok(turn)
    }

    fn check_holds(&self, bucket: Bucket) -> Result<(), Duration> {
        let now = Instant::now();
        match self.all_held_until.max(self.held_until.get(&bucket).copied()) {
            Some(until) if until > now => Err(until - now),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use serenity::model::id::ChannelId;

    use super::*;

    fn posts(channel: u64) -> Route<'static> {
        Route::ChannelMessages { channel_id: ChannelId::new(channel) }
    }

    fn book(limiter: &RateLimiter, channel: u64) -> Result<Instant, Duration> {
        locked(&limiter.0).book((posts(channel).ratelimiting_bucket(), LightMethod::Post))
    }

    #[test]
    fn no_second_holds_more_than_fifty_calls_and_the_queue_has_an_end() {
        let limiter = RateLimiter::default();
        let turns: Vec<_> =
            (1..100_000).map_while(|channel| book(&limiter, channel).ok()).collect();
        assert!((100..10_000).contains(&turns.len()));
        assert!(turns.windows(51).all(|run| run[50] - run[0] > Duration::from_secs(1)));
    }

    #[tokio::test]
    async fn a_bucket_has_one_call_at_a_time() {
        let limiter = RateLimiter::default();
        let first = limiter.take_turn(posts(1), LightMethod::Post).await.unwrap();
        assert!(limiter.take_turn(posts(1), LightMethod::Post).await.is_err());
        assert!(limiter.take_turn(posts(2), LightMethod::Post).await.is_ok());
        drop(first);
        assert!(limiter.take_turn(posts(1), LightMethod::Post).await.is_ok());
    }

    #[test]
    fn a_hold_on_one_channel_leaves_the_others_free() {
        let limiter = RateLimiter::default();
        limiter.hold(posts(1), LightMethod::Post, Duration::from_secs(600));
        assert!(book(&limiter, 1).is_err());
        assert!(book(&limiter, 2).is_ok());
        limiter.hold_all(Duration::from_secs(600));
        assert!(book(&limiter, 2).is_err());
    }
}
