//! From an interaction's JSON to `chat`'s request. Only the fields that the bot uses are read.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value as Json;
use serenity::model::Permissions;
use serenity::model::application::{CommandOptionType, InteractionContext, InteractionType};
use serenity::model::channel::{ChannelType, MessageFlags};
use serenity::model::id;

use super::permissions::{lacking, parse};
use super::upload::{FileFetcher, HostedFile, ResolvedFile};
use crate::chat::{
    Caller, ChannelAccess, ChannelId, Input, Invocation, MessageId, ORGANISERS_COMMAND, Place,
    Request, Scope, ServerId, User, UserId, UserKind, Value,
};

/// The first moment of 2015, from which an id counts its milliseconds.
const DISCORD_EPOCH: Duration = Duration::from_secs(1_420_070_400);
/// If an interaction seems older than this, the host's clock is wrong, and the delay is ignored.
const LONGEST_DELAY: Duration = Duration::from_secs(3);
/// The key, among an interaction's owners, of a server that has added the app.
const SERVER_INSTALL: &str = "0";

/// The fields without which an interaction cannot be answered.
#[derive(Deserialize)]
pub struct Envelope {
    pub id: id::InteractionId,
    pub token: String,
    #[serde(rename = "type")]
    kind: InteractionType,
    #[serde(default)]
    pub locale: String,
    message: Option<PressedMessage>,
    channel_id: Option<id::ChannelId>,
}

#[derive(Deserialize)]
struct PressedMessage {
    id: id::MessageId,
    flags: Option<u64>,
}

#[derive(Deserialize)]
struct Origin {
    user: Option<Account>,
    member: Option<Membership>,
    guild_id: Option<id::GuildId>,
    guild_locale: Option<String>,
    channel_id: Option<id::ChannelId>,
    channel: Option<ChannelInfo>,
    app_permissions: Option<String>,
    context: Option<InteractionContext>,
    authorizing_integration_owners: Option<HashMap<String, IgnoredAny>>,
    data: Data,
}

#[derive(Deserialize)]
struct Account {
    id: id::UserId,
    username: String,
    global_name: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
struct Membership {
    user: Option<Account>,
    nick: Option<String>,
    permissions: Option<String>,
}

#[derive(Deserialize)]
struct ChannelInfo {
    id: id::ChannelId,
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<id::ChannelId>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Data {
    name: String,
    options: Vec<GivenOption>,
    resolved: Option<Resolved>,
    custom_id: String,
    values: Option<Vec<String>>,
    /// The member on whose menu a command was used.
    target_id: Option<String>,
}

#[derive(Deserialize)]
struct GivenOption {
    name: String,
    #[serde(rename = "type")]
    kind: CommandOptionType,
    value: Option<Json>,
    focused: Option<bool>,
    options: Option<Vec<GivenOption>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Resolved {
    users: HashMap<String, Account>,
    members: HashMap<String, Membership>,
    channels: HashMap<String, ChannelInfo>,
    attachments: HashMap<String, ResolvedFile>,
}

impl Envelope {
    pub fn channel(&self) -> ChannelId {
        ChannelId(self.channel_id.map_or(0, id::ChannelId::get))
    }

    pub fn is_autocomplete(&self) -> bool {
        self.kind == InteractionType::Autocomplete
    }

    pub fn pressed(&self) -> Option<MessageId> {
        self.message.as_ref().map(|message| MessageId(message.id.get()))
    }

    /// The message whose control was pressed, if only its presser sees it.
    pub fn private_message(&self) -> Option<MessageId> {
        let PressedMessage { id, flags } = self.message.as_ref()?;
        (flags.unwrap_or(0) & MessageFlags::EPHEMERAL.bits() != 0).then(|| MessageId(id.get()))
    }

    fn delay(&self) -> Duration {
        let made =
            SystemTime::UNIX_EPOCH + DISCORD_EPOCH + Duration::from_millis(self.id.get() >> 22);
        made.elapsed().ok().filter(|&delay| delay <= LONGEST_DELAY).unwrap_or_default()
    }
}

/// `None` for a kind of interaction that the bot never asks for, or one that lacks what it needs.
pub fn read(
    json: &str,
    envelope: &Envelope,
    bot: id::UserId,
    files: &FileFetcher,
) -> Option<Request> {
    let origin: Origin = serde_json::from_str(json).ok()?;
    let data = &origin.data;
    let input = match envelope.kind {
        InteractionType::Command => Input::Command(data.invocation(bot, files)),
        InteractionType::Autocomplete => {
            let focused = data.given().iter().find(|option| option.focused == Some(true))?;
            Input::Autocomplete {
                invocation: data.invocation(bot, files),
                focused: focused.name.clone(),
            }
        }
        InteractionType::Component => {
            let (control, value) = (data.custom_id.clone(), data.values.iter().flatten().next());
            let message = envelope.pressed()?;
            match value.and_then(|id| data.user(id, bot)) {
                Some(member) => Input::PickMember { control, member, message },
                None => Input::Press { control, value: value.cloned(), message },
            }
        }
        _ => return None,
    };
    let (caller, reply_token) = (origin.caller(&envelope.locale)?, Some(envelope.token.clone()));
    let access = origin.access();
    Some(Request { caller, input, delay: envelope.delay(), reply_token, access })
}

impl Origin {
    fn caller(&self, locale: &str) -> Option<Caller> {
        let (scope, member) = (self.scope(), self.member.as_ref());
        let user = member.and_then(|member| member.user.as_ref()).or(self.user.as_ref())?;
        let id =
            ChannelId(self.channel.as_ref().map(|channel| channel.id).or(self.channel_id)?.get());
        // Any other channel's parent is its category.
        let parent = self
            .channel
            .as_ref()
            .filter(|channel| channel.is_thread())
            .and_then(|thread| thread.parent_id);
        Some(Caller {
            user: UserId(user.id.get()),
            // Outside the bot's servers a member has one stored name, so no nickname is used there.
            name: user.name(member.filter(|_| scope.server().is_some())),
            locale: locale.to_owned(),
            manages_server: self.may(Permissions::MANAGE_GUILD),
            // Discord has checked who may use the organisers' command, and a server may have added roles.
            manages_events: self.may(Permissions::MANAGE_EVENTS)
                || self.data.name == ORGANISERS_COMMAND,
            scope,
            place: Some(Place {
                channel: id,
                parent: parent.map(|id| ChannelId(id.get())),
                locale: self.guild_locale.as_deref().unwrap_or(locale).into(),
            }),
        })
    }

    fn scope(&self) -> Scope {
        let owners = self.authorizing_integration_owners.as_ref();
        let is_guest =
            owners.is_some_and(|owners| !owners.is_empty() && !owners.contains_key(SERVER_INSTALL));
        match (self.guild_id, self.context) {
            (Some(_), _) if is_guest => {
                Scope::Guest { public: self.may(Permissions::USE_EXTERNAL_APPS) }
            }
            (Some(server), _) => Scope::Server(ServerId(server.get())),
            (None, Some(InteractionContext::PrivateChannel)) => Scope::Guest { public: true },
            (None, _) => Scope::Direct,
        }
    }

    fn may(&self, permission: Permissions) -> bool {
        let held = self.member.as_ref().and_then(|member| member.permissions.as_deref());
        held.is_some_and(|held| parse(held).intersects(permission | Permissions::ADMINISTRATOR))
    }

    /// Outside servers, `app_permissions` says nothing of posting. serenity drops it from the channels
    /// that a command names, so those have to be looked up.
    fn access(&self) -> Vec<ChannelAccess> {
        let here = self.channel.iter().filter(|_| self.scope().server().is_some());
        let here = here.map(|channel| channel.access(self.app_permissions.as_deref()));
        let named = self.data.resolved.iter().flat_map(|resolved| resolved.channels.values());
        here.chain(named.map(|channel| channel.access(None))).collect()
    }
}

impl ChannelInfo {
    fn is_thread(&self) -> bool {
        matches!(
            self.kind,
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
        )
    }

    fn access(&self, permissions: Option<&str>) -> ChannelAccess {
        ChannelAccess {
            channel: ChannelId(self.id.get()),
            is_thread: self.is_thread(),
            is_forum: self.kind == ChannelType::Forum,
            lacks: permissions.map(parse).map(lacking).unwrap_or_default(),
        }
    }
}

impl Account {
    fn name(&self, member: Option<&Membership>) -> String {
        let nickname = member.and_then(|member| member.nick.as_ref());
        nickname.or(self.global_name.as_ref()).unwrap_or(&self.username).clone()
    }
}

impl Data {
    /// The subcommand's options.
    fn given(&self) -> &[GivenOption] {
        self.options
            .first()
            .and_then(|subcommand| subcommand.options.as_deref())
            .unwrap_or_default()
    }

    fn invocation(&self, bot: id::UserId, files: &FileFetcher) -> Invocation {
        let option =
            |option: &GivenOption| Some((option.name.clone(), self.value(option, bot, files)?));
        let target = self.target_id.as_ref().and_then(|id| self.user(id, bot));
        let target = target.map(|member| ("member".to_owned(), Value::User(member)));
        Invocation {
            command: self.name.clone(),
            subcommand: self
                .options
                .first()
                .map(|subcommand| subcommand.name.clone())
                .unwrap_or_default(),
            options: self.given().iter().filter_map(option).chain(target).collect(),
        }
    }

    fn user(&self, id: &str, bot: id::UserId) -> Option<User> {
        let resolved = self.resolved.as_ref()?;
        let user = resolved.users.get(id)?;
        let kind = match user.bot {
            _ if user.id == bot => UserKind::ThisBot,
            Some(true) => UserKind::OtherBot,
            _ => UserKind::Person,
        };
        Some(User { id: UserId(user.id.get()), name: user.name(resolved.members.get(id)), kind })
    }

    fn value(&self, option: &GivenOption, bot: id::UserId, files: &FileFetcher) -> Option<Value> {
        Some(match (option.kind, option.value.as_ref()?) {
            (CommandOptionType::Channel, Json::String(id)) => Value::Channel(id.parse().ok()?),
            (CommandOptionType::Attachment, Json::String(id)) => {
                let file = self.resolved.as_ref()?.attachments.get(id)?;
                Value::File(Arc::new(HostedFile(files.clone(), file.clone())))
            }
            (CommandOptionType::User, Json::String(id)) => Value::User(self.user(id, bot)?),
            (_, Json::String(text)) => Value::Text(text.clone()),
            (_, &Json::Bool(truth)) => Value::Boolean(truth),
            (_, number) => Value::Integer(number.as_i64()?),
        })
    }
}
