//! Why a turn is good, in terms that a player can check on the board.

#[cfg(test)]
mod tests;

use crate::rules::{Bitboard, Game, Position, Side, Square, Turn};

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
    /// It is a drop on the only square that would make two enemy counters on this line a row.
    Spoils(Line),
    /// It is a drop that makes two on this line, which one empty square would make a row.
    Pairs(Line),
    /// It is a drop on a square that lies in as many possible rows as any does.
    Centre,
    /// None of the above: the engine likes the position that it leads to best.
    Position,
}

impl HintReason {
    /// The turn must be legal.
    pub fn of(game: &Game, turn: Turn) -> HintReason {
        let (before, next) = (game.position(), game.after(turn));
        let (after, goes_on) = (next.position(), next.outcome().is_none());
        if after.win().is_some() {
            HintReason::Wins
        } else if goes_on && !after.is_dropping() && loses_to_the_next_turn(&next) {
            HintReason::WinsNextTurn
        } else if !turn.captured().is_empty() {
            HintReason::Captures
        } else if before.perft(1) == 1 {
            HintReason::OnlyTurn
        } else {
            // A turn that draws the game leaves nothing to threaten.
            (blocked_row(before, after).or_else(|| new_threat(before, after)))
                .or_else(|| quiet_drop(before, after))
                .filter(|_| goes_on)
                .unwrap_or(HintReason::Position)
        }
    }
}

/// Whether none of the mover's turns ends the game, and each can be answered with a win.
fn loses_to_the_next_turn(game: &Game) -> bool {
    game.position().turns().into_iter().all(|turn| {
        let next = game.position().after(turn);
        next.turns().into_iter().any(|answer| next.after(answer).win().is_some())
            && game.after(turn).outcome().is_none()
    })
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
    let rows = || dropped.clone().flat_map(|square| possible_rows(square, files));
    let held = |side: Side, row: Bitboard| row & after.counters(side);
    // A counter just beyond either end would make the three squares part of a longer run.
    let is_two_of = |side: Side, row: Bitboard| {
        held(side, row).len() == 2 && (after.counters(side) | row).rows().contains(row)
    };
    let is_open = |row: Bitboard| !(row & after.empty()).is_empty();
    let has_another_square = |two: Bitboard| {
        let mut rows = two.into_iter().flat_map(|square| possible_rows(square, files));
        rows.any(|(_, row)| row & two == two && is_open(row))
    };
    let spoiled =
        rows().find(|&(_, row)| is_two_of(!mover, row) && !has_another_square(held(!mover, row)));
    let paired = rows().find(|&(_, row)| is_two_of(mover, row) && is_open(row));
    let is_central = |square| possible_rows(square, files).count() == MOST_ROWS_THROUGH_A_SQUARE;
    (spoiled.map(|(line, _)| HintReason::Spoils(line)))
        .or(paired.map(|(line, _)| HintReason::Pairs(line)))
        .or_else(|| dropped.clone().any(is_central).then_some(HintReason::Centre))
}

/// Each three squares side by side that include `square`, with their line.
fn possible_rows(square: Square, files: u8) -> impl Iterator<Item = (Line, Bitboard)> {
    let (file, rank) = (square.file(), square.rank());
    let at = move |line, step| match line {
        Line::File(_) => Square::new(file, rank.checked_add_signed(step)?),
        Line::Rank(_) => {
            Square::new(file.checked_add_signed(step).filter(|&next| next < files)?, rank)
        }
    };
    [Line::File(file), Line::Rank(rank)].into_iter().flat_map(move |line| {
        (-2..=0).filter_map(move |first: i8| {
            Some((line, (first..first + 3).map(|step| at(line, step)).collect::<Option<_>>()?))
        })
    })
}
