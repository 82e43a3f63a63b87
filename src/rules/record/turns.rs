//! The turns below a record's tags, with their numbers and the result.

use super::error::RecordError;
use super::scanner::{Lexeme, Scanner, split_tag_name};
use crate::rules::{Game, GameResult, Position, Side, Turn, TurnNumber};

/// Plays the turns. Also returns each result that is written among them, with `None` for `*`.
pub fn play_turns(
    mut scanner: Scanner<'_>,
    start: Position,
) -> Result<(Game, Vec<Option<GameResult>>), RecordError> {
    let (mut game, mut results) = (Game::new(start), Vec::new());
    let (mut label, mut numbering) = (None, Numbering::new(start));
    while scanner.skip_annotations()? {
        let (line, index) = (scanner.line, game.turns().len());
        let second_game = |sign| Err(RecordError::SeveralGames { line, sign });
        if split_tag_name(scanner.rest).is_some() {
            return second_game("a tag stands below the turns");
        }
        let text = match scanner.take_token(start.setup().rules().paired_drops) {
            Lexeme::Word(text) => text,
            Lexeme::Number { number, for_black } => {
                label = Some((number, for_black));
                continue;
            }
            Lexeme::Result(result) => {
                results.push(result);
                continue;
            }
        };
        let TurnNumber { number, side } = start.turn_number(index);
        let turn = match (text.parse::<Turn>(), results.is_empty()) {
            (Ok(turn), true) => turn,
            (Ok(_), false) => return second_game("turns follow the result"),
            // Words after the result are a remark.
            (Err(_), false) => continue,
            (Err(cause), true) => {
                let text = text.chars().take(20).collect();
                return Err(RecordError::Unreadable { number, side, text, cause });
            }
        };
        if !numbering.fits(index, label) {
            return match label {
                Some((1, false)) if index > 1 => second_game("the numbering starts again"),
                _ => Err(RecordError::Numbering { line, number, side, turn }),
            };
        }
        game.play(turn).map_err(|rule| RecordError::Illegal { number, side, turn, rule })?;
        label = None;
    }
    Ok((game, results))
}

/// Checks the turns' numbers, because one that does not fit is the sign of a missing turn.
struct Numbering {
    start: Position,
    /// The first turn's number. A game from a position may keep those of the game it came from.
    first: Option<usize>,
    /// Whether the numbers so far count pairs of turns, as PGN's do.
    counts_pairs: bool,
    /// Whether they count every turn.
    counts_turns: bool,
}

impl Numbering {
    fn new(start: Position) -> Numbering {
        let first = (start == start.setup().start()).then_some(1);
        Numbering { start, first, counts_pairs: true, counts_turns: true }
    }

    /// Takes in the next turn's label, if it has one: its number, and whether it has `...`.
    fn fits(&mut self, index: usize, label: Option<(usize, bool)>) -> bool {
        let Some((written, for_black)) = label else {
            self.counts_turns = false;
            return self.counts_pairs;
        };
        let TurnNumber { number, side } = self.start.turn_number(index);
        let first = *self.first.get_or_insert(written.saturating_sub(number - 1));
        let steps = written.checked_sub(first);
        let is_right_side = for_black == (side == Side::Black) || index == 0 && !for_black;
        self.counts_pairs &= steps == Some(number - 1) && is_right_side;
        self.counts_turns &= steps == Some(index) && !for_black;
        self.counts_pairs || self.counts_turns
    }
}
