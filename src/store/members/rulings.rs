//! The log of moderators' rulings.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::model::{LoggedRuling, ServerId};
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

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
        self.value("SELECT count(*) FROM rulings WHERE server_id = ?", &[&server]).await
    }

    /// Latest first.
    pub async fn rulings(
        &mut self,
        server: ServerId,
        skip: u32,
        most: u32,
    ) -> Result<Vec<LoggedRuling>> {
        let sql = "SELECT * FROM rulings WHERE server_id = ? ORDER BY id DESC LIMIT ? OFFSET ?";
        self.all(sql, &[&server, &most, &skip]).await
    }
}

impl Writer {
    pub async fn log_ruling(&mut self, server: ServerId, ruling: LoggedRuling) -> Result<()> {
        let LoggedRuling { at, moderator, kind, member, number } = ruling;
        let sql = "INSERT INTO rulings VALUES (NULL, ?, ?, ?, ?, ?, ?)";
        self.run(sql, &[&server, &at, &moderator, &member, &kind, &number.cast_signed()]).await
    }
}
