//! The rules of Dara and its relatives: positions, turns, notation and game records.
//!
//! ```
//! use dara::rules::{Game, Setup, Side};
//!
//! let mut game = Game::new(Setup::default().start());
//! game.play("c3".parse()?)?;
//! assert_eq!(game.position().mover(), Side::Black);
//! assert_eq!(game.position().turns().len(), 29);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod entry;
mod game;
mod generate;
mod level;
mod notation;
mod numbering;
mod outcome;
mod position;
#[cfg(test)]
mod properties;
mod random;
mod record;
mod side;
mod square;
mod symmetry;
mod turn;
mod variant;

pub(crate) use bitboard::Bitboard;
pub use entry::Illegal;
pub(crate) use entry::{Choice, Entry, Stage};
pub use game::Game;
pub(crate) use game::QUIET_SLIDES_TO_DRAW;
pub(crate) use level::Level;
pub use notation::PositionError;
pub(crate) use numbering::TurnNumber;
pub(crate) use outcome::GameResult;
pub use outcome::{Ending, Outcome};
pub use position::Position;
pub(crate) use random::{SeededRng, random_game};
pub(crate) use record::{MAX_RECORD_BYTES, decode_text};
pub use record::{Record, RecordError};
pub use side::Side;
pub use square::Square;
pub(crate) use square::{Direction, MOST_FILES, RANKS};
pub use turn::{Captures, Turn, TurnError};
pub(crate) use turn::{MAX_TYPED_CHARS, typed_squares};
pub use variant::{Setup, SetupError, Variant};
