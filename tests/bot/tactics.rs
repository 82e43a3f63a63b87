//! Seeded ways to choose a turn.

use std::cmp::Reverse;

use dara::rules::{Game, Position, Setup, Side, Turn};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

pub type Dice = Xoshiro256PlusPlus;

pub fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

pub fn captures(turn: Turn) -> usize {
    turn.squares().count().saturating_sub(2)
}

fn best_by<K: Ord>(position: &Position, dice: &mut Dice, worth: impl Fn(Turn) -> K) -> Turn {
    let mut turns = position.turns().to_vec();
    turns.shuffle(dice);
    turns.into_iter().max_by_key(|&turn| worth(turn)).expect("the game is over")
}

/// Captures if it can, and otherwise plays anything.
pub fn greedy(position: &Position, dice: &mut Dice) -> Turn {
    best_by(position, dice, captures)
}

/// Captures if it can, and otherwise sees to it that the opponent cannot.
pub fn beginner(position: &Position, dice: &mut Dice) -> Turn {
    best_by(position, dice, |turn| {
        (captures(turn), Reverse(best_capture(position.play(turn).unwrap())))
    })
}

fn best_capture(position: Position) -> Option<usize> {
    position.turns().iter().copied().map(captures).max()
}

/// White captures as fast as it can, and Black helps, so that games are short.
pub fn lopsided(position: &Position, dice: &mut Dice) -> Turn {
    best_by(position, dice, |turn| {
        let after = position.play(turn).unwrap();
        match (position.mover(), turn) {
            (Side::White, Turn::Slide { .. }) => {
                let reply = after.turns().first().map(|&reply| after.play(reply).unwrap());
                (captures(turn), reply.and_then(best_capture))
            }
            (Side::Black, Turn::Slide { .. }) => (2 - captures(turn), best_capture(after)),
            _ => (0, None),
        }
    })
}

/// A short game in which White captures, and wins.
pub fn short_game(setup: Setup, seed: u64) -> Game {
    let mut dice = dice(seed);
    let play = |_| {
        let mut game = Game::new(setup.start());
        while game.outcome().is_none() {
            game.play(lopsided(game.position(), &mut dice)).unwrap();
        }
        game
    };
    let is_won = |game: &Game| {
        let taken: usize = game.turns().iter().copied().map(captures).sum();
        taken >= 3 && game.outcome().unwrap().winner == Some(Side::White)
    };
    (0..).map(play).filter(is_won).take(5).min_by_key(|game| game.turns().len()).unwrap()
}
