//! The engine's speed, and a node count that changes only when its search does.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::SeedableRng;

use crate::engine::network::{Evaluator, Instructions, Network, distinct_setups};
use crate::engine::{Engine, Limits, ReviewJob, SearchResult};
use crate::rules::{Game, Level, Position, SeededRng, Setup, random_game};

const TABLE_NODES: u64 = 1 << 18;
const REVIEWED_TURNS: usize = 60;

/// Measures the engine on this thread, and gives the figures as lines of text.
pub fn bench_engine() -> String {
    let (games, mut engine) = (sample_games(), Engine::new());
    let (nodes, speed) = search_all(&games, to_fixed_depth);
    let (_, textbook) =
        search_all(&games, |engine, game| engine.search_textbook(game, Limits::nodes(TABLE_NODES)));

    let (game, fastest) = (long_game(), Instructions::fastest());
    let [fast, scalar] = [fastest, Instructions::Scalar].map(|kind| evaluation(&game, kind));
    let turns = games.iter().step_by(7).map(|game| timed(|| engine.choose(game, Level::TOP, 0)).1);
    let slowest = turns.fold(Duration::ZERO, Duration::max);
    let (_, review) = timed(|| ReviewJob::new(&game).run(&mut engine, |_| ()));
    format!(
        "search: {nodes} nodes, {speed:.0} nodes a second\n\
         textbook search: {textbook:.0} nodes a second\n\
         evaluation: {fast:?} with {fastest} instructions, {scalar:?} with scalar ones\n\
         slowest turn of the top level: {slowest:.2?}\n\
         review of {REVIEWED_TURNS} turns: {review:.2?}\n"
    )
}

fn sample_games() -> Vec<Game> {
    let mut rng = SeededRng::seed_from_u64(0);
    let stages = |setup| [6, 18, 28].map(|turns| random_game(setup, turns, &mut rng));
    distinct_setups().flat_map(stages).collect()
}

fn to_fixed_depth(engine: &mut Engine, game: &Game) -> Option<SearchResult> {
    engine.search(game, Limits::depth(10)).run()
}

/// The nodes of all the searches, and how many that is a second.
fn search_all(
    games: &[Game],
    search: fn(&mut Engine, &Game) -> Option<SearchResult>,
) -> (u64, f64) {
    let mut engine = Engine::new();
    let found = games.iter().filter_map(|game| {
        engine.clear_table_for(TABLE_NODES);
        search(&mut engine, game)
    });
    let (nodes, time) = timed(|| found.map(|found| found.nodes).sum::<u64>());
    (nodes, nodes as f64 / time.as_secs_f64())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (black_box(work()), started.elapsed())
}

fn long_game() -> Game {
    let mut rng = SeededRng::seed_from_u64(0);
    loop {
        let game = random_game(Setup::default(), REVIEWED_TURNS, &mut rng);
        if game.turns().len() == REVIEWED_TURNS {
            return game;
        }
    }
}

/// The time for one position, when siblings come one after another as they do in a search.
fn evaluation(game: &Game, instructions: Instructions) -> Duration {
    const EVALUATIONS: u32 = 500_000;
    let children = |parent: &Position| {
        parent.turns().iter().map(|&turn| parent.after(turn)).collect::<Vec<_>>()
    };
    let positions: Vec<Position> = game.earlier().iter().flat_map(children).collect();
    let mut evaluator = Evaluator::new(Network::shipped(game.position().setup()), instructions);
    let positions = positions.iter().cycle().take(EVALUATIONS as usize);
    timed(|| positions.map(|position| evaluator.score(position)).max()).1 / EVALUATIONS
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Change the number, here and in `docs/engine.md`, only along with the search or a network.
    #[test]
    fn the_search_has_its_signature() {
        assert_eq!(search_all(&sample_games(), to_fixed_depth).0, 1_008_877);
    }
}
