//! Errands, which wait in the outbox beside the cards.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_scalar};

use super::columns::unreadable;
use super::connection::{Reader, Writer};
use super::error::{Result, read_or_id};
use crate::model::*;

impl FromRow<'_, SqliteRow> for Errand {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Errand> {
        let chore = match row.try_get("chore")? {
            "remove" => Chore::Remove(row.try_get("target")?),
            "find-reply" => Chore::FindUnconfirmedReply { token: row.try_get("reply_token")? },
            "find-post" => Chore::FindUnconfirmedPost {
                card: row.try_get("target")?,
                nonce: row.try_get("nonce")?,
            },
            "archive" => Chore::ArchiveThread(row.try_get("target")?),
            cause => {
                let cause = cause.parse().map_err(|_| unreadable("errand"))?;
                Chore::TellOrganiser(row.try_get("target")?, cause)
            }
        };
        let (id, tries) = (row.try_get("id")?, row.try_get("tries")?);
        Ok(Errand { id, channel: Channel::from_row(row)?, chore, tries })
    }
}

impl Reader {
    /// Those that have waited longest come first. One that cannot be read is given by its id.
    pub async fn errands_due(
        &mut self,
        now: Time,
        most: u32,
    ) -> Result<Vec<Result<Errand, ErrandId>>> {
        let sql = "SELECT * FROM errands WHERE due_at <= ? ORDER BY due_at LIMIT ?";
        let rows = query(sql).bind(now).bind(most).fetch_all(self.db()).await?;
        rows.into_iter().map(|row| read_or_id(row, "id")).collect()
    }

    pub async fn is_to_be_removed(&mut self, message: MessageId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM errands WHERE target = ? AND chore = 'remove')";
        Ok(query_scalar(sql).bind(message).fetch_one(self.db()).await?)
    }
}

impl Writer {
    /// A message is removed only once, however often that is asked for.
    pub async fn add_errand(
        &mut self,
        chore: &Chore,
        channel: &Channel,
        due: Time,
    ) -> Result<ErrandId> {
        let (name, target, nonce, token) = match chore {
            Chore::Remove(message) => ("remove", message.0, None, None),
            Chore::FindUnconfirmedReply { token } => ("find-reply", 0, None, Some(token)),
            Chore::FindUnconfirmedPost { card, nonce } => ("find-post", card.0, Some(nonce), None),
            Chore::ArchiveThread(game) => ("archive", game.0, None, None),
            Chore::TellOrganiser(tournament, cause) => (cause.into(), tournament.0, None, None),
        };
        self.made_delivery_due |= due <= self.now;
        let sql =
            "INSERT INTO errands (chore, target, nonce, reply_token, server_id, guest, channel_id,
                locale, due_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET due_at = max(due_at, excluded.due_at) RETURNING id";
        Ok(query_scalar(sql)
            .bind(name)
            .bind(target.cast_signed())
            .bind(nonce)
            .bind(token)
            .bind(channel.server())
            .bind(channel.scope.is_guest())
            .bind(channel.id)
            .bind(&channel.locale)
            .bind(due)
            .fetch_one(self.db())
            .await?)
    }

    /// Counts a failed try, and sets the time of the next.
    pub async fn postpone_errand(&mut self, id: ErrandId, due: Time) -> Result<()> {
        query("UPDATE errands SET due_at = ?, tries = tries + 1 WHERE id = ?")
            .bind(due)
            .bind(id)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn delete_errand(&mut self, id: ErrandId) -> Result<()> {
        query("DELETE FROM errands WHERE id = ?").bind(id).execute(self.db()).await?;
        Ok(())
    }

    /// Deletes the errand that would look for the post of a card with its present nonce, and says
    /// whether there was one.
    pub async fn delete_search_for_post(&mut self, card: &Card) -> Result<bool> {
        let sql = "DELETE FROM errands WHERE target = ? AND chore = 'find-post' AND nonce = ?";
        Ok(query(sql).bind(card.id).bind(card.nonce).execute(self.db()).await?.rows_affected() > 0)
    }
}
