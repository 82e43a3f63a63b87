//! All that is due at a time.

use serde_json::{Value, json};
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::columns::unreadable;
use super::connection::{Reader, Writer};
use super::error::Result;
use crate::model::*;

/// How to make each kind of task from its subject. A row of any other kind is never due.
const TASKS: [fn(u64) -> Task; 9] = [
    |id| Task::Tournament(TournamentId(id)),
    |id| Task::Home(ServerId(id)),
    |id| Task::Alarm(GameId(id)),
    |id| Task::ComputerTurn(GameId(id)),
    |id| Task::Lapse(ChallengeId(id)),
    |id| Task::Purge(ServerId(id)),
    |id| Task::Recompute(ServerId(id)),
    |_| Task::Scrub,
    |since| Task::Reshow(Time(since.cast_signed())),
];

fn columns(task: Task) -> (&'static str, i64) {
    let (name, subject) = match task {
        Task::Alarm(game) => ("alarm", game.0),
        Task::ComputerTurn(game) => ("computer-turn", game.0),
        Task::Lapse(challenge) => ("lapse", challenge.0),
        Task::Tournament(tournament) => ("tournament", tournament.0),
        Task::Purge(server) => ("purge", server.0),
        Task::Recompute(server) => ("recompute", server.0),
        Task::Home(server) => ("home", server.0),
        Task::Scrub => ("scrub", 0),
        Task::Reshow(since) => ("reshow", since.0.cast_unsigned()),
    };
    (name, subject.cast_signed())
}

impl FromRow<'_, SqliteRow> for DueTask {
    fn from_row(row: &SqliteRow) -> sqlx::Result<DueTask> {
        let id = row.try_get::<i64, _>("subject")?.cast_unsigned();
        let name: &str = row.try_get("task")?;
        let task = TASKS.into_iter().map(|task| task(id)).find(|&task| columns(task).0 == name);
        let tries = row.try_get("tries").unwrap_or(1);
        Ok(DueTask { task: task.ok_or_else(|| unreadable("task"))?, tries })
    }
}

impl Reader {
    /// Those that have waited longest come first. `counted` holds each shard's time, up to which
    /// its games' clocks are known to be fair, and no later alarm is due. Nor is a later purge, since
    /// the server may have come back unheard. A tournament waits only for a shard that has been silent
    /// for some seconds.
    ///
    /// Every home channel's day begins at once, so those come one at a time, beside the rest.
    pub async fn tasks_due(
        &mut self,
        now: Time,
        counted: &[Time],
        most: u32,
    ) -> Result<Vec<DueTask>> {
        let sql = "SELECT * FROM (SELECT * FROM schedule WHERE due_at <= ?1 AND task != 'home' AND task IN (SELECT value FROM json_each(?2))
                AND (task NOT IN ('alarm', 'purge', 'reshow', 'tournament') OR due_at - 5000 * (task = 'tournament') <= ?3 ->> ((server_id >> 22) % json_array_length(?3)))
            ORDER BY due_at LIMIT ?4)
            UNION ALL SELECT * FROM (
                SELECT * FROM schedule WHERE due_at <= ?1 AND task = 'home' ORDER BY due_at LIMIT 1)";
        let known = json!(TASKS.map(|task| columns(task(0)).0)).to_string();
        let counted = Value::from_iter(counted.iter().map(|time| time.0)).to_string();
        self.all(sql, &[&now, &known, &counted, &most]).await
    }
}

impl Writer {
    /// Sets when a server's task is due, in place of any other time.
    pub async fn schedule(&mut self, task: Task, server: ServerId, due: Time) -> Result<()> {
        self.made_task_due |= due <= self.now;
        let (name, subject) = columns(task);
        let sql = "INSERT INTO schedule (subject, task, server_id, due_at) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET due_at = ?4, tries = 0";
        self.run(sql, &[&subject, &name, &server, &due]).await
    }

    pub async fn unschedule(&mut self, task: Task) -> Result<()> {
        let (name, subject) = columns(task);
        self.run("DELETE FROM schedule WHERE subject = ? AND task = ?", &[&subject, &name]).await
    }

    /// Counts a failed try, and sets the time of the next.
    pub async fn postpone(&mut self, task: Task, due: Time) -> Result<()> {
        let (name, subject) = columns(task);
        let sql =
            "UPDATE schedule SET due_at = ?, tries = tries + 1 WHERE subject = ? AND task = ?";
        self.run(sql, &[&due, &subject, &name]).await
    }
}
