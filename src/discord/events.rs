//! What the bot does on each event of the gateway.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::http::Route;
use serenity::model::application::Interaction;
use serenity::model::channel::{ChannelType, GuildChannel, PartialGuildChannel};
use serenity::model::event::Event;
use serenity::model::guild::{Guild, UnavailableGuild};
use serenity::model::id::{self, GuildId};
use tokio_util::task::TaskTracker;

use super::api::{Api, Call, TRIES, code};
use super::application::Identity;
use super::payload::WithType;
use super::permissions;
use super::request::{self, Envelope};
use super::responder::{PendingInteraction, Responder};
use super::tokens::Token;
use super::upload::FileFetcher;
use super::welcome::welcome_channel;
use crate::chat::{ChannelId, Chat, Request, ServerId, Shard};

/// Passes gateway events on to `chat`.
pub struct Events {
    pub chat: Chat,
    pub api: Arc<Api>,
    pub identity: Identity,
    pub responder: Responder,
    pub files: FileFetcher,
    /// The events being handled, which a shutdown waits for.
    pub running: TaskTracker,
}

/// The parts of a gateway event that the bot uses.
pub enum GatewayEvent {
    /// The interaction's JSON.
    Interaction(String),
    /// The servers of this shard that the bot is in.
    Ready(Vec<ServerId>),
    /// With all that Discord says of it, if that could be read.
    Joined(ServerId, Option<Box<Guild>>),
    Left(ServerId),
    ChannelDeleted {
        server: ServerId,
        channel: ChannelId,
        may_have_threads: bool,
    },
}

#[derive(Deserialize)]
struct DeletedChannel {
    id: id::ChannelId,
    guild_id: GuildId,
    #[serde(rename = "type")]
    kind: ChannelType,
}

impl From<DeletedChannel> for GatewayEvent {
    fn from(DeletedChannel { id, guild_id, kind }: DeletedChannel) -> GatewayEvent {
        GatewayEvent::ChannelDeleted {
            server: ServerId(guild_id.get()),
            channel: ChannelId(id.get()),
            may_have_threads: matches!(
                kind,
                ChannelType::Text | ChannelType::News | ChannelType::Forum
            ),
        }
    }
}

impl GatewayEvent {
    pub fn read(event: Event) -> Option<GatewayEvent> {
        let server = |id: GuildId| ServerId(id.get());
        Some(match event {
            Event::InteractionCreate(event) => {
                GatewayEvent::Interaction(to_json(event.interaction))
            }
            Event::Ready(event) => GatewayEvent::Ready(
                event.ready.guilds.iter().map(|guild| server(guild.id)).collect(),
            ),
            Event::GuildCreate(event) => {
                GatewayEvent::Joined(server(event.guild.id), Some(Box::new(event.guild)))
            }
            Event::ChannelDelete(event) => {
                let GuildChannel { id, guild_id, kind, .. } = event.channel;
                DeletedChannel { id, guild_id, kind }.into()
            }
            Event::ThreadDelete(event) => {
                let PartialGuildChannel { id, guild_id, kind, .. } = event.thread;
                DeletedChannel { id, guild_id, kind }.into()
            }
            Event::GuildDelete(event) if !event.guild.unavailable => {
                GatewayEvent::Left(server(event.guild.id))
            }
            // serenity refuses a whole event over any field, also one that the bot never uses.
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                GatewayEvent::Interaction(event.value.to_string())
            }
            Event::Unknown(event) if event.kind == "GUILD_CREATE" => GatewayEvent::Joined(
                server(UnavailableGuild::deserialize(&event.value).ok()?.id),
                None,
            ),
            Event::Unknown(event) if matches!(&*event.kind, "CHANNEL_DELETE" | "THREAD_DELETE") => {
                DeletedChannel::deserialize(&event.value).ok()?.into()
            }
            _ => return None,
        })
    }
}

impl Events {
    pub async fn handle(self: Arc<Events>, shard: Shard, event: GatewayEvent) {
        match event {
            GatewayEvent::Interaction(json) => self.interaction(json).await,
            GatewayEvent::Ready(present) => {
                self.chat.set_all_servers_present(shard, &present).await
            }
            GatewayEvent::Joined(server, guild) => {
                let listed =
                    guild.iter().flat_map(|guild| guild.channels.values().chain(&guild.threads));
                let listed = Vec::from_iter(listed.map(|channel| ChannelId(channel.id.get())));
                let welcome = guild.and_then(|guild| welcome_channel(&guild, self.identity.user));
                self.chat.set_server_present(server, true).await;
                if let Some(channel) = welcome {
                    self.chat.welcome(&channel).await;
                }
                self.look_for_deleted_channels(server, &listed).await;
            }
            GatewayEvent::ChannelDeleted { server, channel, may_have_threads } => {
                self.chat.channel_deleted(server, channel).await;
                if may_have_threads {
                    self.look_for_deleted_channels(server, &[channel]).await;
                }
            }
            GatewayEvent::Left(server) => self.chat.set_server_present(server, false).await,
        }
    }

    /// No event tells of a deleted channel's threads, or of what was deleted between two sessions.
    async fn look_for_deleted_channels(&self, server: ServerId, known: &[ChannelId]) {
        let channels = self.chat.channels_with_clocks(server).await;
        for channel in channels.into_iter().filter(|channel| !known.contains(channel)) {
            let call = Call::get(Route::Channel { channel_id: channel.0.into() });
            let found = self.api.send_with_retries::<IgnoredAny>(call, TRIES).await;
            if found.is_err_and(|error| error.code() == Some(code::UNKNOWN_CHANNEL)) {
                self.chat.channel_deleted(server, channel).await;
            }
        }
    }

    async fn interaction(&self, json: String) {
        let Ok(envelope) = serde_json::from_str::<Envelope>(&json) else {
            return tracing::warn!("An interaction could not be answered, having no id or token");
        };
        let mut request = request::read(&json, &envelope, self.identity.user, &self.files);
        drop(json);
        let token = Token::new(self.identity.application, &envelope.token);
        match &mut request {
            Some(request) => self.look_up_named_channels(request).await,
            None => tracing::warn!("An interaction could not be read. A newer dara may read it"),
        }
        self.responder.answer(PendingInteraction { envelope, token }, request).await;
    }

    async fn look_up_named_channels(&self, request: &mut Request) {
        let Request { caller, access, .. } = request;
        let Some(server) = caller.scope.server() else { return };
        for named in access.iter_mut().filter(|access| !caller.is_in(access.channel)) {
            let lacks = permissions::look_up(
                &self.api,
                server.0.into(),
                named.channel.0.into(),
                self.identity.user,
            );
            named.lacks = Box::pin(lacks).await.unwrap_or_default();
        }
    }
}

/// Turns what serenity has parsed back into JSON, so that there is one way of reading it.
fn to_json(mut interaction: Interaction) -> String {
    if let Interaction::Component(press) = &mut interaction {
        // Only the id and flags of the pressed message are read, and the rest is large.
        let pressed = std::mem::take(&mut *press.message);
        (press.message.id, press.message.flags) = (pressed.id, pressed.flags);
    }
    let typed = WithType { kind: interaction.kind().into(), rest: interaction };
    serde_json::to_string(&typed).unwrap_or_default()
}
