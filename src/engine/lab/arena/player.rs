//! Who can play in a match.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::program::{Program, ProgramError};
use crate::engine::lab::Dice;
use crate::engine::lab::ugi::DEFAULT_HASH_MIB;
use crate::engine::limits::Limits;
use crate::engine::table::Table;
use crate::engine::textbook::{Taste, Textbook};
use crate::engine::trail::Blur;
use crate::engine::{Engine, Level};
use crate::rules::{Game, Position, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// Keeps to its own limits, whatever the match's are.
    Level(Level),
    /// The engine at full strength.
    Engine,
    Textbook,
    /// Captures if it can, else stops a row if it can, and is otherwise random.
    Novice,
    /// A command that speaks UGI.
    Program(String),
}

#[derive(Debug, thiserror::Error)]
#[error("a player is a level from 1 to 8, engine, textbook, novice or ugi:COMMAND")]
pub struct UnknownPlayer;

impl FromStr for Player {
    type Err = UnknownPlayer;

    fn from_str(text: &str) -> Result<Player, UnknownPlayer> {
        match (text, text.strip_prefix("ugi:")) {
            ("engine", _) => Ok(Player::Engine),
            ("textbook", _) => Ok(Player::Textbook),
            ("novice", _) => Ok(Player::Novice),
            (_, Some(command)) if !command.trim().is_empty() => {
                Ok(Player::Program(command.to_owned()))
            }
            _ => text.parse().ok().and_then(Level::new).map(Player::Level).ok_or(UnknownPlayer),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Level(level) => write!(f, "level {}", level.number()),
            Player::Engine => f.write_str("engine"),
            Player::Textbook => f.write_str("textbook"),
            Player::Novice => f.write_str("novice"),
            Player::Program(command) => f.write_str(command),
        }
    }
}

/// A player at the board, with what it remembers of one game.
pub enum Seat {
    Level(Level, Engine),
    Engine(Engine),
    Textbook(Table),
    Novice,
    Program(Program),
}

impl Seat {
    pub fn new(player: &Player, game: &Game, limits: Limits) -> Result<Seat, ProgramError> {
        let most = DEFAULT_HASH_MIB * Table::SLOTS_PER_MIB;
        let table = || Table::new(limits.nodes.map_or(most, |nodes| most.min(nodes as usize)));
        Ok(match player {
            Player::Level(level) => Seat::Level(*level, Engine::new()),
            Player::Engine => Seat::Engine(Engine { table: table() }),
            Player::Textbook => Seat::Textbook(table()),
            Player::Novice => Seat::Novice,
            Player::Program(command) => {
                Seat::Program(Program::start(command, game.position().setup())?)
            }
        })
    }

    /// A legal turn in an unfinished game, and the nodes that it took, where those are known.
    pub fn choose(
        &mut self,
        game: &Game,
        limits: Limits,
        dice: &mut Dice,
    ) -> Result<(Turn, u64), ProgramError> {
        let found = match self {
            Seat::Level(level, engine) => {
                engine.think(game, *level, dice.random(), Limits::default())
            }
            Seat::Engine(engine) => engine.search(game, limits).run(),
            Seat::Textbook(table) => {
                Textbook::search(game, Taste::YARDSTICK, Blur::default(), table, limits)
            }
            Seat::Novice => return Ok((novice_turn(game.position(), dice), 0)),
            Seat::Program(program) => return Ok((program.choose(game, limits)?, 0)),
        };
        Ok(found.map(|found| (found.turn, found.nodes)).expect("the game is unfinished"))
    }
}

fn novice_turn(position: &Position, dice: &mut Dice) -> Turn {
    let captures = |turn: &Turn| !turn.captured().is_empty();
    let merit = |turn: &Turn| {
        if captures(turn) {
            2
        } else {
            u8::from(!position.after(*turn).turns().iter().any(captures))
        }
    };
    let mut turns = position.turns();
    let best = turns.iter().map(merit).max();
    turns.retain(|turn| Some(merit(turn)) == best);
    *turns.choose(dice).expect("the game is unfinished")
}
