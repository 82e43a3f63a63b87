//! The signs of a record, and the forms that editors and chat programs give them.

use crate::rules::GameResult::{self, Draw, Win};
use crate::rules::Side::{Black, White};
use crate::rules::turn::as_latin;

/// The first spelling of each result is the one that is written.
const RESULTS: [(&str, GameResult); 4] =
    [("1-0", Win(White)), ("0-1", Win(Black)), ("1/2-1/2", Draw), ("0.5-0.5", Draw)];
pub const UNFINISHED: &str = "*";
pub const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

pub fn result_text(result: Option<GameResult>) -> &'static str {
    RESULTS.iter().find(|(_, known)| Some(*known) == result).map_or(UNFINISHED, |(text, _)| text)
}

/// The result that begins a plain text, and what follows it. It may be wrapped at its hyphen.
pub fn split_result(text: &str) -> Option<(GameResult, &str)> {
    RESULTS.iter().find_map(|&(spelling, result)| {
        let rest = spelling.chars().try_fold(text, |rest, symbol| match symbol {
            '-' => Some(rest.trim_start().strip_prefix(symbol)?.trim_start()),
            _ => rest.strip_prefix(symbol),
        })?;
        let goes_on = rest.starts_with(|next: char| next.is_alphanumeric() || "-/".contains(next));
        (!goes_on).then_some((result, rest))
    })
}

pub fn one_line(text: &str) -> String {
    let words = text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Ends every line with `\n`, and drops the `>` that quotes it in a message.
pub fn without_margins(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
    let lines =
        lines.map(|line| line.trim_start_matches(|symbol| symbol == '>' || is_blank(symbol)));
    lines.collect::<Vec<_>>().join("\n")
}

/// Undoes typography, and the backslashes that escape Markdown.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for symbol in text.chars().filter(|&symbol| !is_invisible(symbol)) {
        match symbol {
            '\u{2010}'..='\u{2015}' | '−' => plain.push('-'),
            '×' => plain.push('x'),
            '…' => plain.push_str("..."),
            '½' => plain.push_str("1/2"),
            '\\' => {}
            _ => plain.push(as_latin(symbol)),
        }
    }
    plain
}

pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || is_invisible(symbol)
}

/// DOS's end of file, soft hyphens, zero-width spaces, and marks of direction and byte order.
fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{1a}' | '\u{ad}' | '\u{61c}' | '\u{feff}')
        || matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Annotations, punctuation and Markdown. `~` is not among them, because it strikes a turn out.
pub fn is_mark(symbol: char) -> bool {
    let is_emoji = matches!(symbol, '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}')
        || matches!(symbol, '\u{1f000}'..='\u{1faff}' | '\u{fe0f}');
    is_emoji || QUOTES.contains(&symbol) || "!?+#=-/±∓∞‼⁉.,|_`".contains(symbol)
}
