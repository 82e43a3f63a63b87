//! A tournament's pairings and their games. Triggers raise a pairing's revision when it changes.

use std::sync::Arc;

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_as, query_scalar};

use crate::model::*;
use crate::rules::Side;
use crate::store::columns::{self, unreadable};
use crate::store::connection::{Reader, Writer};
use crate::store::error::{Result, report};

/// Bounds the memory that a long history takes while it is read.
const PAIRINGS_IN_A_QUERY: usize = 1000;

fn read_game(row: &SqliteRow) -> sqlx::Result<(GameStatus, Option<PairedGame>)> {
    let Some(id) = row.try_get("game_id")? else {
        let winner = columns::side(row, "walkover_to")?;
        return Ok((winner.map_or(GameStatus::BothForfeited, GameStatus::WonByForfeit), None));
    };
    let (reason, winner) = (row.try_get("reason")?, columns::side(row, "winner")?);
    let status = match (reason, winner) {
        (None, _) => GameStatus::Running,
        (Some(Reason::DoubleForfeit), _) => GameStatus::BothForfeited,
        _ if row.try_get("void")? => GameStatus::Void,
        (Some(Reason::Forfeit | Reason::Removal), Some(winner)) => GameStatus::WonByForfeit(winner),
        _ => winner.map_or(GameStatus::Drawn, GameStatus::Won),
    };
    let mut came = [row.try_get("white_came")?, row.try_get("black_came")?];
    // The opponent's removal may have left them no time to come.
    if let (Some(Reason::Removal), Some(winner)) = (reason, winner) {
        came[winner] = true;
    }
    let (channel, message) = (row.try_get("channel_id")?, row.try_get("message_id")?);
    let (is_under_way, ended_at) = (row.try_get("is_under_way")?, row.try_get("finished_at")?);
    Ok((status, Some(PairedGame { id, channel, message, came, is_under_way, ended_at })))
}

/// Puts a pairing in its place. It has a row for each of its games, or one if it has none.
fn read_pairing(rows: &[SqliteRow], history: &mut PairingHistory) -> sqlx::Result<()> {
    let first = &rows[0];
    let (mut statuses, mut games) = (Vec::new(), Vec::new());
    if first.try_get("has_game")? {
        (statuses, games) = rows.iter().map(read_game).collect::<sqlx::Result<_>>()?;
    }
    let pairing = Pairing {
        round: first.try_get("round")?,
        white: first.try_get::<u16, _>("first_seed")?.into(),
        black: first.try_get::<Option<u16>, _>("second_seed")?.map(usize::from),
        games: statuses,
    };
    let index = first.try_get::<u32, _>("pairing")? as usize;
    let (all_pairings, all_games) =
        (Arc::make_mut(&mut history.pairings), Arc::make_mut(&mut history.games));
    if index < all_pairings.len() {
        (all_pairings[index], all_games[index]) = (pairing, games);
    } else if index == all_pairings.len() {
        all_pairings.push(pairing);
        all_games.push(games);
    } else {
        return Err(unreadable("pairing"));
    }
    Ok(())
}

impl Reader {
    /// Reads the pairings that are new, have changed or are being played.
    pub(super) async fn update_history(
        &mut self,
        id: TournamentId,
        history: &mut PairingHistory,
    ) -> Result<()> {
        let sql =
            "SELECT (SELECT coalesce(max(revision), 0) FROM pairings WHERE tournament_id = $1),
            (SELECT coalesce(max(pairing) + 1, 0) FROM pairings WHERE tournament_id = $1)";
        let (revision, count): (i64, u32) = query_as(sql).bind(id).fetch_one(self.db()).await?;
        let known = history.pairings.len();
        let sql = "SELECT pairing FROM pairings INDEXED BY pairings_by_revision
            WHERE tournament_id = ? AND revision > ? AND pairing < ?";
        let changed = query_scalar(sql).bind(id).bind(history.revision).bind(known as i64);
        let mut wanted: Vec<u32> = changed.fetch_all(self.db()).await?;
        let running =
            (0..).zip(history.pairings.iter()).filter(|(_, pairing)| pairing.is_running());
        wanted.extend(running.map(|(index, _)| index).chain(known as u32..count));
        for indices in wanted.chunks(PAIRINGS_IN_A_QUERY) {
            let sql = "SELECT tournament_id, pairing, round, first_seed, second_seed, pg.id IS NOT NULL AS has_game,
                    game_id, walkover_to, winner, reason, void, finished_at, cards.channel_id, message_id,
                    turns != '' AS white_came, black_came OR turns LIKE '% %' AS black_came,
                    turns LIKE '% % % %' AS is_under_way
                FROM pairings p LEFT JOIN pairing_games pg USING (tournament_id, pairing)
                LEFT JOIN games g ON g.id = game_id
                LEFT JOIN cards ON topic_id = game_id AND topic = 'game' AND part = 'board'
                WHERE tournament_id = ? AND pairing IN (SELECT value FROM json_each(?)) ORDER BY pairing, pg.id";
            let indices = serde_json::json!(indices).to_string();
            let rows = query(sql).bind(id).bind(indices).fetch_all(self.db()).await?;
            let index_of = |row: &SqliteRow| row.try_get::<i64, _>("pairing").ok();
            for rows in rows.chunk_by(|row, next| index_of(row) == index_of(next)) {
                read_pairing(rows, history)
                    .map_err(|cause| report("Tournament", &rows[0], &cause))?;
            }
        }
        history.revision = revision;
        Ok(())
    }
}

impl Writer {
    /// `first` is the number of pairings so far. One statement, since a round can have 128.
    pub async fn add_pairings(
        &mut self,
        id: TournamentId,
        first: usize,
        pairings: &[Pairing],
    ) -> Result<()> {
        self.changed(Change::Tournament(id));
        let rows = Vec::from_iter(pairings.iter().map(|pair| (pair.round, pair.white, pair.black)));
        let sql = "INSERT INTO pairings (tournament_id, pairing, round, first_seed, second_seed)
            SELECT ?, ? + key, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)";
        query(sql)
            .bind(id)
            .bind(first as i64)
            .bind(serde_json::json!(rows).to_string())
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn add_paired_game(
        &mut self,
        id: TournamentId,
        pairing: usize,
        game: GameId,
    ) -> Result<()> {
        self.changed(Change::Tournament(id));
        let sql = "INSERT INTO pairing_games (tournament_id, pairing, game_id) VALUES (?, ?, ?)";
        query(sql).bind(id).bind(pairing as i64).bind(game).execute(self.db()).await?;
        Ok(())
    }

    pub async fn add_walkover(
        &mut self,
        id: TournamentId,
        pairing: usize,
        to: Option<Side>,
    ) -> Result<()> {
        self.changed(Change::Tournament(id));
        let sql =
            "INSERT INTO pairing_games (tournament_id, pairing, walkover_to) VALUES (?, ?, ?)";
        query(sql)
            .bind(id)
            .bind(pairing as i64)
            .bind(to.map(Side::name))
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn note_black_came(&mut self, game: GameId) -> Result<()> {
        let sql = "UPDATE pairing_games SET black_came = 1 WHERE game_id = ?";
        query(sql).bind(game).execute(self.db()).await?;
        Ok(())
    }
}
