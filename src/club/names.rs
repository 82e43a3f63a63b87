//! Keeping members' names as fresh as the bot has last heard them.

use super::error::Result;
use super::locking::locked;
use super::services::Services;
use crate::model::{ServerId, UserId};

pub struct Names<'a> {
    pub(super) services: &'a Services,
}

impl Names<'_> {
    /// Stores nothing about someone whom the server does not know yet.
    pub async fn note(&self, server: ServerId, user: UserId, name: &str) -> Result<()> {
        let (names, member) = (&self.services.names, (server, user));
        if name.is_empty() || locked(names).get(&member).is_some_and(|known| known == name) {
            return Ok(());
        }
        let stored = self.services.read().await?.name_of(server, user).await?;
        if stored.is_some_and(|stored| stored != name) {
            let mut tx = self.services.begin_unsynced().await?;
            tx.rename(server, user, name).await?;
            tx.commit().await?;
        }
        locked(names).put(member, name.to_owned());
        Ok(())
    }
}
