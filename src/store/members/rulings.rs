//! The log of moderators' rulings.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_scalar};

use crate::model::{LoggedRuling, ServerId};
use crate::store::connection::{Reader, Writer};
use crate::store::error::{Result, readable};

impl FromRow<'_, SqliteRow> for LoggedRuling {
    fn from_row(row: &SqliteRow) -> sqlx::Result<LoggedRuling> {
        Ok(LoggedRuling {
            at: row.try_get("made_at")?,
            moderator: row.try_get("moderator")?,
            kind: row.try_get("kind")?,
            member: row.try_get("member")?,
            number: row.try_get("number")?,
        })
    }
}

impl Reader {
    pub async fn count_rulings(&mut self, server: ServerId) -> Result<u32> {
        Ok(query_scalar("SELECT count(*) FROM rulings WHERE server_id = ?")
            .bind(server)
            .fetch_one(self.db())
            .await?)
    }

    /// Latest first.
    pub async fn rulings(
        &mut self,
        server: ServerId,
        skip: u32,
        most: u32,
    ) -> Result<Vec<LoggedRuling>> {
        let sql = "SELECT * FROM rulings WHERE server_id = ? ORDER BY id DESC LIMIT ? OFFSET ?";
        Ok(readable(query(sql).bind(server).bind(most).bind(skip).fetch_all(self.db()).await?))
    }
}

impl Writer {
    pub async fn log_ruling(&mut self, server: ServerId, ruling: LoggedRuling) -> Result<()> {
        let LoggedRuling { at, moderator, kind, member, number } = ruling;
        let sql = "INSERT INTO rulings (server_id, made_at, moderator, member, kind, number)
            VALUES (?, ?, ?, ?, ?, ?)";
        query(sql)
            .bind(server)
            .bind(at)
            .bind(moderator)
            .bind(member)
            .bind(kind)
            .bind(number.cast_signed())
            .execute(self.db())
            .await?;
        Ok(())
    }
}
