//! The themes, which are data in `assets/themes`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::colour::{Colour, Ramp};
use crate::rules::Side;

/// Each theme's name and style, the default first.
const THEMES: [(&str, &str); 3] = [
    ("wood", include_str!("../../assets/themes/wood.json")),
    ("sand", include_str!("../../assets/themes/sand.json")),
    ("contrast", include_str!("../../assets/themes/contrast.json")),
];

/// What the board and its counters are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Theme(u8);

impl Theme {
    pub(super) const COUNT: usize = THEMES.len();

    pub fn all() -> impl Iterator<Item = Theme> {
        (0..Theme::COUNT as u8).map(Theme)
    }

    pub fn name(self) -> &'static str {
        THEMES[self.index()].0
    }

    /// Its file, which is JSON.
    pub fn source(self) -> &'static str {
        THEMES[self.index()].1
    }

    pub fn named(name: &str) -> Option<Theme> {
        Theme::all().find(|theme| theme.name().eq_ignore_ascii_case(name.trim()))
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn style(self) -> &'static ThemeStyle {
        static STYLES: LazyLock<[ThemeStyle; Theme::COUNT]> = LazyLock::new(|| {
            THEMES.map(|(_, json)| serde_json::from_str(json).expect("a built-in theme is valid"))
        });
        &STYLES[self.index()]
    }
}

/// A theme's file. `docs/pictures.md` explains each field.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThemeStyle {
    pub surface: Ramp<6>,
    pub grain: f32,
    pub ripples: f32,
    pub hollow: f32,
    pub softness: f32,
    white: Ramp<5>,
    black: Ramp<5>,
    pub outline: f32,
    pub lettering: Colour,
    pub last_turn: Colour,
    pub choice: Colour,
    pub capture: Colour,
    pub glow: Ramp<3>,
    pub frozen: [Colour; 2],
    pub hint: Colour,
}

impl ThemeStyle {
    pub fn stone(&self, side: Side) -> &Ramp<5> {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }

    pub fn gold(&self) -> Colour {
        self.glow.at(0.5)
    }

    /// A colour for writing on a ground.
    pub fn against(&self, ground: Colour) -> Colour {
        let mid_grey = Colour([110; 3]);
        let is_dark = ground.distance(Colour::BLACK) < mid_grey.distance(Colour::BLACK);
        if is_dark { self.lettering } else { self.edge() }
    }

    /// The dark line that sets a mark off from whatever lies under it.
    pub fn edge(&self) -> Colour {
        self.surface.at(0.0)
    }
}
