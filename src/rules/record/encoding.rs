//! Text from the bytes that people save.

use encoding_rs::UTF_8;

/// UTF-8, or UTF-16 after a byte-order mark, with `\n` for every line end. Bytes of an older encoding
/// become U+FFFD, which does no harm in a comment or a player's name. The error is the first line
/// that is not text.
pub fn decode_text(bytes: &[u8]) -> Result<String, usize> {
    let (text, encoding, _) = UTF_8.decode(bytes);
    // Files that were joined have a byte-order mark in the middle too.
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    let ends_mid_character = encoding != UTF_8 && bytes.len() % 2 == 1;
    match text.find('\0').or(ends_mid_character.then_some(text.len())) {
        Some(at) => Err(text[..at].split('\n').count()),
        None => Ok(text),
    }
}
