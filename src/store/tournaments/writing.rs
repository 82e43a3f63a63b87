//! Storing tournaments. The caller wakes the tournament that it has changed.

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
        self.value(
            concat!(
                "INSERT INTO tournaments (server_id, organiser, name, format, length, games, variant, files, rated,
                    clock_seconds, increment_seconds, stage_since, next_at, key, pass)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ",
                new_key!(), ", ", new_key!(), ") RETURNING id"
            ),
            &[&server, &organiser, name, &format, &length, &games, &variant, &files, &rated, &clock, &increment, &now, &starts],
        )
        .await
    }

    pub async fn set_stage(&mut self, id: TournamentId, stage: TournamentStage) -> Result<()> {
        let (sql, now) = (
            "UPDATE tournaments SET stage = ?, stage_since = ?, next_at = NULL WHERE id = ?",
            self.now,
        );
        self.run(sql, &[&stage, &now, &id]).await
    }

    pub async fn set_next_round_at(&mut self, id: TournamentId, at: Option<Time>) -> Result<()> {
        self.run("UPDATE tournaments SET next_at = ? WHERE id = ?", &[&at, &id]).await
    }

    /// Seeds the entrants by rating, with the computer last, and fixes a Swiss's rounds. Where
    /// latecomers are taken, whoever was removed stays at the bottom, and so cannot be one.
    pub async fn seed_entrants(&mut self, id: TournamentId, rounds: Option<u32>) -> Result<()> {
        self.run(
            "UPDATE tournaments SET length = coalesce(length, ?2) WHERE id = ?1 AND format = 'swiss';
            DELETE FROM entrants WHERE tournament_id = ?1 AND absence IS NOT NULL AND NOT (absence = 'removed'
                AND (SELECT format IN ('swiss', 'arena') FROM tournaments WHERE id = ?1));
            UPDATE entrants SET seed = place FROM (
                SELECT e.rowid AS entrant,
                    row_number() OVER (ORDER BY absence, level IS NOT NULL, coalesce(rating, ?3) DESC, seed) - 1 AS place
                FROM entrants e JOIN tournaments t ON t.id = tournament_id JOIN servers s ON s.id = t.server_id
                LEFT JOIN ratings r
                    ON (r.player_id, r.server_id, r.season, r.variant) = (e.player_id, s.id, s.season, t.variant)
                WHERE tournament_id = ?1
            ) WHERE entrants.rowid = entrant",
            &[&id, &rounds, &Strength::new().rating],
        )
        .await
    }

    /// Adds an entrant, or stores the one with that seed.
    pub async fn save_entrant(&mut self, id: TournamentId, entrant: &Entrant) -> Result<()> {
        let Entrant { seed, seat, entered_at, absence, ready_since, has_title } = entrant;
        self.delete_entrant(id, *seed).await?;
        let sql = "INSERT INTO entrants VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?, ?, ?)";
        let player = seat.person().map(|player| player.id);
        self.run(
            sql,
            &[&id, seed, &player, &seat.level(), entered_at, absence, ready_since, has_title],
        )
        .await
    }

    pub async fn delete_entrant(&mut self, id: TournamentId, seed: u32) -> Result<()> {
        self.run("DELETE FROM entrants WHERE tournament_id = ? AND seed = ?", &[&id, &seed]).await
    }

    /// `first` is the number of pairings so far. One statement, since a round can have 128.
    pub async fn add_pairings(
        &mut self,
        id: TournamentId,
        first: usize,
        pairings: &[Pairing],
    ) -> Result<()> {
        let rows = Vec::from_iter(pairings.iter().map(|it| (it.round, it.white, it.black)));
        let sql = "INSERT INTO pairings SELECT ?, ? + key, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)";
        self.run(sql, &[&id, &(first as i64), &serde_json::json!(rows).to_string()]).await
    }

    pub async fn add_paired_game(
        &mut self,
        id: TournamentId,
        pairing: usize,
        game: GameId,
    ) -> Result<()> {
        let sql = "INSERT INTO pairing_games (tournament_id, pairing, game_id) VALUES (?, ?, ?)";
        self.run(sql, &[&id, &(pairing as i64), &game]).await
    }

    pub async fn add_walkover(
        &mut self,
        id: TournamentId,
        pairing: usize,
        to: Option<Side>,
    ) -> Result<()> {
        let sql =
            "INSERT INTO pairing_games (tournament_id, pairing, walkover_to) VALUES (?, ?, ?)";
        self.run(sql, &[&id, &(pairing as i64), &to.map(Side::name)]).await
    }
}
