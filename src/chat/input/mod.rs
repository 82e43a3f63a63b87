//! What people can send, as types: slash commands, and the ids of controls.

mod command;
mod control;
mod draft;
mod field;
mod options;

pub use command::{Command, commands};
pub use control::{Control, GameAction, Rsvp, Ruling, Switch};
pub use draft::Draft;
pub use field::{read_table, table_name};
pub use options::{BoardSize, OptionValue, SideChoice};
