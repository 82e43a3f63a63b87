//! A person's own settings and data.

use super::error::Result;
use super::games::end_game;
use super::languages::forget_languages;
use super::services::Services;
use crate::model::*;
use crate::store::StoreError;

const MOST_BLOCKS: usize = 100;

pub struct Members<'a> {
    pub(super) services: &'a Services,
}

impl Members<'_> {
    pub async fn preferences(&self, caller: &Caller) -> Result<Preferences> {
        let player = self.services.read().await?.player(caller.server(), caller.user).await?;
        Ok(player.map(|player| player.preferences).unwrap_or_default())
    }

    pub async fn change_preferences(
        &self,
        caller: &Caller,
        change: impl FnOnce(&mut Preferences),
    ) -> Result<Preferences> {
        let mut tx = self.services.begin_synced().await?;
        let mut player = tx.enrol_caller(caller).await?;
        let language = player.preferences.language.clone();
        change(&mut player.preferences);
        tx.set_preferences(player.id, &player.preferences).await?;
        tx.commit().await?;
        if language != player.preferences.language {
            forget_languages(self.services).await;
        }
        Ok(player.preferences)
    }

    pub async fn blocked_by(&self, user: UserId) -> Result<Vec<UserId>> {
        Ok(self.services.read().await?.blocked_by(user).await?)
    }

    /// A block holds in every server, and both ways.
    pub async fn set_blocked(&self, caller: &Caller, user: UserId, blocked: bool) -> Result<()> {
        ensure(user != caller.user, Refusal::SelfBlock)?;
        let mut tx = self.services.begin_synced().await?;
        let player = tx.enrol_caller(caller).await?;
        tx.set_blocked(player.id, user, blocked).await?;
        let count = tx.blocked_by(caller.user).await?.len();
        ensure(count <= MOST_BLOCKS, Refusal::TooManyBlocks(MOST_BLOCKS))?;
        Ok(tx.commit().await?)
    }

    /// As JSON.
    pub async fn personal_data(&self, user: UserId) -> Result<String> {
        Ok(self.services.read().await?.personal_data(user).await?)
    }

    /// The address of the host's policy, as the application named it when the bot started.
    pub async fn privacy_policy(&self) -> Result<Option<String>> {
        Ok(self.services.read().await?.privacy_policy().await?)
    }

    /// Resigns a person's games and erases them. Says whether a moderator's bar remains.
    pub async fn erase(&self, user: UserId) -> Result<bool> {
        let mut tx = self.services.begin_synced().await?;
        for mut game in tx.running_games(user).await? {
            let winner = game.side_of(user).map(|side| !side);
            end_game(&mut tx, &mut game, winner, Reason::Resignation).await?;
        }
        for damaged in tx.running_game_ids(user).await? {
            tx.clear_damaged_game(damaged).await?;
        }
        tx.erase(user).await?;
        let barred = tx.is_barred_anywhere(user).await?;
        tx.schedule(Task::Scrub, OUTSIDE_SERVERS, tx.now).await?;
        tx.commit().await?;
        forget_languages(self.services).await;
        // This comes before the answer says that the data is gone. If it fails, the schedule repeats it.
        self.services.store.scrub().await.ok();
        Ok(barred)
    }

    /// Overwrites what the write-ahead log may still hold of someone who was erased.
    pub(super) async fn scrub(&self) -> Result<()> {
        if !self.services.store.scrub().await? {
            return Err(StoreError::Busy.into());
        }
        let mut tx = self.services.begin_unsynced().await?;
        tx.unschedule(Task::Scrub).await?;
        Ok(tx.commit().await?)
    }
}
