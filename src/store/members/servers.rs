//! What moderators have set, and which servers still have the bot.

use sqlx::{Row, query, query_scalar};

use crate::model::*;
use crate::store::columns;
use crate::store::connection::{Reader, Writer};
use crate::store::error::{Result, readable};

/// How many games one transaction deletes, so that a large server's end holds nobody up.
const GAMES_PER_PURGE: u32 = 1000;

impl Reader {
    pub async fn server_settings(&mut self, server: ServerId) -> Result<ServerSettings> {
        let sql = "SELECT * FROM servers LEFT JOIN game_channels ON server_id = id WHERE id = ?";
        let rows = query(sql).bind(server).fetch_all(self.db()).await?;
        let Some(first) = rows.first() else { return Ok(ServerSettings::default()) };
        let channels = rows.iter().map(|row| row.try_get::<Option<_>, _>("channel_id"));
        Ok(ServerSettings {
            season: first.try_get("season").unwrap_or(1),
            variant: columns::variant(first).unwrap_or_default(),
            clock: first.try_get::<Option<&str>, _>("clock")?.and_then(TimeControl::named),
            language: first.try_get("language")?,
            zone: first.try_get("zone")?,
            threads: first.try_get("threads")?,
            channels: channels.filter_map(Result::transpose).collect::<sqlx::Result<_>>()?,
        })
    }

    pub async fn is_barred(&mut self, server: ServerId, user: UserId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM bars WHERE server_id = ? AND user_id = ?)";
        Ok(query_scalar(sql).bind(server).bind(user).fetch_one(self.db()).await?)
    }

    /// Each server with data here, and whether it has removed the bot.
    pub async fn servers(&mut self) -> Result<Vec<(ServerId, bool)>> {
        Ok(readable(
            query("SELECT id, left_at IS NOT NULL FROM servers WHERE id != 0")
                .fetch_all(self.db())
                .await?,
        ))
    }
}

impl Writer {
    pub async fn add_server(&mut self, server: ServerId) -> Result<()> {
        query("INSERT OR IGNORE INTO servers (id) VALUES (?)")
            .bind(server)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn set_server_settings(
        &mut self,
        server: ServerId,
        to: &ServerSettings,
    ) -> Result<()> {
        self.add_server(server).await?;
        let sql =
            "UPDATE servers SET season = $2, variant = $3, threads = $4, clock = $5, language = $6,
                zone = $7 WHERE id = $1;
             DELETE FROM game_channels WHERE server_id = $1";
        query(sql)
            .bind(server)
            .bind(to.season)
            .bind(to.variant.name())
            .bind(to.threads)
            .bind(clock_name(to.clock))
            .bind(&to.language)
            .bind(&to.zone)
            .execute(self.db())
            .await?;
        for channel in &to.channels {
            let sql = "INSERT INTO game_channels (server_id, channel_id) VALUES (?, ?)";
            query(sql).bind(server).bind(channel).execute(self.db()).await?;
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
        self.changed(Change::Bar { server, user });
        self.changed(Change::History(server));
        self.changed_tournaments_of(user).await?;
        let sql = "UPDATE members SET barred = ?
                   WHERE server_id = ? AND player_id = (SELECT id FROM players WHERE user_id = ?)";
        query(sql).bind(barred).bind(server).bind(user).execute(self.db()).await?;
        let sql = if barred {
            "INSERT OR IGNORE INTO bars (server_id, user_id) VALUES (?, ?)"
        } else {
            "DELETE FROM bars WHERE server_id = ? AND user_id = ?"
        };
        Ok(query(sql).bind(server).bind(user).execute(self.db()).await?.rows_affected() > 0)
    }

    /// Notes that a server has removed the bot, or has it. Says whether that changed anything.
    pub async fn set_server_left(&mut self, server: ServerId, left: bool) -> Result<bool> {
        let sql =
            "UPDATE servers SET left_at = $2 WHERE id = $1 AND (left_at IS NULL) != ($2 IS NULL)";
        let at = left.then_some(self.now);
        Ok(query(sql).bind(server).bind(at).execute(self.db()).await?.rows_affected() > 0)
    }

    /// Deletes some of a server's games; after the last, the server and those known only from it.
    /// Says whether all is gone.
    pub async fn purge_server(&mut self, server: ServerId) -> Result<bool> {
        let some = "DELETE FROM cards WHERE topic = 'game' AND topic_id IN
                        (SELECT id FROM games WHERE server_id = $1 ORDER BY finish_order LIMIT $2);
                    DELETE FROM games WHERE id IN
                        (SELECT id FROM games WHERE server_id = $1 ORDER BY finish_order LIMIT $2)";
        if query(some).bind(server).bind(GAMES_PER_PURGE).execute(self.db()).await?.rows_affected()
            > 0
        {
            return Ok(false);
        }
        let sql = "PRAGMA defer_foreign_keys = ON;
             DELETE FROM players WHERE id IN (SELECT player_id FROM members WHERE server_id = $1)
                 AND NOT EXISTS (SELECT 1 FROM members WHERE player_id = players.id AND server_id != $1);
             DELETE FROM cards WHERE server_id = $1;
             DELETE FROM errands WHERE server_id = $1;
             DELETE FROM schedule WHERE server_id = $1;
             DELETE FROM servers WHERE id = $1";
        query(sql).bind(server).execute(self.db()).await?;
        Ok(true)
    }
}
