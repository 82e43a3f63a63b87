//! Every line of SQL, behind typed methods.
//!
//! [`Store::read`] gives a [`Reader`], and [`Store::begin_synced`] the one [`Writer`], a
//! transaction that can also read. Each file here adds one subject's methods to both.

mod application;
mod cards;
mod changes;
mod columns;
mod connection;
mod errands;
mod error;
mod file;
mod games;
mod members;
mod rows;
mod schedule;
mod standings;
mod tournaments;

pub use application::Application;
pub use connection::{Reader, Store, Writer};
pub use error::StoreError;
pub use file::{
    BackupError, BackupFolder, Contents, Inspection, LockedDatabase, OpenError, Restore, backup,
    contents, delete_expired_replacements, inspect,
};
