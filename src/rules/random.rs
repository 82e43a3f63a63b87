//! Random play, for openings, benchmarks and tests.

use rand::seq::IndexedRandom;

use super::{Game, Setup};

/// A generator whose numbers from a seed are the same on every host and in every release.
pub(crate) type SeededRng = rand::rngs::Xoshiro256PlusPlus;

/// A game of this many random turns, or fewer if it ends.
pub(crate) fn random_game(setup: Setup, turns: usize, rng: &mut SeededRng) -> Game {
    let mut game = Game::new(setup.start());
    for _ in 0..turns {
        if game.position().turns().choose(rng).is_none_or(|&turn| game.play(turn).is_err()) {
            break;
        }
    }
    game
}
