//! What moderators have set, and which servers still have the bot.

use sqlx::{Row, query, query_as, query_scalar};

use super::{ChannelId, Reader, Result, ServerId, Time, UserId, Venue, Writer, columns};
use crate::rules::Variant;

/// How many games one transaction deletes, so that a large server's end holds nobody up.
const GAMES_PER_PURGE: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    pub season: u32,
    pub variant: Variant,
    /// Each game gets a thread of its own.
    pub threads: bool,
    /// Where games may be played; empty means anywhere.
    pub channels: Vec<ChannelId>,
}

impl Default for ServerSettings {
    fn default() -> ServerSettings {
        ServerSettings { season: 1, variant: Variant::default(), threads: false, channels: vec![] }
    }
}

impl Reader {
    pub async fn server_settings(&mut self, venue: Venue) -> Result<ServerSettings> {
        let rows = query(
            "SELECT season, variant, threads, channel_id
             FROM servers LEFT JOIN game_channels ON server_id = id WHERE id = ?",
        )
        .bind(venue.key())
        .fetch_all(self.sql())
        .await?;
        let Some(first) = rows.first() else { return Ok(ServerSettings::default()) };
        let channels = rows.iter().filter_map(|row| row.try_get::<Option<_>, _>(3).transpose());
        Ok(ServerSettings {
            season: first.try_get("season")?,
            variant: columns::variant(first)?,
            threads: first.try_get("threads")?,
            channels: channels.collect::<sqlx::Result<_>>()?,
        })
    }

    /// Each server with data here, and whether it has removed the bot.
    pub async fn servers(&mut self) -> Result<Vec<(ServerId, bool)>> {
        let servers = query_as("SELECT id, left_at IS NOT NULL FROM servers WHERE id != 0");
        Ok(servers.fetch_all(self.sql()).await?)
    }

    pub async fn server_left_before(&mut self, time: Time) -> Result<Option<ServerId>> {
        let server = query_scalar("SELECT id FROM servers WHERE left_at <= ? LIMIT 1");
        Ok(server.bind(time).fetch_optional(self.sql()).await?)
    }
}

impl Writer {
    pub(super) async fn add_server(&mut self, server: ServerId) -> Result<()> {
        query("INSERT OR IGNORE INTO servers (id) VALUES (?)")
            .bind(server)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn set_server_settings(
        &mut self,
        server: ServerId,
        to: &ServerSettings,
    ) -> Result<()> {
        self.add_server(server).await?;
        query(
            "UPDATE servers SET season = ?2, variant = ?3, threads = ?4 WHERE id = ?1;
             DELETE FROM game_channels WHERE server_id = ?1",
        )
        .bind(server)
        .bind(to.season)
        .bind(to.variant.name())
        .bind(to.threads)
        .execute(self.sql())
        .await?;
        for channel in &to.channels {
            let insert = query("INSERT INTO game_channels VALUES (?, ?)");
            insert.bind(server).bind(channel).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// Says whether that changed anything.
    pub async fn set_barred(
        &mut self,
        server: ServerId,
        user: UserId,
        barred: bool,
    ) -> Result<bool> {
        self.add_server(server).await?;
        let change = if barred {
            "INSERT OR IGNORE INTO bars VALUES (?, ?)"
        } else {
            "DELETE FROM bars WHERE server_id = ? AND user_id = ?"
        };
        let changed = query(change).bind(server).bind(user).execute(self.sql()).await?;
        query(
            "UPDATE members SET barred = ?
             WHERE server_id = ? AND player_id = (SELECT id FROM players WHERE user_id = ?)",
        )
        .bind(barred)
        .bind(server)
        .bind(user)
        .execute(self.sql())
        .await?;
        Ok(changed.rows_affected() > 0)
    }

    /// Notes when a server removed the bot, unless that is known already; or that it has the bot.
    pub async fn set_server_left(&mut self, server: ServerId, at: Option<Time>) -> Result<()> {
        query(
            "UPDATE servers SET left_at = ?2 WHERE id = ?1 AND (left_at IS NULL) != (?2 IS NULL)",
        )
        .bind(server)
        .bind(at)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Deletes some of a server's games; after the last, the server and those known only from it.
    pub async fn purge_server(&mut self, server: ServerId) -> Result<()> {
        let some =
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server_id = ? LIMIT ?)";
        let deleted = query(some).bind(server).bind(GAMES_PER_PURGE).execute(self.sql()).await?;
        if deleted.rows_affected() < GAMES_PER_PURGE.into() {
            query(
                "PRAGMA defer_foreign_keys = ON;
                 DELETE FROM players WHERE id IN (SELECT player_id FROM members WHERE server_id = ?1)
                     AND NOT EXISTS
                     (SELECT 1 FROM members WHERE player_id = players.id AND server_id != ?1);
                 DELETE FROM servers WHERE id = ?1",
            )
            .bind(server)
            .execute(self.sql())
            .await?;
        }
        Ok(())
    }
}
