//! Tells whether a write-ahead log belongs to the database file beside it.
//!
//! SQLite lays any log over any file. So after a crash, a backup that is copied over the database
//! would be mixed with pages from another time. To see that, the file's header holds a number, its
//! generation, which rises with checkpoints. A note beside it says how far that number has come.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::disk::{LOG, beside, open_private, remove_if_present, size_of};
use super::error::OpenFault;

/// Places in SQLite's header. The generation is its `user_version`.
const WRITE_VERSION: usize = 18;
const USER_VERSION: usize = 60;
/// The write version of a file that has no write-ahead log, such as a backup.
const WITHOUT_LOG: u8 = 1;

fn note_of(database: &Path) -> PathBuf {
    beside(database, "-generation")
}

/// Notes that the database file itself has reached a generation.
pub fn note(database: &Path, generation: i32) -> io::Result<()> {
    // The width is fixed, so that one write replaces the whole note.
    open_private(&note_of(database))?.write_all(format!("{generation:>11}").as_bytes())
}

pub fn forget(database: &Path) -> io::Result<()> {
    remove_if_present(&note_of(database))
}

/// Never call this while the process has the database open: on Unix, closing any handle of a file
/// gives up SQLite's locks on it.
pub fn ensure_log_belongs(database: &Path) -> Result<(), OpenFault> {
    let log = beside(database, LOG);
    let noted = fs::read_to_string(note_of(database)).unwrap_or_default().trim().parse();
    let mut header = [0; USER_VERSION + 4];
    if size_of(&log) == 0 || size_of(database) < header.len() as u64 {
        return Ok(());
    }
    File::open(database)?.read_exact(&mut header)?;
    let [.., a, b, c, d] = header;
    let is_older = noted.is_ok_and(|noted| i32::from_be_bytes([a, b, c, d]) < noted);
    let is_sqlite = header.starts_with(b"SQLite format 3");
    if is_sqlite && (header[WRITE_VERSION] == WITHOUT_LOG || is_older) {
        return Err(OpenFault::MismatchedLog(log));
    }
    Ok(())
}
