//! A tournament's entrants, and those who were removed from it.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use crate::model::*;
use crate::store::connection::{Reader, Writer};
use crate::store::error::Result;
use crate::store::members::{player_columns, read_player};

pub(super) fn read_entrant(row: &SqliteRow) -> sqlx::Result<Entrant> {
    let seat = match row.try_get("level")? {
        Some(level) => Seat::Computer(level),
        None => Seat::Person(read_player(row, "player_")?.unwrap_or_else(Player::erased)),
    };
    Ok(Entrant {
        seed: row.try_get("seed")?,
        seat,
        entered_at: row.try_get("entered_at")?,
        absence: row.try_get("absence")?,
        ready_since: row.try_get("ready_since")?,
        has_title: row.try_get("has_title")?,
    })
}

impl Reader {
    pub(super) async fn entrant_rows(&mut self, id: TournamentId) -> Result<Vec<SqliteRow>> {
        let sql = concat!(
            "SELECT seed, level, entered_at, absence, ready_since, has_title, ",
            player_columns!("p", "m", "player_"),
            "FROM entrants e JOIN tournaments t ON t.id = tournament_id LEFT JOIN players p ON p.id = e.player_id
            LEFT JOIN members m ON m.server_id = t.server_id AND m.player_id = p.id
            WHERE tournament_id = ? ORDER BY seed"
        );
        Ok(query(sql).bind(id).fetch_all(self.db()).await?)
    }

    /// Whether someone has a game running in a tournament.
    pub async fn is_playing_in(&mut self, id: TournamentId, user: UserId) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM pairing_games WHERE +tournament_id = $1 AND game_id IN (
            SELECT id FROM games INDEXED BY games_running_white WHERE finish_order IS NULL
                AND white = (SELECT id FROM players WHERE user_id = $2)
            UNION ALL SELECT id FROM games INDEXED BY games_running_black WHERE finish_order IS NULL
                AND black = (SELECT id FROM players WHERE user_id = $2)))";
        Ok(query_scalar(sql).bind(id).bind(user).fetch_one(self.db()).await?)
    }

    pub async fn is_removed_from(&mut self, id: TournamentId, user: UserId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM removals WHERE tournament_id = ? AND user_id = ?)";
        Ok(query_scalar(sql).bind(id).bind(user).fetch_one(self.db()).await?)
    }
}

impl Writer {
    /// Seeds the entrants by rating, with the computer last, and fixes a Swiss's rounds. Whoever takes
    /// no part loses their place, and can only be a latecomer.
    pub async fn seed_entrants(&mut self, id: TournamentId, rounds: Option<u32>) -> Result<()> {
        self.changed(Change::Tournament(id));
        let sql = "UPDATE tournaments SET length = coalesce(length, $2) WHERE id = $1 AND format = 'swiss';
            DELETE FROM entrants WHERE tournament_id = $1 AND (absence IS NOT NULL OR EXISTS (
                SELECT 1 FROM tournaments t JOIN members m USING (server_id)
                WHERE t.id = $1 AND m.player_id = entrants.player_id AND barred));
            UPDATE entrants SET seed = place FROM (
                SELECT e.rowid AS entrant,
                    row_number() OVER (ORDER BY level IS NOT NULL, coalesce(rating, $3) DESC, seed) - 1 AS place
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

    /// Says whether that changed anything.
    pub async fn set_removed(
        &mut self,
        id: TournamentId,
        user: UserId,
        removed: bool,
    ) -> Result<bool> {
        let sql = if removed {
            "INSERT OR IGNORE INTO removals (tournament_id, user_id) VALUES (?, ?)"
        } else {
            "DELETE FROM removals WHERE tournament_id = ? AND user_id = ?"
        };
        Ok(query(sql).bind(id).bind(user).execute(self.db()).await?.rows_affected() > 0)
    }
}
