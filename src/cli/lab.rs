//! The commands that use the engine, measure it, and make its data.

use std::fs;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Subcommand, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::process::Finished;
use super::text_file;
use crate::engine::network::{distinct_setups, file_name};
use crate::engine::{Engine, Judgement, Limits, Review, ReviewJob, Verdict};
use crate::lab::{self, Contestant, EngineMatch, Training};
use crate::rules::{Position, Setup, SetupError, Side, Variant};

#[derive(Subcommand)]
pub enum LabCommand {
    /// Judge every turn of a game record
    Review {
        /// A game record, such as `/dara export` attaches
        record: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Review games of level 5 against itself, and check the verdicts with a far deeper search
    Audit {
        /// How many games, each of which takes half a minute of one core
        #[arg(long, default_value_t = 50, value_parser = value_parser!(u16).range(1..=10_000))]
        games: u16,
        #[command(flatten)]
        work: RunOptions,
    },
    /// Run the engine, speaking UGI on stdin and stdout
    Engine,
    /// Play two players against each other, and report the score
    Match(MatchArguments),
    /// Learn the engine's networks from self-play
    Train(TrainArguments),
    /// Find new puzzles, and print them as rows for assets/puzzles.tsv
    Mine {
        /// How many puzzles, up to 10000
        #[arg(value_parser = value_parser!(u16).range(1..=10_000))]
        count: u16,
        /// Find them among the drops, where they are judged and not proved
        #[arg(long)]
        drops: bool,
        #[command(flatten)]
        work: RunOptions,
    },
    /// Measure the speed of the engine and of the pictures, on one core
    Bench,
}

#[derive(Args)]
pub struct MatchArguments {
    /// A level from 1 to 8, engine (full strength), textbook, novice, or ugi:COMMAND
    first: Contestant,
    /// The other player
    second: Contestant,
    #[arg(long, default_value_t, help = "The rules")]
    variant: Variant,
    /// The board, such as 6x6 [default: the variant's own]
    #[arg(long)]
    board: Option<String>,
    /// How many games, rounded up to an even number
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Milliseconds a turn. Levels keep to their own limits
    #[arg(long, value_name = "MS", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    time: u32,
    /// Nodes a turn, in place of time, for results that do not depend on the machine
    #[arg(long, conflicts_with = "time", value_parser = value_parser!(u32).range(1..))]
    nodes: Option<u32>,
    /// Give the second player this many times the first's time or nodes
    #[arg(long, value_name = "TIMES", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1000))]
    odds: u32,
    /// Random turns at the start of each game
    #[arg(long, value_name = "TURNS", default_value_t = 4, value_parser = value_parser!(u8).range(..=20))]
    opening: u8,
    /// End a game as a win once the mover is this many counters ahead, which misjudges Shiva
    #[arg(long, value_name = "COUNTERS", value_parser = value_parser!(u8).range(1..=10))]
    lead: Option<u8>,
    /// Also compare the review's winning chances with the results
    #[arg(long)]
    chances: bool,
    #[command(flatten)]
    work: RunOptions,
}

#[derive(Args)]
pub struct TrainArguments {
    /// The folder to write to; the shipped networks are in assets/networks
    #[arg(short, long, value_name = "FOLDER", default_value = "networks")]
    output: PathBuf,
    /// Train only this variant [default: all]
    #[arg(long)]
    variant: Option<Variant>,
    /// Train only this board of the variant [default: all]
    #[arg(long, requires = "variant")]
    board: Option<String>,
    /// Rounds of play and learning for each network [default: as many as the shipped one had]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    generations: Option<u32>,
    #[command(flatten)]
    work: RunOptions,
}

#[derive(Args)]
pub struct RunOptions {
    /// Decides everything that is left to chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games at once, up to one for each core [default: the cores]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl RunOptions {
    /// More threads than cores would only take memory, and time from each other's turns.
    fn threads(&self) -> Result<usize, lab::TooManyThreads> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or(cores, |asked| cores.min(asked.into()));
        lab::check_memory_for(threads).map(|()| threads)
    }
}

impl LabCommand {
    pub fn run(self) -> Finished {
        match self {
            Self::Review { record, json } => {
                let record = text_file::read_record(&record)?;
                let job = ReviewJob::new(record.game());
                let bar = progress_bar(job.progress().1, "searches");
                let review = job.run(&mut Engine::new(), |(done, _)| bar.set_position(done as u64));
                bar.finish_and_clear();
                if json {
                    writeln!(io::stdout(), "{}", serde_json::to_string(&review)?)?;
                } else {
                    print_review(record.game().start(), &review, &mut io::stdout())?;
                }
            }
            Self::Audit { games, work } => {
                let bar = progress_bar(games.into(), "games");
                let audit =
                    lab::audit_reviews(games.into(), work.seed, work.threads()?, || bar.inc(1));
                bar.finish_and_clear();
                write!(io::stdout(), "{audit}")?;
            }
            Self::Engine => lab::serve(io::stdin().lock(), io::stdout(), rand::random())?,
            Self::Match(arguments) => arguments.run()?,
            Self::Train(arguments) => arguments.run()?,
            Self::Mine { count, drops, work } => {
                let bar = progress_bar(count.into(), "puzzles");
                let mine = if drops { lab::mine_drops } else { lab::mine };
                let puzzles = mine(count.into(), work.seed, work.threads()?, || bar.inc(1));
                bar.finish_and_clear();
                puzzles.iter().try_for_each(|puzzle| writeln!(io::stdout(), "{puzzle}"))?;
            }
            Self::Bench => {
                writeln!(io::stdout(), "{}", lab::bench_engine())?;
                writeln!(io::stdout(), "{}", lab::bench_pictures()?)?;
            }
        }
        Ok(())
    }
}

impl MatchArguments {
    fn run(self) -> Finished {
        let limits = [1, u64::from(self.odds)].map(|times| match self.nodes {
            Some(nodes) => Limits::nodes(u64::from(nodes) * times),
            None => Limits {
                time: Some(Duration::from_millis(u64::from(self.time) * times)),
                ..Limits::default()
            },
        });
        let contest = EngineMatch {
            players: [self.first, self.second],
            limits,
            setup: self
                .board
                .map_or(Ok(self.variant.into()), |board| Setup::new(self.variant, &board))?,
            openings: self.games.div_ceil(2) as usize,
            opening_turns: self.opening.into(),
            winning_lead: self.lead,
            checks_chances: self.chances,
            seed: self.work.seed,
        };
        let bar = progress_bar(2 * contest.openings, "games");
        let report = contest.run(self.work.threads()?, || bar.inc(1));
        bar.finish_and_clear();
        Ok(write!(io::stdout(), "{}", report?)?)
    }
}

impl TrainArguments {
    fn run(self) -> Finished {
        let (mut setups, mut earlier) = (self.setups()?, Vec::new());
        lab::sort_for_training(&mut setups);
        let cannot_write = |cause| format!("cannot write to {}: {cause}", self.output.display());
        fs::create_dir_all(&self.output).map_err(cannot_write)?;
        for setup in setups {
            let generations = self.generations.unwrap_or(Training::shipped_generations(setup));
            let training = Training { setup, generations, seed: self.work.seed, earlier: &earlier };
            let bar = progress_bar(generations as usize, &format!("generations of {setup}"));
            let network = training.run(self.work.threads()?, || bar.inc(1));
            bar.finish_and_clear();
            let path = self.output.join(file_name(setup));
            fs::write(&path, network.clone().into_bytes()).map_err(cannot_write)?;
            writeln!(io::stdout(), "{}", path.display())?;
            earlier.push(network);
        }
        Ok(())
    }

    fn setups(&self) -> Result<Vec<Setup>, SetupError> {
        Ok(match (self.variant, &self.board) {
            (Some(variant), Some(board)) => vec![Setup::new(variant, board)?],
            (Some(variant), None) => variant.setups().collect(),
            (None, _) => distinct_setups().collect(),
        })
    }
}

/// Drawn on stderr, and only when that is a terminal.
fn progress_bar(steps: usize, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    ProgressBar::new(steps as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(unit.to_owned())
}

fn print_review(start: &Position, review: &Review, out: &mut impl Write) -> io::Result<()> {
    let row = |index: usize| {
        let judgement = review.turns()[index];
        let Judgement { turn, best, white_chance, verdict, side, .. } = judgement;
        let number = format!("{}{}", start.turn_number(index), ["  ", ""][side]);
        let better =
            if verdict == Verdict::Best { String::new() } else { format!(" ({best} was best)") };
        let [before, after] =
            [judgement.white_chance_before(), white_chance].map(|share| 100.0 * share);
        let (turn, verdict) = (turn.to_string(), verdict.name());
        format!("{number:>6} {turn:<12} White {before:>3.0}% to {after:>3.0}%  {verdict}{better}")
    };
    (0..review.turns().len()).try_for_each(|index| writeln!(out, "{}", row(index)))?;
    if review.turns().is_empty() {
        return writeln!(out, "The record has no turns to review.");
    }
    let [white, black] = Side::BOTH.map(|side| review.accuracy(side));
    writeln!(out, "\nAccuracy: White {white:.0}%, Black {black:.0}%")?;
    let turning_points = review.turning_points();
    if !turning_points.is_empty() {
        writeln!(out, "\nTurning points:")?;
    }
    turning_points.into_iter().try_for_each(|index| writeln!(out, "{}", row(index)))
}
