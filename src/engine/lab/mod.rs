//! Where the engine is measured and made: UGI, matches, training and the benchmark.

mod arena;
mod bench;
mod learner;
mod mine;
mod train;
mod ugi;

use std::sync::atomic::{AtomicUsize, Ordering};

use rand::seq::IndexedRandom;

pub use self::arena::{Match, Player};
pub use self::bench::bench;
pub use self::mine::mine;
pub use self::train::{Training, sort_for_training};
#[cfg(any(test, fuzzing))]
pub use self::ugi::reads_as_ugi;
pub use self::ugi::serve;
pub use super::limits::Limits;
pub use super::network::{distinct_setups, file_name};
use crate::rules::{Game, Position, Setup, Turn};

/// A generator whose numbers from a seed are the same on every host and in every release.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

pub fn random_turn(position: &Position, dice: &mut Dice) -> Option<Turn> {
    position.turns().choose(dice).copied()
}

/// A game of this many random turns, or fewer if it ends.
pub fn random_game(setup: Setup, turns: usize, dice: &mut Dice) -> Game {
    let mut game = Game::new(setup.start());
    for _ in 0..turns {
        if random_turn(game.position(), dice).is_none_or(|turn| game.play(turn).is_err()) {
            break;
        }
    }
    game
}

/// The results of `job` for each index below `jobs`, in that order.
pub fn in_parallel<T: Send>(
    jobs: usize,
    threads: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices.take_while(|&index| index < jobs).map(|index| (index, job(index))).collect()
    };
    let mut results: Vec<(usize, T)> = std::thread::scope(|scope| {
        let others: Vec<_> = (1..threads.min(jobs)).map(|_| scope.spawn(work)).collect();
        let mut results: Vec<_> = work();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
