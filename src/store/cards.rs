//! Cards. A change marks its subject's cards stale in the transaction that makes it.

use serde_json::Value;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::connection::{Reader, Writer};
use super::error::Result;
use crate::model::*;
use crate::rules::Side;

const HOME_CARDS_AT_ONCE: u32 = 4;

/// A subject as the columns `topic`, `topic_id`, `part` and `detail`.
pub(super) fn columns(subject: Subject) -> (&'static str, i64, &'static str, u32) {
    let (topic, id, (part, detail)) = match subject {
        Subject::Game(game, card) => {
            let part = match card {
                GameCard::Board => ("board", 0),
                GameCard::Announcement => ("announcement", 0),
                GameCard::Offer(number) => ("offer", number),
                GameCard::Accepted(side) => ("accepted", side as u32),
                GameCard::Reminder(version) => ("reminder", version),
                GameCard::Claim(version) => ("claim", version),
                GameCard::Warning(version) => ("warning", version),
                GameCard::Ended => ("ended", 0),
                GameCard::Archive => ("archive", 0),
            };
            ("game", game.0, part)
        }
        Subject::Challenge(challenge) => ("challenge", challenge.0, ("", 0)),
        Subject::Tournament(tournament, card) => {
            let part = match card {
                TournamentCard::Main => ("", 0),
                TournamentCard::Call(batch) => ("call", batch),
                TournamentCard::Result => ("result", 0),
            };
            ("tournament", tournament.0, part)
        }
        Subject::Home(server, card) => {
            let part = match card {
                HomeCard::Lobby => ("lobby", 0),
                HomeCard::Leaderboard => ("leaderboard", 0),
                HomeCard::Daily(day) => ("daily", day.0 as u32),
                HomeCard::Recap(monday) => ("recap", monday.0 as u32),
                HomeCard::Podium(season) => ("podium", season),
            };
            ("home", server.0, part)
        }
        Subject::Superseded => ("superseded", 0, ("", 0)),
        Subject::UnnotedReply => ("unnoted", 0, ("", 0)),
        Subject::UnnotedPost(card) => ("unnoted", card.0, ("post", 0)),
        Subject::Unreadable => ("", 0, ("", 0)),
    };
    (topic, id.cast_signed(), part, detail)
}

fn read_subject(row: &SqliteRow) -> sqlx::Result<Subject> {
    let (id, detail) = (row.try_get::<i64, _>("topic_id")?.cast_unsigned(), row.try_get("detail")?);
    let of_game = |card| Subject::Game(GameId(id), card);
    let of_home = |card| Subject::Home(ServerId(id), card);
    Ok(match (row.try_get("topic")?, row.try_get("part")?) {
        ("game", "board") => of_game(GameCard::Board),
        ("game", "announcement") => of_game(GameCard::Announcement),
        ("game", "offer") => of_game(GameCard::Offer(detail)),
        ("game", "accepted") => of_game(GameCard::Accepted(Side::BOTH[usize::from(detail > 0)])),
        ("game", "reminder") => of_game(GameCard::Reminder(detail)),
        ("game", "claim") => of_game(GameCard::Claim(detail)),
        ("game", "warning") => of_game(GameCard::Warning(detail)),
        ("game", "ended") => of_game(GameCard::Ended),
        ("game", "archive") => of_game(GameCard::Archive),
        ("challenge", _) => Subject::Challenge(ChallengeId(id)),
        ("tournament", "") => Subject::Tournament(TournamentId(id), TournamentCard::Main),
        ("tournament", "call") => {
            Subject::Tournament(TournamentId(id), TournamentCard::Call(detail))
        }
        ("tournament", "result") => Subject::Tournament(TournamentId(id), TournamentCard::Result),
        ("home", "lobby") => of_home(HomeCard::Lobby),
        ("home", "leaderboard") => of_home(HomeCard::Leaderboard),
        ("home", "daily") => of_home(HomeCard::Daily(Day(i64::from(detail)))),
        ("home", "recap") => of_home(HomeCard::Recap(Day(i64::from(detail)))),
        ("home", "podium") => of_home(HomeCard::Podium(detail)),
        ("superseded", _) => Subject::Superseded,
        ("unnoted", "") => Subject::UnnotedReply,
        ("unnoted", "post") => Subject::UnnotedPost(CardId(id)),
        _ => Subject::Unreadable,
    })
}

/// A damaged card is still read, or it would stay at the head of the outbox for ever.
impl FromRow<'_, SqliteRow> for Card {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Card> {
        let scope = match (row.try_get("server_id")?, row.try_get("guest")?) {
            (OUTSIDE_SERVERS, true) => Scope::Guest { public: true },
            (OUTSIDE_SERVERS, false) => Scope::Direct,
            (server, _) => Scope::Server(server),
        };
        let (id, locale) = (row.try_get("channel_id")?, row.try_get("locale").unwrap_or_default());
        let count =
            |column| row.try_get::<i32, _>(column).map_or(0, |it| it.max(0).cast_unsigned());
        Ok(Card {
            id: row.try_get("card_id")?,
            subject: read_subject(row).unwrap_or(Subject::Unreadable),
            channel: Channel { scope, id, locale },
            message: row.try_get("message_id")?,
            in_thread_of: row.try_get("in_thread_of")?,
            revision: count("revision"),
            shown_revision: count("shown_revision"),
            due: row.try_get("due_at")?,
            tries: count("tries"),
            nonce: row.try_get("nonce")?,
        })
    }
}

/// Marks the cards that meet a condition stale, with the time as `?1`. One that is due already
/// keeps its time, which merges repeated changes and leaves a reply on its way undisturbed. One that
/// rests comes due when its rest is over.
macro_rules! stale_where {
    ($($condition:expr),+) => {
        concat!(
            "UPDATE cards SET revision = revision + 1, due_at = coalesce(due_at, max(?1, rests_until)) WHERE ",
            $($condition),+
        )
    };
}
pub(super) use stale_where;

/// The same for some cards of many games, given by `id` and `rank`. They come due ten a second, so
/// that fresher cards need not wait for them all.
macro_rules! stale_by_and_by {
    ($games:literal, $cards:literal) => {
        concat!(
            "UPDATE cards SET revision = revision + 1, due_at = coalesce(due_at, ?1 + 100 * place)
            FROM (SELECT id, row_number() OVER (ORDER BY rank) - 1 AS place FROM (",
            $games,
            ")) WHERE topic = 'game' AND topic_id = id AND ",
            $cards
        )
    };
}

impl Reader {
    pub async fn card(&mut self, id: CardId) -> Result<Option<Card>> {
        self.optional("SELECT * FROM cards WHERE card_id = ?", &[&id]).await
    }

    /// With the time at which its game's clock stopped, if that waits for the board.
    pub async fn card_and_pause(&mut self, id: CardId) -> Result<Option<(Card, Option<Time>)>> {
        let sql = "SELECT *, (SELECT paused_at FROM games WHERE id = topic_id AND topic = 'game')
            AS paused_at FROM cards WHERE card_id = ?";
        let Some(row) = self.rows(sql, &[&id]).await?.pop() else { return Ok(None) };
        Ok(Some((Card::from_row(&row)?, row.try_get("paused_at")?)))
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

    pub async fn reply_token(&mut self, card: CardId) -> Result<Option<String>> {
        let sql = "SELECT max(reply_token) FROM cards WHERE card_id = ?";
        self.value(sql, &[&card]).await
    }

    /// Whether the outbox has yet to deliver any message of a game's.
    pub async fn has_messages_due(&mut self, game: GameId) -> Result<bool> {
        let sql = "SELECT count(due_at) > 0 FROM cards
            WHERE topic = 'game' AND topic_id = ? AND part != 'archive'";
        self.value(sql, &[&game]).await
    }

    /// Those that have waited longest come first. Home channels' cards come last, and only a few,
    /// so that no board waits behind thousands of daily puzzles.
    pub async fn cards_due(&mut self, now: Time, most: u32) -> Result<Vec<Card>> {
        let sql = "SELECT * FROM (
                SELECT * FROM cards WHERE due_at <= ?1 AND topic != 'home' ORDER BY due_at LIMIT ?2)
            UNION ALL SELECT * FROM (
                SELECT * FROM cards WHERE due_at <= ?1 AND topic = 'home' ORDER BY due_at LIMIT ?3)";
        self.all(sql, &[&now, &most, &HOME_CARDS_AT_ONCE]).await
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

    /// Notes that a reply is about to make a message, with the token that finds it.
    pub async fn add_unnoted_reply(&mut self, channel: &Channel, token: &str) -> Result<()> {
        let (server, guest) = (channel.server(), channel.scope.is_guest());
        let (id, due) = (CardId::of_reply(token), ShownBy::Reply.due(self.now));
        self.run(
            "INSERT OR REPLACE INTO cards (card_id, topic, server_id, guest, channel_id, locale,
                reply_token, due_at) VALUES (?, 'unnoted', ?, ?, ?, ?, ?, ?)",
            &[&id, &server, &guest, &channel.id, &channel.locale, &token, &due],
        )
        .await
    }

    /// Notes that the outbox is about to post a card, in place of any earlier try's note.
    pub async fn add_unnoted_post(&mut self, card: &Card) -> Result<()> {
        self.delete_unnoted_post(card).await?;
        let (channel, due) = (&card.channel, self.now + LONGEST_FLIGHT);
        let (server, guest) = (channel.server(), channel.scope.is_guest());
        self.run(
            "INSERT INTO cards (topic, topic_id, part, server_id, guest, channel_id, locale, nonce,
                due_at) VALUES ('unnoted', ?, 'post', ?, ?, ?, ?, ?, ?)",
            &[&card.id, &server, &guest, &channel.id, &channel.locale, &card.nonce, &due],
        )
        .await
    }

    pub async fn delete_unnoted_post(&mut self, card: &Card) -> Result<()> {
        let sql = "DELETE FROM cards WHERE topic = 'unnoted' AND topic_id = ? AND nonce = ?";
        self.run(sql, &[&card.id, &card.nonce]).await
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

    /// Notes that a card which rests between edits has a new message.
    pub async fn note_posted(&mut self, card: CardId) -> Result<()> {
        let now = self.now;
        self.run("UPDATE cards SET posted_at = ? WHERE card_id = ?", &[&now, &card]).await
    }

    /// Begins a card's rest, and says when that is over.
    pub async fn rest_card(&mut self, card: CardId, rest: Rest) -> Result<Time> {
        let (sql, now) = ("SELECT coalesce(posted_at, ?) FROM cards WHERE card_id = ?", self.now);
        let until = now + rest.at_age(now.since(self.value(sql, &[&now, &card]).await?));
        self.run("UPDATE cards SET rests_until = ? WHERE card_id = ?", &[&until, &card]).await?;
        Ok(until)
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
        self.made_card_due = true;
        self.run(sql, &[&now, &id]).await
    }

    /// Marks a game's offers and notices stale. They speak of the game, and link to its board.
    pub async fn mark_notices_stale(&mut self, game: GameId) -> Result<()> {
        let sql = stale_where!(
            "topic = 'game' AND topic_id = ?2 AND part NOT IN ('board', 'announcement')"
        );
        self.mark_where(sql, game.0.cast_signed()).await
    }

    /// Marks all of a game's cards stale and wakes its tournament, as a change to its result must.
    pub async fn mark_game_stale(&mut self, game: GameId) -> Result<()> {
        self.wake_tournament_of(game).await?;
        self.mark_where(stale_where!("topic = 'game' AND topic_id = ?2"), game.0.cast_signed())
            .await
    }

    /// Marks the cards of a person's running games and open challenges in a server stale.
    pub async fn mark_player_stale(&mut self, server: ServerId, user: UserId) -> Result<()> {
        let sql = stale_where!(
            "server_id = ?2 AND (topic = 'game' AND part IN ('board', 'announcement') AND topic_id IN
                (SELECT g.id FROM players p JOIN games g ON white = p.id OR black = p.id
                WHERE user_id = ?3 AND finish_order IS NULL AND rated)
            OR topic = 'challenge' AND topic_id IN (SELECT id FROM challenges WHERE closed IS NULL
                AND (opponent_user = ?3 OR challenger = (SELECT id FROM players WHERE user_id = ?3))))"
        );
        let now = self.now;
        self.made_card_due |= self.execute(sql, &[&now, &server, &user]).await? > 0;
        Ok(())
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

    pub async fn delete_cards(&mut self, ids: &[CardId]) -> Result<()> {
        let ids = Value::from_iter(ids.iter().map(|id| id.0.cast_signed())).to_string();
        self.run("DELETE FROM cards WHERE card_id IN (SELECT value FROM json_each(?))", &[&ids])
            .await
    }

    /// Marks a shard's boards that show a deadline stale.
    pub async fn mark_timed_boards_stale(&mut self, shard: Shard) -> Result<()> {
        let sql = stale_by_and_by!(
            "SELECT id, clock_seconds AS rank FROM games INDEXED BY games_running_white
            WHERE finish_order IS NULL AND clock_seconds IS NOT NULL AND (server_id >> 22) % ?2 = ?3",
            "part IN ('board', 'reminder', 'warning')"
        );
        let now = self.now;
        self.run(sql, &[&now, &shard.count.get(), &shard.index]).await
    }

    /// Marks stale the boards that have had a turn since `turns`, and since `others` those that have
    /// ended and the tournaments' and home channels' cards that have been edited.
    pub async fn mark_latest_cards_stale(&mut self, turns: Time, others: Time) -> Result<()> {
        let sql = stale_by_and_by!(
            "SELECT g.id, 0 AS rank FROM servers s CROSS JOIN games g
                ON server_id = s.id AND finished_at >= ?3
            UNION ALL SELECT id, turn_since FROM games INDEXED BY games_running_white
            WHERE finish_order IS NULL AND turn_since >= ?2",
            "part = 'board' AND message_id IS NOT NULL AND revision = shown_revision"
        );
        let now = self.now;
        self.run(sql, &[&now, &turns, &others]).await?;
        let sql = stale_where!(
            "topic IN ('tournament', 'home')
            AND topic_id IN (SELECT id FROM tournaments UNION SELECT id FROM servers)
            AND rests_until >= ?2 AND message_id IS NOT NULL"
        );
        self.mark_where(sql, others.0).await
    }
}
