//! The slash commands. One declaration gives their type, their definitions and their parsing.
//!
//! Their descriptions are `command-<command>-<subcommand>` and `option-<name>` in `assets/locales`.

use super::options::*;
use crate::chat::protocol::*;
use crate::chat::text::say;
use crate::model::{
    ChannelId, Format, GameId, MAX_SWISS_ROUNDS, MOST_ARENA_MINUTES, Refusal, User,
};
use crate::rules::{Level, Position, Variant};
use std::sync::Arc;
use strum::VariantArray;

macro_rules! commands {
    ($($command:literal for $audience:ident {
        $($subcommand:literal => $case:ident { $($option:ident: $type:ty),* $(,)? })*
    })*) => {
        pub enum Command {
            $($($case { $($option: $type),* },)*)*
        }

        impl Command {
            pub fn parse(given: &Invocation) -> Result<Command, Refusal> {
                Ok(match (given.command.as_str(), given.subcommand.as_str()) {
                    $($(($command, $subcommand) => Command::$case {
                        $($option: OptionValue::given(given, stringify!($option))?),*
                    },)*)*
                    _ => return Err(Refusal::UnknownInput),
                })
            }
        }

        pub fn commands() -> Vec<CommandSpec> {
            vec![$(CommandSpec {
                name: $command,
                description: described(concat!("command-", $command)),
                audience: Audience::$audience,
                subcommands: vec![$(SubcommandSpec {
                    name: $subcommand,
                    description: described(concat!("command-", $command, "-", $subcommand)),
                    options: vec![$(option::<$type>(stringify!($option))),*],
                }),*],
            }),*]
        }
    };
}

/// The one command for [`Audience::Organisers`].
pub const ORGANISERS_COMMAND: &str = "dara-tournament";

// An option is required unless its type is an `Option`, and the required ones come first.
commands! {
    "dara" for Everyone {
        "challenge" => Challenge {
            opponent: Option<User>, variant: Option<Variant>, board: Option<BoardSize>,
            side: Option<SideChoice>, rated: Option<bool>, clock: Option<ClockChoice>,
            position: Option<Position>,
        }
        "play" => Play {
            level: Option<Level>, variant: Option<Variant>, board: Option<BoardSize>,
            side: Option<SideChoice>,
            position: Option<Position>,
        }
        "move" => Move { turn: TypedTurn, game: Option<GameId> }
        "board" => Board { game: Option<GameId> }
        "live" => Live { game: Option<GameId> }
        "games" => Games {}
        "lobby" => Lobby {}
        "history" => History { player: Option<User>, opponent: Option<User> }
        "resign" => Resign { game: Option<GameId> }
        "draw" => Draw { game: Option<GameId> }
        "undo" => Undo { game: Option<GameId> }
        "export" => Export { game: Option<GameId> }
        "leaderboard" => Leaderboard { variant: Option<Variant> }
        "profile" => Profile { player: Option<User> }
        "rules" => Rules { variant: Option<Variant> }
        "help" => Help {}
        "hint" => Hint { game: Option<GameId> }
        "review" => Review { game: Option<GameId> }
        "analyse" => Analyse {
            game: Option<GameId>,
            position: Option<Position>,
            file: Option<Arc<dyn Upload>>,
            variant: Option<Variant>,
            board: Option<BoardSize>,
        }
        "replay" => Replay { game: Option<GameId> }
        "learn" => Learn {}
        "puzzle" => Puzzle {}
        "settings" => Settings {}
        "privacy" => Privacy {}
    }
    "dara-admin" for Moderators {
        "channels" => Channels {
            allow: Option<ChannelId>, disallow: Option<ChannelId>, everywhere: Option<bool>,
        }
        "threads" => Threads { enabled: bool }
        "variant" => DefaultVariant { variant: Variant }
        "clock" => DefaultClock { clock: ClockChoice }
        "language" => ServerLanguage { language: LanguageChoice }
        "timezone" => Timezone { zone: String }
        "end" => End { game: GameId, winner: Option<Winner> }
        "void" => Void { game: GameId }
        "bar" => Bar { member: User }
        "unbar" => Unbar { member: User }
        "season" => Season {}
        "home" => Home { channel: Option<ChannelId> }
        "inspect" => Inspect { member: User }
        "log" => Log {}
        "check" => Check {}
    }
    "dara-tournament" for Organisers {
        "create" => CreateTournament {
            name: TournamentName,
            format: Format,
            variant: Option<Variant>,
            board: Option<BoardSize>,
            clock: Option<ClockChoice>,
            rounds: Option<Count<MAX_SWISS_ROUNDS>>,
            games: Option<Count<2>>,
            minutes: Option<Count<MOST_ARENA_MINUTES>>,
            every: Option<Every>,
            starts: Option<String>,
            rated: Option<bool>,
        }
        "start" => StartTournament { tournament: Option<String> }
        "reschedule" => RescheduleTournament { starts: String, tournament: Option<String> }
        "pause" => PauseTournament { tournament: Option<String> }
        "resume" => ResumeTournament { tournament: Option<String> }
        "cancel" => CancelTournament { tournament: Option<String> }
        "remove" => RemoveEntrant { member: User, tournament: Option<String> }
        "readmit" => ReadmitEntrant { member: User, tournament: Option<String> }
        "export" => ExportTournament { table: TournamentTable, tournament: Option<String> }
    }
}

/// The commands on a member's own menu.
#[derive(Clone, Copy, strum::EnumString, strum::VariantArray)]
pub enum MemberCommand {
    #[strum(serialize = "Challenge to Dara")]
    Challenge,
    #[strum(serialize = "Dara profile")]
    Profile,
}

/// The names of the commands on a member's own menu. Discord sends back the English one.
pub fn member_commands() -> Vec<Translated> {
    let name = |command: &MemberCommand| match command {
        MemberCommand::Challenge => described("menu-challenge"),
        MemberCommand::Profile => described("menu-profile"),
    };
    MemberCommand::VARIANTS.iter().map(name).collect()
}

fn described(key: &str) -> Translated {
    Translated::by(|text| say!(text, key))
}

fn option<T: OptionValue>(name: &'static str) -> OptionSpec {
    let description = described(&format!("option-{name}"));
    OptionSpec { name, description, required: T::absent().is_none(), kind: T::kind() }
}
