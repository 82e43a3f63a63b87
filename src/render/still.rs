//! A canvas as a PNG.

use super::canvas::Canvas;
use super::palette::Palette;
use super::{Format, Image, RenderError};

pub fn encode(canvas: &Canvas, palette: &Palette) -> Result<Image, RenderError> {
    let (width, height) = (canvas.area.width(), canvas.area.height());
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.bytes());
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels)?;
    writer.finish()?;
    Ok(Image { bytes, format: Format::Png })
}
