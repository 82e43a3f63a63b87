//! Keeping members' names as fresh as the bot has last heard them.

use super::error::Result;
use super::services::Services;
use crate::model::{ServerId, UserId};

pub struct Names<'a> {
    pub(super) services: &'a Services,
}

impl Names<'_> {
    /// Stores nothing about someone whom the server does not know yet.
    pub async fn note(&self, server: ServerId, user: UserId, name: &str) -> Result<()> {
        let stored = self.services.read_via_writer().await?.name_of(server, user).await?;
        if name.is_empty() || stored.is_none_or(|stored| stored == name) {
            return Ok(());
        }
        let mut tx = self.services.begin_unsynced().await?;
        tx.rename(server, user, name).await?;
        Ok(tx.commit().await?)
    }
}
