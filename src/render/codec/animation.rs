//! Looping GIFs.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::render::atlas::Atlas;
use crate::render::canvas::{Area, Canvas, copy_area};
use crate::render::palette::{Palette, UNCHANGED};
use crate::render::sprite::Stamp;
use crate::render::{Image, RenderError};

/// Each frame comes with its time in hundredths of a second. After the first, a frame holds only
/// what changed.
pub fn gif(
    atlas: &Atlas,
    frames: impl IntoIterator<Item = (Vec<Stamp>, u16)>,
    mut compress: impl FnMut(&[u8]) -> Vec<u8>,
) -> Result<Image, RenderError> {
    let (size, palette) = (atlas.layout.size(), atlas.palette.bytes());
    let mut encoder = Encoder::new(Vec::new(), size.x as u16, size.y as u16, &palette)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut last: Option<LastFrame> = None;
    for (stamps, delay) in frames {
        let (area, pixels) = match &mut last {
            Some(last) => last.change_to(stamps, atlas),
            None => {
                let canvas = atlas.compose(&stamps);
                last = Some(LastFrame { stamps, canvas: canvas.clone(), draft: canvas.clone() });
                (Area::of(&canvas), canvas.into_raw())
            }
        };
        encoder.write_lzw_pre_encoded_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.left as u16,
            top: area.top as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            buffer: compress(&pixels).into(),
            ..Frame::default()
        })?;
    }
    Ok(Image::gif(encoder.into_inner()?))
}

/// Whole frames on a clear ground, which is the index [`UNCHANGED`].
pub fn transparent_gif<const FRAMES: usize>(
    frames: [(Canvas, u16); FRAMES],
    palette: &Palette,
) -> Result<Image, RenderError> {
    let (width, height) = (frames[0].0.width() as u16, frames[0].0.height() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette.bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;
    for (canvas, delay) in frames {
        let frame = Frame::from_indexed_pixels(width, height, canvas.into_raw(), Some(UNCHANGED));
        encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Background, ..frame })?;
    }
    Ok(Image::gif(encoder.into_inner()?))
}

/// The picture as the last frame left it.
struct LastFrame {
    stamps: Vec<Stamp>,
    canvas: Canvas,
    /// A scratch buffer in which to compose what changes.
    draft: Canvas,
}

impl LastFrame {
    /// Moves on to another picture, and returns the area that differs with its new pixels.
    fn change_to(&mut self, stamps: Vec<Stamp>, atlas: &Atlas) -> (Area, Vec<u8>) {
        const ONE_PIXEL: Area = Area { left: 0, top: 0, right: 1, bottom: 1 };
        let gone = self.stamps.iter().filter(|stamp| !stamps.contains(stamp));
        let new = stamps.iter().filter(|stamp| !self.stamps.contains(stamp));
        let changed: Vec<Area> = gone.chain(new).map(|&stamp| atlas.area(stamp)).collect();
        let bounds = changed.iter().copied().reduce(Area::union).unwrap_or(ONE_PIXEL);
        let mut pixels = vec![UNCHANGED; bounds.width() * bounds.height()];
        for area in changed {
            atlas.repaint(&mut self.draft, &stamps, area);
            for (row, frame_row) in area.rows_in(Area::of(&self.canvas)).zip(area.rows_in(bounds)) {
                let pairs = self.canvas.as_raw()[row.clone()].iter().zip(&self.draft.as_raw()[row]);
                for (pixel, (&old, &new)) in pixels[frame_row].iter_mut().zip(pairs) {
                    *pixel = if old == new { *pixel } else { new };
                }
            }
            copy_area(&self.draft, &mut self.canvas, area);
        }
        self.stamps = stamps;
        (bounds, pixels)
    }
}
