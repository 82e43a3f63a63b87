//! The Discord application that the database belongs to.

use sqlx::{FromRow, query, query_scalar};

use super::connection::{Reader, Writer};
use super::error::Result;

#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Application {
    pub id: u64,
    pub name: String,
    /// Its address.
    pub privacy_policy: Option<String>,
}

impl Reader {
    pub async fn privacy_policy(&mut self) -> Result<Option<String>> {
        let address = query_scalar("SELECT privacy_policy FROM application");
        Ok(address.fetch_optional(self.db()).await?.flatten())
    }
}

impl Writer {
    pub async fn set_application(&mut self, application: &Application) -> Result<()> {
        query("REPLACE INTO application (only_row, id, name, privacy_policy) VALUES (1, ?, ?, ?)")
            .bind(application.id.cast_signed())
            .bind(&application.name)
            .bind(&application.privacy_policy)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// One application cannot edit another's messages, so all are forgotten. Each clock stands as it
    /// did when the bot stopped, until its board has been posted anew.
    pub async fn move_to_application(&mut self, application: &Application) -> Result<()> {
        let sql = "UPDATE cards SET message_id = NULL, due_at = NULL;
            DELETE FROM errands;
            UPDATE games SET paused_at = max(turn_since, (SELECT coalesce(min(seen_at), 0) FROM uptime))
            WHERE finish_order IS NULL AND paused_at IS NULL AND clock_seconds IS NOT NULL";
        query(sql).execute(self.db()).await?;
        self.set_application(application).await
    }
}
