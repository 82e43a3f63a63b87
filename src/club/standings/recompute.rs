//! Rating a pool again from its games, as if void games and barred members' games had never been played.
//!
//! It goes in short transactions, so that a large pool holds up nobody's turn. A game that ends
//! meanwhile may be rated from old figures, but it is reached in its turn and put right.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::club::error::Result;
use crate::club::services::Services;
use crate::model::*;
use crate::store::Writer;

/// The games, or the ratings, that one transaction takes on.
const BATCH: u32 = 200;

struct Recomputation {
    pool: RatingPool,
    /// A ruling that is made during this pass marks the pool again, and so causes another pass.
    mark: i64,
    barred: HashSet<PlayerId>,
    /// How many of the server's finished games have been gone through.
    reached: u32,
    ratings: HashMap<PlayerId, Rating>,
    /// Whose stored rating may be wrong.
    unsaved: BTreeSet<PlayerId>,
}

/// Recomputes every pool of a server that is marked as outdated.
pub async fn recompute(services: &Services, server: ServerId) -> Result<()> {
    let _alone = services.recomputing.lock().await;
    let mut unfinished = None;
    loop {
        let mut tx = services.begin_unsynced().await?;
        if unfinished.is_none() {
            unfinished = Recomputation::next(&mut tx, server).await?;
        }
        let Some(work) = &mut unfinished else {
            tx.unschedule(Task::Recompute(server)).await?;
            return Ok(tx.commit().await?);
        };
        if work.step(&mut tx).await? {
            tx.unmark_outdated(work.mark).await?;
            tx.changed(Change::History(server));
            unfinished = None;
        }
        tx.commit().await?;
    }
}

impl Recomputation {
    async fn next(tx: &mut Writer, server: ServerId) -> Result<Option<Recomputation>> {
        let Some((mark, pool)) = tx.outdated_pool(server).await? else { return Ok(None) };
        let barred = tx.barred_players(server).await?.into_iter().collect();
        let unsaved = tx.players_in(pool).await?.into_iter().collect();
        let ratings = HashMap::new();
        Ok(Some(Recomputation { pool, mark, barred, reached: 0, ratings, unsaved }))
    }

    /// Says whether all is done.
    async fn step(&mut self, tx: &mut Writer) -> Result<bool> {
        let finished = tx.last_finish_order(self.pool.server).await?;
        let until = finished.min(self.reached + BATCH);
        for result in tx.rated_results(self.pool, self.reached + 1..=until).await? {
            self.rate(tx, result).await?;
        }
        self.reached = until;
        if until < finished {
            return Ok(false);
        }
        for _ in 0..BATCH {
            let Some(player) = self.unsaved.pop_first() else { return Ok(true) };
            tx.set_rating(self.pool, player, self.ratings.get(&player).copied()).await?;
        }
        Ok(false)
    }

    async fn rate(&mut self, tx: &mut Writer, result: PastResult) -> Result<()> {
        self.unsaved.extend(result.players.into_iter().flatten());
        let players =
            result.players.map(|seat| seat.filter(|player| !self.barred.contains(player)));
        let changes = players[0].zip(players[1]).map(|(white, black)| {
            let mut ratings =
                [white, black].map(|id| self.ratings.get(&id).copied().unwrap_or_default());
            let changes = rate_game(&mut ratings, result.winner, result.day);
            self.ratings.extend([white, black].into_iter().zip(ratings));
            changes
        });
        if changes != result.ratings {
            tx.set_rating_changes(result.game, changes).await?;
        }
        // A finished board keeps the ratings that it showed, so new figures alone edit no card.
        if changes.is_some() != result.ratings.is_some() {
            tx.changed(Change::Result(result.game));
        }
        Ok(())
    }
}
