//! Our lines in a `.env` file, which other programs may share.
//!
//! The usual libraries read backslashes as escapes, which breaks Windows paths, and quote a faulty
//! line in their error, which prints the token.

/// Any other name that begins so is a typing mistake.
const OUR_PREFIX: &str = "DARA_";
/// Each opening quote, and its closing one. Word processors curl them.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

type SettingNames = &'static [&'static str];
/// A setting's name and value.
pub type OurLine<'a> = Result<(&'static str, &'a str), LineFault>;

/// The lines that set one of `names` or seem meant to, each with its number.
pub fn our_lines(file: &str, names: SettingNames) -> Vec<(usize, OurLine<'_>)> {
    let mut found = Vec::new();
    let mut lines = (1..).zip(file.lines().map(str::trim));
    while let Some((number, line)) = lines.next() {
        if line.starts_with(['#', ';']) || line.starts_with("//") {
            continue;
        }
        if let Some(ours) = our_line(line, names) {
            found.push((number, ours));
        } else if let Some(close) = quote_left_open(line) {
            // Another program's value goes on to its closing quote. If that is missing or has text
            // after it, the quote was a slip, and a setting below it must not be dropped in silence.
            let (mut ahead, mut covered) = (lines.clone(), None);
            let after_close = ahead.find_map(|(number, line)| {
                covered = covered.or(our_line(line, names).map(|_| number));
                after_quote(line, close)
            });
            if after_close.is_some_and(is_blank_or_comment) {
                lines = ahead;
            // A Windows folder, such as "C:\games\", only seems to be left open.
            } else if !line.ends_with("\\\"") {
                found.extend(covered.map(|ours| (number, Err(LineFault::StrayQuote { ours }))));
                lines = ahead;
            }
        }
    }
    found
}

fn our_line(line: &str, names: SettingNames) -> Option<OurLine<'_>> {
    let (left, right) =
        line.split_once('=').map_or((line, None), |(left, right)| (left, Some(right)));
    let name = left.to_ascii_uppercase();
    let name = name
        .strip_prefix("EXPORT")
        .filter(|rest| rest.starts_with([' ', '\t']))
        .unwrap_or(&name)
        .trim();
    let known = |word: &str| names.iter().copied().find(|&known| known == word);
    let is_in_name = |sign: char| sign.is_ascii_alphanumeric() || "_.".contains(sign);
    if let (Some(name), Some(right)) = (known(name), right) {
        return Some(value(right).map(|value| (name, value)));
    }
    // Such as `DISCORD_TOKEN: abc` or `set DISCORD_TOKEN=abc`. A bare `export NAME` sets nothing.
    let mentioned = name.split(|sign| !is_in_name(sign)).take(4).find_map(known);
    if let Some(name) =
        mentioned.filter(|&mentioned| mentioned != name || !line.starts_with("export"))
    {
        Some(Err(LineFault::Mistyped(name)))
    } else if name.starts_with(OUR_PREFIX) {
        Some(Err(LineFault::Unknown(names)))
    } else {
        looks_like_token(unquoted(line)).then_some(Err(LineFault::NoName))
    }
}

/// A token has three parts, and the first is the Base64 of a number.
fn looks_like_token(text: &str) -> bool {
    let token = text.strip_prefix("Bot ").unwrap_or(text);
    let begins_right = matches!(token.as_bytes(), [b'M'..=b'O', b'D' | b'T' | b'j' | b'z', ..]);
    begins_right && token.split('.').count() == 3 && !token.contains([' ', '='])
}

fn value(text: &str) -> Result<&str, LineFault> {
    let Some((rest, close)) = opening_quote(text) else {
        // A `#` begins a comment, except in the middle of a word.
        let mut before_marks = text.match_indices('#').map(|(at, _)| &text[..at]);
        let before_comment =
            before_marks.find(|before| before.is_empty() || before.ends_with([' ', '\t']));
        return Ok(before_comment.unwrap_or(text).trim());
    };
    let (inside, after) = rest.split_once(close).ok_or(LineFault::OpenQuote)?;
    if is_blank_or_comment(after) { Ok(inside.trim()) } else { Err(LineFault::AfterQuote) }
}

/// What follows an opening quote, and the quote that would close it.
fn opening_quote(value: &str) -> Option<(&str, char)> {
    QUOTES.iter().find_map(|&(open, close)| Some((value.trim_start().strip_prefix(open)?, close)))
}

fn quote_left_open(line: &str) -> Option<char> {
    let (rest, close) = opening_quote(line.split_once('=')?.1)?;
    after_quote(rest, close).is_none().then_some(close)
}

/// What follows the first `quote` that has no backslash before it. Only `"` can be escaped.
fn after_quote(text: &str, quote: char) -> Option<&str> {
    let is_escaped = |at: usize| quote == '"' && text[..at].ends_with('\\');
    let (at, found) = text.match_indices(quote).find(|&(at, _)| !is_escaped(at))?;
    Some(&text[at + found.len()..])
}

fn is_blank_or_comment(text: &str) -> bool {
    text.trim_start().chars().next().is_none_or(|sign| sign == '#')
}

/// `docker run --env-file` and `set` on Windows leave a value's quotes on.
pub fn unquoted(text: &str) -> &str {
    let inside = opening_quote(text).and_then(|(rest, close)| rest.trim_end().strip_suffix(close));
    inside.unwrap_or(text).trim()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineFault {
    #[error("there is no such setting; there are {}", .0.join(", "))]
    Unknown(SettingNames),
    #[error(
        "this seems meant to set {0}; write NAME=value, or begin the line with # to make it a comment"
    )]
    Mistyped(&'static str),
    #[error(
        "a token stands here without its name; write DISCORD_TOKEN= before it, on the same line"
    )]
    NoName,
    #[error("the value's closing quote is missing")]
    OpenQuote,
    #[error("only a # comment may follow the value's closing quote")]
    AfterQuote,
    #[error("a quote opens here and is not clearly closed; close it, or move line {ours} above it")]
    StrayQuote { ours: usize },
}
