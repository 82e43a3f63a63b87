//! A person's own settings and data.

pub mod blocks;
pub mod privacy;
pub mod settings;
