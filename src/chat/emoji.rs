//! The application's own emoji, and the standard ones that stand in for them.

use std::sync::OnceLock;

use super::text::disc;
use crate::render::{Emoji, Image};
use crate::rules::Side;

/// Each emoji with its picture. The first call draws them all, so keep it off the async threads.
pub fn emoji_pictures() -> &'static [(Emoji, Image)] {
    static PICTURES: OnceLock<Vec<(Emoji, Image)>> = OnceLock::new();
    let draw = |emoji: Emoji| {
        let image =
            emoji.image().inspect_err(|error| tracing::error!(%error, "could not draw an emoji"));
        Some((emoji, image.ok()?))
    };
    PICTURES.get_or_init(|| Emoji::all().into_iter().filter_map(draw).collect())
}

/// A side's colour inside a frame of the other. Discord's plain discs each vanish on one theme.
pub fn standard_counter(side: Side) -> &'static str {
    ["🔲", "🔳"][side]
}

/// A message's text as a carrier sends it. Each [`disc`] becomes the markup of the application's
/// counter, or else a standard emoji that can be seen.
pub fn with_counters(text: &str, markup: impl Fn(Emoji) -> Option<String>) -> String {
    Side::BOTH.into_iter().fold(text.to_owned(), |text, side| {
        let own = markup(Emoji::counter(side));
        text.replace(disc(side), own.as_deref().unwrap_or(standard_counter(side)))
    })
}
