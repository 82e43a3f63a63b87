//! Servers' settings, and which servers have the bot.

use super::error::Result;
use super::languages::forget_languages;
use super::locking::locked;
use super::reach::Reach;
use super::services::Services;
use crate::model::*;

/// How long a server's data is kept after it has removed the bot.
const KEPT_DAYS: u32 = 30;
/// A server can add the commands without the bot's user, and then Discord never says that it has
/// removed them. Its data is kept this long after anyone last used them.
const KEPT_DAYS_UNUSED: u32 = 365;

pub struct Servers<'a> {
    pub(super) services: &'a Services,
}

impl Servers<'_> {
    pub async fn settings(&self, server: ServerId) -> Result<ServerSettings> {
        Ok(self.services.read().await?.server_settings(server).await?)
    }

    /// Records that the bot's user has joined a server, or left it.
    pub async fn set_present(&self, server: ServerId, present: bool) -> Result<()> {
        if present {
            locked(&self.services.present).insert(server, None);
        } else {
            locked(&self.services.present).remove(&server);
        }
        let mut tx = self.services.begin_unsynced().await?;
        let reach = Reach { services: self.services };
        match (tx.set_server_left(server, !present).await?, present) {
            (false, _) => {}
            (true, true) => {
                tx.unschedule(Task::Purge(server)).await?;
                reach.bot_added(&mut tx, server).await?;
            }
            (true, false) => {
                tracing::info!(%server, "A server is without the bot. Its data goes in {KEPT_DAYS} days, unless it plays again");
                tx.schedule(Task::Purge(server), server, tx.now + DAY * KEPT_DAYS).await?;
                reach.bot_removed(&mut tx, server).await?;
            }
        }
        Ok(tx.commit().await?)
    }

    /// Welcomes a server in a channel, unless it has been welcomed before or has played already.
    pub async fn welcome(&self, channel: &Channel) -> Result<()> {
        let (mut tx, server) = (self.services.begin_synced().await?, channel.server());
        let has_played = tx.last_finish_order(server).await? > 0;
        if !has_played && tx.card_of(Subject::Welcome(server)).await?.is_none() {
            tx.add_server(server).await?;
            tx.add_card(Subject::Welcome(server), channel).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Records which of a shard's servers have the bot's user.
    pub async fn set_all_present(&self, shard: Shard, present: &[ServerId]) -> Result<()> {
        {
            let mut known = locked(&self.services.present);
            known.retain(|&server, _| !shard.serves(server));
            known.extend(present.iter().map(|&server| (server, None)));
        }
        let known = self.services.read().await?.servers().await?;
        for (server, had_left) in known {
            // A server may have added or removed the bot since that list was made.
            let is_present = self.has_bot(server);
            if shard.serves(server) && is_present == had_left {
                self.set_present(server, is_present).await?;
            }
        }
        Ok(())
    }

    fn has_bot(&self, server: ServerId) -> bool {
        locked(&self.services.present).get(&server) == Some(&None)
    }

    /// Notes that a server still plays, with or without the bot's user.
    pub async fn note_use(&self, server: ServerId) -> Result<()> {
        Reach { services: self.services }.note_request(server);
        let today = self.services.now().day();
        let known = locked(&self.services.present).get(&server).copied();
        if known.is_some_and(|day| day.is_none_or(|day| day == today)) {
            return Ok(());
        }
        let mut tx = self.services.begin_unsynced().await?;
        tx.add_server(server).await?;
        tx.set_server_left(server, true).await?;
        tx.schedule(Task::Purge(server), server, tx.now + DAY * KEPT_DAYS_UNUSED).await?;
        tx.commit().await?;
        locked(&self.services.present).insert(server, Some(today));
        Ok(())
    }

    /// Deletes a part of a server's data. The task stays due until all is gone.
    pub(super) async fn purge(&self, server: ServerId) -> Result<()> {
        // The gateway may have listed it again a moment ago, before that could be stored.
        if self.has_bot(server) {
            return self.set_present(server, true).await;
        }
        let mut tx = self.services.begin_unsynced().await?;
        let is_gone = tx.purge_server(server).await?;
        tx.commit().await?;
        if is_gone {
            forget_languages(self.services).await;
            tracing::warn!(%server, "Purged the data of a server that no longer has the bot");
        }
        Ok(())
    }
}
