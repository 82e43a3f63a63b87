//! A canvas as a PNG with a palette.

use libdeflater::{CompressionLvl, Compressor};

use crate::render::canvas::Canvas;
use crate::render::palette::Palette;
use crate::render::{Image, RenderError};

/// Each row begins with the number of its filter. Filters make palette indexes compress worse.
const NO_FILTER: u8 = 0;
/// The quickest level, because compressing is the dearest part of a turn.
const LEVEL: i32 = 1;

/// libdeflate compresses the pixels, and `png` writes the file around them.
pub fn png(canvas: &Canvas, palette: &Palette) -> Result<Image, RenderError> {
    let mut rows = Vec::with_capacity(canvas.len() + canvas.height() as usize);
    for row in canvas.chunks(canvas.width() as usize) {
        rows.push(NO_FILTER);
        rows.extend(row);
    }
    let mut compressor = Compressor::new(CompressionLvl::new(LEVEL).unwrap_or_default());
    let mut compressed = vec![0; compressor.zlib_compress_bound(rows.len())];
    let length = compressor.zlib_compress(&rows, &mut compressed)?;

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width(), canvas.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.bytes());
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &compressed[..length])?;
    writer.finish()?;
    Ok(Image::png(bytes))
}
