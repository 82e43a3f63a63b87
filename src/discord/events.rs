//! What the bot does on each event of the gateway.

use std::sync::Arc;

use serde::Deserialize;
use serenity::model::application::Interaction;
use serenity::model::event::Event;
use serenity::model::guild::{Guild, UnavailableGuild};
use serenity::model::id::GuildId;
use tokio_util::task::TaskTracker;

use super::api::Api;
use super::application::Identity;
use super::payload::WithType;
use super::permissions;
use super::request::{self, Envelope};
use super::responder::{PendingInteraction, Responder};
use super::tokens::Token;
use super::upload::FileFetcher;
use super::welcome::welcome_channel;
use crate::chat::{Chat, Request, ServerId, Shard};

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
                let welcome = guild.and_then(|guild| welcome_channel(&guild, self.identity.user));
                self.chat.set_server_present(server, true).await;
                if let Some(channel) = welcome {
                    self.chat.welcome(&channel).await;
                }
            }
            GatewayEvent::Left(server) => self.chat.set_server_present(server, false).await,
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
