//! Games: finding them, starting and ending them, and all that happens in between.

mod alarms;
mod clocks;
mod finding;
mod lifecycle;
mod offers;
mod starting;
mod turns;

pub(super) use alarms::ring_alarm;
pub use clocks::Clocks;
pub use finding::{Fallback, Games};
pub(super) use finding::{at_the_board, begin_on_game, visible_game};
pub use lifecycle::Started;
pub(super) use lifecycle::{NewGame, end_game, start_game};
pub use offers::{Offered, Offers};
pub use starting::GameOptions;
pub(super) use starting::{admit, has_room, start_against_computer};
pub use turns::{Played, Turns};
