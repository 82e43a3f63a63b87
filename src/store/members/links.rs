//! Links to the live board.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use crate::model::*;
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

impl FromRow<'_, SqliteRow> for BoardLink {
    fn from_row(row: &SqliteRow) -> sqlx::Result<BoardLink> {
        Ok(BoardLink {
            hash: row.try_get("hash")?,
            owner: row.try_get("owner")?,
            game: row.try_get("game_id")?,
            is_seat: row.try_get("is_seat")?,
            locale: row.try_get("locale")?,
            made_at: row.try_get("made_at")?,
        })
    }
}

impl Reader {
    pub async fn link(&mut self, hash: &[u8]) -> Result<Option<BoardLink>> {
        let sql = "SELECT * FROM links WHERE hash = ?";
        Ok(query_as(sql).bind(hash).fetch_optional(self.db()).await?)
    }

    /// A link leads to its game's rematches, and a seat's also to its owner's other games in that
    /// tournament. Of those this is one that runs, or else the last to end since the link was given.
    pub async fn game_of_link(&mut self, link: &BoardLink) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE id IN (
                SELECT $1
                UNION SELECT id FROM games WHERE series = (SELECT series FROM games WHERE id = $1)
                UNION SELECT g.id FROM pairing_games JOIN games g ON g.id = game_id
                WHERE $2 AND tournament_id = (SELECT tournament_id FROM pairing_games WHERE game_id = $1)
                    AND (SELECT id FROM players WHERE user_id = $3) IN (white, black))
            AND (id = $1 OR finish_order IS NULL OR finished_at >= $4)
            ORDER BY finish_order DESC NULLS FIRST, id != $1, id LIMIT 1";
        Ok(query_scalar(sql)
            .bind(link.game)
            .bind(link.is_seat)
            .bind(link.owner)
            .bind(link.made_at)
            .fetch_optional(self.db())
            .await?)
    }

    /// The latest running game whose board is in this channel.
    pub async fn running_game_in(&mut self, channel: &Channel) -> Result<Option<GameId>> {
        let sql = "SELECT max(g.id) FROM games g
            CROSS JOIN cards c ON topic_id = g.id AND topic = 'game' AND part = 'board'
            WHERE g.server_id = ? AND finish_order IS NULL AND c.channel_id = ?";
        Ok(query_scalar(sql).bind(channel.server()).bind(channel.id).fetch_one(self.db()).await?)
    }
}

impl Writer {
    /// Also deletes everyone's lapsed links, and all but its owner's latest `most`.
    pub async fn add_link(&mut self, link: &BoardLink, most: u32) -> Result<()> {
        let sql = "INSERT INTO links (hash, owner, game_id, is_seat, locale, made_at)
            VALUES ($1, $2, $3, $4, $5, $6);
            DELETE FROM links WHERE made_at <= $7";
        query(sql)
            .bind(&link.hash)
            .bind(link.owner)
            .bind(link.game)
            .bind(link.is_seat)
            .bind(&link.locale)
            .bind(link.made_at)
            .bind(self.now - DAY * LINK_DAYS)
            .execute(self.db())
            .await?;
        self.end_links(link.owner, most).await
    }

    /// Has a person's links to their seat in a game, or in its series, lead to another game.
    pub async fn move_seat_links(&mut self, owner: UserId, from: GameId, to: GameId) -> Result<()> {
        let sql = "UPDATE links SET game_id = $3 WHERE owner = $1 AND is_seat AND (game_id = $2
            OR game_id IN (SELECT id FROM games WHERE series = (SELECT series FROM games WHERE id = $2)))";
        query(sql).bind(owner).bind(from).bind(to).execute(self.db()).await?;
        Ok(())
    }

    /// Deletes all but a person's latest `kept` links.
    pub async fn end_links(&mut self, owner: UserId, kept: u32) -> Result<()> {
        let sql = "DELETE FROM links WHERE rowid IN
            (SELECT rowid FROM links WHERE owner = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
        if query(sql).bind(owner).bind(kept).execute(self.db()).await?.rows_affected() > 0 {
            self.changed(Change::LinksEnded(owner));
        }
        Ok(())
    }
}
