//! What happens to a game by waiting: reminders, claims and the clock.

use std::time::Duration;

use super::game::{HostedGame, Nudge};
use super::time::{DAY, Time};
use crate::rules::Side;

const REMIND_AFTER: Duration = Duration::from_mins(5);
pub const CLAIM_AFTER_DAYS: u32 = 7;
const CLOSE_AFTER_DAYS: u32 = 30;
/// The clock starts once both have played a turn.
const TURNS_BEFORE_CLOCK: usize = 2;

#[derive(Clone, Copy)]
pub enum Alarm {
    Nudge(Nudge),
    Timeout,
    Close,
}

impl HostedGame {
    /// When the mover's time runs out, if the clock is running.
    pub fn deadline(&self) -> Option<Time> {
        let running = self.finish.is_none() && self.play.turns().len() >= TURNS_BEFORE_CLOCK;
        self.terms.clock.filter(|_| running).map(|clock| self.turn_since + clock)
    }

    fn claimable_from(&self) -> Option<Time> {
        let waiting = self.finish.is_none() && self.level().is_none() && self.deadline().is_none();
        waiting.then(|| self.turn_since + DAY * CLAIM_AFTER_DAYS)
    }

    pub fn can_claim(&self, side: Side, now: Time) -> bool {
        side != self.mover() && self.claimable_from().is_some_and(|from| from <= now)
    }

    pub fn next_alarm(&self) -> Option<(Time, Alarm)> {
        let can_nudge = self.level().is_none() && !self.board.channel.scope.is_guest();
        let nudge = |at: Option<Time>, nudge| {
            at.filter(|_| can_nudge && self.nudge < nudge).map(|at| (at, Alarm::Nudge(nudge)))
        };
        let alarms = [
            self.deadline().map(|at| (at, Alarm::Timeout)),
            nudge(Some(self.turn_since + REMIND_AFTER), Nudge::Reminder),
            nudge(self.claimable_from(), Nudge::Claim),
            Some((self.turn_since + DAY * CLOSE_AFTER_DAYS, Alarm::Close)),
        ];
        alarms.into_iter().flatten().min_by_key(|&(at, _)| at).filter(|_| self.finish.is_none())
    }
}
