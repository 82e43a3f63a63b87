//! The computer's turns, which are found in the database like anything else that is owed.

use super::turns::{Shown, ensure_current};
use super::{Club, ClubError, GameId, Level, Result, Seat, Urgency};
use crate::engine::Engine;

impl Club {
    /// Returns when a game may have begun to wait for the computer.
    pub async fn computer_woken(&self) {
        self.shared.computer_owes.notified().await;
    }

    pub async fn games_owed_by_computer(&self) -> Result<Vec<GameId>> {
        Ok(self.store.read().await?.games_owed_by_computer().await?)
    }

    /// Thinks and plays, unless the game has moved on meanwhile.
    pub async fn play_for_computer(&self, id: GameId) -> Result<()> {
        let seen = self.store.read().await?.game(id).await?;
        let Some(seen) = seen.filter(|game| game.computer_owes_turn()) else { return Ok(()) };
        let level = seen.level().and_then(Level::new).unwrap_or_default();
        let player = seen.seats.iter().find_map(Seat::user).ok_or(ClubError::Search)?;
        let seed = self.roll();
        let think = move |engine: &mut Engine| engine.choose(&seen.play, level, seed);
        let turn = self.shared.pool.run(Urgency::Live(player, level.nodes()), think).await?;
        let mut tx = self.store.write().await?;
        let game = tx.game(id).await?.filter(|game| ensure_current(game, seen.version).is_ok());
        if let Some(mut game) = game {
            self.play(&mut tx, &mut game, turn.ok_or(ClubError::Search)?).await?;
            self.commit_game(tx, game, Shown::ByOutbox).await?;
        }
        Ok(())
    }
}
