//! A position and its marks, a series of numbers, a table or a bracket in; image bytes out.
//!
//! A [`Scene`] becomes a list of sprites and their places. Each sprite is painted once, turned
//! into a tile in the theme's palette, and from then on only copied.

mod atlas;
mod board;
mod bracket;
mod canvas;
mod codec;
mod colour;
mod emoji;
mod encoded;
mod graph;
mod layout;
mod lettering;
mod material;
mod palette;
mod pen;
pub mod reference;
mod replay;
mod scene;
mod sheet;
mod sprite;
#[cfg(test)]
mod tests;
mod theme;

pub use board::{Motion, board};
pub use bracket::{BracketLine, bracket};
pub use emoji::{CounterState, Emoji};
pub use encoded::{Image, RenderError};
pub use graph::{chance_graph, rating_graph};
pub use replay::replay;
pub use scene::Scene;
pub use sheet::{Rank, Sheet, SheetRow, Tone, sheet};
pub use theme::Theme;
