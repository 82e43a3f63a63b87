//! Where the engine is measured and made: UGI, matches, training, puzzle mining and measures.

mod audit;
mod engine_bench;
mod learner;
mod matches;
mod mine;
mod mine_drops;
mod parallel;
mod picture_bench;
mod train;
mod ugi;

pub use audit::audit_reviews;
pub use engine_bench::bench_engine;
pub use matches::{Contestant, EngineMatch};
pub use mine::mine;
pub use mine_drops::mine_drops;
pub use parallel::{TooManyThreads, check_memory_for};
pub use picture_bench::bench_pictures;
pub use train::{Training, sort_for_training};
#[cfg(any(test, fuzzing))]
pub use ugi::reads_as_ugi;
pub use ugi::serve;
