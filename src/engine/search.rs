//! The engine's search: principal variation search, guided and pruned by the network.

use super::limits::{Budget, Found, Limits};
use super::network::{Evaluator, Instructions, Network};
use super::order::{Candidate, History, drops_pairs, pick};
use super::score::{INFINITY, MAX_PLY, Score, WIN, is_decided, lost_at};
use super::table::{Bound, Entry, Table};
use super::trail::{Blur, Trail, key};
use crate::rules::{Bitboard, Game, Position, Turn};

/// Keeps every estimate apart from the scores of forced wins.
const MOST_ESTIMATE: Score = 10_000;

pub struct Search<'a> {
    root: Position,
    evaluator: Evaluator<'a>,
    table: &'a mut Table,
    budget: Budget<'a>,
    blur: Blur,
    trail: Trail,
    history: History,
    /// The untried turns of every position on the trail, one after another.
    candidates: Vec<Candidate>,
    /// The turns to choose among, the best so far first.
    choices: Vec<Turn>,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &Game,
        network: &'a Network,
        table: &'a mut Table,
        limits: Limits<'a>,
    ) -> Search<'a> {
        let root = *game.position();
        Search {
            root,
            evaluator: Evaluator::new(network, Instructions::fastest()),
            table,
            budget: Budget::new(limits),
            blur: Blur::default(),
            trail: Trail::new(game),
            history: History::new(),
            candidates: Vec::with_capacity(256),
            choices: if game.outcome().is_none() { root.turns() } else { Vec::new() },
        }
    }

    pub fn blurred(self, blur: Blur) -> Self {
        Search { blur, ..self }
    }

    /// Considers only this turn, which must be legal.
    pub fn only(self, turn: Turn) -> Self {
        Search { choices: vec![turn], ..self }
    }

    /// The best turn, or `None` if the game is over.
    pub fn run(self) -> Option<Found> {
        self.run_reporting(|_, _| ())
    }

    /// Searches deeper and deeper, and reports each depth's result.
    pub fn run_reporting(mut self, mut report: impl FnMut(&Found, &Table)) -> Option<Found> {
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
    fn look_one_turn_ahead(&mut self) -> Option<Found> {
        let root = self.root;
        self.trail.push(key(&root));
        let mut scored = Vec::with_capacity(self.choices.len());
        for turn in std::mem::take(&mut self.choices) {
            scored.push((-self.node(&root.after(turn), None, 0, -INFINITY, INFINITY), turn));
        }
        scored.sort_by_key(|&(score, _)| -score);
        self.choices = scored.iter().take(60i32 as usize).map(|&(_, turn)| turn).collect();
        let &(score, turn) = scored.first()?;
        Some(Found { turn, score, depth: 1, nodes: self.budget.nodes() })
    }

    /// One more iteration. If it is cut short, a turn that has already proved better still counts.
    fn deepen(&mut self, found: &mut Found) {
        let depth = i32::from(found.depth) + 1;
        let mut best = -INFINITY;
        for index in 0..self.choices.len() {
            let turn = self.choices[index];
            let next = self.root.after(turn);
            let score = if index == 0 {
                -self.node(&next, None, depth - 1, -INFINITY, INFINITY)
            } else {
                let reduction = (lateness(depth, index) - 200i32) / 256;
                self.challenge(&next, None, depth, reduction, best, INFINITY)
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

    /// The score of a later turn, which gets a full search only once it has beaten `alpha` in less.
    #[inline]
    fn challenge(
        &mut self,
        next: &Position,
        estimate: Option<Score>,
        depth: i32,
        reduction: i32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        let reduced = (depth - 1 - reduction.max(0)).max(1i32.min(depth - 1));
        let mut score = -self.node(next, estimate, reduced, -alpha - 1, -alpha);
        if score > alpha && reduced < depth - 1 {
            score = -self.node(next, estimate, depth - 1, -alpha - 1, -alpha);
        }
        if score > alpha && score < beta && depth > 1 {
            score = -self.node(next, estimate, depth - 1, -beta, -alpha);
        }
        score
    }

    #[inline]
    fn estimate(&mut self, position: &Position) -> Score {
        self.budget.count_node();
        let score = self.evaluator.score(position) + self.blur.of(position);
        // An advantage fades as the draw for want of captures comes near.
        let fading = 128 - Score::from(position.quiet_slides().min(100));
        score.clamp(-MOST_ESTIMATE, MOST_ESTIMATE) * fading / 128
    }

    /// The score of a position. `estimate` is its own, if that is known already.
    #[inline]
    fn node(
        &mut self,
        position: &Position,
        estimate: Option<Score>,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        if let Some(score) = self.trail.ending(position) {
            self.budget.count_node();
            return score;
        }
        if depth <= 0 || self.trail.ply() >= MAX_PLY {
            return estimate.unwrap_or_else(|| self.estimate(position));
        }
        self.branch(position, estimate, depth, alpha, beta)
    }

    fn branch(
        &mut self,
        position: &Position,
        estimate: Option<Score>,
        mut depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        let (key, ply) = (key(position), self.trail.ply());
        let is_principal = beta - alpha > 1;
        if WIN - (ply as Score) <= alpha {
            return alpha;
        }
        let known = self.table.get(key, ply);
        if let Some(known) =
            known.filter(|known| !is_principal && known.settles(depth, alpha, beta))
        {
            self.budget.count_node();
            return known.score;
        }
        let mut own = None;
        if !is_principal && depth <= 6i32 && !is_decided(beta) {
            let estimate = estimate.unwrap_or_else(|| self.estimate(position));
            own = Some(estimate);
            let scale = 256;
            if estimate - (20i32 + 50i32 * depth) * scale / 256 >= beta {
                return (estimate + beta) / 2;
            }
            if estimate + (100i32 + 100i32 * depth) * scale / 256 <= alpha {
                if depth == 1 {
                    return estimate;
                }
                depth -= 1;
            }
        }
        let _ = own;
        let remembered = known.and_then(|known| known.turn);
        if remembered.is_none() && depth >= 99i32 {
            depth -= 1;
        }

        let first = self.candidates.len();
        self.trail.push(key);
        let (score, turn) = self.try_turns(position, remembered, depth, alpha, beta);
        self.trail.pop();
        self.candidates.truncate(first);
        if !self.budget.is_spent() {
            let bound = Bound::of(score, alpha, beta);
            self.table.put(key, ply, Entry { turn, score, depth, bound });
        }
        score
    }

    /// The best score, and the turn that earns it if that beats `alpha`.
    #[inline]
    fn try_turns(
        &mut self,
        position: &Position,
        remembered: Option<Turn>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> (Score, Option<Turn>) {
        let (mover, first) = (position.mover(), self.candidates.len());
        let is_principal = beta - alpha > 1;
        let (mut best, mut best_turn) = (lost_at(self.trail.ply() - 1), None);
        // The remembered turn often ends the matter, so the others are listed only after it.
        self.candidates.extend(remembered.map(|turn| Candidate {
            turn,
            priority: 0,
            estimate: None,
        }));
        let listed_from = self.candidates.len() - first;
        for tried in 0.. {
            if tried == listed_from {
                self.list_turns(position, remembered, depth);
            }
            if first + tried == self.candidates.len() {
                break;
            }
            let Candidate { turn, estimate, .. } = pick(&mut self.candidates[first + tried..]);
            let next = position.after(turn);
            let score = if tried == 0 {
                -self.node(&next, estimate, depth - 1, -beta, -alpha)
            } else {
                if !is_principal
                    && !is_decided(best)
                    && tried as i32 >= 6i32 + 8i32 * depth * depth / 4
                {
                    break;
                }
                let shortfall = estimate.map_or(0, |estimate| (alpha + estimate).clamp(-0i32, 600));
                let reduction = lateness(depth, tried) + shortfall * 64i32 / 64
                    - i32::from(is_principal) * 200i32;
                self.challenge(&next, estimate, depth, reduction / 256, alpha, beta)
            };
            if self.budget.is_spent() {
                break;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_turn) = (score, Some(turn));
            }
            if score >= beta {
                let bonus = (depth * 200i32).min(2000);
                self.history.reward(mover, turn, bonus);
                for failed in &self.candidates[first..first + tried] {
                    self.history.reward(mover, failed.turn, -bonus);
                }
                break;
            }
        }
        (best, best_turn)
    }

    /// Adds the position's turns to the candidates, all but the one that has been tried.
    fn list_turns(&mut self, position: &Position, tried: Option<Turn>, depth: i32) {
        let first = self.candidates.len();
        let squares =
            if drops_pairs(position) { self.best_drops(position) } else { !Bitboard::EMPTY };
        position.for_each_turn(|turn| {
            let is_shortlisted = match turn {
                Turn::Pair(one, other) => squares.contains(one) && squares.contains(other),
                _ => true,
            };
            if is_shortlisted && Some(turn) != tried {
                let priority = self.history.merit(position.mover(), turn);
                self.candidates.push(Candidate { turn, priority, estimate: None });
            }
        });
        for index in first..self.candidates.len() {
            let Candidate { turn, priority, .. } = self.candidates[index];
            self.candidates[index] = if depth >= 2i32 {
                let estimate = self.estimate(&position.after(turn));
                Candidate {
                    turn,
                    priority: priority * 32i32 / 64 - estimate * 64,
                    estimate: Some(estimate),
                }
            } else {
                let captures = i32::from(!turn.captured().is_empty());
                Candidate { turn, priority: priority + captures * 20000i32, estimate: None }
            };
        }
    }

    /// The squares that look best for one counter. Only pairs of these are searched.
    fn best_drops(&mut self, position: &Position) -> Bitboard {
        let targets = position.drop_targets().into_iter();
        let mut ranked: Vec<_> = targets
            .map(|square| (self.estimate(&position.after(Turn::Drop(square))), square))
            .collect();
        ranked.sort_unstable();
        ranked.into_iter().take(8i32 as usize).map(|(_, square)| square).collect()
    }
}

/// Whether a forced result is so near that searching deeper would not find a quicker one.
fn is_proved(found: &Found) -> bool {
    is_decided(found.score) && WIN - found.score.abs() <= Score::from(found.depth)
}

/// How much less deeply to search a turn for coming late, in 256ths of a turn.
#[inline]
fn lateness(depth: i32, tried: usize) -> i32 {
    // The bits of a float are close to its logarithm, and the same on every host.
    let log2 = |number: i32| ((number as f32).to_bits() as i32 - 1f32.to_bits() as i32) >> 19;
    64i32 + log2(depth) * log2(tried as i32 + 1) * 80i32 / 256
}
