//! Our lines in a `.env` file, which other programs may share.
//!
//! The usual parsers read backslashes as escapes, which breaks Windows paths, and quote a faulty
//! line in their error, which prints the token.

use super::quoting::{EnvLines, QUOTES, ValueEnd, is_blank_or_comment, value_in, without_comment};

/// Any other name that begins so is a typing mistake.
const OUR_PREFIX: &str = "DARA_";
/// What shells and Dockerfiles put before a name.
const COMMANDS: [&str; 7] = ["export", "set", "setx", "env", "declare", "x", "readonly"];

type SettingNames = &'static [&'static str];
/// A setting's name and value.
pub type OurLine<'a> = Result<(&'static str, &'a str), LineFault>;

/// The lines that set one of `names` or seem meant to, each with its number.
pub fn our_lines(file: &str, names: SettingNames) -> Vec<(usize, OurLine<'_>)> {
    let file = EnvLines::new(file);
    let mut found = Vec::new();
    // The first and last lines that a stray quote may cover.
    let mut doubt: Option<(usize, usize)> = None;
    // The brackets that unquoted JSON has left open.
    let (mut at, mut json_depth) = (0, 0);
    while let Some(&line) = file.lines.get(at) {
        doubt = doubt.filter(|&(_, last)| at <= last);
        let mistake = || mistyped(line, names).filter(|_| json_depth == 0).map(Err);
        if let Some(ours) = assignment(line, names).or_else(mistake) {
            found.push(match doubt.take() {
                Some((first, _)) => (first + 1, Err(LineFault::StrayQuote { ours: at + 1 })),
                None => (at + 1, ours),
            });
            json_depth = 0;
        } else if !is_comment(line) {
            match file.value_end(at, |line| assignment(line, names).is_some()) {
                ValueEnd::Certain(last) => at = last,
                ValueEnd::Doubtful(last) if doubt.is_some_and(|(_, known)| known >= last) => {}
                ValueEnd::Doubtful(last) => doubt = Some((at, last)),
            }
            json_depth = json_depth_after(line, json_depth);
        }
        at += 1;
    }
    found
}

fn json_depth_after(line: &str, depth: usize) -> usize {
    let value = value_in(line).unwrap_or(line);
    let opens = ["{", "[", "[{"].contains(&value) || value.starts_with("{\"");
    if depth == 0 && !opens {
        return 0;
    }
    (depth + line.matches(['{', '[']).count()).saturating_sub(line.matches(['}', ']']).count())
}

fn is_comment(line: &str) -> bool {
    is_blank_or_comment(line) || line.starts_with(';') || line.starts_with("//")
}

/// Reads `NAME=value`, if the name is ours.
fn assignment(line: &str, names: SettingNames) -> Option<OurLine<'_>> {
    let (left, right) = line.split_once('=')?;
    let name = match left.split_whitespace().collect::<Vec<_>>()[..] {
        [name] => name,
        [word, name] if word.eq_ignore_ascii_case("export") => name,
        _ => return None,
    };
    Some(our_name(name, names)?.and_then(|name| Ok((name, value(right)?))))
}

fn our_name(name: &str, names: SettingNames) -> Option<Result<&'static str, LineFault>> {
    let name = name.to_ascii_uppercase();
    let is_like_ours = name.starts_with(OUR_PREFIX)
        && name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_');
    match names.iter().find(|known| **known == name) {
        Some(known) => Some(Ok(known)),
        None => is_like_ours.then_some(Err(LineFault::Unknown(names))),
    }
}

/// The fault of a line that is no assignment of ours, but is plainly meant as one.
fn mistyped(line: &str, names: SettingNames) -> Option<LineFault> {
    if is_comment(line) {
        return None;
    }
    let mut rest = line;
    let (word, after) = loop {
        rest = rest.trim_start_matches(|symbol: char| !symbol.is_alphanumeric());
        let (word, after) = rest.split_at(rest.find(|it| !is_in_name(it)).unwrap_or(rest.len()));
        if !COMMANDS.iter().any(|command| command.eq_ignore_ascii_case(word)) {
            break (word, after);
        }
        rest = after;
    };
    // `export NAME` and `$NAME` use a setting, and set nothing.
    let before = &line[..line.len() - rest.len()];
    let only_uses = before == "export " && after.split_whitespace().all(is_variable_name)
        || before.ends_with(['$', '{'])
            && before.contains('$')
            && !after.trim_start().starts_with('=');
    // Other programs write `database.url` and `--database_url`, so these count only in capitals.
    let respelt = names.iter().find(|name| {
        rest.split_at_checked(name.len()).is_some_and(|(start, after)| {
            start.replace(['-', '.', ' '], "_") == **name && !after.starts_with(is_in_name)
        })
    });
    let named =
        our_name(word, names).filter(|_| before.is_empty() || !word.contains(char::is_lowercase));
    match respelt.map(|&name| Ok(name)).or(named) {
        Some(_) if only_uses => None,
        Some(name) => Some(name.map_or_else(|unknown| unknown, LineFault::Mistyped)),
        None => is_our_value(line).then_some(LineFault::NoName),
    }
}

fn is_variable_name(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.chars().all(|it| it.is_uppercase() || it == '_')
}

fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || "_-.".contains(symbol)
}

/// Whether a line is a token or a database alone. A token has three parts, and the first is the
/// Base64 of a number.
fn is_our_value(line: &str) -> bool {
    let text = unquoted(without_comment(line));
    let token = text.strip_prefix("Bot ").unwrap_or(text).trim_end_matches('=');
    let is_token = matches!(token.as_bytes(), [b'M'..=b'O', b'D' | b'T' | b'j' | b'z', ..])
        && token.chars().all(is_in_name)
        && token.split('.').count() == 3;
    is_token || text.starts_with("sqlite://")
}

fn value(text: &str) -> Result<&str, LineFault> {
    let quoted = QUOTES
        .iter()
        .find_map(|&(open, close)| Some((text.trim_start().strip_prefix(open)?, close)));
    let Some((rest, close)) = quoted else {
        return Ok(without_comment(text).trim());
    };
    let (inside, after) = rest.split_once(close).ok_or(LineFault::OpenQuote)?;
    if is_blank_or_comment(after) { Ok(inside.trim()) } else { Err(LineFault::AfterQuote) }
}

/// `docker run --env-file` and `set` on Windows leave a value's quotes on.
pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside =
        QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    inside.map_or(text, str::trim)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineFault {
    #[error("there is no such setting; there are {}", .0.join(", "))]
    Unknown(SettingNames),
    #[error(
        "this seems meant to set {0}; write NAME=value with exactly that name, or begin the line \
         with # to make it a comment"
    )]
    Mistyped(&'static str),
    #[error("a value stands here without its name; write NAME=value on one line")]
    NoName,
    #[error("the value's closing quote is missing")]
    OpenQuote,
    #[error("only a # comment may follow the value's closing quote")]
    AfterQuote,
    #[error(
        "a quote opens here and is not clearly closed, so line {ours} may be a setting or part of \
         this value; close the quote, or move line {ours} above it"
    )]
    StrayQuote { ours: usize },
}
