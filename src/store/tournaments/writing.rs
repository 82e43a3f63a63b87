//! Storing tournaments.

use sqlx::{query, query_scalar};

use crate::model::*;
use crate::rules::Side;
use crate::store::columns::{self, new_key};
use crate::store::connection::Writer;
use crate::store::error::Result;

impl Writer {
    /// The tournament can be read once it has a card.
    pub async fn add_tournament(
        &mut self,
        server: ServerId,
        organiser: PlayerId,
        TournamentPlan { name, programme, terms, games }: &TournamentPlan,
        starts: Option<Time>,
    ) -> Result<TournamentId> {
        let (variant, files) = (terms.setup.variant().name(), terms.setup.files());
        let ((format, length), games) = (programme.format_and_length(), *games as u8);
        let ((clock, increment), rated, now) = (columns::clock(*terms), terms.rated, self.now);
        let sql = concat!(
                "INSERT INTO tournaments (server_id, organiser, name, format, length, games, variant, files, rated,
                    clock_seconds, increment_seconds, stage_since, next_at, key, pass)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ",
                new_key!(), ", ", new_key!(), ") RETURNING id"
            );
        let id = query_scalar(sql)
            .bind(server)
            .bind(organiser)
            .bind(name)
            .bind(format)
            .bind(length)
            .bind(games)
            .bind(variant)
            .bind(files)
            .bind(rated)
            .bind(clock)
            .bind(increment)
            .bind(now)
            .bind(starts)
            .fetch_one(self.db())
            .await?;
        self.changed(Change::Tournament(id));
        Ok(id)
    }

    pub async fn set_stage(&mut self, id: TournamentId, stage: TournamentStage) -> Result<()> {
        self.changed(Change::Tournament(id));
        let sql = "UPDATE tournaments SET stage = ?, stage_since = ?, next_at = NULL WHERE id = ?";
        query(sql).bind(stage).bind(self.now).bind(id).execute(self.db()).await?;
        Ok(())
    }

    pub async fn set_next_round_at(&mut self, id: TournamentId, at: Option<Time>) -> Result<()> {
        self.changed(Change::Tournament(id));
        query("UPDATE tournaments SET next_at = ? WHERE id = ?")
            .bind(at)
            .bind(id)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Seeds the entrants by rating, with the computer last, and fixes a Swiss's rounds. Where
    /// latecomers are taken, whoever was removed stays at the bottom, and so cannot be one.
    pub async fn seed_entrants(&mut self, id: TournamentId, rounds: Option<u32>) -> Result<()> {
        self.changed(Change::Tournament(id));
        let sql = "UPDATE tournaments SET length = coalesce(length, $2) WHERE id = $1 AND format = 'swiss';
            DELETE FROM entrants WHERE tournament_id = $1 AND absence IS NOT NULL AND NOT (absence = 'removed'
                AND (SELECT format IN ('swiss', 'arena') FROM tournaments WHERE id = $1));
            UPDATE entrants SET seed = place FROM (
                SELECT e.rowid AS entrant,
                    row_number() OVER (ORDER BY absence, level IS NOT NULL, coalesce(rating, $3) DESC, seed) - 1 AS place
                FROM entrants e JOIN tournaments t ON t.id = tournament_id JOIN servers s ON s.id = t.server_id
                LEFT JOIN ratings r
                    ON (r.player_id, r.server_id, r.season, r.variant) = (e.player_id, s.id, s.season, t.variant)
                WHERE tournament_id = $1
            ) WHERE entrants.rowid = entrant";
        query(sql).bind(id).bind(rounds).bind(Strength::new().rating).execute(self.db()).await?;
        Ok(())
    }

    /// Notes a change to every tournament that a person has entered.
    pub(in crate::store) async fn changed_tournaments_of(&mut self, user: UserId) -> Result<()> {
        let sql =
            "SELECT tournament_id FROM entrants JOIN players ON id = player_id WHERE user_id = ?";
        for tournament in query_scalar(sql).bind(user).fetch_all(self.db()).await? {
            self.changed(Change::Tournament(tournament));
        }
        Ok(())
    }

    /// Adds an entrant, or stores the one with that seed.
    pub async fn save_entrant(&mut self, id: TournamentId, entrant: &Entrant) -> Result<()> {
        let Entrant { seed, seat, entered_at, absence, ready_since, has_title } = entrant;
        self.delete_entrant(id, *seed).await?;
        let sql = "INSERT INTO entrants (tournament_id, seed, player_id, level, entered_at, absence, ready_since,
            has_title) VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?, ?, ?)";
        let player = seat.person().map(|player| player.id);
        query(sql)
            .bind(id)
            .bind(seed)
            .bind(player)
            .bind(seat.level())
            .bind(entered_at)
            .bind(absence)
            .bind(ready_since)
            .bind(has_title)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub async fn delete_entrant(&mut self, id: TournamentId, seed: u32) -> Result<()> {
        self.changed(Change::Tournament(id));
        query("DELETE FROM entrants WHERE tournament_id = ? AND seed = ?")
            .bind(id)
            .bind(seed)
            .execute(self.db())
            .await?;
        Ok(())
    }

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
}
