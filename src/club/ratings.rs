//! Glicko-2, with each game as a rating period.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{Club, Finish, Result, Seat, StoredGame, Venue};
use crate::rules::Side;
use crate::store::{League, PlayerId, Rating, RatingChange, Strength, Tally, Writer};

pub(super) const UNRATED: Strength =
    Strength { rating: 1500.0, deviation: 350.0, volatility: 0.06 };
const PROVISIONAL_ABOVE: f64 = 110.0;
const MOST_RATED_GAMES_A_DAY: u32 = 10;
pub(super) const NEW: Rating =
    Rating { strength: UNRATED, tally: Tally { wins: 0, draws: 0, losses: 0 } };

pub fn is_provisional(strength: Strength) -> bool {
    strength.deviation > PROVISIONAL_ABOVE
}

/// Both sides' strengths after one game.
pub(super) fn strengths_after(before: [Strength; 2], winner: Option<Side>) -> [Strength; 2] {
    let [white, black] = before.map(|Strength { rating, deviation, volatility }| Glicko2Rating {
        rating,
        deviation,
        volatility,
    });
    let for_white = match winner {
        Some(Side::White) => Outcomes::WIN,
        Some(Side::Black) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let after: [Glicko2Rating; 2] =
        glicko2(&white, &black, &for_white, &Glicko2Config::new()).into();
    after.map(|Glicko2Rating { rating, deviation, volatility }| Strength {
        rating,
        deviation,
        volatility,
    })
}

pub(super) fn count(tally: &mut Tally, side: Side, winner: Option<Side>) {
    match winner {
        None => tally.draws += 1,
        Some(winner) if winner == side => tally.wins += 1,
        Some(_) => tally.losses += 1,
    }
}

pub(super) fn apply(ratings: &mut [Rating; 2], winner: Option<Side>) -> [RatingChange; 2] {
    let after = strengths_after(ratings.map(|rating| rating.strength), winner);
    Side::BOTH.map(|side| {
        count(&mut ratings[side].tally, side, winner);
        let before = std::mem::replace(&mut ratings[side].strength, after[side]);
        RatingChange { before: before.rating, after: after[side].rating }
    })
}

impl Club {
    /// Whether two players have yet to reach the day's limit of rated games.
    pub(super) async fn may_be_rated(
        &self,
        tx: &mut Writer,
        venue: Venue,
        pair: [PlayerId; 2],
    ) -> Result<bool> {
        let today = self.now().day().start();
        Ok(tx.count_rated_games_between(venue, pair, today).await? < MOST_RATED_GAMES_A_DAY)
    }

    /// Rates a game that has just ended. One past the daily limit becomes unrated for good.
    pub(super) async fn rate(
        &self,
        tx: &mut Writer,
        game: &mut StoredGame,
        finish: &Finish,
    ) -> Result<Option<[RatingChange; 2]>> {
        let venue = game.room.venue;
        let (Some(server), [Seat::Person(white), Seat::Person(black)]) =
            (venue.server(), &game.seats)
        else {
            return Ok(None);
        };
        let pair = [white.id, black.id];
        game.terms.rated = game.terms.rated && self.may_be_rated(tx, venue, pair).await?;
        if !game.terms.rated || white.barred || black.barred {
            return Ok(None);
        }
        let league = League { server, season: finish.season, variant: game.terms.setup.variant() };
        let mut ratings = [NEW; 2];
        for side in Side::BOTH {
            let own = tx.ratings_of(pair[side], venue, league.season).await?;
            let known = own.into_iter().find(|&(variant, _)| variant == league.variant);
            ratings[side] = known.map_or(NEW, |(_, rating)| rating);
        }
        let changes = apply(&mut ratings, finish.winner);
        for side in Side::BOTH {
            tx.set_rating(league, pair[side], Some(ratings[side])).await?;
        }
        Ok(Some(changes))
    }
}
