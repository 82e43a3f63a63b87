//! People's own text, kept from becoming markup.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;

/// Discord's own limit on a name.
const MOST_NAME_CHARS: usize = 32;

/// Whether a character takes no room, or is a blank that is no space.
pub fn is_invisible(symbol: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    symbol == BLANK_BRAILLE || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(symbol)
}

/// Text without line breaks, or the marks that reorder the text around it. It is empty if nothing
/// of it would show.
pub fn on_one_line(text: &str) -> String {
    let reorders = |symbol| matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line =
        String::from_iter(text.chars().filter(|&symbol| !symbol.is_control() && !reorders(symbol)));
    let is_blank = line.chars().all(|symbol| symbol.is_whitespace() || is_invisible(symbol));
    if is_blank { String::new() } else { line.trim().to_owned() }
}

/// A person's name on one line, and of bounded length.
pub fn tidy_name(name: &str) -> String {
    on_one_line(&String::from_iter(on_one_line(name).chars().take(MOST_NAME_CHARS)))
}

/// Keeps text in a script that runs from right to left from reordering the figures beside it.
pub fn isolate(text: &str) -> String {
    // Hebrew is the first such script, and isolating the others from there on does no harm.
    let may_reorder = text.chars().any(|symbol| symbol >= '\u{590}');
    if may_reorder { format!("\u{2068}{text}\u{2069}") } else { text.to_owned() }
}

/// Text that shows as written, and leaves what is around it alone: no markdown, link or mention.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for symbol in isolate(text).chars() {
        if symbol.is_ascii_punctuation() && !"',!?&+=%$^;\"".contains(symbol) {
            escaped.push('\\');
        }
        escaped.push(symbol);
        if symbol == '@' {
            // A backslash does not stop @everyone.
            escaped.push('\u{200b}');
        }
    }
    escaped
}
