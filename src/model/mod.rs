//! The nouns that `store`, `club` and `chat` share, with their pure rules. No I/O.

mod alarm;
mod card;
mod challenge;
mod channel;
mod game;
mod home;
mod ids;
mod member;
mod offer;
mod rating;
mod refusal;
mod ruling;
mod study;
mod task;
mod time;
mod timing;
mod tournament;

pub use alarm::*;
pub use card::*;
pub use challenge::*;
pub use channel::*;
pub use game::*;
pub use home::*;
pub use ids::*;
pub use member::*;
pub use offer::*;
pub use rating::*;
pub use refusal::*;
pub use ruling::*;
pub use study::*;
pub use task::*;
pub use time::*;
pub use timing::*;
pub use tournament::*;
