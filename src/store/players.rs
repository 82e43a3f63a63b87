//! People, their names in each server, and their settings.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query};

use super::{PlayerId, Reader, Result, UserId, Venue, Writer};

/// A person, as one server knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// `None`, like the name, once the person has been erased.
    pub user: Option<UserId>,
    pub name: Option<String>,
    pub barred: bool,
    /// Has finished neither a game nor the course.
    pub newcomer: bool,
    pub preferences: Preferences,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub reminders: bool,
    pub challenges: bool,
    pub animation: bool,
    /// Step-by-step controls, even where the grid would fit.
    pub compact: bool,
    pub theme: Option<String>,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            reminders: true,
            challenges: true,
            animation: true,
            compact: false,
            theme: None,
        }
    }
}

/// The columns of a [`Player`], from aliases of `players` and `members`. The first is named.
macro_rules! player_columns {
    ($player:literal, $member:literal, $first:literal) => {
        concat!(
            concat!($player, ".id AS ", $first, ", ", $player, ".user_id, "),
            concat!($member, ".name, ", $member, ".barred, ", $player, ".newcomer, "),
            concat!($player, ".reminders, ", $player, ".challenges, ", $player, ".animation, "),
            concat!($player, ".compact, ", $player, ".theme "),
        )
    };
}
pub(super) use player_columns;

/// Reads the columns of [`player_columns`], which are NULL for the computer.
pub(super) fn read_player(row: &SqliteRow, first: &str) -> sqlx::Result<Option<Player>> {
    let at = sqlx::Column::ordinal(row.try_column(first)?);
    let Some(id) = row.try_get(at)? else { return Ok(None) };
    Ok(Some(Player {
        id,
        user: row.try_get(at + 1)?,
        name: row.try_get(at + 2)?,
        barred: row.try_get::<Option<bool>, _>(at + 3)?.unwrap_or(false),
        newcomer: row.try_get(at + 4)?,
        preferences: Preferences {
            reminders: row.try_get(at + 5)?,
            challenges: row.try_get(at + 6)?,
            animation: row.try_get(at + 7)?,
            compact: row.try_get(at + 8)?,
            theme: row.try_get(at + 9)?,
        },
    }))
}

impl Reader {
    /// The name is `None` if the person is known only from elsewhere.
    pub async fn player(&mut self, venue: Venue, user: UserId) -> Result<Option<Player>> {
        let sql = concat!(
            "SELECT ",
            player_columns!("p", "m", "player"),
            "FROM players p LEFT JOIN members m ON m.server_id = ? AND m.player_id = p.id
             WHERE p.user_id = ?"
        );
        let row = query(sql).bind(venue.key()).bind(user).fetch_optional(self.sql()).await?;
        Ok(row.map(|row| read_player(&row, "player")).transpose()?.flatten())
    }

    pub async fn lessons_done(&mut self, user: UserId) -> Result<u8> {
        let done = sqlx::query_scalar("SELECT lessons_done FROM players WHERE user_id = ?");
        Ok(done.bind(user).fetch_optional(self.sql()).await?.unwrap_or(0))
    }
}

impl Writer {
    /// Finds or adds a person, without their name or where they are.
    pub async fn register(&mut self, user: UserId) -> Result<PlayerId> {
        let known = sqlx::query_scalar("SELECT id FROM players WHERE user_id = ?");
        if let Some(id) = known.bind(user).fetch_optional(self.sql()).await? {
            return Ok(id);
        }
        let added = sqlx::query_scalar("INSERT INTO players (user_id) VALUES (?) RETURNING id");
        Ok(added.bind(user).fetch_one(self.sql()).await?)
    }

    /// Finds or adds a person as a member of a venue, under their current name.
    pub async fn enrol(&mut self, venue: Venue, user: UserId, name: &str) -> Result<Player> {
        let player = self.register(user).await?;
        self.add_server(venue.key()).await?;
        query(
            "INSERT INTO members (server_id, player_id, name, barred)
             VALUES (?1, ?2, ?3, EXISTS (SELECT 1 FROM bars WHERE server_id = ?1 AND user_id = ?4))
             ON CONFLICT DO UPDATE SET name = ?3",
        )
        .bind(venue.key())
        .bind(player)
        .bind(name)
        .bind(user)
        .execute(self.sql())
        .await?;
        Ok(self.player(venue, user).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn set_preferences(&mut self, player: PlayerId, wanted: &Preferences) -> Result<()> {
        query(
            "UPDATE players SET reminders = ?, challenges = ?, animation = ?, compact = ?, theme = ?
             WHERE id = ?",
        )
        .bind(wanted.reminders)
        .bind(wanted.challenges)
        .bind(wanted.animation)
        .bind(wanted.compact)
        .bind(&wanted.theme)
        .bind(player)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    pub async fn set_lessons_done(&mut self, player: PlayerId, done: u8) -> Result<()> {
        let update = query("UPDATE players SET lessons_done = ? WHERE id = ?");
        update.bind(done).bind(player).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn end_newcomer(&mut self, player: PlayerId) -> Result<()> {
        query("UPDATE players SET newcomer = 0 WHERE id = ?")
            .bind(player)
            .execute(self.sql())
            .await?;
        Ok(())
    }
}
