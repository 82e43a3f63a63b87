//! Messages in Discord's Components V2 form, for which serenity has no builders.
//!
//! A push notification shows only `content`, which V2 messages lack. So a new message that pings is
//! sent in the classic form, and any edit turns it into V2.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::model::id::EmojiId;

use super::api::Body;
use super::emoji::{EmojiSet, RegisteredEmoji};
use super::limits::{self, OverLimit};
use crate::chat::{self, Attachment, Button, Face, Item, Message, Row, Select, Style};

const NO_LINK_PREVIEWS: u32 = 1 << 2;
const EPHEMERAL: u32 = 1 << 6;
const SILENT: u32 = 1 << 12;
const COMPONENTS_V2: u32 = 1 << 15;

mod component {
    pub const ROW: u8 = 1;
    pub const BUTTON: u8 = 2;
    pub const SELECT: u8 = 3;
    pub const USER_SELECT: u8 = 5;
    pub const TEXT: u8 = 10;
    pub const GALLERY: u8 = 12;
    pub const FILE: u8 = 13;
}

mod callback {
    pub const MESSAGE: u8 = 4;
    pub const MESSAGE_LATER: u8 = 5;
    pub const UPDATE_LATER: u8 = 6;
    pub const UPDATE: u8 = 7;
    pub const SUGGESTIONS: u8 = 8;
}

/// A message that is within Discord's limits.
#[derive(Clone)]
pub struct Payload {
    message: Arc<Message>,
    /// Without them, the message has standard emoji.
    emoji: Option<EmojiSet>,
    /// The message that it replaces already holds its file.
    keeps_file: bool,
}

/// How a message answers an interaction.
#[derive(Clone, Copy)]
pub enum AnswerKind {
    Public,
    Private,
    Update,
}

/// An object with the `type` by which Discord tells its kinds apart.
#[derive(Serialize)]
pub struct WithType<T> {
    #[serde(rename = "type")]
    pub kind: u8,
    #[serde(flatten)]
    pub rest: T,
}

#[derive(Serialize)]
struct CallbackData<'a> {
    data: MessageFields<'a>,
}

#[derive(Serialize)]
struct MessageFields<'a> {
    flags: u32,
    /// `Some(None)` clears a classic message's text.
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Option<String>>,
    components: Vec<Component<'a>>,
    /// An edit without this list keeps the files that the message has.
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Value>,
    allowed_mentions: Value,
    #[serde(flatten)]
    once: Option<Value>,
}

/// A board has some thirty buttons, so those are written straight out, and not built as JSON first.
#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Buttons(WithType<Buttons<'a>>),
    Other(Value),
}

#[derive(Serialize)]
struct Buttons<'a> {
    components: Vec<WithType<ButtonFields<'a>>>,
}

#[derive(Serialize)]
struct ButtonFields<'a> {
    custom_id: &'a str,
    style: u8,
    disabled: bool,
    #[serde(flatten)]
    face: FaceField<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum FaceField<'a> {
    Label(&'a str),
    Emoji {
        name: &'a str,
    },
    #[serde(rename = "emoji")]
    OwnEmoji {
        id: EmojiId,
        name: &'a str,
        animated: bool,
    },
}

impl AnswerKind {
    fn flags(self) -> u32 {
        if let AnswerKind::Private = self { EPHEMERAL } else { 0 }
    }

    /// The callback that carries the whole message.
    pub fn callback(self, message: &Payload) -> Body {
        let kind = if let AnswerKind::Update = self { callback::UPDATE } else { callback::MESSAGE };
        let data = match self {
            AnswerKind::Public => message.to_post(),
            AnswerKind::Private => {
                MessageFields { flags: COMPONENTS_V2 | EPHEMERAL, ..message.content() }
            }
            AnswerKind::Update => message.to_edit(),
        };
        message.with_file(WithType { kind, rest: CallbackData { data } })
    }

    /// The deferred response, after which an edit sends the message.
    pub fn deferral(self) -> Body {
        Body::from(match self {
            AnswerKind::Update => json!({"type": callback::UPDATE_LATER}),
            _ => json!({"type": callback::MESSAGE_LATER, "data": {"flags": self.flags()}}),
        })
    }
}

/// The callback for autocomplete.
pub fn suggestions(items: &[Item]) -> Result<Body, OverLimit> {
    limits::check_items(items)?;
    let choices = items.iter().map(|item| json!({"name": item.label, "value": item.value}));
    Ok(json!({"type": callback::SUGGESTIONS, "data": {"choices": Value::from_iter(choices)}})
        .into())
}

impl Payload {
    pub fn new(mut message: Message) -> Result<Payload, OverLimit> {
        limits::check_message(&message)?;
        message.pings.sort_unstable();
        message.pings.dedup();
        Ok(Payload { message: Arc::new(message), emoji: None, keeps_file: false })
    }

    pub fn has_file(&self) -> bool {
        self.message.attachment.is_some()
    }

    /// The plain form, for where Discord refuses the file. `explains` adds a line that says so.
    pub fn without_file(&self, explains: bool) -> Payload {
        let mut message = Message::clone(&self.message).without_attachment(explains);
        message.text = message.text.chars().take(chat::MOST_TEXT_CHARS).collect();
        Payload { message: Arc::new(message), ..self.clone() }
    }

    pub fn with_emoji(&self, emoji: Option<EmojiSet>) -> Payload {
        Payload { emoji, ..self.clone() }
    }

    /// The edit that refers to the file without uploading it.
    pub fn keeping_file(&self) -> Payload {
        Payload { keeps_file: true, ..self.clone() }
    }

    pub fn file_checksum(&self) -> Option<u32> {
        self.message.attachment.as_ref().map(|file| libdeflater::crc32(&file.bytes))
    }

    /// Whether posting it notifies anyone.
    pub fn pings(&self) -> bool {
        !self.message.pings.is_empty()
    }

    /// The whole message, to replace another with.
    pub fn body(&self) -> Body {
        self.with_file(self.to_edit())
    }

    pub fn body_to_post(&self) -> Body {
        self.with_file(self.to_post())
    }

    fn to_edit(&self) -> MessageFields<'_> {
        MessageFields { content: Some(None), ..self.content() }
    }

    fn to_post(&self) -> MessageFields<'_> {
        let Message { text, rows, .. } = &*self.message;
        if !self.pings() {
            MessageFields { flags: COMPONENTS_V2 | SILENT, ..self.content() }
        } else if limits::fits_classic(&self.message) {
            // A notification would show the application's emoji as their names.
            let content = Some(Some(chat::with_counters(text, |_| None)));
            let components =
                rows.iter().map(|controls| row(controls, self.emoji.as_ref())).collect();
            MessageFields { flags: NO_LINK_PREVIEWS, content, components, ..self.content() }
        } else {
            self.content()
        }
    }

    /// A post with a nonce. If Discord has lately seen the nonce, it returns the earlier message.
    pub fn body_to_post_once(&self, nonce: &str) -> Body {
        let once = Some(json!({"nonce": nonce, "enforce_nonce": true}));
        self.with_file(MessageFields { once, ..self.to_post() })
    }

    fn with_file(&self, json: impl Serialize) -> Body {
        Body {
            // Only a map with keys that are not text could fail.
            json: serde_json::to_string(&json).unwrap_or_default(),
            file: self.message.attachment.clone().filter(|_| !self.keeps_file),
        }
    }

    /// With the application's counters, unless their markup would make it too long.
    fn text(&self) -> String {
        let markup = |emoji| {
            let RegisteredEmoji { id, name } = self.emoji.as_ref()?.get(&emoji)?;
            Some(format!("<:{name}:{id}>"))
        };
        Some(chat::with_counters(&self.message.text, markup))
            .filter(|text| text.chars().count() <= chat::MOST_TEXT_CHARS)
            .unwrap_or_else(|| chat::with_counters(&self.message.text, |_| None))
    }

    fn content(&self) -> MessageFields<'_> {
        let Message { attachment, rows, pings, picture_first, .. } = &*self.message;
        let text = self.text();
        let text = (!text.is_empty()).then(|| json!({"type": component::TEXT, "content": text}));
        let mut top = [text, attachment.as_ref().map(attachment_component)];
        top.rotate_left((*picture_first).into());
        let top = top.into_iter().flatten().map(Component::Other);
        let pings = Value::from_iter(pings.iter().map(ToString::to_string));
        let attachments = attachment
            .iter()
            .map(|file| json!({"id": 0, "filename": file.name, "description": file.alt_text}));
        MessageFields {
            flags: COMPONENTS_V2,
            content: None,
            components: top
                .chain(rows.iter().map(|controls| row(controls, self.emoji.as_ref())))
                .collect(),
            attachments: (!self.keeps_file).then(|| attachments.collect()),
            allowed_mentions: json!({"parse": [], "users": pings}),
            once: None,
        }
    }
}

fn attachment_component(attachment: &Attachment) -> Value {
    let media = json!({"url": format!("attachment://{}", attachment.name)});
    match &attachment.alt_text {
        Some(alt_text) => {
            json!({"type": component::GALLERY, "items": [{"media": media, "description": alt_text}]})
        }
        None => json!({"type": component::FILE, "file": media}),
    }
}

fn row<'a>(row: &'a Row, emoji: Option<&'a EmojiSet>) -> Component<'a> {
    match row {
        Row::Buttons(buttons) => {
            let components = buttons.iter().map(|each| button(each, emoji)).collect();
            Component::Buttons(WithType { kind: component::ROW, rest: Buttons { components } })
        }
        Row::MemberSelect { id, placeholder } => {
            let select = json!({"type": component::USER_SELECT, "custom_id": id, "placeholder": placeholder});
            Component::Other(json!({"type": component::ROW, "components": [select]}))
        }
        Row::Select(menu) => {
            Component::Other(json!({"type": component::ROW, "components": [select(menu)]}))
        }
    }
}

fn button<'a>(button: &'a Button, emoji: Option<&'a EmojiSet>) -> WithType<ButtonFields<'a>> {
    let style = match button.style {
        Style::Primary => 1,
        Style::Secondary => 2,
        Style::Success => 3,
        Style::Danger => 4,
    };
    let own = button.emoji.and_then(|wanted| Some((wanted.is_animated(), emoji?.get(&wanted)?)));
    let face = match (own, &button.face) {
        (Some((animated, RegisteredEmoji { id, name })), _) => {
            FaceField::OwnEmoji { id: *id, name, animated }
        }
        (None, Face::Label(label)) => FaceField::Label(label),
        (None, Face::Emoji(name)) => FaceField::Emoji { name },
    };
    let rest = ButtonFields { custom_id: &button.id, style, disabled: !button.enabled, face };
    WithType { kind: component::BUTTON, rest }
}

fn select(select: &Select) -> Value {
    let options = select.items.iter().map(|item| {
        let chosen = select.chosen.as_ref() == Some(&item.value);
        json!({"label": item.label, "value": item.value, "default": chosen})
    });
    json!({
        "type": component::SELECT,
        "custom_id": select.id,
        "placeholder": select.placeholder,
        "options": Value::from_iter(options),
    })
}
