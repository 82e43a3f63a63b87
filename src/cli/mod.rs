//! Arguments, settings, start-up and shutdown.

mod check;
mod demo;
mod host;
mod lab;
mod metrics;
mod monitor;
mod pictures;
mod process;
mod settings;
mod text_file;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::rules::Position;
use crate::store;
use process::Finished;
use settings::Settings;

const AFTER_HELP: &str = "\
With no command, dara hosts the bot on Discord. To try it with no token, run `dara demo`.

Settings come from the environment, or else from the file .env in this folder:
  DISCORD_TOKEN      The bot's token; the only one that must be set
  DATABASE_URL       The SQLite file [default: sqlite://dara.db]
  DISCORD_API_URL    Another origin for Discord's API, such as a proxy
  DARA_THREADS       Searches at once [default: the cores less one]
  DARA_METRICS_ADDR  Where to serve /healthz and /metrics [default: nowhere]
  DARA_SEED          Decides everything that is left to chance [default: another each time]";

#[derive(Parser)]
#[command(version, about, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Try the bot in a local web page, with no token and no settings
    Demo(demo::Options),
    /// Try the settings, the database and the token, and print the invite link
    Check,
    /// Copy the database, safely while the bot runs
    Backup {
        /// The copy to make, which must not exist yet
        file: PathBuf,
    },
    /// Count the turn sequences of one length from a position
    Perft {
        /// The number of turns, up to 20
        #[arg(value_parser = clap::value_parser!(u8).range(..=20))]
        depth: u8,
        /// A position, such as "dara ...../...../...../...../...../..... w 12 12 0"
        position: Position,
    },
    #[command(flatten)]
    Pictures(pictures::PictureCommand),
    #[command(flatten)]
    Lab(lab::LabCommand),
}

/// Runs the `dara` program with the process's arguments.
pub fn run() -> ExitCode {
    process::exit_code(match Arguments::parse().command {
        Some(command) => command.run(),
        None => host_the_bot(),
    })
}

impl CliCommand {
    fn run(self) -> Finished {
        match self {
            CliCommand::Demo(options) => {
                process::start_logging();
                process::block_on(demo::run(options))?;
            }
            CliCommand::Check => process::block_on(check::run())?,
            CliCommand::Backup { file } => back_up(&file)?,
            CliCommand::Pictures(command) => command.run()?,
            CliCommand::Lab(command) => command.run()?,
            CliCommand::Perft { depth, position } => {
                writeln!(io::stdout(), "{}", position.perft(depth))?;
            }
        }
        Ok(())
    }
}

fn back_up(copy: &Path) -> Finished {
    let database = Settings::load()?.database;
    process::block_on(store::backup(&database, copy))?;
    Ok(writeln!(io::stdout(), "Copied {} to {}", database.display(), copy.display())?)
}

fn host_the_bot() -> Finished {
    let settings = Settings::load()?;
    process::start_logging();
    process::block_on(host::host(settings))
}

/// The settings in a `.env` file's bytes, or the message that its host would read.
#[cfg(any(test, fuzzing))]
pub fn settings_in(bytes: &[u8]) -> Result<Settings, String> {
    let text = text_file::decode(bytes).map_err(|fault| fault.to_string())?;
    Settings::parse(&text, |_| None).map_err(|error| error.to_string())
}
