//! The tags above a record's turns.

use super::error::RecordError;
use super::scanner::{Scanner, split_tag_name};
use super::signs::{UNFINISHED, plain, split_result};
use crate::rules::{GameResult, Position, PositionError, Setup, Turn, Variant};

pub struct Tags(pub Vec<(String, String)>);

impl Tags {
    /// Reads the tags, and leaves the scanner at the turns.
    pub fn read(text: &str) -> Result<(Tags, Scanner<'_>), RecordError> {
        let title = &text[..title_length(text)];
        let mut scanner = Scanner::new(&text[title.len()..], 1 + title.lines().count());
        let mut tags = Vec::new();
        while scanner.skip_annotations()? && scanner.rest.starts_with('[') {
            tags.push(scanner.take_tag().ok_or(RecordError::Tag(tags.len() + 1))?);
        }
        Ok((Tags(tags), scanner))
    }

    pub fn take_start(&mut self) -> Result<Position, RecordError> {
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

    pub fn take_result(&mut self) -> Result<Option<GameResult>, RecordError> {
        match self.take("Result")?.as_deref() {
            None | Some(UNFINISHED | "?" | "") => Ok(None),
            Some(text) => match split_result(text) {
                Some((result, "")) => Ok(Some(result)),
                _ => Err(RecordError::UnknownResult),
            },
        }
    }

    pub fn is_terminated_by(&self, reason: &str) -> bool {
        self.0.iter().any(|(name, value)| {
            name.eq_ignore_ascii_case("Termination") && value.eq_ignore_ascii_case(reason)
        })
    }

    fn take(&mut self, wanted: &'static str) -> Result<Option<String>, RecordError> {
        let found = self.0.extract_if(.., |(name, _)| name.eq_ignore_ascii_case(wanted));
        let mut values = found.map(|(_, value)| plain(&value));
        let first = values.next();
        if values.any(|value| Some(value) != first) {
            return Err(RecordError::Conflict(wanted));
        }
        Ok(first)
    }
}

/// The bytes before the first tag's line, or 0 if they may hold a part of a game.
fn title_length(text: &str) -> usize {
    let is_title = |line: &&str| {
        !line.contains(['{', '}'])
            && !line.trim_end().ends_with(']')
            && !line.split_whitespace().any(|word| word.parse::<Turn>().is_ok())
            && split_tag_name(line).is_none()
    };
    let length = text.split_inclusive('\n').take_while(is_title).map(str::len).sum();
    if split_tag_name(&text[length..]).is_some() { length } else { 0 }
}

/// Letter case carries meaning only where counters freeze.
fn read_position(text: &str) -> Result<Position, PositionError> {
    match text.to_ascii_lowercase().parse::<Position>()? {
        position if position.setup().rules().rows_freeze => text.parse(),
        position => Ok(position),
    }
}
