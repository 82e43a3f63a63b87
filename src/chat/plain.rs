//! The plainer form of a message, for where Discord refuses its attachment.

use super::protocol::Message;
use super::text::{Language, say};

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
        let own = Some(std::mem::take(&mut self.text)).filter(|own| !own.is_empty());
        self.text = Vec::from_iter([own, as_text, note].into_iter().flatten()).join("\n");
        self
    }
}
