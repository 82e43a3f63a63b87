//! Ranks, tie-breaks, medals and the title.

use super::competition::{Attendance, Competition};
use super::format::{TieBreak, TournamentFormat};
use super::games::WIN;
use super::scorecard::{Scorecard, ScoredGame};

const MEDALS: usize = 3;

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
    /// Only once it is over. The medal of rank 1 is the title.
    pub has_medal: bool,
    pub is_no_show: bool,
}

/// One of an entrant's games, as the tie-breaks count it. A bye counts as its pairing's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountedGame {
    /// `None` for a bye.
    pub opponent: Option<usize>,
    /// The half points that the entrant won in it.
    pub points: u32,
    /// The half points that the opponent counts for.
    pub opponent_score: u32,
}

/// What ranks an entrant before any score does, lowest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Eligibility {
    Removed,
    NoShow,
    Contender,
}

impl Competition {
    /// The entrants by rank and then by seed, without any who was removed before being paired.
    ///
    /// This is the one rule for places, medals and the title. Contenders rank first, then those who
    /// never came, then those who were removed. Within each, points and tie-breaks decide, or in a
    /// knock-out the round reached. Contenders of the first three ranks have the medals. If nobody
    /// has won, there are no medals, and nobody has rank 1.
    pub fn standings(&self) -> Vec<Placing> {
        let (cards, round) = (self.scorecards(), self.round());
        let is_knockout = self.format == TournamentFormat::Knockout;
        let progress = if is_knockout {
            self.rounds_reached()
        } else {
            cards.iter().map(|card| card.points).collect()
        };
        let is_listed = |&entrant: &usize| {
            let card = &cards[entrant];
            self.eligibility(entrant) != Eligibility::Removed
                || !card.opponents.is_empty()
                || card.byes > 0
        };
        let listed = (0..cards.len()).filter(is_listed);
        let mut placings =
            Vec::from_iter(listed.map(|entrant| self.placing_of(entrant, &cards, round)));
        let merits = Vec::from_iter(placings.iter().map(|row| {
            (self.eligibility(row.entrant), progress[row.entrant], row.tie_breaks.clone())
        }));
        let is_decided = if is_knockout {
            !self.survivors().is_empty()
        } else {
            cards.iter().any(|card| card.points > 0)
        };
        let has_winner = is_decided && merits.iter().any(|merit| merit.0 == Eligibility::Contender);
        let best_rank = if self.is_over && !has_winner { 2 } else { 1 };
        for (placing, merit) in placings.iter_mut().zip(&merits) {
            let ahead = merits.iter().filter(|&other| other > merit).count();
            placing.rank = ahead + 1;
            placing.has_medal =
                self.is_over && has_winner && merit.0 == Eligibility::Contender && ahead < MEDALS;
        }
        placings.sort_by_key(|placing| placing.rank);
        placings.iter_mut().for_each(|placing| placing.rank = placing.rank.max(best_rank));
        placings
    }

    /// Who has the title. Nobody has until it is over.
    pub fn winners(&self) -> Vec<usize> {
        let first = self.standings().into_iter().filter(|row| row.has_medal && row.rank == 1);
        first.map(|placing| placing.entrant).collect()
    }

    /// For each entrant, all that their tie-breaks are worked out from.
    pub fn counted_games(&self) -> Vec<Vec<CountedGame>> {
        let (cards, round) = (self.scorecards(), self.round());
        cards.iter().map(|card| self.counted_games_of(card, &cards, round)).collect()
    }

    fn eligibility(&self, entrant: usize) -> Eligibility {
        if self.entrants[entrant] == Attendance::Removed {
            Eligibility::Removed
        } else if self.no_shows.contains(&entrant) {
            Eligibility::NoShow
        } else {
            Eligibility::Contender
        }
    }

    /// Without its rank and its medal.
    fn placing_of(&self, entrant: usize, cards: &[Scorecard], round: u32) -> Placing {
        let card = &cards[entrant];
        let counted = self.counted_games_of(card, cards, round);
        let is_level = |game: &&CountedGame| {
            game.opponent.is_some_and(|opponent| cards[opponent].points == card.points)
        };
        let tie_break = |kind: &TieBreak| match kind {
            TieBreak::Buchholz => {
                counted.iter().map(|game| 2 * game.opponent_score).sum::<u32>() / self.games as u32
            }
            TieBreak::SonnebornBerger => {
                counted.iter().map(|game| game.points * game.opponent_score).sum()
            }
            TieBreak::HeadToHead => {
                counted.iter().filter(is_level).map(|game| 2 * game.points).sum()
            }
        };
        let count = |points| card.games.iter().filter(|game| game.points == points).count() as u32;
        Placing {
            rank: 1,
            entrant,
            points: card.points,
            tie_breaks: self.format.tie_breaks().iter().map(tie_break).collect(),
            wins: count(WIN),
            draws: count(WIN / 2),
            losses: count(0),
            byes: card.byes,
            has_medal: false,
            is_no_show: self.eligibility(entrant) == Eligibility::NoShow,
        }
    }

    /// In a Swiss nobody should lose a tie for another's absence. So a win by forfeit, like a bye,
    /// counts as one against one's own score, and the rounds that an opponent missed count as drawn.
    fn counted_games_of(
        &self,
        card: &Scorecard,
        cards: &[Scorecard],
        round: u32,
    ) -> Vec<CountedGame> {
        let counted = |game: &ScoredGame| {
            let opponent = &cards[game.opponent];
            let opponent_score = match self.format {
                TournamentFormat::Swiss { .. } if game.result.was_played() => {
                    let missed =
                        round.saturating_sub(opponent.opponents.len() as u32 + opponent.byes);
                    opponent.points + missed * self.bye_points() / 2
                }
                TournamentFormat::Swiss { .. } if game.points == WIN => card.points,
                TournamentFormat::Swiss { .. } => 0,
                _ => opponent.points,
            };
            CountedGame { opponent: Some(game.opponent), points: game.points, opponent_score }
        };
        let bye = CountedGame { opponent: None, points: WIN, opponent_score: card.points };
        let byes = std::iter::repeat_n(bye, (card.byes * self.bye_points() / WIN) as usize);
        card.games.iter().map(counted).chain(byes).collect()
    }
}
