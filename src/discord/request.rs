//! From serenity's interactions to `chat`'s requests.

use serenity::model::Permissions;
use serenity::model::application::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, CommandData, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind, Interaction, InteractionContext,
    ResolvedOption, ResolvedValue,
};
use serenity::model::channel::{ChannelType, PartialChannel};
use serenity::model::guild::Member;
use serenity::model::{id, user};

use crate::chat::{
    Caller, Channel, ChannelId, Input, Invocation, MessageId, Request, Scope, ServerId, User,
    UserId, UserKind, Value,
};

/// What commands and presses have in common.
struct Origin<'a> {
    user: &'a user::User,
    member: Option<&'a Member>,
    locale: &'a str,
    server: Option<id::GuildId>,
    server_locale: Option<&'a str>,
    channel_id: id::ChannelId,
    channel: Option<&'a PartialChannel>,
    context: Option<InteractionContext>,
    installs: &'a AuthorizingIntegrationOwners,
}

macro_rules! origin {
    ($interaction:ident, $member:expr) => {
        Origin {
            user: &$interaction.user,
            member: $member,
            locale: &$interaction.locale,
            server: $interaction.guild_id,
            server_locale: $interaction.guild_locale.as_deref(),
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            context: $interaction.context,
            installs: &$interaction.authorizing_integration_owners,
        }
    };
}

/// `None` for a kind of interaction that the bot never asks for.
pub fn read(interaction: &Interaction, bot: id::UserId) -> Option<Request> {
    match interaction {
        Interaction::Command(command) => {
            Some(typed(command, Input::Command(invocation(&command.data, bot))))
        }
        Interaction::Autocomplete(command) => {
            let focused = command.data.autocomplete()?.name.to_owned();
            let invocation = invocation(&command.data, bot);
            Some(typed(command, Input::Autocomplete { invocation, focused }))
        }
        Interaction::Component(press) => Some(pressed(press)),
        _ => None,
    }
}

fn typed(command: &CommandInteraction, input: Input) -> Request {
    origin!(command, command.member.as_deref()).request(input)
}

fn pressed(press: &ComponentInteraction) -> Request {
    let value = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        _ => None,
    };
    let (control, message) = (press.data.custom_id.clone(), MessageId(press.message.id.get()));
    origin!(press, press.member.as_ref()).request(Input::Press { control, value, message })
}

impl Origin<'_> {
    fn request(&self, input: Input) -> Request {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        // Any other channel's parent is its category.
        let thread = self
            .channel
            .filter(|channel| matches!(channel.kind, PublicThread | PrivateThread | NewsThread));
        // Places without the bot share one stored name, which must not be any one server's.
        let member = self.member.filter(|_| self.scope().server().is_some());
        let locale = self.server_locale.unwrap_or(self.locale).to_owned();
        let caller = Caller {
            user: UserId(self.user.id.get()),
            name: name(self.user, member.and_then(|member| member.nick.as_deref())),
            locale: self.locale.to_owned(),
            manages_server: self.may(Permissions::MANAGE_GUILD),
            channel: Channel { scope: self.scope(), id: ChannelId(self.channel_id.get()), locale },
            parent: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.get())),
        };
        Request { caller, input }
    }

    fn scope(&self) -> Scope {
        let by_person = |install| matches!(install, &AuthorizingIntegrationOwner::UserInstall(_));
        let is_guest = !self.installs.0.is_empty() && self.installs.0.iter().all(by_person);
        match (self.server, self.context) {
            (Some(_), _) if is_guest => {
                Scope::Guest { public: self.may(Permissions::USE_EXTERNAL_APPS) }
            }
            (Some(server), _) => Scope::Server(ServerId(server.get())),
            (None, Some(InteractionContext::PrivateChannel)) => Scope::Guest { public: true },
            (None, _) => Scope::Direct,
        }
    }

    fn may(&self, permission: Permissions) -> bool {
        let held = self.member.and_then(|member| member.permissions);
        held.is_some_and(|held| held.intersects(permission | Permissions::ADMINISTRATOR))
    }
}

fn invocation(data: &CommandData, bot: id::UserId) -> Invocation {
    let (subcommand, options) = match data.options().pop() {
        Some(ResolvedOption { name, value: ResolvedValue::SubCommand(options), .. }) => {
            (name, options)
        }
        _ => ("", Vec::new()),
    };
    let option = |option: &ResolvedOption| Some((option.name.to_owned(), value(option, bot)?));
    Invocation {
        command: data.name.clone(),
        subcommand: subcommand.to_owned(),
        options: options.iter().filter_map(option).collect(),
    }
}

fn value(option: &ResolvedOption, bot: id::UserId) -> Option<Value> {
    Some(match option.value {
        ResolvedValue::String(text) | ResolvedValue::Autocomplete { value: text, .. } => {
            Value::Text(text.to_owned())
        }
        ResolvedValue::Integer(number) => Value::Integer(number),
        ResolvedValue::Boolean(truth) => Value::Boolean(truth),
        ResolvedValue::Channel(channel) => Value::Channel(ChannelId(channel.id.get())),
        ResolvedValue::User(user, member) => Value::User(User {
            id: UserId(user.id.get()),
            name: name(user, member.and_then(|member| member.nick.as_deref())),
            kind: match user {
                _ if user.id == bot => UserKind::ThisBot,
                _ if user.bot => UserKind::OtherBot,
                _ => UserKind::Person,
            },
        }),
        _ => return None,
    })
}

fn name(user: &user::User, nickname: Option<&str>) -> String {
    nickname.unwrap_or(user.display_name()).to_owned()
}
