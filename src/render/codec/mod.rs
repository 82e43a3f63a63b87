//! Canvases as PNG and GIF files.

mod animation;
mod lzw;
mod still;

pub use animation::{gif, transparent_gif};
pub use lzw::Lzw;
pub use still::png;
