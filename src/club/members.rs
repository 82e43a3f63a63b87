//! A person's own settings and data, and the servers that have the bot.

use std::collections::HashSet;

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
        if let Err(error) = self.store.scrub().await {
            tracing::warn!(%error, "could not empty the database's log after an erasure");
        }
        Ok(barred)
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
        for (server, left) in known {
            if covers(server) && left == present.contains(&server) {
                self.set_server_present(server, left).await?;
            }
        }
        Ok(())
    }
}
