use super::{Ending, GameResult, Illegal, Outcome, Position, Turn};

pub(crate) const QUIET_SLIDES_TO_DRAW: u16 = 100;
const REPETITIONS_TO_DRAW: usize = 3;

/// A start and the legal turns played from it. Unlike a position, it knows the draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The position before each turn.
    earlier: Vec<Position>,
    turns: Vec<Turn>,
    position: Position,
}

impl Game {
    /// A game with no turns yet.
    pub fn new(start: Position) -> Game {
        Game { earlier: Vec::new(), turns: Vec::new(), position: start }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub(crate) fn start(&self) -> &Position {
        self.earlier.first().unwrap_or(&self.position)
    }

    /// The position before each turn.
    pub(crate) fn earlier(&self) -> &[Position] {
        &self.earlier
    }

    /// Plays a turn, or changes nothing and names the rule that forbids it.
    pub fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        if self.draw().is_some() {
            return Err(Illegal::GameOver);
        }
        let next = self.position.play(turn)?;
        self.earlier.push(std::mem::replace(&mut self.position, next));
        self.turns.push(match turn {
            Turn::Pair(one, other) => Turn::pair(one, other),
            _ => turn,
        });
        Ok(())
    }

    /// The game after a turn that the caller knows to be legal.
    pub(crate) fn after(&self, turn: Turn) -> Game {
        let mut next = self.clone();
        next.earlier.push(self.position);
        next.turns.push(turn);
        next.position = self.position.after(turn);
        next
    }

    /// Takes back every turn after the first `turns`.
    pub(crate) fn truncate(&mut self, turns: usize) {
        if let Some(&position) = self.earlier.get(turns) {
            self.position = position;
            self.earlier.truncate(turns);
            self.turns.truncate(turns);
        }
    }

    /// How the rules have ended the game, if they have.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.win().or_else(|| self.draw().map(|ending| Outcome { winner: None, ending }))
    }

    pub(crate) fn result(&self) -> Option<GameResult> {
        self.outcome().map(|outcome| GameResult::of(outcome.winner))
    }

    fn draw(&self) -> Option<Ending> {
        // Nothing from before the last capture or drop can come back.
        let recent = self.earlier.iter().rev().take(self.position.quiet_slides().into());
        if 1 + recent.filter(|past| past.repeats(&self.position)).count() >= REPETITIONS_TO_DRAW {
            Some(Ending::Repetition)
        } else {
            (self.position.quiet_slides() >= QUIET_SLIDES_TO_DRAW).then_some(Ending::NoCaptures)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Side;

    fn played(start: &str, turns: &str) -> Game {
        let mut game = Game::new(start.parse().unwrap());
        turns.split(' ').for_each(|turn| game.play(turn.parse().unwrap()).unwrap());
        game
    }

    #[test]
    fn the_third_repetition_draws_and_ends_play() {
        let start = "dara b.b.b/...../...../...../...../w.w.w w 0 0 0";
        let mut game = played(start, "a1-a2 a6-a5 a2-a1 a5-a6 a1-a2 a6-a5 a2-a1");
        assert_eq!(game.outcome(), None);
        game.play("a5-a6".parse().unwrap()).unwrap();
        assert_eq!(game.outcome(), Some(Outcome { winner: None, ending: Ending::Repetition }));
        assert_eq!(game.play("a1-a2".parse().unwrap()), Err(Illegal::GameOver));
    }

    #[test]
    fn a_win_on_the_hundredth_slide_comes_first() {
        let start = "dara bbb.w/www../...../...../...../..... w 0 0 99";
        assert_eq!(played(start, "e6-e5").outcome().unwrap().ending, Ending::NoCaptures);
        let trapped = Outcome { winner: Some(Side::White), ending: Ending::Trapped };
        assert_eq!(played(start, "e6-d6").outcome(), Some(trapped));
    }
}
