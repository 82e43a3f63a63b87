//! Matches between two players, from random openings that each plays with both colours.

mod player;
mod program;
mod tally;

use std::sync::atomic::{AtomicBool, Ordering};

use rand::{RngExt, SeedableRng};

pub use self::player::Player;
use self::player::Seat;
pub use self::program::ProgramError;
pub use self::tally::Tally;
use super::{Dice, in_parallel, random_game};
use crate::engine::Engine;
use crate::engine::limits::Limits;
use crate::engine::trail::mix;
use crate::rules::{Game, Setup, Side};

/// Positions of one game share a result, so more of them would add little.
const CHANCES_PER_GAME: usize = 3;

pub struct Match {
    pub players: [Player; 2],
    /// For each turn of each player.
    pub limits: [Limits<'static>; 2],
    pub setup: Setup,
    pub openings: usize,
    pub opening_turns: usize,
    /// A game ends as a win once the mover is this many counters ahead.
    pub winning_lead: Option<u8>,
    /// Whether to review a few turns of each game, to compare the chances with the results.
    pub checks_chances: bool,
    pub seed: u64,
}

/// One game of a match.
struct Played {
    /// The first player's colour.
    first: Side,
    winner: Option<Side>,
    turns: usize,
    /// For each player, its turns and their nodes.
    effort: [(u64, u64); 2],
    white_chances: Vec<f32>,
}

impl Match {
    /// Calls `report` after each game.
    pub fn run(&self, threads: usize, report: impl Fn() + Sync) -> Result<Tally, ProgramError> {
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
        Ok(Tally {
            names: self.players.each_ref().map(Player::to_string),
            setup: self.setup,
            games,
        })
    }

    fn play(&self, index: u64) -> Result<Played, ProgramError> {
        let mut opening_dice = Dice::seed_from_u64(mix(self.seed, index / 2));
        let mut game = random_game(self.setup, self.opening_turns, &mut opening_dice);
        let mut dice = Dice::seed_from_u64(mix(!self.seed, index));
        let first = Side::BOTH[index as usize % 2];
        let seat = |player: usize| Seat::new(&self.players[player], &game, self.limits[player]);
        let (mut seats, mut effort) = ([seat(0)?, seat(1)?], [(0, 0); 2]);
        let winner = loop {
            if let Some(winner) = self.result(&game) {
                break winner;
            }
            let player = usize::from(game.position().mover() != first);
            let (turn, nodes) = seats[player].choose(&game, self.limits[player], &mut dice)?;
            game.play(turn).expect("a seat gives only legal turns");
            effort[player] = (effort[player].0 + 1, effort[player].1 + nodes);
        };
        let turns = game.turns().len();
        let white_chances = (0..if self.checks_chances { CHANCES_PER_GAME } else { 0 })
            .map(|_| Engine::new().judge(&game, dice.random_range(0..turns)).white_chance)
            .collect();
        Ok(Played { first, winner, turns, effort, white_chances })
    }

    fn result(&self, game: &Game) -> Option<Option<Side>> {
        let (position, mover) = (game.position(), game.position().mover());
        let lead = position.material(mover).saturating_sub(position.material(!mover));
        let is_far_ahead = self.winning_lead.is_some_and(|winning| lead >= winning);
        game.outcome().map(|outcome| outcome.winner).or(is_far_ahead.then_some(Some(mover)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contest(first: &str, second: &str, openings: usize) -> Match {
        Match {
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

    fn share(contest: Match) -> f64 {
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
            let share = share(Match { setup, ..contest("engine", "textbook", 8) });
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
