//! Game records: tag lines, a blank line, then the turns.

mod encoding;
mod error;
mod scanner;
mod signs;
mod tags;
#[cfg(test)]
mod tests;
mod turns;

use std::fmt;
use std::str::FromStr;

use super::GameResult::{self, Void};
use super::{Game, Side};
pub(crate) use encoding::decode_text;
pub use error::RecordError;
use scanner::Scanner;
use signs::{one_line, plain, result_text, without_margins};
use tags::Tags;
use turns::play_turns;

pub(crate) const MAX_RECORD_BYTES: usize = 1 << 20;
const LINE_WIDTH: usize = 80;

/// A game with its tags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    /// The tags that the game itself does not give, such as the players.
    tags: Vec<(String, String)>,
    result: Option<GameResult>,
}

impl Record {
    /// A record with the result that the rules give.
    pub(crate) fn new(game: Game) -> Record {
        Record { result: game.result(), game, tags: Vec::new() }
    }

    /// Sets a tag, in place of any with the same name.
    pub(crate) fn with_tag(mut self, name: &'static str, value: &str) -> Record {
        self.tags.retain(|(other, _)| other != name);
        self.tags.push((name.to_owned(), one_line(value)));
        self
    }

    /// Sets a result that the rules do not give. `Void` also sets the `Termination` tag.
    pub(crate) fn with_result(self, result: GameResult) -> Record {
        let record = Record { result: Some(result), ..self };
        if result == Void { record.with_tag("Termination", "void") } else { record }
    }

    /// The game that was recorded.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// `None` while the game is unfinished.
    pub(crate) fn result(&self) -> Option<GameResult> {
        self.result
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.game.start();
        let mut tag = |name: &str, value: &str| {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
        };
        tag("Variant", start.setup().variant().name())?;
        tag("Board", &start.setup().board())?;
        self.tags.iter().try_for_each(|(name, value)| tag(name, value))?;
        tag("Result", result_text(self.result))?;
        if *start != start.setup().start() {
            tag("Position", &start.to_string())?;
        }
        let mut line = String::new();
        for (index, turn) in self.game.turns().iter().enumerate() {
            let number = start.turn_number(index);
            let is_numbered = index == 0 || number.side == Side::White;
            let word = if is_numbered { format!("{number} {turn}") } else { turn.to_string() };
            if line.len() + word.len() > LINE_WIDTH {
                write!(f, "\n{}", std::mem::take(&mut line).trim_end())?;
            }
            line = line + &word + " ";
        }
        writeln!(f, "\n{}", line.trim_end())
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = without_margins(text);
        let (mut tags, scanner) = Tags::read(&text)?;
        if tags.0.is_empty() && scanner.rest.is_empty() {
            return Err(RecordError::Empty);
        }
        let (start, tagged) = (tags.take_start()?, tags.take_result()?);
        // Typography is undone only below the tags, so that names keep their dashes and dots.
        let (game, results) = play_turns(Scanner::new(&plain(scanner.rest), scanner.line), start)?;
        let mut claims = tagged.iter().chain(results.iter().flatten()).copied();
        let (real, claimed) = (game.result(), claims.next());
        if claims.any(|other| Some(other) != claimed) {
            return Err(RecordError::Conflict("Result"));
        }
        let is_void = tags.is_terminated_by("void");
        // A moderator can overrule the result on the board.
        let is_ruled = tags.is_terminated_by("adjudication");
        if real.is_some() && claimed.is_some() && real != claimed && !is_ruled {
            return Err(RecordError::WrongResult(result_text(real)));
        }
        let result = if is_void { Some(Void) } else { claimed.or(real) };
        Ok(Record { game, tags: tags.0, result })
    }
}
