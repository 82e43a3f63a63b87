//! What a carrier gets for a request, and what it hands back.

use std::time::Duration;

use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout};

use super::check::Check;
use super::holds::Hold;
use super::input::TurnStep;
use super::protocol::{Message, Response};
use super::text::{Language, say};
use crate::model::{Card, ErrandId};

const PROGRESS_EVERY: Duration = Duration::from_secs(3);
/// Well within the 15 minutes for which Discord lets an answer be edited.
const LONGEST_WAIT: Duration = Duration::from_mins(10);

pub struct Reply {
    pub response: Response,
    /// Give this to `Chat::confirm` once the response is sent or has failed.
    pub receipt: Option<Receipt>,
    /// The response only says that work has begun. Once it is sent, edit it to each of these.
    pub later: Option<Later>,
    /// If the control was on a private message, that has served and is to be removed.
    pub closes_menu: bool,
    /// What to try in the response's place, for `/dara-admin check`.
    pub check: Option<Box<Check>>,
}

impl From<Response> for Reply {
    fn from(response: Response) -> Reply {
        Reply { response, receipt: None, later: None, closes_menu: false, check: None }
    }
}

pub struct Receipt {
    /// The card that the response shows, in the channel where it is sent.
    pub(super) card: Card,
    /// The errand that finds the response's message if it is never confirmed.
    pub(super) expected: Option<ErrandId>,
    pub(super) step: Option<TurnStep>,
    pub(super) _holds: Vec<Hold>,
}

/// Gives the text that says how far some slow work has come.
pub(super) type ProgressText = Box<dyn Fn() -> String + Send + Sync>;

pub struct Later {
    work: Option<JoinHandle<Message>>,
    progress: ProgressText,
    shown: String,
    text: Language,
    began: Instant,
}

impl Later {
    pub(super) fn new(work: JoinHandle<Message>, progress: ProgressText, text: Language) -> Later {
        Later { work: Some(work), shown: progress(), progress, text, began: Instant::now() }
    }

    /// The progress now and then, and at last the answer, or that it will come too late to show.
    pub async fn next(&mut self) -> Option<Message> {
        let mut work = self.work.take()?;
        while self.began.elapsed() < LONGEST_WAIT {
            if let Ok(done) = timeout(PROGRESS_EVERY, &mut work).await {
                return Some(done.unwrap_or_else(|_| say!(self.text, "sorry").into()));
            }
            let progress = (self.progress)();
            if progress != self.shown {
                (self.work, self.shown) = (Some(work), progress.clone());
                return Some(progress.into());
            }
        }
        Some(say!(self.text, "ask-later").into())
    }
}

/// The answer to an interaction that could not be read.
pub fn apology(locale: &str) -> Response {
    Response::Private(say!(Language::of(locale), "sorry").into())
}

/// Stands in for an answer that could not be sent. It must not read as a refusal, because the
/// request may have stored a turn.
pub fn answer_refused(locale: &str) -> Response {
    Response::Private(say!(Language::of(locale), "answer-refused").into())
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;

    #[tokio::test]
    async fn a_wait_shows_its_progress_and_ends_before_its_token_does() {
        let looks = AtomicU32::new(0);
        let progress = Box::new(move || looks.fetch_add(1, Ordering::Relaxed).to_string());
        let endless = tokio::spawn(std::future::pending());
        let mut later = Later::new(endless, progress, Language::of("en"));
        assert_eq!(later.next().await.unwrap().text, "1");
        later.began -= LONGEST_WAIT;
        assert!(later.next().await.unwrap().text.contains("Ask again"));
        assert!(later.next().await.is_none());
    }
}
