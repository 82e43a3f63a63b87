//! What a typed turn means in a game. Unlike a tap, it does not say which position it was meant for.

use super::game::HostedGame;
use super::refusal::{Refusal, ensure};
use crate::rules::{Illegal, Square, Turn};

/// What the marks between a turn's squares say that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum TurnForm {
    Pair,
    Slide,
    Unmarked,
}

impl TurnForm {
    pub fn of(text: &str) -> TurnForm {
        let text = text.to_lowercase();
        let has_any = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
        if has_any(&["-", "–", "—", ">", "→", "to", "vers", "slide"]) {
            TurnForm::Slide
        } else if has_any(&[",", "،", "+", "&", "and", "et", "drop"]) {
            TurnForm::Pair
        } else {
            TurnForm::Unmarked
        }
    }
}

impl HostedGame {
    /// The squares of the whole turn so far. Typed squares answer the board's question, such as which
    /// counter to take, unless they make sense only as a new start.
    pub fn read_typed(&self, typed: &[Square], form: TurnForm) -> Result<Vec<Square>, Refusal> {
        let position = self.play.position();
        let continued = [&self.begun, typed].concat();
        let is_new_start = typed.len() > 1 || position.enter(typed).is_ok();
        if !self.begun.is_empty() && (position.enter(&continued).is_ok() || !is_new_start) {
            return Ok(continued);
        }
        if position.setup().rules().paired_drops && typed.len() == 2 {
            // Two squares can be a pair or a slide, and a pair may arrive after the last drop.
            let own_last = self.last_turn_of(self.mover()).map(|index| self.play.turns()[index]);
            let may_be_pair = form == TurnForm::Pair
                || form == TurnForm::Unmarked && matches!(own_last, Some(Turn::Pair(..)));
            match position.hand(self.mover()) {
                0 => ensure(!may_be_pair, Refusal::DropsAreOver)?,
                _ => ensure(form != TurnForm::Slide, Refusal::Illegal(Illegal::MustDropPair))?,
            }
        }
        Ok(typed.to_vec())
    }
}
