//! What the bot has yet to say. A row is written in the transaction that gave cause for it.

use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{FromRow, Row, Sqlite, query, query_as};

use super::{
    ChallengeId, ChannelId, GameId, Location, MessageId, Reader, Result, Time, Writer, columns,
};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Errand {
    Game(GameId, GameErrand),
    /// Take the buttons off a challenge that is closed.
    Invitation(ChallengeId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameErrand {
    /// Make the live board show the game as it stands, posting one if there is none.
    Board,
    /// Reduce a board that is no longer the live one to a link.
    Retire(Location),
    /// Move the game into a thread on this message.
    Thread(Location),
    /// Tell the challenger, who has this side, that the game is on.
    Accepted(Side),
    /// Remind the mover, or offer their opponent the claim.
    Nudge,
    /// Delete a nudge that has served.
    Unnudge(Location),
    /// Announce an ending that neither player was there to see.
    Ended,
}

/// An errand in the outbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owed {
    pub errand: Errand,
    /// The game's version when the errand became owed.
    pub version: u32,
    /// Random, and the same on every try.
    pub nonce: i64,
    pub tries: u32,
    /// How often it had become owed when it was read.
    causes: u32,
}

const NOWHERE: Location = Location { channel: ChannelId(0), message: MessageId(0) };

impl GameErrand {
    fn columns(self) -> (&'static str, Location) {
        match self {
            GameErrand::Board => ("board", NOWHERE),
            GameErrand::Retire(at) => ("retire", at),
            GameErrand::Thread(at) => ("thread", at),
            GameErrand::Accepted(Side::White) => ("accepted-white", NOWHERE),
            GameErrand::Accepted(Side::Black) => ("accepted-black", NOWHERE),
            GameErrand::Nudge => ("nudge", NOWHERE),
            GameErrand::Unnudge(at) => ("unnudge", at),
            GameErrand::Ended => ("ended", NOWHERE),
        }
    }
}

impl Errand {
    /// Binds the errand's name, subject, channel and message as `?1` to `?4`.
    fn query(self, sql: &'static str) -> Query<'static, Sqlite, SqliteArguments> {
        let (subject, (name, at)) = match self {
            Errand::Game(game, errand) => (game.0, errand.columns()),
            Errand::Invitation(challenge) => (challenge.0, ("invitation", NOWHERE)),
        };
        query(sql).bind(name).bind(subject.cast_signed()).bind(at.channel).bind(at.message)
    }
}

impl FromRow<'_, SqliteRow> for Owed {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Owed> {
        let at =
            Location { channel: row.try_get("channel_id")?, message: row.try_get("message_id")? };
        let of_game = |errand| row.try_get("subject").map(|game| Errand::Game(game, errand));
        let errand = match row.try_get("errand")? {
            "board" => of_game(GameErrand::Board)?,
            "retire" => of_game(GameErrand::Retire(at))?,
            "thread" => of_game(GameErrand::Thread(at))?,
            "accepted-white" => of_game(GameErrand::Accepted(Side::White))?,
            "accepted-black" => of_game(GameErrand::Accepted(Side::Black))?,
            "nudge" => of_game(GameErrand::Nudge)?,
            "unnudge" => of_game(GameErrand::Unnudge(at))?,
            "ended" => of_game(GameErrand::Ended)?,
            "invitation" => Errand::Invitation(row.try_get("subject")?),
            _ => return Err(columns::unreadable("errand")),
        };
        let (version, nonce) = (row.try_get("version")?, row.try_get("nonce")?);
        let (tries, causes) = (row.try_get("tries")?, row.try_get("causes")?);
        Ok(Owed { errand, version, nonce, tries, causes })
    }
}

impl Reader {
    /// Those that have waited longest come first.
    pub async fn errands_due(&mut self, now: Time, most: u32) -> Result<Vec<Owed>> {
        let due = query_as("SELECT * FROM outbox WHERE due_at <= ? ORDER BY due_at LIMIT ?");
        Ok(due.bind(now).bind(most).fetch_all(self.sql()).await?)
    }
}

impl Writer {
    /// If the errand is owed already, it stays one errand, due at the later time.
    pub async fn owe(&mut self, errand: Errand, version: u32, due: Time) -> Result<()> {
        self.add_errand(errand, version, due, 1).await
    }

    /// Like `owe`, for a board that a reply is about to show.
    pub async fn owe_unless_replied(
        &mut self,
        game: GameId,
        version: u32,
        due: Time,
    ) -> Result<()> {
        self.add_errand(Errand::Game(game, GameErrand::Board), version, due, 0).await
    }

    async fn add_errand(
        &mut self,
        errand: Errand,
        version: u32,
        due: Time,
        causes: u32,
    ) -> Result<()> {
        let sql =
            "INSERT INTO outbox (errand, subject, channel_id, message_id, version, due_at, causes)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                   ON CONFLICT DO UPDATE SET due_at = max(due_at, ?6), causes = causes + 1";
        errand.query(sql).bind(version).bind(due).bind(causes).execute(self.sql()).await?;
        Ok(())
    }

    /// Strikes a board that is owed only in case this version's reply is lost. Says whether it did.
    pub async fn strike_replied(&mut self, game: GameId, version: u32) -> Result<bool> {
        let sql = "DELETE FROM outbox
                   WHERE errand = ?1 AND subject = ?2 AND message_id = ?4 AND version = ?5 AND causes = 0";
        let board = Errand::Game(game, GameErrand::Board).query(sql);
        Ok(board.bind(version).execute(self.sql()).await?.rows_affected() > 0)
    }

    /// Makes an errand due now, and says whether it was owed.
    pub async fn hasten(&mut self, errand: Errand, now: Time) -> Result<bool> {
        let sql =
            "UPDATE outbox SET due_at = ?5 WHERE errand = ?1 AND subject = ?2 AND message_id = ?4";
        Ok(errand.query(sql).bind(now).execute(self.sql()).await?.rows_affected() > 0)
    }

    /// Counts a failed try, and sets the time of the next.
    pub async fn postpone(&mut self, owed: &Owed, due: Time) -> Result<()> {
        let sql = "INSERT INTO outbox VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, 1)
                   ON CONFLICT DO UPDATE SET due_at = ?7, tries = ?8";
        let postponed = owed.errand.query(sql).bind(owed.version).bind(owed.nonce);
        postponed.bind(due).bind(owed.tries + 1).execute(self.sql()).await?;
        Ok(())
    }

    /// Strikes an errand that has been run. If it became owed again meanwhile, that run may have
    /// landed too early to serve, so the errand begins afresh instead.
    pub async fn strike(&mut self, run: &Owed) -> Result<()> {
        let sql = "DELETE FROM outbox
                   WHERE errand = ?1 AND subject = ?2 AND message_id = ?4 AND nonce = ?5 AND causes = ?6";
        let struck =
            run.errand.query(sql).bind(run.nonce).bind(run.causes).execute(self.sql()).await?;
        if struck.rows_affected() == 0 {
            let sql = "UPDATE outbox SET nonce = random(), tries = 0
                       WHERE errand = ?1 AND subject = ?2 AND message_id = ?4";
            run.errand.query(sql).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// Owes each running game's board if it is behind, or if `deadlines_moved` and it shows one.
    /// They come due ten a second, so that fresher errands need not wait for them all.
    pub async fn owe_doubtful_boards(&mut self, now: Time, deadlines_moved: bool) -> Result<()> {
        query(
            "INSERT OR IGNORE INTO outbox (errand, subject, channel_id, message_id, version, due_at)
             SELECT 'board', id, 0, 0, version, ? + 100 * (row_number() OVER (ORDER BY alarm_at) - 1)
             FROM games INDEXED BY games_running_white
             WHERE finish_order IS NULL AND NOT guest AND message_id IS NOT NULL
                 AND (shown_version IS NOT version OR (? AND clock_seconds IS NOT NULL))",
        )
        .bind(now)
        .bind(deadlines_moved)
        .execute(self.sql())
        .await?;
        Ok(())
    }
}
