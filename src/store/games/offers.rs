//! Offers of a draw, and requests to undo.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::model::{GameId, Offer};
use crate::store::columns;
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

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
        self.all("SELECT * FROM offers WHERE game_id = ? ORDER BY number", &[&game]).await
    }
}

impl Writer {
    pub async fn save_offer(&mut self, game: GameId, offer: &Offer) -> Result<()> {
        let Offer { number, kind, by, made_at, lapses_at, accepted } = offer;
        let sql = "INSERT OR REPLACE INTO offers VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.run(sql, &[&game, number, kind, &by.name(), made_at, lapses_at, accepted]).await
    }
}
