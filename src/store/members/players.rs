//! People, their names in each server, and their settings.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::model::*;
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

/// The columns of a [`Player`], from aliases of `players` and `members`. The first is named.
macro_rules! player_columns {
    ($player:literal, $member:literal, $first:literal) => {
        concat!(
            concat!($player, ".id AS ", $first, ", ", $player, ".user_id, "),
            concat!($member, ".name, ", $member, ".barred, ", $player, ".newcomer, "),
            concat!($player, ".reminders, ", $player, ".challenges, ", $player, ".animation, "),
            concat!($player, ".compact, ", $player, ".theme, ", $player, ".language, "),
            concat!($player, ".discord_locale "),
        )
    };
}
pub(in crate::store) use player_columns;

/// Reads the columns of [`player_columns`], which are NULL for the computer.
pub fn read_player(row: &SqliteRow, first: &str) -> sqlx::Result<Option<Player>> {
    let at = sqlx::Column::ordinal(row.try_column(first)?);
    let Some(id) = row.try_get(at)? else { return Ok(None) };
    Ok(Some(Player {
        id,
        user: row.try_get(at + 1)?,
        name: row.try_get(at + 2)?,
        locale: row.try_get(at + 11)?,
        barred: row.try_get::<Option<bool>, _>(at + 3)?.unwrap_or(false),
        newcomer: row.try_get(at + 4)?,
        preferences: Preferences {
            reminders: row.try_get(at + 5)?,
            challenges: row.try_get(at + 6)?,
            animation: row.try_get(at + 7)?,
            compact: row.try_get(at + 8)?,
            theme: row.try_get(at + 9)?,
            language: row.try_get(at + 10)?,
        },
    }))
}

impl Reader {
    /// The name is `None` if the person is known only from elsewhere.
    pub async fn player(&mut self, server: ServerId, user: UserId) -> Result<Option<Player>> {
        let sql = concat!(
            "SELECT ",
            player_columns!("p", "m", "player"),
            "FROM players p LEFT JOIN members m ON m.server_id = ? AND m.player_id = p.id
             WHERE p.user_id = ?"
        );
        let row = self.rows(sql, &[&server, &user]).await?.pop();
        Ok(row.map(|row| read_player(&row, "player")).transpose()?.flatten())
    }

    pub async fn lessons_done(&mut self, user: UserId) -> Result<u8> {
        let sql = "SELECT coalesce(max(lessons_done), 0) FROM players WHERE user_id = ?";
        self.value(sql, &[&user]).await
    }
}

impl Writer {
    /// Finds or adds a person as a member of a server, under their current name.
    pub async fn enrol(&mut self, server: ServerId, caller: &Caller) -> Result<Player> {
        let Caller { user, name, locale, .. } = caller;
        self.add_server(server).await?;
        self.run(
            "INSERT INTO players (user_id)
            SELECT ?2 WHERE NOT EXISTS (SELECT 1 FROM players WHERE user_id = ?2);
            UPDATE players SET discord_locale = ?4 WHERE user_id = ?2;
            INSERT INTO members (server_id, player_id, name, barred)
            SELECT ?1, id, ?3, EXISTS (SELECT 1 FROM bars WHERE server_id = ?1 AND user_id = ?2)
            FROM players WHERE user_id = ?2 ON CONFLICT DO UPDATE SET name = ?3",
            &[&server, user, name, locale],
        )
        .await?;
        Ok(self.player(server, *user).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn enrol_caller(&mut self, caller: &Caller) -> Result<Player> {
        self.enrol(caller.server(), caller).await
    }

    pub async fn set_preferences(&mut self, player: PlayerId, to: &Preferences) -> Result<()> {
        let Preferences { reminders, challenges, animation, compact, theme, language } = to;
        self.run(
            "UPDATE players SET reminders = ?, challenges = ?, animation = ?, compact = ?, theme = ?,
                language = ? WHERE id = ?",
            &[reminders, challenges, animation, compact, theme, language, &player],
        )
        .await
    }

    pub async fn set_lessons_done(&mut self, player: PlayerId, done: u8) -> Result<()> {
        self.run("UPDATE players SET lessons_done = ? WHERE id = ?", &[&done, &player]).await
    }

    pub async fn end_newcomer(&mut self, player: PlayerId) -> Result<()> {
        self.run("UPDATE players SET newcomer = 0 WHERE id = ?", &[&player]).await
    }
}
