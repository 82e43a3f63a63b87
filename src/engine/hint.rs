//! Why a turn is good, in terms that a player can check on the board.

use super::proof::Aim;
use crate::rules::{Position, Side, Square, Turn};

/// The longest forced win that a hint announces, in the mover's turns.
const LONGEST_ANNOUNCED_WIN: u8 = 2;
const MOST_ROWS_THROUGH_A_SQUARE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub turn: Turn,
    pub reason: HintReason,
}

/// A file or a rank, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    File(u8),
    Rank(u8),
}

/// The first of these that is true of a turn. The rules decide that, not the evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintReason {
    /// It wins the game at once.
    Wins,
    /// Whatever the opponent answers, the next turn wins.
    WinsNextTurn,
    /// It captures, one counter or two.
    Captures,
    /// No other turn is legal.
    OnlyTurn,
    /// It takes the square where the opponent was ready to slide into a row on this line.
    BlocksRow(Line),
    /// It threatens to make a row on either of two squares.
    DoubleThreat,
    /// It threatens to make a row on this line with the next turn.
    Threatens(Line),
    /// It is a drop that leaves a row on this line one slide away, for when the drops are over.
    Prepares(Line),
    /// It is a drop on the one square that two enemy counters on this line lack for a row.
    Spoils(Line),
    /// It is a drop that makes two of a row on this line, with the third square empty.
    Pairs(Line),
    /// It is a drop on a square that lies in as many possible rows as any does.
    Centre,
    /// None of the above: the engine likes the position that it leads to best.
    Position,
}

impl HintReason {
    pub(super) fn of(before: &Position, turn: Turn) -> HintReason {
        let after = before.after(turn);
        if after.win().is_some() {
            HintReason::Wins
        } else if !after.is_dropping() && Aim::Win.is_forced_by(before, turn, LONGEST_ANNOUNCED_WIN)
        {
            HintReason::WinsNextTurn
        } else if !turn.captured().is_empty() {
            HintReason::Captures
        } else if before.perft(1) == 1 {
            HintReason::OnlyTurn
        } else {
            blocked_row(before, &after)
                .or_else(|| new_threat(before, &after))
                .or_else(|| quiet_drop(before, &after))
                .unwrap_or(HintReason::Position)
        }
    }
}

/// A row that one slide would make.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Threat {
    landing: Square,
    line: Line,
}

/// The rows that the mover could make now, if it had nothing left to drop.
fn threats(position: &Position) -> Vec<Threat> {
    let mut threats = Vec::new();
    for from in position.loose_counters() {
        for landing in position.slide_targets(from) {
            threats.extend(position.rows_made_by(from, landing).ends().map(|(one, other)| {
                let is_upright = one.file() == other.file();
                let line = if is_upright { Line::File(one.file()) } else { Line::Rank(one.rank()) };
                Threat { landing, line }
            }));
        }
    }
    threats
}

fn blocked_row(before: &Position, after: &Position) -> Option<HintReason> {
    let remaining = threats(after);
    let blocked = threats(&before.passed()).into_iter().find(|threat| {
        after.owner(threat.landing).is_some()
            && remaining.iter().all(|left| left.line != threat.line)
    })?;
    Some(HintReason::BlocksRow(blocked.line))
}

fn new_threat(before: &Position, after: &Position) -> Option<HintReason> {
    let (old, now) = (threats(before), threats(&after.passed()));
    let new = now.iter().find(|threat| !old.contains(threat))?;
    Some(if after.hand(before.mover()) > 0 {
        HintReason::Prepares(new.line)
    } else if now.iter().any(|other| other.landing != new.landing && other.line != new.line) {
        HintReason::DoubleThreat
    } else {
        HintReason::Threatens(new.line)
    })
}

fn quiet_drop(before: &Position, after: &Position) -> Option<HintReason> {
    let (mover, files) = (before.mover(), before.setup().files());
    let dropped =
        (after.counters(mover) & before.empty()).into_iter().filter(|_| before.is_dropping());
    let line_holding = |owners: &[Option<Side>; 2]| {
        dropped.clone().flat_map(|square| possible_rows(square, files)).find_map(
            |(line, others)| {
                let [one, other] = others.map(|square| after.owner(square));
                ([one, other] == *owners || [other, one] == *owners).then_some(line)
            },
        )
    };
    let is_central = |square| possible_rows(square, files).count() == MOST_ROWS_THROUGH_A_SQUARE;
    (line_holding(&[Some(!mover); 2]).map(HintReason::Spoils))
        .or_else(|| line_holding(&[Some(mover), None]).map(HintReason::Pairs))
        .or_else(|| dropped.clone().any(is_central).then_some(HintReason::Centre))
}

/// Each three squares in a line that include `square`, as the line and the other two.
fn possible_rows(square: Square, files: u8) -> impl Iterator<Item = (Line, [Square; 2])> {
    let (file, rank) = (square.file(), square.rank());
    let at = move |line, step| match line {
        Line::File(_) => Square::new(file, rank.checked_add_signed(step)?),
        Line::Rank(_) => Square::new(file.checked_add_signed(step).filter(|&it| it < files)?, rank),
    };
    [Line::File(file), Line::Rank(rank)].into_iter().flat_map(move |line| {
        let others = move |[one, other]: [i8; 2]| Some((line, [at(line, one)?, at(line, other)?]));
        [[-2, -1], [-1, 1], [1, 2]].into_iter().filter_map(others)
    })
}
