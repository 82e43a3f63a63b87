//! Game records: tag lines, a blank line, then the turns.

use std::fmt;
use std::str::FromStr;

use super::GameResult::{self, Draw, Void, Win};
use super::{Game, Illegal, Position, PositionError, Setup, SetupError, Side, TurnError, Variant};

const MAX_RECORD_BYTES: usize = 1 << 20;
const LINE_WIDTH: usize = 80;
const RESULTS: [(&str, GameResult); 3] =
    [("1-0", Win(Side::White)), ("0-1", Win(Side::Black)), ("1/2-1/2", Draw)];
const UNFINISHED: &str = "*";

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

fn one_line(text: &str) -> String {
    let words = text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn result_text(result: Option<GameResult>) -> &'static str {
    RESULTS.iter().find(|(_, known)| Some(*known) == result).map_or(UNFINISHED, |(text, _)| text)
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
            let word = match turn_number(start, index) {
                (number, Side::White) => format!("{number}. {turn}"),
                (number, Side::Black) if index == 0 => format!("{number}... {turn}"),
                (_, Side::Black) => turn.to_string(),
            };
            if line.len() + word.len() > LINE_WIDTH {
                write!(f, "\n{}", std::mem::take(&mut line).trim_end())?;
            }
            line = line + &word + " ";
        }
        writeln!(f, "\n{}", line.trim_end())
    }
}

/// The number that a record gives the turn at `index`, and who plays it.
fn turn_number(start: &Position, index: usize) -> (usize, Side) {
    let from_white = index + start.mover() as usize;
    (from_white / 2 + 1, Side::BOTH[from_white % 2])
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let mut rest = text.trim_start_matches('\u{feff}').trim_start();
        if rest.is_empty() {
            return Err(RecordError::Empty);
        }
        let mut tags = Vec::new();
        while let Some(inside) = rest.strip_prefix('[') {
            let (tag, after) = read_tag(inside).ok_or(RecordError::Tag(tags.len() + 1))?;
            tags.push(tag);
            rest = after.trim_start();
        }
        let mut claimed = take_tag(&mut tags, "Result")?;
        let mut game = Game::new(read_start(&mut tags)?);
        let mut words = whole_words(rest);
        if let Some(last) = words.pop_if(|word| read_result(word).is_ok()) {
            match claimed.as_deref() {
                None | Some(UNFINISHED) => claimed = Some(last),
                Some(tag) if tag == last || last == UNFINISHED => {}
                Some(_) => return Err(RecordError::Conflict("Result")),
            }
        }
        for word in words.iter().map(|word| without_number(word)).filter(|word| !word.is_empty()) {
            let (number, side) = turn_number(game.start(), game.turns().len());
            let turn = word.parse().map_err(|cause| {
                let text = word.chars().take(20).collect();
                RecordError::Unreadable { number, side, text, cause }
            })?;
            game.play(turn).map_err(|rule| RecordError::Illegal { number, side, turn, rule })?;
        }
        let (real, claimed) =
            (game.result(), read_result(claimed.as_deref().unwrap_or(UNFINISHED))?);
        if real.is_some() && claimed.is_some() && real != claimed {
            return Err(RecordError::WrongResult(result_text(real)));
        }
        let is_void = tags.iter().any(|(name, value)| {
            name.eq_ignore_ascii_case("Termination") && value.eq_ignore_ascii_case("void")
        });
        Ok(Record { game, tags, result: if is_void { Some(Void) } else { real.or(claimed) } })
    }
}

/// Editors wrap lines at hyphens, and people put spaces around signs, so `c3- c4 x e5` is one word.
fn whole_words(text: &str) -> Vec<String> {
    const SIGNS: [char; 4] = ['-', ',', 'x', 'X'];
    let mut words: Vec<String> = Vec::new();
    for piece in text.split_whitespace() {
        match words.last_mut() {
            Some(word) if word.ends_with(SIGNS) || piece.starts_with(SIGNS) => word.push_str(piece),
            _ => words.push(piece.to_owned()),
        }
    }
    words
}

/// Drops a leading `12.`, `12...` or bare `12`.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    if rest.is_empty() || rest.starts_with(['.', ')', '…']) {
        rest.trim_start_matches(['.', ')', '…'])
    } else {
        word
    }
}

/// Reads `Name "value"]`, and gives what follows it.
fn read_tag(text: &str) -> Option<((String, String), &str)> {
    let (name, quoted) = text.split_once('"')?;
    let name = name.trim();
    if name.is_empty() || !name.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_') {
        return None;
    }
    let (mut value, mut symbols) = (String::new(), quoted.chars());
    loop {
        match symbols.next()? {
            '"' => break,
            '\\' if symbols.as_str().starts_with(['"', '\\']) => value.extend(symbols.next()),
            symbol => value.push(symbol),
        }
    }
    let rest = symbols.as_str().trim_start().strip_prefix(']')?;
    Some(((name.to_owned(), one_line(&value)), rest))
}

fn take_tag(
    tags: &mut Vec<(String, String)>,
    wanted: &'static str,
) -> Result<Option<String>, RecordError> {
    let mut found = tags.extract_if(.., |(name, _)| name.eq_ignore_ascii_case(wanted));
    let first = found.next().map(|(_, value)| value);
    if found.any(|(_, value)| Some(&value) != first.as_ref()) {
        return Err(RecordError::Conflict(wanted));
    }
    Ok(first)
}

fn read_start(tags: &mut Vec<(String, String)>) -> Result<Position, RecordError> {
    let variant = take_tag(tags, "Variant")?.map(|name| name.parse::<Variant>()).transpose()?;
    let position = take_tag(tags, "Position")?.map(|text| read_position(&text)).transpose()?;
    let given = position.map(|position| position.setup());
    let variant = variant.or(given.map(Setup::variant)).unwrap_or_default();
    let setup = match take_tag(tags, "Board")? {
        Some(board) => Setup::new(variant, &board)?,
        None => given.filter(|setup| setup.variant() == variant).unwrap_or(variant.into()),
    };
    if given.is_some_and(|given| given != setup) {
        return Err(RecordError::Conflict("Position"));
    }
    Ok(position.unwrap_or(setup.start()))
}

/// Letter case carries meaning only where counters freeze.
fn read_position(text: &str) -> Result<Position, PositionError> {
    match text.to_ascii_lowercase().parse::<Position>()? {
        position if position.setup().rules().rows_freeze => text.parse(),
        position => Ok(position),
    }
}

fn read_result(text: &str) -> Result<Option<GameResult>, RecordError> {
    match RESULTS.iter().find(|(known, _)| *known == text) {
        Some(&(_, result)) => Ok(Some(result)),
        None if text == UNFINISHED => Ok(None),
        None => Err(RecordError::UnknownResult),
    }
}

/// Why a text is not a game record. Each message says what its case means.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("a game record has at most 1 MiB")]
    TooLarge,
    #[error("the game record is empty")]
    Empty,
    #[error("tag {0} is not written as [Name \"value\"]")]
    Tag(usize),
    #[error("the {0} tag disagrees with the rest of the record")]
    Conflict(&'static str),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("in the Position tag, {0}")]
    Position(#[from] PositionError),
    #[error("the Result tag must be 1-0, 0-1, 1/2-1/2 or *")]
    UnknownResult,
    #[error("the turns end the game {0}, but the record gives another result")]
    WrongResult(&'static str),
    #[error("{side:?}'s turn {number}, {text:?}, cannot be read: {cause}")]
    Unreadable { number: usize, side: Side, text: String, cause: TurnError },
    #[error("{side:?}'s turn {number}, {turn}, is illegal: {rule}")]
    Illegal { number: usize, side: Side, turn: super::Turn, rule: Illegal },
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = "[Variant \"dara\"]\n[Board \"5x6\"]\n[White \"Amina\"]\n\
        [Black \"Dara bot, level 3\"]\n[Result \"*\"]\n\n1. c3 c4 2. b3 d3\n";

    fn error(text: &str) -> String {
        text.parse::<Record>().unwrap_err().to_string()
    }

    #[test]
    fn a_record_is_written_as_it_was_read() {
        assert_eq!(SAMPLE.parse::<Record>().unwrap().to_string(), SAMPLE);
    }

    #[test]
    fn line_ends_case_wrapping_and_numbers_do_not_matter() {
        let game = SAMPLE.parse::<Record>().unwrap().game;
        for text in [
            SAMPLE.replace('\n', "\r\n"),
            SAMPLE.replace('\n', "\r"),
            SAMPLE.replace('\n', " "),
            SAMPLE.replace(' ', "\n"),
            SAMPLE.to_uppercase(),
            SAMPLE.to_lowercase(),
            SAMPLE.replace(". ", "."),
            SAMPLE.replace("1. ", "").replace("2. ", ""),
            format!("\u{feff}{SAMPLE} *"),
            "c3 c4 b3 d3".to_owned(),
        ] {
            assert_eq!(text.parse::<Record>().unwrap().game, game, "{text}");
        }
    }

    #[test]
    fn a_turn_may_be_broken_at_its_signs() {
        let start = "[Position \"dara bb.../b..../...../...../..w../ww... w 0 0 0\"]";
        let whole = format!("{start} 1. c2-c1xa5 1-0").parse::<Record>().unwrap();
        for turns in ["1. c2-\nc1xa5 1-\n0", "c2 - c1 X a5", "c2-c1\r\nxa5"] {
            assert_eq!(format!("{start} {turns}").parse().as_ref(), Ok(&whole), "{turns}");
        }
    }

    #[test]
    fn names_stay_inside_their_tags() {
        let record = Record::new(Game::new(Setup::default().start()))
            .with_tag("White", "a\"]\n[Result \"1-0\"] \\");
        assert_eq!(record.to_string().lines().filter(|line| line.starts_with('[')).count(), 4);
        assert_eq!(record.to_string().parse(), Ok(record));
    }

    #[test]
    fn a_void_game_has_no_result_even_if_its_turns_end_it() {
        const WON: &str =
            "[Position \"dara bb.../b..../...../...../..w../ww... w 0 0 0\"] c2-c1xa5";
        let result = |text: &str| text.parse::<Record>().unwrap().result();
        assert_eq!([result(SAMPLE), result(WON)], [None, Some(Win(Side::White))]);
        for text in [SAMPLE, WON] {
            let record = text.parse::<Record>().unwrap();
            let void = record.with_tag("Termination", "moderator").with_result(Void);
            let written = void.to_string();
            assert!(written.contains("[Termination \"void\"]\n[Result \"*\"]\n"), "{written}");
            assert!(!written.contains("moderator"), "{written}");
            assert_eq!(written.parse(), Ok(void));
        }
        // The first release wrote the result of the turns beside the tag.
        assert_eq!(result(&format!("[termination \"VOID\"] [Result \"1-0\"] {WON}")), Some(Void));
    }

    #[test]
    fn faults_are_named() {
        assert_eq!(error("1. c3 c4 2. b3 c3"), "Black's turn 2, c3, is illegal: c3 is occupied");
        assert!(error("1. c3 what").starts_with("Black's turn 1, \"what\", cannot be read"));
        assert_eq!(error("[Board \"7x6\"]"), "dara is played on 5x6 only");
        assert_eq!(
            error("[Board \"5x6\"] [White Amina]"),
            "tag 2 is not written as [Name \"value\"]"
        );
        assert_eq!(error(&" ".repeat(MAX_RECORD_BYTES + 1)), "a game record has at most 1 MiB");
        assert_eq!(
            error(
                "[Result \"0-1\"] [Position \"dara bb.../...../...../...../...../www.. w 0 0 0\"]"
            ),
            "the turns end the game 1-0, but the record gives another result"
        );
    }
}
