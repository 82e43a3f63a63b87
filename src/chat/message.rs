//! What the bot says: a text, at most one attachment, and rows of controls, in that order.

use super::UserId;
use super::control::Control;

const BUTTONS_IN_A_ROW: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// Discord markdown, with people's names already escaped.
    pub text: String,
    pub attachment: Option<Attachment>,
    pub rows: Vec<Row>,
    /// The only people whom a mention in the text may notify.
    pub pings: Vec<UserId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    /// ASCII letters, digits, `-` and an extension.
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
    /// A picture has alt text and is shown; anything else is a file to download.
    pub alt_text: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    /// One to five.
    Buttons(Vec<Button>),
    Select(Select),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: String,
    pub face: Face,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Face {
    Label(String),
    Emoji(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Select {
    pub id: String,
    pub placeholder: String,
    /// One to 25.
    pub items: Vec<Item>,
    /// The value of the item that shows as chosen.
    pub chosen: Option<String>,
}

/// One of the things that a select, or autocomplete, offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub label: String,
    pub value: String,
}

impl From<String> for Message {
    fn from(text: String) -> Message {
        Message { text, ..Message::default() }
    }
}

impl Message {
    pub(super) fn of_lines(lines: impl IntoIterator<Item = String>) -> Message {
        lines.into_iter().collect::<Vec<_>>().join("\n").into()
    }

    /// Adds as many rows as the buttons need, filled evenly.
    pub(super) fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Message {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        let rows = buttons.len().div_ceil(BUTTONS_IN_A_ROW).max(1);
        let width = buttons.len().div_ceil(rows).max(1);
        self.rows.extend(buttons.chunks(width).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    pub(super) fn with_select(mut self, select: Select) -> Message {
        self.rows.push(Row::Select(select));
        self
    }

    pub(super) fn with_attachment(self, attachment: Option<Attachment>) -> Message {
        Message { attachment, ..self }
    }

    pub(super) fn pinging(self, users: impl IntoIterator<Item = UserId>) -> Message {
        Message { pings: users.into_iter().collect(), ..self }
    }
}

impl Attachment {
    pub(super) fn file(name: String, media_type: &'static str, text: String) -> Attachment {
        Attachment { name, media_type, bytes: text.into_bytes(), alt_text: None }
    }
}

impl Button {
    pub(super) fn new(control: &Control, label: String) -> Button {
        let face = Face::Label(label);
        Button { id: control.to_string(), face, style: Style::Secondary, enabled: true }
    }

    pub(super) fn styled(self, style: Style) -> Button {
        Button { style, ..self }
    }

    pub(super) fn enabled_if(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }
}
