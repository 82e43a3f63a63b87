//! The lines of a `.env` file.
//!
//! The usual parsers read backslashes as escapes, which breaks Windows paths, and quote a faulty
//! line in their error, which prints the token.

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Reads `NAME=value`, and gives the name in upper case. A blank line or a comment gives nothing.
pub fn assignment(line: &str) -> Result<Option<(String, &str)>, LineFault> {
    let line = line.trim();
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    let (left, right) = line.split_once('=').ok_or(LineFault::NotAnAssignment)?;
    let name = match left.split_whitespace().collect::<Vec<_>>()[..] {
        [name] => name,
        [word, name] if word.eq_ignore_ascii_case("export") => name,
        _ => return Err(LineFault::NotAnAssignment),
    };
    if !name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_') {
        return Err(LineFault::NotAnAssignment);
    }
    Ok(Some((name.to_ascii_uppercase(), value(right)?)))
}

fn value(text: &str) -> Result<&str, LineFault> {
    let quoted = QUOTES
        .iter()
        .find_map(|&(open, close)| Some((text.trim_start().strip_prefix(open)?, close)));
    let Some((rest, close)) = quoted else {
        return Ok(without_comment(text).trim());
    };
    let (inside, after) = rest.split_once(close).ok_or(LineFault::OpenQuote)?;
    match after.trim_start().chars().next() {
        None | Some('#') => Ok(inside.trim()),
        Some(_) => Err(LineFault::AfterQuote),
    }
}

/// A `#` begins a comment, except in the middle of a word.
fn without_comment(text: &str) -> &str {
    let before_marks = text.match_indices('#').map(|(at, _)| &text[..at]);
    let mut before_comments =
        before_marks.filter(|before| before.chars().next_back().is_none_or(char::is_whitespace));
    before_comments.next().unwrap_or(text)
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
    #[error("write NAME=value on one line, or begin the line with # to make it a comment")]
    NotAnAssignment,
    #[error("the value's closing quote is missing")]
    OpenQuote,
    #[error("only a # comment may follow the value's closing quote")]
    AfterQuote,
}
