//! Colours, and ramps of them from shadow to highlight.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Colour = Colour([0; 3]);
    pub const WHITE: Colour = Colour([255; 3]);

    /// This colour, moved a share of the way to another.
    pub fn mix(self, other: Colour, share: f32) -> Colour {
        Colour([0, 1, 2].map(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    /// The squared difference, with each channel weighted roughly as the eye does.
    pub const fn distance(self, other: Colour) -> i32 {
        let red = self.0[0] as i32 - other.0[0] as i32;
        let green = self.0[1] as i32 - other.0[1] as i32;
        let blue = self.0[2] as i32 - other.0[2] as i32;
        3 * red * red + 4 * green * green + 2 * blue * blue
    }

    pub fn alpha(self, opacity: f32) -> Rgba {
        Rgba { rgb: self, opacity }
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Colour, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let value = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, rgb @ ..] = value.ok_or(format!("{text} is not like #a86b36"))?.to_be_bytes();
        Ok(Colour(rgb))
    }
}

/// A colour that may let what is under it show through.
#[derive(Clone, Copy, Debug)]
pub struct Rgba {
    pub rgb: Colour,
    pub opacity: f32,
}

impl From<Colour> for Rgba {
    fn from(colour: Colour) -> Rgba {
        colour.alpha(1.0)
    }
}

/// The evenly spaced colours of one material, from deep shadow to highlight.
#[derive(Debug, Deserialize)]
#[serde(transparent, bound = "[Colour; STOPS]: Deserialize<'de>")]
pub struct Ramp<const STOPS: usize>([Colour; STOPS]);

impl<const STOPS: usize> Ramp<STOPS> {
    /// The colour at a tone from 0 to 1.
    pub fn at(&self, tone: f32) -> Colour {
        let place = tone.clamp(0.0, 1.0) * (STOPS - 1) as f32;
        let below = (place as usize).min(STOPS - 2);
        self.0[below].mix(self.0[below + 1], place - below as f32)
    }

    pub fn steps(&self, count: u8) -> impl Iterator<Item = Colour> {
        (0..count).map(move |step| self.at(f32::from(step) / f32::from(count - 1)))
    }
}
