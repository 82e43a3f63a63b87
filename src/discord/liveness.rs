//! Whether a gateway session is alive, judged by what has been heard on it. No I/O.
//!
//! A dead connection looks like a quiet one, and serenity can take over a minute to notice. So
//! while a clock depends on it, a quiet connection is sent extra heartbeats for Discord to answer.

use std::time::Duration;

use tokio::time::Instant;

/// The quiet after which a heartbeat is sent while a clock depends on the answer. That makes at
/// most 40 of the 120 messages a minute that Discord allows.
const QUIET_WITH_CLOCKS: Duration = Duration::from_millis(1500);
/// Otherwise serenity's own heartbeats, about 41 s apart, are enough.
const QUIET_WHEN_IDLE: Duration = Duration::from_secs(50);
const DOWN_AFTER: Duration = Duration::from_millis(4500);
const GIVE_UP_AFTER: Duration = Duration::from_secs(15);
/// serenity's thread runs nothing else while it spins on a closed socket.
const SPINNING_AFTER: Duration = Duration::from_millis(750);
const MAX_RESUMES_IN_A_ROW: u32 = 3;

#[derive(Debug, PartialEq, Eq)]
pub enum Status {
    Up,
    /// It may yet come back.
    Down,
    /// Too many resumes in a row have failed.
    Unresumable,
    /// It has been down for too long.
    Silent,
}

pub struct Liveness {
    /// Discord has accepted the login, or the latest resume.
    is_connected: bool,
    events: u64,
    resumes_in_a_row: u32,
    last_heard: Instant,
    last_heartbeat: Instant,
    last_tick: Instant,
    /// When the login, resume or heartbeat was sent that Discord has yet to answer.
    unanswered_since: Option<Instant>,
}

impl Liveness {
    pub fn new(now: Instant) -> Liveness {
        Liveness {
            is_connected: false,
            events: 0,
            resumes_in_a_row: 0,
            last_heard: now,
            last_heartbeat: now,
            last_tick: now,
            unanswered_since: Some(now),
        }
    }

    /// The last event's sequence number. serenity hides it, but a session's events count up from 1.
    pub fn sequence(&self) -> Option<u64> {
        (self.events > 0).then_some(self.events)
    }

    /// `connects` is true for READY and RESUMED.
    pub fn on_event(&mut self, connects: bool, now: Instant) {
        self.events += 1;
        if connects {
            (self.is_connected, self.resumes_in_a_row) = (true, 0);
        }
        self.on_acknowledgement(now);
    }

    /// Returns whether it counts. Discord also acknowledges heartbeats when it has no session to give.
    pub fn on_acknowledgement(&mut self, now: Instant) -> bool {
        if self.is_connected {
            (self.last_heard, self.unanswered_since) = (now, None);
        }
        self.is_connected
    }

    pub fn is_quiet(&self, now: Instant) -> bool {
        now - self.last_heard >= QUIET_WITH_CLOCKS
    }

    /// Whether Discord has answered all that it was sent.
    pub fn has_no_doubt(&self) -> bool {
        self.unanswered_since.is_none()
    }

    pub fn may_resume(&self) -> bool {
        self.resumes_in_a_row < MAX_RESUMES_IN_A_ROW
    }

    pub fn on_resume(&mut self, now: Instant) {
        self.is_connected = false;
        self.resumes_in_a_row += 1;
        self.unanswered_since.get_or_insert(now);
    }

    /// Notes that serenity's thread has had time for another task.
    pub fn on_tick(&mut self, now: Instant) {
        self.last_tick = now;
    }

    /// Whether to send a heartbeat now. One also stops a runner that spins, since sending it fails.
    pub fn take_heartbeat(&mut self, clocks_depend: bool, now: Instant) -> bool {
        let longest_quiet = if clocks_depend { QUIET_WITH_CLOCKS } else { QUIET_WHEN_IDLE };
        let is_quiet = self.is_connected && now - self.last_heard >= longest_quiet;
        let is_spinning = now - self.last_tick >= SPINNING_AFTER;
        let is_due = (is_quiet || is_spinning) && now - self.last_heartbeat >= QUIET_WITH_CLOCKS;
        if is_due {
            self.last_heartbeat = now;
            self.unanswered_since.get_or_insert(now);
        }
        is_due
    }

    pub fn status(&self, now: Instant) -> Status {
        let waited = self.unanswered_since.map_or(Duration::ZERO, |since| now - since);
        if self.resumes_in_a_row > MAX_RESUMES_IN_A_ROW {
            Status::Unresumable
        } else if waited >= GIVE_UP_AFTER {
            Status::Silent
        } else if self.is_connected && waited < DOWN_AFTER {
            Status::Up
        } else {
            Status::Down
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a session for some minutes, in which Discord acknowledges every heartbeat, and counts
    /// those that were sent besides serenity's own.
    fn extra_heartbeats(clocks_depend: bool, minutes: u32) -> usize {
        let start = Instant::now();
        let mut liveness = Liveness::new(start);
        liveness.on_event(true, start);
        let sends_one = |&tick: &u32| {
            let now = start + Duration::from_millis(250) * tick;
            liveness.on_tick(now);
            let is_sent = liveness.take_heartbeat(clocks_depend, now);
            if is_sent || tick % 165 == 0 {
                liveness.on_acknowledgement(now);
            }
            assert_eq!(liveness.status(now), Status::Up);
            is_sent
        };
        (1..=minutes * 240).filter(sends_one).count()
    }

    #[test]
    fn extra_heartbeats_are_sent_only_while_a_clock_depends_on_them() {
        assert_eq!(extra_heartbeats(false, 10), 0);
        assert!((35..=40).contains(&extra_heartbeats(true, 1)));
    }

    #[test]
    fn a_session_is_down_by_its_unanswered_heartbeat_and_not_by_its_quiet() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut liveness = Liveness::new(start);
        liveness.on_event(true, start);
        liveness.on_tick(at(30));
        assert!(liveness.take_heartbeat(true, at(30)));
        let statuses = [31, 35, 45].map(|seconds| liveness.status(at(seconds)));
        assert_eq!(statuses, [Status::Up, Status::Down, Status::Silent]);
    }

    #[test]
    fn an_acknowledgement_without_a_session_is_no_sign_of_life() {
        let start = Instant::now();
        let mut liveness = Liveness::new(start);
        assert!(!liveness.on_acknowledgement(start));
        assert_eq!(liveness.status(start + GIVE_UP_AFTER), Status::Silent);
    }
}
