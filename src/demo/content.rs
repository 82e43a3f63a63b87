//! What a message holds, in the shape that the page reads and the disk keeps.

use axum::body::Bytes;
use serde::{Deserialize, Serialize};

use crate::chat;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub text: String,
    pub attachment: Option<Attachment>,
    pub rows: Vec<Row>,
    pub pings: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attachment {
    pub name: String,
    pub media_type: String,
    pub alt_text: Option<String>,
    /// The page asks for these by themselves.
    #[serde(skip)]
    pub bytes: Bytes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Row {
    Buttons { buttons: Vec<Button> },
    Select { id: String, placeholder: String, items: Vec<Item>, chosen: Option<String> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    id: String,
    label: String,
    style: String,
    enabled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    label: String,
    value: String,
}

impl From<chat::Message> for Content {
    fn from(message: chat::Message) -> Content {
        Content {
            text: message.text,
            attachment: message.attachment.map(Attachment::from),
            rows: message.rows.into_iter().map(Row::from).collect(),
            pings: message.pings.into_iter().map(|user| user.0).collect(),
        }
    }
}

impl From<chat::Attachment> for Attachment {
    fn from(file: chat::Attachment) -> Attachment {
        Attachment {
            name: file.name,
            media_type: file.media_type.to_owned(),
            alt_text: file.alt_text,
            bytes: file.bytes.into(),
        }
    }
}

impl From<chat::Row> for Row {
    fn from(row: chat::Row) -> Row {
        match row {
            chat::Row::Buttons(buttons) => {
                Row::Buttons { buttons: buttons.into_iter().map(Button::from).collect() }
            }
            chat::Row::Select(chat::Select { id, placeholder, items, chosen }) => {
                let items =
                    items.into_iter().map(|item| Item { label: item.label, value: item.value });
                Row::Select { id, placeholder, items: items.collect(), chosen }
            }
        }
    }
}

impl From<chat::Button> for Button {
    fn from(button: chat::Button) -> Button {
        let label = match button.face {
            chat::Face::Label(label) => label,
            chat::Face::Emoji(emoji) => emoji.to_owned(),
        };
        let style = match button.style {
            chat::Style::Primary => "primary",
            chat::Style::Secondary => "secondary",
            chat::Style::Success => "success",
            chat::Style::Danger => "danger",
        };
        Button { id: button.id, label, style: style.to_owned(), enabled: button.enabled }
    }
}
