//! The gateway: logins, resumes, and events on their way to the bot.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::{BOT_ID, Discord, World};

/// How many events a resume can catch up on.
const BACKLOG: usize = 1000;
/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const GUILDS_INTENT: u64 = 1;
const FRAMES_A_MINUTE: usize = 120;

/// A way to lose the connection.
#[derive(Clone, Copy, Debug)]
pub enum Outage {
    /// The socket goes without a word.
    Cut,
    /// Discord asks the bot to reconnect and resume.
    Reconnect,
    /// The session is over, and the bot must log in anew.
    InvalidSession,
    /// After 4003, 4007 and 4009 the session is over.
    Close(u16),
    CloseWithoutCode,
}

/// The gateway has one address for logging in, and READY names another for resuming.
#[derive(Clone, Copy, PartialEq)]
pub enum Address {
    Login,
    Resume,
}

/// `None` cuts the connection.
type Line = UnboundedSender<Option<Message>>;

pub struct Session {
    id: String,
    shards: u32,
    sequence: u64,
    backlog: VecDeque<(u64, String)>,
    /// The events of a silence, each with its kind.
    held_back: Vec<(String, String)>,
    line: Line,
}

pub async fn serve(listener: TcpListener, address: Address, discord: Discord) {
    while let Ok((socket, _)) = listener.accept().await {
        if !discord.world().gateway_is_down {
            tokio::spawn(converse(socket, address, discord.clone()));
        }
    }
}

async fn converse(socket: TcpStream, address: Address, discord: Discord) -> Option<()> {
    socket.set_nodelay(true).ok()?;
    if discord.world().gateway_hangs {
        return std::future::pending().await;
    }
    let mut socket = tokio_tungstenite::accept_async(socket).await.ok()?;
    let (line, mut outgoing) = unbounded_channel();
    say(&line, &json!({"op": 10, "d": {"heartbeat_interval": 41_250}}));
    let mut heard = VecDeque::new();
    loop {
        tokio::select! {
            frame = outgoing.recv() => socket.send(frame??).await.ok()?,
            frame = socket.next() => if let Message::Text(text) = frame?.ok()? {
                heard.retain(|at: &Instant| at.elapsed() < Duration::from_mins(1));
                heard.push_back(Instant::now());
                if heard.len() > FRAMES_A_MINUTE {
                    discord.world().violations.push("too many frames on the gateway".into());
                }
                discord.change(|world| world.hear(&text.parse().unwrap(), address, &line));
            },
        }
    }
}

fn say(line: &Line, json: &Value) {
    line.send(Some(Message::Text(json.to_string()))).ok();
}

fn close(line: &Line, code: u16) {
    let frame = CloseFrame { code: code.into(), reason: "".into() };
    line.send(Some(Message::Close(Some(frame)))).ok();
}

impl Session {
    fn catch_up(&mut self) {
        for (kind, data) in std::mem::take(&mut self.held_back) {
            self.dispatch(&kind, &data);
        }
    }

    fn dispatch(&mut self, kind: &str, data: &str) {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"s":{},"t":"{kind}","d":{data}}}"#, self.sequence);
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back((self.sequence, frame.clone()));
        self.line.send(Some(Message::Text(frame))).ok();
    }
}

impl World {
    /// Sends an event to the shard that serves `server`. Without a session, it is lost.
    pub fn dispatch(&mut self, server: Option<u64>, kind: &str, data: &str) {
        if server.is_some_and(|server| self.servers_left.contains(&server)) {
            return;
        }
        for (&shard, session) in &mut self.sessions {
            if shard_of(server.unwrap_or(0), session.shards) != shard {
                continue;
            } else if !self.silent_shards.contains(&shard) {
                session.catch_up();
                session.dispatch(kind, data);
            } else if kind != "INTERACTION_CREATE" {
                session.held_back.push((kind.to_owned(), data.to_owned()));
            }
        }
    }

    pub fn interrupt(&mut self, outage: Outage) {
        for Session { line, .. } in self.sessions.values() {
            match outage {
                Outage::Cut => drop(line.send(None)),
                Outage::Reconnect => say(line, &json!({"op": 7, "d": null})),
                Outage::InvalidSession => say(line, &json!({"op": 9, "d": false})),
                Outage::Close(code) => close(line, code),
                Outage::CloseWithoutCode => drop(line.send(Some(Message::Close(None)))),
            }
        }
        if matches!(outage, Outage::InvalidSession | Outage::Close(4003 | 4007 | 4009)) {
            self.sessions.clear();
        }
    }

    fn hear(&mut self, frame: &Value, address: Address, line: &Line) {
        let data = &frame["d"];
        let token = data["token"].as_str().map(|token| token.trim_start_matches("Bot "));
        let session = self.sessions.iter().find(|(_, session)| session.line.same_channel(line));
        let shard = session
            .map(|(shard, _)| *shard)
            .or(data["shard"][0].as_u64().map(|shard| shard as u32));
        if shard.is_some_and(|shard| self.silent_shards.contains(&shard)) {
            return;
        }
        match frame["op"].as_u64() {
            Some(1) => {
                if let Some((_, session)) = session.filter(|_| self.keeps_records) {
                    self.heartbeats.push((data.as_u64(), session.sequence));
                }
                say(line, &json!({"op": 11}));
                shard
                    .and_then(|shard| self.sessions.get_mut(&shard))
                    .into_iter()
                    .for_each(Session::catch_up);
            }
            Some(2 | 6) if token != Some(&self.bot_token) => close(line, 4004),
            Some(2) if address == Address::Login => self.log_in(data, line),
            Some(6) if address == Address::Resume => self.resume(data, line),
            op => {
                self.violations.push(format!("the gateway was sent opcode {op:?} at this address"))
            }
        }
    }

    fn log_in(&mut self, data: &Value, line: &Line) {
        let intents = data["intents"].as_u64().unwrap();
        if intents & PRIVILEGED_INTENTS != 0 || intents & GUILDS_INTENT == 0 {
            self.violations.push(format!("the bot asked for the intents {intents:b}"));
            return close(line, 4014);
        }
        let [shard, shards]: [u32; 2] = serde_json::from_value(data["shard"].clone()).unwrap();
        if shards < self.shards_required {
            return close(line, 4011);
        }
        self.logins += 1;
        self.logins_left -= 1;
        if self.logins_left == 0 {
            self.violations.push("the day's logins were used up, so the token was reset".into());
            self.bot_token.clear();
            return close(line, 4004);
        } else if self.rejects_logins {
            return say(line, &json!({"op": 9, "d": false}));
        }
        let id = format!("session-{}", self.logins);
        let servers = self.servers.iter().filter(|&&server| shard_of(server, shards) == shard);
        let unavailable =
            servers.clone().map(|server| json!({"id": server.to_string(), "unavailable": true}));
        let ready = json!({
            "v": 10, "session_id": id, "resume_gateway_url": self.resume_url,
            "shard": [shard, shards], "guilds": Value::from_iter(unavailable),
            "user": {"id": BOT_ID.to_string(), "username": "Dara", "bot": true},
            "application": {"id": BOT_ID.to_string(), "flags": 0},
        });
        let mut session = Session {
            id,
            shards,
            sequence: 0,
            backlog: VecDeque::new(),
            held_back: Vec::new(),
            line: line.clone(),
        };
        session.dispatch("READY", &ready.to_string());
        servers.for_each(|&server| session.dispatch("GUILD_CREATE", &self.guild(server)));
        self.sessions.insert(shard, session);
    }

    fn resume(&mut self, data: &Value, line: &Line) {
        self.resumes_tried.push(Instant::now());
        if self.cuts_resumes {
            return drop(line.send(None));
        }
        let session = self.sessions.values_mut().find(|session| data["session_id"] == *session.id);
        let Some(session) = session else { return say(line, &json!({"op": 9, "d": false})) };
        self.resumes += 1;
        session.line = line.clone();
        let heard = data["seq"].as_u64().unwrap();
        for (_, frame) in session.backlog.iter().filter(|(sequence, _)| *sequence > heard) {
            line.send(Some(Message::Text(frame.clone()))).ok();
        }
        session.dispatch("RESUMED", "{}");
    }
}

fn shard_of(server: u64, shards: u32) -> u32 {
    ((server >> 22) % u64::from(shards)) as u32
}
