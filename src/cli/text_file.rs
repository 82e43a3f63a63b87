//! Text files as people save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::rules::{MAX_RECORD_BYTES, Record, RecordError};

const MEBIBYTE: usize = 1 << 20;

/// Reads a file of at most `max_bytes`, in UTF-8 or UTF-16, with `\n` for every line end.
pub fn read(path: &Path, max_bytes: usize) -> Result<String, FileError> {
    let text = read_bytes(path, max_bytes).and_then(|bytes| decode(&bytes));
    text.map_err(|fault| FileError { path: path.to_owned(), fault })
}

pub fn read_record(path: &Path) -> Result<Record, FileError> {
    let record = read(path, MAX_RECORD_BYTES)?.parse();
    record.map_err(|cause| FileError { path: path.to_owned(), fault: Fault::Record(cause) })
}

fn read_bytes(path: &Path, max_bytes: usize) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    // A pipe or a device has no length to ask for, so read one byte more than is allowed.
    File::open(path)
        .and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(Fault::Unreadable)?;
    if bytes.len() > max_bytes { Err(Fault::TooLarge(max_bytes)) } else { Ok(bytes) }
}

/// Bytes of an older encoding become U+FFFD, which does no harm in a comment or a player's name.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // Files that were joined have a byte-order mark in the middle too.
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    match text.split('\n').position(|line| line.contains('\0')) {
        Some(index) => Err(Fault::NotText { line: index + 1 }),
        None => Ok(text),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Fault> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let text = String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
    match odd_byte {
        [] => Ok(text),
        _ => Err(Fault::NotText { line: text.split('\n').count() }),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct FileError {
    path: PathBuf,
    fault: Fault,
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(&self.fault, Fault::Unreadable(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it is larger than the limit of {}", size(*.0))]
    TooLarge(usize),
    #[error("line {line} is not plain text, or is in a second encoding; save the file as UTF-8")]
    NotText { line: usize },
    #[error(transparent)]
    Record(RecordError),
}

fn size(bytes: usize) -> String {
    if bytes.is_multiple_of(MEBIBYTE) {
        format!("{} MiB", bytes / MEBIBYTE)
    } else {
        format!("{bytes} bytes")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "[White \"Ɗanjuma 🎲\"]\n\n1. c3\n";

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        for mark in ["", "\u{feff}"] {
            for line_end in ["\n", "\r\n", "\r"] {
                let saved = format!("{mark}{}", TEXT.replace('\n', line_end));
                let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [saved.as_bytes(), &little, &big] {
                    assert_eq!(decode(bytes).unwrap(), TEXT, "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn a_line_appended_in_another_encoding_is_named() {
        assert!(matches!(decode(b"A=1\nB\0=\x002\0"), Err(Fault::NotText { line: 2 })));
        assert!(matches!(decode(b"\xff\xfeA\0\n\0B=2"), Err(Fault::NotText { line: 2 })));
    }

    #[test]
    fn the_limit_is_exact_and_errors_name_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        assert!(read_record(&path).unwrap_err().is_missing());

        let mut text = "c3".to_owned() + &" ".repeat(MAX_RECORD_BYTES - 2);
        std::fs::write(&path, &text).unwrap();
        assert_eq!(read_record(&path).unwrap().game().turns().len(), 1);

        text.push(' ');
        std::fs::write(&path, &text).unwrap();
        let error = read_record(&path).unwrap_err().to_string();
        assert!(error.ends_with("game.txt: it is larger than the limit of 1 MiB"), "{error}");
    }
}
