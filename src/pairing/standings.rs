//! Ranks and tie-breaks.

use super::competition::{Attendance, Competition};
use super::format::{TieBreak, TournamentFormat};
use super::games::WIN;
use super::knockout;
use super::scorecard::{Scorecard, ScoredGame};

/// One row of the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1. Entrants who are level on everything share a rank, and the next is skipped.
    pub rank: usize,
    pub entrant: usize,
    /// In half points.
    pub points: u32,
    /// In quarter points, one for each of the format's [tie-breaks](TournamentFormat::tie_breaks).
    pub tie_breaks: Vec<u32>,
    /// Wins and losses are of games, and include forfeits but not byes.
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub byes: u32,
}

impl Competition {
    /// Every entrant, withdrawn or not, by rank and then by seed. A knock-out ranks by the round reached, and if it
    /// ends with no champion, nobody has rank 1.
    pub fn standings(&self) -> Vec<Placing> {
        let cards = self.scorecards();
        let tie_breaker = TieBreaker { competition: self, cards: &cards, round: self.round() };
        let placing = |(entrant, card): (usize, &Scorecard)| {
            let count =
                |points| card.games.iter().filter(|game| game.points == points).count() as u32;
            Placing {
                rank: 1,
                entrant,
                points: card.points,
                tie_breaks: self
                    .format
                    .tie_breaks()
                    .iter()
                    .map(|&kind| tie_breaker.value(kind, card))
                    .collect(),
                wins: count(WIN),
                draws: count(WIN / 2),
                losses: count(0),
                byes: card.byes,
            }
        };
        let mut placings: Vec<Placing> = cards.iter().enumerate().map(placing).collect();

        let is_knockout = self.format == TournamentFormat::Knockout;
        let progress = if is_knockout {
            self.rounds_reached()
        } else {
            cards.iter().map(|card| card.points).collect()
        };
        let merits: Vec<_> = progress
            .iter()
            .zip(&placings)
            .map(|(first, row)| {
                (self.entrants[row.entrant] != Attendance::Removed, first, row.tie_breaks.clone())
            })
            .collect();
        let best_rank = if is_knockout && knockout::ended_without_champion(self) { 2 } else { 1 };
        for (placing, merit) in placings.iter_mut().zip(&merits) {
            placing.rank =
                (1 + merits.iter().filter(|&other| other > merit).count()).max(best_rank);
        }
        placings.sort_by_key(|placing| placing.rank);
        placings
    }

    /// Who takes the title once it is over: a knock-out's champion, or else all of rank 1 who played a game.
    pub fn winners(&self) -> Vec<usize> {
        if self.format == TournamentFormat::Knockout {
            return self.champion().into_iter().collect();
        }
        let cards = self.scorecards();
        let first = self
            .standings()
            .into_iter()
            .filter(|placing| {
                placing.rank == 1 && self.entrants[placing.entrant] != Attendance::Removed
            })
            .map(|placing| placing.entrant);
        first
            .filter(|&entrant| cards[entrant].games.iter().any(|game| game.result.was_played()))
            .collect()
    }
}

struct TieBreaker<'a> {
    competition: &'a Competition,
    cards: &'a [Scorecard],
    round: u32,
}

impl TieBreaker<'_> {
    /// In quarter points.
    fn value(&self, kind: TieBreak, card: &Scorecard) -> u32 {
        let (games, per_pairing) = (card.games.iter(), self.competition.games as u32);
        match kind {
            TieBreak::Buchholz => {
                let opposition: u32 = games.map(|game| self.opposition(card, game)).sum();
                2 * opposition / per_pairing + 2 * card.byes * card.points
            }
            TieBreak::SonnebornBerger => {
                let earned: u32 = games.map(|game| game.points * self.opposition(card, game)).sum();
                earned + card.byes * self.competition.bye_points() * card.points
            }
            TieBreak::HeadToHead => games
                .filter(|game| self.cards[game.opponent].points == card.points)
                .map(|game| 2 * game.points)
                .sum(),
        }
    }

    /// The score that a game's opponent stands for. In a Swiss nobody should lose a tie for another's absence: a win
    /// by forfeit, like a bye, is against one's own score, and the rounds that an opponent was out of count as drawn.
    fn opposition(&self, card: &Scorecard, game: &ScoredGame) -> u32 {
        let opponent = &self.cards[game.opponent];
        match self.competition.format {
            TournamentFormat::Swiss { .. } if game.result.was_played() => {
                let rounds_out =
                    self.round.saturating_sub(opponent.opponents.len() as u32 + opponent.byes);
                opponent.points + rounds_out * self.competition.bye_points() / 2
            }
            TournamentFormat::Swiss { .. } if game.points == WIN => card.points,
            TournamentFormat::Swiss { .. } => 0,
            _ => opponent.points,
        }
    }
}
