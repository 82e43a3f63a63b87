//! The learned evaluation: a small integer network for each set-up.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod evaluator;
pub mod features;
pub mod layers;
mod scalar;
mod shipped;

pub use evaluator::{Evaluator, Instructions};
pub use layers::Network;
pub use shipped::{distinct_setups, file_name};
