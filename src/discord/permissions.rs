//! What the bot may do in a channel.

use std::time::Duration;

use serde::Deserialize;
use serenity::http::Route;
use serenity::model::Permissions;
use serenity::model::id::{ChannelId, GuildId, UserId};
use strum::VariantArray;
use tokio::time::timeout;

use super::api::{Api, Call, code};
use crate::chat::BotPermission;

/// The command that is waiting for this has three seconds in all.
const LOOK_UP_WITHIN: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
struct Role {
    id: String,
    permissions: String,
}

#[derive(Deserialize)]
struct MemberRoles {
    roles: Vec<String>,
}

#[derive(Deserialize)]
struct ChannelOverwrites {
    permission_overwrites: Vec<Overwrite>,
}

/// For the role or the member with this id.
#[derive(Deserialize)]
struct Overwrite {
    id: String,
    allow: String,
    deny: String,
}

/// Permissions are a decimal number of any length. Wrapping keeps its lowest 64 bits.
pub fn parse(digits: &str) -> Permissions {
    let add = |held: u64, digit: u32| held.wrapping_mul(10).wrapping_add(digit.into());
    Permissions::from_bits_truncate(
        digits.chars().filter_map(|digit| digit.to_digit(10)).fold(0, add),
    )
}

fn bit(permission: BotPermission) -> Permissions {
    match permission {
        BotPermission::ViewChannel => Permissions::VIEW_CHANNEL,
        BotPermission::SendMessages => Permissions::SEND_MESSAGES,
        BotPermission::AttachFiles => Permissions::ATTACH_FILES,
        BotPermission::CreatePublicThreads => Permissions::CREATE_PUBLIC_THREADS,
        BotPermission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
    }
}

/// All that the invite link asks for.
pub fn wanted() -> Permissions {
    BotPermission::VARIANTS.iter().copied().map(bit).collect()
}

pub fn lacking(held: Permissions) -> Vec<BotPermission> {
    let is_lacking = |&permission: &BotPermission| {
        !held.intersects(bit(permission) | Permissions::ADMINISTRATOR)
    };
    BotPermission::VARIANTS.iter().copied().filter(is_lacking).collect()
}

/// Asks Discord what the bot lacks in a channel. `None` if it does not say in time.
pub async fn look_up(
    api: &Api,
    guild_id: GuildId,
    channel_id: ChannelId,
    bot: UserId,
) -> Option<Vec<BotPermission>> {
    let calls = async {
        tokio::join!(
            api.send::<ChannelOverwrites>(Call::get(Route::Channel { channel_id })),
            api.send::<Vec<Role>>(Call::get(Route::GuildRoles { guild_id })),
            api.send::<MemberRoles>(Call::get(Route::GuildMember { guild_id, user_id: bot })),
        )
    };
    match timeout(LOOK_UP_WITHIN, calls).await.ok()? {
        (Err(error), ..) if error.code() == Some(code::MISSING_ACCESS) => {
            Some(vec![BotPermission::ViewChannel])
        }
        (Ok(channel), Ok(roles), Ok(member)) => Some(lacking(in_channel(
            &channel,
            &roles,
            [&[guild_id.to_string()], &member.roles, &[bot.to_string()]],
        ))),
        _ => None,
    }
}

/// `layers` are the ids of @everyone, of the member's roles and of the member. Each layer's
/// overwrites replace those of the one before, and within a layer, allowing wins.
fn in_channel(channel: &ChannelOverwrites, roles: &[Role], layers: [&[String]; 3]) -> Permissions {
    let own = roles.iter().filter(|role| layers.iter().any(|ids| ids.contains(&role.id)));
    let in_server: Permissions = own.map(|role| parse(&role.permissions)).collect();
    layers.iter().fold(in_server, |held, ids| {
        let overwrites =
            channel.permission_overwrites.iter().filter(|overwrite| ids.contains(&overwrite.id));
        let denied: Permissions =
            overwrites.clone().map(|overwrite| parse(&overwrite.deny)).collect();
        let allowed: Permissions = overwrites.map(|overwrite| parse(&overwrite.allow)).collect();
        (held - denied) | allowed
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roles_overwrite_replaces_everyones_and_a_members_replaces_both() {
        let send = Permissions::SEND_MESSAGES.bits().to_string();
        let may_send = |overwrites: &[(&str, bool)]| {
            let overwrite = |&(id, allows): &(&str, bool)| {
                let [allow, deny] =
                    [allows, !allows].map(|is_set| if is_set { send.clone() } else { "0".into() });
                Overwrite { id: id.into(), allow, deny }
            };
            let channel = ChannelOverwrites {
                permission_overwrites: overwrites.iter().map(overwrite).collect(),
            };
            let roles = [Role { id: "a".into(), permissions: send.clone() }];
            in_channel(
                &channel,
                &roles,
                [&["everyone".into()], &["a".into(), "b".into()], &["bot".into()]],
            )
            .send_messages()
        };
        assert!(may_send(&[]) && may_send(&[("another", false)]));
        assert!(!may_send(&[("everyone", false)]));
        assert!(may_send(&[("a", true), ("b", false), ("everyone", false)]));
        assert!(!may_send(&[("bot", false), ("a", true)]));
    }
}
