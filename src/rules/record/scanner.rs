//! Splits a record's text into tags, turns, numbers and results, and skips the annotations.

use super::error::RecordError;
use super::signs::{QUOTES, UNFINISHED, is_blank, is_mark, one_line, plain, split_result};
use crate::rules::{GameResult, Turn};

pub enum Lexeme {
    /// `12.`, or `12...` before a turn of Black's.
    Number { number: usize, for_black: bool },
    /// A turn, or a word that stands where one should.
    Word(String),
    /// `None` is `*`.
    Result(Option<GameResult>),
}

pub struct Scanner<'a> {
    pub rest: &'a str,
    pub line: usize,
    at_line_start: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, line: usize) -> Scanner<'a> {
        Scanner { rest: text, line, at_line_start: true }
    }

    /// Moves on to `rest`, a suffix of the text, and returns what it passed.
    fn advance(&mut self, rest: &'a str) -> &'a str {
        let passed = &self.rest[..self.rest.len() - rest.len()];
        self.line += passed.matches('\n').count();
        (self.rest, self.at_line_start) = (rest, passed.ends_with('\n'));
        passed
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.trim_start_matches(belongs))
    }

    /// Skips blanks, marks, comments, variations and code fences. False at the end of the text.
    pub fn skip_annotations(&mut self) -> Result<bool, RecordError> {
        while let Some(symbol) = self.rest.chars().next() {
            let after = &self.rest[symbol.len_utf8()..];
            match symbol {
                '{' | '(' => self.skip_brackets(symbol)?,
                '}' | ')' => {
                    return Err(RecordError::Unopened { line: self.line, bracket: symbol });
                }
                ';' => self.skip_comment()?,
                '%' | '#' if self.at_line_start => self.skip_comment()?,
                '$' => _ = self.advance(after.trim_start_matches(is_digit)),
                '`' if after.starts_with("``") => {
                    let fenced = after.trim_start_matches('`');
                    let past_language = fenced.trim_start_matches(char::is_alphabetic);
                    self.advance(past_language.strip_prefix('\n').unwrap_or(fenced));
                }
                // One star alone is a result. Others are Markdown's emphasis.
                '*' if after.starts_with('*') => _ = self.take_while(|symbol| symbol == '*'),
                _ if is_blank(symbol) || is_mark(symbol) => _ = self.advance(after),
                _ => return Ok(true),
            }
        }
        Ok(false)
    }

    /// Braces nest too, so that an unclosed comment cannot end where the next one does.
    fn skip_brackets(&mut self, bracket: char) -> Result<(), RecordError> {
        let (mut comments, mut variations) = (0_usize, 0_usize);
        for (at, symbol) in self.rest.char_indices() {
            match (symbol, comments) {
                ('{', _) => comments += 1,
                ('}', 1..) => comments -= 1,
                ('(', 0) => variations += 1,
                (')', 0) => variations -= 1,
                _ => {}
            }
            if comments + variations == 0 {
                self.advance(&self.rest[at + 1..]);
                return Ok(());
            }
        }
        Err(RecordError::Unclosed { line: self.line, bracket })
    }

    /// Skips the rest of the line, unless that would lose turns that someone separated with `;`.
    fn skip_comment(&mut self) -> Result<(), RecordError> {
        let follows_play = !self.at_line_start;
        let comment = plain(self.take_while(|symbol| symbol != '\n'));
        let mut words = (comment.split([';', ' ', '.']))
            .map(|word| word.trim_matches(is_mark))
            .filter(|word| !word.chars().all(is_digit))
            .peekable();
        let is_play = |word: &str| word.parse::<Turn>().is_ok() || split_result(word).is_some();
        let holds_game = comment.contains("\"]") || words.peek().is_some() && words.all(is_play);
        if follows_play && holds_game {
            return Err(RecordError::CommentOrTurns(self.line));
        }
        Ok(())
    }

    /// Takes `[Name "value"]`. Word processors and phones curl the quotes.
    pub fn take_tag(&mut self) -> Option<(String, String)> {
        let (name, quoted) = split_tag_name(self.rest)?;
        let (mut value, mut symbols) = (String::new(), quoted.chars());
        // Exports use straight quotes, and any other quote between those belongs to a name.
        let closers: &[char] = if symbols.next()? == '"' { &['"'] } else { &QUOTES };
        loop {
            let (symbol, after) = (symbols.next()?, symbols.as_str());
            if symbol == '\\' && after.starts_with(['"', '\\']) {
                value.extend(symbols.next());
            } else if closers.contains(&symbol) {
                self.advance(after.trim_start().strip_prefix(']')?);
                return Some((name.to_owned(), one_line(&value)));
            } else {
                value.push(symbol);
            }
        }
    }

    /// The text must have been made [`plain`]. With `paired_drops`, `c3, d4` is one turn.
    pub fn take_token(&mut self, paired_drops: bool) -> Lexeme {
        if let Some(rest) = self.rest.strip_prefix(UNFINISHED) {
            self.advance(rest);
            return Lexeme::Result(None);
        }
        if let Some((result, rest)) = split_result(self.rest) {
            self.advance(rest);
            return Lexeme::Result(Some(result));
        }
        if self.rest.starts_with(char::is_alphabetic) {
            return Lexeme::Word(self.take_turn(paired_drops));
        }
        let after = self.rest.trim_start_matches(is_digit);
        let ends_number = |symbol: char| is_blank(symbol) || ".)".contains(symbol);
        if after.len() == self.rest.len() || !after.chars().next().is_none_or(ends_number) {
            return Lexeme::Word(self.take_while(|symbol| !symbol.is_whitespace()).to_owned());
        }
        let number = self.advance(after).parse().unwrap_or(usize::MAX);
        Lexeme::Number { number, for_black: self.take_while(ends_number).contains("...") }
    }

    /// Editors wrap lines at hyphens, and people put spaces around signs, so `c3- c4 x e5` is one turn.
    fn take_turn(&mut self, paired_drops: bool) -> String {
        let mut text = String::new();
        loop {
            text += self.take_while(char::is_alphanumeric);
            let ahead = self.rest.trim_start();
            let (sign, next) = if ahead.starts_with('-') {
                ("-", ahead.trim_start_matches('-').trim_start())
            } else if let Some(after) = ahead.strip_prefix(',').filter(|_| text.len() == 2) {
                // Without pairs, `c3, c4` is a list. `c3,c4` may be Dala that lacks its tag.
                (",", if paired_drops { after.trim_start() } else { after })
            } else if text.ends_with(['x', 'X']) || ahead.starts_with(['x', 'X']) {
                ("", ahead)
            } else {
                return text;
            };
            if !next.starts_with(char::is_alphabetic) {
                return text;
            }
            text += sign;
            self.advance(next);
        }
    }
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// Splits `[Name "value"]` before its first quote.
pub fn split_tag_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let after = inside.trim_start_matches(|symbol: char| symbol.is_alphanumeric() || symbol == '_');
    let (name, quoted) = (&inside[..inside.len() - after.len()], after.trim_start());
    (!name.is_empty() && quoted.starts_with(QUOTES)).then_some((name, quoted))
}
