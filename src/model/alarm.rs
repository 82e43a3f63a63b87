//! What happens to a game by waiting: reminders, claims and the clock.

use std::time::Duration;

use super::game::{HostedGame, Nudge};
use super::refusal::{Refusal, ensure};
use super::time::{DAY, Time};
use super::timing::TimeControl;
use crate::rules::Side;

const REMIND_AFTER: Duration = Duration::from_mins(5);
/// Someone who has thought for less than this is still looking at the board.
const WARN_NO_SOONER: Duration = Duration::from_secs(20);
pub const CLAIM_AFTER_DAYS: u32 = 7;
const CLOSE_AFTER: Duration = DAY.saturating_mul(30);
/// A game is lost on time this long after its deadline, so that a turn made in time can arrive.
pub const TIME_TO_ARRIVE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub enum Alarm {
    Nudge(Nudge),
    Timeout,
    Close,
}

impl HostedGame {
    /// Whether the mover has yet to play at all.
    pub fn is_first_turn(&self) -> bool {
        self.play.turns().len() < 2
    }

    /// The time that the mover has for this turn, and what they would have at most.
    fn allowance(&self) -> Option<(Duration, Duration)> {
        Some(match self.terms.clock.filter(|_| self.finish.is_none())? {
            clock if self.is_first_turn() => (clock.first_turn(), clock.first_turn()),
            TimeControl::PerTurn(time) => (time, time),
            TimeControl::Total { base, .. } => (self.timing.left[self.mover()], base),
        })
    }

    /// When the mover's time runs out. While the clock is paused, it will in fact be a little later.
    pub fn deadline(&self) -> Option<Time> {
        self.allowance().map(|(time, _)| self.timing.turn_since + time)
    }

    /// Refuses what was done at a time when the mover's clock had run out.
    pub fn ensure_in_time(&self, at: Time) -> Result<(), Refusal> {
        let at = self.timing.paused_at.map_or(at, |paused| paused.min(at));
        let is_late = !self.waits_for_computer() && self.deadline().is_some_and(|end| end < at);
        ensure(!is_late, Refusal::OutOfTime(self.id))
    }

    /// Brings a total clock up to `at`. `has_played` earns the mover their increment.
    pub fn charge_mover(&mut self, at: Time, has_played: bool) {
        let increment = self.terms.clock.and_then(TimeControl::increment);
        if let Some(increment) = increment.filter(|_| !self.is_first_turn()) {
            let mover = self.mover();
            self.timing.charge(mover, at);
            self.timing.left[mover] += increment * has_played.into();
        }
    }

    /// When a fifth of the time is left, unless the turn began with less.
    fn warning(&self) -> Option<Time> {
        let (time, full) = self.allowance()?;
        Some(self.timing.turn_since + time.checked_sub(full / 5)?.max(WARN_NO_SOONER))
    }

    fn claimable_from(&self) -> Option<Time> {
        let waiting = self.finish.is_none() && self.level().is_none() && self.deadline().is_none();
        waiting.then(|| self.timing.turn_since + DAY * CLAIM_AFTER_DAYS)
    }

    pub fn can_claim(&self, side: Side, now: Time) -> bool {
        side != self.mover() && self.claimable_from().is_some_and(|from| from <= now)
    }

    pub fn next_alarm(&self) -> Option<(Time, Alarm)> {
        let since = self.timing.turn_since;
        let can_nudge = self.seats[self.mover()].level().is_none() && !self.origin.scope.is_guest();
        let nudge = |at: Option<Time>, nudge| {
            at.filter(|_| can_nudge && self.nudge < nudge).map(|at| (at, Alarm::Nudge(nudge)))
        };
        let alarms = [
            self.deadline()
                .filter(|_| !self.waits_for_computer())
                .map(|at| (at + TIME_TO_ARRIVE, Alarm::Timeout)),
            nudge(self.level().is_none().then(|| since + REMIND_AFTER), Nudge::Reminder),
            nudge(self.claimable_from(), Nudge::Claim),
            nudge(self.warning(), Nudge::Warning),
            self.held_by.is_none().then(|| (since + CLOSE_AFTER, Alarm::Close)),
        ];
        alarms.into_iter().flatten().min_by_key(|&(at, _)| at).filter(|_| self.finish.is_none())
    }
}
