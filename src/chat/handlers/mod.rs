//! The answers to commands and controls, a file for each subject. All are methods of `Visit`.

mod admin;
mod challenges;
mod games;
mod guide;
mod learn;
mod offers;
mod privacy;
mod puzzle;
mod review;
mod settings;
mod standings;
mod suggestions;
mod turns;

use super::control::Control;
use super::visit::Visit;
use super::words::say;
use super::{Button, Message, Style};

impl Visit {
    /// Asks before something that cannot be undone.
    fn confirmation(&self, question: String, control: &Control, label: String) -> Message {
        let confirm = Button::new(control, label).styled(Style::Danger);
        let dismiss = Button::new(&Control::Dismiss, say!(self.words, "button-dismiss"));
        Message::from(question).with_buttons([confirm, dismiss])
    }
}
