//! The bot's words, from `assets/locales`, and people's own kept from becoming markup.

mod escape;
mod language;
mod names;
mod refusals;

pub use escape::{escape, isolate, on_one_line, tidy_name};
#[cfg(test)]
pub use language::SOURCES;
pub(super) use language::say;
pub use language::{Language, spoken_locale};
pub use names::*;
