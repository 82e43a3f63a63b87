//! A canvas as a PNG.

use std::io::Write;

use libdeflater::{CompressionLvl, Compressor};

use crate::render::canvas::Canvas;
use crate::render::palette::Palette;
use crate::render::{Image, RenderError};

/// Filters predict a pixel from its neighbours' values, which makes indexes larger, not smaller.
const NO_FILTER: u8 = 0;
/// With the palette and the headers, this many bytes of pixels stay within 40 KiB.
const SMALL_ENOUGH: usize = 40 * 1024 - 512;

pub fn png(canvas: &Canvas, palette: &Palette) -> Result<Image, RenderError> {
    let (width, height) = (canvas.area.width(), canvas.area.height());
    let mut rows = Vec::with_capacity((width + 1) * height);
    for row in canvas.pixels.chunks(width) {
        rows.push(NO_FILTER);
        rows.extend_from_slice(row);
    }
    let mut bytes = Vec::new();
    let mut writer = png_encoder(&mut bytes, canvas, palette).write_header()?;
    writer.write_chunk(png::chunk::IDAT, &deflate(&rows)?)?;
    writer.finish()?;
    Ok(Image::png(bytes))
}

pub fn png_encoder<W: Write>(
    out: W,
    canvas: &Canvas,
    palette: &Palette,
) -> png::Encoder<'static, W> {
    let mut encoder =
        png::Encoder::new(out, canvas.area.width() as u32, canvas.area.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.bytes());
    encoder
}

/// Compresses at the fastest level, and again at a slower one only for a crowded board.
fn deflate(rows: &[u8]) -> Result<Vec<u8>, RenderError> {
    let mut stream = Vec::new();
    for level in [CompressionLvl::new(1), CompressionLvl::new(5)] {
        let mut compressor = Compressor::new(level.unwrap_or_default());
        stream = vec![0; compressor.zlib_compress_bound(rows.len())];
        let length = compressor.zlib_compress(rows, &mut stream)?;
        stream.truncate(length);
        if length <= SMALL_ENOUGH {
            break;
        }
    }
    Ok(stream)
}
