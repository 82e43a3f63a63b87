//! Where to welcome a server that has just added the bot.

use serenity::model::Permissions;
use serenity::model::channel::{ChannelType, GuildChannel};
use serenity::model::guild::Guild;
use serenity::model::{Timestamp, id};

use crate::chat::{Channel, ChannelId, Scope, ServerId};

/// Discord announces every server at every start. A day allows for a host who starts the bot only
/// after inviting it.
const NEW_FOR_SECONDS: i64 = 24 * 60 * 60;

/// The server's system channel if the bot may post there, and else the topmost text channel where it
/// may. `None` if there is none, or if the server is not new.
pub fn welcome_channel(guild: &Guild, bot: id::UserId) -> Option<Channel> {
    let age = Timestamp::now().unix_timestamp() - guild.joined_at.unix_timestamp();
    let member = guild.members.get(&bot).filter(|_| age < NEW_FOR_SECONDS)?;
    let needed = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
    let is_open = |channel: &&GuildChannel| {
        channel.kind == ChannelType::Text
            && guild.user_permissions_in(channel, member).contains(needed)
    };
    let order = |channel: &&GuildChannel| {
        (Some(channel.id) != guild.system_channel_id, channel.position, channel.id)
    };
    let channel = guild.channels.values().filter(is_open).min_by_key(order)?;
    let (scope, id) = (Scope::Server(ServerId(guild.id.get())), ChannelId(channel.id.get()));
    Some(Channel { scope, id, locale: guild.preferred_locale.clone() })
}
