//! Arguments, settings, start-up, shutdown and backups.

mod backups;
mod check;
mod database;
mod demo;
mod host;
mod lab;
mod live_board;
mod metrics;
mod monitor;
mod pictures;
mod process;
mod restore;
mod settings;
mod setup;
mod terminal;
mod text_file;
mod token_file;
mod volume;

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::rules::Position;
use process::Finished;
use settings::Settings;

const SETTINGS_HELP: &str = "\
Settings come from the environment, or else from the file .env in this folder:
  DISCORD_TOKEN      The bot's token; the only one that must be set
  DATABASE_URL       The SQLite file [default: sqlite://dara.db]
  DARA_BACKUPS       The folder of daily backups, or off [default: backups, beside the database]
  DISCORD_API_URL    Another origin for Discord's API, such as a proxy
  DARA_THREADS       Searches at once [default: the cores less one]
  DARA_METRICS_ADDR  Where to serve /healthz and /metrics [default: nowhere]
  DARA_WEB_ADDR      Where to serve the live board [default: nowhere]
  DARA_WEB_URL       The address at which members reach it [default: DARA_WEB_ADDR, if private]
  DARA_SEED          Decides everything that is left to chance [default: another each time]";

#[derive(Parser)]
#[command(version, about, subcommand_help_heading = "Commands for hosts")]
#[command(override_usage = "dara            Host the bot on Discord\n       dara [COMMAND]")]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    #[command(flatten)]
    Host(HostCommand),
    #[command(flatten)]
    Tool(ToolCommand),
}

#[derive(Subcommand)]
enum HostCommand {
    /// Ask for the bot's token, try it, save it, and print the invite link
    Setup,
    /// Try the settings, the database, the backups and the token
    Check,
    /// Copy the database, safely while the bot runs
    Backup {
        /// The copy to make, which must not exist yet
        file: PathBuf,
    },
    /// Put a backup in the database's place, or bring one from another machine
    Restore(restore::RestoreOptions),
    /// Try the bot in a local web page, with no token and no settings
    Demo(demo::Options),
}

#[derive(Subcommand)]
enum ToolCommand {
    #[command(flatten)]
    Pictures(pictures::PictureCommand),
    #[command(flatten)]
    Lab(lab::LabCommand),
    /// Count the turn sequences of one length from a position
    Perft {
        /// The number of turns, up to 20
        #[arg(value_parser = clap::value_parser!(u8).range(..=20))]
        depth: u8,
        /// A position, such as "dara ...../...../...../...../...../..... w 12 12 0"
        position: Position,
    },
}

/// Runs the `dara` program with the process's arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::from_arg_matches(&command_line().get_matches());
    match arguments.unwrap_or_else(|error| error.exit()).command {
        Some(CliCommand::Host(command)) => process::exit_code(command.run()),
        Some(CliCommand::Tool(command)) => process::exit_code(command.run()),
        None => {
            let status = process::exit_code(host_the_bot());
            if status == ExitCode::FAILURE {
                terminal::keep_window_open();
            }
            status
        }
    }
}

/// clap has only one list of subcommands, so the lab's are hidden there, and listed below it.
fn command_line() -> clap::Command {
    let mut lab = "Commands for the lab:\n".to_owned();
    let command = Arguments::command().mut_subcommands(|subcommand| {
        let name = subcommand.get_name();
        let is_tool = ToolCommand::has_subcommand(name);
        if let Some(about) = subcommand.get_about().filter(|_| is_tool) {
            let _ = writeln!(lab, "  {name:<8} {about}");
        }
        subcommand.hide(is_tool)
    });
    command.after_help(format!("{lab}\n{SETTINGS_HELP}"))
}

impl HostCommand {
    fn run(self) -> Finished {
        match self {
            HostCommand::Setup => {
                process::block_on(setup::run())?;
                Ok(writeln!(io::stdout(), "\nThen start the bot: run `dara` in this folder.")?)
            }
            HostCommand::Check => process::block_on(check::run()),
            HostCommand::Backup { file } => process::block_on(backups::by_hand(&file)),
            HostCommand::Restore(options) => process::block_on(restore::run(options)),
            HostCommand::Demo(options) => {
                process::start_logging();
                process::block_on(demo::run(options))
            }
        }
    }
}

impl ToolCommand {
    fn run(self) -> Finished {
        match self {
            ToolCommand::Pictures(command) => command.run()?,
            ToolCommand::Lab(command) => command.run()?,
            ToolCommand::Perft { depth, position } => {
                writeln!(io::stdout(), "{}", position.perft(depth))?;
            }
        }
        Ok(())
    }
}

fn host_the_bot() -> Finished {
    if terminal::is_attended() {
        process::block_on(setup::run_if_needed())?;
    }
    process::start_logging();
    process::block_on(host::host(Settings::load()?))
}

/// The settings in a `.env` file's bytes, or the message that its host would read.
#[cfg(any(test, fuzzing))]
pub fn settings_in(bytes: &[u8]) -> Result<Settings, String> {
    let text = text_file::decode(bytes).map_err(|fault| fault.to_string())?;
    Settings::parse(&text, |_| None).map_err(|error| error.to_string())
}
