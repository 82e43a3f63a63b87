//! The database as a file.

mod backup;
mod open;
mod tuning;
pub(super) mod wal;

pub use backup::backup;
pub use open::{OpenError, inspect};
