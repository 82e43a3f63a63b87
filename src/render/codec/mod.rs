//! Canvases as PNG and GIF files.

mod animation;
mod lzw;
mod still;

pub use animation::Animation;
pub use lzw::Fidelity;
pub use still::png;
