//! What different keyboards send for the same digit, letter or sign.

use icu_normalizer::ComposingNormalizerBorrowed;

use crate::chat::text::is_invisible;

/// The letters that name the files `a` to `g`, in Cyrillic, in Arabic and in Hausa's hooked forms.
const FILE_LETTERS: [(char, &str); 7] = [
    ('a', "аاأإآ"),
    ('b', "бвبɓ"),
    ('c', "сцج"),
    ('d', "дدɗ"),
    ('e', "еэه"),
    ('f', "фو"),
    ('g', "гز"),
];

/// Text with ASCII's digits and signs, and without invisible marks or spaces around it.
pub fn normalise(typed: &str) -> String {
    let plain = |symbol: char| match symbol {
        '٠'..='٩' => char::from_digit(symbol as u32 - '٠' as u32, 10),
        '۰'..='۹' => char::from_digit(symbol as u32 - '۰' as u32, 10),
        '‐'..='―' | '−' => Some('-'),
        '،' => Some(','),
        '٫' => Some('.'),
        '’' => Some('\''),
        // The first only stretches an Arabic word, and the rest are its optional vowels.
        'ـ' | '\u{64b}'..='\u{652}' => None,
        _ if is_invisible(symbol) => None,
        _ => Some(symbol),
    };
    // A Russian keyboard has this where others have #.
    let typed = typed.replace('№', "#");
    let composed = ComposingNormalizerBorrowed::new_nfkc().normalize(&typed);
    String::from_iter(composed.chars().filter_map(plain)).trim().to_owned()
}

/// A turn with its files in Latin letters.
pub fn normalise_turn(typed: &str) -> String {
    let latin = |symbol: char| {
        let file = FILE_LETTERS.iter().find(|(_, letters)| letters.contains(symbol));
        file.map_or(symbol, |&(file, _)| file)
    };
    normalise(typed).to_lowercase().chars().map(latin).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::typed_squares;

    #[test]
    fn a_turn_is_read_from_any_keyboard() {
        for typed in [
            "b3-d3xe5",
            "Б3–Д3ХЕ5",
            "в3 д3 е5",
            "ب٣-د٣×هـ٥",
            "\u{200f}b۳، d۳، e۵",
            "ɓ3 Ɗ3 e5",
            "ｂ３ｄ３ｅ５",
        ] {
            assert_eq!(typed_squares(&normalise_turn(typed)), typed_squares("b3 d3 e5"), "{typed}");
        }
    }

    #[test]
    fn numbers_and_a_phones_corrections_become_plain() {
        assert_eq!(normalise(" №١٢\u{a0}"), "#12");
        assert_eq!(normalise("dara …../\u{2068}w\u{2069}…."), "dara ...../w....");
    }
}
