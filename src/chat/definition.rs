//! The shape of a command, as Discord and the demo list it.

/// A text in English, and in each other language by its Discord locale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Translated {
    pub english: String,
    pub others: Vec<(&'static str, String)>,
}

#[derive(Clone, Debug)]
pub struct Command {
    pub name: &'static str,
    pub description: Translated,
    /// For members with Manage Server, in servers that have added the bot. The rest work anywhere.
    pub for_moderators: bool,
    pub subcommands: Vec<Subcommand>,
}

#[derive(Clone, Debug)]
pub struct Subcommand {
    pub name: &'static str,
    pub description: Translated,
    /// The required ones come first.
    pub options: Vec<CommandOption>,
}

#[derive(Clone, Debug)]
pub struct CommandOption {
    pub name: &'static str,
    pub description: Translated,
    pub required: bool,
    pub kind: OptionKind,
}

#[derive(Clone, Debug)]
pub enum OptionKind {
    /// Free text with autocomplete.
    Text {
        max_chars: u16,
    },
    /// One of these values, each shown by its label.
    OneOf(Vec<(Translated, String)>),
    /// One of these numbers, each shown by its label.
    Integer(Vec<(Translated, i64)>),
    Boolean,
    User,
    /// A text, announcement, voice or forum channel of the server.
    Channel,
}
