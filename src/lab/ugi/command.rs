//! The lines that a UGI runner sends.

use std::str::FromStr;
use std::time::Duration;

use self::UgiError::Expected;
use crate::engine::Limits;
use crate::rules::{
    Game, Illegal, Level, Position, PositionError, Setup, SetupError, Side, TurnError, Variant,
};

pub const MOST_HASH_MIB: usize = 1024;
/// A search plans to use this share of its clock, as if so many turns were always left.
const TURNS_TO_PLAN_FOR: u64 = 20;

pub enum UgiCommand {
    Ugi,
    IsReady,
    /// Also what a change of the variant or the board asks for.
    NewGame(Setup),
    Level(Option<Level>),
    Hash(usize),
    Position(Game),
    Go(Go),
    Stop,
    Quit,
    FirstPlayersTurn,
    GameOver,
    Result,
}

#[derive(Clone, Copy, Default)]
pub struct Go {
    pub limits: Limits<'static>,
    pub infinite: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum UgiError {
    #[error(
        "unknown command; try ugi, isready, setoption, uginewgame, position, go, stop, query or quit"
    )]
    Command,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("turn {0}: {1}")]
    Unreadable(usize, TurnError),
    #[error("turn {0}: {1}")]
    Illegal(usize, Illegal),
    #[error("a search is running; send stop first")]
    Searching,
    #[error("there is not enough memory for a Hash of {0} MiB; set a smaller one")]
    NoMemory(usize),
    #[error("the search cannot start, perhaps because Hash leaves too little memory: {0}")]
    NoThread(std::io::Error),
    #[error("a line has at most {0} bytes")]
    TooLong(usize),
}

impl UgiCommand {
    /// `setup` is what `startpos` means, and `mover` is whose clock counts.
    pub fn parse(words: &[&str], setup: Setup, mover: Side) -> Result<UgiCommand, UgiError> {
        Ok(match *words {
            ["ugi"] => Self::Ugi,
            ["isready"] => Self::IsReady,
            ["uginewgame"] => Self::NewGame(setup),
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            ["query", "p1turn"] => Self::FirstPlayersTurn,
            ["query", "gameover"] => Self::GameOver,
            ["query", "result"] => Self::Result,
            ["query", ..] => return Err(Expected("p1turn, gameover or result after query")),
            ["setoption", "name", name, "value", value] => option(name, value, setup)?,
            ["setoption", ..] => return Err(Expected("setoption name NAME value VALUE")),
            ["position", ref rest @ ..] => Self::Position(game(rest, setup)?),
            ["go", ref rest @ ..] => Self::Go(go(rest, mover)?),
            _ => return Err(UgiError::Command),
        })
    }
}

fn option(name: &str, value: &str, setup: Setup) -> Result<UgiCommand, UgiError> {
    match name.to_ascii_lowercase().as_str() {
        "variant" => Ok(UgiCommand::NewGame(Variant::from_str(value)?.into())),
        "board" => Ok(UgiCommand::NewGame(Setup::new(setup.variant(), value)?)),
        "level" if value == "0" => Ok(UgiCommand::Level(None)),
        "level" => (value.parse().ok().and_then(Level::new))
            .map(|level| UgiCommand::Level(Some(level)))
            .ok_or(Expected("a Level from 1 to 8, or 0 for full strength")),
        "hash" => (value.parse().ok().filter(|mib| (1..=MOST_HASH_MIB).contains(mib)))
            .map(UgiCommand::Hash)
            .ok_or(Expected("a Hash from 1 to 1024 MiB")),
        _ => Err(Expected("the option Variant, Board, Level or Hash")),
    }
}

fn game(words: &[&str], setup: Setup) -> Result<Game, UgiError> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let mut game = Game::new(match parts.next() {
        Some(["startpos"]) => setup.start(),
        Some(["fen", fields @ ..]) => Position::from_str(&fields.join(" "))?,
        _ => return Err(Expected("startpos or fen POSITION, then moves if any")),
    });
    for (text, number) in parts.flatten().zip(1..) {
        let turn = text.parse().map_err(|cause| UgiError::Unreadable(number, cause))?;
        game.play(turn).map_err(|cause| UgiError::Illegal(number, cause))?;
    }
    Ok(game)
}

fn go(words: &[&str], mover: Side) -> Result<Go, UgiError> {
    let mut go = Go::default();
    let (mut clocks, mut increments, mut millis) = ([None; 2], [0; 2], None);
    let mut words = words.iter();
    while let Some(&word) = words.next() {
        let mut number = || {
            let number = words.next().and_then(|text| text.parse::<i64>().ok());
            // Runners send a clock that has run over as a negative number.
            let number =
                number.filter(|&number| number >= 0 || matches!(word, "p1time" | "p2time"));
            number
                .map(|number| number.max(0) as u64)
                .ok_or(Expected("a whole number after each limit"))
        };
        match word {
            "infinite" => go.infinite = true,
            "depth" => go.limits.depth = Some(number()?.try_into().unwrap_or(u8::MAX)),
            "nodes" => go.limits.nodes = Some(number()?),
            "movetime" => millis = Some(number()?),
            "p1time" => clocks[Side::White] = Some(number()?),
            "p2time" => clocks[Side::Black] = Some(number()?),
            "p1inc" => increments[Side::White] = number()?,
            "p2inc" => increments[Side::Black] = number()?,
            _ => {
                let known =
                    "movetime, depth, nodes, infinite, p1time, p2time, p1inc or p2inc after go";
                return Err(Expected(known));
            }
        }
    }
    let share = clocks[mover]
        .map(|left| (left / TURNS_TO_PLAN_FOR + increments[mover] / 4 * 3).min(left / 2));
    let time = millis.into_iter().chain(share).min().map(Duration::from_millis);
    // Leave a little time for the answer to reach the runner.
    go.limits.time = time.map(|time| time - (time / 25).min(Duration::from_millis(10)));
    Ok(go)
}
