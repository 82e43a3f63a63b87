//! Cards. Those with a due time are in the outbox.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use super::columns::unreadable;
use super::connection::{Reader, Writer};
use super::error::{Result, read_or_id, readable};
use crate::model::*;
use crate::rules::Side;

/// Few, so that a card that someone waits for finds Discord's rate limit nearly free.
const BACKLOGS_AT_ONCE: u32 = 4;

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
                GameCard::Ruling => ("ruling", 0),
                GameCard::Claim(version) => ("claim", version),
                GameCard::Warning(version) => ("warning", version),
            };
            ("game", game.0, part)
        }
        Subject::Welcome(server) => ("welcome", server.0, ("", 0)),
        Subject::Challenge(challenge) => ("challenge", challenge.0, ("", 0)),
        Subject::Tournament(tournament, card) => {
            let part = match card {
                TournamentCard::Main => ("", 0),
                TournamentCard::Reminder(batch) => ("start", batch),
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
        ("game", "ruling") => of_game(GameCard::Ruling),
        ("game", "claim") => of_game(GameCard::Claim(detail)),
        ("game", "warning") => of_game(GameCard::Warning(detail)),

        ("welcome", _) => Subject::Welcome(ServerId(id)),
        ("challenge", _) => Subject::Challenge(ChallengeId(id)),
        ("tournament", "") => Subject::Tournament(TournamentId(id), TournamentCard::Main),
        ("tournament", "start") => {
            Subject::Tournament(TournamentId(id), TournamentCard::Reminder(detail))
        }
        ("tournament", "call") => {
            Subject::Tournament(TournamentId(id), TournamentCard::Call(detail))
        }
        ("tournament", "result") => Subject::Tournament(TournamentId(id), TournamentCard::Result),
        ("home", "lobby") => of_home(HomeCard::Lobby),
        ("home", "leaderboard") => of_home(HomeCard::Leaderboard),
        ("home", "daily") => of_home(HomeCard::Daily(Day(i64::from(detail)))),
        ("home", "recap") => of_home(HomeCard::Recap(Day(i64::from(detail)))),
        ("home", "podium") => of_home(HomeCard::Podium(detail)),
        _ => return Err(unreadable("card")),
    })
}

impl FromRow<'_, SqliteRow> for Card {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Card> {
        Ok(Card {
            id: row.try_get("card_id")?,
            subject: read_subject(row)?,
            channel: Channel::from_row(row)?,
            message: row.try_get("message_id")?,
            in_thread_of: row.try_get("in_thread_of")?,
            moves_owed: row.try_get("moves_down")?,
            revision: row.try_get("revision")?,
            shown_revision: row.try_get("shown_revision")?,
            due: row.try_get("due_at")?,
            tries: row.try_get("tries")?,
            nonce: row.try_get("nonce")?,
        })
    }
}

impl Reader {
    pub async fn card(&mut self, id: CardId) -> Result<Option<Card>> {
        self.first_row(query("SELECT * FROM cards WHERE card_id = ?").bind(id)).await
    }

    pub async fn card_of(&mut self, subject: Subject) -> Result<Option<Card>> {
        let (topic, id, part, detail) = columns(subject);
        let sql =
            "SELECT * FROM cards WHERE topic = ? AND topic_id = ? AND part = ? AND detail = ?";
        self.first_row(query(sql).bind(topic).bind(id).bind(part).bind(detail)).await
    }

    pub async fn card_in(&mut self, message: MessageId) -> Result<Option<Card>> {
        self.first_row(query("SELECT * FROM cards WHERE message_id = ?").bind(message)).await
    }

    pub async fn home_channel(&mut self, server: ServerId) -> Result<Option<Channel>> {
        Ok(self.card_of(Subject::Home(server, HomeCard::Lobby)).await?.map(|card| card.channel))
    }

    pub async fn home_cards(&mut self, server: ServerId) -> Result<Vec<Card>> {
        Ok(readable(
            query("SELECT * FROM cards WHERE topic = 'home' AND topic_id = ?")
                .bind(server)
                .fetch_all(self.db())
                .await?,
        ))
    }

    /// Whether the outbox has yet to deliver any message of a game's.
    pub async fn has_messages_due(&mut self, game: GameId) -> Result<bool> {
        let sql = "SELECT count(due_at) > 0 FROM cards WHERE topic = 'game' AND topic_id = ?";
        Ok(query_scalar(sql).bind(game).fetch_one(self.db()).await?)
    }

    /// How many games wait to be announced in a channel, and when the last of them is due.
    pub async fn announcements_due(&mut self, channel: ChannelId) -> Result<(u32, Option<Time>)> {
        let sql = "SELECT count(*), max(due_at) FROM cards INDEXED BY cards_due
            WHERE due_at IS NOT NULL AND topic != 'home' AND NOT in_backlog
                AND channel_id = ? AND part = 'announcement' AND message_id IS NULL";
        Ok(query_as(sql).bind(channel).fetch_one(self.db()).await?)
    }

    /// First come the cards that someone may be waiting for, oldest first. Then comes one card from
    /// each of the shortest backlogs, so that no server's backlog holds up another's. In a backlog,
    /// the home channel's cards go first. A card that cannot be read is given by its id.
    pub async fn cards_due(&mut self, now: Time, most: u32) -> Result<Vec<Result<Card, CardId>>> {
        let sql = "SELECT * FROM (
                SELECT * FROM cards INDEXED BY cards_due
                WHERE due_at <= $1 AND topic != 'home' AND NOT in_backlog ORDER BY due_at LIMIT $2)
            UNION ALL SELECT * FROM cards WHERE card_id IN (SELECT card_id FROM (
                SELECT card_id, min(due_at + in_backlog * $1) AS first FROM cards INDEXED BY cards_backlog
                WHERE due_at <= $1 AND (topic = 'home' OR in_backlog)
                GROUP BY server_id ORDER BY count(*), first LIMIT $3))";
        let rows =
            query(sql).bind(now).bind(most).bind(BACKLOGS_AT_ONCE).fetch_all(self.db()).await?;
        rows.into_iter().map(|row| read_or_id(row, "card_id")).collect()
    }
}

impl Writer {
    /// The card is due at once.
    pub async fn add_card(&mut self, subject: Subject, channel: &Channel) -> Result<Card> {
        let (topic, id, part, detail) = columns(subject);
        let sql = "INSERT INTO cards (topic, topic_id, part, detail, server_id, guest, channel_id, locale,
            due_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *";
        let card: Card = query_as(sql)
            .bind(topic)
            .bind(id)
            .bind(part)
            .bind(detail)
            .bind(channel.server())
            .bind(channel.scope.is_guest())
            .bind(channel.id)
            .bind(&channel.locale)
            .bind(self.now)
            .fetch_one(self.db())
            .await?;
        self.first_new_card.get_or_insert(card.id);
        self.made_delivery_due = true;
        Ok(card)
    }

    /// Adds a card in place of any with that subject, whose message is removed. Unlike an edit, the
    /// new message notifies those whom it mentions.
    pub async fn post_afresh(&mut self, subject: Subject, channel: &Channel) -> Result<Card> {
        if let Some(old) = self.card_of(subject).await? {
            self.delete_card(old.id).await?;
            if let Some(message) = old.message {
                self.add_errand(&Chore::Remove(message), &old.channel, self.now).await?;
            }
        }
        self.add_card(subject, channel).await
    }

    /// Adds a card in the channel of a game's board.
    pub async fn add_notice(&mut self, game: GameId, notice: GameCard) -> Result<()> {
        if let Some(board) = self.card_of(Subject::Game(game, GameCard::Board)).await? {
            self.add_card(Subject::Game(game, notice), &board.channel).await?;
        }
        Ok(())
    }

    /// Stores a card that was read in this transaction.
    pub async fn save_card(&mut self, card: &Card) -> Result<()> {
        self.made_delivery_due |= card.due.is_some_and(|due| due <= self.now);
        let sql =
            "UPDATE cards SET channel_id = $1, locale = $2, message_id = $3, in_thread_of = $4,
                revision = $5, shown_revision = $6, due_at = $7, tries = $8, moves_down = $9,
                in_backlog = in_backlog AND $7 IS NOT NULL,
                nonce = iif(shown_revision = $6, nonce, random())
            WHERE card_id = $10";
        query(sql)
            .bind(card.channel.id)
            .bind(&card.channel.locale)
            .bind(card.message)
            .bind(card.in_thread_of)
            .bind(card.revision)
            .bind(card.shown_revision)
            .bind(card.due)
            .bind(card.tries)
            .bind(card.moves_owed)
            .bind(card.id)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Has a card delivered again, although its subject has not changed.
    pub async fn refresh_card(&mut self, card: CardId) -> Result<()> {
        self.made_delivery_due = true;
        let sql = "UPDATE cards SET revision = revision + 1, in_backlog = 0,
            due_at = max(?, rests_until) WHERE card_id = ?";
        query(sql).bind(self.now).bind(card).execute(self.db()).await?;
        Ok(())
    }

    /// Has a game's board posted anew at the foot of its channel, unless it was posted after `since`.
    pub async fn move_board_down(&mut self, game: GameId, since: Time) -> Result<()> {
        self.made_delivery_due = true;
        let sql = "UPDATE cards SET moves_down = moves_down + 1, revision = revision + 1,
                due_at = coalesce(due_at, ?)
            WHERE topic = 'game' AND topic_id = ? AND part = 'board' AND coalesce(posted_at, 0) <= ?
                AND in_thread_of IS NULL AND NOT guest";
        query(sql).bind(self.now).bind(game).bind(since).execute(self.db()).await?;
        Ok(())
    }

    /// Has the messages of a tournament's running games that were never posted tried again, in
    /// another channel if one is given. They are spaced out, as a round's announcements are.
    pub async fn retry_unposted_games(
        &mut self,
        tournament: TournamentId,
        move_to: Option<ChannelId>,
    ) -> Result<()> {
        self.made_delivery_due = true;
        let sql = "UPDATE cards SET revision = revision + 1, channel_id = coalesce($1, channel_id),
                due_at = iif(in_thread_of IS NULL, $2 + $4 * place, due_at)
            FROM (SELECT game_id, row_number() OVER () - 1 AS place FROM pairing_games
                JOIN games ON games.id = game_id WHERE tournament_id = $3 AND reason IS NULL)
            WHERE topic = 'game' AND topic_id = game_id AND message_id IS NULL AND due_at IS NULL";
        query(sql)
            .bind(move_to)
            .bind(self.now)
            .bind(tournament)
            .bind(millis(BETWEEN_ANNOUNCEMENTS))
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Records that a card's message is out of date, and that the outbox cannot mend that.
    pub async fn give_up_card(&mut self, subject: Subject) -> Result<()> {
        let (topic, id, part, detail) = columns(subject);
        let sql =
            "UPDATE cards SET revision = revision + 1, due_at = NULL, in_backlog = 0, tries = 0
            WHERE topic = ? AND topic_id = ? AND part = ? AND detail = ?";
        query(sql).bind(topic).bind(id).bind(part).bind(detail).execute(self.db()).await?;
        Ok(())
    }

    /// Puts off a card without reading it.
    pub async fn postpone_card(&mut self, card: CardId, due: Time) -> Result<()> {
        query("UPDATE cards SET due_at = ? WHERE card_id = ?")
            .bind(due)
            .bind(card)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Puts off the backlog of a channel that has met a rate limit.
    pub async fn postpone_backlog(&mut self, channel: &Channel, due: Time) -> Result<()> {
        // SQLite uses a partial index only where a query repeats its condition.
        let sql = "UPDATE cards INDEXED BY cards_backlog SET due_at = $1
            WHERE server_id = $2 AND due_at < $1 AND (topic = 'home' OR in_backlog)
                AND in_backlog AND channel_id = $3";
        query(sql).bind(due).bind(channel.server()).bind(channel.id).execute(self.db()).await?;
        Ok(())
    }

    /// Notes that a card has a new message.
    pub async fn note_posted(&mut self, card: CardId) -> Result<()> {
        query("UPDATE cards SET posted_at = ? WHERE card_id = ?")
            .bind(self.now)
            .bind(card)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Begins a card's rest, and says when that is over.
    pub async fn rest_card(&mut self, card: CardId, rest: Rest) -> Result<Time> {
        let sql = "SELECT coalesce(posted_at, ?) FROM cards WHERE card_id = ?";
        let posted_at = query_scalar(sql).bind(self.now).bind(card).fetch_one(self.db()).await?;
        let until = self.now + rest.at_age(self.now.since(posted_at));
        query("UPDATE cards SET rests_until = ? WHERE card_id = ?")
            .bind(until)
            .bind(card)
            .execute(self.db())
            .await?;
        Ok(until)
    }

    /// Gives a card another subject, as when a challenge's message becomes the board.
    pub async fn reuse_card(&mut self, card: CardId, subject: Subject) -> Result<()> {
        let (topic, id, part, detail) = columns(subject);
        let sql =
            "UPDATE cards SET topic = ?, topic_id = ?, part = ?, detail = ?, shown_revision = 0
            WHERE card_id = ?";
        query(sql)
            .bind(topic)
            .bind(id)
            .bind(part)
            .bind(detail)
            .bind(card)
            .execute(self.db())
            .await?;
        self.refresh_card(card).await
    }

    /// Moves a game's notices that have yet to be posted to the channel of its board.
    pub async fn move_notices(&mut self, game: GameId, to: ChannelId) -> Result<()> {
        let sql = "UPDATE cards SET channel_id = ?
            WHERE topic = 'game' AND topic_id = ? AND message_id IS NULL";
        query(sql).bind(to).bind(game).execute(self.db()).await?;
        Ok(())
    }

    pub async fn delete_card(&mut self, id: CardId) -> Result<()> {
        query("DELETE FROM cards WHERE card_id = ?").bind(id).execute(self.db()).await?;
        Ok(())
    }
}
