//! What must hold of each parser, whatever it is given. .ci/fuzz searches for inputs that break
//! it, and `cargo test` tries seeded ones.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::rules::{Entry, Position, Record, Turn, typed_squares};
use crate::{chat, cli, lab};

pub struct Parser {
    pub name: &'static str,
    /// Good inputs, to make bad ones from.
    pub samples: &'static [&'static str],
    /// Panics if it finds a fault, and tells whether the input was accepted.
    pub check: fn(&[u8]) -> bool,
}

const SECRET: &str = "s3cr3t";
const POSITIONS: [&str; 4] = [
    "dara bb.../b..../...../..bbb/..w../ww... w 0 0 0",
    "dala ....../....../..ww../....../....../...... b 10 12 0",
    "shiva WWW../b.b../.b.../...../..w.b/ww... w 0 0 12 1 0",
    "derrah b.b.b.b/......./...w.../...w.../.ww.w../b.....b w 0 0 99",
];

pub const PARSERS: [Parser; 6] = [
    Parser {
        name: "turn",
        samples: &["c3", "c3,d4", "e2-d2xa1xa6", "C2 to c1 takes a5"],
        check: turn,
    },
    Parser { name: "position", samples: &POSITIONS, check: position },
    Parser {
        name: "record",
        samples: &[
            "[Variant \"dala\"]\n[Board \"6x6\"]\n[White \"A \\\"B\\\"\"]\n\n1. c3,d4 c4,d3 1/2-1/2",
            "[Result \"1-0\"] [Position \"dara bb.../b..../...../...../..w../ww... b 0 0 0\"]\n\
             1... a5-a4 2. c2-c1xa4",
            "Club final\n```pgn\n> [White “A”]\n% saved\n1. c3! {a {b}} 1… c4 $1 ; fine\n\
             2. b3 (2. a1 (2. a2)) d3 +/- ½–½\n```\nWell played",
        ],
        check: record,
    },
    Parser {
        name: "control",
        samples: &[
            "tap:12.a0f3:30.9c1:c3c4e",
            "game:resign-now:12.a0f3",
            "challenge:accept:3.f",
            "offer:12.a0f3:30:true",
            "page:7:dara.2:4",
            "review:12.a0f3:9:1",
            "lesson:2:0:c2",
            "puzzle:5.1b:2:c3c4",
            "set:compact:true",
            "admin:bar:7",
        ],
        check: control,
    },
    Parser {
        name: "ugi",
        samples: &[
            "setoption name Hash value 64",
            "position startpos moves c3 c4",
            "position fen dara bb.../b..../...../...../..w../ww... w 0 0 0 moves c2-c1xa5",
            "go p1time 9223372036854775807 p2time -5 p1inc 100 p2inc 100",
            "go depth 3 nodes 1000 movetime 50 infinite",
            "query result",
        ],
        check: |bytes| lab::reads_as_ugi(&String::from_utf8_lossy(bytes)),
    },
    Parser {
        name: "settings",
        samples: &[
            "export DISCORD_TOKEN = \"Bot s3cr3t\" # mine\r\nDARA_THREADS=2\n",
            "DATABASE_URL=sqlite://s3cr3t%20.db?mode=rwc\nDARA_METRICS_ADDR='localhost:9100'",
            "DISCORD_API_URL=http://s3cr3t:3000/\nDISCORD_API_URL=",
            "a-b.c=\"x \\\"\nDISCORD_TOKEN=s3cr3t\n\"\nDARA_THREADS=2\nB='open",
            "J={\"DISCORD_TOKEN\": \"s3cr3t\"}\nDARA_BACKUPS=off\nexport DISCORD_TOKEN",
        ],
        check: settings,
    },
];

/// What is read must be written so that it reads the same.
fn round_trip<T>(bytes: &[u8]) -> Option<T>
where
    T: FromStr<Err: Debug> + Display + Debug + PartialEq,
{
    let read: T = String::from_utf8_lossy(bytes).parse().ok()?;
    assert_eq!(read.to_string().parse::<T>().unwrap(), read);
    Some(read)
}

fn turn(bytes: &[u8]) -> bool {
    let written = round_trip::<Turn>(bytes);
    let typed = typed_squares(&String::from_utf8_lossy(bytes)).ok();
    for position in POSITIONS.map(|text| text.parse::<Position>().unwrap()) {
        if let Some(turn) = written {
            assert_eq!(position.play(turn).is_ok(), position.turns().contains(&turn));
        }
        if let Some(Ok(Entry::Complete(turn))) = typed.as_ref().map(|it| position.enter(it)) {
            assert!(position.turns().contains(&turn));
        }
    }
    written.is_some() || typed.is_some()
}

/// Nothing checks a position again, so every one that is accepted must be safe to play from.
fn position(bytes: &[u8]) -> bool {
    let Some(position) = round_trip::<Position>(bytes) else { return false };
    for turn in position.turns() {
        let next = position.play(turn).unwrap();
        assert_eq!(next.to_string().parse(), Ok(next));
    }
    true
}

fn record(bytes: &[u8]) -> bool {
    round_trip::<Record>(bytes).is_some()
}

fn control(bytes: &[u8]) -> bool {
    let Some(id) = chat::rewrite_control(&String::from_utf8_lossy(bytes)) else { return false };
    assert!(id.len() <= 100, "{id} is too long for Discord");
    assert_eq!(chat::rewrite_control(&id), Some(id));
    true
}

fn settings(bytes: &[u8]) -> bool {
    let read = cli::settings_in(bytes);
    assert!(!read.as_ref().is_err_and(|error| error.to_lowercase().contains(SECRET)), "{read:?}");
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')) {
        let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16());
        assert_eq!(cli::settings_in(&utf16.flat_map(u16::to_le_bytes).collect::<Vec<_>>()), read);
    }
    read.is_ok()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;

    #[test]
    fn every_sample_is_accepted() {
        for parser in PARSERS {
            for sample in parser.samples {
                assert!((parser.check)(sample.as_bytes()), "{sample}");
            }
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(2000))]

        #[test]
        fn damaged_samples_break_no_parser(
            sample: Index,
            edits in vec((any::<Index>(), 0..3_usize, "[0-9a-gwxW ]{0,5}|[ -~\n\r]|\\PC"), 1..3),
        ) {
            for parser in PARSERS {
                let mut bytes = sample.get(parser.samples).as_bytes().to_vec();
                for (place, cut, junk) in &edits {
                    let from = place.index(bytes.len() + 1);
                    bytes.splice(from..bytes.len().min(from + cut), junk.bytes());
                }
                (parser.check)(&bytes);
            }
        }
    }
}
