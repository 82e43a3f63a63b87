//! What stands below the tags: the turns with their numbers, and the result.

use super::error::RecordError;
use super::scanner::{Scanner, is_digit, opens_tag};
use crate::rules::{Game, GameResult, Position, Side, TurnNumber};

/// What stands before a turn.
#[derive(Clone, Copy, Default, PartialEq)]
struct TurnLabel {
    number: Option<usize>,
    /// `...` stands in for White's turn.
    says_black: bool,
}

struct WrittenTurn {
    line: usize,
    label: TurnLabel,
    text: String,
}

pub struct WrittenTurns {
    start: Position,
    turns: Vec<WrittenTurn>,
    /// The label that no turn has followed yet.
    label: TurnLabel,
    /// `None` is `*`.
    pub results: Vec<Option<GameResult>>,
}

impl WrittenTurns {
    /// Reads a plain text. Words after the result or a closing code fence are remarks.
    pub fn read(mut scanner: Scanner<'_>, start: Position) -> Result<WrittenTurns, RecordError> {
        let (mut turns, mut label, mut results) = (Vec::new(), TurnLabel::default(), Vec::new());
        let mut follows_fence = false;
        loop {
            let fences = scanner.fences;
            scanner.skip_asides()?;
            if scanner.fences != fences {
                follows_fence = scanner.fences.is_multiple_of(2) && !turns.is_empty();
            }
            let (line, has_ended) = (scanner.line, !results.is_empty());
            let second_game = |sign| Err(RecordError::SeveralGames { line, sign });
            let may_remark = has_ended || follows_fence && !scanner.rest.starts_with(is_digit);
            if scanner.rest.is_empty() {
                return Ok(WrittenTurns { start, turns, label, results });
            } else if opens_tag(scanner.rest) {
                return second_game("a tag stands below the turns");
            } else if let Some(result) = scanner.take_result() {
                results.push(result);
            } else if may_remark && !scanner.at_turn() {
                scanner.take_prose();
            } else if let Some(number) = take_number(&mut scanner) {
                (label, follows_fence) =
                    (TurnLabel { number: Some(number), says_black: false }, false);
            } else if scanner.rest.starts_with('.') {
                label.says_black |= scanner.take_while(|symbol| symbol == '.').len() >= 3;
            } else if has_ended {
                return second_game("turns follow the result");
            } else {
                let text = take_turn(&mut scanner, start.setup().rules().paired_drops);
                turns.push(WrittenTurn { line, label: std::mem::take(&mut label), text });
                follows_fence = false;
            }
        }
    }

    pub fn is_blank(&self) -> bool {
        self.turns.is_empty() && self.results.is_empty() && self.label == TurnLabel::default()
    }

    pub fn play(&self) -> Result<Game, RecordError> {
        let fitting = self.fitting_labels();
        let first = self.turns.first().map(|turn| turn.label).filter(|it| it.number.is_some());
        let one = TurnLabel { number: Some(1), says_black: false };
        let mut doubtful = self.turns.iter().skip(fitting.max(2));
        if let Some(turn) = doubtful.find(|turn| turn.label == one || Some(turn.label) == first) {
            let sign = "the numbering starts again";
            return Err(RecordError::SeveralGames { line: turn.line, sign });
        }
        let mut game = Game::new(self.start);
        for (index, &WrittenTurn { line, ref text, .. }) in self.turns.iter().enumerate() {
            let TurnNumber { number, side } = self.start.turn_number(index);
            if text.contains(char::REPLACEMENT_CHARACTER) {
                return Err(RecordError::Encoding(line));
            }
            let turn = text.parse().map_err(|cause| {
                let text = text.chars().take(20).collect();
                RecordError::Unreadable { number, side, text, cause }
            })?;
            if index == fitting {
                return Err(RecordError::Numbering { line, number, side, turn });
            }
            game.play(turn).map_err(|rule| RecordError::Illegal { number, side, turn, rule })?;
        }
        Ok(game)
    }

    /// How many turns from the start fit one way of numbering: pairs that White begins, pairs that
    /// the first mover begins, or a number for every turn.
    fn fitting_labels(&self) -> usize {
        let in_pairs = self.fitting(2, self.start.mover() as usize).max(self.fitting(2, 0));
        let all_numbered = self.turns.iter().all(|turn| turn.label.number.is_some());
        if all_numbered { in_pairs.max(self.fitting(1, 0)) } else { in_pairs }
    }

    /// The same, for `group` turns to a number, of which the first number lacks `skipped`.
    fn fitting(&self, group: usize, skipped: usize) -> usize {
        let step = |index: usize| (index + skipped) / group;
        let number_at = |index: usize| self.turns[index].label.number;
        let first = (0..self.turns.len()).find_map(|index| Some((index, number_at(index)?)));
        let first_number = match first {
            Some((0, 0)) => 0,
            // A game from a position may keep the numbers of the game that it came from.
            Some((index, number)) if self.start != self.start.setup().start() => {
                number.saturating_sub(step(index)).max(1)
            }
            _ => 1,
        };
        let fits = |&index: &usize| {
            let TurnLabel { number, says_black } = self.turns[index].label;
            let is_expected =
                number.is_none_or(|it| it.checked_sub(first_number) == Some(step(index)));
            if says_black {
                return is_expected && self.start.turn_number(index).side == Side::Black;
            }
            let begins_group = index == 0 || step(index) != step(index - 1);
            is_expected && (number.is_none() || begins_group || number_at(index - 1) == number)
        };
        (0..self.turns.len()).take_while(fits).count()
    }
}

/// Takes `12`, `12)` or `12:`, and leaves any dots.
fn take_number(scanner: &mut Scanner<'_>) -> Option<usize> {
    let after = scanner.rest.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let is_longer = after.starts_with(char::is_alphanumeric)
        || after.strip_prefix(['.', ':', '-', '/']).is_some_and(|more| more.starts_with(is_digit));
    if is_longer {
        return None;
    }
    let number = scanner.move_to(after).parse().unwrap_or(usize::MAX);
    if let Some(rest) = after.trim_start_matches(['.', ' ']).strip_prefix([')', ':']) {
        scanner.move_to(rest);
    }
    Some(number)
}

/// Editors wrap lines at hyphens, and people put spaces around signs, so `c3- c4 x e5` is one turn.
/// Text that is no turn is taken too, to be named in the error.
fn take_turn(scanner: &mut Scanner<'_>, paired_drops: bool) -> String {
    if !scanner.rest.starts_with(char::is_alphabetic) {
        return scanner.take_while(|symbol| !symbol.is_whitespace()).to_owned();
    }
    let mut text = String::new();
    loop {
        text += scanner.take_while(char::is_alphanumeric);
        let ahead = scanner.rest.trim_start();
        let (sign, next) = if let Some(after) = ahead.strip_prefix('-') {
            ("-", after.strip_prefix('-').unwrap_or(after).trim_start())
        } else if let Some(after) = ahead.strip_prefix(',').filter(|_| text.len() == 2) {
            // Without pairs, `c3, c4` is a list. `c3,c4` may be Dala that lacks its tag.
            (",", if paired_drops { after.trim_start() } else { after })
        } else if text.ends_with(['x', 'X']) || ahead.starts_with(['x', 'X']) {
            ("", ahead)
        } else {
            return text;
        };
        if !next.starts_with(char::is_alphabetic) {
            return text;
        }
        text += sign;
        scanner.move_to(next);
    }
}
