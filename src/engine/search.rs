//! The engine's search: principal variation search, ordered and pruned by the network.

use super::eval::{Eval, EvalNoise, INFINITY, MAX_PLY, WIN, is_decided, lost_at, mean};
use super::hash::key;
use super::limits::{Budget, Limits, SearchResult};
use super::network::{Evaluator, Instructions, Network};
use super::order::{Candidate, HistoryTable, pick};
use super::pruning;
use super::stack::PositionStack;
use super::table::{Bound, TableEntry, TranspositionTable};
use crate::rules::{Bitboard, Game, Position, Turn};

/// Keeps every estimate apart from the scores of forced wins.
const MOST_ESTIMATE: Eval = 10_000;
/// Dala has hundreds of pairs to drop. At the root, only this many of the best are searched.
const MOST_PAIRS: usize = 60;
/// Below the root, only the pairs made from this many best squares are searched.
const PAIRED_SQUARES: usize = 8;
/// With fewer counters on the board, a deeper search is no better than a shallow one.
pub const BARE_BELOW: u8 = 4;

pub struct Searcher<'a> {
    root: Position,
    evaluator: Evaluator<'a>,
    table: &'a mut TranspositionTable,
    budget: Budget<'a>,
    noise: EvalNoise,
    stack: PositionStack,
    history: HistoryTable,
    /// The turns of every position on the stack, one position after another.
    candidates: Vec<Candidate>,
    /// The turns to choose among, the best so far first.
    choices: Vec<Turn>,
}

/// A position in the tree.
#[derive(Clone, Copy)]
struct Node<'p> {
    position: &'p Position,
    /// The network's score for it, if that is known already.
    estimate: Option<Eval>,
}

impl<'a> Searcher<'a> {
    pub(super) fn new(
        game: &Game,
        network: &'a Network,
        table: &'a mut TranspositionTable,
        limits: Limits<'a>,
    ) -> Searcher<'a> {
        let root = *game.position();
        Searcher {
            root,
            evaluator: Evaluator::new(network, Instructions::fastest()),
            table,
            budget: Budget::new(limits),
            noise: EvalNoise::default(),
            stack: PositionStack::new(game),
            history: HistoryTable::new(),
            candidates: Vec::with_capacity(256),
            choices: if game.outcome().is_none() { root.turns() } else { Vec::new() },
        }
    }

    pub(super) fn with_noise(self, noise: EvalNoise) -> Self {
        Searcher { noise, ..self }
    }

    /// Considers only this turn, which must be legal.
    pub fn only(self, turn: Turn) -> Self {
        Searcher { choices: vec![turn], ..self }
    }

    /// Leaves these turns out.
    pub fn without(mut self, turns: &[Turn]) -> Self {
        self.choices.retain(|turn| !turns.contains(turn));
        self
    }

    /// The best turn, or `None` if the game is over.
    pub fn run(self) -> Option<SearchResult> {
        self.run_reporting(|_, _| ())
    }

    /// Like [`Searcher::run`], with the mean score of the last two depths, since scores swing from
    /// one depth to the next. On a nearly empty board depth adds only noise, so all are averaged.
    pub fn run_steadily(self) -> Option<SearchResult> {
        let depths = if self.root.occupied().len() < BARE_BELOW { usize::MAX } else { 2 };
        let mut scores = Vec::new();
        let found = self.run_reporting(|found, _| scores.push(found.score))?;
        Some(SearchResult { score: mean(&scores[scores.len().saturating_sub(depths)..]), ..found })
    }

    /// Searches deeper and deeper, and reports each depth's result.
    pub fn run_reporting(
        mut self,
        mut report: impl FnMut(&SearchResult, &TranspositionTable),
    ) -> Option<SearchResult> {
        self.stack.push(key(&self.root));
        let mut found = self.look_one_turn_ahead()?;
        report(&found, self.table);
        while !is_proved(&found) && self.budget.allows(found.depth + 1) {
            self.deepen(&mut found);
            found.nodes = self.budget.nodes();
            report(&found, self.table);
        }
        Some(found)
    }

    /// The first iteration, which also sorts the choices.
    fn look_one_turn_ahead(&mut self) -> Option<SearchResult> {
        let mut scored = Vec::with_capacity(self.choices.len());
        for turn in std::mem::take(&mut self.choices) {
            let next = Node { position: &self.root.after(turn), estimate: None };
            scored.push((-self.score(next, 0, -INFINITY, INFINITY), turn));
        }
        scored.sort_by_key(|&(score, _)| -score);
        if drops_pairs(&self.root) {
            scored.truncate(MOST_PAIRS);
        }
        self.choices = scored.iter().map(|&(_, turn)| turn).collect();
        let &(score, turn) = scored.first()?;
        Some(SearchResult { turn, score, depth: 1, nodes: self.budget.nodes() })
    }

    /// One more iteration. If it is cut short, a turn that has already proved better still counts.
    fn deepen(&mut self, found: &mut SearchResult) {
        let depth = i32::from(found.depth) + 1;
        let mut best = -INFINITY;
        for index in 0..self.choices.len() {
            let turn = self.choices[index];
            let next = Node { position: &self.root.after(turn), estimate: None };
            let score = if index == 0 {
                -self.score(next, depth - 1, -INFINITY, INFINITY)
            } else {
                let reduction = pruning::reduction(depth, index, 0, true);
                self.scout(next, depth - 1, reduction, best, INFINITY)
            };
            if self.budget.is_spent() {
                return;
            }
            if score > best {
                best = score;
                (found.turn, found.score) = (turn, score);
                self.choices[..=index].rotate_right(1);
            }
        }
        found.depth += 1;
    }

    /// Searches a later turn with less depth and a null window, and in full only if it beats `alpha`.
    #[inline]
    fn scout(&mut self, next: Node, depth: i32, reduction: i32, alpha: Eval, beta: Eval) -> Eval {
        let reduced = (depth - reduction).max(0);
        let mut score = -self.score(next, reduced, -alpha - 1, -alpha);
        if score > alpha && reduced < depth {
            score = -self.score(next, depth, -alpha - 1, -alpha);
        }
        if score > alpha && score < beta && depth > 0 {
            score = -self.score(next, depth, -beta, -alpha);
        }
        score
    }

    #[inline]
    fn estimate(&mut self, position: &Position) -> Eval {
        self.budget.count_node();
        let evaluate =
            || self.evaluator.score(position).clamp(-MOST_ESTIMATE, MOST_ESTIMATE) as i16;
        let score = self.table.estimate(key(position), evaluate) + self.noise.of(position);
        // An advantage fades as the draw for want of captures comes near.
        let fading = 128 - Eval::from(position.quiet_slides().min(100));
        score * fading / 128
    }

    /// There is no quiescence search, because threats are among the network's inputs.
    #[inline]
    fn score(&mut self, node: Node, depth: i32, alpha: Eval, beta: Eval) -> Eval {
        if let Some(score) = self.stack.ending(node.position) {
            self.budget.count_node();
            score
        } else if depth == 0 || self.stack.ply() >= MAX_PLY {
            node.estimate.unwrap_or_else(|| self.estimate(node.position))
        } else {
            self.branch(node, depth, alpha, beta)
        }
    }

    fn branch(&mut self, node: Node, mut depth: i32, alpha: Eval, beta: Eval) -> Eval {
        let (key, ply) = (key(node.position), self.stack.ply());
        if -lost_at(ply + 1) <= alpha {
            return alpha;
        }
        let known = self.table.get(key, ply);
        let is_principal = beta - alpha > 1;
        if let Some(known) =
            known.filter(|known| !is_principal && known.settles(depth, alpha, beta))
        {
            self.budget.count_node();
            return known.score;
        }
        if !is_principal && depth <= pruning::MOST_FUTILITY_DEPTH && !is_decided(beta) {
            let estimate = node.estimate.unwrap_or_else(|| self.estimate(node.position));
            if estimate - pruning::futility_margin(depth, beta) >= beta {
                return (estimate + beta) / 2;
            }
            depth -= i32::from(estimate + pruning::razoring_margin(depth, alpha) <= alpha);
            if depth == 0 {
                return estimate;
            }
        }

        let first = self.candidates.len();
        self.stack.push(key);
        let table_turn = known.and_then(|known| known.turn);
        let (score, turn) = self.try_turns(node.position, table_turn, depth, alpha, beta);
        self.stack.pop();
        self.candidates.truncate(first);
        if !self.budget.is_spent() {
            let bound = Bound::of(score, alpha, beta);
            self.table.put(key, ply, TableEntry { turn, score, depth, bound });
        }
        score
    }

    /// The best score, and the turn that earns it if that beats `alpha`.
    #[inline]
    fn try_turns(
        &mut self,
        position: &Position,
        table_turn: Option<Turn>,
        depth: i32,
        mut alpha: Eval,
        beta: Eval,
    ) -> (Eval, Option<Turn>) {
        let (first, is_principal) = (self.candidates.len(), beta - alpha > 1);
        let (mut best, mut best_turn) = (lost_at(self.stack.ply() - 1), None);
        self.candidates.extend(table_turn.map(|turn| Candidate::new(turn, 0)));
        for tried in 0.. {
            // The table's turn often causes a cutoff, so the others are listed only after it.
            if tried == usize::from(table_turn.is_some()) {
                self.list_turns(position, table_turn, depth);
            }
            let is_enough =
                !is_principal && !is_decided(best) && tried >= pruning::most_turns(depth);
            if is_enough || first + tried == self.candidates.len() {
                break;
            }
            let Candidate { turn, estimate, .. } = pick(&mut self.candidates[first + tried..]);
            let next = Node { position: &position.after(turn), estimate };
            let score = if tried == 0 {
                -self.score(next, depth - 1, -beta, -alpha)
            } else {
                let shortfall = estimate.map_or(0, |estimate| alpha + estimate);
                let reduction = pruning::reduction(depth, tried, shortfall, is_principal);
                self.scout(next, depth - 1, reduction, alpha, beta)
            };
            if self.budget.is_spent() {
                break;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_turn) = (score, Some(turn));
            }
            if score >= beta {
                let failed = &self.candidates[first..first + tried];
                self.history.update(position.mover(), turn, failed, depth);
                break;
            }
        }
        (best, best_turn)
    }

    /// Adds the position's turns to the candidates, all but the one that has been tried.
    fn list_turns(&mut self, position: &Position, tried: Option<Turn>, depth: i32) {
        let first = self.candidates.len();
        let squares =
            if drops_pairs(position) { self.best_drops(position) } else { Bitboard::EMPTY };
        position.for_each_turn(|turn| {
            let is_listed = match turn {
                Turn::Pair(one, other) => squares.contains(one) && squares.contains(other),
                _ => true,
            };
            if is_listed && Some(turn) != tried {
                let priority = self.history.score(position.mover(), turn);
                self.candidates.push(Candidate::new(turn, priority));
            }
        });
        for index in first..self.candidates.len() {
            let candidate = self.candidates[index];
            // Next to the horizon, asking the network about every turn would be the whole search.
            self.candidates[index] = if depth > 1 {
                candidate.estimated(self.estimate(&position.after(candidate.turn)))
            } else {
                candidate.captures_first()
            };
        }
    }

    /// The squares that look best for half of a pair.
    fn best_drops(&mut self, position: &Position) -> Bitboard {
        let targets = position.drop_targets().into_iter();
        let mut ranked: Vec<_> = targets
            .map(|square| (self.estimate(&position.after(Turn::Drop(square))), square))
            .collect();
        ranked.sort_unstable();
        ranked.into_iter().take(PAIRED_SQUARES).map(|(_, square)| square).collect()
    }
}

#[inline]
fn drops_pairs(position: &Position) -> bool {
    position.is_dropping() && position.setup().rules().paired_drops
}

/// Whether the search has gone far enough past a forced result that a quicker one is unlikely.
fn is_proved(found: &SearchResult) -> bool {
    is_decided(found.score) && 2 * (WIN - found.score.abs()) <= Eval::from(found.depth) + 1
}
