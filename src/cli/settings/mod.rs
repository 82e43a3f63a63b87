//! The settings, from the environment or else from `.env`.

mod env_file;
mod quoting;
#[cfg(test)]
mod tests;
mod values;

use std::collections::HashMap;
use std::fmt;
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::text_file::{self, FileError};
use env_file::{LineFault, OurLine};
pub use values::BotToken;
use values::ValueFault;

const FILE: &str = ".env";
const DEFAULT_DATABASE: &str = "dara.db";

const TOKEN: &str = "DISCORD_TOKEN";
const DATABASE: &str = "DATABASE_URL";
const API_URL: &str = "DISCORD_API_URL";
const THREADS: &str = "DARA_THREADS";
const METRICS_ADDR: &str = "DARA_METRICS_ADDR";
const SEED: &str = "DARA_SEED";
const NAMES: [&str; 6] = [TOKEN, DATABASE, API_URL, THREADS, METRICS_ADDR, SEED];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub token: Option<BotToken>,
    pub database: PathBuf,
    /// An origin, with no slash at its end.
    pub api_url: Option<String>,
    pub threads: NonZeroUsize,
    pub metrics_addr: Option<SocketAddr>,
    pub seed: Option<u64>,
}

impl Settings {
    pub fn load() -> Result<Settings, SettingsError> {
        let path = Path::new(FILE);
        let file = match text_file::read(path) {
            // A folder of that name is usually a Python environment.
            Err(error) if error.is_missing() || path.is_dir() => String::new(),
            file => file?,
        };
        Settings::parse(&file, |name| Some(std::env::var_os(name)?.to_string_lossy().into_owned()))
    }

    /// An empty value counts as no value, in the file and in the environment alike.
    pub fn parse(
        file: &str,
        environment: impl Fn(&str) -> Option<String>,
    ) -> Result<Settings, SettingsError> {
        let mut raw = RawSettings::default();
        for (number, line) in env_file::our_lines(file, &NAMES) {
            if let Err(fault) = raw.add_line(line, number) {
                raw.problems.push(BadSetting { at: SetAt::Line(number), fault });
            }
        }
        for name in NAMES {
            match env_file::unquoted(&environment(name).unwrap_or_default()) {
                "" => {}
                text => _ = raw.texts.insert(name, (SetAt::Environment, text.to_owned())),
            }
        }
        let settings = Settings {
            token: raw.read(TOKEN, values::token),
            database: raw.read(DATABASE, values::database).unwrap_or(DEFAULT_DATABASE.into()),
            api_url: raw.read(API_URL, values::api_url),
            threads: raw.read(THREADS, values::threads).unwrap_or_else(default_threads),
            metrics_addr: raw.read(METRICS_ADDR, values::address),
            seed: raw.read(SEED, |text| text.parse().map_err(|_| ValueFault::Seed)),
        };
        if raw.problems.is_empty() {
            Ok(settings)
        } else {
            Err(SettingsError::Invalid(raw.problems))
        }
    }

    pub fn required_token(&self) -> Result<&BotToken, NoToken> {
        self.token.as_ref().ok_or(NoToken)
    }
}

/// One core is left for answering people.
pub fn default_threads() -> NonZeroUsize {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    NonZeroUsize::new(cores - 1).unwrap_or(NonZeroUsize::MIN)
}

/// The settings as text, and all that is wrong with them so far.
#[derive(Default)]
struct RawSettings {
    texts: HashMap<&'static str, (SetAt, String)>,
    problems: Vec<BadSetting>,
}

impl RawSettings {
    fn add_line(&mut self, line: OurLine<'_>, number: usize) -> Result<(), SettingFault> {
        let (name, text) = line?;
        if text.is_empty() {
            return Ok(());
        }
        let (at, first) =
            self.texts.entry(name).or_insert_with(|| (SetAt::Line(number), text.to_owned()));
        if first == text { Ok(()) } else { Err(SettingFault::Twice(name, *at)) }
    }

    fn read<T>(
        &mut self,
        name: &'static str,
        parse: fn(&str) -> Result<T, ValueFault>,
    ) -> Option<T> {
        let (at, text) = self.texts.remove(name)?;
        let problem = |fault| BadSetting { at, fault: SettingFault::Value(name, fault) };
        parse(&text).map_err(|fault| self.problems.push(problem(fault))).ok()
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{TOKEN} is not set.\n\
     To try the bot in your browser, with no token, run `dara demo`.\n\
     To host it, make a bot at https://discord.com/developers/applications, put the line\n\
     {TOKEN}=its-token in a file named {FILE} in this folder, and run `dara check`."
)]
pub struct NoToken;

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}", list(.0))]
    Invalid(Vec<BadSetting>),
}

fn list(problems: &[BadSetting]) -> String {
    const MOST_SHOWN: usize = 10;
    let mut lines: Vec<String> =
        problems.iter().take(MOST_SHOWN).map(BadSetting::to_string).collect();
    if problems.len() > MOST_SHOWN {
        lines.push(format!("and {} more", problems.len() - MOST_SHOWN));
    }
    lines.join("\n")
}

#[derive(Debug, thiserror::Error)]
#[error("{at}: {fault}")]
pub struct BadSetting {
    at: SetAt,
    fault: SettingFault,
}

#[derive(Clone, Copy, Debug)]
enum SetAt {
    Line(usize),
    Environment,
}

impl fmt::Display for SetAt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SetAt::Line(number) => write!(f, "line {number} of {FILE}"),
            SetAt::Environment => f.write_str("in the environment"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum SettingFault {
    #[error(transparent)]
    Line(#[from] LineFault),
    #[error("{0} has another value on {1}; remove one of the two")]
    Twice(&'static str, SetAt),
    #[error("{0} {1}")]
    Value(&'static str, ValueFault),
}
