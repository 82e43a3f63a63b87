//! What people can send, as types: slash commands, and the ids of controls.

mod command;
mod control;
mod draft;
mod field;
mod keyboards;
mod options;
mod start_time;
mod zones;

pub use command::{Command, MemberCommand, ORGANISERS_COMMAND, commands, member_commands};
pub use control::{
    Control, Drill, GameAction, LobbyAction, Order, Rsvp, Ruling, Switch, TournamentAction,
};
pub use draft::{Draft, TurnStep};
pub use field::{read_table, table_name};
pub use keyboards::{normalise, normalise_turn};
pub use options::{BoardSize, LanguageChoice, OptionValue, SideChoice, TournamentTable};
pub use start_time::StartReader;
pub use zones::{read_zone, server_zone, zone_name, zone_names};
