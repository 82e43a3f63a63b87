//! Offers of a draw, and requests to undo.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query};

use crate::model::{Change, GameId, Offer};
use crate::store::columns;
use crate::store::connection::{Reader, Writer};
use crate::store::error::{Result, readable};

impl FromRow<'_, SqliteRow> for Offer {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Offer> {
        Ok(Offer {
            number: row.try_get("number")?,
            kind: row.try_get("kind")?,
            by: columns::side(row, "side")?.ok_or_else(|| columns::unreadable("offer"))?,
            made_at: row.try_get("made_at")?,
            lapses_at: row.try_get("lapses_at")?,
            accepted: row.try_get("accepted")?,
        })
    }
}

impl Reader {
    /// Oldest first.
    pub async fn offers(&mut self, game: GameId) -> Result<Vec<Offer>> {
        Ok(readable(
            query("SELECT * FROM offers WHERE game_id = ? ORDER BY number")
                .bind(game)
                .fetch_all(self.db())
                .await?,
        ))
    }
}

impl Writer {
    pub async fn save_offer(&mut self, game: GameId, offer: &Offer) -> Result<()> {
        let Offer { number, kind, by, made_at, lapses_at, accepted } = offer;
        self.changed(Change::Offer(game));
        let sql = "INSERT OR REPLACE INTO offers (game_id, number, kind, side, made_at, lapses_at, accepted)
            VALUES (?, ?, ?, ?, ?, ?, ?)";
        query(sql)
            .bind(game)
            .bind(number)
            .bind(kind)
            .bind(by.name())
            .bind(made_at)
            .bind(lapses_at)
            .bind(accepted)
            .execute(self.db())
            .await?;
        Ok(())
    }
}
