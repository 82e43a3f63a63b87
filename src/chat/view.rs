//! A message in the making. Its picture is only described, and is drawn when the message is sent.

use super::input::Control;
use super::picture::Picture;
use super::protocol::{
    Attachment, BUTTONS_IN_A_ROW, Button, Face, Item, Message, Row, Select, Style,
};
use super::text::{Language, as_label, say};
use crate::model::UserId;

#[derive(Default)]
pub struct View {
    pub message: Message,
    pub picture: Option<Picture>,
}

/// What a card should be now.
pub enum CardView {
    /// People still need it, so it is posted again if its message is lost.
    Live(View),
    /// It is posted once, and kept true for as long as its message is there.
    Settled(View),
    /// It is no longer needed, and its message is removed.
    Gone,
    /// There is nothing to do until it is marked stale again.
    AsItIs,
}

impl From<String> for View {
    fn from(text: String) -> View {
        View { message: text.into(), picture: None }
    }
}

impl View {
    pub fn of_lines(lines: impl IntoIterator<Item = String>) -> View {
        lines.into_iter().collect::<Vec<_>>().join("\n").into()
    }

    /// Asks before something that cannot be undone. The question appears under the finger that
    /// asked for it, so its last row, where a double tap lands, is the harmless one.
    pub fn question(text: Language, question: String, confirm: Button) -> View {
        let dismiss = text.button("button-dismiss", &Control::Dismiss);
        View::from(question).with_buttons([confirm.styled(Style::Danger)]).with_buttons([dismiss])
    }

    pub fn with_line(mut self, line: String) -> View {
        self.message.text.extend(["\n", &line]);
        self
    }

    /// Adds as many rows as the buttons need, filled evenly.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> View {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        let rows = buttons.len().div_ceil(BUTTONS_IN_A_ROW).max(1);
        let width = buttons.len().div_ceil(rows).max(1);
        self.message.rows.extend(buttons.chunks(width).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    /// Adds the page's number, Previous and Next, if there is more than one. Pages count from 0.
    pub fn with_pages(
        self,
        text: Language,
        page: u32,
        pages: u32,
        to: impl Fn(u32) -> Control,
    ) -> View {
        if pages < 2 {
            return self;
        }
        self.with_line(say!(text, "leaderboard-page", page = page + 1, pages)).with_buttons([
            text.button("button-previous", &to(page.saturating_sub(1))).enabled_if(page > 0),
            text.button("button-next", &to(page + 1)).enabled_if(page + 1 < pages),
        ])
    }

    pub fn with_select(
        mut self,
        control: &Control,
        placeholder: String,
        items: Vec<Item>,
        chosen: String,
    ) -> View {
        let select = Select { id: control.to_string(), placeholder, items, chosen: Some(chosen) };
        self.message.rows.push(Row::Select(select));
        self
    }

    pub fn with_picture(self, picture: impl Into<Option<Picture>>) -> View {
        View { picture: picture.into(), ..self }
    }

    /// For a board that has lost its squares' buttons, so that its picture stays where it was.
    pub fn picture_first(mut self) -> View {
        self.message.picture_first = true;
        self
    }

    pub fn with_file(mut self, name: String, media_type: &'static str, text: String) -> View {
        let bytes = text.into();
        self.message.attachment = Some(Attachment { name, media_type, bytes, alt_text: None });
        self
    }

    pub fn pinging(mut self, users: impl IntoIterator<Item = UserId>) -> View {
        self.message.pings = users.into_iter().collect();
        self
    }
}

impl Language {
    pub fn button(self, key: &str, control: &Control) -> Button {
        Button::new(control, say!(self, key))
    }
}

impl Button {
    pub(super) fn new(control: &Control, label: String) -> Button {
        let face = Face::Label(as_label(label));
        Button {
            id: control.to_string(),
            face,
            emoji: None,
            style: Style::Secondary,
            enabled: true,
        }
    }

    pub(super) fn styled(self, style: Style) -> Button {
        Button { style, ..self }
    }

    pub(super) fn enabled_if(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }
}
