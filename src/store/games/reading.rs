//! Finding games.

use std::time::Duration;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query, query_scalar};

use crate::model::*;
use crate::rules::Side;
use crate::store::columns;
use crate::store::connection::Reader;
use crate::store::error::{Result, readable};
use crate::store::members::{player_columns, read_player};

impl FromRow<'_, SqliteRow> for HostedGame {
    fn from_row(row: &SqliteRow) -> sqlx::Result<HostedGame> {
        let terms = Terms::from_row(row)?;
        let play = columns::play(row, terms.start.unwrap_or(terms.setup.start()))?;
        let seat = |prefix| match read_player(row, prefix)? {
            Some(player) => Ok(Seat::Person(player)),
            None => row.try_get("level").map(Seat::Computer),
        };
        let (seats, origin) = ([seat("white_")?, seat("black_")?], Channel::from_row(row)?);
        let is_ranked =
            origin.scope.server().is_some() && seats.iter().all(|seat| seat.level().is_none());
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
            origin,
            origin_parent: row.try_get("parent_id")?,
            server_language: row.try_get("server_language")?,
            timing: read_timing(row)?,
            assisted: row.try_get("assisted")?,
            rematched: row.try_get("rematched")?,
            held_by: row.try_get("held_by")?,
            nudge: row.try_get("nudges")?,
            seen_at: [row.try_get("white_seen_at")?, row.try_get("black_seen_at")?],
            begun: columns::squares(row, "begun")?,
            open_offers: read_open_offers(row)?,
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
    let league_days: Option<u16> = row.try_get("league_days")?;
    let (round, began): (Option<u16>, Time) = (row.try_get("round")?, row.try_get("stage_since")?);
    let round_ends =
        league_days.zip(round).map(|(days, round)| began + DAY * days.into() * round.into());
    Ok(Some(InTournament {
        id: Keyed { id, key: row.try_get("tournament_key")? },
        name: row.try_get("tournament_name")?,
        round: round.map(u32::from),
        is_league: league_days.is_some(),
        grace_until: round_ends.max(row.try_get("grace_until")?),
        black_came: row.try_get("black_came")?,
        is_running: row.try_get("is_running")?,
    }))
}

fn read_open_offers(row: &SqliteRow) -> sqlx::Result<Vec<Offer>> {
    let read = |(number, kind, side, made_at, lapses_at): (u32, &str, &str, u32, u32)| {
        let (kind, by) = (kind.parse().ok()?, Side::named(side)?);
        Some(Offer { number, kind, by, made_at, lapses_at, accepted: None })
    };
    let offers = serde_json::from_str::<Vec<_>>(row.try_get("open_offers")?).ok();
    offers
        .and_then(|offers| offers.into_iter().map(read).collect())
        .ok_or_else(|| columns::unreadable("offer"))
}

fn read_timing(row: &SqliteRow) -> sqlx::Result<Timing> {
    let left =
        |column| row.try_get::<u32, _>(column).map(|millis| Duration::from_millis(millis.into()));
    let (turn_since, paused_at) = (row.try_get("turn_since")?, row.try_get("paused_at")?);
    Ok(Timing {
        turn_since,
        paused_at,
        left: [left("white_ms")?, left("black_ms")?],
        last_turn: left("last_turn_ms")?,
    })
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
            "SELECT g.*, s.language AS server_language, ",
            player_columns!("wp", "wm", "white_"),
            ", ",
            player_columns!("bp", "bm", "black_"),
            ", wr.rating AS white_rating, wr.provisional_from AS white_provisional_from, br.rating AS black_rating,
            br.provisional_from AS black_provisional_from,
            (SELECT count(*) FROM games e WHERE e.series = g.series AND e.id < g.id AND NOT e.void)
                AS earlier,
            (SELECT coalesce(sum(iif(e.winner IS NULL, 1,
                2 * (iif(e.winner = 'white', e.white, e.black) IS g.white))), 0)
                FROM games e WHERE e.series = g.series AND e.id < g.id AND NOT e.void) AS white_halves,
            (SELECT json_group_array(json_array(number, kind, side, made_at, lapses_at) ORDER BY number)
                FROM offers WHERE game_id = g.id AND accepted IS NULL AND lapses_at > g.version) AS open_offers,
                t.id AS tournament_id, t.key AS tournament_key, t.name AS tournament_name,
                iif(t.format = 'arena', NULL, tp.round) AS round, t.stage_since, t.grace_until,
                t.stage = 'running' AND NOT t.time_is_up AS is_running, pg.black_came,
                iif(t.format = 'round-robin', t.length, NULL) AS league_days
            FROM games g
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
        self.first_row(query(games_where!("g.id = ?")).bind(id)).await
    }

    /// A person's running games everywhere, oldest first.
    pub async fn running_games(&mut self, user: UserId) -> Result<Vec<HostedGame>> {
        let sql = games_where!(
            "g.id IN (
                 SELECT id FROM games INDEXED BY games_running_white WHERE finish_order IS NULL
                     AND white = (SELECT id FROM players WHERE user_id = $1)
                 UNION ALL
                 SELECT id FROM games INDEXED BY games_running_black WHERE finish_order IS NULL
                     AND black = (SELECT id FROM players WHERE user_id = $1)
             ) ORDER BY g.id"
        );
        Ok(readable(query(sql).bind(user).fetch_all(self.db()).await?))
    }

    /// Those that cannot be read are among them.
    pub async fn running_game_ids(&mut self, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT g.id FROM players p JOIN games g ON white = p.id OR black = p.id
            WHERE user_id = ? AND finish_order IS NULL";
        Ok(query_scalar(sql).bind(user).fetch_all(self.db()).await?)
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
                 SELECT id, finish_order FROM games WHERE server_id = $2 AND finish_order > 0
                     AND white = (SELECT id FROM players WHERE user_id = $1) AND ($2 OR channel_id = $3)
                 UNION ALL
                 SELECT id, finish_order FROM games WHERE server_id = $2 AND finish_order > 0
                     AND black = (SELECT id FROM players WHERE user_id = $1) AND ($2 OR channel_id = $3)
                 ORDER BY finish_order DESC LIMIT $4
             )) ORDER BY g.finish_order DESC"
        );
        Ok(readable(
            query(sql)
                .bind(user)
                .bind(from.server())
                .bind(from.id)
                .bind(most)
                .fetch_all(self.db())
                .await?,
        ))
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
        Ok(readable(query(sql).bind(server).bind(most).fetch_all(self.db()).await?))
    }

    /// A server's running games that are rated or in a tournament.
    pub async fn guarded_games(&mut self, server: ServerId) -> Result<Vec<HostedGame>> {
        let sql = games_where!(
            "g.server_id = ? AND g.finish_order IS NULL AND (g.rated OR t.id IS NOT NULL)"
        );
        Ok(readable(query(sql).bind(server).fetch_all(self.db()).await?))
    }

    pub async fn count_running_games(&mut self) -> Result<u64> {
        let sql = "SELECT count(*) FROM games INDEXED BY games_running_white
                   WHERE finish_order IS NULL";
        Ok(query_scalar(sql).fetch_one(self.db()).await?)
    }

    /// As JSON.
    pub async fn review(&mut self, game: GameId) -> Result<Option<String>> {
        Ok(query_scalar("SELECT json FROM reviews WHERE game_id = ?")
            .bind(game)
            .fetch_optional(self.db())
            .await?)
    }
}
