//! The slash commands, as data. Their descriptions are `command-*` and `option-*` in the language files.

use super::phrases::{CLOCKS, variant_name};
use super::words::{Words, say};
use super::{Command, CommandOption, OptionKind, Subcommand, Translated};
use crate::club::Level;
use crate::rules::{MAX_TYPED_CHARS, Setup, Variant};

pub(super) const PLAYERS: &str = "dara";
pub(super) const MODERATORS: &str = "dara-admin";

/// Each subcommand and its options. A `!` marks one that is required.
type Listing = &'static [(&'static str, &'static [&'static str])];

const FOR_PLAYERS: Listing = &[
    ("challenge", &["opponent", "variant", "board", "side", "rated", "clock"]),
    ("play", &["level", "variant", "board", "side"]),
    ("move", &["turn!", "game"]),
    ("board", &["game"]),
    ("games", &[]),
    ("resign", &["game"]),
    ("draw", &["game"]),
    ("undo", &["game"]),
    ("export", &["game"]),
    ("leaderboard", &["variant"]),
    ("profile", &["player"]),
    ("rules", &["variant"]),
    ("help", &[]),
    ("hint", &["game"]),
    ("review", &["game"]),
    ("replay", &["game"]),
    ("learn", &[]),
    ("puzzle", &[]),
    ("settings", &[]),
    ("privacy", &[]),
];

const FOR_MODERATORS: Listing = &[
    ("channels", &["allow", "disallow", "everywhere"]),
    ("threads", &["enabled!"]),
    ("variant", &["variant!"]),
    ("end", &["game!"]),
    ("void", &["game!"]),
    ("bar", &["member!"]),
    ("unbar", &["member!"]),
    ("season", &[]),
];

pub fn commands() -> Vec<Command> {
    let command = |name: &'static str, listing: Listing| {
        let subcommand = |&(subcommand, options): &(&'static str, &[&'static str])| Subcommand {
            name: subcommand,
            description: translated(&format!("command-{name}-{subcommand}")),
            options: options.iter().copied().map(option).collect(),
        };
        Command {
            name,
            description: translated(&format!("command-{name}")),
            for_moderators: name == MODERATORS,
            subcommands: listing.iter().map(subcommand).collect(),
        }
    };
    vec![command(PLAYERS, FOR_PLAYERS), command(MODERATORS, FOR_MODERATORS)]
}

fn translated(key: &str) -> Translated {
    Translated::by(|words| say!(words, key))
}

fn option(listed: &'static str) -> CommandOption {
    let name = listed.trim_end_matches('!');
    let kind = match name {
        "opponent" | "player" | "member" => OptionKind::User,
        "rated" | "enabled" | "everywhere" => OptionKind::Boolean,
        "allow" | "disallow" => OptionKind::Channel,
        "level" => {
            let level = |it: Level| (Translated::by(|words| words.level(it)), it.number().into());
            OptionKind::Integer(Level::all().map(level).collect())
        }
        "variant" => one_of(Variant::ALL.map(Variant::name), |_, name| {
            variant_name(name.parse().unwrap_or_default())
        }),
        "board" => {
            let boards: std::collections::BTreeSet<String> =
                Setup::all().map(Setup::board).collect();
            one_of(boards, |_, board| board.to_owned())
        }
        "side" => {
            one_of(["white", "black", "random"], |words, side| say!(words, format!("side-{side}")))
        }
        "clock" => one_of(CLOCKS.map(|(name, _)| name), |words, clock| {
            say!(words, format!("clock-{clock}"))
        }),
        _ => OptionKind::Text { max_chars: MAX_TYPED_CHARS as u16 },
    };
    CommandOption {
        name,
        description: translated(&format!("option-{name}")),
        required: name != listed,
        kind,
    }
}

fn one_of(
    values: impl IntoIterator<Item = impl Into<String>>,
    label: impl Fn(Words, &str) -> String,
) -> OptionKind {
    let labelled = |value: String| (Translated::by(|words| label(words, &value)), value);
    OptionKind::OneOf(values.into_iter().map(Into::into).map(labelled).collect())
}
