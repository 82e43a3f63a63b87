//! Boards as PNG and GIF files.

mod animation;
mod deflate;
mod lzw;
mod patch;
mod still;

pub use animation::gif;
pub use lzw::Lzw;
pub use still::{png, png_as_a_whole};
