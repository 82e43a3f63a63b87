//! Storing games.

use crate::model::*;
use crate::rules::Side;
use crate::store::columns::{self, new_key};
use crate::store::connection::Writer;
use crate::store::error::Result;

impl Writer {
    /// The game can be read once it has a board.
    pub async fn add_game(
        &mut self,
        server: ServerId,
        terms: Terms,
        asked_rated: bool,
        seats: &[Seat; 2],
    ) -> Result<GameId> {
        let [white, black] = seats.each_ref().map(|seat| Some(seat.person()?.id));
        let (level, now) = (seats.iter().find_map(Seat::level), self.now);
        let (variant, files) = (terms.setup.variant().name(), terms.setup.files());
        let (clock, increment) = columns::clock(terms);
        self.value(
            concat!(
                "INSERT INTO games (server_id, variant, files, white, black, level, rated, asked_rated,
                    clock_seconds, increment_seconds, started_at, turn_since, paused_at, white_ms, black_ms, start, key)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?11, iif(?9, ?11, NULL),
                    iif(?10, ?9 * 1000, 0), iif(?10, ?9 * 1000, 0), ?12, ", new_key!(), ") RETURNING id"
            ),
            &[&server, &variant, &files, &white, &black, &level, &terms.rated, &asked_rated, &clock, &increment, &now, &terms.start],
        )
        .await
    }

    pub async fn note_rematch(&mut self, earlier: GameId, rematch: GameId) -> Result<()> {
        let sql = "UPDATE games SET rematched = 1, series = coalesce(series, id) WHERE id = ?1;
            UPDATE games SET series = (SELECT series FROM games WHERE id = ?1) WHERE id = ?2";
        self.run(sql, &[&earlier, &rematch]).await
    }

    /// Stores all that changes while a game runs.
    pub async fn save_game(&mut self, game: &HostedGame) -> Result<()> {
        let HostedGame { id, version, timing, assisted, nudge, held_by, .. } = game;
        let (turns, [white, black]) =
            (columns::turns_text(game.play.turns()), timing.left.map(millis));
        self.run(
            "UPDATE games SET turns = ?1, spared_ms = iif(version = ?2, spared_ms, 0), version = ?2,
                turn_since = ?3, paused_at = ?4, white_ms = ?5, black_ms = ?6, assisted = ?7, nudges = ?8, held_by = ?10 WHERE id = ?9",
            &[&turns, version, &timing.turn_since, &timing.paused_at, &white, &black, assisted, nudge, id, held_by],
        )
        .await
    }

    /// Has the computer play on in the games that waited for this one to end.
    pub async fn release_games_held_by(&mut self, game: GameId) -> Result<()> {
        let sql = "SELECT id, server_id FROM games WHERE held_by = ?";
        for (held, server) in self.all(sql, &[&game]).await? {
            self.schedule(Task::ComputerTurn(held), server, self.now).await?;
        }
        Ok(())
    }

    /// Makes a game void without reading it, and has its messages say so. Its turns are kept.
    pub async fn clear_damaged_game(&mut self, game: GameId) -> Result<()> {
        let now = self.now;
        self.run(
            "UPDATE games SET void = 1, reason = coalesce(reason, 'moderator'),
                finished_at = coalesce(finished_at, ?1),
                season = coalesce(season, (SELECT season FROM servers WHERE id = server_id)),
                finish_order = coalesce(finish_order, (SELECT coalesce(max(finish_order), 0) + 1
                    FROM games other WHERE other.server_id = games.server_id))
            WHERE id = ?2;
            DELETE FROM schedule WHERE subject = ?2 AND task IN ('alarm', 'computer-turn');
            INSERT OR REPLACE INTO stale_leagues SELECT NULL, server_id, season, variant FROM games
            WHERE id = ?2 AND white_after IS NOT NULL",
            &[&now, &game],
        )
        .await?;
        self.mark_game_stale(game).await
    }

    /// Stores how a game ended. A game that had ended already keeps its place in the order.
    pub async fn save_finish(&mut self, game: &HostedGame, finish: &Finish) -> Result<()> {
        let Finish { at, season, reason, void, .. } = finish;
        let winner = finish.winner.map(Side::name);
        self.run(
            "UPDATE games SET finished_at = ?, season = ?, winner = ?, reason = ?, void = ?,
                 rated = ?, finish_order = coalesce(finish_order,
                     (SELECT coalesce(max(finish_order), 0) + 1 FROM games WHERE server_id = ?))
             WHERE id = ?",
            &[at, season, &winner, reason, void, &game.terms.rated, &game.server(), &game.id],
        )
        .await?;
        self.set_rating_changes(game.id, finish.ratings).await
    }

    pub async fn set_rating_changes(
        &mut self,
        game: GameId,
        to: Option<[RatingChange; 2]>,
    ) -> Result<()> {
        let [white, black] =
            Side::BOTH.map(|side| to.map(|it| (it[side].before, it[side].after)).unzip());
        self.run(
            "UPDATE games SET white_before = ?, white_after = ?, black_before = ?, black_after = ?
             WHERE id = ?",
            &[&white.0, &white.1, &black.0, &black.1, &game],
        )
        .await
    }

    /// Does nothing if the game has been deleted meanwhile.
    pub async fn save_review(&mut self, game: GameId, json: &str) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO reviews SELECT id, ? FROM games WHERE id = ?";
        self.run(sql, &[&json, &game]).await
    }
}
