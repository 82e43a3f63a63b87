//! Quotes and comments in a `.env` file, and how far another program's value reaches.

use std::collections::HashMap;

/// Each opening quote, and its closing one.
pub const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// Quotes to other programs, and plain text in our own values.
const BACKTICKS: (char, char) = ('`', '`');
/// Base64 is wrapped at 60, 64 or 76 characters.
const BASE64_LINE_CHARS: usize = 60;

/// A `#` begins a comment, except in the middle of a word.
pub fn without_comment(text: &str) -> &str {
    let before_marks = text.match_indices('#').map(|(at, _)| &text[..at]);
    let mut before_comments =
        before_marks.filter(|before| before.chars().next_back().is_none_or(char::is_whitespace));
    before_comments.next().unwrap_or(text)
}

pub fn is_blank_or_comment(text: &str) -> bool {
    text.trim_start().chars().next().is_none_or(|symbol| symbol == '#')
}

/// The value in `name=value` or `name: value`, whatever the name is made of.
pub fn value_in(line: &str) -> Option<&str> {
    let is_name = |name: &str| !name.contains(['"', '\'', '`']);
    let split = |sign| line.split_once(sign).filter(|(name, _)| is_name(name));
    let (_, value) = split('=').or_else(|| split(':')).filter(|_| !is_blank_or_comment(line))?;
    Some(value.trim())
}

/// The index of a value's last line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueEnd {
    Certain(usize),
    /// The value reaches so far, or else its quote is a stray one.
    Doubtful(usize),
}

pub struct EnvLines<'a> {
    pub lines: Vec<&'a str>,
    /// The indexes of each line's text, in order. Searching for every `<<END` would be quadratic.
    places: HashMap<&'a str, Vec<usize>>,
}

impl<'a> EnvLines<'a> {
    pub fn new(file: &'a str) -> EnvLines<'a> {
        let lines: Vec<&str> = file.lines().map(str::trim).collect();
        let mut places = HashMap::<_, Vec<_>>::new();
        lines.iter().enumerate().for_each(|(at, &line)| places.entry(line).or_default().push(at));
        EnvLines { lines, places }
    }

    /// Where the value that begins on line `at` ends. `is_ours` knows our own assignments.
    pub fn value_end(&self, at: usize, is_ours: impl Fn(&str) -> bool) -> ValueEnd {
        let Some((quote, inside)) = opening(self.lines[at]) else {
            return ValueEnd::Certain(self.heredoc_end(at).unwrap_or(at));
        };
        if after_closing(inside, quote).is_some() {
            return ValueEnd::Certain(at);
        }
        let end = match self.closing_line(at, quote) {
            None => ValueEnd::Doubtful(self.lines.len()),
            Some((end, after)) => {
                let line = self.lines[end];
                // In `SIZE=5"` a second stray quote is likelier, unless the value lists settings.
                let ends_other_setting = is_variable(line)
                    && self.lines[at + 1..end].iter().any(|line| is_ours(line))
                    && !is_ours(line)
                    && !(inside.is_empty() || is_variable(inside));
                let is_clean = is_blank_or_comment(after.trim_start_matches([';', ',']))
                    && without_comment(line).contains(quote.1);
                if is_clean && !ends_other_setting && !self.opens_value(end, quote) {
                    ValueEnd::Certain(end)
                } else {
                    ValueEnd::Doubtful(end)
                }
            }
        };
        // `"C:\games\"` is whole to programs that have no escapes, and so is a lone backtick.
        let may_be_whole = quote == BACKTICKS
            || inside.split_once(quote.1).is_some_and(|(_, after)| is_blank_or_comment(after));
        if may_be_whole && matches!(end, ValueEnd::Doubtful(_)) {
            ValueEnd::Certain(at)
        } else {
            end
        }
    }

    /// The first line below `at` that leaves the quote closed, and what follows the quote there.
    fn closing_line(&self, at: usize, quote: (char, char)) -> Option<(usize, &'a str)> {
        (at + 1..self.lines.len())
            .find_map(|end| Some((end, after_closing(self.lines[end], quote)?)))
    }

    /// `KEY="` opens a value, unless it is the padded end of the Base64 above it.
    fn opens_value(&self, at: usize, quote: (char, char)) -> bool {
        let is_base64 = |symbol: &char| symbol.is_ascii_alphanumeric() || "+/".contains(*symbol);
        let above = self.lines[at - 1];
        let wraps = above.chars().rev().take_while(is_base64).count() >= BASE64_LINE_CHARS;
        opening(self.lines[at]).is_some_and(|it| it.0 == quote && !(wraps && it.1.is_empty()))
    }

    fn heredoc_end(&self, at: usize) -> Option<usize> {
        let (_, word) = without_comment(self.lines[at]).split_once("<<")?;
        let word = word.split_whitespace().next()?.trim_matches(['-', '"', '\'']);
        let is_word = word.starts_with(char::is_alphabetic) && !word.contains('=');
        let places = self.places.get(word).filter(|_| is_word)?;
        places.get(places.partition_point(|&place| place <= at)).copied()
    }
}

/// Whether a text begins `NAME=`.
fn is_variable(text: &str) -> bool {
    let text = text.strip_prefix("export ").unwrap_or(text);
    let after = text.trim_start_matches(|it: char| it.is_alphanumeric() || "_-.".contains(it));
    after.len() < text.len() && after.trim_start().starts_with('=')
}

/// The quote that a line's value begins with, and what follows it.
fn opening(line: &str) -> Option<((char, char), &str)> {
    let value = value_in(line)?;
    QUOTES.into_iter().chain([BACKTICKS]).find_map(|it| Some((it, value.strip_prefix(it.0)?)))
}

/// Reads a text that begins inside quotes. If it ends outside them, gives what follows the last.
fn after_closing(text: &str, (open, close): (char, char)) -> Option<&str> {
    let (mut symbols, mut previous, mut after) = (text.chars(), ' ', None);
    while let Some(symbol) = symbols.next() {
        let rest = symbols.as_str();
        let is_apostrophe = ['\'', '’'].contains(&symbol)
            && previous.is_alphanumeric()
            && rest.starts_with(char::is_alphanumeric);
        if symbol == '\\' {
            symbols.next();
        } else if symbol == '#' && after.is_some() && previous.is_whitespace() {
            break;
        } else if (symbol == open || symbol == close) && !is_apostrophe {
            after = after.xor(Some(rest));
        }
        previous = symbol;
    }
    after
}
