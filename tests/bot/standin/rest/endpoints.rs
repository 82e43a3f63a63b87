//! What each endpoint does.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Incoming, Refusal};
use crate::standin::message::{EPHEMERAL, File, require, sized};
use crate::standin::permission::*;
use crate::standin::permissions::INVITED;
use crate::standin::{Answer, AppEmoji, BOT_ID, Home, Message, Reply, Route, World, commands};

const NOT_FOUND: Refusal = Refusal::Code(404, 0);
const UNKNOWN_CHANNEL: Refusal = Refusal::Code(404, 10003);
const UNKNOWN_MESSAGE: Refusal = Refusal::Code(404, 10008);
const UNKNOWN_WEBHOOK: Refusal = Refusal::Code(404, 10015);
const UNKNOWN_INTERACTION: Refusal = Refusal::Code(404, 10062);
const ALREADY_ANSWERED: Refusal = Refusal::Code(400, 40060);
const NO_ACCESS: Refusal = Refusal::Code(403, 50001);
const NOT_A_TEXT_CHANNEL: Refusal = Refusal::Code(400, 50008);
const NO_PERMISSION: Refusal = Refusal::Code(403, 50013);
const INVALID_BODY: Refusal = Refusal::Code(400, 50035);
const UPLOADS_LIMITED: Refusal = Refusal::Code(403, 400_001);
const INVALID_WEBHOOK_TOKEN: Refusal = Refusal::Code(401, 50027);
const ARCHIVED: Refusal = Refusal::Code(400, 50083);
const NOT_IN_THIS_CHANNEL_TYPE: Refusal = Refusal::Code(400, 50024);
const ENTRY_POINT_LEFT_OUT: Refusal = Refusal::Code(400, 50240);
const LOCKED: Refusal = Refusal::Code(403, 160_005);
const THREAD_EXISTS: Refusal = Refusal::Code(400, 160_004);

/// The role that Discord makes for the bot, with the permissions of its invite link.
const BOT_ROLE: &str = "100000000000000003";

/// The JSON of a 200, or `None` for a 204.
type Outcome = Result<Option<String>, Refusal>;

impl World {
    pub(super) fn carry_out(&mut self, call: Incoming) -> Outcome {
        if call.file.is_some() {
            self.admit_upload(&call)?;
        }
        if self.has_unknown_emoji(call.json.get("data").unwrap_or(&call.json)) {
            return Err(Refusal::InvalidEmoji);
        }
        let json = match call.route {
            Route::ListEmoji | Route::CreateEmoji if !self.takes_emoji => return Err(NOT_FOUND),
            Route::ListEmoji => {
                json!({"items": Value::from_iter(self.emoji.iter().map(AppEmoji::wire))})
            }
            Route::CreateEmoji => self.create_emoji(&call.json)?,
            Route::Application => {
                let installs = ["0", "1"].into_iter().take(1 + usize::from(self.user_install));
                let mut application = json!({
                    "id": BOT_ID.to_string(), "name": "Dara", "bot": {"id": BOT_ID.to_string()},
                    "integration_types_config": Value::from_iter(installs.map(|kind| (kind, json!({})))),
                    "interactions_endpoint_url": null,
                });
                if let Some(url) = &self.privacy_policy {
                    application["privacy_policy_url"] = url.as_str().into();
                }
                application
            }
            Route::GatewayBot => json!({
                "url": self.gateway_url, "shards": self.shards,
                "session_start_limit":
                    {"total": 1000, "remaining": self.logins_left, "reset_after": 3_600_000, "max_concurrency": 1},
            }),
            Route::ListCommands => self.commands.clone().into(),
            Route::Register => {
                let commands = call.json.as_array().ok_or("commands are a list".to_owned())?;
                commands::check(commands, self.user_install)?;
                let is_too_large =
                    |command: &Value| commands::size_with_translations(command) > 8000;
                if self.counts_translations && commands.iter().any(is_too_large) {
                    return Err(INVALID_BODY);
                }
                let has_entry_point =
                    |list: &[Value]| list.iter().any(|command| command["type"] == 4);
                if has_entry_point(&self.commands) && !has_entry_point(commands) {
                    return Err(ENTRY_POINT_LEFT_OUT);
                }
                self.commands.clone_from(commands);
                let mut registered = commands.clone();
                for (command, id) in registered.iter_mut().zip(commands::FIRST_ID..) {
                    command["id"] = id.to_string().into();
                }
                registered.into()
            }
            Route::OpenDirectMessages => {
                let user = call.json["recipient_id"].as_str().and_then(|id| id.parse().ok());
                let (user, new) = (user.ok_or("a recipient has an id".to_owned())?, self.new_id());
                let channel = *self.direct_channels.entry(user).or_insert(new);
                self.channels.entry(channel).or_default();
                json!({"id": channel.to_string(), "type": 1})
            }
            Route::GetChannel => {
                self.check_permissions(&call)?;
                let channel = &self.channels[&call.target];
                let everyone = channel.home.server.unwrap_or(0).to_string();
                let overwrite = json!({"id": everyone, "type": 0, "allow": "0", "deny": channel.denied.to_string()});
                json!({"id": call.target.to_string(), "type": 0, "permission_overwrites": [overwrite]})
            }
            Route::GetRoles => json!([
                {"id": call.target.to_string(), "permissions": "0"},
                {"id": BOT_ROLE, "permissions": INVITED.to_string()},
            ]),
            Route::GetOwnMember => json!({"user": {"id": BOT_ID.to_string()}, "roles": [BOT_ROLE]}),
            Route::Callback => return self.call_back(call),
            route if route.is_by_interaction() => return self.by_token(call),
            _ => return self.by_channel(call),
        };
        Ok(Some(json.to_string()))
    }

    fn admit_upload(&self, call: &Incoming) -> Result<(), Refusal> {
        let channel = self
            .interactions
            .get(&call.target)
            .map_or(call.target, |interaction| interaction.channel);
        let server = self.channels.get(&channel).and_then(|channel| channel.home.server);
        if server.is_some_and(|server| self.uploads_limited.contains(&server)) {
            Err(UPLOADS_LIMITED)
        } else if self.refuses_pictures_in_edits
            && matches!(call.route, Route::Edit | Route::TokenEdit)
        {
            Err(INVALID_BODY)
        } else {
            Ok(())
        }
    }

    fn check_permissions(&self, call: &Incoming) -> Result<(), Refusal> {
        let channel = self.channels.get(&call.target).ok_or(UNKNOWN_CHANNEL)?;
        let held = self.permissions_in(call.target);
        let needed = match call.route {
            Route::Post if channel.home.parent.is_some() => SEND_MESSAGES_IN_THREADS,
            Route::Post => SEND_MESSAGES,
            Route::OpenThread => CREATE_PUBLIC_THREADS,
            Route::AddToThread => SEND_MESSAGES_IN_THREADS,
            _ => 0,
        } | if call.file.is_some() { ATTACH_FILES } else { 0 };
        if held & VIEW_CHANNEL == 0 {
            Err(NO_ACCESS)
        } else if held & needed != needed {
            Err(NO_PERMISSION)
        } else if channel.is_forum && call.route == Route::Post {
            Err(NOT_A_TEXT_CHANNEL)
        } else {
            Ok(())
        }
    }

    fn call_back(&mut self, call: Incoming) -> Outcome {
        let interaction = self.interactions.get(&call.target).ok_or(UNKNOWN_INTERACTION)?;
        let (user, channel, delay) =
            (interaction.user, interaction.channel, interaction.sent.elapsed());
        if interaction.acknowledged.is_none() {
            return Err(ALREADY_ANSWERED);
        } else if delay > self.answer_within {
            return Err(UNKNOWN_INTERACTION);
        }
        let (kind, data) = (call.json["type"].as_u64(), &call.json["data"]);
        let reply = match (kind, interaction.is_autocomplete, interaction.pressed) {
            (Some(8), true, _) => {
                let (labels, values) = suggestions(data)?.into_iter().unzip();
                self.suggested_labels = labels;
                Reply::Suggestions(values)
            }
            (Some(4), false, _) => {
                let (message, is_private) = Message::read(data, call.file)?;
                if is_private || interaction.forces_private {
                    Reply::Private(self.create(channel, Some(user), message)?)
                } else {
                    Reply::Public(self.create(channel, None, message)?)
                }
            }
            (Some(5), false, _) => {
                let flags = data["flags"].as_u64().unwrap_or(0);
                require(flags & !EPHEMERAL == 0, "an acknowledgement takes one flag only")?;
                let thinking = Message { text: "Dara is thinking…".into(), ..Message::default() };
                match flags == EPHEMERAL || interaction.forces_private {
                    true => Reply::Private(self.create(channel, Some(user), thinking)?),
                    false => Reply::Public(self.create(channel, None, thinking)?),
                }
            }
            (Some(6), false, Some(pressed)) => {
                Reply::Update(self.message(pressed).ok_or(UNKNOWN_MESSAGE)?)
            }
            (Some(7), false, Some(pressed)) => Reply::Update(self.edit(pressed, data, call.file)?),
            _ => return Err(format!("an answer of type {kind:?} does not fit").into()),
        };
        let mut response = format!(r#"{{"interaction":{{"id":"{}","type":2"#, call.target);
        response += &match reply.message() {
            Some(message) => format!(
                r#","response_message_id":"{}"}},"resource":{{"type":{},"message":{}}}}}"#,
                message.id,
                call.json["type"],
                message.wire()
            ),
            None => "}}".to_owned(),
        };
        let interaction = self.interactions.get_mut(&call.target).unwrap();
        interaction.original = reply.message().map(|message| message.id);
        interaction.acknowledged.take().unwrap().send(()).ok();
        if matches!(kind, Some(5 | 6)) {
            interaction.deferred = Some(reply);
        } else {
            interaction.waiter.take().unwrap().send(Answer { reply, delay }).ok();
        }
        Ok(call.with_response.then_some(response))
    }

    fn by_token(&mut self, call: Incoming) -> Outcome {
        let interaction = self.interactions.get(&call.target).ok_or(UNKNOWN_WEBHOOK)?;
        let original = interaction.original.ok_or(UNKNOWN_WEBHOOK)?;
        if interaction.is_expired {
            return Err(INVALID_WEBHOOK_TOKEN);
        }
        if call.route == Route::FollowUp {
            require(call.file.is_none(), "a V2 follow-up has no file")?;
            let (message, is_private) = Message::read(&call.json, None)?;
            let viewer = (is_private || interaction.forces_private).then_some(interaction.user);
            let message = self.create(interaction.channel, viewer, message)?;
            self.interactions.get_mut(&call.target).unwrap().follow_ups.push(message.id);
            return Ok(Some(message.wire()));
        }
        let id = call.message.unwrap_or(original);
        require(id == original || interaction.follow_ups.contains(&id), "a token's own message")?;
        let (target, is_edit) = (call.target, call.route == Route::TokenEdit);
        let outcome = self.act_on(id, call)?;
        let (edited, interaction) = (self.message(id), self.interactions.get_mut(&target).unwrap());
        if let Some((mut reply, edited)) = interaction.deferred.take_if(|_| is_edit).zip(edited) {
            if let Reply::Public(shown) | Reply::Private(shown) | Reply::Update(shown) = &mut reply
            {
                *shown = edited;
            }
            let delay = interaction.sent.elapsed();
            interaction.waiter.take().unwrap().send(Answer { reply, delay }).ok();
        }
        Ok(outcome)
    }

    fn by_channel(&mut self, call: Incoming) -> Outcome {
        self.check_permissions(&call)?;
        if call.route == Route::EditThread {
            let thread = self.channel(call.target);
            if thread.is_locked {
                return Err(LOCKED);
            }
            thread.archived =
                call.json["archived"].as_bool().ok_or("archived or not".to_owned())?;
            return Ok(Some(json!({"id": call.target.to_string(), "type": 11}).to_string()));
        }
        if let (Route::AddToThread, Some(user)) = (call.route, call.message) {
            let thread = self.channel(call.target);
            if thread.archived {
                return Err(ARCHIVED);
            }
            thread.members.insert(user);
            return Ok(None);
        }
        let Some(id) = call.message else { return self.post(call) };
        let is_here =
            |message: &Arc<Message>| message.channel == call.target && message.viewer.is_none();
        self.message(id).filter(is_here).ok_or(UNKNOWN_MESSAGE)?;
        if call.route == Route::OpenThread {
            self.open_thread(id, call)
        } else {
            self.act_on(id, call)
        }
    }

    fn post(&mut self, call: Incoming) -> Outcome {
        let (message, is_private) = Message::read(&call.json, call.file)?;
        require(!is_private, "only an interaction's message can be private")?;
        let nonce = call.json["nonce"].as_str().unwrap_or_default();
        sized("a nonce", nonce, 25)?;
        require(call.json["enforce_nonce"] == true, "a post's nonce is enforced")?;
        if !self.nonces.contains_key(nonce) {
            let message = self.create(call.target, None, message)?;
            self.nonces.insert(nonce.to_owned(), message);
        }
        Ok(Some(self.nonces[nonce].wire()))
    }

    fn open_thread(&mut self, from: u64, call: Incoming) -> Outcome {
        sized("a thread's name", call.json["name"].as_str().unwrap_or_default(), 100)?;
        let home = self.channels[&call.target].home;
        if home.parent.is_some() {
            return Err(NOT_IN_THIS_CHANNEL_TYPE);
        } else if self.channels.contains_key(&from) {
            return Err(THREAD_EXISTS);
        }
        self.add_channel(from, Home { parent: Some(call.target), ..home });
        Ok(Some(json!({"id": from.to_string(), "type": 11}).to_string()))
    }

    fn act_on(&mut self, id: u64, call: Incoming) -> Outcome {
        let message = self.message(id).ok_or(UNKNOWN_MESSAGE)?;
        Ok(match call.route {
            Route::TokenGet => Some(message.wire()),
            Route::TokenEdit | Route::Edit => Some(self.edit(id, &call.json, call.file)?.wire()),
            _ => {
                self.delete_message(id);
                None
            }
        })
    }

    fn create(
        &mut self,
        channel: u64,
        viewer: Option<u64>,
        message: Message,
    ) -> Result<Arc<Message>, Refusal> {
        let place = self.channels.get_mut(&channel).ok_or(UNKNOWN_CHANNEL)?;
        if place.is_locked && viewer.is_none() {
            return Err(LOCKED);
        }
        // A new message wakes an archived thread.
        place.archived &= viewer.is_some();
        if place.home.parent.is_some() && viewer.is_none() {
            place.members.extend(&message.pinged);
        }
        let push = if message.is_classic { message.text.as_str() } else { "" };
        let rung = message.pinged.iter().filter(|_| !message.is_silent);
        self.notifications.extend(rung.map(|&user| (user, push.to_owned())));
        let id = self.new_id();
        Ok(self.put(Message { id, channel, viewer, ..message }))
    }

    fn edit(&mut self, id: u64, json: &Value, file: Option<File>) -> Result<Arc<Message>, Refusal> {
        let (mut json, mut file) = (json.clone(), file);
        if json.get("attachments").is_none() && file.is_none() {
            // The message keeps its file, and Discord refuses a reference to any other.
            let held = self.message(id).ok_or(UNKNOWN_MESSAGE)?.file.clone();
            let is_named = |held: &File| {
                json["components"].to_string().contains(&format!("attachment://{}", held.name))
            };
            let held =
                held.filter(|held| self.keeps_files && is_named(held)).ok_or(INVALID_BODY)?;
            json["attachments"] = json!([{"id": 0, "filename": held.name}]);
            file = Some(held);
        }
        let json = &json;
        let (message, is_private) = Message::read(json, file)?;
        let Message { channel, viewer, .. } = *self.message(id).ok_or(UNKNOWN_MESSAGE)?;
        require(!is_private, "who sees a message is fixed when it is made")?;
        let was_classic = self.message(id).is_some_and(|old| old.is_classic);
        require(was_classic || !message.is_classic, "the V2 flag cannot be taken off")?;
        let is_cleared = json.get("content") == Some(&Value::Null);
        require(
            !was_classic || message.is_classic || is_cleared,
            "to become V2, the content is cleared",
        )?;
        if self.channels[&channel].archived {
            return Err(ARCHIVED);
        }
        // An edit notifies nobody.
        Ok(self.put(Message { id, channel, viewer, pinged: Vec::new(), ..message }))
    }
}

fn suggestions(data: &Value) -> Result<Vec<(String, String)>, String> {
    let choices = data["choices"].as_array().ok_or("suggestions are a list")?;
    require(choices.len() <= 25, "there are at most 25 suggestions")?;
    let value = |choice: &Value| {
        let [name, value] =
            ["name", "value"].map(|field| choice[field].as_str().unwrap_or_default());
        sized("a suggestion's name", name, 100)?;
        sized("a suggestion's value", value, 100).map(|()| (name.to_owned(), value.to_owned()))
    };
    choices.iter().map(value).collect()
}
