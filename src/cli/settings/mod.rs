//! The settings, from the environment or else from `.env`.

mod env_file;
#[cfg(test)]
mod tests;
mod values;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use url::Url;

use super::text_file::{self, FileError};
use crate::store::BackupFolder;
use crate::web;
use env_file::LineFault;
pub use values::BotToken;
use values::ValueFault;

pub const FILE: &str = ".env";
/// The name under which Notepad saves it.
pub const MISNAMED_FILE: &str = ".env.txt";
const DEFAULT_DATABASE: &str = "dara.db";
const DEFAULT_BACKUPS: &str = "backups";
const MOST_PROBLEMS_SHOWN: usize = 10;

pub const TOKEN: &str = "DISCORD_TOKEN";
const DATABASE: &str = "DATABASE_URL";
const BACKUPS: &str = "DARA_BACKUPS";
const API_URL: &str = "DISCORD_API_URL";
const THREADS: &str = "DARA_THREADS";
const METRICS_ADDR: &str = "DARA_METRICS_ADDR";
const WEB_ADDR: &str = "DARA_WEB_ADDR";
const WEB_URL: &str = "DARA_WEB_URL";
const SEED: &str = "DARA_SEED";
const NAMES: &[&str] =
    &[TOKEN, DATABASE, BACKUPS, API_URL, THREADS, METRICS_ADDR, WEB_ADDR, WEB_URL, SEED];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub token: Option<BotToken>,
    pub database: PathBuf,
    /// `None` if they are off.
    pub backups: Option<PathBuf>,
    /// An origin, with no slash at its end.
    pub api_url: Option<String>,
    pub threads: NonZeroUsize,
    pub metrics_addr: Option<SocketAddr>,
    pub web_addr: Option<SocketAddr>,
    /// Without it, members reach the live board at `web_addr` itself.
    pub web_url: Option<Url>,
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
        Settings::parse(&file, from_environment)
    }

    /// An empty value counts as no value, in the file and in the environment alike.
    pub fn parse(
        file: &str,
        environment: impl Fn(&str) -> Option<String>,
    ) -> Result<Settings, SettingsError> {
        let mut raw = RawSettings::in_file(file);
        for name in NAMES {
            match env_file::unquoted(&environment(name).unwrap_or_default()) {
                "" => {}
                text => _ = raw.texts.insert(name, ("in the environment".into(), text.into())),
            }
        }
        let database = raw.read(DATABASE, values::database).unwrap_or(DEFAULT_DATABASE.into());
        let default_backups = Some(database.with_file_name(DEFAULT_BACKUPS));
        let settings = Settings {
            token: raw.read(TOKEN, values::token),
            database,
            backups: raw.read(BACKUPS, values::backups).unwrap_or(default_backups),
            api_url: raw.read(API_URL, values::api_url),
            threads: raw.read(THREADS, values::threads).unwrap_or_else(default_threads),
            metrics_addr: raw.read(METRICS_ADDR, values::address),
            web_addr: raw.read(WEB_ADDR, values::address),
            web_url: raw.read(WEB_URL, |text| Ok(web::page_url(text)?)),
            seed: raw.read(SEED, |text| text.parse().map_err(|_| ValueFault::Seed)),
        };
        if raw.problems.is_empty() {
            raw.problems.extend(settings.missing_web_setting());
        }
        if raw.problems.is_empty() {
            Ok(settings)
        } else {
            Err(SettingsError::Invalid(raw.problems))
        }
    }

    fn missing_web_setting(&self) -> Option<String> {
        match (self.web_addr, &self.web_url) {
            (None, Some(_)) => Some(format!(
                "{WEB_URL} is set, so also set {WEB_ADDR} to where the live board listens, such as 127.0.0.1:3273"
            )),
            (Some(address), None) if web::page_at(address).is_err() => Some(format!(
                "{WEB_ADDR} is no address to give members, so also set {WEB_URL} to the one by which they reach the live board"
            )),
            _ => None,
        }
    }

    pub fn required_token(&self) -> Result<&BotToken, NoToken> {
        let is_misnamed = Path::new(MISNAMED_FILE).is_file();
        self.token.as_ref().ok_or(if is_misnamed { NoToken::Misnamed } else { NoToken::Unset })
    }

    pub fn backup_folder(&self) -> Option<BackupFolder> {
        Some(BackupFolder::new(&self.database, self.backups.as_ref()?))
    }
}

pub fn from_environment(name: &str) -> Option<String> {
    Some(std::env::var_os(name)?.to_string_lossy().into_owned())
}

/// The numbers of the lines that set the token, or fail to.
pub fn token_lines(file: &str) -> Vec<usize> {
    let is_about_token = |(_, line): &(usize, env_file::OurLine)| match line {
        Ok(_) | Err(LineFault::OpenQuote | LineFault::AfterQuote) => true,
        Err(fault) => matches!(fault, LineFault::Mistyped(_) | LineFault::NoName),
    };
    let lines = env_file::our_lines(file, &[TOKEN]).into_iter();
    lines.filter(is_about_token).map(|(number, _)| number).collect()
}

/// One core is left for answering people.
pub fn default_threads() -> NonZeroUsize {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    NonZeroUsize::new(cores - 1).unwrap_or(NonZeroUsize::MIN)
}

/// The settings as text, and all that is wrong with them so far.
#[derive(Default)]
struct RawSettings {
    /// Where each is set, and to what.
    texts: HashMap<&'static str, (String, String)>,
    problems: Vec<String>,
}

impl RawSettings {
    fn in_file(file: &str) -> RawSettings {
        let mut raw = RawSettings::default();
        for (number, line) in env_file::our_lines(file, NAMES) {
            let place = format!("line {number} of {FILE}");
            match line {
                Err(fault) => raw.problems.push(format!("{place}: {fault}")),
                Ok((_, "")) => {}
                Ok((name, text)) => {
                    let (earlier, first) =
                        raw.texts.entry(name).or_insert((place.clone(), text.into()));
                    if first != text {
                        let twice = format!("{name} has another value on {earlier}");
                        raw.problems.push(format!("{place}: {twice}; remove one of the two"));
                    }
                }
            }
        }
        raw
    }

    fn read<T>(&mut self, name: &str, parse: fn(&str) -> Result<T, ValueFault>) -> Option<T> {
        let (place, text) = self.texts.remove(name)?;
        parse(&text).map_err(|fault| self.problems.push(format!("{place}: {name} {fault}"))).ok()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum NoToken {
    #[error(
        "{TOKEN} is not set.\n\
         To host the bot, run `dara setup`, which asks for its token and writes {FILE} in this folder.\n\
         To try it in your browser, with no token, run `dara demo`."
    )]
    Unset,
    #[error(
        "{TOKEN} is not set. There is a file {MISNAMED_FILE} here, but settings are read from {FILE}.\n\
         Rename it, or run `dara setup`."
    )]
    Misnamed,
}

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}", list(.0))]
    Invalid(Vec<String>),
}

fn list(problems: &[String]) -> String {
    match problems.split_at_checked(MOST_PROBLEMS_SHOWN) {
        Some((shown, rest @ [_, ..])) => format!("{}\nand {} more", shown.join("\n"), rest.len()),
        _ => problems.join("\n"),
    }
}
