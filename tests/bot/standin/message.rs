//! A message as people see it, and the rules that its payload must keep.

use std::collections::HashSet;
use std::fmt;
use std::time::SystemTime;

use axum::body::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::BOT_ID;

pub(super) const EPHEMERAL: u64 = 1 << 6;
const NO_LINK_PREVIEWS: u64 = 1 << 2;
const SILENT: u64 = 1 << 12;
const COMPONENTS_V2: u64 = 1 << 15;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// The only person who sees it, if it is private.
    pub viewer: Option<u64>,
    pub text: String,
    #[serde(skip)]
    pub file: Option<File>,
    /// Empty unless the file is shown as a picture.
    pub alt_text: String,
    /// The picture stands above the text.
    #[serde(skip)]
    pub picture_first: bool,
    pub rows: Vec<Vec<Control>>,
    /// Who is mentioned in the text, and may be notified.
    pub pinged: Vec<u64>,
    /// Its text is `content`, which is all that a push notification shows.
    #[serde(skip)]
    pub is_classic: bool,
    /// It rings nobody's phone.
    #[serde(skip)]
    pub is_silent: bool,
    #[serde(skip)]
    pub components: Components,
    /// When it came to be as it is.
    #[serde(skip)]
    pub shown_at: Option<SystemTime>,
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub bytes: Bytes,
}

/// The JSON that was sent, which comes back to the bot with every press.
#[derive(Clone, Default)]
pub struct Components(String);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Control {
    pub id: String,
    /// A button's label or emoji, or a select's placeholder.
    pub face: String,
    pub enabled: bool,
    /// A select's labels and values.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<(String, String)>,
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes)", self.name, self.bytes.len())
    }
}

impl fmt::Debug for Components {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

#[derive(Deserialize)]
struct Payload {
    flags: u64,
    components: Vec<Component>,
    /// Discord does without these two, but then old files pile up, and any mention pings.
    attachments: Vec<Attachment>,
    allowed_mentions: Mentions,
    content: Option<String>,
    embeds: Option<Value>,
}

#[derive(Deserialize)]
struct Attachment {
    id: u64,
    filename: String,
    description: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mentions {
    parse: Vec<String>,
    users: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Component {
    #[serde(rename = "type")]
    kind: u8,
    components: Vec<Component>,
    content: String,
    items: Vec<Picture>,
    file: Option<Media>,
    custom_id: String,
    style: u8,
    disabled: bool,
    label: Option<String>,
    emoji: Option<Emoji>,
    placeholder: String,
    options: Vec<SelectOption>,
}

#[derive(Deserialize)]
struct Picture {
    media: Media,
    description: String,
}

#[derive(Deserialize)]
struct Media {
    url: String,
}

#[derive(Deserialize)]
struct Emoji {
    id: Option<String>,
    name: String,
}

#[derive(Deserialize)]
struct SelectOption {
    label: String,
    value: String,
    default: bool,
}

pub(super) fn require(holds: bool, rule: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(rule.to_owned()) }
}

pub(super) fn sized(what: &str, text: &str, most: usize) -> Result<(), String> {
    if (1..=most).contains(&text.chars().count()) {
        Ok(())
    } else {
        Err(format!("{what} has 1 to {most} characters: {text:?}"))
    }
}

impl Message {
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().flatten()
    }

    pub fn control(&self, face: &str) -> Option<&Control> {
        self.controls().find(|control| control.face == face)
    }

    /// The text of the attached file.
    pub fn file_text(&self) -> &str {
        std::str::from_utf8(&self.file.as_ref().expect("no file").bytes).unwrap()
    }

    /// Reads a payload, and whether it asks to be private. The error is the rule that it breaks.
    pub(super) fn read(json: &Value, file: Option<File>) -> Result<(Message, bool), String> {
        let payload = Payload::deserialize(json).map_err(|error| error.to_string())?;
        let flags = payload.flags & !(EPHEMERAL | SILENT | NO_LINK_PREVIEWS);
        require(flags & !COMPONENTS_V2 == 0, "only some flags can be set")?;
        let (is_classic, is_silent) = (flags == 0, payload.flags & SILENT != 0);
        require(payload.embeds.is_none(), "the stand-in knows no embeds")?;
        if is_classic {
            sized(
                "a classic message's content",
                payload.content.as_deref().unwrap_or_default(),
                2000,
            )?;
            let are_rows = payload.components.iter().all(|component| component.kind == 1);
            require(
                are_rows && payload.components.len() <= 5,
                "a classic message has up to 5 rows",
            )?;
        } else {
            require(payload.content.is_none(), "V2 has no content")?;
            let count: usize = payload.components.iter().map(|top| 1 + top.components.len()).sum();
            require((1..=40).contains(&count), "a message has 1 to 40 components")?;
        }
        check_file(file.as_ref(), &payload.attachments)?;

        let components = Components(json["components"].to_string());
        let text = payload.content.unwrap_or_default();
        let mut message =
            Message { text, file, components, is_classic, is_silent, ..Message::default() };
        let mut referred = Vec::new();
        // A classic message shows its files without a component.
        for file in payload.attachments.iter().filter(|_| is_classic) {
            message.alt_text = file.description.clone().unwrap_or_default();
            referred.push(format!("attachment://{}", file.filename));
        }
        for mut component in payload.components {
            match component.kind {
                1 => message.rows.push(row(component.components)?),
                10 => {
                    sized("a text", &component.content, 4000)?;
                    require(!component.content.trim().is_empty(), "a text is not blank")?;
                    message.text += &component.content;
                }
                12 => {
                    let picture = component.items.pop().ok_or("a gallery has a picture")?;
                    sized("alt text", &picture.description, 1024)?;
                    (message.alt_text, message.picture_first) =
                        (picture.description, message.text.is_empty());
                    referred.push(picture.media.url);
                }
                13 => referred.push(component.file.ok_or("a file component has a file")?.url),
                other => return Err(format!("a component of type {other} is not at the top")),
            }
        }
        require(message.text.chars().count() <= 4000, "a message has 4,000 characters")?;
        let uploaded = message.file.iter().map(|file| format!("attachment://{}", file.name));
        require(uploaded.eq(referred), "the components refer to exactly the files uploaded")?;
        require(are_distinct(message.controls().map(|control| &control.id)), "ids are unique")?;

        let Mentions { parse, users } = payload.allowed_mentions;
        require(parse.is_empty(), "only people who are named may be pinged")?;
        require(users.len() <= 100 && are_distinct(users.iter()), "100 distinct pings at most")?;
        let mentioned = users.iter().filter(|user| message.text.contains(&format!("<@{user}>")));
        message.pinged = mentioned.filter_map(|user| user.parse().ok()).collect();
        Ok((message, payload.flags & EPHEMERAL != 0))
    }

    /// As the API and the gateway give it.
    pub(super) fn wire(&self) -> String {
        let Message { id, channel, viewer, components: Components(components), .. } = self;
        let components = if components.is_empty() { "[]" } else { components };
        let flags = COMPONENTS_V2 | if viewer.is_some() { EPHEMERAL } else { 0 };
        format!(
            r#"{{"id":"{id}","channel_id":"{channel}","type":0,"flags":{flags},"content":"",
            "author":{{"id":"{BOT_ID}","username":"Dara","bot":true}},"components":{components},
            "timestamp":"2025-01-01T00:00:00Z","tts":false,"pinned":false,"mention_everyone":false,
            "mentions":[],"mention_roles":[],"attachments":[],"embeds":[]}}"#
        )
    }
}

pub(super) fn are_distinct<'a, T: AsRef<str> + ?Sized + 'a>(
    mut texts: impl Iterator<Item = &'a T>,
) -> bool {
    let mut seen = HashSet::new();
    texts.all(|text| seen.insert(text.as_ref()))
}

fn check_file(file: Option<&File>, listed: &[Attachment]) -> Result<(), String> {
    let (file, listed) = match (file, listed) {
        (None, []) => return Ok(()),
        (Some(file), [listed]) if listed.id == 0 && listed.filename == file.name => (file, listed),
        _ => return Err("the attachments listed are the files uploaded".to_owned()),
    };
    listed.description.iter().try_for_each(|text| sized("a description", text, 1024))?;
    require((1..=10 << 20).contains(&file.bytes.len()), "a file has at most 10 MiB")?;
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
    require(file.name.chars().all(is_plain), "a file that is referred to has a plain name")?;
    let signature: &[u8] = match file.name.rsplit('.').next() {
        Some("png") => b"\x89PNG",
        Some("gif") => b"GIF89a",
        _ => b"",
    };
    require(file.bytes.starts_with(signature), "a file is what its name says")
}

fn row(components: Vec<Component>) -> Result<Vec<Control>, String> {
    let room = if components.iter().all(|component| component.kind == 2) { 5 } else { 1 };
    require((1..=room).contains(&components.len()), "a row has 1 to 5 buttons, or a select")?;
    components.into_iter().map(control).collect()
}

fn control(component: Component) -> Result<Control, String> {
    let Component { custom_id: id, options, .. } = component;
    sized("a custom_id", &id, 100)?;
    let face = match (component.kind, component.label, component.emoji) {
        (2, ..) if !(1..=4).contains(&component.style) => return Err("a button's style".to_owned()),
        (2, Some(label), None) => {
            sized("a label", &label, 80)?;
            require(!label.trim().is_empty(), "a label is not blank")?;
            label
        }
        (2, None, Some(Emoji { id, name })) => {
            require(id.is_some() == name.is_ascii(), "an emoji is standard, or has an id")?;
            name
        }
        (5, None, None) => {
            require(options.is_empty(), "a select of users has no options")?;
            sized("a placeholder", &component.placeholder, 150)?;
            component.placeholder
        }
        (3, None, None) => {
            require(component.placeholder.chars().count() <= 150, "a placeholder's length")?;
            require((1..=25).contains(&options.len()), "a select has 1 to 25 options")?;
            require(are_distinct(options.iter().map(|option| &option.value)), "distinct values")?;
            require(options.iter().filter(|option| option.default).count() <= 1, "one default")?;
            for option in &options {
                sized("an option's label", &option.label, 100)?;
                sized("an option's value", &option.value, 100)?;
            }
            component.placeholder
        }
        _ => return Err("a control is a select, or a button with one face".to_owned()),
    };
    let options = options.into_iter().map(|option| (option.label, option.value)).collect();
    Ok(Control { id, face, enabled: !component.disabled, options })
}

#[test]
fn the_stand_in_refuses_what_discord_does() {
    use serde_json::json;

    let button = |id: &str| json!({"type": 2, "style": 1, "custom_id": id, "label": "a1"});
    let row =
        |ids: &str| json!({"type": 1, "components": Vec::from_iter(ids.split(' ').map(button))});
    let text = |chars| json!({"type": 10, "content": "é".repeat(chars)});
    let read = |field: &str, value: Value| {
        let mut json = json!({
            "flags": COMPONENTS_V2, "components": [text(1)], "attachments": [],
            "allowed_mentions": {"parse": [], "users": []},
        });
        json[field] = value;
        Message::read(&json, None).map(drop)
    };
    assert_eq!(read("components", json!([text(4000), row("a b c d e")])), Ok(()));
    let missing_file = json!({"type": 13, "file": {"url": "attachment://game.txt"}});
    for (field, value) in [
        ("components", json!([])),
        ("components", json!([text(2000), text(2001)])),
        ("components", json!([row("a b c d e f")])),
        ("components", json!([row("a b"), row("b c")])),
        ("components", json!([row(&"a".repeat(101))])),
        ("components", json!([missing_file])),
        ("components", (0..21).map(|id| row(&id.to_string())).collect()),
        ("content", json!("text")),
        ("flags", json!(0)),
        ("attachments", Value::Null),
        ("allowed_mentions", json!({"parse": ["everyone"], "users": []})),
    ] {
        assert!(read(field, value.clone()).is_err(), "{field}: {value}");
    }
}
