//! Learning a network from self-play: the first from nothing, the others from a relative.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::learner::{BATCH, Example, Learner};
use super::parallel::in_parallel;
use crate::engine::eval::{Eval, WIN, chance, is_decided};
use crate::engine::network::Network;
use crate::engine::{Engine, Limits};
use crate::rules::{Game, SeededRng, Setup, Side, Variant};

const GAMES_PER_GENERATION: usize = 250;
/// The nodes a turn in the first generation and the last. Many quick games teach more than a few
/// careful ones.
const NODES: [f32; 2] = [60.0, 160.0];
const FIRST_LEARNING_RATE: f32 = 0.004;
const INHERITED_LEARNING_RATE: f32 = 0.0018;
/// How often an example is learned from, on average.
const USES_PER_EXAMPLE: usize = 6;
const MOST_GENERATIONS_REMEMBERED: usize = 200;
/// How much of a target comes from what followed, and not from the position's own search.
const LAMBDA: f32 = 0.86;
/// A result is worth this much less for each turn that it takes, so the engine hurries to win.
const DISCOUNT: f32 = 0.995;
/// One turn in so many is random, to show the network what it would not choose.
const TURNS_PER_RANDOM_TURN: u32 = 25;
/// One game in so many is played out. The others stop once they are decided or stuck.
const GAMES_PER_FULL_GAME: u32 = 8;

/// The set-up whose network another's begins from: the nearest relative, on a board no wider.
fn parent(setup: Setup) -> Option<Setup> {
    let (variant, files) = match (setup.variant(), setup.files()) {
        (Variant::Dara, _) => return None,
        (Variant::Shiva, 5) => (Variant::Dra, 5),
        (_, 5) => (Variant::Dara, 5),
        (Variant::Dala | Variant::Alkarhat, _) => (Variant::Derrah, 6),
        (variant, files) => (variant, files - 1),
    };
    Setup::with_files(variant, files.into()).ok()
}

/// Sorts set-ups so that each comes after the one that it begins from.
pub fn sort_for_training(setups: &mut [Setup]) {
    setups
        .sort_by_key(|&setup| std::iter::successors(parent(setup), |&child| parent(child)).count());
}

pub struct Training<'a> {
    pub setup: Setup,
    pub generations: u32,
    pub seed: u64,
    /// The networks that have just been made. A parent that is not among them is the shipped one.
    pub earlier: &'a [Network],
}

impl Training<'_> {
    pub fn shipped_generations(setup: Setup) -> u32 {
        if parent(setup).is_none() { 5000 } else { 400 }
    }

    /// Calls `report` after each generation. The result does not depend on the threads.
    pub fn run(&self, threads: usize, report: impl FnMut()) -> Network {
        self.run_with(GAMES_PER_GENERATION, threads, report)
    }

    fn run_with(&self, games: usize, threads: usize, mut report: impl FnMut()) -> Network {
        let mut rng = SeededRng::seed_from_u64(self.seed);
        let (mut learner, mut rate) = (Learner::new(self.setup, &mut rng), FIRST_LEARNING_RATE);
        if let Some(parent) = parent(self.setup) {
            let fresh = self.earlier.iter().find(|network| network.setup() == parent);
            learner.inherit(fresh.unwrap_or_else(|| Network::shipped(parent)));
            rate = INHERITED_LEARNING_RATE;
        }
        let mut examples = Vec::new();
        for generation in 0..self.generations {
            let progress = generation as f32 / self.generations as f32;
            let (network, seed) = (learner.network(), rng.random::<u64>());
            let nodes = (NODES[0] + (NODES[1] - NODES[0]) * progress * progress) as u64;
            let games = in_parallel(games, threads, |index| {
                let mut rng = SeededRng::seed_from_u64(seed.wrapping_add(index as u64));
                play(self.setup, &network, nodes, &mut rng)
            });
            let fresh: usize = games.iter().map(Vec::len).sum();
            examples.extend(games.into_iter().flatten());
            // Older games were played worse, so they are forgotten as new ones come.
            let kept = fresh * (4 + generation as usize / 4).min(MOST_GENERATIONS_REMEMBERED);
            if examples.len() > kept + kept / 8 {
                examples.drain(..examples.len() - kept);
            }
            for _ in 0..(fresh * USES_PER_EXAMPLE).div_ceil(BATCH) {
                learner.learn(&examples, rate * (1.01 - progress), &mut rng);
            }
            report();
        }
        learner.network()
    }
}

/// A position of a training game.
struct TrainingStep {
    example: Example,
    predicted: f32,
    /// The turn was random, so what followed says nothing about this position.
    is_random: bool,
}

fn play(setup: Setup, network: &Network, nodes: u64, rng: &mut SeededRng) -> Vec<Example> {
    let (mut game, mut engine) = (Game::new(setup.start()), Engine::with_table(1024));
    let random_turns = rng.random_range(1..=8) >> u8::from(setup.rules().paired_drops);
    let is_full_game = rng.random_ratio(1, GAMES_PER_FULL_GAME);
    let mut steps = Vec::new();
    while let Some(found) = engine.search_with(network, &game, Limits::nodes(nodes)).run() {
        let (position, predicted) = (*game.position(), as_result(found.score));
        let is_random = steps.len() < random_turns || rng.random_ratio(1, TURNS_PER_RANDOM_TURN);
        steps.push(TrainingStep {
            example: Example { position, target: 0.5 },
            predicted,
            is_random,
        });
        let lead = position.material(Side::White).abs_diff(position.material(Side::Black));
        let is_settled = lead >= 2 && predicted.abs() > 0.8 || position.quiet_slides() >= 20;
        let turn = if is_random { position.turns().choose(rng).copied() } else { Some(found.turn) };
        if is_settled && !is_full_game || turn.is_none_or(|turn| game.play(turn).is_err()) {
            break;
        }
    }

    // TD(lambda), from the last position back to the first.
    let mut later = game.outcome().map(|outcome| if outcome.winner.is_some() { -1.0 } else { 0.0 });
    for step in steps.iter_mut().rev() {
        let followed =
            later.filter(|_| !step.is_random).map_or(step.predicted, |later: f32| -later);
        let value = DISCOUNT * (step.predicted + LAMBDA * (followed - step.predicted));
        step.example.target = (1.0 + value) / 2.0;
        later = Some(value);
    }
    steps.into_iter().map(|step| step.example).collect()
}

/// A score as a result, from -1 for a loss to 1 for a win.
fn as_result(score: Eval) -> f32 {
    if is_decided(score) {
        (score.abs()..WIN).fold(score.signum() as f32, |value, _| value * DISCOUNT)
    } else {
        2.0 * chance(score) - 1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_network_but_the_first_begins_from_an_earlier_one() {
        let mut setups = Vec::from_iter(crate::engine::network::distinct_setups());
        sort_for_training(&mut setups);
        for (index, &setup) in setups.iter().enumerate().skip(1) {
            let parent = parent(setup).unwrap();
            assert!(
                setups[..index].contains(&parent) && parent.files() <= setup.files(),
                "{setup}"
            );
        }
    }

    #[test]
    fn the_seed_decides_the_network_and_the_threads_do_not() {
        let train = |seed, threads| {
            Training { setup: Setup::default(), generations: 1, seed, earlier: &[] }.run_with(
                2,
                threads,
                || (),
            )
        };
        assert!(train(1, 1) == train(1, 2));
        assert!(train(1, 1) != train(2, 1));
    }
}
