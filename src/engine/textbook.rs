//! A textbook player: alpha-beta with a transposition table and history ordering, and a fixed
//! evaluation. It is the baseline of strength, and with simpler weights, the lowest levels.

use super::eval::{Eval, EvalNoise, INFINITY, MAX_PLY, is_decided, lost_at};
use super::hash::key;
use super::limits::{Budget, Limits, SearchResult};
use super::order::{Candidate, pick};
use super::shapes::Shapes;
use super::stack::PositionStack;
use super::table::{Bound, TableEntry, TranspositionTable};
use crate::rules::{Bitboard, Game, Position, Side, Turn};

/// The points for each thing that the evaluation counts.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    pub counter: Eval,
    /// A row of three on the board.
    pub row: Eval,
    /// An empty square where a slide would make a row.
    pub threat: Eval,
    /// More for having any threat, when it is one's turn to slide.
    pub initiative: Eval,
    /// An empty square that would complete a row.
    pub gap: Eval,
    /// An empty square beside a counter that can move.
    pub mobility: Eval,
    /// A counter away from the edge.
    pub centre: Eval,
}

impl Weights {
    /// Tuned by matches on `dara` 5x6. Changing them invalidates the figures in the docs.
    pub const BASELINE: Weights = Weights {
        counter: 100,
        row: 13,
        threat: 42,
        initiative: 52,
        gap: 3,
        mobility: 5,
        centre: 10,
    };

    #[inline]
    fn score(&self, position: &Position) -> Eval {
        let (empty, edge) = (position.empty(), (!position.setup().squares()).neighbours());
        let inner = !edge & !Bitboard::board(1);
        let points = |side: Side| {
            let (own, shapes) = (position.counters(side), Shapes::of(position, side));
            let threats = (shapes.threats & empty).len();
            let can_capture = threats > 0 && side == position.mover() && !position.is_dropping();
            self.counter * Eval::from(position.material(side))
                + self.row * Eval::from(own.rows().len())
                + self.threat * Eval::from(threats)
                + self.initiative * Eval::from(can_capture)
                + self.gap * Eval::from((shapes.gaps & empty).len())
                + self.mobility
                    * Eval::from(((own & !position.frozen()).neighbours() & empty).len())
                + self.centre * Eval::from((own & inner).len())
        };
        points(position.mover()) - points(!position.mover())
    }
}

pub struct Textbook<'a> {
    weights: Weights,
    noise: EvalNoise,
    table: &'a mut TranspositionTable,
    budget: Budget<'a>,
    stack: PositionStack,
    /// How often a turn's first two squares have caused a cutoff, for each side.
    history: Vec<[i32; 2]>,
    candidates: Vec<Candidate>,
    best_at_root: Option<(Turn, Eval)>,
}

impl<'a> Textbook<'a> {
    /// The best turn, or `None` if the game is over.
    pub fn search(
        game: &Game,
        weights: Weights,
        noise: EvalNoise,
        table: &'a mut TranspositionTable,
        limits: Limits<'a>,
    ) -> Option<SearchResult> {
        if game.outcome().is_some() {
            return None;
        }
        let mut search = Textbook {
            weights,
            noise,
            table,
            budget: Budget::new(limits),
            stack: PositionStack::new(game),
            history: vec![[0; 2]; 64 * 64],
            candidates: Vec::new(),
            best_at_root: None,
        };
        let mut depth = 0;
        while search.budget.allows(depth + 1) {
            depth += 1;
            if is_decided(search.branch(game.position(), depth.into(), -INFINITY, INFINITY)) {
                break;
            }
        }
        let (turn, score) = search.best_at_root?;
        Some(SearchResult { turn, score, depth, nodes: search.budget.nodes() })
    }

    #[inline]
    fn node(&mut self, position: &Position, depth: i32, alpha: Eval, beta: Eval) -> Eval {
        self.budget.count_node();
        if let Some(score) = self.stack.ending(position) {
            score
        } else if depth == 0 || self.stack.ply() >= MAX_PLY {
            self.weights.score(position) + self.noise.of(position)
        } else {
            self.branch(position, depth, alpha, beta)
        }
    }

    fn branch(&mut self, position: &Position, depth: i32, alpha: Eval, beta: Eval) -> Eval {
        let (key, ply, mover) = (key(position), self.stack.ply(), position.mover());
        let known = self.table.get(key, ply);
        if let Some(known) = known.filter(|known| ply > 0 && known.settles(depth, alpha, beta)) {
            return known.score;
        }
        let leader = self.best_at_root.filter(|_| ply == 0).map(|(turn, _)| turn);
        let table_turn = leader.or(known.and_then(|known| known.turn));
        let first = self.candidates.len();
        position.for_each_turn(|turn| {
            let priority = if Some(turn) == table_turn {
                i32::MAX
            } else {
                let captures = i32::from(!turn.captured().is_empty());
                self.history[history_index(turn)][mover].min(1 << 28) + (captures << 29)
            };
            self.candidates.push(Candidate::new(turn, priority));
        });

        let (mut best, mut best_turn) = (lost_at(ply), None);
        self.stack.push(key);
        for index in first..self.candidates.len() {
            let turn = pick(&mut self.candidates[index..]).turn;
            let score = -self.node(&position.after(turn), depth - 1, -beta, -alpha.max(best));
            if self.budget.is_spent() {
                break;
            }
            if score > best {
                (best, best_turn) = (score, Some(turn));
                if ply == 0 {
                    self.best_at_root = Some((turn, score));
                }
            }
            if score >= beta {
                let merit = &mut self.history[history_index(turn)][mover];
                *merit = merit.saturating_add(depth * depth);
                break;
            }
        }
        self.stack.pop();
        self.candidates.truncate(first);
        if !self.budget.is_spent() {
            let (turn, bound) = (best_turn.filter(|_| best > alpha), Bound::of(best, alpha, beta));
            self.table.put(key, ply, TableEntry { turn, score: best, depth, bound });
        }
        best
    }
}

/// A capture is indexed by its victim and its target, so that good victims come first.
#[inline]
fn history_index(turn: Turn) -> usize {
    let (one, other) = match turn {
        Turn::Drop(square) => (square, square),
        Turn::Pair(one, other) => (one, other),
        Turn::Slide { from, to, captures } => {
            (captures.set().into_iter().next().unwrap_or(from), to)
        }
    };
    one.index() * 64 + other.index()
}
