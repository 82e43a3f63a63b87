//! Proving what a side can force, by exhaustive search with no evaluation and no pruning.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::rules::{Position, QUIET_SLIDES_TO_DRAW, Side, Turn};

/// A defence must hold for this many of the opponent's turns.
const TURNS_TO_HOLD: u8 = 2;

/// What the solver must do, within the puzzle's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// Gain a counter that the opponent's next turn cannot win back.
    WinCounter,
    /// Find the one turn after which the opponent cannot win a counter in two turns.
    Defend,
    /// Win by leaving the opponent no legal turn.
    Trap,
    /// Win by leaving the opponent too few counters.
    Win,
    /// Find a drop that is far better than the rest. Alone among the goals, it has no proof.
    BestDrop,
}

impl Goal {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Something that a mover may be able to force.
#[derive(Clone, Copy)]
pub enum Aim {
    Win,
    /// To win, or to capture and be more counters ahead than this even after the reply.
    LeadAbove(i32),
}

impl Aim {
    pub fn gain(position: &Position, side: Side) -> Aim {
        Aim::LeadAbove(lead(position, side))
    }

    /// Whether the mover can force this within so many of its own turns.
    pub fn is_forced(self, position: &Position, turns: u8) -> bool {
        any_turn(position, |turn| self.is_forced_by(position, turn, turns))
    }

    /// Whether the mover can force this by beginning with `turn`.
    fn is_forced_by(self, position: &Position, turn: Turn, turns: u8) -> bool {
        let (side, after) = (position.mover(), position.after(turn));
        if after.win().is_some() {
            return true;
        }
        let is_ahead = |position: &Position| match self {
            Aim::Win => false,
            Aim::LeadAbove(least) => lead(position, side) > least,
        };
        if turns == 1 && !is_ahead(&after) || after.quiet_slides() + 1 >= QUIET_SLIDES_TO_DRAW {
            return false;
        }
        !any_turn(&after, |reply| {
            let next = after.after(reply);
            next.win().is_some()
                || !(is_ahead(&next) || turns > 1 && self.is_forced(&next, turns - 1))
        })
    }
}

/// Every turn that keeps the solver on course in a puzzle from `start`, with `turns` left to play.
pub fn right_turns(goal: Goal, start: &Position, position: &Position, turns: u8) -> Vec<Turn> {
    let solver = start.mover();
    let mut right = position.turns();
    right.retain(|&turn| match goal {
        Goal::WinCounter => Aim::gain(start, solver).is_forced_by(position, turn, turns),
        Goal::Trap | Goal::Win => Aim::Win.is_forced_by(position, turn, turns),
        Goal::BestDrop => false,
        Goal::Defend => !Aim::gain(start, !solver).is_forced(&position.after(turn), TURNS_TO_HOLD),
    });
    right
}

/// Whether there are turns, and they differ only in their victims.
pub fn is_one_move(turns: &[Turn]) -> bool {
    let path = |turn: &Turn| turn.squares().take(2);
    turns.first().is_some_and(|first| turns.iter().all(|turn| path(turn).eq(path(first))))
}

fn lead(position: &Position, side: Side) -> i32 {
    i32::from(position.material(side)) - i32::from(position.material(!side))
}

fn any_turn(position: &Position, mut test: impl FnMut(Turn) -> bool) -> bool {
    let mut found = false;
    position.for_each_turn(|turn| found = found || test(turn));
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn right(goal: Goal, position: &str, turns: u8) -> String {
        let position = format!("dara {position}").parse().unwrap();
        format!("{:?}", right_turns(goal, &position, &position, turns))
    }

    #[test]
    fn a_capture_counts_only_if_it_cannot_be_answered() {
        let position = "bb.../..b../....b/...../..w../ww..w w 0 0 0";
        assert_eq!(right(Goal::WinCounter, position, 1), "[c2-c1xa6, c2-c1xb6, c2-c1xc5]");
    }

    #[test]
    fn a_threat_that_can_be_blocked_forces_nothing() {
        assert_eq!(
            right(Goal::Win, "b.b.b/...../...../...../...w./ww... w 0 0 0", 2),
            "[d2-c2, d2-d1]"
        );
        assert_eq!(right(Goal::Win, "b.b../...../...../...../...w./ww..b w 0 0 0", 1), "[]");
        assert_eq!(right(Goal::Win, "b.b../...../...../...../...w./ww.b. w 0 0 0", 2), "[]");
        assert_eq!(
            right(Goal::Defend, "....b/...../...../...../b.w../ww.b. b 0 0 0", 1),
            "[d1-c1]"
        );
    }
}
