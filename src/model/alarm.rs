//! What happens to a game by waiting: reminders, claims and the clock.

use std::time::Duration;

use super::game::{HostedGame, Nudge, Reason};
use super::ids::UserId;
use super::refusal::{Refusal, ensure};
use super::time::{DAY, Time};
use super::timing::TimeControl;
use crate::rules::Side;

/// Someone who has done nothing in a game for this long is no longer looking at it.
const AWAY_AFTER: Duration = Duration::from_mins(5);
/// A slow game is not watched, so only someone who acted this lately has seen its end.
const SEES_A_SLOW_END: Duration = Duration::from_mins(1);
/// Someone who has thought for less than this is still looking at the board.
const WARN_NO_SOONER: Duration = Duration::from_secs(20);
pub const CLAIM_AFTER_DAYS: u32 = 7;
pub const CLOSE_AFTER: Duration = DAY.saturating_mul(30);
/// A game is lost on time this long after its deadline, so that a turn made in time can arrive.
pub const TIME_TO_ARRIVE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub enum Alarm {
    Nudge(Nudge),
    Timeout,
    Close,
}

impl HostedGame {
    /// Whether its clock keeps both players at the board. Nothing is then posted under the board,
    /// since that would move its buttons.
    pub fn is_quick(&self) -> bool {
        self.terms.clock.is_some_and(TimeControl::is_short)
    }

    /// Whether the mover has been warned that their clock is running out.
    pub fn is_time_short(&self) -> bool {
        self.nudge == Nudge::Warning && self.deadline().is_some()
    }

    /// A side's player, if the bot can ping them and they have not asked it not to.
    pub fn pingable(&self, side: Side) -> Option<UserId> {
        let player = self.seats[side].person().filter(|_| !self.origin.scope.is_guest())?;
        player.user.filter(|_| player.preferences.reminders)
    }

    /// The players who were not there to see the end of a game between people.
    pub fn absent_at_the_end(&self) -> Vec<UserId> {
        let Some(finish) = self.finish.filter(|_| self.level().is_none()) else {
            return Vec::new();
        };
        let ran_out = matches!(finish.reason, Reason::Timeout | Reason::NoShow | Reason::Forfeit);
        let watches_for = if self.is_quick() { AWAY_AFTER } else { SEES_A_SLOW_END };
        let is_absent = |&side: &Side| {
            finish.at.since(self.seen_at[side]) >= watches_for || ran_out && side == self.mover()
        };
        Side::BOTH.into_iter().filter(is_absent).filter_map(|side| self.pingable(side)).collect()
    }

    /// Whether the mover has yet to play at all.
    pub fn is_first_turn(&self) -> bool {
        self.play.turns().len() < 2
    }

    /// Whether this member has Black in a tournament game, and waits for White's first turn.
    pub fn waits_for_white(&self, user: UserId) -> bool {
        self.tournament.is_some()
            && self.play.turns().is_empty()
            && self.running_side(user) == Ok(Side::Black)
    }

    /// The winner and the reason when the mover's time has run out. A league's round is long enough
    /// for Black to show that they are there, so White's absence alone does not win it.
    pub fn result_on_time(&self) -> (Option<Side>, Reason) {
        let winner = Some(!self.mover());
        let is_black_untried =
            self.play.turns().is_empty() && self.seats[Side::Black].level().is_none();
        match &self.tournament {
            _ if !self.is_first_turn() => (winner, Reason::Timeout),
            Some(tournament)
                if tournament.is_league && is_black_untried && !tournament.black_came =>
            {
                (None, Reason::DoubleForfeit)
            }
            Some(_) => (winner, Reason::Forfeit),
            None => (winner, Reason::NoShow),
        }
    }

    /// The time that the mover has for this turn, and what they would have at most.
    fn allowance(&self) -> Option<(Duration, Duration)> {
        Some(match self.terms.clock.filter(|_| self.finish.is_none())? {
            clock if self.is_first_turn() => {
                let grace = self.tournament.as_ref().and_then(|tournament| tournament.grace_until);
                let grace =
                    grace.map_or(Duration::ZERO, |until| until.since(self.timing.turn_since));
                let time = clock.first_turn().max(grace);
                (time, time)
            }
            TimeControl::PerTurn(time) => (time, time),
            TimeControl::Total { base, .. } => (self.timing.left[self.mover()], base),
        })
    }

    /// When the mover's time runs out. While the clock is paused, it will in fact be a little later.
    pub fn deadline(&self) -> Option<Time> {
        self.allowance().map(|(time, _)| self.timing.turn_since + time)
    }

    /// What a side's clock shows. The mover's counts down to `until`, and stands still without one.
    pub fn time_left(&self, side: Side, until: Option<Time>) -> Option<Duration> {
        Some(match (self.terms.clock?, self.deadline().zip(until)) {
            (_, Some((deadline, until))) if side == self.mover() => deadline.since(until),
            (TimeControl::PerTurn(time), _) => time,
            (TimeControl::Total { .. }, _) => self.timing.left[side],
        })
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
            self.timing.last_turn = self.timing.charge(mover, at);
            self.timing.left[mover] += increment * has_played.into();
        }
    }

    /// Takes back the turns from a side's last one on, and the increments that they earned. Only
    /// that side pays for the time since that turn began.
    pub fn take_back(&mut self, asker: Side, at: Time) -> Result<(), Refusal> {
        let from = self.last_turn_of(asker).ok_or(Refusal::NothingToUndo)?;
        if let Some(increment) = self.terms.clock.and_then(TimeControl::increment) {
            if self.mover() == asker {
                self.timing.left[!asker] += self.timing.last_turn;
                self.charge_mover(at, false);
            }
            // The first two turns earn none.
            for before in self.play.earlier().iter().skip(from.max(2)) {
                let left = &mut self.timing.left[before.mover()];
                *left = left.saturating_sub(increment);
            }
            self.timing.last_turn = Duration::ZERO;
        }
        self.play.truncate(from);
        Ok(())
    }

    /// When a fifth of the time is left, unless the turn began with less. Without a clock, a day
    /// before the opponent may claim the win.
    fn warning(&self) -> Option<Time> {
        let Some((time, full)) = self.allowance() else {
            return Some(self.claimable_from()? - DAY);
        };
        Some(self.timing.turn_since + time.checked_sub(full / 5)?.max(WARN_NO_SOONER))
    }

    /// Puts off a ping for as long as the mover is looking at the game. A quick game has no pings.
    fn once_away(&self, at: Time) -> Time {
        if self.is_quick() { at } else { at.max(self.seen_at[self.mover()] + AWAY_AFTER) }
    }

    /// At once if the mover is evidently away, and otherwise when the turn has waited a while.
    fn reminder(&self) -> Option<Time> {
        let (since, seen_at) = (self.timing.turn_since, self.seen_at[self.mover()]);
        let was_away = since.since(seen_at) >= AWAY_AFTER;
        let at = if was_away { since } else { since.max(seen_at) + AWAY_AFTER };
        (self.level().is_none() && !self.is_quick()).then_some(at)
    }

    pub fn claimable_from(&self) -> Option<Time> {
        let waiting = self.finish.is_none() && self.level().is_none() && self.deadline().is_none();
        waiting.then(|| self.timing.turn_since + DAY * CLAIM_AFTER_DAYS)
    }

    pub fn can_claim(&self, side: Side, now: Time) -> bool {
        let now = self.timing.paused_at.unwrap_or(now);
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
            nudge(self.reminder(), Nudge::Reminder),
            nudge(self.claimable_from(), Nudge::Claim),
            nudge(self.warning().map(|at| self.once_away(at)), Nudge::Warning),
            self.held_by.is_none().then(|| (since + CLOSE_AFTER, Alarm::Close)),
        ];
        alarms.into_iter().flatten().min_by_key(|&(at, _)| at).filter(|_| self.finish.is_none())
    }
}
