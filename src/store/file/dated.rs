//! Copies of a database that are named by their time, such as `dara-2027-03-05-190000-daily.db`.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use crate::model::Time;

/// In UTC.
const TIME_FORMAT: &str = "%Y-%m-%d-%H%M%S";
const TIME_LENGTH: usize = "2027-03-05-190000".len();

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DatedCopy {
    pub made: Time,
    /// Why it was made.
    pub label: String,
    pub path: PathBuf,
}

/// Several databases can share a folder, since each copy begins with its database's name.
fn prefix(database: &Path) -> String {
    format!("{}-", database.file_stem().unwrap_or_default().to_string_lossy())
}

/// A name in `folder` that no file has yet.
pub fn new_path(folder: &Path, database: &Path, now: Time, label: &str) -> PathBuf {
    let mut second = now.unix_seconds();
    loop {
        let time = Timestamp::from_second(second).unwrap_or_default().strftime(TIME_FORMAT);
        let path = folder.join(format!("{}{time}-{label}.db", prefix(database)));
        if !path.exists() {
            return path;
        }
        second += 1;
    }
}

/// Oldest first. Files with any other kind of name are left out.
pub fn list(folder: &Path, database: &Path) -> Vec<DatedCopy> {
    let prefix = prefix(database);
    let read = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_prefix(&prefix)?.strip_suffix(".db")?;
        let (time, label) = name.split_at_checked(TIME_LENGTH)?;
        let time = Timestamp::strptime(format!("{TIME_FORMAT}%z"), format!("{time}+0000")).ok()?;
        let label = label.strip_prefix('-')?.to_owned();
        Some(DatedCopy { made: Time(time.as_millisecond()), label, path })
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut copies = Vec::from_iter(entries.filter_map(|entry| read(entry.path())));
    copies.sort();
    copies
}
