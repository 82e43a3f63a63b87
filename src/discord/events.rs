//! What the bot does on each event of the gateway.

use std::sync::Arc;

use serde::Deserialize;
use serenity::async_trait;
use serenity::client::{Context, RawEventHandler};
use serenity::model::application::{Interaction, InteractionType};
use serenity::model::event::{Event, UnknownEvent};
use serenity::model::gateway::Ready;
use serenity::model::guild::UnavailableGuild;
use serenity::model::id::InteractionId;
use tokio::runtime::Handle;
use tokio::sync::Notify;
use tokio_util::task::TaskTracker;

use super::application::Identity;
use super::request;
use super::responder::{Responder, Waiting};
use super::tokens::Token;
use crate::chat::{Chat, ServerId};

pub struct Events {
    pub chat: Chat,
    pub identity: Identity,
    pub responder: Responder,
    /// The events being handled, which a shutdown waits for.
    pub running: TaskTracker,
    /// Told when a shard has connected.
    pub connected: Arc<Notify>,
}

/// The least that is needed to answer an interaction.
#[derive(Deserialize)]
struct Unreadable {
    id: InteractionId,
    token: String,
    #[serde(rename = "type")]
    kind: InteractionType,
    locale: Option<String>,
}

/// Passes events from the gateway's thread to the runtime on which it was made.
pub struct Relay(Arc<Events>, Handle);

impl Relay {
    pub fn to(events: Events) -> Relay {
        Relay(Arc::new(events), Handle::current())
    }
}

// serenity shows no other kind of handler an event that it cannot parse.
#[async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, _: Context, event: Event) {
        let Relay(events, runtime) = self;
        events.running.spawn_on(Arc::clone(events).handle(event), runtime);
    }
}

impl Events {
    async fn handle(self: Arc<Events>, event: Event) {
        match event {
            Event::InteractionCreate(event) => {
                let waiting = self.waiting(event.interaction);
                self.responder.answer(waiting).await;
            }
            Event::Ready(event) => {
                self.connected.notify_one();
                self.roll_call(&event.ready).await;
            }
            Event::Resumed(_) => self.connected.notify_one(),
            Event::GuildCreate(event) => {
                self.chat.set_server_present(ServerId(event.guild.id.get()), true).await;
            }
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.chat.set_server_present(ServerId(event.guild.id.get()), false).await;
            }
            Event::Unknown(event) => self.unparsed(event).await,
            _ => {}
        }
    }

    fn waiting(&self, interaction: Interaction) -> Waiting {
        let request = request::read(&interaction, self.identity.user);
        Waiting {
            id: interaction.id(),
            token: Token::new(self.identity.application, interaction.token()),
            locale: request.iter().map(|request| request.caller.locale.as_str()).collect(),
            is_autocomplete: interaction.kind() == InteractionType::Autocomplete,
            request,
        }
    }

    async fn roll_call(&self, ready: &Ready) {
        let present: Vec<_> = ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
        let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
        let on_this_shard = move |server: ServerId| {
            (server.0 >> 22).checked_rem(shards.into()) == Some(shard.into())
        };
        self.chat.roll_call(&present, on_this_shard).await;
    }

    /// Discord changes its payloads faster than serenity follows.
    async fn unparsed(&self, event: UnknownEvent) {
        match event.kind.as_str() {
            "INTERACTION_CREATE" => {
                tracing::warn!("An interaction could not be read. A newer dara may read it");
                if let Ok(interaction) = Unreadable::deserialize(&event.value) {
                    let waiting = Waiting {
                        id: interaction.id,
                        token: Token::new(self.identity.application, &interaction.token),
                        locale: interaction.locale.unwrap_or_default(),
                        is_autocomplete: interaction.kind == InteractionType::Autocomplete,
                        request: None,
                    };
                    self.responder.answer(waiting).await;
                }
            }
            "GUILD_CREATE" => {
                if let Ok(guild) = UnavailableGuild::deserialize(&event.value) {
                    self.chat.set_server_present(ServerId(guild.id.get()), true).await;
                }
            }
            _ => {}
        }
    }
}
