//! Storing games.

use sqlx::{query, query_scalar};

use crate::model::*;
use crate::rules::Side;
use crate::store::columns::{self, new_key};
use crate::store::connection::Writer;
use crate::store::error::{Result, readable};

impl Writer {
    pub async fn add_game(
        &mut self,
        origin: &Channel,
        parent: Option<ChannelId>,
        terms: Terms,
        asked_rated: bool,
        seats: &[Seat; 2],
    ) -> Result<GameId> {
        let [white, black] = seats.each_ref().map(|seat| Some(seat.person()?.id));
        let (clock, increment) = columns::clock(terms);
        let sql = concat!(
            "INSERT INTO games (server_id, guest, channel_id, locale, variant, files, white, black, level,
                rated, asked_rated, start, clock_seconds, increment_seconds, started_at, turn_since,
                white_seen_at, black_seen_at, paused_at, white_ms, black_ms, parent_id, key)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $15, $15, $15,
                iif($13, $15, NULL), iif($14, $13 * 1000, 0), iif($14, $13 * 1000, 0), $16, ",
            new_key!(),
            ") RETURNING id"
        );
        let id = query_scalar(sql)
            .bind(origin.server())
            .bind(origin.scope.is_guest())
            .bind(origin.id)
            .bind(&origin.locale)
            .bind(terms.setup.variant().name())
            .bind(terms.setup.files())
            .bind(white)
            .bind(black)
            .bind(seats.iter().find_map(Seat::level))
            .bind(terms.rated)
            .bind(asked_rated)
            .bind(terms.start)
            .bind(clock)
            .bind(increment)
            .bind(self.now)
            .bind(parent)
            .fetch_one(self.db())
            .await?;
        self.changed(Change::GameBegun(id));
        Ok(id)
    }

    pub async fn note_rematch(&mut self, earlier: GameId, rematch: GameId) -> Result<()> {
        self.changed(Change::Game(earlier));
        let sql = "UPDATE games SET rematched = 1, series = coalesce(series, id) WHERE id = $1;
            UPDATE games SET series = (SELECT series FROM games WHERE id = $1) WHERE id = $2";
        query(sql).bind(earlier).bind(rematch).execute(self.db()).await?;
        Ok(())
    }

    /// Stores all that changes while a game runs.
    pub async fn save_game(&mut self, game: &HostedGame) -> Result<()> {
        self.changed(Change::Game(game.id));
        let [white_ms, black_ms] = game.timing.left.map(millis);
        let sql = "UPDATE games SET turns = $1, spared_ms = iif(version = $2, spared_ms, 0), version = $2,
                turn_since = $3, paused_at = $4, white_ms = $5, black_ms = $6, assisted = $7, nudges = $8,
                held_by = $9, locale = $10, begun = $11, white_seen_at = $12, black_seen_at = $13,
                last_turn_ms = $14
            WHERE id = $15";
        query(sql)
            .bind(columns::turns_text(game.play.turns()))
            .bind(game.version)
            .bind(game.timing.turn_since)
            .bind(game.timing.paused_at)
            .bind(white_ms)
            .bind(black_ms)
            .bind(game.assisted)
            .bind(game.nudge)
            .bind(game.held_by)
            .bind(&game.origin.locale)
            .bind(columns::squares_text(&game.begun))
            .bind(game.seen_at[Side::White])
            .bind(game.seen_at[Side::Black])
            .bind(millis(game.timing.last_turn))
            .bind(game.id)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Stores when each side was last seen, and the half-entered turn, unless the game has moved on.
    /// That outdates no card: whoever has half entered a turn is looking at it.
    pub async fn save_activity(&mut self, game: &HostedGame) -> Result<()> {
        let sql = "UPDATE games SET begun = ?, white_seen_at = max(white_seen_at, ?),
            black_seen_at = max(black_seen_at, ?) WHERE id = ? AND version = ?";
        query(sql)
            .bind(columns::squares_text(&game.begun))
            .bind(game.seen_at[Side::White])
            .bind(game.seen_at[Side::Black])
            .bind(game.id)
            .bind(game.version)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn set_nudge(&mut self, game: GameId, nudge: Nudge) -> Result<()> {
        self.changed(Change::Nudge(game));
        query("UPDATE games SET nudges = ? WHERE id = ?")
            .bind(nudge)
            .bind(game)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Has the computer play on in the games that waited for this one to end.
    pub async fn release_games_held_by(&mut self, game: GameId) -> Result<()> {
        let sql = "SELECT id, server_id FROM games WHERE held_by = ?";
        for (held, server) in readable(query(sql).bind(game).fetch_all(self.db()).await?) {
            self.schedule(Task::ComputerTurn(held), server, self.now).await?;
        }
        Ok(())
    }

    /// Makes a game void without reading it. Its turns are kept.
    pub async fn clear_damaged_game(&mut self, game: GameId) -> Result<()> {
        self.changed(Change::Result(game));
        let sql = "UPDATE games SET void = 1, reason = coalesce(reason, 'moderator'),
                finished_at = coalesce(finished_at, $1),
                season = coalesce(season, (SELECT season FROM servers WHERE id = server_id)),
                finish_order = coalesce(finish_order, (SELECT coalesce(max(finish_order), 0) + 1
                    FROM games other WHERE other.server_id = games.server_id))
            WHERE id = $2;
            DELETE FROM schedule WHERE subject = $2 AND task IN ('alarm', 'computer-turn');
            INSERT OR REPLACE INTO stale_leagues (server_id, season, variant)
            SELECT server_id, season, variant FROM games
            WHERE id = $2 AND white_after IS NOT NULL";
        query(sql).bind(self.now).bind(game).execute(self.db()).await?;
        Ok(())
    }

    /// Stores how a game ended. A game that had ended already keeps its place in the order.
    pub async fn save_finish(&mut self, game: &HostedGame, finish: &Finish) -> Result<()> {
        self.changed(Change::Result(game.id));
        let Finish { at, season, reason, void, .. } = finish;
        let winner = finish.winner.map(Side::name);
        let sql = "UPDATE games SET finished_at = ?, season = ?, winner = ?, reason = ?, void = ?,
                 rated = ?, finish_order = coalesce(finish_order,
                     (SELECT coalesce(max(finish_order), 0) + 1 FROM games WHERE server_id = ?))
             WHERE id = ?";
        query(sql)
            .bind(at)
            .bind(season)
            .bind(winner)
            .bind(reason)
            .bind(void)
            .bind(game.terms.rated)
            .bind(game.server())
            .bind(game.id)
            .execute(self.db())
            .await?;
        self.set_rating_changes(game.id, finish.ratings).await
    }

    pub async fn set_rating_changes(
        &mut self,
        game: GameId,
        to: Option<[RatingChange; 2]>,
    ) -> Result<()> {
        let [white, black] = Side::BOTH
            .map(|side| to.map(|changes| (changes[side].before, changes[side].after)).unzip());
        let sql =
            "UPDATE games SET white_before = ?, white_after = ?, black_before = ?, black_after = ?
             WHERE id = ?";
        query(sql)
            .bind(white.0)
            .bind(white.1)
            .bind(black.0)
            .bind(black.1)
            .bind(game)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Does nothing if the game has been deleted meanwhile.
    pub async fn save_review(&mut self, game: GameId, json: &str) -> Result<()> {
        let sql =
            "INSERT OR REPLACE INTO reviews (game_id, json) SELECT id, ? FROM games WHERE id = ?";
        query(sql).bind(json).bind(game).execute(self.db()).await?;
        Ok(())
    }
}
