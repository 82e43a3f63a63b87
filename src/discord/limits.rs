//! Discord's limits on a message, checked before it is sent.

use std::collections::HashSet;

use crate::chat::{
    BUTTONS_IN_A_ROW, Face, Item, MOST_ITEM_CHARS, MOST_ITEMS, MOST_TEXT_CHARS, Message, Row,
};

/// Rows and what they hold all count.
const COMPONENTS: usize = 40;
const CLASSIC_TEXT_CHARS: usize = 2000;
const CLASSIC_ROWS: usize = 5;
const CONTROL_ID_CHARS: usize = 100;
const BUTTON_LABEL_CHARS: usize = 80;
const PLACEHOLDER_CHARS: usize = 150;
const ALT_TEXT_CHARS: usize = 1024;
const FILE_BYTES: usize = 10 << 20;
const PINGS: usize = 100;
pub const THREAD_NAME_CHARS: usize = 100;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum OverLimit {
    #[error("{count} {what}, where Discord takes {least} to {most}")]
    Count { what: &'static str, count: usize, least: usize, most: usize },
    #[error("two controls with the id {0:?}")]
    SameId(String),
}

pub fn fits_classic(message: &Message) -> bool {
    message.text.chars().count() <= CLASSIC_TEXT_CHARS && message.rows.len() <= CLASSIC_ROWS
}

pub fn check_message(message: &Message) -> Result<(), OverLimit> {
    let mut components = usize::from(!message.text.is_empty());
    count("characters of text", message.text.chars().count(), 0, MOST_TEXT_CHARS)?;
    count("pings", message.pings.len(), 0, PINGS)?;
    if let Some(attachment) = &message.attachment {
        components += 1;
        count("bytes in a file", attachment.bytes.len(), 1, FILE_BYTES)?;
        if let Some(alt_text) = &attachment.alt_text {
            chars("characters of alt text", alt_text, ALT_TEXT_CHARS)?;
        }
    }
    let mut ids = HashSet::new();
    let mut check_id = |id| {
        chars("characters in a control's id", id, CONTROL_ID_CHARS)?;
        if ids.insert(id) { Ok(()) } else { Err(OverLimit::SameId(id.to_owned())) }
    };
    for row in &message.rows {
        match row {
            Row::Buttons(buttons) => {
                components += 1 + buttons.len();
                count("buttons in a row", buttons.len(), 1, BUTTONS_IN_A_ROW)?;
                for button in buttons {
                    check_id(button.id.as_str())?;
                    if let Face::Label(label) = &button.face {
                        chars("characters on a button", label, BUTTON_LABEL_CHARS)?;
                    }
                }
            }
            Row::MemberSelect { id, placeholder } => {
                components += 2;
                check_id(id.as_str())?;
                chars("characters in a placeholder", placeholder, PLACEHOLDER_CHARS)?;
            }
            Row::Select(select) => {
                components += 2;
                check_id(select.id.as_str())?;
                let placeholder = select.placeholder.chars().count();
                count("characters in a placeholder", placeholder, 0, PLACEHOLDER_CHARS)?;
                count("items in a select", select.items.len(), 1, MOST_ITEMS)?;
                check_items(&select.items)?;
            }
        }
    }
    count("components", components, 1, COMPONENTS)
}

pub fn check_items(items: &[Item]) -> Result<(), OverLimit> {
    count("items", items.len(), 0, MOST_ITEMS)?;
    items.iter().try_for_each(|item| {
        chars("characters in an item's label", &item.label, MOST_ITEM_CHARS)?;
        chars("characters in an item's value", &item.value, MOST_ITEM_CHARS)
    })
}

fn chars(what: &'static str, text: &str, most: usize) -> Result<(), OverLimit> {
    count(what, text.chars().count(), 1, most)
}

fn count(what: &'static str, count: usize, least: usize, most: usize) -> Result<(), OverLimit> {
    if (least..=most).contains(&count) {
        Ok(())
    } else {
        Err(OverLimit::Count { what, count, least, most })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{Button, Style};

    fn row(ids: std::ops::Range<u32>) -> Row {
        let button = |id: u32| Button {
            id: id.to_string(),
            face: Face::Label("a1".to_owned()),
            emoji: None,
            style: Style::Secondary,
            enabled: true,
        };
        Row::Buttons(ids.map(button).collect())
    }

    fn check(text: &str, rows: Vec<Row>) -> Result<(), String> {
        let message = Message { text: text.to_owned(), rows, ..Message::default() };
        check_message(&message).map_err(|error| error.to_string())
    }

    #[test]
    fn rows_count_as_components_beside_their_buttons() {
        let rows = |last| (0..6).map(|at| row(5 * at..5 * at + 5)).chain([row(30..last)]).collect();
        assert_eq!(check("text", rows(32)), Ok(()));
        assert_eq!(
            check("text", rows(33)).unwrap_err(),
            "41 components, where Discord takes 1 to 40"
        );
    }

    #[test]
    fn text_is_measured_in_characters() {
        assert_eq!(check(&"é".repeat(4000), Vec::new()), Ok(()));
        assert!(check(&"é".repeat(4001), Vec::new()).is_err());
        assert!(check("", Vec::new()).is_err());
    }

    #[test]
    fn an_id_is_used_once() {
        let error = check("text", vec![row(0..2), row(1..3)]).unwrap_err();
        assert_eq!(error, "two controls with the id \"1\"");
    }
}
