//! Finding games.

use std::time::Duration;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::model::*;

use crate::store::columns;
use crate::store::connection::Reader;
use crate::store::error::Result;
use crate::store::members::{player_columns, read_player};

impl FromRow<'_, SqliteRow> for HostedGame {
    fn from_row(row: &SqliteRow) -> sqlx::Result<HostedGame> {
        let terms = Terms::from_row(row)?;
        let play = columns::play(row, terms.start.unwrap_or(terms.setup.start()))?;
        let seat = |first| match read_player(row, first)? {
            Some(player) => Ok(Seat::Person(player)),
            None => row.try_get("level").map(Seat::Computer),
        };
        let (seats, board) = ([seat("white_player")?, seat("black_player")?], Card::from_row(row)?);
        let is_ranked =
            board.channel.scope.server().is_some() && seats.iter().all(|it| it.level().is_none());
        let (earlier, white): (u32, u32) = (row.try_get("earlier")?, row.try_get("white_halves")?);
        Ok(HostedGame {
            id: row.try_get("id")?,
            key: row.try_get("key")?,
            terms,
            asked_rated: terms.rated || row.try_get("asked_rated")?,
            seats,
            ratings: is_ranked
                .then_some([shown_rating(row, "white_")?, shown_rating(row, "black_")?]),
            series: [white, 2 * earlier - white],
            tournament: read_tournament(row)?,
            started_at: row.try_get("started_at")?,
            play,
            version: row.try_get("version")?,
            board,
            server_language: row.try_get("server_language")?,
            timing: read_timing(row)?,
            assisted: row.try_get("assisted")?,
            rematched: row.try_get("rematched")?,
            held_by: row.try_get("held_by")?,
            nudge: row.try_get("nudges")?,
            finish: read_finish(row)?,
        })
    }
}

fn shown_rating(row: &SqliteRow, prefix: &str) -> sqlx::Result<ShownRating> {
    let rating: Option<f64> = row.try_get(&*format!("{prefix}rating"))?;
    let Some(rating) = rating else { return Ok(Strength::new().into()) };
    // A board must not change by itself, so it keeps to the day on which its game began.
    let provisional_from: Day = row.try_get(&*format!("{prefix}provisional_from"))?;
    let is_provisional = provisional_from <= row.try_get::<Time, _>("started_at")?.day();
    Ok(ShownRating { rating, is_provisional })
}

fn read_tournament(row: &SqliteRow) -> sqlx::Result<Option<InTournament>> {
    let Some(id) = row.try_get("tournament_id")? else { return Ok(None) };
    Ok(Some(InTournament {
        id: Keyed { id, key: row.try_get("tournament_key")? },
        name: row.try_get("tournament_name")?,
        round: row.try_get("round")?,
        is_running: row.try_get("is_running")?,
    }))
}

fn read_timing(row: &SqliteRow) -> sqlx::Result<Timing> {
    let left = |column| row.try_get::<u32, _>(column).map(|it| Duration::from_millis(it.into()));
    let (turn_since, paused_at) = (row.try_get("turn_since")?, row.try_get("paused_at")?);
    Ok(Timing { turn_since, paused_at, left: [left("white_ms")?, left("black_ms")?] })
}

fn read_finish(row: &SqliteRow) -> sqlx::Result<Option<Finish>> {
    let Some(reason) = row.try_get("reason")? else { return Ok(None) };
    Ok(Some(Finish {
        at: row.try_get("finished_at")?,
        season: row.try_get("season")?,
        winner: columns::side(row, "winner")?,
        reason,
        void: row.try_get("void")?,
        ratings: columns::rating_changes(row)?,
    }))
}

macro_rules! games_where {
    ($condition:literal) => {
        concat!(
            "SELECT g.*, c.*, s.language AS server_language, ",
            player_columns!("wp", "wm", "white_player"),
            ", ",
            player_columns!("bp", "bm", "black_player"),
            ", wr.rating AS white_rating, wr.provisional_from AS white_provisional_from, br.rating AS black_rating,
            br.provisional_from AS black_provisional_from,
            (SELECT count(*) FROM games e WHERE e.series = g.series AND e.id < g.id AND NOT e.void)
                AS earlier,
            (SELECT coalesce(sum(iif(e.winner IS NULL, 1,
                2 * (iif(e.winner = 'white', e.white, e.black) IS g.white))), 0)
                FROM games e WHERE e.series = g.series AND e.id < g.id AND NOT e.void) AS white_halves,
                t.id AS tournament_id, t.key AS tournament_key, t.name AS tournament_name,
                iif(t.format = 'arena', NULL, tp.round) AS round, t.stage = 'running' AS is_running
            FROM games g
             CROSS JOIN cards c ON c.topic_id = g.id AND c.topic = 'game' AND c.part = 'board'
             LEFT JOIN players wp ON wp.id = g.white
             LEFT JOIN members wm ON wm.server_id = g.server_id AND wm.player_id = g.white
             LEFT JOIN players bp ON bp.id = g.black
             LEFT JOIN members bm ON bm.server_id = g.server_id AND bm.player_id = g.black
            LEFT JOIN pairing_games pg ON pg.game_id = g.id
            LEFT JOIN pairings tp ON (tp.tournament_id, tp.pairing) = (pg.tournament_id, pg.pairing)
            LEFT JOIN tournaments t ON t.id = pg.tournament_id
            LEFT JOIN servers s ON s.id = g.server_id
            LEFT JOIN ratings wr ON (wr.player_id, wr.server_id, wr.season, wr.variant)
                = (g.white, s.id, s.season, g.variant)
            LEFT JOIN ratings br ON (br.player_id, br.server_id, br.season, br.variant)
                = (g.black, s.id, s.season, g.variant)
             WHERE ",
            $condition
        )
    };
}

/// Every game that is not void.
pub const COUNTING_GAMES: &str = games_where!("NOT g.void");

impl Reader {
    pub async fn game(&mut self, id: GameId) -> Result<Option<HostedGame>> {
        self.optional(games_where!("g.id = ?"), &[&id]).await
    }

    /// Whether a running game is still as it was read, which costs far less than reading it again.
    /// Whatever else its board shows raises the board's revision when it changes.
    pub async fn is_unchanged(&mut self, game: &HostedGame) -> Result<bool> {
        let HostedGame { id, version, timing, assisted, nudge, held_by, board, .. } = game;
        self.value(
            "SELECT count(*) FROM games, cards WHERE id = ? AND card_id = ? AND finish_order IS NULL
                AND (version, turn_since, paused_at, assisted, nudges, held_by) IS (?, ?, ?, ?, ?, ?)
                AND (revision, shown_revision, message_id, due_at, tries) IS (?, ?, ?, ?, ?)",
            &[
                id, &board.id, version, &timing.turn_since, &timing.paused_at, assisted, nudge, held_by,
                &board.revision, &board.shown_revision, &board.message, &board.due, &board.tries,
            ],
        )
        .await
    }

    /// A person's running games everywhere, oldest first.
    pub async fn running_games(&mut self, user: UserId) -> Result<Vec<HostedGame>> {
        let sql = games_where!(
            "g.id IN (
                 SELECT id FROM games INDEXED BY games_running_white WHERE finish_order IS NULL
                     AND white = (SELECT id FROM players WHERE user_id = ?1)
                 UNION ALL
                 SELECT id FROM games INDEXED BY games_running_black WHERE finish_order IS NULL
                     AND black = (SELECT id FROM players WHERE user_id = ?1)
             ) ORDER BY g.id"
        );
        self.all(sql, &[&user]).await
    }

    /// Those that cannot be read are among them.
    pub async fn running_game_ids(&mut self, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT g.id FROM players p JOIN games g ON white = p.id OR black = p.id
            WHERE user_id = ? AND finish_order IS NULL";
        self.column(sql, &[&user]).await
    }

    /// When a game's last turn began, which can be told even of one that is damaged.
    pub async fn turn_since(&mut self, game: GameId) -> Result<Time> {
        self.value("SELECT turn_since FROM games WHERE id = ?", &[&game]).await
    }

    /// A person's finished games that can be seen from a channel, latest first.
    pub async fn finished_games(
        &mut self,
        from: &Channel,
        user: UserId,
        most: u32,
    ) -> Result<Vec<HostedGame>> {
        let sql = games_where!(
            "g.id IN (SELECT id FROM (
                 SELECT id, finish_order FROM games WHERE server_id = ?2 AND finish_order > 0
                     AND white = (SELECT id FROM players WHERE user_id = ?1)
                 UNION ALL
                 SELECT id, finish_order FROM games WHERE server_id = ?2 AND finish_order > 0
                     AND black = (SELECT id FROM players WHERE user_id = ?1)
                 ORDER BY finish_order DESC LIMIT iif(?2, ?4, -1)
             )) AND (?2 OR c.channel_id = ?3) ORDER BY g.finish_order DESC LIMIT ?4"
        );
        self.all(sql, &[&user, &from.server(), &from.id, &most]).await
    }

    /// A server's latest finished games, or its latest running ones.
    pub async fn latest_games(
        &mut self,
        server: ServerId,
        finished: bool,
        most: u32,
    ) -> Result<Vec<HostedGame>> {
        let sql = if finished {
            games_where!(
                "g.server_id = ? AND g.finish_order > 0 ORDER BY g.finish_order DESC LIMIT ?"
            )
        } else {
            games_where!("g.server_id = ? AND g.finish_order IS NULL ORDER BY g.id DESC LIMIT ?")
        };
        self.all(sql, &[&server, &most]).await
    }

    /// A server's running games that are rated or in a tournament.
    pub async fn guarded_games(&mut self, server: ServerId) -> Result<Vec<HostedGame>> {
        let sql = games_where!(
            "g.server_id = ? AND g.finish_order IS NULL AND (g.rated OR t.id IS NOT NULL)"
        );
        self.all(sql, &[&server]).await
    }

    pub async fn count_running_games(&mut self) -> Result<u64> {
        let sql = "SELECT count(*) FROM games INDEXED BY games_running_white
                   WHERE finish_order IS NULL";
        self.value(sql, &[]).await
    }

    /// As JSON.
    pub async fn review(&mut self, game: GameId) -> Result<Option<String>> {
        Ok(self.column("SELECT json FROM reviews WHERE game_id = ?", &[&game]).await?.pop())
    }
}
