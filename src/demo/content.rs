//! What a message holds, in the shape that the page reads and the disk keeps.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::server::{BOT, MEMBERS, Member};
use crate::chat;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct MessageBody {
    pub text: String,
    pub attachment: Option<PostAttachment>,
    pub rows: Vec<PostRow>,
    pub pings: Vec<u64>,
    pub picture_first: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PostAttachment {
    pub name: String,
    pub media_type: String,
    pub alt_text: Option<String>,
    /// A picture's width and height, by which the page keeps its place while it loads.
    pub size: Option<[usize; 2]>,
    /// The post's revision when this was uploaded, if an edit has kept it since.
    pub revision: Option<u64>,
    /// The page fetches these in a request of their own.
    #[serde(skip)]
    pub bytes: Bytes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PostRow {
    Buttons {
        buttons: Vec<PostButton>,
    },
    Select {
        id: String,
        placeholder: String,
        items: Vec<PostItem>,
        chosen: Option<String>,
        /// Its items are the server's members, and the value of each is their id.
        #[serde(default)]
        of_members: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PostButton {
    id: String,
    label: String,
    /// The name of the application's emoji that shows in the label's place.
    emoji: Option<String>,
    style: String,
    enabled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PostItem {
    label: String,
    value: String,
}

impl MessageBody {
    pub fn has_member_select(&self, control: &str) -> bool {
        self.rows
            .iter()
            .any(|row| matches!(row, PostRow::Select { id, of_members: true, .. } if id == control))
    }
}

impl From<chat::Message> for MessageBody {
    fn from(message: chat::Message) -> MessageBody {
        MessageBody {
            text: chat::with_counters(&message.text, |emoji| {
                Some(format!("<:{}:0>", emoji.name()))
            }),
            attachment: message.attachment.map(PostAttachment::from),
            rows: message.rows.into_iter().map(PostRow::from).collect(),
            pings: message.pings.into_iter().map(|user| user.0).collect(),
            picture_first: message.picture_first,
        }
    }
}

impl From<chat::Attachment> for PostAttachment {
    fn from(file: chat::Attachment) -> PostAttachment {
        PostAttachment {
            name: file.name,
            media_type: file.media_type.to_owned(),
            alt_text: file.alt_text,
            size: imagesize::blob_size(&file.bytes).ok().map(|size| [size.width, size.height]),
            revision: None,
            bytes: file.bytes,
        }
    }
}

impl From<chat::Row> for PostRow {
    fn from(row: chat::Row) -> PostRow {
        match row {
            chat::Row::Buttons(buttons) => {
                PostRow::Buttons { buttons: buttons.into_iter().map(PostButton::from).collect() }
            }
            chat::Row::MemberSelect { id, placeholder } => {
                let item = |member: Member| PostItem {
                    label: member.name.into(),
                    value: member.id.to_string(),
                };
                let items = MEMBERS.into_iter().chain([BOT]).map(item).collect();
                PostRow::Select { id, placeholder, items, chosen: None, of_members: true }
            }
            chat::Row::Select(chat::Select { id, placeholder, items, chosen }) => {
                let items =
                    items.into_iter().map(|item| PostItem { label: item.label, value: item.value });
                PostRow::Select {
                    id,
                    placeholder,
                    items: items.collect(),
                    chosen,
                    of_members: false,
                }
            }
        }
    }
}

impl From<chat::Button> for PostButton {
    fn from(button: chat::Button) -> PostButton {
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
        let emoji = button.emoji.map(chat::Emoji::name);
        PostButton { id: button.id, label, emoji, style: style.to_owned(), enabled: button.enabled }
    }
}
