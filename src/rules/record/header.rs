//! What stands above the turns: the tags, and any titles.

use super::error::RecordError;
use super::scanner::{Scanner, is_digit, opens_tag, split_tag_name};
use super::signs::{QUOTES, UNFINISHED, is_blank, one_line, plain, split_result};
use crate::rules::{GameResult, Position, PositionError, Setup, Turn, Variant};

/// Two values of one of these tags are two games, of which the first has no turns.
const IDENTIFYING_TAGS: [&str; 3] = ["White", "Black", "Game"];
/// The tags that change how a record is read.
const DECIDING_TAGS: [&str; 5] = ["Variant", "Board", "Position", "Result", "Termination"];

#[derive(Default)]
pub struct RecordHeader<'a> {
    pub tags: Vec<(String, String)>,
    /// Each with its line.
    titles: Vec<(usize, &'a str)>,
}

impl<'a> RecordHeader<'a> {
    /// Words are a title only if a tag or turn 1 follows. Others may be a mistyped turn, and are
    /// left in the scanner.
    pub fn read(scanner: &mut Scanner<'a>) -> Result<RecordHeader<'a>, RecordError> {
        let mut header = RecordHeader::default();
        let (mut after_tags, mut sure_titles) = (*scanner, 0);
        let mut identity = IDENTIFYING_TAGS.map(|name| (name, None));
        loop {
            scanner.skip_asides()?;
            let (line, bad_tag) = (scanner.line, RecordError::Tag(header.tags.len() + 1));
            if begins_like_tag(scanner.rest) {
                let (name, value) = take_tag(scanner).ok_or(bad_tag)?;
                let first = identity.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name));
                if first.is_some_and(|(_, first)| *first.get_or_insert(value.clone()) != value) {
                    let sign = "a tag there names another player or game";
                    return Err(RecordError::SeveralGames { line, sign });
                }
                header.tags.push((name.to_owned(), value));
                (after_tags, sure_titles) = (*scanner, header.titles.len());
            } else if scanner.rest.is_empty()
                || scanner.at_turn()
                || !header.tags.is_empty() && scanner.at_result()
            {
                break;
            } else {
                let title = scanner.take_prose().trim_end();
                if title.strip_suffix(']').is_some_and(|inside| inside.ends_with(QUOTES)) {
                    return Err(bad_tag);
                }
                if is_numbered_play(title) {
                    *scanner = after_tags;
                    break;
                }
                header.titles.push((line, title));
            }
        }
        if !scanner.at_first_turn() {
            *scanner = after_tags;
            header.titles.truncate(sure_titles);
        }
        Ok(header)
    }

    /// A title such as `Wari, final` must not be passed over, and the game then read as Dara.
    fn check_titles(&self, missing: &[&'static str], setup: Setup) -> Result<(), RecordError> {
        for &(line, title) in &self.titles {
            let title = plain(title);
            if let Some(tag) = missing.iter().find(|tag| gives(&title, tag, setup)) {
                return Err(RecordError::Untagged { line, tag });
            }
        }
        Ok(())
    }

    /// Takes out the tags that a game gives by itself: its start, and the result claimed for it.
    pub fn take_game(&mut self) -> Result<(Position, Option<GameResult>), RecordError> {
        let has = |tag: &str| self.tags.iter().any(|(name, _)| name.eq_ignore_ascii_case(tag));
        let is_given = |tag| has(tag) || matches!(tag, "Variant" | "Board") && has("Position");
        let missing: Vec<_> = DECIDING_TAGS.into_iter().filter(|&tag| !is_given(tag)).collect();
        let start = self.take_start()?;
        self.check_titles(&missing, start.setup())?;
        Ok((start, self.take_result()?))
    }

    fn take_result(&mut self) -> Result<Option<GameResult>, RecordError> {
        match self.take("Result")?.as_deref() {
            None | Some(UNFINISHED | "?" | "") => Ok(None),
            Some(text) => match split_result(text) {
                Some((result, "")) => Ok(Some(result)),
                _ => Err(RecordError::UnknownResult),
            },
        }
    }

    fn take_start(&mut self) -> Result<Position, RecordError> {
        let variant = self.take("Variant")?.map(|name| name.parse::<Variant>()).transpose()?;
        let position = self.take("Position")?.map(|text| read_position(&text)).transpose()?;
        let given = position.map(|position| position.setup());
        let variant = variant.or(given.map(Setup::variant)).unwrap_or_default();
        let setup = match self.take("Board")? {
            Some(board) => Setup::new(variant, &board.replace(' ', ""))?,
            None => given.filter(|setup| setup.variant() == variant).unwrap_or(variant.into()),
        };
        if given.is_some_and(|given| given != setup) {
            return Err(RecordError::Conflict("Position"));
        }
        Ok(position.unwrap_or(setup.start()))
    }

    pub fn is_terminated_by(&self, reason: &str) -> bool {
        self.tags.iter().any(|(name, value)| {
            name.eq_ignore_ascii_case("Termination") && value.eq_ignore_ascii_case(reason)
        })
    }

    fn take(&mut self, wanted: &'static str) -> Result<Option<String>, RecordError> {
        let found = self.tags.extract_if(.., |(name, _)| name.eq_ignore_ascii_case(wanted));
        let mut values = found.map(|(_, value)| plain(&value));
        let first = values.next();
        if values.any(|value| Some(value) != first) {
            return Err(RecordError::Conflict(wanted));
        }
        Ok(first)
    }
}

/// True of a faulty tag too, but not of a chat's `[12:03]`.
fn begins_like_tag(text: &str) -> bool {
    let inside = text.strip_prefix('[');
    opens_tag(text) || inside.is_some_and(|inside| !inside.starts_with(char::is_numeric))
}

/// Such as `1. cc3 c4`, whose first turn is mistyped.
fn is_numbered_play(line: &str) -> bool {
    line.trim_start_matches(is_digit).starts_with(". ")
        && line.split_whitespace().any(|word| word.parse::<Turn>().is_ok())
}

fn take_tag<'a>(scanner: &mut Scanner<'a>) -> Option<(&'a str, String)> {
    let (name, quoted) = split_tag_name(scanner.rest)?;
    let (mut value, mut symbols) = (String::new(), quoted.chars());
    // Exports use straight quotes, and any other quote between those belongs to a name.
    let is_straight = symbols.next() == Some('"');
    let rest = loop {
        let symbol = symbols.next()?;
        let after = symbols.as_str();
        let after_bracket = || after.trim_start_matches(is_blank).strip_prefix(']');
        match symbol {
            '"' if is_straight => break after_bracket()?,
            '\\' if after.starts_with(['"', '\\']) => value.extend(symbols.next()),
            _ if is_straight => value.push(symbol),
            '[' if opens_tag(&quoted[quoted.len() - after.len() - 1..]) => return None,
            _ => match QUOTES.contains(&symbol).then(after_bracket).flatten() {
                Some(rest) => break rest,
                None => value.push(symbol),
            },
        }
    };
    scanner.move_to(rest);
    Some((name, one_line(&value)))
}

/// Whether a title says what the tag is for, other than the setup that is assumed.
fn gives(title: &str, tag: &str, assumed: Setup) -> bool {
    let label = title.split_once(|symbol| ":=".contains(symbol) || QUOTES.contains(&symbol));
    let mut words = title.split(|symbol: char| !symbol.is_alphanumeric());
    match tag {
        _ if label.is_some_and(|(label, _)| label.trim().eq_ignore_ascii_case(tag)) => true,
        "Variant" => {
            words.any(|word| word.parse().is_ok_and(|it: Variant| it != assumed.variant()))
        }
        "Board" => {
            words.any(|word| Setup::new(assumed.variant(), word).is_ok_and(|it| it != assumed))
        }
        "Position" => read_position(title).is_ok(),
        _ => false,
    }
}

/// Letter case carries meaning only where counters freeze.
fn read_position(text: &str) -> Result<Position, PositionError> {
    match text.to_ascii_lowercase().parse::<Position>()? {
        position if position.setup().rules().rows_freeze => text.parse(),
        position => Ok(position),
    }
}
