//! Text files as people save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::rules::{Record, RecordError, decode_text};

const MAX_BYTES: usize = 1 << 20;

/// Reads a file of at most 1 MiB, with `\n` for every line end.
pub fn read(path: &Path) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    // A pipe or a device has no length to ask for, so read one byte more than is allowed.
    let length =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    let text = match length {
        Ok(..=MAX_BYTES) => decode(&bytes),
        Ok(_) => Err(FileFault::TooLarge),
        Err(cause) => Err(FileFault::Unreadable(cause)),
    };
    text.map_err(|fault| FileError { path: path.into(), fault })
}

pub fn read_record(path: &Path) -> Result<Record, FileError> {
    let record = read(path)?.parse();
    record.map_err(|cause| FileError { path: path.into(), fault: FileFault::Record(cause) })
}

pub fn decode(bytes: &[u8]) -> Result<String, FileFault> {
    decode_text(bytes).map_err(|line| FileFault::NotText { line })
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct FileError {
    path: PathBuf,
    fault: FileFault,
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(&self.fault, FileFault::Unreadable(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FileFault {
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it is larger than the limit of 1 MiB")]
    TooLarge,
    #[error(
        "line {line} is not plain text, is in a second encoding, or is UTF-16 with no byte-order \
         mark; save the file as UTF-8"
    )]
    NotText { line: usize },
    #[error(transparent)]
    Record(RecordError),
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "[White \"Ɗanjuma 🎲\"]\n\n1. c3\n";

    #[test]
    fn every_line_end_and_marked_encoding_gives_the_same_text() {
        for mark in ["", "\u{feff}"] {
            for line_end in ["\n", "\r\n", "\r"] {
                let saved = format!("{mark}{}", TEXT.replace('\n', line_end));
                let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
                assert_eq!(decode(saved.as_bytes()).unwrap(), TEXT, "{saved:?}");
                for bytes in [little, big] {
                    match decode(&bytes) {
                        Ok(text) => assert_eq!((mark, &*text), ("\u{feff}", TEXT)),
                        Err(fault) => {
                            assert_eq!(mark, "");
                            assert!(fault.to_string().contains("UTF-16 with no byte-order mark"));
                        }
                    }
                }
            }
        }
    }

    #[test]
    fn a_line_appended_in_another_encoding_is_named() {
        assert!(matches!(decode(b"A=1\nB\0=\x002\0"), Err(FileFault::NotText { line: 2 })));
        assert!(matches!(decode(b"\xff\xfeA\0\n\0B=2"), Err(FileFault::NotText { line: 2 })));
    }

    #[test]
    fn the_limit_is_exact_and_errors_name_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        assert!(read_record(&path).unwrap_err().is_missing());

        let mut text = "c3".to_owned() + &" ".repeat(MAX_BYTES - 2);
        std::fs::write(&path, &text).unwrap();
        assert_eq!(read_record(&path).unwrap().game().turns().len(), 1);

        text.push(' ');
        std::fs::write(&path, &text).unwrap();
        let error = read_record(&path).unwrap_err().to_string();
        assert!(error.ends_with("game.txt: it is larger than the limit of 1 MiB"), "{error}");
    }
}
