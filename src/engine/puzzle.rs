//! The puzzles in `assets/puzzles.tsv`, which `dara mine` found.

use std::fmt;
use std::sync::LazyLock;

use super::proof::Goal;
use crate::rules::{Position, Turn};

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let rows = include_str!("../../assets/puzzles.tsv").lines().skip(1);
    rows.map(|row| Puzzle::parse(row).expect("every shipped puzzle is well formed")).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAnswer {
    Wrong,
    /// The puzzle goes on after the opponent's reply.
    Right {
        reply: Turn,
    },
    Solved,
}

/// A position in which one turn is right at each step, or a few drops are. The solver is its mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Never changes, and is never used again.
    pub id: u32,
    pub goal: Goal,
    /// An estimate on the Elo scale.
    pub rating: u16,
    pub position: Position,
    /// Both sides' turns, up to the solver's last.
    pub line: Vec<Turn>,
    /// The solver's last turn, with each choice of victims that works; or each good drop.
    pub endings: Vec<Turn>,
}

impl Puzzle {
    /// In the order of their ids.
    pub fn all() -> &'static [Puzzle] {
        &PUZZLES
    }

    pub fn by_id(id: u32) -> Option<&'static Puzzle> {
        PUZZLES.binary_search_by_key(&id, |puzzle| puzzle.id).ok().map(|index| &PUZZLES[index])
    }

    /// Whether exhaustive search proved it. Drop puzzles rest on the engine's judgement.
    pub fn is_proved(&self) -> bool {
        self.goal != Goal::BestDrop
    }

    /// How many turns the solver plays.
    pub fn length(&self) -> u8 {
        (self.line.len() / 2 + 1) as u8
    }

    /// Judges the solver's next turn. `played` holds both sides' turns so far.
    pub fn judge(&self, played: &[Turn], turn: Turn) -> PuzzleAnswer {
        match self.line.strip_prefix(played) {
            Some([]) if self.endings.contains(&turn) => PuzzleAnswer::Solved,
            Some(&[right, reply, ..]) if turn == right && played.len().is_multiple_of(2) => {
                PuzzleAnswer::Right { reply }
            }
            _ => PuzzleAnswer::Wrong,
        }
    }

    /// Both sides' remaining turns, or none if `played` is not the start of the solution.
    pub fn solution(&self, played: &[Turn]) -> Vec<Turn> {
        let rest = self.line.strip_prefix(played);
        rest.map_or(Vec::new(), |rest| rest.iter().chain(self.endings.first()).copied().collect())
    }

    fn parse(row: &str) -> Option<Puzzle> {
        let turns = |text: &str| -> Option<Vec<Turn>> {
            text.split_whitespace().map(|turn| turn.parse().ok()).collect()
        };
        let columns: Vec<&str> = row.split('\t').collect();
        let [id, goal, rating, position, line, endings] = columns[..] else { return None };
        Some(Puzzle {
            id: id.parse().ok()?,
            goal: goal.parse().ok()?,
            rating: rating.parse().ok()?,
            position: position.parse().ok()?,
            line: turns(line)?,
            endings: turns(endings)?,
        })
    }
}

/// The puzzle's row in the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [line, endings] = [&self.line, &self.endings]
            .map(|turns| turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" "));
        let Puzzle { id, goal, rating, position, .. } = self;
        write!(f, "{id}\t{}\t{rating}\t{position}\t{line}\t{endings}", goal.name())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use super::*;
    use crate::engine::proof::{is_one_move, right_turns};

    #[test]
    fn there_are_a_thousand_distinct_puzzles_of_every_goal() {
        let puzzles = Puzzle::all();
        assert!(puzzles.len() >= 1000);
        assert!(puzzles.is_sorted_by(|one, next| one.id < next.id));
        let positions: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.position).collect();
        assert_eq!(positions.len(), puzzles.len());
        for &goal in Goal::VARIANTS {
            assert!(puzzles.iter().filter(|puzzle| puzzle.goal == goal).count() >= 50, "{goal:?}");
        }
        for puzzle in puzzles {
            assert_eq!(Puzzle::parse(&puzzle.to_string()).as_ref(), Puzzle::by_id(puzzle.id));
            let solution = puzzle.solution(&[]);
            solution.iter().fold(puzzle.position, |position, &turn| position.play(turn).unwrap());
        }
    }

    /// Every legal turn at every step is judged as exhaustive search says it should be.
    #[test]
    fn a_sample_is_proved_again() {
        for puzzle in Puzzle::all().iter().filter(|puzzle| puzzle.is_proved()).step_by(7) {
            let (mut position, mut played) = (puzzle.position, Vec::new());
            for left in (1..=puzzle.length()).rev() {
                let right = right_turns(puzzle.goal, &puzzle.position, &position, left);
                assert!(is_one_move(&right), "{puzzle}");
                let rest = puzzle.solution(&played);
                for turn in position.turns() {
                    let expected = match (right.contains(&turn), rest.get(1)) {
                        (false, _) => PuzzleAnswer::Wrong,
                        (true, Some(&reply)) => PuzzleAnswer::Right { reply },
                        (true, None) => PuzzleAnswer::Solved,
                    };
                    assert_eq!(puzzle.judge(&played, turn), expected, "{puzzle}: {turn}");
                }
                for &turn in rest.iter().take(2) {
                    position = position.play(turn).unwrap();
                    played.push(turn);
                }
            }
        }
    }
}
