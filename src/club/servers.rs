//! Servers' settings, and which servers have the bot.

use std::collections::HashSet;

use super::error::Result;
use super::services::Services;
use crate::model::*;

/// How long a server's data is kept after it has removed the bot.
const KEPT_DAYS: u32 = 30;

pub struct Servers<'a> {
    pub(super) services: &'a Services,
}

impl Servers<'_> {
    pub async fn settings(&self, server: ServerId) -> Result<ServerSettings> {
        Ok(self.services.read().await?.server_settings(server).await?)
    }

    pub async fn set_present(&self, server: ServerId, present: bool) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        match (tx.set_server_left(server, !present).await?, present) {
            (false, _) => {}
            (true, true) => tx.unschedule(Task::Purge(server)).await?,
            (true, false) => {
                tx.schedule(Task::Purge(server), server, tx.now + DAY * KEPT_DAYS).await?
            }
        }
        Ok(tx.commit().await?)
    }

    /// Takes in which of the servers that `covers` picks out still have the bot.
    pub async fn roll_call(
        &self,
        present: &[ServerId],
        covers: impl Fn(ServerId) -> bool,
    ) -> Result<()> {
        let present: HashSet<&ServerId> = present.iter().collect();
        let known = self.services.read().await?.servers().await?;
        for (server, had_left) in known {
            let is_present = present.contains(&server);
            if covers(server) && is_present == had_left {
                self.set_present(server, is_present).await?;
            }
        }
        Ok(())
    }

    /// Deletes a part of a server's data. The task stays due until all is gone.
    pub(super) async fn purge(&self, server: ServerId) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        tx.purge_server(server).await?;
        Ok(tx.commit().await?)
    }
}
