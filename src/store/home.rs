//! The home channel's cards.

use super::cards::{columns, stale_where};
use super::connection::{Reader, Writer};
use super::error::Result;
use crate::model::*;

impl Reader {
    pub async fn home_channel(&mut self, server: ServerId) -> Result<Option<Channel>> {
        Ok(self.card_of(Subject::Home(server, HomeCard::Lobby)).await?.map(|card| card.channel))
    }

    pub async fn home_cards(&mut self, server: ServerId) -> Result<Vec<Card>> {
        self.all("SELECT * FROM cards WHERE topic = 'home' AND topic_id = ?", &[&server]).await
    }
}

impl Writer {
    /// Does nothing in a server without that card.
    pub async fn mark_home_stale(&mut self, server: ServerId, card: HomeCard) -> Result<()> {
        let ((_, id, part, detail), now) = (columns(Subject::Home(server, card)), self.now);
        let sql = stale_where!("topic = 'home' AND topic_id = ?2 AND part = ?3 AND detail = ?4");
        self.made_card_due |= self.execute(sql, &[&now, &id, &part, &detail]).await? > 0;
        Ok(())
    }

    /// For a change to what a channel holds. Only the home channel has a lobby to mark.
    pub async fn mark_lobby_stale(&mut self, channel: &Channel) -> Result<()> {
        let (server, now) = (channel.server(), self.now);
        let sql =
            stale_where!("topic = 'home' AND topic_id = ?2 AND part = 'lobby' AND channel_id = ?3");
        self.made_card_due |= self.execute(sql, &[&now, &server, &channel.id]).await? > 0;
        Ok(())
    }

    /// Marks the cards that show a server's present ratings stale.
    pub async fn mark_standings_stale(&mut self, server: ServerId) -> Result<()> {
        let sql =
            stale_where!("topic = 'home' AND topic_id = ?2 AND part IN ('lobby', 'leaderboard')");
        self.mark_where(sql, server.0.cast_signed()).await
    }

    /// Marks the cards that show results, past ones too, stale, as a ruling must.
    pub async fn mark_results_stale(&mut self, server: ServerId) -> Result<()> {
        let sql = stale_where!("topic = 'home' AND topic_id = ?2 AND part != 'daily'");
        self.mark_where(sql, server.0.cast_signed()).await
    }

    /// Marks the home cards that may name a person stale.
    pub(super) async fn mark_homes_stale(&mut self, user: UserId) -> Result<()> {
        let sql = stale_where!(
            "topic = 'home' AND part != 'daily' AND topic_id IN
                (SELECT server_id FROM members JOIN players ON id = player_id WHERE user_id = ?2)"
        );
        self.mark_where(sql, user.0.cast_signed()).await
    }
}
