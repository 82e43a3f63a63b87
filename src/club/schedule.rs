//! All that is due at a time. A task does its work, and in the same transaction sets its next time
//! or takes itself off the schedule, so a restart needs no recovery step.

use std::time::Duration;

use super::challenges::Challenges;
use super::error::Result;
use super::games::{Turns, ring_alarm};
use super::members::Members;
use super::servers::Servers;
use super::services::Services;
use super::standings::recompute;
use crate::model::{DueTask, Task, backoff};

/// After a shorter absence, boards go on showing a deadline that is a few seconds early.
const DELAY_WORTH_SHOWING: Duration = Duration::from_secs(10);

pub struct Schedule<'a> {
    pub(super) services: &'a Services,
}

impl Schedule<'_> {
    /// Returns when a task may have come due.
    pub async fn woken(&self) {
        self.services.store.until_task_is_due().await;
    }

    /// Games' alarms are left out unless `clocks_run`.
    pub async fn due(&self, clocks_run: bool, most: u32) -> Result<Vec<DueTask>> {
        Ok(self.services.read().await?.tasks_due(self.services.now(), clocks_run, most).await?)
    }

    /// Runs a task. One that fails is tried again later, ever more slowly.
    pub async fn run(&self, DueTask { task, tries }: DueTask) -> Result<()> {
        let services = self.services;
        let done = match task {
            Task::Alarm(game) => ring_alarm(services, game).await,
            Task::ComputerTurn(game) => Turns { services }.play_for_computer(game).await,
            Task::Lapse(challenge) => Challenges { services }.lapse(challenge).await,
            Task::Purge(server) => Servers { services }.purge(server).await,
            Task::Recompute(server) => recompute(services, server).await,
            Task::Scrub => Members { services }.scrub().await,
        };
        let Err(error) = done else { return Ok(()) };
        tracing::warn!(?task, %error, "a scheduled task failed, and will be tried again");
        let mut tx = services.begin_unsynced().await?;
        tx.postpone(task, tx.now + backoff(tries + 1)).await?;
        Ok(tx.commit().await?)
    }

    /// Notes that players can reach the bot now.
    pub async fn still_here(&self) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        tx.set_last_seen().await?;
        Ok(tx.commit().await?)
    }

    /// Gives every running game back the time since the bot was last here.
    pub async fn back_again(&self) -> Result<()> {
        let mut tx = self.services.begin_synced().await?;
        let absence = tx.last_seen().await?.map_or(Duration::ZERO, |seen| tx.now.since(seen));
        tx.delay_running_games(absence).await?;
        tx.set_last_seen().await?;
        if absence >= DELAY_WORTH_SHOWING {
            tx.mark_timed_boards_stale().await?;
        }
        Ok(tx.commit().await?)
    }
}
