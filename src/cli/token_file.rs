//! Writing the token into `.env`. Every other line keeps its bytes.

use std::io::{self, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::settings::TOKEN;

/// A file's bytes with `token` on the first of `lines`, or else at the end, and without the rest of
/// them. Lines count from 1.
pub fn with_token(file: &[u8], lines: &[usize], token: &str) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(file).unwrap_or((UTF_8, 0));
    let encode = |text: &str| match encoding {
        _ if encoding == UTF_8 => text.as_bytes().to_vec(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    };
    let (cr, lf) = (encode("\r"), encode("\n"));
    let (mark, body) = file.split_at(mark_length);
    let units = Vec::from_iter(body.chunks(lf.len()));
    let is_same_line = |one: &&[u8], next: &&[u8]| *one != lf && (*one != cr || *next == lf);
    let line_end = encode(if units.contains(&&cr[..]) || cfg!(windows) { "\r\n" } else { "\n" });

    let mut ours = Some([encode(&format!("{TOKEN}={token}")), line_end.clone()].concat());
    let mut written = mark.to_vec();
    for (number, line) in (1..).zip(units.chunk_by(is_same_line)) {
        written.extend(if lines.contains(&number) {
            ours.take().unwrap_or_default()
        } else {
            line.concat()
        });
    }
    if let Some(ours) = ours {
        if units.last().is_some_and(|&last| last != lf && last != cr) {
            written.extend(line_end);
        }
        written.extend(ours);
    }
    written
}

/// Replaces a file at one stroke, with one that only its owner can read.
pub fn write_private(file: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link to a shared file stays a link.
    let file = file.canonicalize().or_else(|_| std::path::absolute(file))?;
    let mut new = tempfile::NamedTempFile::new_in(file.with_file_name(""))?;
    new.write_all(bytes)?;
    // Under sudo it would become root's, and the bot could not read it.
    #[cfg(unix)]
    if let Ok(old) = file.metadata() {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(new.as_file(), Some(old.uid()), Some(old.gid())).ok();
    }
    new.as_file().sync_all()?;
    new.persist(file)?;
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::super::settings::token_lines;
    use super::super::text_file::decode;
    use super::*;

    fn edited(file: &[u8]) -> Vec<u8> {
        with_token(file, &token_lines(&decode(file).unwrap()), "new")
    }

    #[test]
    fn only_the_tokens_lines_change_in_every_encoding() {
        for (before, after) in [
            ("", "@\n"),
            ("A=é", "A=é\n@\n"),
            ("A=1\r\nexport discord_token = 'old' # mine\r\nB=2", "A=1\r\n@\r\nB=2"),
            ("A=1\rDISCORD_TOKEN=\rB=2\r", "A=1\r@\r\nB=2\r"),
            (
                "DISCORD_TOKEN: old\n\nMTIz.old.old\nDISCORD_TOKEN=\"old\nDARA_THREADS=1\n",
                "@\n\nDARA_THREADS=1\n",
            ),
            (
                "# DISCORD_TOKEN=old\nA=\"\nDISCORD_TOKEN=theirs\n\"\n",
                "# DISCORD_TOKEN=old\nA=\"\nDISCORD_TOKEN=theirs\n\"\n@\n",
            ),
        ] {
            let after = after.replace('@', "DISCORD_TOKEN=new");
            assert_eq!(String::from_utf8(edited(before.as_bytes())).unwrap(), after);
            let [before, after] = [before, &after].map(|text| format!("\u{feff}{text}"));
            assert_eq!(edited(before.as_bytes()), after.as_bytes());
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(order));
                assert_eq!(edited(&utf16(&before)), utf16(&after));
            }
        }
        assert_eq!(edited(b"A=caf\xe9\n"), b"A=caf\xe9\nDISCORD_TOKEN=new\n");
    }
}
