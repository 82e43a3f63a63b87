//! Whom each person will not play.

use sqlx::{query, query_scalar};

use crate::model::{PlayerId, UserId};
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

impl Reader {
    pub async fn blocked_by(&mut self, user: UserId) -> Result<Vec<UserId>> {
        let sql = "SELECT b.user_id FROM players p JOIN blocks b ON player_id = id
            WHERE p.user_id = ? ORDER BY b.user_id";
        Ok(query_scalar(sql).bind(user).fetch_all(self.db()).await?)
    }
}

impl Writer {
    pub async fn set_blocked(&mut self, by: PlayerId, user: UserId, blocked: bool) -> Result<()> {
        let sql = if blocked {
            "INSERT OR IGNORE INTO blocks (player_id, user_id) VALUES (?, ?)"
        } else {
            "DELETE FROM blocks WHERE player_id = ? AND user_id = ?"
        };
        query(sql).bind(by).bind(user).execute(self.db()).await?;
        Ok(())
    }
}
