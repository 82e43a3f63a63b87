//! Storing a tournament's own row.

use std::time::Duration;

use sqlx::{Encode, Sqlite, Type, query, query_scalar};

use crate::model::*;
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
        let sql =
            "UPDATE tournaments SET stage = $1, stage_since = $2, next_at = NULL, held_since = NULL
                WHERE id = $3;
            DELETE FROM removals WHERE tournament_id = $3 AND $1 NOT IN ('open', 'running')";
        query(sql).bind(stage).bind(self.now).bind(id).execute(self.db()).await?;
        Ok(())
    }

    /// Sets its start, or the end of a break.
    pub async fn set_next_at(&mut self, id: TournamentId, at: Option<Time>) -> Result<()> {
        self.set_column(id, "UPDATE tournaments SET next_at = ? WHERE id = ?", at).await
    }

    pub async fn set_held_since(&mut self, id: TournamentId, since: Option<Time>) -> Result<()> {
        self.set_column(id, "UPDATE tournaments SET held_since = ? WHERE id = ?", since).await
    }

    /// A shard's running tournaments that were held during an outage count as held from its start.
    pub async fn backdate_holds(&mut self, shard: Shard, from: Time) -> Result<()> {
        let sql = "UPDATE tournaments SET held_since = $1
            WHERE stage = 'running' AND held_since > $1 AND (server_id >> 22) % $2 = $3";
        query(sql).bind(from).bind(shard.count.get()).bind(shard.index).execute(self.db()).await?;
        Ok(())
    }

    /// No first turn of its games is due before then.
    pub async fn set_grace(&mut self, id: TournamentId, until: Time) -> Result<()> {
        self.set_column(id, "UPDATE tournaments SET grace_until = ? WHERE id = ?", until).await
    }

    pub async fn set_reminded(&mut self, id: TournamentId, is_reminded: bool) -> Result<()> {
        self.set_column(id, "UPDATE tournaments SET is_reminded = ? WHERE id = ?", is_reminded)
            .await
    }

    /// Notes that an arena pairs no more.
    pub async fn stop_pairing(&mut self, id: TournamentId) -> Result<()> {
        self.changed(Change::ArenaClosed(id));
        self.set_column(id, "UPDATE tournaments SET time_is_up = ? WHERE id = ?", true).await
    }

    async fn set_column<T>(&mut self, id: TournamentId, sql: &'static str, value: T) -> Result<()>
    where
        T: for<'q> Encode<'q, Sqlite> + Type<Sqlite> + Send,
    {
        self.changed(Change::Tournament(id));
        query(sql).bind(value).bind(id).execute(self.db()).await?;
        Ok(())
    }

    /// Moves all of a tournament's own times, earlier if `by_ms` is negative. Does nothing if it is
    /// over or paused.
    pub async fn shift_tournament_times(&mut self, id: TournamentId, by_ms: i64) -> Result<()> {
        let sql = "UPDATE tournaments SET stage_since = stage_since + $2, next_at = next_at + $2,
                grace_until = grace_until + $2
            WHERE id = $1 AND stage IN ('open', 'running') AND held_since IS NULL";
        if query(sql).bind(id).bind(by_ms).execute(self.db()).await?.rows_affected() == 0 {
            return Ok(());
        }
        self.changed(Change::Tournament(id));
        // On a live board, an entrant can get ready while Discord is out of reach.
        let sql =
            "UPDATE entrants SET ready_since = min(ready_since + ?, ?) WHERE tournament_id = ?";
        query(sql).bind(by_ms).bind(self.now).bind(id).execute(self.db()).await?;
        // The deadline of a first turn may be one of these times.
        let sql = "SELECT g.id FROM games g INDEXED BY games_running_white
            CROSS JOIN pairing_games ON game_id = g.id
            WHERE finish_order IS NULL AND turns NOT LIKE '% %' AND +tournament_id = ?";
        let by = Duration::from_millis(by_ms.unsigned_abs());
        for game in query_scalar(sql).bind(id).fetch_all(self.db()).await? {
            self.changed(Change::Clock { game, by });
        }
        Ok(())
    }
}
