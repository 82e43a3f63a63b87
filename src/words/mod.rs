//! The bot's words, from `assets/locales`, which both front ends use. They are Discord's markdown, and
//! people's own text is kept from becoming markup in them.

mod escape;
mod language;
mod names;
mod refusals;

pub use escape::*;
pub use language::Language;
#[cfg(test)]
pub use language::SOURCES;
pub(crate) use language::say;
pub use names::*;
