//! A game's clock: what it allows, and what each player has left.

use std::time::Duration;

use super::time::Time;
use crate::rules::Side;

/// The values of the `clock` option. None is shorter, since a capture takes three round trips.
pub const CLOCKS: [(&str, Option<TimeControl>); 9] = [
    ("none", None),
    ("5+3", total(5, 3)),
    ("10+5", total(10, 5)),
    ("15+10", total(15, 10)),
    ("1m", per_turn(1)),
    ("5m", per_turn(5)),
    ("1h", per_turn(60)),
    ("1d", per_turn(24 * 60)),
    ("3d", per_turn(72 * 60)),
];

/// With less than this on the clock, a player must stay at the board.
pub const QUICK_BELOW: Duration = Duration::from_hours(1);
/// Time enough to see a mention and come to the board.
const SHORTEST_FIRST_TURN: Duration = Duration::from_mins(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    PerTurn(Duration),
    /// Each player has `base` for the whole game, and gains `increment` with each turn.
    Total {
        base: Duration,
        increment: Duration,
    },
}

const fn per_turn(minutes: u64) -> Option<TimeControl> {
    Some(TimeControl::PerTurn(Duration::from_mins(minutes)))
}

const fn total(minutes: u64, seconds: u64) -> Option<TimeControl> {
    let (base, increment) = (Duration::from_mins(minutes), Duration::from_secs(seconds));
    Some(TimeControl::Total { base, increment })
}

pub fn clock_name(clock: Option<TimeControl>) -> &'static str {
    CLOCKS.iter().find(|known| known.1 == clock).unwrap_or(&CLOCKS[0]).0
}

impl TimeControl {
    /// `None` for `none`, and for a name that is no clock's.
    pub fn named(name: &str) -> Option<TimeControl> {
        CLOCKS.iter().find(|known| known.0 == name)?.1
    }

    /// All that a player has at the start.
    pub fn full(self) -> Duration {
        let (TimeControl::PerTurn(time) | TimeControl::Total { base: time, .. }) = self;
        time
    }

    pub fn increment(self) -> Option<Duration> {
        if let TimeControl::Total { increment, .. } = self { Some(increment) } else { None }
    }

    /// Whether a player must be at the board from the start.
    pub fn is_short(self) -> bool {
        self.full() < QUICK_BELOW
    }

    /// The time for each player's first turn, which their clock is not charged for.
    pub fn first_turn(self) -> Duration {
        let share = if self.increment().is_some() { self.full() / 5 } else { self.full() };
        share.max(SHORTEST_FIRST_TURN)
    }
}

/// Where a game's clock stands. A game without one has only `turn_since`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// When the mover's turn began, moved on by all the time that they were not to be charged for.
    pub turn_since: Time,
    /// The clock has stood since then, because no front end has the board in front of the mover.
    pub paused_at: Option<Time>,
    /// On a total clock, what each side had when this turn began.
    pub left: [Duration; 2],
    /// What a total clock charged for the latest turn.
    pub last_turn: Duration,
}

impl Timing {
    /// Takes the turn's time so far from a side's total, and returns it.
    pub fn charge(&mut self, side: Side, until: Time) -> Duration {
        let spent = self.paused_at.unwrap_or(until).since(self.turn_since);
        self.left[side] = self.left[side].saturating_sub(spent);
        spent
    }
}
