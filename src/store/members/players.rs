//! People, their names in each server, and their settings.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use crate::model::*;
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

/// The columns of a [`Player`], from aliases of `players` and `members`. Each name gets a prefix.
macro_rules! player_columns {
    ($player:literal, $member:literal, $prefix:literal) => {
        concat!(
            $crate::store::members::player_columns!(@ $player, $prefix: id, user_id, discord_locale, newcomer,
                reminders, challenges, animation, compact, theme, language),
            ", ",
            $crate::store::members::player_columns!(@ $member, $prefix: name, barred),
            " "
        )
    };
    (@ $table:literal, $prefix:literal: $first:ident $(, $column:ident)*) => {
        concat!(
            $table, ".", stringify!($first), " AS ", $prefix, stringify!($first)
            $(, ", ", $table, ".", stringify!($column), " AS ", $prefix, stringify!($column))*
        )
    };
}
pub(in crate::store) use player_columns;

/// Reads the columns of [`player_columns`], which are NULL for the computer.
pub fn read_player(row: &SqliteRow, prefix: &str) -> sqlx::Result<Option<Player>> {
    let column = |name: &str| [prefix, name].concat();
    let Some(id) = row.try_get(&*column("id"))? else { return Ok(None) };
    Ok(Some(Player {
        id,
        user: row.try_get(&*column("user_id"))?,
        name: row.try_get(&*column("name"))?,
        locale: row.try_get(&*column("discord_locale"))?,
        barred: row.try_get::<Option<bool>, _>(&*column("barred"))?.unwrap_or(false),
        newcomer: row.try_get(&*column("newcomer"))?,
        preferences: Preferences {
            reminders: row.try_get(&*column("reminders"))?,
            challenges: row.try_get(&*column("challenges"))?,
            animation: row.try_get(&*column("animation"))?,
            compact: row.try_get(&*column("compact"))?,
            theme: row.try_get(&*column("theme"))?,
            language: row.try_get(&*column("language"))?,
        },
    }))
}

impl Reader {
    /// The name is `None` if the person is known only from elsewhere.
    pub async fn player(&mut self, server: ServerId, user: UserId) -> Result<Option<Player>> {
        let sql = concat!(
            "SELECT ",
            player_columns!("p", "m", "player_"),
            "FROM players p LEFT JOIN members m ON m.server_id = ? AND m.player_id = p.id
             WHERE p.user_id = ?"
        );
        let row = query(sql).bind(server).bind(user).fetch_optional(self.db()).await?;
        Ok(row.map(|row| read_player(&row, "player_")).transpose()?.flatten())
    }

    pub async fn name_of(&mut self, server: ServerId, user: UserId) -> Result<Option<String>> {
        let sql = "SELECT name FROM members JOIN players ON id = player_id
            WHERE server_id = ? AND user_id = ? AND name IS NOT NULL";
        Ok(query_scalar(sql).bind(server).bind(user).fetch_optional(self.db()).await?)
    }

    pub async fn lessons_done(&mut self, user: UserId) -> Result<u8> {
        let sql = "SELECT coalesce(max(lessons_done), 0) FROM players WHERE user_id = ?";
        Ok(query_scalar(sql).bind(user).fetch_one(self.db()).await?)
    }
}

impl Writer {
    /// Finds or adds a person as a member of a server. A name that is stored changes only by `rename`,
    /// since a live board knows only an earlier one.
    pub async fn enrol(&mut self, server: ServerId, caller: &Caller) -> Result<Player> {
        let Caller { user, name, locale, .. } = caller;
        self.add_server(server).await?;
        let sql = "INSERT INTO players (user_id, tag)
            SELECT $2, random() WHERE NOT EXISTS (SELECT 1 FROM players WHERE user_id = $2);
            UPDATE players SET discord_locale = $4 WHERE user_id = $2;
            INSERT INTO members (server_id, player_id, name, barred)
            SELECT $1, id, $3, EXISTS (SELECT 1 FROM bars WHERE server_id = $1 AND user_id = $2)
            FROM players WHERE user_id = $2 ON CONFLICT DO UPDATE SET name = coalesce(name, $3)";
        query(sql).bind(server).bind(user).bind(name).bind(locale).execute(self.db()).await?;
        Ok(self.player(server, *user).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn rename(&mut self, server: ServerId, user: UserId, name: &str) -> Result<()> {
        self.changed(Change::History(server));
        self.changed_tournaments_of(user).await?;
        let sql = "UPDATE members SET name = ?
            WHERE server_id = ? AND player_id = (SELECT id FROM players WHERE user_id = ?)";
        query(sql).bind(name).bind(server).bind(user).execute(self.db()).await?;
        Ok(())
    }

    pub async fn enrol_caller(&mut self, caller: &Caller) -> Result<Player> {
        self.enrol(caller.server(), caller).await
    }

    pub async fn set_preferences(&mut self, player: PlayerId, to: &Preferences) -> Result<()> {
        let Preferences { reminders, challenges, animation, compact, theme, language } = to;
        let sql = "UPDATE players SET reminders = ?, challenges = ?, animation = ?, compact = ?, theme = ?,
                language = ? WHERE id = ?";
        query(sql)
            .bind(reminders)
            .bind(challenges)
            .bind(animation)
            .bind(compact)
            .bind(theme)
            .bind(language)
            .bind(player)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn set_lessons_done(&mut self, player: PlayerId, done: u8) -> Result<()> {
        query("UPDATE players SET lessons_done = ? WHERE id = ?")
            .bind(done)
            .bind(player)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn end_newcomer(&mut self, player: PlayerId) -> Result<()> {
        query("UPDATE players SET newcomer = 0 WHERE id = ?")
            .bind(player)
            .execute(self.db())
            .await?;
        Ok(())
    }
}
