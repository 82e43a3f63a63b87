//! The live board: a page on which a game is played or watched, and its connections.
//!
//! `listener` and `routes` serve the page's files and accept its socket. Each socket is a `visit`,
//! which follows one of the `feeds`, sends a `view` of it, and passes what the player does to `club`.

mod acting;
mod address;
mod feeds;
mod legal;
mod limits;
mod listener;
mod messages;
mod routes;
mod site;
mod texts;
mod view;
mod visit;

pub use address::{AddressFault, page_at, page_url};
pub use listener::serve;
pub use routes::router;
pub use site::Site;
