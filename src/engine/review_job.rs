//! Making a review, one short search at a time.
//!
//! In each position the search looks only at the turns that were not played. The one that was is
//! worth what the next position is, so scores flow back from the end of the game. Each position
//! thus has one score, and a turn's loss is the fall from one to the next.
//!
//! Every position first gets a quick search. Deep searches then go where they are most likely to
//! change a verdict.

use super::eval::{Eval, chance, is_decided, lost_at, mean, white_chance};
use super::interface::Engine;
use super::limits::SearchResult;
use super::review::{Judgement, MISTAKE_FROM, Review};
use super::search::BARE_BELOW;
use crate::rules::{Game, Position, Turn};

/// The most nodes that a step takes.
pub const REVIEW_STEP_NODES: u64 = 400_000;
const QUICK_NODES: u64 = 40_000;
/// The share of a quick search's error that is left after none, one and two deep searches. Each is
/// on a differently mirrored board, so that their errors differ.
const ERROR_LEFT: [f32; 3] = [1.0, 0.55, 0.4];
/// A quick search's usual error as a share of the points, in a decided position and in a level one.
const QUICK_ERROR: [f32; 2] = [0.015, 0.105];
/// With fewer counters on the board, the error is half as large.
const SPARSE_BELOW: u8 = 8;
const LEAST_DOUBT: f32 = 0.002;
/// What a turn usually gives away where deep searches disagree: a tenth of a level game's points.
const USUAL_LOSS: Eval = 80;

/// A review in the making. It keeps nothing in the engine, so any engine can take the next step.
pub struct ReviewJob {
    game: Game,
    /// For each position that has had its quick search, from the start on.
    alternatives: Vec<Alternative>,
    deep_searches_run: usize,
}

/// What the searches say about the best turn that was not played.
struct Alternative {
    /// `None` if there is no such turn.
    quick: Option<SearchResult>,
    deep: Vec<SearchResult>,
}

impl Alternative {
    /// Halfway from the deep searches' mean to their best, since a search misses a good turn more often
    /// than it imagines one.
    fn score(&self) -> Option<Eval> {
        let scores = Vec::from_iter(self.deep.iter().map(|found| found.score));
        let Some(&best) = scores.iter().max() else { return Some(self.quick?.score) };
        let mean = mean(&scores);
        Some(if is_decided(mean) { mean } else { mean.midpoint(best) })
    }

    /// How far the deep searches disagree.
    fn spread(&self) -> Eval {
        let scores = self.deep.iter().map(|found| found.score);
        scores.clone().max().zip(scores.min()).map_or(0, |(most, least)| most - least)
    }

    /// The turn that most deep searches chose.
    fn turn(&self) -> Option<Turn> {
        let votes = |turn| self.deep.iter().filter(|found| found.turn == turn).count();
        let chosen = self.deep.iter().max_by_key(|found| (votes(found.turn), found.score));
        chosen.or(self.quick.as_ref()).map(|found| found.turn)
    }
}

/// A position's score for its mover.
#[derive(Clone, Copy)]
struct Valuation {
    score: Eval,
    /// The index of the position, this one or a later, whose alternative gave the score.
    source: usize,
}

impl ReviewJob {
    pub fn new(game: &Game) -> ReviewJob {
        ReviewJob { game: game.clone(), alternatives: Vec::new(), deep_searches_run: 0 }
    }

    /// The steps that are done, and the most that there can be. They are equal once it is done.
    pub fn progress(&self) -> (usize, usize) {
        let total = self.game.turns().len() + 1 + self.most_deep_searches();
        (
            if self.is_done() { total } else { self.alternatives.len() + self.deep_searches_run },
            total,
        )
    }

    fn is_done(&self) -> bool {
        self.has_all_quick_searches() && self.most_doubtful().is_none()
    }

    /// Runs one search, unless the review is done.
    pub fn step(&mut self, engine: &mut Engine) {
        if !self.has_all_quick_searches() {
            let quick = self.search(engine, self.alternatives.len(), 0, QUICK_NODES);
            self.alternatives.push(Alternative { quick, deep: Vec::new() });
        } else if let Some(index) = self.most_doubtful() {
            let mirror = self.alternatives[index].deep.len() + 1;
            let found = self.search(engine, index, mirror, REVIEW_STEP_NODES);
            self.alternatives[index].deep.extend(found);
            self.deep_searches_run += 1;
        }
    }

    /// The review, or `None` if it is not done.
    pub fn finish(&self) -> Option<Review> {
        self.is_done().then(|| self.review())
    }

    /// Takes all the steps that are left, and calls `report` with the progress after each.
    pub fn run(mut self, engine: &mut Engine, mut report: impl FnMut((usize, usize))) -> Review {
        while !self.is_done() {
            self.step(engine);
            report(self.progress());
        }
        self.review()
    }

    fn has_all_quick_searches(&self) -> bool {
        self.alternatives.len() > self.game.turns().len()
    }

    /// The budget of deep searches: one for each drop and half of one for each slide.
    fn most_deep_searches(&self) -> usize {
        let drops = self.game.earlier().iter().filter(|position| position.is_dropping()).count();
        1 + (self.game.turns().len() + drops) / 2
    }

    fn position(&self, index: usize) -> &Position {
        self.game.earlier().get(index).unwrap_or(self.game.position())
    }

    fn search(
        &self,
        engine: &mut Engine,
        index: usize,
        mirror: usize,
        nodes: u64,
    ) -> Option<SearchResult> {
        let symmetry = self.game.position().setup().symmetries().nth(mirror)?;
        let mut mirrored = symmetry.game(&self.game);
        let played = mirrored.turns().get(index).copied();
        mirrored.truncate(index);
        let excluded = played.map_or(Vec::new(), |turn| mirrored.position().equivalent_turns(turn));
        let found = engine.analyse(&mirrored, nodes).without(&excluded).run_steadily()?;
        // The first four symmetries are their own inverses.
        Some(SearchResult { turn: symmetry.turn(found.turn), ..found })
    }

    /// For every position, from the start on.
    fn valuations(&self) -> Vec<Valuation> {
        let last = self.game.turns().len();
        let result = match self.game.outcome().and_then(|outcome| outcome.winner) {
            // A game can begin in a position that its mover has already won.
            Some(winner) if winner == self.game.position().mover() => -lost_at(0),
            Some(_) => lost_at(0),
            None => 0,
        };
        let score = self.alternatives[last].score().unwrap_or(result);
        let mut valuations = vec![Valuation { score, source: last }; last + 1];
        for index in (0..last).rev() {
            let next = valuations[index + 1];
            let played = a_turn_earlier(next.score);
            // Where deep searches disagree, the loss is moved toward the usual one.
            let tempered = |score: Eval| {
                if is_decided(score) || is_decided(played) {
                    return score;
                }
                let [own, later] = [index, next.source].map(|at| self.alternatives[at].spread());
                let leeway = (own + later) / 3;
                (played + USUAL_LOSS).clamp(score - leeway, score + leeway)
            };
            valuations[index] = match self.alternatives[index].score().map(tempered) {
                Some(score) if score > played => Valuation { score, source: index },
                _ => Valuation { score: played, ..next },
            };
        }
        valuations
    }

    /// The position where another deep search is likeliest to change whether a turn is blamed.
    fn most_doubtful(&self) -> Option<usize> {
        if self.deep_searches_run >= self.most_deep_searches() {
            return None;
        }
        let valuations = self.valuations();
        // A turn's loss rests on its own alternative, and on the one that scores the next position.
        let doubts = valuations.iter().skip(1).enumerate().flat_map(|(index, next)| {
            let alternative = self.alternatives[index].score().map_or(0.0, chance);
            let loss = alternative - chance(-next.score);
            [index, next.source].map(|index| (self.doubt(index, loss), index))
        });
        // The start's chance is shown too, so it competes for searches although it has no turn.
        let start = (self.doubt(valuations[0].source, 0.0), valuations[0].source);
        let doubts = doubts.chain([start]).filter(|&(doubt, _)| doubt >= LEAST_DOUBT);
        doubts.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, index)| index)
    }

    /// Grows with the error of a position's alternative, and as a loss nears a mistake's.
    fn doubt(&self, index: usize, loss: f32) -> f32 {
        let (alternative, position) = (&self.alternatives[index], self.position(index));
        let estimate = alternative.score().filter(|&score| !is_decided(score));
        let (Some(share), Some(left)) =
            (estimate.map(chance), ERROR_LEFT.get(alternative.deep.len()))
        else {
            return 0.0;
        };
        let [decided, level] = QUICK_ERROR;
        let stage = match position.occupied().len() {
            ..BARE_BELOW => return 0.0,
            BARE_BELOW..SPARSE_BELOW => 0.5,
            _ => 1.0,
        };
        let error = stage * left * (decided + (level - decided) * 4.0 * share * (1.0 - share));
        error * (-(loss - MISTAKE_FROM).abs() / (2.0 * error)).exp()
    }

    fn review(&self) -> Review {
        let valuations = self.valuations();
        let chance_at = |index| white_chance(self.position(index).mover(), valuations[index].score);
        let judgements = self.game.turns().iter().enumerate().map(|(index, &turn)| {
            let better =
                self.alternatives[index].turn().filter(|_| valuations[index].source == index);
            let chances = [index, index + 1].map(chance_at);
            Judgement::new(self.position(index).mover(), turn, better.unwrap_or(turn), chances)
        });
        Review::new(chance_at(0), judgements.collect())
    }
}

/// A score as the player who has just moved sees it. A forced result is one turn further off.
fn a_turn_earlier(score: Eval) -> Eval {
    if is_decided(score) { score.signum() - score } else { -score }
}
