//! What passes between `chat` and whatever carries it: Discord, or the demo.

mod courier;
mod definition;
mod message;
mod request;

pub use courier::*;
pub use definition::*;
pub use message::*;
pub use request::*;

// Discord's limits that a view has to allow for.
pub const MOST_TEXT_CHARS: usize = 4000;
pub const BUTTONS_IN_A_ROW: usize = 5;
/// Of a select, and of autocomplete.
pub const MOST_ITEMS: usize = 25;
pub const MOST_ITEM_CHARS: usize = 100;
