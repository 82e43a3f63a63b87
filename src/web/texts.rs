//! The page's words, and the bot's own as plain text.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::words::{Language, say};

#[derive(Serialize)]
pub struct PageWords {
    locale: &'static str,
    direction: &'static str,
    texts: BTreeMap<&'static str, String>,
}

impl PageWords {
    /// A variable is left as `{name}`, for the page to fill.
    pub fn of(text: Language) -> PageWords {
        let word = |key: &'static str| {
            (
                key,
                say!(
                    text,
                    key,
                    player = "{player}",
                    turn = "{turn}",
                    square = "{square}",
                    count = "{count}"
                ),
            )
        };
        PageWords {
            locale: text.locale(),
            direction: if text.is_right_to_left() { "rtl" } else { "ltr" },
            texts: Language::keys().filter(|key| key.starts_with("web-")).map(word).collect(),
        }
    }
}

/// A text without its markdown. People's names in it are escaped, so they come out as written.
pub fn without_markdown(markdown: &str) -> String {
    let (mut plain, mut symbols) = (String::new(), markdown.chars());
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\\' => plain.extend(symbols.next()),
            '*' | '~' | '`' => {}
            _ => plain.push(symbol),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::escape;

    #[test]
    fn a_name_keeps_the_signs_that_the_text_loses() {
        let name = r"*A*~`\<b>";
        assert_eq!(
            without_markdown(&format!("**{} wins** by `c3`", escape(name))),
            format!("{name} wins by c3")
        );
    }
}
