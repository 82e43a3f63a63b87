//! A person's own settings and data.

pub mod privacy;
pub mod settings;
