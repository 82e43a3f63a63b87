//! The games that a lobby lists, and who wants to hear of a challenge.

use sqlx::{query, query_scalar};

use crate::model::*;
use crate::store::columns::id_list;
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

impl Reader {
    /// The running games in these channels, or in threads started there. Those between people come
    /// first, and then the latest.
    pub async fn running_in(
        &mut self,
        server: ServerId,
        channels: &[ChannelId],
    ) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games g INDEXED BY games_by_server
            WHERE server_id = $1 AND finish_order IS NULL AND EXISTS (
                SELECT 1 FROM cards WHERE topic_id = g.id AND topic = 'game'
                  AND part IN ('board', 'announcement')
                  AND channel_id IN (SELECT value FROM json_each($2)))
            ORDER BY level IS NOT NULL, id DESC";
        Ok(query_scalar(sql).bind(server).bind(id_list(channels)).fetch_all(self.db()).await?)
    }

    /// The running games whose boards are in a channel, among those of a person.
    pub async fn running_games_shown_in(
        &mut self,
        channel: ChannelId,
        user: UserId,
    ) -> Result<Vec<GameId>> {
        let sql = "SELECT g.id FROM players p JOIN games g ON white = p.id OR black = p.id
            CROSS JOIN cards c ON topic_id = g.id AND topic = 'game' AND part = 'board'
            WHERE user_id = ? AND finish_order IS NULL AND c.channel_id = ?";
        Ok(query_scalar(sql).bind(user).bind(channel).fetch_all(self.db()).await?)
    }

    /// Where a member has asked to hear of challenges.
    pub async fn alert_channel(
        &mut self,
        server: ServerId,
        user: UserId,
    ) -> Result<Option<ChannelId>> {
        let sql = "SELECT channel_id FROM alerts JOIN players ON id = player_id
            WHERE server_id = ? AND user_id = ?";
        Ok(query_scalar(sql).bind(server).bind(user).fetch_optional(self.db()).await?)
    }

    /// Those whom a challenge mentions.
    pub async fn alerted(&mut self, server: ServerId, to: ChallengeId) -> Result<Vec<UserId>> {
        let sql = "SELECT user_id FROM alerts JOIN players ON id = player_id
            WHERE server_id = ? AND challenge_id = ?";
        Ok(query_scalar(sql).bind(server).bind(to).fetch_all(self.db()).await?)
    }
}

impl Writer {
    /// `None` stops the mentions.
    pub async fn set_alert(
        &mut self,
        server: ServerId,
        player: PlayerId,
        channel: Option<ChannelId>,
    ) -> Result<()> {
        let sql = match channel {
            Some(_) => {
                "INSERT INTO alerts (server_id, player_id, channel_id) VALUES ($1, $2, $3)
                 ON CONFLICT DO UPDATE SET channel_id = $3"
            }
            None => "DELETE FROM alerts WHERE server_id = $1 AND player_id = $2",
        };
        query(sql).bind(server).bind(player).bind(channel).execute(self.db()).await?;
        Ok(())
    }

    /// Has a challenge mention those who have gone longest without a mention, and none who had one
    /// after `quiet_since`. With a `channel`, it reaches only those who asked there.
    pub async fn alert(
        &mut self,
        challenge: &Challenge,
        channel: Option<ChannelId>,
        quiet_since: Time,
        most: u32,
    ) -> Result<()> {
        let (server, by, now) = (challenge.card.channel.server(), &challenge.challenger, self.now);
        let sql = "UPDATE alerts SET alerted_at = $1, challenge_id = $2 WHERE server_id = $3 AND player_id IN (
                 SELECT id FROM alerts JOIN players p ON id = player_id
                 WHERE server_id = $3 AND channel_id = coalesce($4, channel_id) AND alerted_at <= $5 AND id != $6
                   AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = $6 AND b.user_id = p.user_id)
                   AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = p.id AND b.user_id = $7)
                 ORDER BY alerted_at LIMIT $8)";
        query(sql)
            .bind(now)
            .bind(challenge.id)
            .bind(server)
            .bind(channel)
            .bind(quiet_since)
            .bind(by.id)
            .bind(by.user)
            .bind(most)
            .execute(self.db())
            .await?;
        Ok(())
    }
}
