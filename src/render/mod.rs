//! A position and its marks, or a series of numbers, in; image bytes out.
//!
//! A [`Scene`] becomes a list of sprites and their places. Each sprite is painted once, turned
//! into a tile in the theme's palette, and from then on only copied.

mod atlas;
mod bench;
mod canvas;
mod codec;
mod colour;
mod graph;
mod layout;
mod material;
mod palette;
mod pen;
mod replay;
mod scene;
mod sprite;
#[cfg(test)]
mod tests;
mod theme;

pub use bench::bench;
pub use graph::{chance_graph, rating_graph};
pub use replay::replay;
pub use scene::Scene;
pub use theme::Theme;

use atlas::Atlas;
use codec::{Animation, Fidelity};
use sprite::Pulse;

/// An encoded picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub bytes: Vec<u8>,
    pub format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Gif,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Png => "png",
            Format::Gif => "gif",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Format::Png => "image/png",
            Format::Gif => "image/gif",
        }
    }
}

/// Whether a board may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    Pulsing,
}

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("could not encode the board: {0}")]
    Png(#[from] png::EncodingError),
    #[error("could not compress the board: {0}")]
    Deflate(#[from] libdeflater::CompressionError),
    #[error("could not encode the animation: {0}")]
    Gif(#[from] gif::EncodingError),
    #[error("could not encode the picture: {0}")]
    Image(#[from] image::ImageError),
}

/// The board: a GIF if it may pulse and has something to pulse, or else a PNG.
pub fn board(scene: &Scene, theme: Theme, motion: Motion) -> Result<Image, RenderError> {
    let atlas = Atlas::get(theme, scene.position.setup().files());
    let stamps = |pulse| scene.stamps(atlas.layout, pulse);
    if motion == Motion::Still || !scene.pulses() {
        return codec::png(&atlas.compose(&stamps(Pulse::REST)), atlas.palette);
    }
    let mut animation = Animation::new(atlas, Fidelity::Exact)?;
    for (pulse, centiseconds) in Pulse::BEAT {
        animation.show(stamps(pulse), centiseconds)?;
    }
    animation.finish()
}
