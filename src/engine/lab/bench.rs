//! The engine's speed, and a node count that changes only when its search does.

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::SeedableRng;

use super::{Dice, random_game};
use crate::engine::limits::{Found, Limits};
use crate::engine::network::{Evaluator, Instructions, Network, distinct_setups};
use crate::engine::textbook::{Taste, Textbook};
use crate::engine::trail::Blur;
use crate::engine::{Engine, Level};
use crate::rules::{Game, Position, Setup};

const TABLE_NODES: u64 = 1 << 18;
const REVIEWED_TURNS: usize = 60;

pub struct Bench {
    engine: (u64, Duration),
    textbook: (u64, Duration),
    /// For the fastest instructions, then the scalar ones.
    evaluation: [(Instructions, Duration); 2],
    slowest_top_level_turn: Duration,
    review: Duration,
}

pub fn bench() -> Bench {
    let mut dice = Dice::seed_from_u64(0);
    let games: Vec<Game> = distinct_setups()
        .flat_map(|setup| [6, 18, 28].map(|turns| random_game(setup, turns, &mut dice)))
        .collect();
    let mut engine = Engine::new();
    let mut search_all = |search: &dyn Fn(&mut Engine, &Game) -> Option<Found>| {
        timed(|| {
            let found = games.iter().filter_map(|game| {
                engine.forget(TABLE_NODES);
                search(&mut engine, game)
            });
            found.map(|found| found.nodes).sum()
        })
    };
    let long_game = long_game();
    Bench {
        engine: search_all(&|engine, game| engine.search(game, Limits::depth(10)).run()),
        textbook: search_all(&|engine, game| {
            let limits = Limits::nodes(TABLE_NODES);
            Textbook::search(game, Taste::YARDSTICK, Blur::default(), &mut engine.table, limits)
        }),
        evaluation: [Instructions::fastest(), Instructions::Scalar]
            .map(|instructions| (instructions, evaluation(&long_game, instructions))),
        slowest_top_level_turn: (games
            .iter()
            .step_by(7)
            .zip(Level::all().next_back().into_iter().cycle()))
        .map(|(game, level)| timed(|| engine.choose(game, level, 0)).1)
        .fold(Duration::ZERO, Duration::max),
        review: timed(|| {
            (0..REVIEWED_TURNS).map(|index| engine.judge(&long_game, index)).collect::<Vec<_>>()
        })
        .1,
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (black_box(work()), started.elapsed())
}

fn long_game() -> Game {
    let mut dice = Dice::seed_from_u64(0);
    loop {
        let game = random_game(Setup::default(), REVIEWED_TURNS, &mut dice);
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

impl fmt::Display for Bench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let speed = |(nodes, time): (u64, Duration)| nodes as f64 / time.as_secs_f64();
        writeln!(f, "search: {} nodes, {:.0} nodes a second", self.engine.0, speed(self.engine))?;
        writeln!(f, "textbook search: {:.0} nodes a second", speed(self.textbook))?;
        let [(instructions, fastest), (_, scalar)] = self.evaluation;
        writeln!(
            f,
            "evaluation: {fastest:?} with {} instructions, {scalar:?} with scalar ones",
            instructions.name()
        )?;
        writeln!(f, "slowest turn of the top level: {:.2?}", self.slowest_top_level_turn)?;
        writeln!(f, "review of {REVIEWED_TURNS} turns: {:.2?}", self.review)
    }
}
