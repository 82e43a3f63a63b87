//! What the bot may do in a channel.

use super::World;

/// Discord's permission bits.
pub mod permission {
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
    pub const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;
}

use permission::*;

/// What the invite link asks for.
pub(super) const INVITED: u64 =
    VIEW_CHANNEL | SEND_MESSAGES | ATTACH_FILES | CREATE_PUBLIC_THREADS | SEND_MESSAGES_IN_THREADS;
/// Embed Links, Attach Files and Mention Everyone, which is all that `app_permissions` holds where
/// the bot's user is no member of a server.
const FOR_REPLIES: u64 = 1 << 14 | ATTACH_FILES | 1 << 17;

impl World {
    /// What the bot's own calls may do. A thread has its parent's permissions.
    pub(super) fn permissions_in(&self, channel: u64) -> u64 {
        let Some(channel) = self.channels.get(&channel) else { return 0 };
        if channel.home.server.is_some_and(|server| self.servers_left.contains(&server)) {
            return 0;
        }
        let inherited = channel.home.parent.map_or(INVITED, |parent| self.permissions_in(parent));
        inherited & !channel.denied & if channel.forbidden { !VIEW_CHANNEL } else { u64::MAX }
    }

    /// An interaction's `app_permissions`. It leaves out that nothing works without View Channel.
    pub(super) fn app_permissions(&self, channel: u64) -> String {
        let home = self.channels.get(&channel).map(|channel| channel.home);
        let is_member = home.is_some_and(|home| home.server.is_some() && !home.is_guest);
        if is_member { self.permissions_in(channel) } else { FOR_REPLIES }.to_string()
    }
}
