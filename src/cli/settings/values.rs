//! What each setting's text means. An error says what the setting must be, and never repeats the
//! text, which might be a token pasted on the wrong line.

use std::fmt;
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use percent_encoding::percent_decode_str;
use url::Url;

use crate::web::AddressFault;

const MAX_THREADS: usize = 1024;

/// The bot's token, which `Debug` hides.
#[derive(Clone, PartialEq, Eq)]
pub struct BotToken(String);

impl BotToken {
    /// Reads a token as people paste it: with its name, in quotes or backticks, and with whatever
    /// invisible characters a chat has added.
    pub fn pasted(text: &str) -> Result<BotToken, ValueFault> {
        let value = text
            .rsplit_once("TOKEN")
            .map_or(text, |(_, rest)| rest.trim_start_matches([' ', '=', ':']));
        let is_around = |sign: char| !sign.is_ascii_graphic() || "\"'`<>|".contains(sign);
        token(value.trim_matches(is_around))
    }

    /// The token itself, without `Bot ` before it.
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for BotToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("BotToken(hidden)")
    }
}

pub fn token(text: &str) -> Result<BotToken, ValueFault> {
    let token = match text.split_once(char::is_whitespace) {
        Some((word, rest)) if word.eq_ignore_ascii_case("bot") => rest.trim_start(),
        _ => text,
    };
    let fits = |symbol: char| symbol.is_ascii_alphanumeric() || "._-+/=".contains(symbol);
    if !token.is_empty() && token.chars().all(fits) {
        Ok(BotToken(token.to_owned()))
    } else {
        Err(ValueFault::Token)
    }
}

pub fn database(text: &str) -> Result<PathBuf, ValueFault> {
    let path = match text.split_once(':') {
        Some((scheme, rest))
            if ["sqlite", "sqlite3", "file"].contains(&&*scheme.to_ascii_lowercase()) =>
        {
            path_in_url(rest)?
        }
        Some((_, rest)) if rest.starts_with("//") => return Err(ValueFault::NotSqlite),
        _ => text.to_owned(),
    };
    if path.is_empty() || path == ":memory:" { Err(ValueFault::NoFile) } else { plain_path(&path) }
}

/// `None` for `off`.
pub fn backups(text: &str) -> Result<Option<PathBuf>, ValueFault> {
    match &*text.to_ascii_lowercase() {
        "off" => Ok(None),
        "on" | "yes" | "no" | "true" | "false" | "none" | "0" | "1" => Err(ValueFault::Backups),
        _ => plain_path(text).map(Some),
    }
}

fn plain_path(path: &str) -> Result<PathBuf, ValueFault> {
    if path.contains(char::REPLACEMENT_CHARACTER) {
        Err(ValueFault::Encoding)
    } else if path.starts_with(['~', '$', '%']) || path.contains("${") {
        Err(ValueFault::Unexpanded)
    } else {
        Ok(path.into())
    }
}

/// These are not true URLs: `url` would take `sqlite://my games/dara.db` for a faulty host name.
fn path_in_url(after_scheme: &str) -> Result<String, ValueFault> {
    let path = match after_scheme.strip_prefix("//").unwrap_or(after_scheme) {
        // In `sqlite:///C:/games/dara.db` the path begins at the drive.
        path if matches!(path.as_bytes(), [b'/', _, b':', b'/' | b'\\', ..]) => &path[1..],
        path => path,
    };
    // Guides to sqlx add this option, which asks for what the bot does anyway.
    let path = path.strip_suffix("?mode=rwc").unwrap_or(path);
    if path.contains('?') {
        return Err(ValueFault::Options);
    }
    Ok(percent_decode_str(path).decode_utf8_lossy().into_owned())
}

/// Gives the origin, with no slash at its end.
pub fn api_url(text: &str) -> Result<String, ValueFault> {
    let url = Url::parse(text).map_err(|_| ValueFault::Origin)?;
    let origin = url.origin().ascii_serialization();
    let nothing_more = url.as_str().strip_suffix('/') == Some(&origin);
    if nothing_more && matches!(url.scheme(), "http" | "https") {
        Ok(origin)
    } else {
        Err(ValueFault::Origin)
    }
}

pub fn threads(text: &str) -> Result<NonZeroUsize, ValueFault> {
    let count = text.parse::<NonZeroUsize>().ok();
    count.filter(|count| count.get() <= MAX_THREADS).ok_or(ValueFault::Threads)
}

pub fn address(text: &str) -> Result<SocketAddr, ValueFault> {
    let numeric = text.to_ascii_lowercase().replace("localhost:", "127.0.0.1:");
    numeric.parse().map_err(|_| ValueFault::Address)
}

/// Each message follows a setting's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ValueFault {
    #[error(
        "holds a space or a sign that no token has; copy it again from the Bot page of \
         https://discord.com/developers/applications"
    )]
    Token,
    #[error("must be a SQLite file, such as sqlite://dara.db or a plain path")]
    NotSqlite,
    #[error("must name a file, such as sqlite://dara.db, so that games outlive a restart")]
    NoFile,
    #[error("must be a folder, or the word off")]
    Backups,
    #[error("takes no ?options; give the file alone")]
    Options,
    #[error("holds a letter that cannot be read; save it as UTF-8")]
    Encoding,
    #[error("must be written out in full, because ~ and variables are not expanded")]
    Unexpanded,
    #[error("must be an origin with no path, such as http://127.0.0.1:3000")]
    Origin,
    #[error("must be a whole number from 1 to {MAX_THREADS}")]
    Threads,
    #[error("must be a whole number")]
    Seed,
    #[error("must be an IP address and a port, such as 127.0.0.1:8080")]
    Address,
    #[error(transparent)]
    WebUrl(#[from] AddressFault),
}
