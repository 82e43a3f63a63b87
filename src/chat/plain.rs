//! The plainer form of a message, for where Discord refuses its attachment.

use super::protocol::Message;
use super::text::{Language, say};
use crate::render::Scene;
use crate::rules::{RANKS, Side, Square};

impl Message {
    /// `explains` adds a line that tells moderators how to find the cause.
    pub fn without_attachment(mut self, explains: bool) -> Message {
        let Some(attachment) = self.attachment.take() else { return self };
        let text = Language::of(&self.locale);
        let as_text = self.attachment_as_text.take().or(attachment.alt_text);
        let note = match as_text {
            Some(_) => explains.then(|| say!(text, "picture-refused")),
            None => Some(say!(text, "file-refused")),
        };
        let parts = [Some(std::mem::take(&mut self.text)), as_text, note].into_iter().flatten();
        self.text = Vec::from_iter(parts.filter(|part| !part.is_empty())).join("\n");
        self
    }
}

/// A board in letters, with its ranks and files, for where its picture is refused.
pub fn diagram(text: Language, scene: &Scene) -> String {
    let (position, letter) = (&scene.position, |side| if side == Side::White { 'O' } else { 'X' });
    let cell = |square: Square| match position.owner(square).map(letter) {
        Some(letter) if position.frozen().contains(square) => letter.to_ascii_lowercase(),
        letter => letter.unwrap_or('.'),
    };
    let files = 0..position.setup().files();
    let row = |label: String, cells: Vec<char>| {
        cells.iter().fold(label, |row, cell| format!("{row}  {cell}"))
    };
    let ranks = (0..RANKS).rev().map(|rank| {
        let squares = files.clone().filter_map(|file| Square::new(file, rank));
        row((rank + 1).to_string(), squares.map(cell).collect())
    });
    let foot = row(" ".to_owned(), files.clone().map(|file| char::from(b'a' + file)).collect());
    let mut key = Vec::from(Side::BOTH.map(|side| {
        say!(
            text,
            "diagram-key",
            side = text.side(side),
            letter = letter(side).to_string(),
            hand = position.hand(side)
        )
    }));
    key.extend((!position.frozen().is_empty()).then(|| say!(text, "diagram-frozen")));
    let code = say!(text, "alt-position", position = format!("`{position}`"));
    format!(
        "```\n{}\n{foot}\n```\n-# {}\n-# {code}",
        Vec::from_iter(ranks).join("\n"),
        key.join(" · ")
    )
}
