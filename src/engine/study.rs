//! What a student asks: the best few turns, and whether a try is good.

use super::eval::{chance, white_chance};
use super::interface::Engine;
use super::review::{GOOD_BELOW, Judgement};
use crate::rules::{Game, Turn};

/// The most nodes that any of these answers takes. The unit tests ask for dozens, and get by on less.
pub const STUDY_NODES: u64 = if cfg!(test) { 45_000 } else { 900_000 };
const TURNS_LISTED: u64 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedTurn {
    pub turn: Turn,
    /// The share of the points that White can expect after it.
    pub white_chance: f32,
}

impl Engine {
    /// The three best turns, best first. Of turns that mirror each other, only one is listed.
    pub fn best_turns(&mut self, game: &Game) -> Vec<RatedTurn> {
        let (position, mut found, mut listed) = (game.position(), Vec::new(), Vec::new());
        for _ in 0..TURNS_LISTED {
            let search = self.analyse(game, STUDY_NODES / TURNS_LISTED).without(&listed);
            let Some(next) = search.run_steadily() else { break };
            listed.extend(position.equivalent_turns(next.turn));
            found.push((next.turn, next.score));
        }
        found.sort_by_key(|&(_, score)| -score);
        let rated =
            |(turn, score)| RatedTurn { turn, white_chance: white_chance(position.mover(), score) };
        found.into_iter().map(rated).collect()
    }

    /// Whether a legal turn is nearly as good as the one that a review wanted in place of an error.
    /// `game` stands before that error.
    pub fn mends(&mut self, game: &Game, error: &Judgement, tried: Turn) -> bool {
        let equivalents = game.position().equivalent_turns(tried);
        if equivalents.contains(&error.best) || equivalents.contains(&error.turn) {
            return equivalents.contains(&error.best);
        }
        let [best, played, tried] = [error.best, error.turn, tried].map(|turn| {
            let found = self.analyse(game, STUDY_NODES / 3).only(turn).run_steadily();
            found.map_or(0.0, |found| chance(found.score))
        });
        // These searches are not the review's, and may find the error smaller than it did.
        best - tried < GOOD_BELOW && tried > played
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{played, reviewed};
    use super::*;
    use crate::rules::Setup;

    const MUST_BLOCK: &str = "dara ....b/...../...../...../b.w../ww.b. b 0 0 0";

    #[test]
    fn the_opening_guide_lists_three_different_drops_best_first() {
        let game = Game::new(Setup::default().start());
        let best = Engine::new().best_turns(&game);
        assert_eq!(best.len(), 3);
        assert!(best.is_sorted_by(|one, next| one.white_chance >= next.white_chance));
        for (one, other) in [(0, 1), (0, 2), (1, 2)] {
            assert!(!game.position().equivalent_turns(best[one].turn).contains(&best[other].turn));
        }
    }

    #[test]
    fn chances_are_whites_and_a_finished_game_has_no_turns() {
        let best = Engine::new().best_turns(&played(MUST_BLOCK, ""));
        assert_eq!((best[0].turn.to_string().as_str(), best[1].white_chance), ("d1-c1", 1.0));
        let over = played(MUST_BLOCK, "e6-e5 c2-c1xd1");
        assert!(Engine::new().best_turns(&over).is_empty());
    }

    #[test]
    fn any_turn_that_is_as_good_mends_an_error_and_no_other() {
        // White can take any of three counters and win, and lets Black win instead.
        let start = "dara bb.../..b../...../...../..w../ww... w 0 0 0";
        let (before, error) = (played(start, ""), reviewed(&played(start, "a1-a2")).turns()[0]);
        let mut mending = before.position().turns();
        mending.retain(|&turn| Engine::new().mends(&before, &error, turn));
        assert_eq!(format!("{mending:?}"), "[c2-c1xa6, c2-c1xb6, c2-c1xc5]");
    }
}
