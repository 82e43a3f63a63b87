//! Reading and writing games.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_as, query_scalar};

use super::game::computer_level;
use super::players::{player_columns, read_player};
use super::{
    ChallengeId, Finish, GameId, Location, MessageId, Offer, PlayerId, RatingChange, Reader,
    Reason, Result, Room, Seat, ServerId, StoredGame, Terms, Time, UserId, Writer, columns,
};
use crate::rules::{Game, Side};

impl FromRow<'_, SqliteRow> for StoredGame {
    fn from_row(row: &SqliteRow) -> sqlx::Result<StoredGame> {
        let terms = Terms::from_row(row)?;
        let mut play = Game::new(terms.setup.start());
        for turn in columns::turns(row)? {
            play.play(turn).map_err(|_| columns::unreadable("game"))?;
        }
        let seat = |first| match read_player(row, first)? {
            Some(player) => Ok(Seat::Person(player)),
            None => row.try_get("level").map(|level| Seat::Computer { level }),
        };
        let offer = Option::zip(row.try_get("offer")?, columns::side(row, "offer_by")?);
        let nudge = Option::zip(row.try_get("nudge_channel")?, row.try_get("nudge_message")?);
        Ok(StoredGame {
            id: row.try_get("id")?,
            room: Room::from_row(row)?,
            terms,
            seats: [seat("white_player")?, seat("black_player")?],
            play,
            version: row.try_get("version")?,
            message: row.try_get("message_id")?,
            shown_version: row.try_get("shown_version")?,
            turn_since: row.try_get("turn_since")?,
            assisted: row.try_get("assisted")?,
            rematched: row.try_get("rematched")?,
            offer: offer.map(|(kind, by)| Offer { kind, by }),
            offered_at_version: row.try_get("offered_at_version")?,
            nudges: row.try_get("nudges")?,
            nudge: nudge.map(|(channel, message)| Location { channel, message }),
            finish: read_finish(row)?,
        })
    }
}

fn read_finish(row: &SqliteRow) -> sqlx::Result<Option<Finish>> {
    let named = |name: &str| Reason::ALL.into_iter().find(|reason| reason.name() == name);
    let Some(reason) = columns::named(row, "reason", named)? else { return Ok(None) };
    Ok(Some(Finish {
        at: row.try_get("finished_at")?,
        season: row.try_get("season")?,
        winner: columns::side(row, "winner")?,
        reason,
        void: row.try_get("void")?,
        ratings: read_rating_changes(row)?,
    }))
}

pub(super) fn read_rating_changes(row: &SqliteRow) -> sqlx::Result<Option<[RatingChange; 2]>> {
    let change = |before, after| -> sqlx::Result<_> {
        let both = Option::zip(row.try_get(before)?, row.try_get(after)?);
        Ok(both.map(|(before, after)| RatingChange { before, after }))
    };
    let both = change("white_before", "white_after")?.zip(change("black_before", "black_after")?);
    Ok(both.map(Into::into))
}

macro_rules! games_where {
    ($condition:literal) => {
        concat!(
            "SELECT g.*, ",
            player_columns!("wp", "wm", "white_player"),
            ", ",
            player_columns!("bp", "bm", "black_player"),
            "FROM games g
             LEFT JOIN players wp ON wp.id = g.white
             LEFT JOIN members wm ON wm.server_id = g.server_id AND wm.player_id = g.white
             LEFT JOIN players bp ON bp.id = g.black
             LEFT JOIN members bm ON bm.server_id = g.server_id AND bm.player_id = g.black
             WHERE ",
            $condition
        )
    };
}

impl Reader {
    pub async fn game(&mut self, id: GameId) -> Result<Option<StoredGame>> {
        Ok(query_as(games_where!("g.id = ?")).bind(id).fetch_optional(self.sql()).await?)
    }

    /// A person's running games everywhere, oldest first.
    pub async fn running_games(&mut self, user: UserId) -> Result<Vec<StoredGame>> {
        let games = query_as(games_where!(
            "g.id IN (
                 SELECT id FROM games INDEXED BY games_running_white WHERE finish_order IS NULL
                     AND white = (SELECT id FROM players WHERE user_id = ?1)
                 UNION ALL
                 SELECT id FROM games INDEXED BY games_running_black WHERE finish_order IS NULL
                     AND black = (SELECT id FROM players WHERE user_id = ?1)
             ) ORDER BY g.id"
        ));
        Ok(games.bind(user).fetch_all(self.sql()).await?)
    }

    /// A person's finished games that can be seen from a room, latest first.
    pub async fn finished_games(
        &mut self,
        room: &Room,
        user: UserId,
        most: u32,
    ) -> Result<Vec<StoredGame>> {
        let games = query_as(games_where!(
            "g.id IN (SELECT id FROM (
                 SELECT id, finish_order FROM games
                 WHERE white = (SELECT id FROM players WHERE user_id = ?1) AND server_id = ?2
                     AND finish_order > 0 AND (?2 != 0 OR channel_id = ?3)
                 UNION ALL
                 SELECT id, finish_order FROM games
                 WHERE black = (SELECT id FROM players WHERE user_id = ?1) AND server_id = ?2
                     AND finish_order > 0 AND (?2 != 0 OR channel_id = ?3)
                 ORDER BY finish_order DESC LIMIT ?4
             )) ORDER BY g.finish_order DESC"
        ));
        let games = games.bind(user).bind(room.venue.key()).bind(room.channel).bind(most);
        Ok(games.fetch_all(self.sql()).await?)
    }

    pub async fn latest_games(
        &mut self,
        server: ServerId,
        finished: bool,
        most: u32,
    ) -> Result<Vec<StoredGame>> {
        let games = query_as(if finished {
            games_where!(
                "g.server_id = ? AND g.finish_order > 0 ORDER BY g.finish_order DESC LIMIT ?"
            )
        } else {
            games_where!("g.server_id = ? AND g.finish_order IS NULL ORDER BY g.id DESC LIMIT ?")
        });
        Ok(games.bind(server).bind(most).fetch_all(self.sql()).await?)
    }

    pub async fn count_running_games(&mut self) -> Result<u64> {
        let count = "SELECT count(*) FROM games INDEXED BY games_running_white
                     WHERE finish_order IS NULL";
        Ok(query_scalar(count).fetch_one(self.sql()).await?)
    }

    /// Whether a message is a live board, or the invitation of a challenge other than `except`.
    pub async fn is_in_use(
        &mut self,
        message: MessageId,
        except: Option<ChallengeId>,
    ) -> Result<bool> {
        let used = query_scalar(
            "SELECT EXISTS (SELECT 1 FROM games WHERE message_id = ?1)
                 OR EXISTS (SELECT 1 FROM challenges WHERE message_id = ?1 AND id IS NOT ?2)",
        );
        Ok(used.bind(message).bind(except).fetch_one(self.sql()).await?)
    }

    pub async fn games_owed_by_computer(&mut self) -> Result<Vec<GameId>> {
        Ok(query_scalar("SELECT id FROM games WHERE computer_owes").fetch_all(self.sql()).await?)
    }

    pub async fn review(&mut self, game: GameId) -> Result<Option<String>> {
        let json = query_scalar("SELECT json FROM reviews WHERE game_id = ?");
        Ok(json.bind(game).fetch_optional(self.sql()).await?)
    }
}

impl Writer {
    pub async fn add_game(
        &mut self,
        room: &Room,
        terms: Terms,
        seats: &[Seat; 2],
        now: Time,
    ) -> Result<StoredGame> {
        let player = |side: Side| -> Option<PlayerId> { Some(seats[side].person()?.id) };
        let id = query_scalar(
            "INSERT INTO games (server_id, guest, channel_id, locale, variant, files, white, black,
                 level, rated, clock_seconds, started_at, turn_since)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?12) RETURNING id",
        )
        .bind(room.venue.key())
        .bind(room.venue.is_guest())
        .bind(room.channel)
        .bind(&room.locale)
        .bind(terms.setup.variant().name())
        .bind(terms.setup.files())
        .bind(player(Side::White))
        .bind(player(Side::Black))
        .bind(computer_level(seats))
        .bind(terms.rated)
        .bind(columns::clock_seconds(terms.clock))
        .bind(now)
        .fetch_one(self.sql())
        .await?;
        Ok(self.game(id).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// Stores all that changes while a game runs but its board, and when it next needs attention.
    pub async fn save_game(&mut self, game: &StoredGame, alarm: Option<Time>) -> Result<()> {
        query(
            "UPDATE games SET turns = ?, version = ?, turn_since = ?, computer_owes = ?,
                 assisted = ?, rematched = ?, offer = ?, offer_by = ?, offered_at_version = ?,
                 alarm_at = ?, nudges = ?, nudge_channel = ?, nudge_message = ?, locale = ?
             WHERE id = ?",
        )
        .bind(columns::turns_text(game.play.turns()))
        .bind(game.version)
        .bind(game.turn_since)
        .bind(game.computer_owes_turn())
        .bind(game.assisted)
        .bind(game.rematched)
        .bind(game.offer.map(|offer| offer.kind))
        .bind(game.offer.map(|offer| offer.by.name()))
        .bind(game.offered_at_version)
        .bind(alarm)
        .bind(game.nudges)
        .bind(game.nudge.map(|nudge| nudge.channel))
        .bind(game.nudge.map(|nudge| nudge.message))
        .bind(&game.room.locale)
        .bind(game.id)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Stores where the live board is, and what it shows. SQLite rewrites the index of each column
    /// that is set, changed or not, so this is kept apart from `save_game`.
    pub async fn save_board(&mut self, game: &StoredGame) -> Result<()> {
        query("UPDATE games SET channel_id = ?, message_id = ?, shown_version = ? WHERE id = ?")
            .bind(game.room.channel)
            .bind(game.message)
            .bind(game.shown_version)
            .bind(game.id)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Stores how a game ended. A game that had ended already keeps its place in the order.
    pub async fn save_finish(&mut self, game: &StoredGame, finish: &Finish) -> Result<()> {
        query(
            "UPDATE games SET finished_at = ?1, season = ?2, winner = ?3, reason = ?4, void = ?5,
                 rated = ?6, finish_order = coalesce(finish_order,
                     (SELECT coalesce(max(finish_order), 0) + 1 FROM games WHERE server_id = ?7))
             WHERE id = ?8",
        )
        .bind(finish.at)
        .bind(finish.season)
        .bind(finish.winner.map(Side::name))
        .bind(finish.reason.name())
        .bind(finish.void)
        .bind(game.terms.rated)
        .bind(game.room.venue.key())
        .bind(game.id)
        .execute(self.sql())
        .await?;
        self.set_rating_changes(game.id, finish.ratings).await
    }

    pub async fn set_rating_changes(
        &mut self,
        game: GameId,
        changes: Option<[RatingChange; 2]>,
    ) -> Result<()> {
        let mut update = query(
            "UPDATE games SET white_before = ?, white_after = ?, black_before = ?, black_after = ?
             WHERE id = ?",
        );
        for side in Side::BOTH {
            let change = changes.map(|changes| changes[side]);
            update = update.bind(change.map(|it| it.before)).bind(change.map(|it| it.after));
        }
        update.bind(game).execute(self.sql()).await?;
        Ok(())
    }

    /// Does nothing if the game has been deleted meanwhile.
    pub async fn save_review(&mut self, game: GameId, json: &str) -> Result<()> {
        let insert = query("INSERT OR REPLACE INTO reviews SELECT id, ? FROM games WHERE id = ?");
        insert.bind(json).bind(game).execute(self.sql()).await?;
        Ok(())
    }
}
