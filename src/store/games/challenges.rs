//! Invitations to play.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_scalar};

use crate::model::*;
use crate::rules::Side;
use crate::store::columns::{self, new_key};
use crate::store::connection::{Reader, Writer};
use crate::store::error::{Result, readable};
use crate::store::members::{player_columns, read_player};

impl FromRow<'_, SqliteRow> for Challenge {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Challenge> {
        Ok(Challenge {
            id: row.try_get("id")?,
            key: row.try_get("key")?,
            card: Card::from_row(row)?,
            challenger: read_player(row, "player_")?
                .ok_or_else(|| columns::unreadable("player"))?,
            proposal: Proposal {
                opponent: row.try_get("opponent_user")?,
                terms: Terms::from_row(row)?,
                side: columns::side(row, "side")?,
                rematch_of: row.try_get("rematch_of")?,
            },
            made_at: row.try_get("made_at")?,
            closed: row.try_get("closed")?,
            matched: row.try_get("matched")?,
        })
    }
}

macro_rules! challenges_where {
    ($condition:literal) => {
        concat!(
            "SELECT c.*, cards.*, ",
            player_columns!("p", "m", "player_"),
            "FROM challenges c CROSS JOIN cards ON topic_id = c.id AND topic = 'challenge'
             JOIN players p ON p.id = c.challenger
             JOIN members m ON m.server_id = c.server_id AND m.player_id = p.id WHERE ",
            $condition
        )
    };
}

impl Reader {
    pub async fn challenge(&mut self, id: ChallengeId) -> Result<Option<Challenge>> {
        self.first_row(query(challenges_where!("c.id = ?")).bind(id)).await
    }

    /// Those that nobody accepted, open or closed.
    pub async fn challenges_by(&mut self, player: PlayerId) -> Result<Vec<Challenge>> {
        Ok(readable(
            query(challenges_where!("c.challenger = ? ORDER BY c.id"))
                .bind(player)
                .fetch_all(self.db())
                .await?,
        ))
    }

    /// The challenges in these channels that anyone may accept, oldest first. It leaves out those
    /// whose makers are being asked whether they are still there, or have a block with `reader`.
    pub async fn waiting_challenges(
        &mut self,
        server: ServerId,
        channels: &[ChannelId],
        reader: Option<UserId>,
        now: Time,
    ) -> Result<Vec<Challenge>> {
        let sql = challenges_where!(
            "c.server_id = $1 AND c.closed IS NULL AND +c.opponent_user IS NULL AND c.id IN (
                 SELECT id FROM challenges INDEXED BY challenges_waiting
                 WHERE server_id = $1 AND closed IS NULL AND opponent_user IS NULL)
             AND cards.channel_id IN (SELECT value FROM json_each($2))
             AND NOT EXISTS (SELECT 1 FROM challenges
                 WHERE opponent_user = p.user_id AND matched = c.id AND closed IS NULL)
             AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = p.id AND user_id = $3)
             AND NOT EXISTS (SELECT 1 FROM blocks JOIN players me ON me.id = player_id
                 WHERE me.user_id = $3 AND blocks.user_id = p.user_id)
             ORDER BY c.id LIMIT 400"
        );
        let mut waiting: Vec<Challenge> = readable(
            query(sql)
                .bind(server)
                .bind(columns::id_list(channels))
                .bind(reader)
                .fetch_all(self.db())
                .await?,
        );
        waiting.retain(|challenge| challenge.is_open(now));
        Ok(waiting)
    }

    /// The latest open ones that name a person.
    pub async fn challenges_to(&mut self, user: UserId) -> Result<Vec<Challenge>> {
        let sql =
            challenges_where!("opponent_user = ? AND closed IS NULL ORDER BY c.id DESC LIMIT 50");
        Ok(readable(query(sql).bind(user).fetch_all(self.db()).await?))
    }
}

impl Writer {
    /// The challenge can be read once it has a card.
    pub async fn add_challenge(
        &mut self,
        server: ServerId,
        by: PlayerId,
        proposal: &Proposal,
    ) -> Result<ChallengeId> {
        let Proposal { opponent, terms, side, rematch_of } = proposal;
        let (variant, files) = (terms.setup.variant().name(), terms.setup.files());
        let (clock, increment) = columns::clock(*terms);
        let sql = concat!(
            "INSERT INTO challenges (server_id, challenger, opponent_user, variant, files, side, rated,
                clock_seconds, increment_seconds, rematch_of, made_at, start, key)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ", new_key!(), ") RETURNING id"
        );
        let id = query_scalar(sql)
            .bind(server)
            .bind(by)
            .bind(opponent)
            .bind(variant)
            .bind(files)
            .bind(side.map(Side::name))
            .bind(terms.rated)
            .bind(clock)
            .bind(increment)
            .bind(rematch_of)
            .bind(self.now)
            .bind(terms.start)
            .fetch_one(self.db())
            .await?;
        self.changed(Change::Challenge(id));
        Ok(id)
    }

    pub async fn set_matched(&mut self, id: ChallengeId, with: ChallengeId) -> Result<()> {
        query("UPDATE challenges SET matched = ? WHERE id = ?")
            .bind(with)
            .bind(id)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn close_challenge(&mut self, id: ChallengeId, how: Closure) -> Result<()> {
        self.changed(Change::Challenge(id));
        query("UPDATE challenges SET closed = ? WHERE id = ?")
            .bind(how)
            .bind(id)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn delete_challenge(&mut self, id: ChallengeId) -> Result<()> {
        self.changed(Change::Challenge(id));
        self.unschedule(Task::Lapse(id)).await?;
        query("DELETE FROM challenges WHERE id = ?").bind(id).execute(self.db()).await?;
        Ok(())
    }
}
