//! `/dara privacy`.

use crate::chat::control::Control;
use crate::chat::visit::{Answer, Visit};
use crate::chat::words::say;
use crate::chat::{Attachment, Button, Message, Reply, Response, Style};

impl Visit {
    pub(in crate::chat) async fn privacy(&self) -> Answer {
        let json = self.club().personal_data(&self.visitor).await?;
        let copy = Attachment::file("dara-my-data.json".to_owned(), "application/json", json);
        let erase =
            Button::new(&Control::Erase { confirmed: false }, say!(self.words, "button-erase"));
        let message =
            Message::from(say!(self.words, "privacy")).with_buttons([erase.styled(Style::Danger)]);
        Ok(Reply::private(message.with_attachment(Some(copy))))
    }

    /// In a message of its own, so that the copy can still be downloaded.
    pub(in crate::chat) fn ask_to_erase(&self) -> Reply {
        let (question, label) =
            (say!(self.words, "erase-question"), say!(self.words, "button-erase-now"));
        Reply::private(self.confirmation(question, &Control::Erase { confirmed: true }, label))
    }

    pub(in crate::chat) async fn erase(&self) -> Reply {
        let (visit, words) = (self.clone(), self.words);
        let work = async move {
            let barred = visit.club().erase(&visit.visitor).await?;
            let bar = barred.then(|| say!(words, "erased-but-barred"));
            Ok(Message::of_lines([say!(words, "erased")].into_iter().chain(bar)))
        };
        self.soon(Response::Update, work).await
    }
}
