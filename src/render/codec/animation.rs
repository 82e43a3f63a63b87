//! A looping GIF in which each frame after the first holds only what changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::lzw::{Fidelity, Lzw};
use crate::render::atlas::Atlas;
use crate::render::canvas::{Area, Canvas};
use crate::render::palette::UNCHANGED;
use crate::render::sprite::Stamp;
use crate::render::{Format, Image, RenderError};

pub struct Animation {
    atlas: &'static Atlas,
    encoder: Encoder<Vec<u8>>,
    lzw: Lzw,
    shown: Option<Shown>,
}

/// The picture as the last frame left it.
struct Shown {
    stamps: Vec<Stamp>,
    canvas: Canvas,
    /// Room in which to compose what changes.
    draft: Canvas,
}

impl Animation {
    pub fn new(atlas: &'static Atlas, fidelity: Fidelity) -> Result<Animation, RenderError> {
        let size = atlas.layout.size();
        let mut encoder =
            Encoder::new(Vec::new(), size.x as u16, size.y as u16, &atlas.palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Animation { atlas, encoder, lzw: Lzw::new(atlas.palette, fidelity), shown: None })
    }

    pub fn show(&mut self, stamps: Vec<Stamp>, centiseconds: u16) -> Result<(), RenderError> {
        let patch = match &mut self.shown {
            Some(shown) => shown.change_to(stamps, self.atlas),
            None => {
                let canvas = self.atlas.compose(&stamps);
                self.shown = Some(Shown { stamps, canvas: canvas.clone(), draft: canvas.clone() });
                canvas
            }
        };
        let frame = Frame {
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: patch.area.left as u16,
            top: patch.area.top as u16,
            width: patch.area.width() as u16,
            height: patch.area.height() as u16,
            buffer: self.lzw.compress(&patch.pixels).into(),
            ..Frame::default()
        };
        Ok(self.encoder.write_lzw_pre_encoded_frame(&frame)?)
    }

    pub fn finish(self) -> Result<Image, RenderError> {
        Ok(Image { bytes: self.encoder.into_inner()?, format: Format::Gif })
    }
}

impl Shown {
    /// Moves on to another picture, and returns the pixels that differ.
    fn change_to(&mut self, stamps: Vec<Stamp>, atlas: &Atlas) -> Canvas {
        const ONE_PIXEL: Area = Area { left: 0, top: 0, right: 1, bottom: 1 };
        let gone = self.stamps.iter().filter(|stamp| !stamps.contains(stamp));
        let new = stamps.iter().filter(|stamp| !self.stamps.contains(stamp));
        let changed: Vec<Area> = gone.chain(new).map(|&stamp| atlas.area(stamp)).collect();
        let bounds = changed.iter().copied().reduce(Area::joined).unwrap_or(ONE_PIXEL);
        let mut pixels = vec![UNCHANGED; bounds.width() * bounds.height()];
        for area in changed {
            atlas.repaint(&mut self.draft, &stamps, area);
            for (row, patch) in area.rows_in(self.canvas.area).zip(area.rows_in(bounds)) {
                let pairs = self.canvas.pixels[row.clone()].iter().zip(&self.draft.pixels[row]);
                for (pixel, (&old, &new)) in pixels[patch].iter_mut().zip(pairs) {
                    *pixel = if old == new { *pixel } else { new };
                }
            }
            self.canvas.copy(&self.draft, area);
        }
        self.stamps = stamps;
        Canvas { area: bounds, pixels }
    }
}
