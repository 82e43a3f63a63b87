//! What a page and the server say to each other, as JSON. `assets/web/messages.d.ts` has the same types.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::texts::PageWords;
use crate::club::ClubError;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromPage {
    /// The first message.
    Hello { secret: String },
    /// It is still there. The answer is an update, which sets its clocks right.
    Look { visible: bool },
    /// It has drawn the board at this stamp, for the player to move.
    Shown { stamp: String },
    /// What the player did, in the game and at the stamp that they saw.
    Act { game: u64, stamp: String, act: PageAct },
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PageAct {
    /// A whole turn, or the squares of an illegal one, to hear what is wrong with it.
    Turn {
        squares: String,
    },
    Draw,
    Undo,
    Resign,
    Claim,
    Answer {
        offer: u32,
        accept: bool,
    },
    Rematch,
    DeclineRematch,
    NextLevel,
    Ready,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToPage {
    Welcome {
        words: PageWords,
        theme: Value,
        animated: bool,
    },
    /// The parts of the game's view that have changed.
    Update(Map<String, Value>),
    /// Why an act was refused, or what came of it.
    Notice {
        text: String,
    },
}

/// Why a connection ends. Its name is the close frame's reason, and the key of the page's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Parting {
    /// The page has gone or fallen silent, or the bot is stopping or failing. It tries again.
    #[strum(serialize = "web-offline")]
    Offline,
    #[strum(serialize = "web-dead-link")]
    DeadLink,
    #[strum(serialize = "web-no-game")]
    NoGame,
    #[strum(serialize = "web-too-many-pages")]
    TooManyPages,
    #[strum(serialize = "web-crowded")]
    Crowded,
    #[strum(serialize = "web-too-fast")]
    TooFast,
    /// A message was too long, or none of the page's.
    #[strum(serialize = "web-bad-message")]
    BadMessage,
}

impl From<ClubError> for Parting {
    fn from(error: ClubError) -> Parting {
        tracing::warn!(%error, "could not serve a live board");
        Parting::Offline
    }
}
