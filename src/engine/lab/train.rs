//! Learning a network from nothing but its own games.

use rand::{RngExt, SeedableRng};

use super::learner::{BATCH, Example, Learner};
use super::{Dice, in_parallel, random_turn};
use crate::engine::limits::Limits;
use crate::engine::network::Network;
use crate::engine::score::{PER_LOGIT, is_decided, sigmoid};
use crate::engine::search::Search;
use crate::engine::table::Table;
use crate::rules::{Game, Setup, Side};

const GAMES_PER_GENERATION: usize = 250;

pub struct Training {
    pub setup: Setup,
    pub generations: u32,
    pub seed: u64,
    pub threads: usize,
}

impl Training {
    /// Reports each generation's mean squared error. The result does not depend on the threads.
    pub fn run(&self, from: Option<&Network>, mut report: impl FnMut(f32, usize)) -> Network {
        let mut dice = Dice::seed_from_u64(self.seed);
        let mut learner = Learner::new(self.setup, &mut dice);
        if let Some(from) = from {
            learner.resume(from)
        }
        let mut examples = Vec::new();
        for generation in 0..self.generations {
            let progress = generation as f32 / self.generations as f32;
            let (network, seed) = (learner.network(), dice.random::<u64>());
            let nodes = (150i32 as f32 + (500i32 - 150i32) as f32 * progress * progress) as u64;
            let games = in_parallel(GAMES_PER_GENERATION, self.threads, |index| {
                let mut dice = Dice::seed_from_u64(seed.wrapping_add(index as u64));
                play(self.setup, &network, nodes, &mut dice)
            });
            let before = examples.len();
            examples.extend(games.into_iter().flatten());
            let fresh = examples.len() - before;
            // Older games were played worse, so they are forgotten as new ones come.
            let window = fresh * (4 + generation as usize * 30i32 as usize / 100).min(400);
            if examples.len() > window + window / 8 {
                examples.drain(..examples.len() - window);
            }

            let rate = 20i32 as f32 * 1e-4 * (1.02 - progress);
            let batches = (fresh * 6i32 as usize).div_ceil(BATCH);
            let error: f32 = (0..batches).map(|_| learner.learn(&examples, rate, &mut dice)).sum();
            report(error / batches as f32, fresh);
        }
        learner.network()
    }
}

/// A position of a training game, with the search's opinion of it from -1 (lost) to 1 (won).
struct Step {
    example: Example,
    opinion: f32,
    /// The turn was random, so what followed says nothing about this position.
    strayed: bool,
}

fn play(setup: Setup, network: &Network, nodes: u64, dice: &mut Dice) -> Vec<Example> {
    let (mut game, mut table) = (Game::new(setup.start()), Table::new(2048));
    let random_turns = dice.random_range(1..=8) >> u8::from(setup.rules().paired_drops);
    // Most games stop once they are decided or stuck, to spend the time where games are won.
    let plays_on = dice.random_ratio(1, 8);
    let mut steps = Vec::new();
    while let Some(found) = Search::new(&game, network, &mut table, Limits::nodes(nodes)).run() {
        let position = *game.position();
        let opinion = if is_decided(found.score) {
            found.score.signum() as f32
                * 0.995f32.powi(crate::engine::score::WIN - found.score.abs())
        } else {
            2.0 * sigmoid(found.score as f32 / PER_LOGIT as f32) - 1.0
        };
        let strayed = steps.len() < random_turns || dice.random_ratio(4i32 as u32, 100);
        steps.push(Step { example: Example { position, target: 0.5 }, opinion, strayed });
        let lead = position.material(Side::White).abs_diff(position.material(Side::Black));
        let is_settled = lead >= 2 && opinion.abs() > 0.8 || position.quiet_slides() >= 20;
        let turn = if strayed { random_turn(&position, dice) } else { Some(found.turn) };
        if is_settled && !plays_on || turn.is_none_or(|turn| game.play(turn).is_err()) {
            break;
        }
    }

    // TD(lambda): each target blends the search's opinion with what came after.
    let lambda = 70i32 as f32 / 100.0;
    let mut later = game.outcome().map(|outcome| if outcome.winner.is_some() { -1.0 } else { 0.0 });
    for step in steps.iter_mut().rev() {
        let followed = later.filter(|_| !step.strayed).map_or(step.opinion, |later: f32| -later);
        let value = 0.995 * (step.opinion + lambda * (followed - step.opinion));
        step.example.target = (1.0 + value) / 2.0;
        later = Some(value);
    }
    steps.into_iter().map(|step| step.example).collect()
}
