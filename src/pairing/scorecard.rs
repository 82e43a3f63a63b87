//! Each entrant's tournament so far, gathered from the pairings.

use std::cmp::Ordering;

use super::colours::ColourHistory;
use super::competition::Competition;
use super::format::TournamentFormat;
use super::games::{GameStatus, WIN};
use crate::rules::Side;

#[derive(Clone, Debug, Default)]
pub(super) struct Scorecard {
    pub points: u32,
    pub byes: u32,
    /// One for each pairing, whatever became of its games: a forfeit or a void game never lets a pair meet again.
    pub opponents: Vec<usize>,
    /// A forfeited game gives nobody a colour.
    pub colours: ColourHistory,
    /// How their score compared with their opponent's, in the latest round and the one before. A bye
    /// counts as a weaker opponent.
    pub floats: [Option<Ordering>; 2],
    pub games: Vec<ScoredGame>,
    pub last_round: u32,
}

/// A game that counts.
#[derive(Clone, Copy, Debug)]
pub(super) struct ScoredGame {
    pub opponent: usize,
    pub result: GameStatus,
    pub points: u32,
}

impl Scorecard {
    pub fn meetings(&self, opponent: usize) -> u32 {
        self.opponents.iter().filter(|&&met| met == opponent).count() as u32
    }

    pub fn has_won_by_forfeit(&self) -> bool {
        self.games.iter().any(|game| game.result.is_forfeit() && game.points == WIN)
    }

    /// How much it would count against them to meet a weaker or a stronger score once more.
    pub fn repeated_float(&self, float: Ordering) -> u32 {
        let [latest, earlier] = self.floats.map(|past| float.is_ne() && past == Some(float));
        3 * u32::from(latest) + u32::from(earlier)
    }

    fn push_float(&mut self, float: Ordering) {
        self.floats = [Some(float), self.floats[0]];
    }
}

impl Competition {
    pub(super) fn scorecards(&self) -> Vec<Scorecard> {
        let mut cards = vec![Scorecard::default(); self.entrants.len()];
        for pairing in self.pairings() {
            let Some(players) = pairing.players(0) else {
                cards[pairing.white].byes += 1;
                cards[pairing.white].push_float(Ordering::Greater);
                cards[pairing.white].points += self.bye_points();
                continue;
            };
            let scores = players.map(|entrant| cards[entrant].points);
            let is_forfeited = pairing.games.first().is_some_and(|game| game.is_forfeit());
            for side in Side::BOTH {
                let (entrant, opponent) = (players[side], players[!side]);
                let card = &mut cards[entrant];
                card.points += pairing.points(entrant);
                card.opponents.push(opponent);
                card.push_float(scores[side].cmp(&scores[!side]));
                if !is_forfeited {
                    card.colours.push(side);
                }
                card.last_round = pairing.round;
                let scored = |(result, side): (GameStatus, Side)| {
                    Some(ScoredGame { opponent, result, points: result.points(side)? })
                };
                card.games.extend(pairing.games_of(entrant).filter_map(scored));
            }
        }
        cards
    }

    /// A won pairing, but nothing in a round robin: there it would favour those whose turn to sit out comes early.
    pub fn bye_points(&self) -> u32 {
        if self.format == TournamentFormat::RoundRobin { 0 } else { WIN * self.games as u32 }
    }
}
