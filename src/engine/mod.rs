//! Choosing and judging turns: the computer's levels, hints, reviews and puzzles.

mod hint;
pub mod lab;
mod level;
mod limits;
mod network;
mod order;
mod pruning;
mod puzzle;
mod review;
mod score;
mod search;
mod shapes;
mod table;
#[cfg(test)]
mod tests;
mod textbook;
mod trail;

use std::time::Instant;

pub use self::hint::{Hint, Line, Reason};
pub use self::level::Level;
use self::level::Mind;
use self::limits::{Found, Limits};
use self::network::Network;
pub use self::puzzle::{Answer, Goal, Puzzle};
pub use self::review::{Judgement, Review, Verdict};
use self::score::{WIN, chance};
use self::search::Search;
use self::table::Table;
use self::textbook::{Taste, Textbook};
use self::trail::Blur;
use crate::rules::{Game, Side, Turn};

const MOST_TABLE_MIB: usize = 8;
/// The most nodes that a hint takes, and the answer to an offer of a draw.
pub const HINT_NODES: u64 = 600_000;
pub const DRAW_NODES: u64 = 150_000;
const QUICKENING_NODES: u64 = 200_000;
/// With a smaller share of the points in prospect than this, the computer stands worse.
const WORSE: f32 = 0.3;
/// Up to this share, a game is level.
const LEVEL: f32 = 0.56;
const QUIET_SLIDES_GOING_NOWHERE: u16 = 20;

/// The memory for one search at a time. No answer depends on what was asked before.
pub struct Engine {
    table: Table,
}

impl Engine {
    pub fn new() -> Engine {
        Engine { table: Table::new(1) }
    }

    /// The level's turn, or `None` if the game is over. Another seed may give another turn.
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64) -> Option<Turn> {
        let is_forced = game.position().perft(1) == 1;
        let limits = if is_forced { Limits::depth(1) } else { Limits::default() };
        self.think(game, level, seed, limits).map(|found| found.turn)
    }

    /// Searches as a level does, within these limits as well as its own.
    fn think(&mut self, game: &Game, level: Level, seed: u64, limits: Limits) -> Option<Found> {
        let style = level.style();
        let limits = Limits {
            depth: limits.depth.into_iter().chain([style.depth]).min(),
            nodes: limits.nodes.into_iter().chain([style.nodes]).min(),
            ..limits
        };
        let blur = Blur { most: style.blur, seed };
        self.forget(limits.nodes.unwrap_or(style.nodes));
        match style.mind {
            Mind::Classic(taste) => Textbook::search(game, taste, blur, &mut self.table, limits),
            Mind::Learned => self.search_for_play(game, blur, limits),
        }
    }

    /// The search prunes, so a win that it finds may not be the quickest. The textbook's does not,
    /// and gets what is left of the limits to find a quicker one.
    fn search_for_play(&mut self, game: &Game, blur: Blur, limits: Limits) -> Option<Found> {
        let started = Instant::now();
        let found = self.search(game, limits).blurred(blur).run()?;
        let left = limits.nodes.map_or(u64::MAX, |nodes| nodes.saturating_sub(found.nodes));
        let (Ok(depth @ 1..), nodes @ 1..) =
            (u8::try_from(WIN - found.score - 2), left.min(QUICKENING_NODES))
        else {
            return Some(found);
        };
        self.forget(nodes);
        let time = limits.time.map(|time| time.saturating_sub(started.elapsed()));
        let limits = Limits { depth: Some(depth), nodes: Some(nodes), time, ..limits };
        let plain =
            Textbook::search(game, Taste::YARDSTICK, Blur::default(), &mut self.table, limits)?;
        let Found { turn, score, .. } = if plain.score > found.score { plain } else { found };
        Some(Found { turn, score, depth: found.depth, nodes: found.nodes + plain.nodes })
    }

    /// The full-strength opinion of a game, or `None` if it is over.
    fn analyse(&mut self, game: &Game, nodes: u64) -> Option<Found> {
        self.forget(nodes);
        self.search(game, Limits::nodes(nodes)).run()
    }

    fn search<'a>(&'a mut self, game: &Game, limits: Limits<'a>) -> Search<'a> {
        Search::new(game, Network::shipped(game.position().setup()), &mut self.table, limits)
    }

    /// Empties the table, and sizes it to the coming search so that small ones stay cheap.
    fn forget(&mut self, nodes: u64) {
        self.table.reset((nodes as usize / 2).min(MOST_TABLE_MIB * Table::SLOTS_PER_MIB));
    }

    /// Whether the computer stands worse, or the game is level and going nowhere.
    pub fn accepts_draw(&mut self, game: &Game, computer: Side) -> bool {
        let position = game.position();
        self.analyse(game, DRAW_NODES).is_some_and(|found| {
            let score = if position.mover() == computer { found.score } else { -found.score };
            let is_stuck = position.quiet_slides() >= QUIET_SLIDES_GOING_NOWHERE;
            chance(score) < if is_stuck { LEVEL } else { WORSE }
        })
    }

    /// A good turn and its reason, or `None` if the game is over.
    pub fn hint(&mut self, game: &Game) -> Option<Hint> {
        self.forget(HINT_NODES);
        let found = self.search_for_play(game, Blur::default(), Limits::nodes(HINT_NODES))?;
        Some(Hint { turn: found.turn, reason: Reason::of(game.position(), found.turn) })
    }
}
