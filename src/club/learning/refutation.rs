//! Why an error is one: the engine's line after it, as far as it takes to show the difference.

use crate::engine::{Engine, HintReason, Judgement, STUDY_NODES};
use crate::rules::{Game, Position, Side, Turn};

/// How many turns each of the two lines is followed for, the error's included.
const HORIZON: usize = 16;
/// A line that shows no difference in counters is cut to as many turns as a board can number.
const UNDECIDED_LENGTH: usize = 8;
/// The first answer is the point of a line, so it gets far more nodes than each later turn.
const FIRST_NODES: u64 = STUDY_NODES / 2;
const LATER_NODES: u64 = STUDY_NODES / 24;
pub const REFUTATION_NODES: u64 = 2 * (FIRST_NODES + LATER_NODES * (HORIZON as u64 - 2));

#[derive(Debug)]
pub struct Refutation {
    /// The error, and both sides' best turns after it.
    pub turns: Vec<Turn>,
    /// What is true of the first answer, if the game went on.
    pub reason: Option<HintReason>,
    /// How many counters worse off the player is at the end of it than after the better turn.
    pub counters_behind: u8,
    /// Each position in which the engine chose one of those turns.
    pub positions: Vec<Position>,
}

impl Refutation {
    /// `before` stands before the error.
    pub fn find(engine: &mut Engine, before: &Game, error: &Judgement) -> Refutation {
        let [played, better] = [error.turn, error.best].map(|turn| play_on(engine, before, turn));
        let first = before.turns().len();
        let [after_error, after_best] =
            [&played, &better].map(|game| leads(game, first, error.side));
        let gaps =
            Vec::from_iter(after_best.iter().zip(after_error).map(|(best, lead)| best - lead));
        let played_length = played.turns().len() - first;
        let is_lost = played.outcome().is_some_and(|outcome| outcome.winner == Some(!error.side));
        let length = match lasting_gap_from(&gaps) {
            Some(length) => length,
            None if is_lost => played_length,
            None => UNDECIDED_LENGTH,
        };
        // The opponent's answer is shown even if the error gave up a capture at once.
        let length = length.max(2).min(played_length);
        let turns = played.turns()[first..first + length].to_vec();
        let reason = turns.get(1).map(|&answer| HintReason::of(&before.after(error.turn), answer));
        let positions = played.earlier()[first + 1..first + length].to_vec();
        let counters_behind = lasting_gap_from(&gaps).map_or(0, |_| gaps[length - 1].max(0) as u8);
        Refutation { turns, reason, counters_behind, positions }
    }
}

/// The game after a turn and both sides' best play, up to the horizon or its end.
fn play_on(engine: &mut Engine, before: &Game, turn: Turn) -> Game {
    let mut game = before.after(turn);
    for step in 1..HORIZON {
        let nodes = if step == 1 { FIRST_NODES } else { LATER_NODES };
        let Some(found) = engine.analyse(&game, nodes).run() else { break };
        game = game.after(found.turn);
    }
    game
}

/// A side's lead in captures after each turn from `first` on. A game that ends keeps its last.
fn leads(game: &Game, first: usize, side: Side) -> [i8; HORIZON] {
    std::array::from_fn(|step| {
        let position = game.earlier().get(first + step + 1).unwrap_or(game.position());
        position.lost(!side) as i8 - position.lost(side) as i8
    })
}

/// After how many turns the better line is ahead for good. A capture that both lines allow, even a
/// turn apart, is no difference.
fn lasting_gap_from(gaps: &[i8]) -> Option<usize> {
    let level_until = gaps.iter().rposition(|&gap| gap <= 0).map_or(0, |last| last + 1);
    (level_until < gaps.len()).then_some(level_until + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capture_that_both_lines_allow_does_not_end_the_line() {
        assert_eq!(lasting_gap_from(&[0, 1, 1, 1, 1, 1]), Some(2));
        assert_eq!(lasting_gap_from(&[0, 0, 0, 0, 0, 1, 1, 2]), Some(6));
        assert_eq!(lasting_gap_from(&[0, 1, 1, 0, 0, 1, 1, 1]), Some(6));
        assert_eq!(lasting_gap_from(&[0, 1, 1, 0, 0, 0]), None);
    }
}
