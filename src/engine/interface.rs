//! The engine's memory, and the searches that can be asked of it.

use std::collections::TryReserveError;
use std::time::Instant;

use super::eval::{EvalNoise, WIN, chance};
use super::hint::{Hint, HintReason};
use super::level::Evaluation;
use super::limits::{Limits, SearchResult};
use super::network::Network;
use super::search::Searcher;
use super::table::{SLOTS_PER_MIB, TranspositionTable};
use super::textbook::{Textbook, Weights};
use crate::rules::{Game, Level, Side, Turn};

const MOST_TABLE_MIB: usize = 8;
/// The most nodes that a hint takes, and the answer to an offer of a draw.
pub const HINT_NODES: u64 = 600_000;
pub const DRAW_NODES: u64 = 150_000;
const SHORTER_WIN_NODES: u64 = 200_000;
/// The computer accepts a draw when it expects a smaller share of the points than this.
const DRAW_BELOW: f32 = 0.3;
/// The threshold after [`STUCK_SLIDES`] without a capture.
const STUCK_DRAW_BELOW: f32 = 0.56;
const STUCK_SLIDES: u16 = 20;

/// The memory for one search at a time.
pub struct Engine {
    table: TranspositionTable,
}

/// What the bot asks. Each clears the table, so no answer depends on what was asked before.
impl Engine {
    pub fn new() -> Engine {
        Engine::with_table(1)
    }

    /// The level's turn, or `None` if the game is over. Another seed may give another turn.
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64) -> Option<Turn> {
        let is_forced = game.position().perft(1) == 1;
        let limits = if is_forced { Limits::depth(1) } else { Limits::default() };
        self.search_as(game, level, seed, limits).map(|found| found.turn)
    }

    /// Whether the computer stands worse, or the game is level and going nowhere.
    pub fn accepts_draw(&mut self, game: &Game, computer: Side) -> bool {
        let position = game.position();
        self.analyse(game, DRAW_NODES).run().is_some_and(|found| {
            let score = if position.mover() == computer { found.score } else { -found.score };
            let is_stuck = position.quiet_slides() >= STUCK_SLIDES;
            chance(score) < if is_stuck { STUCK_DRAW_BELOW } else { DRAW_BELOW }
        })
    }

    /// A good turn and its reason, or `None` if the game is over.
    pub fn hint(&mut self, game: &Game) -> Option<Hint> {
        self.clear_table_for(HINT_NODES);
        let found = self.search_for_play(game, EvalNoise::default(), Limits::nodes(HINT_NODES))?;
        Some(Hint { turn: found.turn, reason: HintReason::of(game, found.turn) })
    }
}

/// The searches behind those answers, which the lab also runs.
impl Engine {
    pub fn with_table(slots: usize) -> Engine {
        Engine { table: TranspositionTable::new(slots) }
    }

    /// Empties the table and gives it this size, or changes nothing if there is not the memory.
    pub fn resize_table(&mut self, slots: usize) -> Result<(), TryReserveError> {
        self.table.try_resize(slots)
    }

    /// Empties the table, and sizes it to the coming search so that small ones stay cheap.
    pub fn clear_table_for(&mut self, nodes: u64) {
        self.table.reset((nodes as usize / 2).min(MOST_TABLE_MIB * SLOTS_PER_MIB));
    }

    /// A search at full strength, from an empty table.
    pub fn analyse(&mut self, game: &Game, nodes: u64) -> Searcher<'_> {
        self.clear_table_for(nodes);
        self.search(game, Limits::nodes(nodes))
    }

    /// A search at full strength that keeps what the table holds.
    pub fn search<'a>(&'a mut self, game: &Game, limits: Limits<'a>) -> Searcher<'a> {
        self.search_with(Network::shipped(game.position().setup()), game, limits)
    }

    pub fn search_with<'a>(
        &'a mut self,
        network: &'a Network,
        game: &Game,
        limits: Limits<'a>,
    ) -> Searcher<'a> {
        Searcher::new(game, network, &mut self.table, limits)
    }

    pub fn search_textbook(&mut self, game: &Game, limits: Limits) -> Option<SearchResult> {
        Textbook::search(game, Weights::BASELINE, EvalNoise::default(), &mut self.table, limits)
    }

    /// Searches as a level does, from an empty table, within these limits as well as its own.
    pub fn search_as(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: Limits,
    ) -> Option<SearchResult> {
        let spec = level.spec();
        let depth = limits.depth.unwrap_or(u8::MAX).min(spec.depth);
        let nodes = limits.nodes.unwrap_or(u64::MAX).min(spec.nodes);
        let limits = Limits { depth: Some(depth), nodes: Some(nodes), ..limits };
        let noise = EvalNoise { most: spec.noise, seed };
        self.clear_table_for(nodes);
        match spec.evaluation {
            Evaluation::Handcrafted(weights) => {
                Textbook::search(game, weights, noise, &mut self.table, limits)
            }
            Evaluation::Network => self.search_for_play(game, noise, limits),
        }
    }

    /// The search prunes, so a win that it finds may not be the quickest. The textbook's does not,
    /// and gets what is left of the limits to find a quicker one.
    fn search_for_play(
        &mut self,
        game: &Game,
        noise: EvalNoise,
        limits: Limits,
    ) -> Option<SearchResult> {
        let started = Instant::now();
        let found = self.search(game, limits).with_noise(noise).run()?;
        let left = limits.nodes.map_or(u64::MAX, |nodes| nodes.saturating_sub(found.nodes));
        let (Ok(depth @ 1..), nodes @ 1..) =
            (u8::try_from(WIN - found.score - 2), left.min(SHORTER_WIN_NODES))
        else {
            return Some(found);
        };
        self.clear_table_for(nodes);
        let time = limits.time.map(|time| time.saturating_sub(started.elapsed()));
        let limits = Limits { depth: Some(depth), nodes: Some(nodes), time, ..limits };
        let plain = self.search_textbook(game, limits)?;
        let best = if plain.score > found.score { plain } else { found };
        Some(SearchResult { depth: found.depth, nodes: found.nodes + plain.nodes, ..best })
    }
}
