//! All that is due at a time, and when the bot was last there to do it.

use std::time::Duration;

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::columns::unreadable;
use super::connection::{Reader, Writer};
use super::error::Result;
use crate::model::*;

fn columns(task: Task) -> (&'static str, i64) {
    let (name, subject) = match task {
        Task::Alarm(game) => ("alarm", game.0),
        Task::ComputerTurn(game) => ("computer-turn", game.0),
        Task::Lapse(challenge) => ("lapse", challenge.0),
        Task::Purge(server) => ("purge", server.0),
        Task::Recompute(server) => ("recompute", server.0),
        Task::Scrub => ("scrub", 0),
    };
    (name, subject.cast_signed())
}

impl FromRow<'_, SqliteRow> for DueTask {
    fn from_row(row: &SqliteRow) -> sqlx::Result<DueTask> {
        let id = row.try_get::<i64, _>("subject")?.cast_unsigned();
        let task = match row.try_get("task")? {
            "alarm" => Task::Alarm(GameId(id)),
            "computer-turn" => Task::ComputerTurn(GameId(id)),
            "lapse" => Task::Lapse(ChallengeId(id)),
            "purge" => Task::Purge(ServerId(id)),
            "recompute" => Task::Recompute(ServerId(id)),
            "scrub" => Task::Scrub,
            _ => return Err(unreadable("task")),
        };
        Ok(DueTask { task, tries: row.try_get("tries")? })
    }
}

impl Reader {
    /// Those that have waited longest come first.
    pub async fn tasks_due(&mut self, now: Time, alarms: bool, most: u32) -> Result<Vec<DueTask>> {
        let sql = "SELECT * FROM schedule WHERE due_at <= ? AND (? OR task != 'alarm')
                   ORDER BY due_at LIMIT ?";
        self.all(sql, &[&now, &alarms, &most]).await
    }

    pub async fn last_seen(&mut self) -> Result<Option<Time>> {
        Ok(self.column("SELECT seen_at FROM uptime", &[]).await?.pop())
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

    pub async fn set_last_seen(&mut self) -> Result<()> {
        let now = self.now;
        self.run("INSERT OR REPLACE INTO uptime VALUES (1, ?)", &[&now]).await
    }

    /// Moves every running game's turn later, though none can begin after now. Their alarms then
    /// come early, and set themselves again.
    pub async fn delay_running_games(&mut self, by: Duration) -> Result<()> {
        let now = self.now;
        self.run(
            "UPDATE games INDEXED BY games_running_white SET turn_since = min(turn_since + ?1, ?2)
             WHERE finish_order IS NULL AND turn_since < ?2",
            &[&millis(by), &now],
        )
        .await
    }
}
