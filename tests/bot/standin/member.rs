//! People, the places where they are, and what they can do there.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::world::Interaction;
use super::{BOT_ID, Discord, Home, INTERACTION_SECRET, Message, World, commands};

const MANAGE_SERVER: u64 = 1 << 5;
const USE_EXTERNAL_APPS: u64 = 1 << 50;
/// Words of the answers that ask a player to try again in a moment.
const BUSY: [&str; 2] = ["I am busy", "in a burst"];

#[derive(Clone)]
pub struct Place {
    pub discord: Discord,
    pub server: Option<u64>,
    pub channel: u64,
    /// The server's language.
    pub locale: &'static str,
    /// The bot is here only on people's own accounts.
    is_guest: bool,
    /// The server does not let such apps speak in public.
    forces_private: bool,
}

/// Shows as their id, which is how a command's option names them.
#[derive(Clone)]
pub struct Member {
    pub id: u64,
    pub name: String,
    pub locale: &'static str,
    pub manages_server: bool,
    pub place: Place,
}

#[derive(Clone, Copy, Debug)]
pub enum Action<'a> {
    /// Such as `/dara move turn:c3`.
    Command(&'a str),
    /// A command whose last option is still being typed.
    Autocomplete(&'a str),
    /// A button's id. It need not be on the message: a client may be behind, or forged.
    Press(&'a Message, &'a str),
    /// A select's id, and a value.
    Choose(&'a Message, &'a str, &'a str),
    /// A member, in the message's select of members.
    PickMember(&'a Message, u64),
    /// A command on a member's own menu.
    OnMember(&'a str, u64),
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub reply: Reply,
    /// From the interaction until the answer.
    pub delay: Duration,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Public(Arc<Message>),
    Private(Arc<Message>),
    Update(Arc<Message>),
    /// Their values.
    Suggestions(Vec<String>),
}

/// An interaction that Discord has made, and has yet to send to the bot.
pub struct Event {
    pub json: String,
    place: Place,
    acknowledged: oneshot::Receiver<()>,
    answer: oneshot::Receiver<Answer>,
}

impl Place {
    /// A channel that exists.
    pub fn of(discord: &Discord, channel: u64) -> Place {
        let Home { server, is_guest, .. } = discord.world().channel(channel).home;
        let discord = discord.clone();
        Place { discord, server, channel, locale: "en-US", is_guest, forces_private: false }
    }

    fn new(discord: &Discord, home: Home) -> Place {
        let channel = discord.world().new_id();
        discord.world().add_channel(channel, home);
        Place::of(discord, channel)
    }

    pub fn channel_in(discord: &Discord, server: u64) -> Place {
        Place::new(discord, Home { server: Some(server), ..Home::default() })
    }

    /// Somebody's direct messages with the bot.
    pub fn direct(discord: &Discord) -> Place {
        Place::new(discord, Home::default())
    }

    /// Two people's direct messages with each other.
    pub fn between_friends(discord: &Discord) -> Place {
        Place::new(discord, Home { is_guest: true, ..Home::default() })
    }

    /// A server that has not added the bot, and may let people's own apps speak in `public`.
    pub fn foreign_server(discord: &Discord, public: bool) -> Place {
        let home = Home { server: Some(discord.world().new_id()), parent: None, is_guest: true };
        Place { forces_private: !public, ..Place::new(discord, home) }
    }

    /// Another channel of the same server.
    pub fn neighbour(&self) -> Place {
        let home = Home { server: self.server, parent: None, is_guest: self.is_guest };
        Place { channel: Place::new(&self.discord, home).channel, ..self.clone() }
    }

    pub fn thread(&self) -> Place {
        let thread = self.neighbour();
        self.discord.world().channel(thread.channel).home.parent = Some(self.channel);
        thread
    }

    pub fn member(&self, name: &str) -> Member {
        let id = self.discord.world().new_id();
        Member {
            id,
            name: name.to_owned(),
            locale: "en-GB",
            manages_server: false,
            place: self.clone(),
        }
    }

    pub fn pair(&self) -> [Member; 2] {
        [self.member("Amina"), self.member("Bello")]
    }

    pub fn moderator(&self) -> Member {
        Member { manages_server: true, ..self.member("Moderator") }
    }

    /// Waits until everyone here can see a message that is as `wanted`.
    pub async fn until_posted(
        &self,
        what: &str,
        wanted: impl Fn(&Message) -> bool,
    ) -> Arc<Message> {
        let find = |world: &World| {
            world.messages_in(self.channel).rfind(|message| wanted(message)).cloned()
        };
        self.discord.until(what, find).await
    }

    /// What everyone here can see, oldest first.
    pub fn messages(&self) -> Vec<Arc<Message>> {
        self.discord.world().messages_in(self.channel).cloned().collect()
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}

impl Member {
    /// The same person, somewhere else.
    pub fn at(&self, place: &Place) -> Member {
        Member { place: place.clone(), ..self.clone() }
    }

    pub async fn run(&self, command: &str) -> Reply {
        self.act(Action::Command(command)).await
    }

    /// Presses the enabled button that shows `face`.
    pub async fn press(&self, message: &Message, face: &str) -> Reply {
        let button = message.control(face).filter(|button| button.enabled);
        let button = button.unwrap_or_else(|| panic!("no button {face:?} on {message:#?}"));
        self.act(Action::Press(message, &button.id)).await
    }

    /// Chooses the option whose label holds `label`, in whichever select has one.
    pub async fn choose(&self, message: &Message, label: &str) -> Reply {
        let found = message.controls().find_map(|select| {
            Some((&select.id, &select.options.iter().find(|option| option.0.contains(label))?.1))
        });
        let (select, value) =
            found.unwrap_or_else(|| panic!("no option {label:?} on {message:#?}"));
        self.act(Action::Choose(message, select, value)).await
    }

    /// Does something that must be answered. Told that the bot is busy, it tries again.
    pub async fn act(&self, action: Action<'_>) -> Reply {
        for _ in 0..30 {
            let answer = self.attempt(action).await;
            let reply = answer.unwrap_or_else(|| panic!("no answer to {action:#?}")).reply;
            if !reply.is_busy() {
                return reply;
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        panic!("the bot stayed busy")
    }

    /// `None` is Discord's "This interaction failed".
    pub async fn attempt(&self, action: Action<'_>) -> Option<Answer> {
        let event = self.event(action);
        event.deliver();
        event.answer().await
    }

    pub fn event(&self, action: Action<'_>) -> Event {
        let place = &self.place;
        let mut world = place.discord.world();
        let (kind, data, pressed) = match action {
            Action::Command(line) => (2, world.type_in(line, false), None),
            Action::Autocomplete(line) => (4, world.type_in(line, true), None),
            Action::Press(on, id) => (3, json!({"component_type": 2, "custom_id": id}), Some(on)),
            Action::PickMember(on, member) => {
                let (id, resolved) = (
                    &on.rows[0][0].id,
                    json!({"users": {member.to_string(): commands::user(member)}}),
                );
                (
                    3,
                    json!({"component_type": 5, "custom_id": id, "values": [member.to_string()], "resolved": resolved}),
                    Some(on),
                )
            }
            Action::OnMember(name, member) => {
                let is_named = |command: &Value| command["type"] == 2 && command["name"] == name;
                assert!(world.commands.iter().any(is_named), "not registered: {name}");
                let resolved = json!({"users": {member.to_string(): commands::user(member)}});
                (
                    2,
                    json!({"id": "1", "type": 2, "name": name, "target_id": member.to_string(), "resolved": resolved}),
                    None,
                )
            }
            Action::Choose(on, id, value) => {
                (3, json!({"component_type": 3, "custom_id": id, "values": [value]}), Some(on))
            }
        };
        let id = world.new_id();
        let ((waiter, answer), (acknowledge, acknowledged)) =
            (oneshot::channel(), oneshot::channel());
        let interaction = Interaction {
            user: self.id,
            channel: place.channel,
            pressed: pressed.map(|message| message.id),
            is_autocomplete: kind == 4,
            forces_private: place.forces_private,
            sent: Instant::now(),
            acknowledged: Some(acknowledge),
            deferred: None,
            waiter: Some(waiter),
            original: None,
            follow_ups: Vec::new(),
            is_expired: false,
        };
        world.interactions.insert(id, interaction);
        let parent = world.channels.get(&place.channel).and_then(|channel| channel.home.parent);
        let app_permissions = world.app_permissions(place.channel);
        drop(world);

        let mut json = self.whereabouts(parent);
        json["id"] = id.to_string().into();
        // Discord's tokens are about this long.
        json["token"] = format!("{INTERACTION_SECRET}{id:->200}").into();
        json["type"] = kind.into();
        json["app_permissions"] = app_permissions.into();
        json["data"] = data;
        let mut json = json.to_string();
        if let Some(message) = pressed {
            json.insert_str(1, &format!(r#""message":{},"#, message.wire()));
        }
        Event { json, place: place.clone(), acknowledged, answer }
    }

    /// The fields of an interaction that say who and where.
    fn whereabouts(&self, parent: Option<u64>) -> Value {
        let place = &self.place;
        let channel = place.channel.to_string();
        let mut json = json!({
            "application_id": BOT_ID.to_string(), "version": 1, "entitlements": [],
            "attachment_size_limit": 10 << 20, "locale": self.locale, "channel_id": channel,
            "authorizing_integration_owners": if place.is_guest {
                json!({"1": self.id.to_string()})
            } else {
                json!({"0": place.server.unwrap_or(0).to_string()})
            },
        });
        let mut user = json!({"id": self.id.to_string(), "username": "someone"});
        let Some(server) = place.server else {
            user["global_name"] = self.name.as_str().into();
            json["user"] = user;
            json["context"] = if place.is_guest { 2 } else { 1 }.into();
            json["channel"] = json!({"id": channel, "type": 1});
            return json;
        };
        let permissions = if self.manages_server { MANAGE_SERVER } else { 0 }
            | if place.forces_private { 0 } else { USE_EXTERNAL_APPS };
        json["member"] = json!({
            "user": user, "nick": self.name, "permissions": permissions.to_string(),
            "roles": [], "deaf": false, "mute": false, "flags": 0,
        });
        json["context"] = 0.into();
        json["guild_id"] = server.to_string().into();
        json["guild_locale"] = place.locale.into();
        // A text channel's parent is its category.
        let (kind, parent) = parent.map_or((0, 1), |parent| (11, parent));
        json["channel"] = json!({"id": channel, "type": kind, "parent_id": parent.to_string()});
        json
    }
}

impl World {
    /// A typed command's `data`, with what Discord says of each channel that it names.
    fn type_in(&self, line: &str, unfinished: bool) -> Value {
        let mut data = commands::type_in(&self.commands, line, unfinished);
        let channels = data.pointer_mut("/resolved/channels").and_then(Value::as_object_mut);
        for (id, resolved) in channels.into_iter().flatten() {
            let id = id.parse().unwrap();
            resolved["app_permissions"] = self.app_permissions(id).into();
            if self.channels.get(&id).is_some_and(|channel| channel.is_forum) {
                resolved["type"] = 15.into();
            }
        }
        data
    }
}

impl Event {
    /// It can be sent more than once.
    pub fn deliver(&self) {
        self.place.discord.world().dispatch(self.place.server, "INTERACTION_CREATE", &self.json);
    }

    pub async fn answer(mut self) -> Option<Answer> {
        let patience = self.place.discord.world().answer_within;
        if tokio::time::timeout(patience, &mut self.acknowledged).await.is_err() {
            // An answer that was just in time may still be on its way, under the lock.
            let _world = self.place.discord.world();
            self.acknowledged.try_recv().ok()?;
        }
        // After a bare acknowledgement, nobody waits for ever.
        tokio::time::timeout(5 * patience, self.answer).await.ok()?.ok()
    }
}

impl Reply {
    pub fn message(&self) -> Option<&Arc<Message>> {
        match self {
            Reply::Public(message) | Reply::Private(message) | Reply::Update(message) => {
                Some(message)
            }
            Reply::Suggestions(_) => None,
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self, Reply::Private(message) if BUSY.iter().any(|words| message.text.contains(words)))
    }

    #[track_caller]
    pub fn public(self) -> Arc<Message> {
        let Reply::Public(message) = self else { panic!("not public: {self:#?}") };
        message
    }

    #[track_caller]
    pub fn private(self) -> Arc<Message> {
        let Reply::Private(message) = self else { panic!("not private: {self:#?}") };
        message
    }

    #[track_caller]
    pub fn update(self) -> Arc<Message> {
        let Reply::Update(message) = self else { panic!("not an update: {self:#?}") };
        message
    }
}
