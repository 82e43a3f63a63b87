//! Playing: challenges, boards, turns and offers.

mod board;
pub mod challenges;
pub mod games;
pub mod inviting;
pub mod live;
mod marks;
pub mod notices;
pub mod offers;
mod pad;
mod status;
mod suggestions;
pub mod turns;

#[cfg(test)]
pub use board::board_at;

pub use pad::{Pad, Taps};
pub use suggestions::{suggest_games, suggest_turns};
