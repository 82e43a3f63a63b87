//! Analysis boards, and the blunders that a member has yet to mend.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::model::*;
use crate::rules::{Game, Side};
use crate::store::columns::{self, new_key};
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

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
        Ok(self.all(sql, &[&id.id, &id.key, &user]).await?.pop())
    }

    /// The game and the turn's index of each that can be seen from a channel. Those that were never
    /// tried come first, the latest game's before the rest.
    pub async fn open_mistakes(
        &mut self,
        from: &Channel,
        user: UserId,
    ) -> Result<Vec<(GameId, u32)>> {
        let sql = "SELECT game_id, turn_index FROM mistakes
                   CROSS JOIN cards ON topic_id = game_id AND topic = 'game' AND part = 'board'
                   WHERE player_id = (SELECT id FROM players WHERE user_id = ?1) AND NOT mended
                       AND server_id = ?2 AND (?2 OR channel_id = ?3)
                   ORDER BY tried_at, game_id DESC, turn_index";
        self.all(sql, &[&user, &from.server(), &from.id]).await
    }
}

impl Writer {
    /// Deletes all but the player's latest `kept`.
    pub async fn add_study(
        &mut self,
        server: ServerId,
        player: PlayerId,
        game: &Game,
        kept: u32,
    ) -> Result<Study> {
        let sql = concat!(
            "INSERT INTO studies (player_id, server_id, start, source_turns, turns, key)
             VALUES (?1, ?2, ?3, ?4, ?4, ",
            new_key!(),
            ") RETURNING *"
        );
        let turns = columns::turns_text(game.turns());
        let study = self.one(sql, &[&player, &server, game.start(), &turns]).await?;
        let sql = "DELETE FROM studies WHERE id IN
                   (SELECT id FROM studies WHERE player_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.run(sql, &[&player, &kept]).await?;
        Ok(study)
    }

    pub async fn save_study(&mut self, study: &Study) -> Result<()> {
        let turns = columns::turns_text(study.line.turns());
        self.run("UPDATE studies SET turns = ? WHERE id = ?", &[&turns, &study.id.id]).await
    }

    /// Does nothing for the computer, for someone who was erased, or if the game is gone.
    pub async fn add_mistake(&mut self, game: GameId, side: Side, index: u32) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO mistakes (player_id, game_id, turn_index)
                   SELECT p.id, g.id, ?3 FROM games g
                   JOIN players p ON p.id = iif(?2 = 'white', white, black)
                   WHERE g.id = ?1 AND user_id IS NOT NULL";
        self.run(sql, &[&game, &side.name(), &index]).await
    }

    pub async fn note_try_at_mistake(
        &mut self,
        user: UserId,
        game: GameId,
        index: u32,
        mended: bool,
    ) -> Result<()> {
        let sql = "UPDATE mistakes SET tried_at = ?, mended = mended OR ?
                   WHERE player_id = (SELECT id FROM players WHERE user_id = ?)
                       AND game_id = ? AND turn_index = ?";
        let now = self.now;
        self.run(sql, &[&now, &mended, &user, &game, &index]).await
    }
}
