//! The shape of a command, as Discord and the demo list it.

/// A text in English, and in each other language by its Discord locale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Translated {
    pub english: String,
    pub others: Vec<(&'static str, String)>,
}

#[derive(Clone, Debug)]
pub struct CommandSpec {
    pub name: &'static str,
    pub description: Translated,
    pub audience: Audience,
    pub subcommands: Vec<SubcommandSpec>,
}

/// Who is offered a command, unless a server's own settings say otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Anyone, anywhere.
    Everyone,
    /// Members with Manage Server, in servers that have added the bot.
    Moderators,
    /// Members with Manage Events there. A server may add roles, so using it proves the right.
    Organisers,
}

#[derive(Clone, Debug)]
pub struct SubcommandSpec {
    pub name: &'static str,
    pub description: Translated,
    /// The required ones come first.
    pub options: Vec<OptionSpec>,
}

#[derive(Clone, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub description: Translated,
    pub required: bool,
    pub kind: OptionKind,
}

#[derive(Clone, Debug)]
pub enum OptionKind {
    /// Free text.
    Text {
        max_chars: u16,
        autocomplete: bool,
    },
    /// One of these values, each shown by its label.
    OneOf(Vec<(Translated, String)>),
    /// One of these numbers, each shown by its label.
    Integer(Vec<(Translated, i64)>),
    /// A whole number in a range.
    Count {
        least: u32,
        most: u32,
    },
    Boolean,
    User,
    File,
    /// A text, announcement, voice or forum channel of the server.
    Channel,
}
