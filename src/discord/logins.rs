//! When the next login may be made. Discord resets the token of a bot that makes 1,000 in a day.

use std::time::Duration;

use tokio::time::Instant;

/// Discord takes one login in this time.
pub const BETWEEN_LOGINS: Duration = Duration::from_secs(5);
/// The steady rate, for all shards together: 864 a day.
const EARNED_EVERY: Duration = Duration::from_secs(100);
/// Quick logins that can be saved up, besides one for each shard.
const SPARE: u32 = 3;

/// A token bucket.
pub struct Logins {
    not_before: Instant,
    /// When the bucket will be full again.
    full_at: Instant,
    /// The time that it takes to earn all but one of a full bucket's logins.
    slack: Duration,
}

impl Logins {
    pub fn new(shards: u32, now: Instant) -> Logins {
        Logins { not_before: now, full_at: now, slack: EARNED_EVERY * (shards + SPARE - 1) }
    }

    pub fn wait(&self, now: Instant) -> Duration {
        (self.full_at - now).saturating_sub(self.slack).max(self.not_before - now)
    }

    pub fn record(&mut self, now: Instant) {
        self.not_before = now + BETWEEN_LOGINS;
        self.full_at = self.full_at.max(now) + EARNED_EVERY;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_logins_are_quick_and_a_day_of_them_stays_under_the_limit() {
        for shards in [1, 2, 16] {
            let start = Instant::now();
            let (mut logins, mut now, mut times) = (Logins::new(shards, start), start, Vec::new());
            while now - start < Duration::from_hours(24) {
                now += logins.wait(now);
                logins.record(now);
                times.push(now - start);
            }
            let last_quick = shards + SPARE - 1;
            assert_eq!(times[last_quick as usize], BETWEEN_LOGINS * last_quick);
            assert!(times.len() < 900, "{}", times.len());
        }
    }
}
