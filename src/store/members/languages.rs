//! The languages that people and servers have chosen.

use sqlx::query;

use crate::model::*;
use crate::store::columns::ongoing_topics;
use crate::store::connection::{Reader, Writer};
use crate::store::error::{Result, readable};

impl Reader {
    pub async fn chosen_languages(&mut self) -> Result<ChosenLanguages> {
        let people = "SELECT user_id, language FROM players WHERE language IS NOT NULL";
        let servers = "SELECT id, language FROM servers WHERE language IS NOT NULL";
        Ok(ChosenLanguages {
            people: readable(query(people).fetch_all(self.db()).await?).into_iter().collect(),
            servers: readable(query(servers).fetch_all(self.db()).await?).into_iter().collect(),
        })
    }
}

impl Writer {
    /// Gives a language to all that is still going on in a server.
    pub async fn set_public_locale(&mut self, server: ServerId, locale: &str) -> Result<()> {
        self.changed(Change::Language(server));
        let sql = concat!(
            "UPDATE games SET locale = $2 WHERE server_id = $1 AND finish_order IS NULL;
            UPDATE cards SET locale = $2 WHERE (topic_id, topic) IN (",
            ongoing_topics!("$1"),
            ")"
        );
        query(sql).bind(server).bind(locale).execute(self.db()).await?;
        Ok(())
    }
}
