//! The database as a file.

mod backup;
mod inspect;
mod open;

pub(super) mod wal;

pub use backup::backup;
pub use inspect::{Inspection, inspect};
pub use open::OpenError;
