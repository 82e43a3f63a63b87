//! The few colours of a theme's boards, and how each looks when laid over another.

use std::sync::OnceLock;

use tiny_skia::PremultipliedColorU8;

use super::Theme;
use super::colour::Colour;
use super::material::FLAT_TONE;
use super::theme::ThemeStyle;
use crate::rules::Side;

/// Seven bits a pixel, with one value kept for [`UNCHANGED`].
pub const SIZE: usize = 128;
/// In an animation, the pixel that shows the frame before.
pub const UNCHANGED: u8 = SIZE as u8 - 1;

const SURFACE_STEPS: u8 = 31;
const STONE_STEPS: u8 = 14;
const GLOW_STEPS: u8 = 9;
/// The distance between colours that differ by 16 in 255.
const HARD_TO_TELL_APART: i32 = Colour::BLACK.distance(Colour([16; 3]));
/// The highest opacity, where 0 is clear.
const OPAQUE: usize = 15;

/// A colour of the palette at one of a few opacities.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ink(u16);

impl Ink {
    pub const CLEAR: Ink = Ink(0);
}

pub struct Palette {
    colours: Vec<Colour>,
    /// For each ink, what it turns each colour into.
    blends: Vec<[u8; SIZE]>,
}

impl Palette {
    pub fn get(theme: Theme) -> &'static Palette {
        static PALETTES: [OnceLock<Palette>; Theme::COUNT] = [const { OnceLock::new() }; _];
        PALETTES[theme.index()].get_or_init(|| Palette::new(theme.style()))
    }

    fn new(style: &ThemeStyle) -> Palette {
        let mut palette = Palette { colours: colours(style), blends: Vec::new() };
        palette.blends = vec![[0; SIZE]; (OPAQUE + 1) * SIZE];
        for opacity in 0..=OPAQUE {
            for (top, &colour) in palette.colours.iter().enumerate() {
                for (under, &ground) in palette.colours.iter().enumerate() {
                    let blend = ground.mix(colour, opacity as f32 / OPAQUE as f32);
                    palette.blends[opacity * SIZE + top][under] = palette.nearest(blend);
                }
            }
        }
        palette
    }

    pub fn nearest(&self, colour: Colour) -> u8 {
        let distance = |other: &Colour| colour.distance(*other);
        // With the index in the low byte this is a plain minimum, which the compiler vectorises.
        let ranked =
            self.colours.iter().zip(0..).map(|(other, index)| distance(other) << 8 | index);
        ranked.fold(i32::MAX, i32::min) as u8
    }

    /// The colours beside this one in the palette, where the eye can hardly tell them from it.
    pub fn neighbours(&self, index: u8) -> Vec<u8> {
        let colour = |index: u8| self.colours.get(usize::from(index));
        let is_close = |&other: &u8| {
            let pair = colour(index).zip(colour(other));
            pair.is_some_and(|(one, &next)| one.distance(next) <= HARD_TO_TELL_APART)
        };
        [index.wrapping_sub(1), index + 1].into_iter().filter(is_close).collect()
    }

    pub fn ink(&self, pixel: PremultipliedColorU8) -> Ink {
        let pixel = pixel.demultiply();
        let colour = Colour([pixel.red(), pixel.green(), pixel.blue()]);
        match (usize::from(pixel.alpha()) * OPAQUE + 127) / 255 {
            0 => Ink::CLEAR,
            opacity => Ink((opacity * SIZE) as u16 + u16::from(self.nearest(colour))),
        }
    }

    #[inline]
    pub fn blend(&self, ink: Ink, under: u8) -> u8 {
        self.blends[usize::from(ink.0)][usize::from(under) % SIZE]
    }

    /// Red, green and blue for each of the [`SIZE`] indexes.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.colours.iter().flat_map(|colour| colour.0).collect();
        bytes.resize(3 * SIZE, 0);
        bytes
    }
}

/// Each material's ramp, and each mark's colour with the shades that its edges need.
fn colours(style: &ThemeStyle) -> Vec<Colour> {
    let ground = style.surface.at(FLAT_TONE);
    let marks = [style.last_turn, style.choice, style.capture, style.hint];
    let shades = marks.into_iter().flat_map(|mark| {
        let darker = [0.0, 0.25, 0.5, 0.75].map(|share| mark.mix(style.edge(), share));
        darker.into_iter().chain([mark.mix(Colour::WHITE, 0.5), mark.mix(ground, 0.5)])
    });
    let halo = [0.35, 0.5, 0.65, 0.8].map(|share| style.gold().mix(ground, share));
    let glow = style.glow.steps(GLOW_STEPS).chain(halo);
    let frost = Side::BOTH.into_iter().flat_map(|side| {
        [0.0, 0.35, 0.7].map(|share| style.frozen[side].mix(style.stone(side).at(0.55), share))
    });
    let greys = [0.3, 0.45, 0.6].map(|share| Colour::BLACK.mix(Colour::WHITE, share));
    let mut colours = Vec::new();
    let materials = style
        .surface
        .steps(SURFACE_STEPS)
        .chain(Side::BOTH.into_iter().flat_map(|side| style.stone(side).steps(STONE_STEPS)));
    for colour in
        materials.chain(shades).chain(glow).chain(frost).chain(greys).chain([style.lettering])
    {
        if !colours.contains(&colour) {
            colours.push(colour);
        }
    }
    colours
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_leaves_room_for_the_unchanged_pixel() {
        assert!(Theme::all().all(|theme| colours(theme.style()).len() <= UNCHANGED.into()));
    }
}
