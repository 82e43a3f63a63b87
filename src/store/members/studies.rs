//! Analysis boards, and the blunders that a member has yet to mend.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use crate::model::*;
use crate::rules::{Game, Side};
use crate::store::columns::{self, new_key};
use crate::store::connection::{Reader, Writer};
use crate::store::error::{Result, readable};

impl FromRow<'_, SqliteRow> for Study {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Study> {
        Ok(Study {
            id: Keyed { id: row.try_get("id")?, key: row.try_get("key")? },
            source: columns::turns_in(row, "source_turns")?,
            line: columns::play(row, row.try_get("start")?)?,
        })
    }
}

impl Reader {
    pub async fn study(&mut self, user: UserId, id: Keyed<StudyId>) -> Result<Option<Study>> {
        let sql = "SELECT * FROM studies WHERE id = ? AND key = ?
                   AND player_id = (SELECT id FROM players WHERE user_id = ?)";
        let study = query(sql).bind(id.id).bind(id.key).bind(user);
        Ok(readable(study.fetch_all(self.db()).await?).pop())
    }

    /// Each unmended blunder that can be seen from a channel, as its game, its turn's index and its
    /// tries. Those that were never tried come first, the latest game's before the rest.
    pub async fn open_mistakes(
        &mut self,
        from: &Channel,
        user: UserId,
    ) -> Result<Vec<(GameId, u32, u32)>> {
        let sql = "SELECT game_id, turn_index, tries FROM mistakes
                   CROSS JOIN games g ON g.id = game_id
                   WHERE player_id = (SELECT id FROM players WHERE user_id = $1) AND NOT mended
                       AND server_id = $2 AND ($2 OR channel_id = $3)
                   ORDER BY tried_at, game_id DESC, turn_index";
        Ok(readable(
            query(sql).bind(user).bind(from.server()).bind(from.id).fetch_all(self.db()).await?,
        ))
    }
}

impl Writer {
    /// Also deletes all but the player's latest `kept`.
    pub async fn add_study(
        &mut self,
        server: ServerId,
        player: PlayerId,
        game: &Game,
        kept: u32,
    ) -> Result<Study> {
        let sql = concat!(
            "INSERT INTO studies (player_id, server_id, start, source_turns, turns, key)
             VALUES ($1, $2, $3, $4, $4, ",
            new_key!(),
            ") RETURNING *"
        );
        let turns = columns::turns_text(game.turns());
        let study = query_as(sql)
            .bind(player)
            .bind(server)
            .bind(game.start())
            .bind(turns)
            .fetch_one(self.db())
            .await?;
        let sql = "DELETE FROM studies WHERE id IN
                   (SELECT id FROM studies WHERE player_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        query(sql).bind(player).bind(kept).execute(self.db()).await?;
        Ok(study)
    }

    pub async fn save_study(&mut self, study: &Study) -> Result<()> {
        let turns = columns::turns_text(study.line.turns());
        query("UPDATE studies SET turns = ? WHERE id = ?")
            .bind(turns)
            .bind(study.id.id)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Does nothing for the computer, for someone who was erased, or if the game is gone.
    pub async fn add_mistake(&mut self, game: GameId, side: Side, index: u32) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO mistakes (player_id, game_id, turn_index)
                   SELECT p.id, g.id, $3 FROM games g
                   JOIN players p ON p.id = iif($2 = 'white', white, black)
                   WHERE g.id = $1 AND user_id IS NOT NULL";
        query(sql).bind(game).bind(side.name()).bind(index).execute(self.db()).await?;
        Ok(())
    }

    /// Counts a try, which mends the blunder if exactly `mended_after` came before. Says whether it
    /// is mended now.
    pub async fn note_try_at_mistake(
        &mut self,
        user: UserId,
        game: GameId,
        index: u32,
        mended_after: Option<u32>,
    ) -> Result<bool> {
        let sql =
            "UPDATE mistakes SET tried_at = ?, mended = mended OR tries IS ?, tries = tries + 1
                   WHERE player_id = (SELECT id FROM players WHERE user_id = ?)
                       AND game_id = ? AND turn_index = ? RETURNING mended";
        let update =
            query_scalar(sql).bind(self.now).bind(mended_after).bind(user).bind(game).bind(index);
        Ok(update.fetch_optional(self.db()).await?.unwrap_or(false))
    }
}
