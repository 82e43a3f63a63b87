//! What passes between `chat` and whatever carries it: Discord, or the demo.

mod courier;
mod definition;
mod message;
mod request;

pub use courier::*;
pub use definition::*;
pub use message::*;
pub use request::*;

/// Discord's limit on what autocomplete offers.
pub const MOST_SUGGESTIONS: usize = 25;
