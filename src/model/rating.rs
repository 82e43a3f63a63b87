//! Glicko-2, and the tables that rank a server's members. Each game is a rating period, and so is
//! each whole week without one.

use std::ops::Range;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::ids::{GameId, PlayerId, ServerId};
use super::member::Dailies;
use super::time::Day;
use crate::rules::{Level, Side, Variant};

const PROVISIONAL_ABOVE: f64 = 110.0;
/// With fewer games, a player is listed without a rank.
pub const GAMES_FOR_A_RANK: u32 = 3;
/// Rating points in a unit of Glicko-2's own scale, which volatility is measured in.
const GLICKO_SCALE: f64 = 173.7178;
const DAYS_IN_A_PERIOD: i64 = 7;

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
    /// As it was after the last game.
    pub strength: Strength,
    pub tally: Tally,
    pub played_on: Day,
}

impl Rating {
    /// What an idle period adds to the square of the deviation.
    fn growth(self) -> f64 {
        (GLICKO_SCALE * self.strength.volatility).powi(2)
    }

    /// The strength on a later day. It is never less certain than a newcomer's.
    fn strength_on(self, day: Day) -> Strength {
        let periods = (day - self.played_on.0).0 / DAYS_IN_A_PERIOD;
        if periods <= 0 {
            return self.strength;
        }
        let grown = (self.strength.deviation.powi(2) + periods as f64 * self.growth()).sqrt();
        Strength { deviation: grown.min(Strength::new().deviation), ..self.strength }
    }

    /// The first day on which it is provisional, if no game comes before.
    pub fn provisional_from(self) -> Day {
        if is_provisional(self.strength) {
            return Day::default();
        }
        let room = PROVISIONAL_ABOVE.powi(2) - self.strength.deviation.powi(2);
        self.played_on + DAYS_IN_A_PERIOD * (1 + i64::from((room / self.growth()) as u32))
    }

    pub fn shown_on(self, day: Day) -> ShownRating {
        self.strength_on(day).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

/// Takes a game that ended on `day` into White's and Black's ratings.
pub fn rate_game(ratings: &mut [Rating; 2], winner: Option<Side>, day: Day) -> [RatingChange; 2] {
    let after = strengths_after(ratings.map(|rating| rating.strength_on(day)), winner);
    Side::BOTH.map(|side| {
        ratings[side].played_on = day;
        ratings[side].tally.count(side, winner);
        let before = std::mem::replace(&mut ratings[side].strength, after[side]);
        RatingChange { before: before.rating, after: after[side].rating }
    })
}

/// A finished game that is not void, without its turns.
#[derive(Clone, Copy, Debug)]
pub struct PastResult {
    pub game: GameId,

    pub day: Day,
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

/// A [`Table`] of one server as it stands on a day.
#[derive(Clone, Copy, Debug)]
pub struct Ranking {
    pub server: ServerId,
    pub table: Table,
    pub day: Day,
}

/// The parts of a table, from the top. Only a table of ratings has more than the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Established,
    Provisional,
    /// Those with too few games.
    Unranked,
}

impl Tier {
    pub const ALL: [Tier; 3] = [Tier::Established, Tier::Provisional, Tier::Unranked];
}

/// How many a table lists in each [`Tier`].
#[derive(Clone, Copy, Debug, Default)]
pub struct TableSize(pub [u32; 3]);

impl TableSize {
    /// A tier's places in the table, counted from 0.
    pub fn places(self, tier: Tier) -> Range<u32> {
        let above = self.0[..tier as usize].iter().sum();
        above..above + self.0[tier as usize]
    }

    pub fn ranked(self) -> u32 {
        self.places(Tier::Unranked).start
    }

    pub fn all(self) -> u32 {
        self.places(Tier::Unranked).end
    }
}

/// A line of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Scores that read the same share a rank.
    pub rank: Option<u32>,
    pub player: PlayerId,
    pub name: Option<String>,
    pub score: Score,
    /// The rating points won or lost in the last seven days, if any game was rated.
    pub movement: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Rating(ShownRating, Tally),
    Level(Level),
    Dailies(Dailies),
}

impl Score {
    pub fn is_provisional(self) -> bool {
        matches!(self, Score::Rating(rating, _) if rating.is_provisional)
    }

    pub fn tier(self) -> Tier {
        match self {
            Score::Rating(_, tally) if tally.games() < GAMES_FOR_A_RANK => Tier::Unranked,
            _ if self.is_provisional() => Tier::Provisional,
            _ => Tier::Established,
        }
    }

    /// The whole number that it is ranked by.
    pub fn figure(self) -> f64 {
        match self {
            Score::Rating(shown, _) => shown.rating.round(),
            Score::Level(level) => level.number().into(),
            Score::Dailies(dailies) => dailies.solved.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(deviation: f64, volatility: f64) -> Rating {
        let strength = Strength { rating: 1700.0, deviation, volatility };
        Rating { strength, played_on: Day(20_000), ..Rating::default() }
    }

    #[test]
    fn an_idle_week_is_a_rating_period_without_games() {
        let idle = rating(60.0, 0.06);
        assert_eq!(idle.strength_on(Day(20_006)), idle.strength);
        let mut expected = idle.strength;
        for week in 1..2000 {
            expected = skillratings::glicko2::decay_deviation(&expected);
            let strength = idle.strength_on(Day(20_000 + 7 * week));
            assert!((strength.deviation - expected.deviation).abs() < 1e-6, "week {week}");
            assert_eq!(strength.rating, 1700.0);
        }
    }

    #[test]
    fn a_rating_turns_provisional_on_the_day_that_it_names() {
        for deviation in (45..=110).map(f64::from) {
            let idle = rating(deviation, 0.05 + deviation / 5000.0);
            let day = idle.provisional_from();
            assert!(!idle.shown_on(day - 1).is_provisional && idle.shown_on(day).is_provisional);
        }
    }
}
