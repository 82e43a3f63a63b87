//! Messages in Discord's Components V2 form, for which serenity has no builders.

use serde_json::{Value, json};
use serenity::builder::CreateAttachment;

use super::api::Body;
use super::limits::{self, OverLimit};
use crate::chat::{Attachment, Button, Face, Message, Response, Row, Select, Style};

const EPHEMERAL: u32 = 1 << 6;
const COMPONENTS_V2: u32 = 1 << 15;

mod component {
    pub const ROW: u8 = 1;
    pub const BUTTON: u8 = 2;
    pub const SELECT: u8 = 3;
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

/// The first answer to an interaction.
pub fn response(response: Response) -> Result<Body, OverLimit> {
    let (kind, mut body) = match response {
        Response::Public(content) => (callback::MESSAGE, message(content)?),
        Response::Private(content) => {
            let mut body = message(content)?;
            body.json["flags"] = (COMPONENTS_V2 | EPHEMERAL).into();
            (callback::MESSAGE, body)
        }
        Response::Update(content) => (callback::UPDATE, message(content)?),
        Response::Suggestions(items) => {
            limits::check_items(&items)?;
            let choices = items.iter().map(|item| json!({"name": item.label, "value": item.value}));
            (callback::SUGGESTIONS, json!({"choices": Value::from_iter(choices)}).into())
        }
    };
    body.json = Value::from_iter([("type", kind.into()), ("data", body.json)]);
    Ok(body)
}

/// Splits an answer into an acknowledgement, and the edit that then gives its message.
pub fn in_two_steps(answer: &Body) -> (Body, Body) {
    let mut json = answer.json["data"].clone();
    let flags = std::mem::replace(&mut json["flags"], COMPONENTS_V2.into());
    let acknowledgement = if answer.json["type"] == callback::UPDATE {
        json!({"type": callback::UPDATE_LATER})
    } else {
        let flags = if flags == COMPONENTS_V2 { 0 } else { EPHEMERAL };
        json!({"type": callback::MESSAGE_LATER, "data": {"flags": flags}})
    };
    (acknowledgement.into(), Body { json, file: answer.file.clone() })
}

/// A whole message, to post or to replace another with.
pub fn message(message: Message) -> Result<Body, OverLimit> {
    limits::check_message(&message)?;
    let Message { text, attachment, rows, mut pings, picture_first, .. } = message;
    let text = (!text.is_empty()).then(|| json!({"type": component::TEXT, "content": text}));
    let mut top = [text, attachment.as_ref().map(shown)];
    top.rotate_left(picture_first.into());
    let components = top.into_iter().flatten().chain(rows.iter().map(row));
    pings.sort_unstable();
    pings.dedup();
    let pings = Value::from_iter(pings.iter().map(ToString::to_string));
    // An edit that does not list its attachments would keep the old ones too.
    let attachments = attachment
        .iter()
        .map(|file| json!({"id": 0, "filename": file.name, "description": file.alt_text}));
    let json = Value::from_iter([
        ("flags", COMPONENTS_V2.into()),
        ("components", components.collect()),
        ("attachments", attachments.collect()),
        ("allowed_mentions", json!({"parse": [], "users": pings})),
    ]);
    Ok(Body { json, file: attachment.map(|file| CreateAttachment::bytes(file.bytes, file.name)) })
}

fn shown(attachment: &Attachment) -> Value {
    let media = json!({"url": format!("attachment://{}", attachment.name)});
    match &attachment.alt_text {
        Some(alt_text) => {
            json!({"type": component::GALLERY, "items": [{"media": media, "description": alt_text}]})
        }
        None => json!({"type": component::FILE, "file": media}),
    }
}

fn row(row: &Row) -> Value {
    let controls = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Select(menu) => Value::Array(vec![select(menu)]),
    };
    Value::from_iter([("type", component::ROW.into()), ("components", controls)])
}

fn button(button: &Button) -> Value {
    let style = match button.style {
        Style::Primary => 1,
        Style::Secondary => 2,
        Style::Success => 3,
        Style::Danger => 4,
    };
    let mut json = json!({
        "type": component::BUTTON,
        "custom_id": button.id,
        "style": style,
        "disabled": !button.enabled,
    });
    match &button.face {
        Face::Label(label) => json["label"] = label.as_str().into(),
        Face::Emoji(emoji) => json["emoji"] = json!({"name": emoji}),
    }
    json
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
