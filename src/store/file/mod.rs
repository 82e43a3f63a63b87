//! The database as a file: opening it, getting it onto the disk, backing it up and restoring it.

mod backup;
mod backup_folder;
mod checkpoints;
mod dated;
mod disk;
mod error;
mod examine;
mod generation;
mod inspect;
mod open;
mod restore;
pub(super) mod wal;

pub use backup::{BackupError, backup};
pub use backup_folder::BackupFolder;
pub use error::OpenError;
pub use examine::{Contents, contents};
pub use inspect::{Inspection, inspect};
pub use open::LockedDatabase;
pub use restore::{Restore, delete_expired_replacements};
