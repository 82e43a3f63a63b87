//! A position and its marks, or a series of numbers, in; image bytes out.
//!
//! A [`Scene`] becomes a list of sprites and their places. Each sprite is painted once, turned
//! into a tile in the theme's palette, and from then on only copied.

mod atlas;
mod board;
mod canvas;
mod codec;
mod colour;
mod encoded;
mod graph;
mod layout;
mod material;
mod palette;
mod pen;
pub mod reference;
mod replay;
mod scene;
mod sprite;
#[cfg(test)]
mod tests;
mod theme;

pub use board::{Motion, board};
pub use encoded::{Image, RenderError};
pub use graph::{chance_graph, rating_graph};
pub use layout::square_area;
pub use replay::replay;
pub use scene::Scene;
pub use theme::Theme;
