//! Moments, days, and where the time comes from.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

pub const DAY: Duration = Duration::from_hours(24);
/// How long a row that cannot be read is set aside. The host or an upgrade may mend it meanwhile.
pub const WHILE_DAMAGED: Duration = Duration::from_hours(1);

/// A moment, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub i64);

/// A day in UTC, counted from 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Time {
    pub const EPOCH: Time = Time(0);

    pub fn unix_seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// 1970 for a moment that is out of jiff's range.
    pub fn timestamp(self) -> jiff::Timestamp {
        jiff::Timestamp::from_millisecond(self.0).unwrap_or_default()
    }

    pub fn day(self) -> Day {
        Day(self.0.div_euclid(millis(DAY)))
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Time) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

impl Add<i64> for Day {
    type Output = Day;

    fn add(self, days: i64) -> Day {
        Day(self.0.saturating_add(days))
    }
}

impl Sub<i64> for Day {
    type Output = Day;

    fn sub(self, days: i64) -> Day {
        Day(self.0.saturating_sub(days))
    }
}

impl Day {
    /// 0 is Monday. 1970 began on a Thursday.
    pub fn weekday(self) -> i64 {
        (self + 3).0.rem_euclid(7)
    }

    /// The first day of its week.
    pub fn monday(self) -> Day {
        self - self.weekday()
    }
    pub fn start(self) -> Time {
        Time(self.0.saturating_mul(millis(DAY)))
    }
}

pub fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

impl Add<Duration> for Time {
    type Output = Time;

    fn add(self, duration: Duration) -> Time {
        Time(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Time {
    type Output = Time;

    fn sub(self, duration: Duration) -> Time {
        Time(self.0.saturating_sub(millis(duration)))
    }
}

/// Where the time comes from. Tests turn theirs by hand.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Readings + Send + Sync>);

/// The host's clock, which can be set, and a monotonic one.
type Readings = (Time, Duration);

impl Clock {
    pub fn new(read: impl Fn() -> Readings + Send + Sync + 'static) -> Clock {
        Clock(Arc::new(read))
    }

    pub fn system() -> Clock {
        let (start, wall) = (Instant::now(), || SystemTime::UNIX_EPOCH.elapsed());
        Clock::new(move || (Time::EPOCH + wall().unwrap_or_default(), start.elapsed()))
    }

    pub fn now(&self) -> Time {
        self.0().0
    }

    /// For measuring spans within one process: it never jumps.
    pub fn uptime(&self) -> Duration {
        self.0().1
    }
}

/// How long to wait before trying again: a quarter of a second after one failure, then twice as
/// long each time, up to a minute.
pub fn backoff(failures: u32) -> Duration {
    (Duration::from_millis(125) * (1 << failures.min(16))).min(Duration::from_mins(1))
}
