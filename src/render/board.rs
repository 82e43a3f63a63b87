//! One position as a picture.

use super::atlas::Atlas;
use super::codec::{self, Lzw};
use super::sprite::PulseStep;
use super::{Image, RenderError, Scene, Theme};

/// Whether a board may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motion {
    Still,
    Pulsing,
}

/// The board: a GIF if it may pulse and has something to pulse, or else a PNG.
pub fn board(scene: &Scene, theme: Theme, motion: Motion) -> Result<Image, RenderError> {
    let atlas = Atlas::get(theme, scene.position.setup().files());
    let stamps = |step| scene.stamps(atlas.layout, step);
    if motion == Motion::Still || !scene.pulses() {
        return codec::png(&atlas.compose(&stamps(PulseStep::REST)), atlas.palette);
    }
    let (frames, mut lzw) =
        (PulseStep::BEAT.map(|(step, time)| (stamps(step), time)), Lzw::lossless());
    codec::gif(atlas, frames, |pixels| lzw.compress(pixels))
}
