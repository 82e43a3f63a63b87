//! A person's own settings and data, and the servers that have the bot.

use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;

use super::{Club, Preferences, Reason, Result, ServerId, Visitor};

impl Club {
    pub async fn preferences(&self, visitor: &Visitor) -> Result<Preferences> {
        let player = self.store.read().await?.player(visitor.room.venue, visitor.user).await?;
        Ok(player.map(|player| player.preferences).unwrap_or_default())
    }

    pub async fn change_preferences(
        &self,
        visitor: &Visitor,
        change: impl FnOnce(&mut Preferences),
    ) -> Result<Preferences> {
        let mut tx = self.store.write().await?;
        let mut player = visitor.enrol(&mut tx).await?;
        change(&mut player.preferences);
        tx.set_preferences(player.id, &player.preferences).await?;
        tx.commit().await?;
        Ok(player.preferences)
    }

    /// As JSON.
    pub async fn personal_data(&self, visitor: &Visitor) -> Result<String> {
        Ok(self.store.read().await?.personal_data(visitor.user).await?)
    }

    /// Resigns the visitor's games and erases them. Says whether a moderator's bar remains.
    pub async fn erase(&self, visitor: &Visitor) -> Result<bool> {
        let mut tx = self.store.write().await?;
        for mut game in tx.running_games(visitor.user).await? {
            let winner = game.side_of(visitor.user).map(|side| !side);
            self.end_unseen(&mut tx, &mut game, winner, Reason::Resignation).await?;
        }
        tx.erase(visitor.user).await?;
        let barred = tx.is_barred_anywhere(visitor.user).await?;
        self.commit_errands(tx).await?;
        self.shared.unscrubbed.store(true, Relaxed);
        if let Err(error) = self.scrub().await {
            tracing::warn!(%error, "could not empty the database's log after an erasure");
        }
        Ok(barred)
    }

    /// Overwrites what the database's log may still hold of someone who was erased.
    pub async fn scrub(&self) -> Result<()> {
        if self.shared.unscrubbed.swap(false, Relaxed) {
            let scrubbed = self.store.scrub().await;
            self.shared.unscrubbed.fetch_or(!matches!(scrubbed, Ok(true)), Relaxed);
            scrubbed?;
        }
        Ok(())
    }

    pub async fn set_server_present(&self, server: ServerId, present: bool) -> Result<()> {
        let mut tx = self.store.jot().await?;
        tx.set_server_left(server, (!present).then(|| self.now())).await?;
        Ok(tx.commit().await?)
    }

    /// Takes in which of the servers that `covers` picks out still have the bot.
    pub async fn roll_call(
        &self,
        present: &[ServerId],
        covers: impl Fn(ServerId) -> bool,
    ) -> Result<()> {
        let present: HashSet<&ServerId> = present.iter().collect();
        let known = self.store.read().await?.servers().await?;
        for (server, had_left) in known {
            let is_present = present.contains(&server);
            if covers(server) && is_present == had_left {
                self.set_server_present(server, is_present).await?;
            }
        }
        Ok(())
    }
}
