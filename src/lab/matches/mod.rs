//! Matches between two players, from random openings that each plays with both colours.

mod contestant;
mod program;
mod report;

use std::sync::atomic::{AtomicBool, Ordering};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use self::contestant::ActiveContestant;
pub use self::contestant::Contestant;
use self::program::ProgramFault;
use self::report::{MatchGame, MatchReport};
use super::parallel::in_parallel;
use crate::engine::hash::mix;
use crate::engine::{Engine, Limits, ReviewJob};
use crate::rules::{Game, GameResult, SeededRng, Setup, Side, random_game};

/// Positions of one game share a result, so more of them would add little.
const CHANCES_PER_GAME: usize = 3;

pub struct EngineMatch {
    pub players: [Contestant; 2],
    /// For each turn of each player.
    pub limits: [Limits<'static>; 2],
    pub setup: Setup,
    pub openings: usize,
    pub opening_turns: usize,
    /// A game ends as a win once the mover is this many counters ahead.
    pub winning_lead: Option<u8>,
    /// Whether to review a few positions of each game, to compare the chances with the results.
    pub checks_chances: bool,
    pub seed: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` {1}")]
pub struct ProgramError(Contestant, ProgramFault);

impl EngineMatch {
    /// Calls `report` after each game.
    pub fn run(
        &self,
        threads: usize,
        report: impl Fn() + Sync,
    ) -> Result<MatchReport, ProgramError> {
        let has_failed = AtomicBool::new(false);
        let games = in_parallel(2 * self.openings, threads, |index| {
            (!has_failed.load(Ordering::Relaxed)).then(|| {
                let played = self.play(index as u64);
                has_failed.fetch_or(played.is_err(), Ordering::Relaxed);
                report();
                played
            })
        });
        let games = games.into_iter().flatten().collect::<Result<_, _>>()?;
        let names = self.players.each_ref().map(Contestant::to_string);
        Ok(MatchReport { names, setup: self.setup, games })
    }

    fn play(&self, index: u64) -> Result<MatchGame, ProgramError> {
        let mut opening_rng = SeededRng::seed_from_u64(mix(self.seed, index / 2));
        let mut game = random_game(self.setup, self.opening_turns, &mut opening_rng);
        let mut rng = SeededRng::seed_from_u64(mix(!self.seed, index));
        let first = Side::BOTH[index as usize % 2];
        let blame = |player: usize| move |fault| ProgramError(self.players[player].clone(), fault);
        let start = |player: usize| {
            let limits = self.limits[player];
            ActiveContestant::new(&self.players[player], self.setup, limits).map_err(blame(player))
        };
        let (mut players, mut effort) = ([start(0)?, start(1)?], [(0, 0); 2]);
        let result = loop {
            if let Some(result) = self.result(&game) {
                break result;
            }
            let player = usize::from(game.position().mover() != first);
            let chosen = players[player].choose(&game, self.limits[player], &mut rng);
            let (turn, nodes) = chosen.map_err(blame(player))?;
            game.play(turn).expect("a player gives only legal turns");
            effort[player] = (effort[player].0 + 1, effort[player].1 + nodes);
        };
        let turns = game.turns().len();
        let samples = if self.checks_chances { CHANCES_PER_GAME } else { 0 };
        let white_chances = (game.earlier().sample(&mut rng, samples))
            .map(|&position| ReviewJob::new(&Game::new(position)).run(&mut Engine::new(), |_| ()))
            .flat_map(|review| review.white_chances())
            .collect();
        Ok(MatchGame { first, result, turns, effort, white_chances })
    }

    fn result(&self, game: &Game) -> Option<GameResult> {
        let (position, mover) = (game.position(), game.position().mover());
        let lead = position.material(mover).saturating_sub(position.material(!mover));
        let is_far_ahead = self.winning_lead.is_some_and(|winning| lead >= winning);
        game.result().or(is_far_ahead.then_some(GameResult::Win(mover)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contest(first: &str, second: &str, openings: usize) -> EngineMatch {
        EngineMatch {
            players: [first, second].map(|player| player.parse().unwrap()),
            limits: [Limits::nodes(1_000); 2],
            setup: Setup::default(),
            openings,
            opening_turns: 4,
            winning_lead: None,
            checks_chances: false,
            seed: 1,
        }
    }

    fn share(contest: EngineMatch) -> f64 {
        contest.run(1, || ()).unwrap().share().0
    }

    #[test]
    fn equal_players_split_every_opening() {
        assert_eq!(contest("textbook", "textbook", 5).run(1, || ()).unwrap().share(), (0.5, 0.0));
    }

    #[test]
    fn the_result_does_not_depend_on_the_threads() {
        let [one, three] =
            [1, 3].map(|threads| contest("2", "novice", 6).run(threads, || ()).unwrap());
        assert_eq!(one.to_string(), three.to_string());
    }

    #[test]
    fn every_network_beats_the_textbook_with_as_many_nodes() {
        for setup in crate::engine::network::distinct_setups() {
            let share = share(EngineMatch { setup, ..contest("engine", "textbook", 8) });
            assert!(share > 0.7, "{setup}: {share}");
        }
    }

    #[test]
    fn the_ladder_begins_below_a_novice_and_rises() {
        assert!(share(contest("1", "novice", 20)) < 0.4);
        for (higher, lower) in [("2", "1"), ("3", "2"), ("4", "3"), ("5", "4")] {
            let share = share(contest(higher, lower, 15));
            assert!(share > 0.55, "{higher} against {lower}: {share}");
        }
    }

    #[test]
    fn a_program_that_cannot_start_is_named() {
        let error = contest("1", "ugi:./no-such-program", 1).run(1, || ()).err().unwrap();
        assert!(error.to_string().starts_with("`./no-such-program` cannot be started"), "{error}");
    }
}
