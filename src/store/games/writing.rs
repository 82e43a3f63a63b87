//! Storing games.

use crate::model::*;
use crate::rules::Side;
use crate::store::columns;
use crate::store::connection::Writer;
use crate::store::error::Result;

impl Writer {
    /// The game can be read once it has a board.
    pub async fn add_game(
        &mut self,
        server: ServerId,
        terms: Terms,
        seats: &[Seat; 2],
    ) -> Result<GameId> {
        let [white, black] = seats.each_ref().map(|seat| Some(seat.person()?.id));
        let (level, now) = (seats.iter().find_map(Seat::level), self.now);
        let (variant, files) = (terms.setup.variant().name(), terms.setup.files());
        let clock = columns::clock_seconds(terms);
        self.value(
            "INSERT INTO games (server_id, variant, files, white, black, level, rated, clock_seconds,
                 started_at, turn_since) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?9) RETURNING id",
            &[&server, &variant, &files, &white, &black, &level, &terms.rated, &clock, &now],
        )
        .await
    }

    /// Stores all that changes while a game runs.
    pub async fn save_game(&mut self, game: &HostedGame) -> Result<()> {
        let HostedGame { id, version, turn_since, assisted, rematched, nudge, .. } = game;
        let turns = columns::turns_text(game.play.turns());
        self.run(
            "UPDATE games SET turns = ?, version = ?, turn_since = ?, assisted = ?, rematched = ?,
                 nudges = ? WHERE id = ?",
            &[&turns, version, turn_since, assisted, rematched, nudge, id],
        )
        .await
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
