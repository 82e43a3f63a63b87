//! Rating a league again from its games, as if the void and the barred had never played.
//!
//! It goes in short transactions, so that a large league holds up nobody's turn. A game that ends
//! meanwhile may be rated from old figures, but it is reached in its turn and put right.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::ratings::{NEW, apply};
use super::{Club, Result};
use crate::store::{League, PastResult, PlayerId, Rating, Writer};

/// The games, or the ratings, that one transaction takes on.
const BATCH: u32 = 200;

struct Recomputation {
    league: League,
    barred: HashSet<PlayerId>,
    /// How many of the server's finished games have been gone through.
    reached: u32,
    ratings: HashMap<PlayerId, Rating>,
    /// Whose stored rating may be wrong.
    unsaved: BTreeSet<PlayerId>,
}

impl Club {
    /// Recomputes every league that is marked as stale.
    pub async fn recompute_ratings(&self) -> Result<()> {
        let _alone = self.shared.recomputing.lock().await;
        loop {
            let mut db = self.store.read().await?;
            let Some((mark, league)) = db.stale_league().await? else { return Ok(()) };
            let mut work = Recomputation {
                league,
                barred: db.barred_players(league.server).await?.into_iter().collect(),
                reached: 0,
                ratings: HashMap::new(),
                unsaved: db.players_in(league).await?.into_iter().collect(),
            };
            drop(db);
            loop {
                let mut tx = self.store.jot().await?;
                let done = work.step(&mut tx).await?;
                if done {
                    // A ruling made meanwhile has a mark of its own, and gets a pass of its own.
                    tx.unmark_stale(mark).await?;
                }
                tx.commit().await?;
                if done {
                    break;
                }
            }
        }
    }
}

impl Recomputation {
    /// Says whether all is done.
    async fn step(&mut self, tx: &mut Writer) -> Result<bool> {
        let finished = tx.last_finish_order(self.league.server).await?;
        let until = finished.min(self.reached + BATCH);
        for result in tx.rated_results(self.league, self.reached + 1..=until).await? {
            self.rate(tx, result).await?;
        }
        self.reached = until;
        if until < finished {
            return Ok(false);
        }
        for _ in 0..BATCH {
            let Some(player) = self.unsaved.pop_first() else { return Ok(true) };
            tx.set_rating(self.league, player, self.ratings.get(&player).copied()).await?;
        }
        Ok(false)
    }

    async fn rate(&mut self, tx: &mut Writer, result: PastResult) -> Result<()> {
        self.unsaved.extend(result.players.into_iter().flatten());
        let players = result.players.map(|it| it.filter(|player| !self.barred.contains(player)));
        let changes = players[0].zip(players[1]).map(|(white, black)| {
            let mut ratings =
                [white, black].map(|id| self.ratings.get(&id).copied().unwrap_or(NEW));
            let changes = apply(&mut ratings, result.winner);
            self.ratings.extend([white, black].into_iter().zip(ratings));
            changes
        });
        if changes != result.ratings {
            tx.set_rating_changes(result.game, changes).await?;
        }
        Ok(())
    }
}
