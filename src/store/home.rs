//! The home channel's cards.

use super::cards::columns;
use super::connection::{Reader, Writer};
use super::error::Result;
use crate::model::*;

/// Marks the home cards that meet a condition stale, with the time as `?1`. One that has just been
/// edited comes due when its rest is over, so that all changes until then make one edit.
macro_rules! stale_at_home {
    ($condition:literal) => {
        concat!(
            "UPDATE cards SET revision = revision + 1, due_at = coalesce(due_at, max(?1, rests_until))
             WHERE topic = 'home' AND ",
            $condition
        )
    };
}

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
        let sql = stale_at_home!("topic_id = ?2 AND part = ?3 AND detail = ?4");
        self.made_card_due |= self.execute(sql, &[&now, &id, &part, &detail]).await? > 0;
        Ok(())
    }

    /// Marks the cards that show a server's present ratings stale.
    pub async fn mark_standings_stale(&mut self, server: ServerId) -> Result<()> {
        let sql = stale_at_home!("topic_id = ?2 AND part IN ('lobby', 'leaderboard')");
        self.mark_where(sql, server.0.cast_signed()).await
    }

    /// Marks the cards that show results, past ones too, stale, as a ruling must.
    pub async fn mark_results_stale(&mut self, server: ServerId) -> Result<()> {
        let sql = stale_at_home!("topic_id = ?2 AND part != 'daily'");
        self.mark_where(sql, server.0.cast_signed()).await
    }

    /// Marks the home cards of every server that knows a person stale.
    pub(super) async fn mark_homes_stale(&mut self, user: UserId) -> Result<()> {
        let sql = stale_at_home!(
            "topic_id IN (SELECT server_id FROM members JOIN players ON id = player_id WHERE user_id = ?2)"
        );
        self.mark_where(sql, user.0.cast_signed()).await
    }

    pub async fn rest_card(&mut self, card: CardId, until: Time) -> Result<()> {
        self.run("UPDATE cards SET rests_until = ? WHERE card_id = ?", &[&until, &card]).await
    }
}
