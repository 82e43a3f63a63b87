//! All that is due at a time.

use serde_json::{Value, json};
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, query};
use strum::VariantNames;

use super::columns::unreadable;
use super::connection::{Reader, Writer};
use super::error::{Result, readable};
use crate::model::*;

/// A task as the columns `task` and `subject`.
fn columns(task: Task) -> (&'static str, i64) {
    let subject = match task {
        Task::Alarm(game) | Task::ComputerTurn(game) => game.0,
        Task::Lapse(challenge) => challenge.0,
        Task::Tournament(tournament) => tournament.0,
        Task::Purge(server) | Task::Recompute(server) | Task::Home(server) => server.0,
        Task::Scrub => 0,
        Task::Reshow(since) => since.0.cast_unsigned(),
    };
    (TaskKind::from(task).into(), subject.cast_signed())
}

impl FromRow<'_, SqliteRow> for DueTask {
    fn from_row(row: &SqliteRow) -> sqlx::Result<DueTask> {
        let kind = row.try_get::<&str, _>("task")?.parse().map_err(|_| unreadable("task"))?;
        let task = match kind {
            TaskKind::Alarm => Task::Alarm(row.try_get("subject")?),
            TaskKind::ComputerTurn => Task::ComputerTurn(row.try_get("subject")?),
            TaskKind::Lapse => Task::Lapse(row.try_get("subject")?),
            TaskKind::Tournament => Task::Tournament(row.try_get("subject")?),
            TaskKind::Purge => Task::Purge(row.try_get("subject")?),
            TaskKind::Recompute => Task::Recompute(row.try_get("subject")?),
            TaskKind::Home => Task::Home(row.try_get("subject")?),
            TaskKind::Scrub => Task::Scrub,
            TaskKind::Reshow => Task::Reshow(row.try_get("subject")?),
        };
        Ok(DueTask { task, tries: row.try_get("tries").unwrap_or(1) })
    }
}

impl Reader {
    /// Those that have waited longest come first. A row of an unknown kind is never due.
    ///
    /// `refunded_until` holds, for each shard, the time up to which its clocks have been refunded for
    /// any outage. No later alarm is due. Nor is a later purge, since the server may have come back
    /// unheard. A tournament waits only for a shard that has been silent for some seconds.
    ///
    /// Every home channel's day begins at once, so those come one at a time, beside the rest.
    pub async fn tasks_due(
        &mut self,
        now: Time,
        refunded_until: &[Time],
        most: u32,
    ) -> Result<Vec<DueTask>> {
        let sql = "SELECT * FROM (SELECT * FROM schedule
                WHERE due_at <= $1 AND task != 'home' AND task IN (SELECT value FROM json_each($2))
                AND (task NOT IN ('alarm', 'purge', 'reshow', 'tournament')
                    OR due_at - 5000 * (task = 'tournament')
                        <= $3 ->> ((server_id >> 22) % json_array_length($3)))
                ORDER BY due_at LIMIT $4)
            UNION ALL SELECT * FROM (
                SELECT * FROM schedule WHERE due_at <= $1 AND task = 'home' ORDER BY due_at LIMIT 1)";
        let known = json!(TaskKind::VARIANTS).to_string();
        let refunded = Value::from_iter(refunded_until.iter().map(|time| time.0)).to_string();
        Ok(readable(
            query(sql).bind(now).bind(known).bind(refunded).bind(most).fetch_all(self.db()).await?,
        ))
    }
}

impl Writer {
    /// Sets when a server's task is due, in place of any other time.
    pub async fn schedule(&mut self, task: Task, server: ServerId, due: Time) -> Result<()> {
        self.made_task_due |= due <= self.now;
        let (name, subject) = columns(task);
        let sql = "INSERT INTO schedule (subject, task, server_id, due_at) VALUES ($1, $2, $3, $4)
                   ON CONFLICT DO UPDATE SET due_at = $4, tries = 0";
        query(sql).bind(subject).bind(name).bind(server).bind(due).execute(self.db()).await?;
        Ok(())
    }

    pub async fn unschedule(&mut self, task: Task) -> Result<()> {
        let (name, subject) = columns(task);
        query("DELETE FROM schedule WHERE subject = ? AND task = ?")
            .bind(subject)
            .bind(name)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Counts a failed try, and sets the time of the next.
    pub async fn postpone(&mut self, task: Task, due: Time) -> Result<()> {
        let (name, subject) = columns(task);
        let sql =
            "UPDATE schedule SET due_at = ?, tries = tries + 1 WHERE subject = ? AND task = ?";
        query(sql).bind(due).bind(subject).bind(name).execute(self.db()).await?;
        Ok(())
    }
}
