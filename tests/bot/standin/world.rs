//! All that the stand-in knows.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::fault::{Call, Fault, Route};
use super::gateway::Session;
use super::{Answer, AppEmoji, BOT_TOKEN, Message, PATIENCE, Reply};

/// Ids grow by this, so that servers fall on the shards in turn.
const ID_STEP: u64 = 1 << 22;

type Injector = Box<dyn FnMut(&Call) -> Option<Fault> + Send>;

pub struct World {
    pub bot_token: String,
    /// How many the gateway asks for.
    pub shards: u32,
    /// The gateway closes with 4011 on a bot that has fewer.
    pub shards_required: u32,
    /// The gateway takes no new connection.
    pub gateway_is_down: bool,
    /// It takes connections, and never finishes opening them.
    pub gateway_hangs: bool,
    /// Every login is answered with Invalid Session.
    pub rejects_logins: bool,
    /// The connection is cut at every resume.
    pub cuts_resumes: bool,
    /// What is left of the day's 1,000. Using the last one resets the token.
    pub logins_left: u32,
    /// Every translation counts towards a command's 8,000 characters, as has been reported.
    pub counts_translations: bool,
    /// These servers may have no files uploaded.
    pub uploads_limited: BTreeSet<u64>,
    /// An edit may upload no picture, as has been reported.
    pub refuses_pictures_in_edits: bool,
    /// These shards are sent nothing and hear nothing, though their sockets stay open. Afterwards
    /// they get the events that they missed, except for interactions.
    pub silent_shards: BTreeSet<u32>,
    /// Whether each channel has rate limits of its own, as on Discord. Most tests are quicker without.
    pub limits_channels: bool,
    /// Whether every message counts as over an hour old, and so can be edited less often.
    pub messages_are_old: bool,
    /// Those of the latest autocomplete.
    pub suggested_labels: Vec<String>,
    /// The address of the application's privacy policy.
    pub privacy_policy: Option<String>,
    /// Whether the application may be added to people's accounts.
    pub user_install: bool,
    /// Discord's three seconds only in the tests that are about time, since a busy machine can
    /// take longer over anything.
    pub answer_within: Duration,
    /// Whether to keep `calls`, `shown` and the bytes of files.
    pub keeps_records: bool,
    /// The bot is the other build of a benchmark, whose boards may not move.
    pub hosts_baseline: bool,

    /// Whether the application may have emoji. It may not by default, so that a board looks the same
    /// from a test's start to its end.
    pub takes_emoji: bool,
    /// Whether an edit may refer to a file that the message already holds, which is undocumented.
    pub keeps_files: bool,

    pub emoji: Vec<AppEmoji>,
    /// As registered.
    pub commands: Vec<Value>,
    /// Each person whose phone has rung, with what it showed while locked.
    pub notifications: Vec<(u64, String)>,
    /// The calls that have been answered, or have met a fault.
    pub calls: Vec<Call>,
    /// Every state of every message, in order.
    pub shown: Vec<Arc<Message>>,
    /// What the bot did that it never should.
    pub violations: Vec<String>,
    /// The calls that were answered with 429.
    pub rate_limited: u32,
    /// People's files that have yet to be fetched.
    pub attachments: HashMap<u64, Vec<u8>>,
    pub logins: u32,
    pub resumes: u32,
    /// Including those that failed.
    pub resumes_tried: Vec<Instant>,
    /// The sequence number in each heartbeat, and the last that its session had been sent.
    pub heartbeats: Vec<(Option<u64>, u64)>,
    pub channels: HashMap<u64, Channel>,
    /// The channel of each person whom the bot has opened direct messages with.
    pub direct_channels: HashMap<u64, u64>,

    pub(super) gateway_url: String,
    pub(super) resume_url: String,
    pub(super) servers: BTreeSet<u64>,
    /// Those that have removed the bot.
    pub(super) servers_left: BTreeSet<u64>,
    pub(super) sessions: HashMap<u32, Session>,
    pub(super) interactions: HashMap<u64, Interaction>,
    pub(super) nonces: HashMap<String, Arc<Message>>,
    /// When the latest calls that count against the global rate limit came.
    pub(super) counted_calls: VecDeque<Instant>,
    pub(super) channel_calls: HashMap<(u64, Route), Vec<Instant>>,
    pub(super) old_edits: HashMap<u64, Vec<Instant>>,
    pub(super) injector: Option<Injector>,
    messages: HashMap<u64, Arc<Message>>,
    last_id: u64,
}

#[derive(Default)]
pub struct Channel {
    /// Whether the bot has no access, as opposed to its interactions, which need none.
    pub forbidden: bool,
    /// The permissions that the bot lacks here.
    pub denied: u64,
    pub is_forum: bool,
    /// Of a thread: those who have been added to it, or mentioned in it.
    pub members: BTreeSet<u64>,
    pub archived: bool,
    pub is_locked: bool,
    pub home: Home,
    messages: BTreeMap<u64, Arc<Message>>,
}

/// Where a channel is.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Home {
    pub server: Option<u64>,
    /// The channel that holds it, if it is a thread.
    pub parent: Option<u64>,
    /// The bot is there only on people's own accounts.
    pub is_guest: bool,
}

pub(super) struct Interaction {
    pub user: u64,
    pub channel: u64,
    pub pressed: Option<u64>,
    pub is_autocomplete: bool,
    /// The server does not let people's own apps speak in public.
    pub forces_private: bool,
    pub sent: Instant,
    /// Taken by the first answer.
    pub acknowledged: Option<oneshot::Sender<()>>,
    /// What a bare acknowledgement stands for, until it is edited.
    pub deferred: Option<Reply>,
    /// Taken when the answer can be seen.
    pub waiter: Option<oneshot::Sender<Answer>>,
    pub original: Option<u64>,
    pub follow_ups: Vec<u64>,
    pub is_expired: bool,
}

impl World {
    pub(super) fn new(gateway_url: String, resume_url: String) -> World {
        World {
            bot_token: BOT_TOKEN.to_owned(),
            shards: 1,
            shards_required: 1,
            notifications: Vec::new(),
            gateway_is_down: false,
            gateway_hangs: false,
            silent_shards: BTreeSet::new(),
            limits_channels: false,
            messages_are_old: false,
            old_edits: HashMap::new(),
            suggested_labels: Vec::new(),
            channel_calls: HashMap::new(),
            privacy_policy: None,
            user_install: true,
            answer_within: PATIENCE,
            keeps_records: true,
            hosts_baseline: false,
            takes_emoji: false,
            keeps_files: true,
            emoji: Vec::new(),
            commands: Vec::new(),
            calls: Vec::new(),
            shown: Vec::new(),
            violations: Vec::new(),
            rate_limited: 0,
            attachments: HashMap::new(),
            logins: 0,
            resumes: 0,
            channels: HashMap::new(),
            direct_channels: HashMap::new(),
            gateway_url,
            resume_url,
            rejects_logins: false,
            cuts_resumes: false,
            logins_left: 1000,
            counts_translations: false,
            uploads_limited: BTreeSet::new(),
            refuses_pictures_in_edits: false,
            resumes_tried: Vec::new(),
            heartbeats: Vec::new(),
            servers_left: BTreeSet::new(),
            servers: BTreeSet::new(),
            sessions: HashMap::new(),
            interactions: HashMap::new(),
            nonces: HashMap::new(),
            counted_calls: VecDeque::new(),
            injector: None,
            messages: HashMap::new(),
            last_id: 300_000_000_000 * ID_STEP,
        }
    }

    /// The same ids come in the same order in every run.
    pub fn new_id(&mut self) -> u64 {
        self.last_id += ID_STEP;
        self.last_id
    }

    pub fn message(&self, id: u64) -> Option<Arc<Message>> {
        self.messages.get(&id).cloned()
    }

    /// What everyone in a channel can see, oldest first.
    pub fn messages_in(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Arc<Message>> {
        self.channels.get(&channel).into_iter().flat_map(|channel| channel.messages.values())
    }

    /// Adds a message, or replaces the one with its id.
    pub fn put(&mut self, mut message: Message) -> Arc<Message> {
        self.last_id = self.last_id.max(message.id);
        if let Some(file) = message.file.as_mut().filter(|_| !self.keeps_records) {
            // Its signature stays, since an edit that keeps the file checks it again.
            file.bytes = file.bytes.iter().copied().take(6).collect();
        }
        message.shown_at = Some(SystemTime::now());
        let message = Arc::new(message);
        if let Some(channel) = self.channels.get_mut(&message.channel)
            && message.viewer.is_none()
        {
            channel.messages.insert(message.id, message.clone());
        }
        if self.keeps_records {
            self.shown.push(message.clone());
        }
        self.messages.insert(message.id, message.clone());
        message
    }

    pub fn delete_message(&mut self, id: u64) {
        let channel = self.messages.remove(&id).map(|message| message.channel);
        if let Some(channel) = channel.and_then(|channel| self.channels.get_mut(&channel)) {
            channel.messages.remove(&id);
        }
    }

    pub fn add_channel(&mut self, id: u64, home: Home) {
        self.last_id = self.last_id.max(id);
        self.channels.insert(id, Channel { home, forbidden: home.is_guest, ..Channel::default() });
    }

    /// Its threads go with it, and have no event of their own.
    pub fn delete_channel(&mut self, id: u64) {
        let Some(Channel { home, .. }) = self.channels.remove(&id) else { return };
        self.channels.retain(|_, channel| channel.home.parent != Some(id));
        self.messages.retain(|_, message| self.channels.contains_key(&message.channel));
        let Some(server) = home.server.filter(|_| !home.is_guest) else { return };
        let mut event = json!({"id": id.to_string(), "guild_id": server.to_string(), "type": 0});
        let mut kind = "CHANNEL_DELETE";
        if let Some(parent) = home.parent {
            (kind, event["type"], event["parent_id"]) =
                ("THREAD_DELETE", 11.into(), parent.to_string().into());
        } else {
            event["name"] = "games".into();
        }
        self.dispatch(Some(server), kind, &event.to_string());
    }

    pub fn channel(&mut self, id: u64) -> &mut Channel {
        self.channels.get_mut(&id).expect("no such channel")
    }

    /// As if 15 minutes had passed since every interaction that has been answered.
    pub fn expire_tokens(&mut self) {
        for interaction in self.interactions.values_mut() {
            interaction.is_expired = interaction.waiter.is_none();
        }
    }

    /// Whether a message is the answer to an interaction whose token has expired.
    pub fn has_dead_token(&self, message: u64) -> bool {
        self.interactions
            .values()
            .any(|interaction| interaction.original == Some(message) && interaction.is_expired)
    }

    /// From now on `injector` says, of each call, what goes wrong with it.
    pub fn inject(&mut self, injector: impl FnMut(&Call) -> Option<Fault> + Send + 'static) {
        self.injector = Some(Box::new(injector));
    }

    pub(super) fn add_server(&mut self) -> u64 {
        let server = self.new_id();
        self.join_server(server);
        server
    }

    pub fn join_server(&mut self, server: u64) {
        self.servers.insert(server);
        self.servers_left.remove(&server);
        self.dispatch(Some(server), "GUILD_CREATE", &self.guild(server));
    }

    /// A server adds the bot just now. It has two text channels, and the bot may not post in the
    /// first, which is its system channel. Gives the second.
    pub fn join_new_server(&mut self) -> u64 {
        let (server, closed, open) = (self.new_id(), self.new_id(), self.new_id());
        self.servers.insert(server);
        self.add_channel(open, Home { server: Some(server), ..Home::default() });
        let channel = |id: u64, position: u8, denied: u64| {
            let overwrite = json!({"id": server.to_string(), "type": 0, "allow": "0", "deny": denied.to_string()});
            json!({"id": id.to_string(), "type": 0, "name": "general", "position": position, "permission_overwrites": [overwrite]})
        };
        let mut joined: Value = self.guild(server).parse().unwrap();
        joined["joined_at"] = jiff::Timestamp::now().to_string().into();
        joined["system_channel_id"] = closed.to_string().into();
        joined["channels"] =
            json!([channel(closed, 0, super::permission::SEND_MESSAGES), channel(open, 1, 0)]);
        joined["roles"] = json!([{
            "id": server.to_string(), "name": "@everyone", "position": 0, "flags": 0, "color": 0,
            "colors": {"primary_color": 0}, "hoist": false, "managed": false, "mentionable": false,
            "permissions": (super::permission::VIEW_CHANNEL | super::permission::SEND_MESSAGES).to_string(),
        }]);
        joined["members"] = json!([{
            "user": {"id": super::BOT_ID.to_string(), "username": "Dara", "bot": true},
            "roles": [], "deaf": false, "mute": false, "flags": 0,
        }]);
        // Discord says so again at each new session.
        for _ in 0..2 {
            self.dispatch(Some(server), "GUILD_CREATE", &joined.to_string());
        }
        open
    }

    /// The server removes the bot, which then gets no events from it and has no access to it.
    pub fn leave_server(&mut self, server: u64) {
        self.servers.remove(&server);
        self.dispatch(Some(server), "GUILD_DELETE", &json!({"id": server.to_string()}).to_string());
        self.servers_left.insert(server);
    }

    pub fn make_unavailable(&mut self, server: u64) {
        let event = json!({"id": server.to_string(), "unavailable": true});
        self.dispatch(Some(server), "GUILD_DELETE", &event.to_string());
    }

    /// A GUILD_CREATE event, which lists the server's channels and its threads that are not archived.
    pub(super) fn guild(&self, id: u64) -> String {
        let (mut channels, mut threads) = (Vec::new(), Vec::new());
        for (channel_id, channel) in
            self.channels.iter().filter(|(_, channel)| channel.home.server == Some(id))
        {
            let mut json = json!({"id": channel_id.to_string(), "name": "games", "type": 0});
            match channel.home.parent {
                None => channels.push(json),
                Some(_) if channel.archived => {}
                Some(parent) => {
                    (json["type"], json["parent_id"]) = (11.into(), parent.to_string().into());
                    threads.push(json);
                }
            }
        }
        json!({
            "id": id.to_string(), "name": "Zuru", "owner_id": "1", "preferred_locale": "en-US",
            "joined_at": "2025-01-01T00:00:00Z", "large": false, "member_count": 2,
            "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
            "mfa_level": 0, "nsfw_level": 0, "system_channel_flags": 0, "premium_tier": 0,
            "premium_progress_bar_enabled": false, "roles": [], "emojis": [], "features": [],
            "stickers": [], "voice_states": [], "members": [], "channels": channels, "threads": threads,
            "presences": [], "stage_instances": [], "guild_scheduled_events": [],
        })
        .to_string()
    }
}
