//! Finding puzzles among the drops. They are too deep to prove, so two searches and self-play
//! must all agree.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};

use super::mine::rating;
use super::parallel::in_parallel;
use crate::engine::eval::chance;
use crate::engine::{Engine, Goal, Puzzle};
use crate::rules::{Game, Level, Position, SeededRng, Setup, Side, Turn, random_game};

const GAMES_AT_ONCE: usize = 16;
/// With more in hand, hardly any drop is decisive.
const HANDS: std::ops::RangeInclusive<u8> = 3..=8;
/// The share of the points by which each of the three tests must put every right drop above every other.
const WIDE_GAP: f32 = 0.2;
const MOST_RIGHT: usize = 3;
const FEWEST_CHOICES: u64 = 6;
/// A position in which the solver can expect less than this is no puzzle.
const LEAST_CHANCE: f32 = 0.45;
const SIFTING_NODES: u64 = 4_000;
const SHALLOW_NODES: u64 = 25_000;
const DEEP_NODES: u64 = 250_000;
/// Self-play is at the level for which chances are scaled, with this many games for each branch.
const SELF_PLAY_LEVEL: u8 = 6;
const SELF_PLAY_GAMES: u32 = 12;
const WINNING_LEAD: u8 = 2;
/// A drop that gives away less than this share of the points is as good as the best.
const RIGHT_WITHIN: f32 = 0.06;

/// The drops that a search finds about as good as the best, and the best of the rest.
struct Split {
    right: Vec<Turn>,
    runner_up: Turn,
    depth: u8,
}

/// New puzzles for the default set-up, numbered on from the shipped ones.
pub fn mine_drops(
    count: usize,
    seed: u64,
    threads: usize,
    mut report: impl FnMut(),
) -> Vec<Puzzle> {
    let mut seen: HashSet<Position> = Puzzle::all().iter().map(|puzzle| puzzle.position).collect();
    let first_id = Puzzle::all().last().map_or(1, |puzzle| puzzle.id + 1);
    let (mut rng, mut puzzles) = (SeededRng::seed_from_u64(seed), Vec::new());
    while puzzles.len() < count {
        let seed: u64 = rng.random();
        let found = in_parallel(GAMES_AT_ONCE, threads, |index| {
            puzzle_of_a_game(&mut SeededRng::seed_from_u64(seed.wrapping_add(index as u64)))
        });
        for puzzle in found.into_iter().flatten() {
            let mut images =
                Setup::default().symmetries().map(|mirror| mirror.position(&puzzle.position));
            if puzzles.len() < count && images.all(|image| !seen.contains(&image)) {
                seen.insert(puzzle.position);
                puzzles.push(Puzzle { id: first_id + puzzles.len() as u32, ..puzzle });
                report();
            }
        }
    }
    puzzles
}

fn puzzle_of_a_game(rng: &mut SeededRng) -> Option<Puzzle> {
    let (mut engine, mut game) = (Engine::new(), random_game(Setup::default(), 4, rng));
    let levels = [(); 2].map(|()| Level::new(rng.random_range(4..=6)).unwrap_or_default());
    loop {
        let (position, mover) = (*game.position(), game.position().mover());
        if position.hand(mover) < *HANDS.start() {
            return None;
        }
        if HANDS.contains(&position.hand(mover))
            && position.perft(1) >= FEWEST_CHOICES
            && let Some(endings) = agreed_drops(&mut engine, &game, rng)
        {
            let puzzle =
                Puzzle { id: 0, goal: Goal::BestDrop, rating: 0, position, line: vec![], endings };
            return Some(Puzzle { rating: rating(&mut engine, &puzzle), ..puzzle });
        }
        game = game.after(engine.choose(&game, levels[mover], rng.random())?);
    }
}

/// The right drops, if two searches of different depth and self-play all find a wide gap below them.
fn agreed_drops(engine: &mut Engine, game: &Game, rng: &mut SeededRng) -> Option<Vec<Turn>> {
    split(engine, game, SIFTING_NODES)?;
    let shallow = split(engine, game, SHALLOW_NODES)?;
    let deep = split(engine, game, DEEP_NODES)?;
    let is_same = deep.right.len() == shallow.right.len()
        && deep.right.iter().all(|turn| shallow.right.contains(turn));
    if !is_same || deep.depth <= shallow.depth {
        return None;
    }
    let bar = self_play(engine, game, deep.runner_up, rng) + WIDE_GAP;
    let holds =
        bar <= 1.0 && deep.right.iter().all(|&turn| self_play(engine, game, turn, rng) >= bar);
    holds.then_some(deep.right)
}

fn split(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Split> {
    let best = engine.analyse(game, nodes).run_steadily()?;
    let (most, mut right) = (chance(best.score), vec![best.turn]);
    let mut least = most;
    while most >= LEAST_CHANCE && right.len() <= MOST_RIGHT {
        let next = engine.analyse(game, nodes).without(&right).run_steadily()?;
        let share = chance(next.score);
        if most - share >= RIGHT_WITHIN {
            let split = Split { right, runner_up: next.turn, depth: best.depth };
            return (least - share >= WIDE_GAP).then_some(split);
        }
        right.push(next.turn);
        least = least.min(share);
    }
    None
}

/// The share of the points that the mover makes after a turn.
fn self_play(engine: &mut Engine, game: &Game, turn: Turn, rng: &mut SeededRng) -> f32 {
    let (solver, level) =
        (game.position().mover(), Level::new(SELF_PLAY_LEVEL).unwrap_or_default());
    let points =
        (0..SELF_PLAY_GAMES).map(|_| match play_out(engine, game.after(turn), level, rng) {
            Some(winner) => f32::from(winner == solver),
            None => 0.5,
        });
    points.sum::<f32>() / SELF_PLAY_GAMES as f32
}

/// The winner. A mover who is well ahead counts as one.
fn play_out(
    engine: &mut Engine,
    mut game: Game,
    level: Level,
    rng: &mut SeededRng,
) -> Option<Side> {
    while let Some(turn) = engine.choose(&game, level, rng.random()) {
        let (position, mover) = (game.position(), game.position().mover());
        if position.material(mover) >= position.material(!mover) + WINNING_LEAD {
            return Some(mover);
        }
        game.play(turn).expect("the engine's turns are legal");
    }
    game.outcome()?.winner
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_drop_puzzles_are_many_and_the_searches_still_bear_them_out() {
        let drops = Vec::from_iter(Puzzle::all().iter().filter(|puzzle| !puzzle.is_proved()));
        assert!(drops.len() >= 500);
        for (index, Puzzle { position, endings, line, id, .. }) in drops.into_iter().enumerate() {
            assert!(position.hand(position.mover()) >= 3 && line.is_empty(), "{id}");
            assert!(endings.iter().all(|&turn| position.play(turn).is_ok()), "{id}");
            if index % 50 == 0 {
                let deep = split(&mut Engine::new(), &Game::new(*position), DEEP_NODES);
                assert_eq!(&deep.unwrap().right, endings, "{id}");
            }
        }
    }

    #[test]
    fn a_position_with_many_good_drops_is_no_puzzle() {
        let (game, mut rng) = (Game::new(Setup::default().start()), SeededRng::seed_from_u64(0));
        assert_eq!(agreed_drops(&mut Engine::new(), &game, &mut rng), None);
    }
}
