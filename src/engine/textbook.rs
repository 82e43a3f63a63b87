//! A textbook player: alpha-beta with a transposition table and history ordering, and a hand-made
//! evaluation. It is the fixed yardstick of strength, and with simpler tastes, the lowest levels.

use super::limits::{Budget, Found, Limits};
use super::order::{Candidate, pick};
use super::score::{INFINITY, MAX_PLY, Score, is_decided, lost_at};
use super::shapes::Shapes;
use super::table::{Bound, Entry, Table};
use super::trail::{Blur, Trail, key};
use crate::rules::{Bitboard, Game, Position, Side, Turn};

/// The points for each thing that a hand-made evaluation counts.
#[derive(Clone, Copy, Debug)]
pub struct Taste {
    pub counter: Score,
    /// A row of three on the board.
    pub row: Score,
    /// An empty square where a slide would make a row.
    pub threat: Score,
    /// More for having any threat, when it is one's turn to slide.
    pub initiative: Score,
    /// An empty square that would complete a row.
    pub gap: Score,
    /// An empty square beside a counter that can move.
    pub mobility: Score,
    /// A counter away from the edge.
    pub centre: Score,
}

impl Taste {
    /// Tuned by matches on `dara` 5x6. Every published figure rests on these, so they stay.
    pub const YARDSTICK: Taste = Taste {
        counter: 100,
        row: 13,
        threat: 42,
        initiative: 52,
        gap: 3,
        mobility: 5,
        centre: 10,
    };

    #[inline]
    fn score(&self, position: &Position) -> Score {
        let (empty, edge) = (position.empty(), (!position.setup().squares()).neighbours());
        let inner = !edge & !Bitboard::board(1);
        let points = |side: Side| {
            let (own, shapes) = (position.counters(side), Shapes::of(position, side));
            let threats = (shapes.threats & empty).len();
            let can_capture = threats > 0 && side == position.mover() && !position.is_dropping();
            self.counter * Score::from(position.material(side))
                + self.row * Score::from(own.rows().len())
                + self.threat * Score::from(threats)
                + self.initiative * Score::from(can_capture)
                + self.gap * Score::from((shapes.gaps & empty).len())
                + self.mobility
                    * Score::from(((own & !position.frozen()).neighbours() & empty).len())
                + self.centre * Score::from((own & inner).len())
        };
        points(position.mover()) - points(!position.mover())
    }
}

pub struct Textbook<'a> {
    taste: Taste,
    blur: Blur,
    table: &'a mut Table,
    budget: Budget<'a>,
    trail: Trail,
    /// How often a turn's first two squares have refuted something, for each side.
    history: Vec<[i32; 2]>,
    candidates: Vec<Candidate>,
    best_at_root: Option<(Turn, Score)>,
}

impl<'a> Textbook<'a> {
    /// The best turn, or `None` if the game is over.
    pub fn search(
        game: &Game,
        taste: Taste,
        blur: Blur,
        table: &'a mut Table,
        limits: Limits<'a>,
    ) -> Option<Found> {
        if game.outcome().is_some() {
            return None;
        }
        let mut search = Textbook {
            taste,
            blur,
            table,
            budget: Budget::new(limits),
            trail: Trail::new(game),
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
        Some(Found { turn, score, depth, nodes: search.budget.nodes() })
    }

    #[inline]
    fn node(&mut self, position: &Position, depth: i32, alpha: Score, beta: Score) -> Score {
        self.budget.count_node();
        if let Some(score) = self.trail.ending(position) {
            score
        } else if depth == 0 || self.trail.ply() >= MAX_PLY {
            self.taste.score(position) + self.blur.of(position)
        } else {
            self.branch(position, depth, alpha, beta)
        }
    }

    fn branch(&mut self, position: &Position, depth: i32, alpha: Score, beta: Score) -> Score {
        let (key, ply, mover) = (key(position), self.trail.ply(), position.mover());
        let known = self.table.get(key, ply);
        if let Some(known) = known.filter(|known| ply > 0 && known.settles(depth, alpha, beta)) {
            return known.score;
        }
        let leader = self.best_at_root.filter(|_| ply == 0).map(|(turn, _)| turn);
        let remembered = leader.or(known.and_then(|known| known.turn));
        let first = self.candidates.len();
        position.for_each_turn(|turn| {
            let priority = if Some(turn) == remembered {
                i32::MAX
            } else {
                let captures = i32::from(!turn.captured().is_empty());
                self.history[history_index(turn)][mover].min(1 << 28) + (captures << 29)
            };
            self.candidates.push(Candidate { turn, priority, estimate: None });
        });

        let (mut best, mut best_turn) = (lost_at(ply), None);
        self.trail.push(key);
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
        self.trail.pop();
        self.candidates.truncate(first);
        if !self.budget.is_spent() {
            let (turn, bound) = (best_turn.filter(|_| best > alpha), Bound::of(best, alpha, beta));
            self.table.put(key, ply, Entry { turn, score: best, depth, bound });
        }
        best
    }
}

/// A capture is known by where it lands and whom it takes, so that good victims come first.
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
