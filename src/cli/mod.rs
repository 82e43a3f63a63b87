//! Arguments, settings, start-up and shutdown.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::rules::Position;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the turn sequences of one length from a position
    Perft {
        /// The number of turns
        #[arg(value_parser = clap::value_parser!(u8).range(..=20))]
        depth: u8,
        /// A position, such as "dara ...../...../...../...../...../..... w 12 12 0"
        position: Position,
    },
}

/// Runs the `dara` program with the process's arguments.
pub fn run() -> ExitCode {
    match Arguments::parse().command {
        Command::Perft { depth, position } => println!("{}", position.perft(depth)),
    }
    ExitCode::SUCCESS
}
