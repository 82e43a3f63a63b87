//! Clocks run only while players can reach the bot, which is known shard by shard.
//!
//! A carrier says whenever it hears from a shard. Once a second that is stored, and any gap is given
//! back to the shard's games: a silence, a restart, a database that could not be written, or a
//! change to the host's clock. No game ends on time until its shard has been heard since then.

use std::num::NonZeroU32;
use std::time::Duration;

use super::error::Result;
use super::locking::locked;
use super::services::{Services, ShardTimes};
use crate::model::{LONGEST_FLIGHT, OUTSIDE_SERVERS, ServerId, Shard, Task, Time};

/// A carrier hears from a healthy shard more often than this, asking if it must.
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

    /// Stores which shards are in reach, and gives back the time since any of them last was.
    pub async fn keep_clocks(&self) -> Result<()> {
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
                tx.refund_clocks(*shard, *refunded_until).await?;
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

    /// The time up to which a server's alarms may ring.
    pub(super) fn refunded_until_in(&self, server: ServerId) -> Time {
        let refunded_until = self.refunded_until();
        refunded_until[Shard::index_of(server, refunded_until.len() as u64) as usize]
    }

    /// The time up to which a clock is charged for something done `at` a time. It is earlier if the
    /// shard has been silent, and that time has yet to be given back.
    pub(super) fn fair_time(&self, server: ServerId, at: Time) -> Time {
        let has_gap =
            |times: &&ShardTimes| times.is_away || at.since(times.refunded_until) > LONGEST_QUIET;
        let shards = locked(&self.services.shards);
        let times = shards.iter().find(|times| times.shard.serves(server)).filter(has_gap);
        times.map_or(at, |times| times.refunded_until.min(at))
    }
}
