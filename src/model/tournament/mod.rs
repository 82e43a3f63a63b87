//! Tournaments: what an organiser asks for, how one stands, and what it needs next.

mod plan;
mod record;
mod state;
mod step;

pub use plan::*;
pub use record::*;
pub use state::*;
pub use step::*;

pub use crate::pairing::{
    BadPairing, CountedGame, DueGame, GameStatus, GamesPerPairing, MAX_SWISS_ROUNDS, Pairing,
    Placing, TieBreak,
};
