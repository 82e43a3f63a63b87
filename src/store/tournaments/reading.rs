//! Reading a tournament, and finding one.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query};

use super::entrants::read_entrant;
use crate::model::*;
use crate::store::connection::Reader;
use crate::store::error::{Result, readable, report};

fn read_tournament(row: &SqliteRow, entrants: &[SqliteRow]) -> sqlx::Result<Tournament> {
    let plan = TournamentPlan {
        name: row.try_get("name")?,
        programme: Programme::new(
            row.try_get("format")?,
            row.try_get::<Option<u16>, _>("length")?.map(u32::from),
        ),
        terms: Terms::from_row(row)?,
        games: if row.try_get::<u8, _>("games")? == 2 {
            GamesPerPairing::Two
        } else {
            GamesPerPairing::One
        },
    };
    Ok(Tournament {
        id: Keyed { id: row.try_get("id")?, key: row.try_get("key")? },
        pass: row.try_get("pass")?,
        plan,
        card: Card::from_row(row)?,
        organiser: row.try_get("organiser_user")?,
        stage: row.try_get("stage")?,
        stage_since: row.try_get("stage_since")?,
        next_at: row.try_get("next_at")?,
        held_since: row.try_get("held_since")?,
        is_reminded: row.try_get("is_reminded")?,
        time_is_up: row.try_get("time_is_up")?,
        round: row.try_get::<Option<u32>, _>("round")?.unwrap_or(0),
        entrants: entrants.iter().map(read_entrant).collect::<sqlx::Result<_>>()?,
    })
}

impl FromRow<'_, SqliteRow> for ListedTournament {
    fn from_row(row: &SqliteRow) -> sqlx::Result<ListedTournament> {
        let (id, name) = (row.try_get("id")?, row.try_get("name")?);
        Ok(ListedTournament {
            id,
            name,
            channel: row.try_get("channel_id")?,
            stage: row.try_get("stage")?,
        })
    }
}

impl Reader {
    /// It reads no pairings, so it costs the same however many games have been played.
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let Some(row) = self.tournament_row(id).await? else { return Ok(None) };
        let tournament = read_tournament(&row, &self.entrant_rows(id).await?);
        tournament.map(Some).map_err(|cause| report("Tournament", &row, &cause))
    }

    /// Brings `history` up to date, and reads the tournament with it. The parts may be of different
    /// moments, and its card's revision is then out of date.
    pub async fn tournament_record(
        &mut self,
        id: TournamentId,
        history: &mut PairingHistory,
    ) -> Result<Option<TournamentRecord>> {
        let Some(row) = self.tournament_row(id).await? else { return Ok(None) };
        // Before the entrants, so that every seed that is named is among them.
        self.update_history(id, history).await?;
        let record = read_tournament(&row, &self.entrant_rows(id).await?).and_then(|tournament| {
            TournamentRecord::new(tournament, history).map_err(|bad: BadPairing| {
                // It is read afresh next time, in case the host mends it.
                *history = PairingHistory::default();
                sqlx::Error::Decode(bad.into())
            })
        });
        record.map(Some).map_err(|cause| report("Tournament", &row, &cause))
    }

    async fn tournament_row(&mut self, id: TournamentId) -> Result<Option<SqliteRow>> {
        // Its terms have no `start`: every game begins on the empty board.
        let sql = "SELECT t.*, cards.*, NULL AS start,
                (SELECT user_id FROM players WHERE id = organiser) AS organiser_user,
                (SELECT round FROM pairings WHERE tournament_id = t.id ORDER BY pairing DESC LIMIT 1) AS round
            FROM tournaments t CROSS JOIN cards ON topic_id = t.id AND topic = 'tournament' AND part = ''
            WHERE t.id = ?";
        Ok(query(sql).bind(id).fetch_optional(self.db()).await?)
    }

    /// A server's unfinished tournaments, and then its others, latest first.
    pub async fn tournaments(
        &mut self,
        server: ServerId,
        most: u32,
    ) -> Result<Vec<ListedTournament>> {
        let sql = "SELECT id, name, stage, channel_id FROM tournaments t
            CROSS JOIN cards ON topic_id = id AND topic = 'tournament' AND part = ''
            WHERE t.server_id = ? ORDER BY stage NOT IN ('open', 'running'), id DESC LIMIT ?";
        Ok(readable(query(sql).bind(server).bind(most).fetch_all(self.db()).await?))
    }

    /// Latest first.
    pub async fn titles(&mut self, server: ServerId, player: PlayerId) -> Result<Vec<Title>> {
        let sql =
            "SELECT name, stage_since FROM entrants CROSS JOIN tournaments ON id = tournament_id
            WHERE player_id = ? AND has_title AND server_id = ? ORDER BY stage_since DESC";
        let titles = readable(query(sql).bind(player).bind(server).fetch_all(self.db()).await?);
        Ok(titles.into_iter().map(|(name, at)| Title { name, at }).collect())
    }
}
