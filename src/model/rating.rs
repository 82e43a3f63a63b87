//! Glicko-2 with each game as a rating period, and the tables that rank a server's members.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::ids::{GameId, PlayerId, ServerId};
use super::member::Dailies;
use crate::rules::{Level, Side, Variant};

const PROVISIONAL_ABOVE: f64 = 110.0;

/// A rating, its deviation and its volatility. The default is a newcomer's.
pub type Strength = Glicko2Rating;

pub fn is_provisional(strength: Strength) -> bool {
    strength.deviation > PROVISIONAL_ABOVE
}

/// A rating as it stands beside a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShownRating {
    pub rating: f64,
    pub is_provisional: bool,
}

impl From<Strength> for ShownRating {
    fn from(strength: Strength) -> ShownRating {
        ShownRating { rating: strength.rating, is_provisional: is_provisional(strength) }
    }
}

/// Both sides' strengths after one game.
pub fn strengths_after([white, black]: [Strength; 2], winner: Option<Side>) -> [Strength; 2] {
    let for_white = match winner {
        Some(Side::White) => Outcomes::WIN,
        Some(Side::Black) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    glicko2(&white, &black, &for_white, &Glicko2Config::new()).into()
}

/// The games that are rated against one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingPool {
    pub server: ServerId,
    pub season: u32,
    pub variant: Variant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn count(&mut self, side: Side, winner: Option<Side>) {
        match winner {
            None => self.draws += 1,
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    pub strength: Strength,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

/// Takes one game into White's and Black's ratings.
pub fn rate_game(ratings: &mut [Rating; 2], winner: Option<Side>) -> [RatingChange; 2] {
    let after = strengths_after(ratings.map(|rating| rating.strength), winner);
    Side::BOTH.map(|side| {
        ratings[side].tally.count(side, winner);
        let before = std::mem::replace(&mut ratings[side].strength, after[side]);
        RatingChange { before: before.rating, after: after[side].rating }
    })
}

/// A finished game that is not void, without its turns.
#[derive(Clone, Copy, Debug)]
pub struct PastResult {
    pub game: GameId,
    pub variant: Variant,
    pub season: u32,
    /// `None` is the computer.
    pub players: [Option<PlayerId>; 2],
    pub winner: Option<Side>,
    pub ratings: Option<[RatingChange; 2]>,
}

impl PastResult {
    pub fn side_of(&self, player: PlayerId) -> Side {
        if self.players[Side::White] == Some(player) { Side::White } else { Side::Black }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Ratings { variant: Variant, season: u32 },
    Ladder,
    Dailies,
}

/// A line of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub rank: u32,
    pub player: PlayerId,
    pub name: Option<String>,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Rating(Rating),
    Level(Level),
    Dailies(Dailies),
}
