//! What a turn does, in words that follow "it".

use crate::chat::text::{Language, say};
use crate::club::{HintReason, Line};
use crate::rules::{Position, Setup};

/// On the board of the first lesson, why the engine may not begin as that does.
pub fn first_drop_note(text: Language, position: &Position) -> Option<String> {
    (*position == Setup::default().start()).then(|| say!(text, "first-drop-note"))
}

/// For a turn that the reader could play.
pub fn own_reason(text: Language, reason: HintReason) -> String {
    let (key, line) = match reason {
        HintReason::Wins => ("hint-wins", None),
        HintReason::WinsNextTurn => ("hint-wins-next-turn", None),
        HintReason::Captures => ("hint-captures", None),
        HintReason::OnlyTurn => ("hint-only-turn", None),
        HintReason::BlocksRow(line) => ("hint-blocks", Some(line)),
        HintReason::DoubleThreat => ("hint-double-threat", None),
        HintReason::Threatens(line) => ("hint-threatens", Some(line)),
        HintReason::Prepares(line) => ("hint-prepares", Some(line)),
        HintReason::Spoils(line) => ("hint-spoils", Some(line)),
        HintReason::Pairs(line) => ("hint-pairs", Some(line)),
        HintReason::Centre => ("hint-centre", None),
        HintReason::Position => ("hint-position", None),
    };
    say!(text, key, line = line.map(|line| line_name(text, line)))
}

/// For a turn that may be anybody's, so without "your".
pub fn reason(text: Language, reason: HintReason) -> String {
    match reason {
        HintReason::WinsNextTurn => say!(text, "reason-wins-next-turn"),
        HintReason::OnlyTurn => say!(text, "reason-only-turn"),
        HintReason::Spoils(line) => say!(text, "reason-spoils", line = line_name(text, line)),
        _ => own_reason(text, reason),
    }
}

fn line_name(text: Language, line: Line) -> String {
    match line {
        Line::File(file) => say!(text, "line-file", file = char::from(b'a' + file).to_string()),
        Line::Rank(rank) => say!(text, "line-rank", rank = rank + 1),
    }
}
