//! People's own text in a picture, whose pen has one font and writes from left to right.

use icu_normalizer::ComposingNormalizerBorrowed;
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::pen::{has_glyph, text_width};

/// As much of a text as can be drawn within a width. It is empty if most of its letters cannot be,
/// and the message's own text then has to name it.
pub fn drawable(text: &str, size: f32, width: f32) -> String {
    // Decorated letters, such as 𝓐 and Ａ, become plain ones, but 1½ must not become 11⁄2.
    let plain = |symbol: char| match symbol.to_string() {
        figure if symbol.is_numeric() && has_glyph(symbol) => figure,
        other => ComposingNormalizerBorrowed::new_nfkc().normalize(&other).into_owned(),
    };
    let composed = ComposingNormalizerBorrowed::new_nfc().normalize(text);
    let text = String::from_iter(composed.chars().map(plain));
    // Of the scripts from Hebrew to Georgian, which shape their letters, only Arabic is drawn.
    let needs_shaping = |symbol| {
        matches!(symbol, '\u{590}'..'\u{10a0}' | '\u{fb1d}'..='\u{feff}') && !is_arabic(symbol)
    };
    let kept = String::from_iter(
        text.chars().filter(|&symbol| has_glyph(symbol) && !needs_shaping(symbol)),
    );
    let letters = |text: &str| text.chars().filter(|symbol| symbol.is_alphabetic()).count();
    if 2 * letters(&kept) < letters(&text) {
        return String::new();
    }
    let mut kept = kept.trim().to_owned();
    let mut drawn = as_written(&kept);
    while text_width(&drawn, size) > width && kept.pop().is_some() {
        drawn = as_written(&format!("{kept}…"));
    }
    drawn
}

fn is_arabic(symbol: char) -> bool {
    matches!(symbol, '\u{600}'..='\u{6ff}')
}

/// With Arabic letters in their joined forms, and in the order in which the pen meets them.
fn as_written(text: &str) -> String {
    if !text.chars().any(is_arabic) {
        return text.to_owned();
    }
    let joined = ar_reshaper::reshape_line(text);
    let joined = String::from_iter(joined.chars().filter(|&symbol| has_glyph(symbol)));
    if joined.is_empty() {
        return joined;
    }
    let mirrored = |symbol| match symbol {
        '(' => ')',
        ')' => '(',
        '[' => ']',
        ']' => '[',
        '«' => '»',
        '»' => '«',
        other => other,
    };
    let line = ParagraphBidiInfo::new(&joined, Some(Level::rtl()));
    let (levels, runs) = line.visual_runs(0..joined.len());
    let written = runs.into_iter().map(|run| match levels[run.start].is_rtl() {
        true => joined[run].chars().rev().map(mirrored).collect(),
        false => joined[run].to_owned(),
    });
    written.collect()
}

/// A name, or a mark that there is one.
pub fn drawable_name(name: &str, size: f32, width: f32) -> String {
    Some(drawable(name, size, width))
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| "· · ·".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_font_lacks_is_left_out() {
        for (name, drawn) in [
            ("Ɗanladi Ƙarami", "Ɗanladi Ƙarami"),
            ("Ольга", "Ольга"),
            ("𝓐𝓶𝓲𝓷𝓪", "Amina"),
            ("Rene\u{301}e", "Renée"),
            ("1½₁₂", "1½₁₂"),
            ("🦁 Bello 🦁", "Bello"),
            ("שרה", "· · ·"),
            ("山田太郎", "· · ·"),
            ("🦁", "· · ·"),
        ] {
            assert_eq!(drawable_name(name, 20.0, 400.0), drawn);
        }
        let cut = drawable(&"W".repeat(32), 20.0, 100.0);
        assert!(cut.ends_with("W…") && text_width(&cut, 20.0) <= 100.0);
    }

    #[test]
    fn arabic_is_joined_and_runs_from_the_right() {
        // Seen, lam, meem and alef maksura, in their first, middle and last forms.
        let salma = "\u{fef0}\u{fee4}\u{fee0}\u{feb3}";
        assert_eq!(drawable("سَلمى (Dara 17)", 20.0, 400.0), format!("(Dara 17) {salma}"));
        let cut = drawable(&"سلمى ".repeat(9), 20.0, 100.0);
        assert!(cut.starts_with('…') && cut.ends_with(salma) && text_width(&cut, 20.0) <= 100.0);
    }

    proptest::proptest! {
        #![proptest_config(crate::seeded(256))]
        #[test]
        fn no_name_becomes_boxes(name in "[\u{600}-\u{6ff}\u{200c}-\u{202e}\u{fb50}-\u{feff}a1 (]{0,32}") {
            assert!(drawable_name(&name, 20.0, 190.0).chars().all(has_glyph));
        }
    }
}
