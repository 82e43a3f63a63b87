//! Steps through a record's text, and over whatever is not part of the game.
//!
//! Nothing here recurses, and each step looks only a word or so ahead, so the time is linear and the
//! stack constant.

use super::error::RecordError;
use super::signs::{QUOTES, UNFINISHED, is_blank, is_mark, plain, split_result};
use crate::rules::{GameResult, Turn};

const FENCE: &str = "```";
/// Room for a turn number, its dots and a square.
const LOOKAHEAD_CHARS: usize = 24;

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub rest: &'a str,
    pub line: usize,
    /// The code fences passed so far.
    pub fences: usize,
    previous: char,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { rest: text, line: 1, fences: 0, previous: '\n' }
    }

    /// Goes on in another spelling of the rest.
    pub fn over(self, rest: &'a str) -> Scanner<'a> {
        Scanner { rest, ..self }
    }

    /// Moves on to `rest`, an ending of the text, and gives what it passed.
    pub fn move_to(&mut self, rest: &'a str) -> &'a str {
        let passed = &self.rest[..self.rest.len() - rest.len()];
        self.line += passed.matches('\n').count();
        self.previous = passed.chars().next_back().unwrap_or(self.previous);
        self.rest = rest;
        passed
    }

    pub fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.move_to(self.rest.trim_start_matches(belongs))
    }

    fn take_symbol(&mut self) -> Option<char> {
        let mut symbols = self.rest.chars();
        let symbol = symbols.next();
        self.move_to(symbols.as_str());
        symbol
    }

    /// Skips blanks, marks, comments, variations and code fences.
    pub fn skip_asides(&mut self) -> Result<(), RecordError> {
        while let Some(symbol) = self.rest.chars().next() {
            let (after, starts_line) = (&self.rest[symbol.len_utf8()..], self.previous == '\n');
            match symbol {
                '{' | '(' => self.skip_brackets(symbol)?,
                '}' | ')' => {
                    return Err(RecordError::Unopened { line: self.line, bracket: symbol });
                }
                ';' => self.skip_comment()?,
                '/' if after.starts_with('/') => self.skip_comment()?,
                '%' if starts_line => self.skip_comment()?,
                '#' if starts_line && after.starts_with([' ', '#']) => self.skip_comment()?,
                '`' if self.rest.starts_with(FENCE) => self.skip_fence(),
                '$' if after.starts_with(is_digit) => {
                    self.move_to(after.trim_start_matches(is_digit));
                }
                // The middle of `+/-`.
                '/' if after.starts_with(['+', '-', '=', '∞']) => _ = self.move_to(after),
                '*' if self.at_unfinished() => break,
                _ if is_blank(symbol) || is_mark(symbol) => _ = self.move_to(after),
                _ => break,
            }
        }
        Ok(())
    }

    /// Braces nest too, so that an unclosed comment cannot end where the next one does.
    fn skip_brackets(&mut self, bracket: char) -> Result<(), RecordError> {
        let (line, mut comment_line) = (self.line, self.line);
        let (mut comments, mut variations) = (0_usize, 0_usize);
        while let Some(symbol) = self.take_symbol() {
            match (symbol, comments) {
                ('{', 0) => (comments, comment_line) = (1, self.line),
                ('{', _) => comments += 1,
                ('}', 0) => return Err(RecordError::Unopened { line: self.line, bracket: '}' }),
                ('}', _) => comments -= 1,
                ('(', 0) => variations += 1,
                (')', 0) => variations -= 1,
                _ => {}
            }
            if comments + variations == 0 {
                return Ok(());
            }
        }
        let (line, bracket) = if comments > 0 { (comment_line, '{') } else { (line, bracket) };
        Err(RecordError::Unclosed { line, bracket })
    }

    /// Skips the rest of the line. Some people put `;` between turns, and would lose them.
    fn skip_comment(&mut self) -> Result<(), RecordError> {
        let starts_line = self.previous == '\n';
        let comment = self.take_while(|symbol| symbol != '\n').trim_start_matches([';', '/', ' ']);
        if !starts_line && (opens_tag(comment) || holds_only_play(&plain(comment))) {
            return Err(RecordError::CommentOrTurns(self.line));
        }
        Ok(())
    }

    /// A word alone after a fence names its language.
    fn skip_fence(&mut self) {
        self.fences += 1;
        self.take_while(|symbol| symbol == '`');
        let after = self.rest.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
        if after.trim_start_matches(' ').starts_with('\n') {
            self.move_to(after);
        }
    }

    /// Takes words meant for people, up to the line's end, a comment or the start of a game.
    pub fn take_prose(&mut self) -> &'a str {
        let start = self.rest;
        while self.take_symbol().is_some() {
            let begins_game = !self.previous.is_alphanumeric() && self.at_first_turn();
            let ends = self.rest.starts_with(['\n', '{']) || self.rest.starts_with(FENCE);
            if ends || begins_game || opens_tag(self.rest) {
                break;
            }
        }
        &start[..start.len() - self.rest.len()]
    }

    /// The outer `None` is for no result here, and the inner one for `*`.
    pub fn take_result(&mut self) -> Option<Option<GameResult>> {
        if self.at_unfinished() {
            self.take_symbol();
            return Some(None);
        }
        let (result, rest) = split_result(self.rest)?;
        self.move_to(rest);
        Some(Some(result))
    }

    /// A star is also Markdown's emphasis, and its bullet.
    fn at_unfinished(&self) -> bool {
        let Some(after) = self.rest.strip_prefix(UNFINISHED) else { return false };
        let is_bullet =
            self.previous == '\n' && after.trim_start_matches(' ').starts_with(is_digit);
        let stands_alone = after.chars().next().is_none_or(|next| is_blank(next) || next == '`');
        is_blank(self.previous) && stands_alone && !is_bullet
    }

    /// Whether a square comes next, or a turn number and then a square or an annotation.
    pub fn at_turn(&self) -> bool {
        let ahead = self.ahead();
        let after = ahead.trim_start_matches(is_digit);
        let turn =
            after.trim_start_matches(|it: char| !it.is_alphanumeric() && !"{($;".contains(it));
        match turn.as_bytes() {
            [b'{' | b'(' | b'$' | b';', ..] => after.starts_with('.'),
            [file, b'0'..=b'9', rest @ ..] => {
                file.is_ascii_alphabetic() && !rest.first().is_some_and(u8::is_ascii_digit)
            }
            _ => false,
        }
    }

    pub fn at_first_turn(&self) -> bool {
        let ends_number = |symbol: char| is_blank(symbol) || ".…):\\".contains(symbol);
        self.rest.strip_prefix('1').is_some_and(|it| it.starts_with(ends_number)) && self.at_turn()
    }

    pub fn at_result(&self) -> bool {
        self.at_unfinished() || split_result(&self.ahead()).is_some()
    }

    fn ahead(&self) -> String {
        let end = self.rest.char_indices().nth(LOOKAHEAD_CHARS);
        plain(end.map_or(self.rest, |(at, _)| &self.rest[..at]))
    }
}

pub fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// Splits `[Name "value"]` before its first quote.
pub fn split_tag_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let after = inside.trim_start_matches(|symbol: char| symbol.is_alphanumeric() || symbol == '_');
    let (name, quoted) =
        (&inside[..inside.len() - after.len()], after.trim_start_matches(is_blank));
    (!name.is_empty() && quoted.starts_with(QUOTES)).then_some((name, quoted))
}

pub fn opens_tag(text: &str) -> bool {
    split_tag_name(text).is_some()
}

/// Whether a text has turns or a result, and no other words before its first bracket.
fn holds_only_play(text: &str) -> bool {
    let text = text.split(['{', '(']).next().unwrap_or(text);
    let words = text.split(|symbol: char| symbol.is_whitespace() || ";,/".contains(symbol));
    let is_padding = |symbol: char| is_mark(symbol) || ".)$".contains(symbol);
    let mut words = words
        .map(|word| word.trim_start_matches(|symbol| is_digit(symbol) || is_padding(symbol)))
        .map(|word| word.trim_end_matches(is_padding))
        .filter(|word| !word.is_empty())
        .peekable();
    match words.peek() {
        Some(_) => words.all(|word| word.parse::<Turn>().is_ok()),
        None => split_result(text.trim_start()).is_some(),
    }
}
