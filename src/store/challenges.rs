//! Invitations to play. A closed one stays for a while, so that repeats can be counted.

use std::time::Duration;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use super::players::{player_columns, read_player};
use super::{
    ChallengeId, GameId, MessageId, Player, PlayerId, Reader, Result, Room, Time, UserId, Writer,
    columns,
};
use crate::rules::{Setup, Side};

/// What a game is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub setup: Setup,
    pub rated: bool,
    /// The time for each turn.
    pub clock: Option<Duration>,
}

impl FromRow<'_, SqliteRow> for Terms {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Terms> {
        let rated = row.try_get("rated")?;
        Ok(Terms { setup: columns::setup(row)?, rated, clock: columns::clock(row)? })
    }
}

#[derive(Clone, Debug)]
pub struct NewChallenge {
    pub room: Room,
    pub challenger: Player,
    /// `None`: anyone may accept.
    pub opponent: Option<UserId>,
    pub terms: Terms,
    /// The challenger's side; `None` leaves it to chance.
    pub side: Option<Side>,
    pub rematch_of: Option<GameId>,
    pub made_at: Time,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: ChallengeId,
    pub message: Option<MessageId>,
    pub open: bool,
    pub details: NewChallenge,
}

impl FromRow<'_, SqliteRow> for Challenge {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Challenge> {
        let details = NewChallenge {
            room: Room::from_row(row)?,
            challenger: read_player(row, "player")?.ok_or_else(|| columns::unreadable("player"))?,
            opponent: row.try_get("opponent_user")?,
            terms: Terms::from_row(row)?,
            side: columns::side(row, "side")?,
            rematch_of: row.try_get("rematch_of")?,
            made_at: row.try_get("made_at")?,
        };
        let (message, open) = (row.try_get("message_id")?, row.try_get("open")?);
        Ok(Challenge { id: row.try_get("id")?, message, open, details })
    }
}

macro_rules! challenges_where {
    ($condition:literal) => {
        concat!(
            "SELECT c.*, ",
            player_columns!("p", "m", "player"),
            "FROM challenges c JOIN players p ON p.id = c.challenger
             JOIN members m ON m.server_id = c.server_id AND m.player_id = p.id WHERE ",
            $condition
        )
    };
}

impl Reader {
    pub async fn challenge(&mut self, id: ChallengeId) -> Result<Option<Challenge>> {
        Ok(query_as(challenges_where!("c.id = ?")).bind(id).fetch_optional(self.sql()).await?)
    }

    /// Those that nobody accepted, open or closed.
    pub async fn challenges_by(&mut self, player: PlayerId) -> Result<Vec<Challenge>> {
        let challenges = query_as(challenges_where!("c.challenger = ? ORDER BY c.id"));
        Ok(challenges.bind(player).fetch_all(self.sql()).await?)
    }

    /// The latest open ones that name a person.
    pub async fn challenges_to(&mut self, user: UserId) -> Result<Vec<Challenge>> {
        let challenges = query_as(challenges_where!(
            "c.opponent_user = ? AND c.open ORDER BY c.id DESC LIMIT 50"
        ));
        Ok(challenges.bind(user).fetch_all(self.sql()).await?)
    }

    /// Those that can be deleted or lapsed, because their message is not waiting for an edit.
    pub async fn challenges_made_before(&mut self, time: Time) -> Result<Vec<Challenge>> {
        let challenges = query_as(challenges_where!(
            "c.made_at <= ?
             AND NOT EXISTS (SELECT 1 FROM outbox WHERE subject = c.id AND errand = 'invitation')
             LIMIT 100"
        ));
        Ok(challenges.bind(time).fetch_all(self.sql()).await?)
    }
}

impl Writer {
    pub async fn add_challenge(&mut self, details: NewChallenge) -> Result<Challenge> {
        let NewChallenge { room, terms, .. } = &details;
        let id = query_scalar(
            "INSERT INTO challenges (server_id, guest, channel_id, locale, challenger, opponent_user,
                 variant, files, side, rated, clock_seconds, rematch_of, made_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        )
        .bind(room.venue.key())
        .bind(room.venue.is_guest())
        .bind(room.channel)
        .bind(&room.locale)
        .bind(details.challenger.id)
        .bind(details.opponent)
        .bind(terms.setup.variant().name())
        .bind(terms.setup.files())
        .bind(details.side.map(Side::name))
        .bind(terms.rated)
        .bind(columns::clock_seconds(terms.clock))
        .bind(details.rematch_of)
        .bind(details.made_at)
        .fetch_one(self.sql())
        .await?;
        Ok(Challenge { id, message: None, open: true, details })
    }

    pub async fn set_challenge_message(&mut self, id: ChallengeId, to: MessageId) -> Result<()> {
        let update = query("UPDATE challenges SET message_id = ? WHERE id = ?");
        update.bind(to).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn close_challenge(&mut self, id: ChallengeId) -> Result<()> {
        query("UPDATE challenges SET open = 0 WHERE id = ?").bind(id).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn delete_challenge(&mut self, id: ChallengeId) -> Result<()> {
        query("DELETE FROM challenges WHERE id = ?").bind(id).execute(self.sql()).await?;
        Ok(())
    }
}
