//! The bot's words, from `assets/locales`, and people's own kept from becoming markup.

mod command_mentions;
mod escape;
mod language;
mod names;
mod refusals;

pub use command_mentions::CommandMentions;
pub use escape::{escape, is_invisible, isolate, on_one_line, tidy_name};
pub use language::Language;
#[cfg(test)]
pub use language::SOURCES;
pub(crate) use language::say;
pub use names::*;
