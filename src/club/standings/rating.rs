//! Rating a game as it ends.

use crate::club::error::Result;
use crate::model::*;
use crate::rules::Side;
use crate::store::{StoreError, Writer};

const MOST_RATED_GAMES_A_DAY: u32 = 10;

/// Whether these are two people who have yet to reach the day's limit of rated games.
pub async fn may_be_rated(tx: &mut Writer, server: ServerId, seats: &[Seat; 2]) -> Result<bool> {
    let [Seat::Person(white), Seat::Person(black)] = seats else { return Ok(false) };
    let today = tx.now.day().start();
    let played = tx.count_rated_games_between(server, [white.id, black.id], today).await?;
    Ok(played < MOST_RATED_GAMES_A_DAY)
}

/// Rates a game that has just ended.
pub async fn rate(
    tx: &mut Writer,
    game: &HostedGame,
    finish: &Finish,
) -> Result<Option<[RatingChange; 2]>> {
    let server = game.server();
    let [Seat::Person(white), Seat::Person(black)] = &game.seats else { return Ok(None) };
    if !game.terms.rated || white.barred || black.barred {
        return Ok(None);
    }
    let pool = RatingPool { server, season: finish.season, variant: game.terms.setup.variant() };
    let (pair, mut ratings) = ([white.id, black.id], [Rating::default(); 2]);
    for side in Side::BOTH {
        ratings[side] = match tx.rating(pool, pair[side]).await {
            // A recomputation makes the rating again from its games, this one among them.
            Err(StoreError::Unreadable) => {
                return Ok(tx.mark_outdated(pool).await.map(|()| None)?);
            }
            rating => rating?.unwrap_or_default(),
        };
    }
    let changes = rate_game(&mut ratings, finish.winner, finish.at.day());
    for side in Side::BOTH {
        tx.set_rating(pool, pair[side], Some(ratings[side])).await?;
    }
    Ok(Some(changes))
}
