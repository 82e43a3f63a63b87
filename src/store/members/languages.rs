//! The languages that people and servers have chosen.

use crate::model::*;
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;

impl Reader {
    pub async fn chosen_languages(&mut self) -> Result<ChosenLanguages> {
        let people = "SELECT user_id, language FROM players WHERE language IS NOT NULL";
        let servers = "SELECT id, language FROM servers WHERE language IS NOT NULL";
        Ok(ChosenLanguages {
            people: self.all(people, &[]).await?.into_iter().collect(),
            servers: self.all(servers, &[]).await?.into_iter().collect(),
        })
    }
}

impl Writer {
    /// Gives a language to the cards of all that is still going on in a server. Those that people
    /// go on looking at are made stale.
    pub async fn translate_cards(&mut self, server: ServerId, locale: &str) -> Result<()> {
        let sql = "UPDATE cards SET locale = ?3, revision = revision + shown,
                due_at = iif(shown, coalesce(due_at, ?1), due_at)
            FROM (SELECT card_id AS id, part IN ('', 'board', 'lobby', 'leaderboard') AS shown
                FROM cards WHERE (topic_id, topic) IN (SELECT ?2, 'home'
                    UNION ALL SELECT id, 'game' FROM games WHERE server_id = ?2 AND finish_order IS NULL
                    UNION ALL SELECT id, 'challenge' FROM challenges WHERE server_id = ?2 AND closed IS NULL
                    UNION ALL SELECT id, 'tournament' FROM tournaments
                        WHERE server_id = ?2 AND stage IN ('open', 'running')))
            WHERE card_id = id";
        let now = self.now;
        self.made_card_due |= self.execute(sql, &[&now, &server, &locale]).await? > 0;
        Ok(())
    }
}
