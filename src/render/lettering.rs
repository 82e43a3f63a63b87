//! People's own text in a picture, which has one font and writes from left to right.

use icu_normalizer::ComposingNormalizerBorrowed;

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
    // From Hebrew on, scripts run backwards or join their letters. Georgian, and the signs after it, do neither.
    let needs_shaping = |symbol| matches!(symbol, '\u{590}'..'\u{10a0}' | '\u{fb1d}'..='\u{feff}');
    let kept = String::from_iter(
        text.chars().filter(|&symbol| has_glyph(symbol) && !needs_shaping(symbol)),
    );
    let letters = |text: &str| text.chars().filter(|symbol| symbol.is_alphabetic()).count();
    if 2 * letters(&kept) < letters(&text) {
        return String::new();
    }
    let mut kept = kept.trim().to_owned();
    if text_width(&kept, size) > width {
        while text_width(&kept, size) + text_width("…", size) > width && kept.pop().is_some() {}
        kept.push('…');
    }
    kept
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
            ("سلمى 7", "· · ·"),
            ("山田太郎", "· · ·"),
            ("🦁", "· · ·"),
        ] {
            assert_eq!(drawable_name(name, 20.0, 400.0), drawn);
        }
        let cut = drawable(&"W".repeat(32), 20.0, 100.0);
        assert!(cut.ends_with("W…") && text_width(&cut, 20.0) <= 100.0);
    }
}
