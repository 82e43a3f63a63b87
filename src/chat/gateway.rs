//! What a carrier tells the bot of its connection, and of the servers and channels that it reaches.

use std::num::NonZeroU32;

use super::retry::retry;
use super::service::{Chat, warn_if_failed};
use crate::club::{ClubError, Result};
use crate::model::{ChannelId, ServerId, Shard};

/// Discord tells of each event once, so storing it is worth a wait of about half a minute.
const TRIES: u32 = 8;

impl Chat {
    /// From now on a shard's clocks run only while it is [heard](Chat::heard).
    pub async fn expect_shards(&self, count: NonZeroU32) {
        warn_if_failed(self.club.presence().expect(count).await, "read when the bot last ran");
    }

    /// Call this at least every three seconds while players can reach the bot by a shard.
    pub fn heard(&self, shard: Shard) {
        self.club.presence().heard(shard);
    }

    /// While this is true, call [`Chat::heard`] only on proof that the shard is alive.
    pub async fn needs_proof_of_life(&self, shard: Shard) -> bool {
        self.club.presence().has_clocks_at_stake(shard).await.unwrap_or(true)
    }

    /// A server that removes the bot has its games stopped. Its data goes after 30 days, unless it
    /// adds the bot again.
    pub async fn set_server_present(&self, server: ServerId, present: bool) {
        let servers = self.club.servers();
        store(|| servers.set_present(server, present), "note a server").await;
    }

    /// Finds the servers of one shard that added or removed the bot while it was offline.
    pub async fn set_all_servers_present(&self, shard: Shard, present: &[ServerId]) {
        let servers = self.club.servers();
        store(|| servers.set_all_present(shard, present), "check the list of servers").await;
    }

    /// The channels of a server whose deletion the bot must not miss.
    pub async fn channels_with_clocks(&self, server: ServerId) -> Vec<ChannelId> {
        let channels = self.club.reach().channels_with_clocks(server).await;
        warn_if_failed(channels, "list a server's channels").unwrap_or_default()
    }

    pub async fn channel_deleted(&self, server: ServerId, channel: ChannelId) {
        let reach = self.club.reach();
        store(|| reach.channel_deleted(server, channel), "note a deleted channel").await;
    }
}

async fn store<F: Future<Output = Result<()>>>(attempt: impl FnMut() -> F, task: &str) {
    let pause =
        |error: &ClubError, failures, pause| (error.is_busy() && failures < TRIES).then_some(pause);
    warn_if_failed(retry(attempt, pause).await, task);
}
