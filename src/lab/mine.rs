//! Finding puzzles in the engine's games against itself.

use std::collections::{HashMap, HashSet};

use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::parallel::in_parallel;
use crate::engine::eval::{Eval, chance};
use crate::engine::proof::{Aim, is_one_move, right_turns};
use crate::engine::{Engine, Goal, Puzzle};
use crate::rules::{Ending, Game, Level, Outcome, Position, SeededRng, Setup, Turn, random_game};

const GAMES_AT_ONCE: usize = 32;
const LONGEST: u8 = 4;
const FEWEST_CHOICES: u64 = 4;
/// For asking the network whether a proved turn is also the best one in the long run.
const SECOND_OPINION_NODES: u64 = 3_000;
/// How much better than every other turn the network must find it.
const CLEAR_MARGIN: f32 = 0.1;

/// The largest percentage of a batch that may have one goal and length.
fn quota(goal: Goal, length: u8) -> usize {
    match (goal, length) {
        (Goal::Defend, 1) | (Goal::WinCounter, 2 | 3) => 27,
        (Goal::WinCounter, 1) => 9,
        (Goal::WinCounter, _) => 3,
        (Goal::Trap | Goal::Win, 1) => 5,
        (Goal::Trap | Goal::Win, 2 | 3) => 8,
        _ => 0,
    }
}

/// New puzzles for the default set-up, numbered on from the shipped ones.
pub fn mine(count: usize, seed: u64, threads: usize, mut report: impl FnMut()) -> Vec<Puzzle> {
    let mut seen: HashSet<Position> = Puzzle::all().iter().map(|puzzle| puzzle.position).collect();
    let first_id = Puzzle::all().last().map_or(1, |puzzle| puzzle.id + 1);
    let (mut rng, mut puzzles) = (SeededRng::seed_from_u64(seed), Vec::new());
    let mut counts: HashMap<(Goal, u8), usize> = HashMap::new();
    let has_room = |counts: &HashMap<_, usize>, goal, length| {
        counts.get(&(goal, length)).unwrap_or(&0) * 100 < count * quota(goal, length)
    };
    while puzzles.len() < count {
        let seed: u64 = rng.random();
        let found = in_parallel(GAMES_AT_ONCE, threads, |index| {
            let mut rng = SeededRng::seed_from_u64(seed.wrapping_add(index as u64));
            puzzles_of_a_game(&mut rng, |goal, length| has_room(&counts, goal, length))
        });
        for puzzle in found.into_iter().flatten() {
            let (goal, length) = (puzzle.goal, puzzle.length());
            if puzzles.len() < count
                && has_room(&counts, goal, length)
                && seen.insert(puzzle.position)
            {
                *counts.entry((goal, length)).or_default() += 1;
                puzzles.push(Puzzle { id: first_id + puzzles.len() as u32, ..puzzle });
                report();
            }
        }
    }
    puzzles
}

/// At most one for each goal, so that no puzzle is the tail of another.
fn puzzles_of_a_game(rng: &mut SeededRng, is_wanted: impl Fn(Goal, u8) -> bool) -> Vec<Puzzle> {
    let mut engine = Engine::new();
    let mut game = random_game(Setup::default(), 4, rng);
    let levels = [(); 2].map(|()| Level::new(rng.random_range(2..=5)).unwrap_or_default());
    while let Some(turn) = engine.choose(&game, levels[game.position().mover()], rng.random()) {
        game.play(turn).expect("the engine's turns are legal");
    }
    let find = |goal: Goal| {
        let longest = (1..=LONGEST).rev().find(|&length| is_wanted(goal, length))?;
        let mut candidates =
            (0..game.turns().len()).filter(|&index| is_promising(&game, index, goal, longest));
        candidates.find_map(|index| {
            let position = &game.earlier()[index];
            let length =
                shortest(goal, position, longest).filter(|&length| is_wanted(goal, length))?;
            compose(&mut engine, goal, position, length)
        })
    };
    Goal::VARIANTS.iter().copied().filter_map(find).collect()
}

/// Proofs are slow, so they are tried only where the game went on to reach the goal.
fn is_promising(game: &Game, index: usize, goal: Goal, longest: u8) -> bool {
    let (position, to_come) = (&game.earlier()[index], &game.turns()[index..]);
    let (mover, horizon) = (position.mover(), 2 * usize::from(longest));
    // A counter more or less is no puzzle when the game is already decided.
    let is_open = position.material(mover).abs_diff(position.material(!mover)) <= 1;
    let ends_by = |ending| {
        to_come.len() < horizon && game.outcome() == Some(Outcome { winner: Some(mover), ending })
    };
    let fits = match goal {
        Goal::BestDrop => false,
        Goal::Defend => is_open,
        Goal::WinCounter => {
            is_open
                && to_come.iter().take(horizon).step_by(2).any(|turn| !turn.captured().is_empty())
        }
        Goal::Trap => ends_by(Ending::Trapped),
        Goal::Win => ends_by(Ending::TooFewCounters),
    };
    fits && position.hand(mover) <= 1
        && position.quiet_slides() < 20
        && position.perft(1) >= FEWEST_CHOICES
}

fn shortest(goal: Goal, position: &Position, longest: u8) -> Option<u8> {
    let aim = match goal {
        Goal::Defend | Goal::BestDrop => return Some(1),
        Goal::WinCounter => Aim::gain(position, position.mover()),
        Goal::Trap | Goal::Win => Aim::Win,
    };
    (1..=longest).find(|&turns| aim.is_forced(position, turns))
}

/// The puzzle, if exactly one turn is right at each step against the opponent's best replies.
fn compose(engine: &mut Engine, goal: Goal, start: &Position, length: u8) -> Option<Puzzle> {
    let (mut position, mut line) = (*start, Vec::new());
    for left in (1..length).rev() {
        let [turn] = right_turns(goal, start, &position, left + 1)[..] else { return None };
        let after = position.after(turn);
        let mut replies = after.turns();
        replies.retain(|&reply| {
            left == 1 || right_turns(goal, start, &after.after(reply), left - 1).is_empty()
        });
        let reply = replies.into_iter().max_by_key(|&reply| turn_score(engine, &after, reply))?;
        line.extend([turn, reply]);
        position = after.after(reply);
    }
    let mut endings = right_turns(goal, start, &position, 1);
    if !is_one_move(&endings) {
        return None;
    }
    endings.sort_by_cached_key(|&turn| -turn_score(engine, &position, turn));
    let first = *line.first().unwrap_or(&endings[0]);
    let ends_by = |ending| {
        endings
            .iter()
            .all(|&turn| position.after(turn).win().is_some_and(|win| win.ending == ending))
    };
    let fits = match goal {
        Goal::BestDrop => false,
        Goal::Trap => ends_by(Ending::Trapped),
        Goal::Win => ends_by(Ending::TooFewCounters),
        Goal::Defend => first.captured().is_empty() && stands_out(engine, start, first),
        Goal::WinCounter => {
            endings.iter().all(|turn| !turn.captured().is_empty())
                && (length == 1 || first.captured().is_empty())
                && stands_out(engine, start, first)
        }
    };
    let puzzle = Puzzle { id: 0, goal, rating: 0, position: *start, line, endings };
    fits.then(|| Puzzle { rating: rating(engine, &puzzle), ..puzzle })
}

fn turn_score(engine: &mut Engine, position: &Position, turn: Turn) -> Eval {
    let search = engine.analyse(&Game::new(*position), SECOND_OPINION_NODES);
    search.only(turn).run().map_or(0, |found| found.score)
}

/// Whether the network clearly prefers the turn, so that a better one is never called wrong.
fn stands_out(engine: &mut Engine, position: &Position, right: Turn) -> bool {
    let bar = chance(turn_score(engine, position, right)) - CLEAR_MARGIN;
    let mut others = position.turns().into_iter().filter(|&turn| !is_one_move(&[turn, right]));
    others.all(|turn| chance(turn_score(engine, position, turn)) < bar)
}

/// Grows with the length, the number of choices, and how often the lower levels go wrong.
pub(super) fn rating(engine: &mut Engine, puzzle: &Puzzle) -> u16 {
    const TRIES: u64 = 4;
    let game = Game::new(puzzle.position);
    let right = if puzzle.line.is_empty() { &puzzle.endings[..] } else { &puzzle.line[..1] };
    let tries = Level::all().take(5).flat_map(|level| (0..TRIES).map(move |seed| (level, seed)));
    let misses = tries.filter(|&(level, seed)| {
        engine.choose(&game, level, seed).is_none_or(|turn| !right.contains(&turn))
    });
    let is_quiet = matches!(puzzle.goal, Goal::Defend | Goal::BestDrop);
    let foresight = if is_quiet { 2 } else { u16::from(puzzle.length()) };
    let choices = puzzle.position.perft(1).min(20) as u16;
    500 + 220 * foresight + 40 * misses.count() as u16 + 8 * choices
}
