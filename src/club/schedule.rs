//! All that is due at a time. A task does its work, and in the same transaction sets its next time
//! or takes itself off the schedule, so a restart needs no recovery step.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use super::challenges::Challenges;
use super::error::{ClubError, Result};
use super::games::{Turns, ring_alarm};
use super::home::begin_home_day;
use super::members::Members;
use super::presence::Presence;
use super::reach::Reach;
use super::servers::Servers;
use super::services::Services;
use super::standings::recompute;
use super::tournaments::Tournaments;
use crate::model::{DueTask, Task, WHILE_DAMAGED, backoff};

pub struct Schedule<'a> {
    pub(super) services: &'a Services,
}

impl Schedule<'_> {
    /// Returns when a task may have come due.
    pub async fn woken(&self) {
        self.services.store.until_task_is_due().await;
    }

    pub async fn due(&self, most: u32) -> Result<Vec<DueTask>> {
        let refunded_until = Presence { services: self.services }.refunded_until();
        Ok(self
            .services
            .read()
            .await?
            .tasks_due(self.services.now(), &refunded_until, most)
            .await?)
    }

    /// Refunds outages, and attends to the clocks of boards that are open outside Discord. Call it
    /// once a second.
    pub async fn keep_clocks(&self) -> Result<()> {
        let services = self.services;
        Presence { services }.refund_outages().await?;
        Reach { services }.stop_abandoned().await?;
        for game in (Presence { services }).watched_and_due().await? {
            ring_alarm(services, game).await?;
        }
        Ok(())
    }

    /// Runs a task. One that fails is reported once, and tried again ever more slowly. One
    /// that meets a damaged row is set aside, and changes nothing.
    pub async fn run(&self, DueTask { task, tries }: DueTask) -> Result<()> {
        let done = AssertUnwindSafe(self.perform(task)).catch_unwind().await;
        let Err(error) = done.unwrap_or(Err(ClubError::Panic)) else { return Ok(()) };
        // The store has reported a damaged row already.
        if tries == 0 && !error.is_damage() {
            tracing::warn!(?task, %error, "a scheduled task failed, and will be tried again");
        }
        let mut tx = self.services.begin_unsynced().await?;
        let wait = if error.is_damage() { WHILE_DAMAGED } else { backoff(tries.saturating_add(1)) };
        tx.postpone(task, tx.now + wait).await?;
        Ok(tx.commit().await?)
    }

    async fn perform(&self, task: Task) -> Result<()> {
        let services = self.services;
        match task {
            Task::Alarm(game) => ring_alarm(services, game).await,
            Task::ComputerTurn(game) => Turns { services }.play_for_computer(game).await,
            Task::Lapse(challenge) => Challenges { services }.lapse(challenge).await,
            Task::Tournament(id) => Tournaments { services }.advance(id).await,
            Task::Purge(server) => Servers { services }.purge(server).await,
            Task::Recompute(server) => recompute(services, server).await,
            Task::Home(server) => begin_home_day(services, server).await,
            Task::Scrub => Members { services }.scrub().await,
            Task::Reshow(since) => Presence { services }.reshow(since).await,
        }
    }
}
