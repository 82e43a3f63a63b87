//! Who can play in a match.

use std::str::FromStr;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::program::{Program, ProgramFault};
use crate::engine::{Engine, Limits, SLOTS_PER_MIB};
use crate::lab::ugi::DEFAULT_HASH_MIB;
use crate::rules::{Game, Level, Position, SeededRng, Setup, Turn};

#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Contestant {
    /// Keeps to its own limits, whatever the match's are.
    #[strum(to_string = "level {0}")]
    Level(Level),
    /// The engine at full strength.
    Engine,
    Textbook,
    /// Captures if it can, else stops a row if it can, and is otherwise random.
    Novice,
    /// A command that speaks UGI.
    #[strum(to_string = "{0}")]
    Program(String),
}

#[derive(Debug, thiserror::Error)]
#[error("a player is a level from 1 to 8, engine, textbook, novice or ugi:COMMAND")]
pub struct UnknownContestant;

impl FromStr for Contestant {
    type Err = UnknownContestant;

    fn from_str(text: &str) -> Result<Contestant, UnknownContestant> {
        match (text, text.strip_prefix("ugi:")) {
            ("engine", _) => Ok(Self::Engine),
            ("textbook", _) => Ok(Self::Textbook),
            ("novice", _) => Ok(Self::Novice),
            (_, Some(command)) if !command.trim().is_empty() => Ok(Self::Program(command.into())),
            _ => text.parse().ok().and_then(Level::new).map(Self::Level).ok_or(UnknownContestant),
        }
    }
}

/// A contestant during one game, with its engine or its process.
pub enum ActiveContestant {
    Level(Level, Engine),
    Engine(Engine),
    Textbook(Engine),
    Novice,
    Program(Program),
}

impl ActiveContestant {
    pub fn new(player: &Contestant, setup: Setup, limits: Limits) -> Result<Self, ProgramFault> {
        let most = DEFAULT_HASH_MIB * SLOTS_PER_MIB;
        let slots = limits.nodes.map_or(most, |nodes| most.min(nodes as usize));
        Ok(match player {
            Contestant::Level(level) => Self::Level(*level, Engine::new()),
            Contestant::Engine => Self::Engine(Engine::with_table(slots)),
            Contestant::Textbook => Self::Textbook(Engine::with_table(slots)),
            Contestant::Novice => Self::Novice,
            Contestant::Program(command) => Self::Program(Program::start(command, setup)?),
        })
    }

    /// A legal turn in an unfinished game, and the nodes that it took, where those are known.
    pub fn choose(
        &mut self,
        game: &Game,
        limits: Limits,
        rng: &mut SeededRng,
    ) -> Result<(Turn, u64), ProgramFault> {
        let found = match self {
            Self::Level(level, engine) => {
                engine.search_as(game, *level, rng.random(), Limits::default())
            }
            Self::Engine(engine) => engine.search(game, limits).run(),
            Self::Textbook(engine) => engine.search_textbook(game, limits),
            Self::Novice => return Ok((novice_turn(game.position(), rng), 0)),
            Self::Program(program) => return Ok((program.choose(game, limits)?, 0)),
        };
        Ok(found.map(|found| (found.turn, found.nodes)).expect("the game is unfinished"))
    }
}

fn novice_turn(position: &Position, rng: &mut SeededRng) -> Turn {
    let captures = |turn: &Turn| !turn.captured().is_empty();
    let is_safe = |turn: &Turn| !position.after(*turn).turns().iter().any(captures);
    let merit = |turn: &Turn| if captures(turn) { 2 } else { u8::from(is_safe(turn)) };
    let mut turns = position.turns();
    let best = turns.iter().map(merit).max();
    turns.retain(|turn| Some(merit(turn)) == best);
    *turns.choose(rng).expect("the game is unfinished")
}
