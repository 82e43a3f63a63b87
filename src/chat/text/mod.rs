//! The bot's [words](crate::words), with what only a chat does with them.

mod command_mentions;
mod markup;

pub use command_mentions::CommandMentions;
pub use markup::*;

use super::protocol::Translated;
pub use crate::words::*;

impl Translated {
    pub(super) fn by(text: impl Fn(Language) -> String) -> Translated {
        let others = Language::all().skip(1).map(|language| (language.locale(), text(language)));
        Translated { english: text(Language::english()), others: others.collect() }
    }
}
