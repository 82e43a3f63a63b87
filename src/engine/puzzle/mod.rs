//! The puzzles in `assets/puzzles.tsv`, which `dara mine` found and proved.

pub mod proof;

use std::fmt;
use std::sync::LazyLock;

use crate::rules::{Position, Turn};

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let rows = include_str!("../../../assets/puzzles.tsv").lines().skip(1);
    rows.map(|row| Puzzle::parse(row).expect("every shipped puzzle is well formed")).collect()
});

/// What the solver must do, within the puzzle's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Gain a counter that the opponent's next turn cannot win back.
    WinCounter,
    /// Find the one turn after which the opponent cannot win a counter in two turns.
    Defend,
    /// Win by leaving the opponent no legal turn.
    Trap,
    /// Win by leaving the opponent too few counters.
    Win,
}

impl Goal {
    pub(super) const ALL: [Goal; 4] = [Goal::WinCounter, Goal::Defend, Goal::Trap, Goal::Win];

    pub fn name(self) -> &'static str {
        match self {
            Goal::WinCounter => "win-counter",
            Goal::Defend => "defend",
            Goal::Trap => "trap",
            Goal::Win => "win",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Wrong,
    /// The puzzle goes on after the opponent's reply.
    Right {
        reply: Turn,
    },
    Solved,
}

/// A position in which one turn is right at each step. The solver is its mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Never changes, and is never used again.
    pub id: u32,
    pub goal: Goal,
    /// An estimate on the Elo scale.
    pub rating: u16,
    pub position: Position,
    /// Both sides' turns, up to the solver's last.
    pub(super) line: Vec<Turn>,
    /// The solver's last turn, with each choice of victims that works.
    pub(super) endings: Vec<Turn>,
}

impl Puzzle {
    /// In the order of their ids.
    pub fn all() -> &'static [Puzzle] {
        &PUZZLES
    }

    pub fn by_id(id: u32) -> Option<&'static Puzzle> {
        PUZZLES.binary_search_by_key(&id, |puzzle| puzzle.id).ok().map(|index| &PUZZLES[index])
    }

    /// How many turns the solver plays.
    pub fn length(&self) -> u8 {
        (self.line.len() / 2 + 1) as u8
    }

    /// Judges the solver's next turn. `played` holds both sides' turns so far.
    pub fn judge(&self, played: &[Turn], turn: Turn) -> Answer {
        match self.line.strip_prefix(played) {
            Some([]) if self.endings.contains(&turn) => Answer::Solved,
            Some(&[right, reply, ..]) if turn == right && played.len().is_multiple_of(2) => {
                Answer::Right { reply }
            }
            _ => Answer::Wrong,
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
            goal: Goal::ALL.into_iter().find(|known| known.name() == goal)?,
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
