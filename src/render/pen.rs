//! Painting in true colour, in units of the caller's choice.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PremultipliedColorU8, Stroke,
    Transform,
};

use super::colour::{Colour, Rgba};
use super::{Image, RenderError};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans::bold()).expect("the built-in font is valid")
});

/// How wide a line of text is.
pub fn text_width(text: &str, size: f32) -> f32 {
    let font = FONT.as_scaled(size);
    text.chars().map(|symbol| font.h_advance(font.glyph_id(symbol))).sum()
}

pub fn has_glyph(symbol: char) -> bool {
    FONT.glyph_id(symbol).0 != 0
}

/// A point, rightwards and downwards from the pen's origin.
pub type Vec2 = (f32, f32);

pub struct Pen {
    pub pixmap: Pixmap,
    /// From the caller's units to pixels.
    transform: Transform,
    scale: f32,
}

impl Pen {
    /// A clear sheet of this many pixels, with its origin at the top left.
    pub fn new(width: u32, height: u32, scale: f32) -> Pen {
        let pixmap = Pixmap::new(width, height).expect("every picture has a fixed, positive size");
        Pen { pixmap, transform: Transform::from_scale(scale, scale), scale }
    }

    /// A clear sheet that reaches this far each way from its origin.
    pub fn centred(reach: Vec2, scale: f32) -> Pen {
        let (x, y) = ((reach.0 * scale).ceil(), (reach.1 * scale).ceil());
        let pen = Pen::new(2 * x as u32, 2 * y as u32, scale);
        Pen { transform: pen.transform.post_translate(x, y), ..pen }
    }

    /// Turns the lines and shapes that follow clockwise about the origin.
    pub fn turn(&mut self, degrees: f32) {
        self.transform = self.transform.pre_rotate(degrees);
    }

    /// Enlarges all that follows about the origin.
    pub fn zoom(&mut self, factor: f32) {
        (self.transform, self.scale) =
            (self.transform.pre_scale(factor, factor), self.scale * factor);
    }

    /// The width of one pixel.
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    pub fn disc(&mut self, (x, y): Vec2, radius: f32, colour: impl Into<Rgba>) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour.into());
    }

    pub fn ring(&mut self, (x, y): Vec2, radius: f32, width: f32, colour: impl Into<Rgba>) {
        self.stroke(PathBuilder::from_circle(x, y, radius), width, colour.into());
    }

    pub fn line(&mut self, spots: &[Vec2], width: f32, colour: impl Into<Rgba>) {
        self.stroke(through(spots).finish(), width, colour.into());
    }

    /// A filled shape, grown all round by `margin`, which rounds its corners.
    pub fn polygon(&mut self, corners: &[Vec2], margin: f32, colour: impl Into<Rgba>) {
        let (mut outline, colour) = (through(corners), colour.into());
        outline.close();
        let path = outline.finish();
        if margin > 0.0 {
            self.stroke(path.clone(), 2.0 * margin, colour);
        }
        self.fill(path, colour);
    }

    /// A box with rounded corners, from its top left to its bottom right.
    pub fn panel(&mut self, (left, top): Vec2, (right, bottom): Vec2, colour: Colour) {
        const ROUND: f32 = 7.0;
        let (left, top, right, bottom) = (left + ROUND, top + ROUND, right - ROUND, bottom - ROUND);
        self.polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)], ROUND, colour);
    }

    /// Writes a line that begins at a spot.
    pub fn text_from(&mut self, text: &str, (x, y): Vec2, size: f32, colour: Colour) {
        self.text(text, (x + text_width(text, size) / 2.0, y), size, colour);
    }

    /// Paints each pixel with what `shader` gives for its centre.
    pub fn shade(&mut self, shader: impl Fn(Vec2) -> Rgba) {
        let (width, Transform { tx, ty, .. }) = (self.pixmap.width() as usize, self.transform);
        for (y, row) in self.pixmap.pixels_mut().chunks_mut(width).enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let spot = ((x as f32 + 0.5 - tx) / self.scale, (y as f32 + 0.5 - ty) / self.scale);
                cover(pixel, shader(spot));
            }
        }
    }

    /// Writes a line whose digits are centred on a spot.
    pub fn text(&mut self, text: &str, (x, y): Vec2, size: f32, colour: impl Into<Rgba>) {
        const HALF_A_DIGIT: f32 = 0.315;
        let (font, colour) = (FONT.as_scaled(size * self.scale), colour.into());
        let advance = |symbol| font.h_advance(font.glyph_id(symbol));
        let mut left =
            x * self.scale + self.transform.tx - text_width(text, size * self.scale) / 2.0;
        let baseline = ((y + size * HALF_A_DIGIT) * self.scale + self.transform.ty).round();
        let (width, height) = (self.pixmap.width() as i32, self.pixmap.height() as i32);
        let pixels = self.pixmap.pixels_mut();
        for symbol in text.chars() {
            let mut glyph = font.scaled_glyph(symbol);
            glyph.position = ab_glyph::point(left, baseline);
            left += advance(symbol);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                if (0..width).contains(&x) && (0..height).contains(&y) {
                    let colour = colour.rgb.alpha(colour.opacity * coverage);
                    cover(&mut pixels[(y * width + x) as usize], colour);
                }
            });
        }
    }

    /// The sheet as a true-colour PNG, with `image`'s default settings.
    pub fn save(&self) -> Result<Image, RenderError> {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        let mut bytes = Vec::new();
        let encoder = PngEncoder::new(&mut bytes);
        let pixels = self.pixmap.clone().take_demultiplied();
        encoder.write_image(&pixels, width, height, ExtendedColorType::Rgba8)?;
        Ok(Image::png(bytes))
    }

    fn fill(&mut self, path: Option<Path>, colour: Rgba) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Rgba) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }
}

fn through(spots: &[Vec2]) -> PathBuilder {
    let mut path = PathBuilder::new();
    if let [(x, y), rest @ ..] = spots {
        path.move_to(*x, *y);
        rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    }
    path
}

fn paint(colour: Rgba) -> Paint<'static> {
    let ([red, green, blue], mut paint) = (colour.rgb.0, Paint::default());
    paint.set_color_rgba8(red, green, blue, (colour.opacity * 255.0).round() as u8);
    paint
}

fn cover(pixel: &mut PremultipliedColorU8, colour: Rgba) {
    let ([red, green, blue], opacity) = (colour.rgb.0, colour.opacity.clamp(0.0, 1.0));
    let mix = |under: u8, over: u8| {
        (f32::from(under) * (1.0 - opacity) + f32::from(over) * opacity + 0.5) as u8
    };
    let (red, green, blue) =
        (mix(pixel.red(), red), mix(pixel.green(), green), mix(pixel.blue(), blue));
    *pixel = PremultipliedColorU8::from_rgba(red, green, blue, mix(pixel.alpha(), 255))
        .unwrap_or(*pixel);
}
