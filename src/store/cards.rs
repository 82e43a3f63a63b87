//! Cards. A change marks its subject's cards stale in the transaction that makes it.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::columns::unreadable;
use super::connection::{Reader, Writer};
use super::error::Result;
use crate::model::*;
use crate::rules::Side;

/// A subject as the columns `topic`, `topic_id`, `part` and `detail`.
fn columns(subject: Subject) -> (&'static str, i64, &'static str, u32) {
    let (topic, id, (part, detail)) = match subject {
        Subject::Game(game, card) => {
            let part = match card {
                GameCard::Board => ("board", 0),
                GameCard::Announcement => ("announcement", 0),
                GameCard::Offer(number) => ("offer", number),
                GameCard::Accepted(side) => ("accepted", side as u32),
                GameCard::Reminder(version) => ("reminder", version),
                GameCard::Claim(version) => ("claim", version),
                GameCard::Ended => ("ended", 0),
            };
            ("game", game.0, part)
        }
        Subject::Challenge(challenge) => ("challenge", challenge.0, ("", 0)),
        Subject::Superseded => ("superseded", 0, ("", 0)),
    };
    (topic, id.cast_signed(), part, detail)
}

fn read_subject(row: &SqliteRow) -> sqlx::Result<Subject> {
    let (id, detail) = (row.try_get::<i64, _>("topic_id")?.cast_unsigned(), row.try_get("detail")?);
    let of_game = |card| Subject::Game(GameId(id), card);
    Ok(match (row.try_get("topic")?, row.try_get("part")?) {
        ("game", "board") => of_game(GameCard::Board),
        ("game", "announcement") => of_game(GameCard::Announcement),
        ("game", "offer") => of_game(GameCard::Offer(detail)),
        ("game", "accepted") => of_game(GameCard::Accepted(Side::BOTH[usize::from(detail > 0)])),
        ("game", "reminder") => of_game(GameCard::Reminder(detail)),
        ("game", "claim") => of_game(GameCard::Claim(detail)),
        ("game", "ended") => of_game(GameCard::Ended),
        ("challenge", _) => Subject::Challenge(ChallengeId(id)),
        ("superseded", _) => Subject::Superseded,
        _ => return Err(unreadable("card")),
    })
}

impl FromRow<'_, SqliteRow> for Card {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Card> {
        let scope = match (row.try_get("server_id")?, row.try_get("guest")?) {
            (OUTSIDE_SERVERS, true) => Scope::Guest { public: true },
            (OUTSIDE_SERVERS, false) => Scope::Direct,
            (server, _) => Scope::Server(server),
        };
        let (id, locale) = (row.try_get("channel_id")?, row.try_get("locale")?);
        Ok(Card {
            id: row.try_get("card_id")?,
            subject: read_subject(row)?,
            channel: Channel { scope, id, locale },
            message: row.try_get("message_id")?,
            in_thread_of: row.try_get("in_thread_of")?,
            revision: row.try_get("revision")?,
            shown_revision: row.try_get("shown_revision")?,
            due: row.try_get("due_at")?,
            tries: row.try_get("tries")?,
            nonce: row.try_get("nonce")?,
        })
    }
}

/// Marks the cards that meet a condition stale, with the time as `?1`. One that is due already
/// keeps its time, which merges repeated changes and leaves a reply on its way undisturbed.
macro_rules! stale_where {
    ($($condition:expr),+) => {
        concat!(
            "UPDATE cards SET revision = revision + 1, due_at = coalesce(due_at, ?1) WHERE ",
            $($condition),+
        )
    };
}
pub(super) use stale_where;

impl Reader {
    pub async fn card(&mut self, id: CardId) -> Result<Option<Card>> {
        self.optional("SELECT * FROM cards WHERE card_id = ?", &[&id]).await
    }

    pub async fn card_of(&mut self, subject: Subject) -> Result<Option<Card>> {
        let (topic, id, part, detail) = columns(subject);
        let sql =
            "SELECT * FROM cards WHERE topic = ? AND topic_id = ? AND part = ? AND detail = ?";
        self.optional(sql, &[&topic, &id, &part, &detail]).await
    }

    pub async fn card_in(&mut self, message: MessageId) -> Result<Option<Card>> {
        self.optional("SELECT * FROM cards WHERE message_id = ?", &[&message]).await
    }

    /// Those that have waited longest come first.
    pub async fn cards_due(&mut self, now: Time, most: u32) -> Result<Vec<Card>> {
        let sql = "SELECT * FROM cards WHERE due_at <= ? ORDER BY due_at LIMIT ?";
        self.all(sql, &[&now, &most]).await
    }
}

impl Writer {
    pub async fn add_card(
        &mut self,
        subject: Subject,
        channel: &Channel,
        by: ShownBy,
    ) -> Result<Card> {
        let ((topic, id, part, detail), due) = (columns(subject), by.due(self.now));
        self.made_card_due |= by == ShownBy::Outbox;
        let (server, guest) = (channel.server(), channel.scope.is_guest());
        self.one(
            "INSERT INTO cards (topic, topic_id, part, detail, server_id, guest, channel_id, locale,
                 due_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
            &[&topic, &id, &part, &detail, &server, &guest, &channel.id, &channel.locale, &due],
        )
        .await
    }

    /// Has a message removed, unless it is a card's.
    pub async fn supersede(&mut self, channel: &Channel, message: MessageId) -> Result<()> {
        self.made_card_due = true;
        let (server, guest, now) = (channel.server(), channel.scope.is_guest(), self.now);
        self.run(
            "INSERT OR IGNORE INTO cards (topic, server_id, guest, channel_id, locale, message_id,
                 due_at) VALUES ('superseded', ?, ?, ?, ?, ?, ?)",
            &[&server, &guest, &channel.id, &channel.locale, &message, &now],
        )
        .await
    }

    /// Stores a card that was read in this transaction.
    pub async fn save_card(&mut self, card: &Card) -> Result<()> {
        self.made_card_due |= card.due.is_some_and(|due| due <= self.now);
        let Card { id, channel, message, in_thread_of, revision, shown_revision, .. } = card;
        self.run(
            "UPDATE cards SET channel_id = ?1, locale = ?2, message_id = ?3, in_thread_of = ?4,
                 revision = ?5, shown_revision = ?6, due_at = ?7, tries = ?8,
                 nonce = iif(shown_revision = ?6, nonce, random())
             WHERE card_id = ?9",
            &[
                &channel.id,
                &channel.locale,
                message,
                in_thread_of,
                revision,
                shown_revision,
                &card.due,
                &card.tries,
                id,
            ],
        )
        .await
    }

    /// Gives a card another subject, as when a challenge's message becomes the board.
    pub async fn reuse_card(&mut self, card: CardId, subject: Subject) -> Result<()> {
        let (topic, id, part, detail) = columns(subject);
        let sql =
            "UPDATE cards SET topic = ?, topic_id = ?, part = ?, detail = ?, shown_revision = 0
                   WHERE card_id = ?";
        self.run(sql, &[&topic, &id, &part, &detail, &card]).await
    }

    /// Marks a card that was read in this transaction stale.
    pub async fn mark_stale(&mut self, card: &mut Card, by: ShownBy) -> Result<()> {
        let due = by.due(self.now);
        card.revision += 1;
        card.due = Some(card.due.map_or(due, |earlier| earlier.max(due)));
        self.made_card_due |= by == ShownBy::Outbox;
        let sql = "UPDATE cards SET revision = ?, due_at = ? WHERE card_id = ?";
        self.run(sql, &[&card.revision, &card.due, &card.id]).await
    }

    /// Runs a statement of [`stale_where`].
    pub(super) async fn mark_where(&mut self, sql: &str, id: i64) -> Result<()> {
        let now = self.now;
        self.made_card_due |= self.execute(sql, &[&now, &id]).await? > 0;
        Ok(())
    }

    /// Marks a game's offers and notices stale. They speak of the game, and link to its board.
    pub async fn mark_notices_stale(&mut self, game: GameId) -> Result<()> {
        let sql = stale_where!(
            "topic = 'game' AND topic_id = ?2 AND part NOT IN ('board', 'announcement')"
        );
        self.mark_where(sql, game.0.cast_signed()).await
    }

    /// A game's notices that have yet to be posted go where its board has gone.
    pub async fn move_notices(&mut self, game: GameId, to: ChannelId) -> Result<()> {
        let sql = "UPDATE cards SET channel_id = ?
                   WHERE topic = 'game' AND topic_id = ? AND message_id IS NULL";
        self.run(sql, &[&to, &game]).await
    }

    pub async fn delete_card(&mut self, id: CardId) -> Result<()> {
        self.run("DELETE FROM cards WHERE card_id = ?", &[&id]).await
    }

    /// Marks the boards that show a deadline stale. They come due ten a second, so that fresher
    /// cards need not wait for them all.
    pub async fn mark_timed_boards_stale(&mut self) -> Result<()> {
        let now = self.now;
        self.run(
            "UPDATE cards SET revision = revision + 1, due_at = coalesce(due_at, ? + 100 * place)
             FROM (SELECT id, row_number() OVER (ORDER BY clock_seconds) - 1 AS place
                   FROM games INDEXED BY games_running_white
                   WHERE finish_order IS NULL AND clock_seconds IS NOT NULL)
             WHERE topic = 'game' AND topic_id = id AND part IN ('board', 'reminder')",
            &[&now],
        )
        .await
    }
}
