//! A board as a PNG.

use super::deflate::join;
use super::patch::patches;
use crate::render::atlas::Atlas;
use crate::render::sprite::Stamp;
use crate::render::{Image, RenderError, Theme};

/// Filters predict a pixel from its neighbours' values, which makes indexes larger, not smaller.
const NO_FILTER: u8 = 0;
const MOST_BYTES: usize = 40 * 1024;
/// Room for the palette and the headers.
const HEADERS: usize = 512;
const ADLER_MODULUS: u64 = 65_521;

/// Joins patches that were compressed when they were first seen, unless the board is so crowded
/// with marks that it would come out large.
pub fn png(theme: Theme, files: u8, stamps: &[Stamp]) -> Result<Image, RenderError> {
    let atlas = Atlas::get(theme, files);
    let (size, ranks) = (atlas.layout.size(), patches(theme, files, stamps));
    let add = |sums: [u64; 2], more: [u64; 2]| [sums[0] + more[0], sums[1] + more[1]];
    let sums = ranks
        .iter()
        .flatten()
        .map(|patch| patch.sums)
        .fold([1, ((size.x + 1) * size.y) as u64], add);
    let [low, high] = sums.map(|sum| (sum % ADLER_MODULUS) as u32);
    let bands = Vec::from_iter(ranks.iter().map(|rank| rank.iter().map(|it| &it.piece).collect()));
    let Some(stream) = join(&bands, NO_FILTER, high << 16 | low, MOST_BYTES - HEADERS) else {
        return png_as_a_whole(atlas, stamps);
    };
    let mut bytes = Vec::with_capacity(stream.len() + HEADERS);
    let mut writer = encoder(&mut bytes, atlas).write_header()?;
    writer.write_chunk(png::chunk::IDAT, &stream)?;
    writer.finish()?;
    Ok(Image::png(bytes))
}

/// Compresses at a fast level, and again at a slower one only for the most crowded boards.
pub fn png_as_a_whole(atlas: &Atlas, stamps: &[Stamp]) -> Result<Image, RenderError> {
    let (canvas, mut bytes) = (atlas.compose(stamps), Vec::new());
    for level in [2, 6] {
        bytes.clear();
        let mut encoder = encoder(&mut bytes, atlas);
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        encoder.set_filter(png::Filter::NoFilter);
        encoder.write_header()?.write_image_data(&canvas.pixels)?;
        if bytes.len() <= MOST_BYTES {
            break;
        }
    }
    Ok(Image::png(bytes))
}

fn encoder<'a>(out: &'a mut Vec<u8>, atlas: &Atlas) -> png::Encoder<'static, &'a mut Vec<u8>> {
    let size = atlas.layout.size();
    let mut encoder = png::Encoder::new(out, size.x as u32, size.y as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(atlas.palette.bytes());
    encoder
}
