//! Clocks run only while players can reach the bot, which is known shard by shard.
//!
//! A carrier says whenever it hears from a shard. Once a second that is stored, and any gap is given
//! back to the shard's games and tournaments: a silence, a restart, a database that could not be written, or a
//! change to the host's clock. No game ends on time until its shard has been heard since then. The
//! exception is a game whose mover has had its board open in another front end all the while.

use std::num::NonZeroU32;
use std::time::Duration;

use super::error::Result;
use super::locking::locked;
use super::services::{Services, ShardTimes};
use super::tournaments::refund_tournaments;
use crate::model::{
    GameId, HostedGame, LONGEST_FLIGHT, OUTSIDE_SERVERS, ServerId, Shard, Task, Time,
};
use crate::store::Reader;

/// A carrier reports a healthy shard more often than this.
const LONGEST_QUIET: Duration = Duration::from_secs(4);

pub struct Presence<'a> {
    pub(super) services: &'a Services,
}

impl Presence<'_> {
    /// Stops every clock until its shard is heard. Without this call, players are always in reach.
    pub async fn expect(&self, count: NonZeroU32) -> Result<()> {
        let (mut db, mut shards) = (self.services.read().await?, Vec::new());
        let mut stopped = None;
        for shard in Shard::all(count) {
            let seen = db.last_seen(shard).await?;
            let refunded_until = seen.unwrap_or(self.services.now());
            shards.push(ShardTimes { shard, heard: None, refunded_until, is_away: true });
            stopped = stopped.max(seen);
        }
        *locked(&self.services.shards) = shards;
        let Some(stopped) = stopped else { return Ok(()) };
        let mut tx = self.services.begin_unsynced().await?;
        // These ran only for a board that was open in another front end, which may not come back.
        tx.pause_clocks_of_lost_boards(stopped).await?;
        // The host's clock may have been set back meanwhile.
        let reshow = Task::Reshow(stopped.min(tx.now) - LONGEST_FLIGHT);
        tx.schedule(reshow, OUTSIDE_SERVERS, tx.now + LONGEST_FLIGHT).await?;
        Ok(tx.commit().await?)
    }

    /// Delivers the latest cards again, since an edit sent before a restart may have landed late.
    pub(super) async fn reshow(&self, since: Time) -> Result<()> {
        let mut tx = self.services.begin_unsynced().await?;
        // A running game has been given back the time for which the bot was away.
        let turns_since = since.max(tx.now - 4 * LONGEST_FLIGHT);
        tx.refresh_latest_cards(turns_since, since).await?;
        tx.unschedule(Task::Reshow(since)).await?;
        Ok(tx.commit().await?)
    }

    pub fn heard(&self, shard: Shard) {
        if let Some(times) = locked(&self.services.shards).get_mut(shard.index as usize) {
            times.heard = Some(self.services.now());
        }
    }

    /// Whether a few seconds of unnoticed silence on a shard could cost somebody a game.
    pub async fn has_clocks_at_stake(&self, shard: Shard) -> Result<bool> {
        Ok(self.services.read().await?.has_clocks_at_stake(shard, self.services.now()).await?)
    }

    /// For a request that sets times, which the refund of an outage that has just ended would move.
    pub(super) async fn refund_first(&self, server: ServerId) -> Result<()> {
        if self.gaps(self.services.now()).iter().any(|(shard, _)| shard.serves(server)) {
            self.refund_outages().await?;
        }
        Ok(())
    }

    /// Stores which shards are in reach, and gives back the time since any of them last was.
    pub(super) async fn refund_outages(&self) -> Result<()> {
        let _alone = self.services.refunding.lock().await;
        let mut tx = self.services.begin_unsynced().await?;
        let (now, mut shards) = (tx.now, locked(&self.services.shards).clone());
        for ShardTimes { shard, heard, refunded_until, is_away } in &mut shards {
            let Some(heard) = heard
                .map(|heard| heard.min(now))
                .filter(|&heard| now.since(heard) <= LONGEST_QUIET)
            else {
                continue;
            };
            if *is_away || heard.since(*refunded_until) > LONGEST_QUIET || now < *refunded_until {
                let watched = self.watched_since(&mut tx, *shard, *refunded_until).await;
                let except = Vec::from_iter(watched.iter().map(|game| game.id));
                tx.refund_clocks(*shard, *refunded_until, &except).await?;
                refund_tournaments(&mut tx, *shard, *refunded_until).await?;
                (*refunded_until, *is_away) = (now, false);
            }
            *refunded_until = heard.max(*refunded_until);
            tx.set_last_seen(*shard).await?;
        }
        tx.commit().await?;
        for (times, kept) in locked(&self.services.shards).iter_mut().zip(shards) {
            *times = ShardTimes { heard: times.heard, ..kept };
        }
        Ok(())
    }

    /// For each shard, the time up to which alarms may ring.
    pub(super) fn refunded_until(&self) -> Vec<Time> {
        let (shards, now) = (locked(&self.services.shards), self.services.now());
        let refunded_until = |times: &ShardTimes| {
            if times.is_away { Time::EPOCH } else { times.refunded_until.min(now) }
        };
        if shards.is_empty() { vec![now] } else { shards.iter().map(refunded_until).collect() }
    }

    /// The time up to which a game's alarms may ring.
    pub(super) fn refunded_until_in(&self, game: &HostedGame) -> Time {
        let refunded_until = self.refunded_until();
        let until =
            refunded_until[Shard::index_of(game.server(), refunded_until.len() as u64) as usize];
        if self.is_watched_since(game, until) { self.services.now() } else { until }
    }

    /// The time up to which a clock is charged for something done `at` a time. It is earlier if the
    /// shard has been silent, and that time has yet to be given back.
    pub(super) fn fair_time(&self, game: &HostedGame, at: Time) -> Time {
        let gap = self.gaps(at).into_iter().find(|(shard, _)| shard.serves(game.server()));
        gap.filter(|&(_, since)| !self.is_watched_since(game, since))
            .map_or(at, |(_, since)| since.min(at))
    }

    /// The games of silent shards whose clocks run all the same, and whose alarms are due.
    pub(super) async fn watched_and_due(&self) -> Result<Vec<GameId>> {
        let (now, mut due) = (self.services.now(), Vec::new());
        for (shard, since) in self.gaps(now) {
            let watched = self.watched_since(&mut self.services.read().await?, shard, since).await;
            let is_due = |game: &&HostedGame| {
                game.timing.paused_at.is_none()
                    && game.next_alarm().is_some_and(|(at, _)| at <= now)
            };
            due.extend(watched.iter().filter(is_due).map(|game| game.id));
        }
        Ok(due)
    }

    /// Each shard that is out of reach at a time, and since when.
    fn gaps(&self, at: Time) -> Vec<(Shard, Time)> {
        let has_gap =
            |times: &&ShardTimes| times.is_away || at.since(times.refunded_until) > LONGEST_QUIET;
        locked(&self.services.shards)
            .iter()
            .filter(has_gap)
            .map(|times| (times.shard, times.refunded_until))
            .collect()
    }

    /// Whether the mover has had the board open in another front end ever since a time.
    fn is_watched_since(&self, game: &HostedGame, since: Time) -> bool {
        let opened = locked(&self.services.open_boards).since(game.id, game.mover());
        opened.is_some_and(|opened| opened <= since) && since <= self.services.now()
    }

    async fn watched_since(&self, db: &mut Reader, shard: Shard, since: Time) -> Vec<HostedGame> {
        let (open, mut watched) = (locked(&self.services.open_boards).games(), Vec::new());
        for id in open {
            let game = db.game(id).await.ok().flatten();
            watched.extend(
                game.filter(|game| {
                    shard.serves(game.server()) && self.is_watched_since(game, since)
                }),
            );
        }
        watched
    }
}
