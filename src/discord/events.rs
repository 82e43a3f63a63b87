//! What the bot does on each event of the gateway.

use std::sync::Arc;

use serde::Deserialize;
use serenity::model::application::Interaction;
use serenity::model::event::Event;
use serenity::model::guild::UnavailableGuild;
use tokio_util::task::TaskTracker;

use super::application::Identity;
use super::payload::WithType;
use super::request::{self, Envelope};
use super::responder::{Responder, Waiting};
use super::tokens::Token;
use super::upload::FileFetcher;
use crate::chat::{Chat, ServerId, Shard};

pub struct Events {
    pub chat: Chat,
    pub identity: Identity,
    pub responder: Responder,
    pub files: FileFetcher,
    /// The events being handled, which a shutdown waits for.
    pub running: TaskTracker,
}

impl Events {
    pub async fn handle(self: Arc<Events>, shard: Shard, event: Event) {
        match event {
            Event::InteractionCreate(event) => self.interaction(as_sent(event.interaction)).await,
            Event::Ready(event) => {
                let present = event.ready.guilds.iter().map(|guild| ServerId(guild.id.get()));
                self.chat.roll_call(shard, &Vec::from_iter(present)).await;
            }
            Event::GuildCreate(event) => {
                self.chat.set_server_present(ServerId(event.guild.id.get()), true).await;
            }
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.chat.set_server_present(ServerId(event.guild.id.get()), false).await;
            }
            // serenity refuses a whole event over any field, also one that the bot never uses.
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                self.interaction({ event }.value.to_string()).await;
            }
            Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
                if let Ok(guild) = UnavailableGuild::deserialize(&event.value) {
                    self.chat.set_server_present(ServerId(guild.id.get()), true).await;
                }
            }
            _ => {}
        }
    }

    async fn interaction(&self, json: String) {
        let Ok(envelope) = serde_json::from_str::<Envelope>(&json) else {
            return tracing::warn!("An interaction could not be answered, having no id or token");
        };
        let request = request::read(&json, &envelope, self.identity.user, &self.files);
        drop(json);
        if request.is_none() {
            tracing::warn!("An interaction could not be read. A newer dara may read it");
        }
        let token = Token::new(self.identity.application, &envelope.token);
        self.responder.answer(Waiting { envelope, token }, request).await;
    }
}

/// Turns what serenity has parsed back into JSON, so that there is one way of reading it.
fn as_sent(mut interaction: Interaction) -> String {
    if let Interaction::Component(press) = &mut interaction {
        // The rest of a board's message is most of the event.
        let pressed = std::mem::take(&mut *press.message);
        (press.message.id, press.message.flags) = (pressed.id, pressed.flags);
    }
    let typed = WithType { kind: interaction.kind().into(), rest: interaction };
    serde_json::to_string(&typed).unwrap_or_default()
}
