//! Everything that can lie on a board, and how it is painted. Lengths are in squares.
//!
//! Each mark has a shape of its own and a contrasting edge, so that none depends on its colour.

use std::f32::consts::PI;

use tiny_skia::Pixmap;

use super::colour::Colour;
use super::layout::{Layout, Point, Tray};
use super::material::{self, fade};
use super::pen::{Pen, Vec2};
use super::theme::ThemeStyle;
use crate::rules::{Direction, Side};

const CENTRE: Vec2 = (0.0, 0.0);
const HOLLOW: f32 = 0.435;
const STONE: f32 = 0.355;
const EDGE: f32 = 0.02;

/// How far a pulsing mark has swollen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PulseStep(u8);

impl PulseStep {
    pub const REST: PulseStep = PulseStep(0);
    /// One beat, with each step's time in hundredths of a second.
    pub const BEAT: [(PulseStep, u16); 4] =
        [(PulseStep::REST, 44), (PulseStep(1), 12), (PulseStep(2), 32), (PulseStep(1), 12)];

    pub fn share(self) -> f32 {
        f32::from(self.0) / 2.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Hollow,
    Tray,
    Coordinate(char),
    Stone(Side),
    /// A counter in a tray.
    Pebble(Side),
    Tally(Tray, u8),
    /// The counter that stands for a side, above its trays.
    Seat(Side),
    ToMove,
    Crown,
    Drawn,
    /// The rows that a side has made, where they count towards a win.
    RowsMade(u8),
    /// The glow under a row of three, from its middle.
    Row {
        upright: bool,
    },
    /// The line through a row that is capturing, in a replay.
    Strike {
        upright: bool,
    },
    Frozen(Side),
    /// On the counter that was played last.
    Played,
    /// On a side's counter: its place in a line of turns.
    Numeral(Side, u8),
    /// On the square that the last slide left.
    Trail(Direction),
    /// Where a counter has just been captured.
    Taken(Side),
    Chosen,
    Target(PulseStep),
    Capturable(PulseStep),
    Forbidden,
    SuggestedDrop,
    /// From the square that the slide leaves.
    SuggestedSlide(Direction),
    SuggestedCapture,
}

/// A sprite, and the place of its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub sprite: Sprite,
    pub at: Point,
}

impl Sprite {
    pub fn at(self, at: Point) -> Stamp {
        Stamp { sprite: self, at }
    }

    pub fn paint(self, style: &ThemeStyle, layout: Layout) -> Pixmap {
        let mut pen = Pen::centred(self.reach(layout), layout.scale);
        Painter { pen: &mut pen, style, layout }.paint(self);
        pen.pixmap
    }

    /// How far the sprite extends from its centre, across and down.
    fn reach(self, layout: Layout) -> Vec2 {
        match self {
            Sprite::Tray => (layout.tray_reach().0 + 0.1, layout.tray_reach().1 + 0.1),
            Sprite::Row { upright: false } => (1.5, 0.5),
            Sprite::Row { upright: true } => (0.5, 1.5),
            Sprite::SuggestedSlide(_) | Sprite::Strike { .. } => (1.3, 1.3),
            _ => (0.5, 0.5),
        }
    }
}

pub struct Painter<'a> {
    pub pen: &'a mut Pen,
    pub style: &'a ThemeStyle,
    pub layout: Layout,
}

impl Painter<'_> {
    pub fn paint(&mut self, sprite: Sprite) {
        let style = self.style;
        match sprite {
            Sprite::Hollow => material::hollow(self.pen, HOLLOW, (HOLLOW, HOLLOW), style),
            Sprite::Tray => material::hollow(self.pen, 0.3, self.layout.tray_reach(), style),
            Sprite::Pebble(side) => {
                material::stone(self.pen, side, 0.43 * self.layout.tray_pitch, style)
            }
            Sprite::Coordinate(symbol) => self.inlay(&symbol.to_string()),
            Sprite::Stone(side) => material::stone(self.pen, side, STONE, style),
            Sprite::Seat(side) => material::stone(self.pen, side, 0.26, style),
            Sprite::Tally(Tray::Hand, count) => self.tally(&count.to_string()),
            Sprite::Tally(Tray::Captives, count) => self.tally(&format!("×{count}")),
            Sprite::ToMove => self.sun(),
            Sprite::Crown => self.crown(),
            Sprite::Drawn => {
                let bars = [-0.065, 0.065].map(|y| [(-0.13, y), (0.13, y)]);
                self.lines(&bars, 0.06, style.gold());
            }
            Sprite::RowsMade(count) => {
                for index in 0..count {
                    let x = 0.21 * (f32::from(index) - f32::from(count - 1) / 2.0);
                    self.diamond((x, 0.39), 0.075, style.gold());
                }
            }
            Sprite::Row { upright } => self.glow(upright),
            Sprite::Strike { upright } => {
                self.pen.turn(if upright { 90.0 } else { 0.0 });
                self.lines(&[[(-1.05, 0.0), (1.05, 0.0)]], 0.1, style.gold());
            }
            Sprite::Frozen(side) => self.snowflake(style.frozen[side]),
            Sprite::Numeral(side, number) => {
                self.pen.text(
                    &number.to_string(),
                    CENTRE,
                    0.52,
                    style.stone(!side).at([0.2, 0.9][side]),
                );
            }
            Sprite::Played => self.dot(0.135, style.last_turn),
            Sprite::Trail(direction) => {
                self.pen.turn(degrees(direction));
                let corners = [(-0.16, -0.21), (0.25, 0.0), (-0.16, 0.21)];
                // A hollow can be as bright as the mark, so its outline is twice as wide.
                self.pen.polygon(&corners, 0.01 + 2.0 * EDGE, style.edge());
                self.shape(&corners, style.last_turn);
            }
            Sprite::Taken(side) => {
                self.dot(0.2, style.stone(side).at([0.7, 0.4][side]));
                self.red_cross();
            }
            Sprite::Chosen => self.ring(0.41, 0.075, style.choice),
            Sprite::Target(pulse) => self.diamond(CENTRE, 0.2 + 0.1 * pulse.share(), style.choice),
            Sprite::Capturable(pulse) => self.sights(pulse),
            Sprite::Forbidden => {
                for stroke in cross(0.15) {
                    self.pen.line(&stroke, 0.08, style.surface.at(style.hollow - 0.3));
                }
            }
            Sprite::SuggestedDrop => {
                self.ring(0.41, 0.06, style.hint);
                self.pen.turn(degrees(Direction::Down));
                self.arrow(-0.24, 0.26);
            }
            Sprite::SuggestedSlide(direction) => {
                self.pen.turn(degrees(direction));
                self.arrow(0.12, 1.1);
            }
            Sprite::SuggestedCapture => {
                self.ring(0.41, 0.06, style.hint);
                self.lines(&cross(0.17), 0.09, style.hint);
            }
        }
    }

    fn dot(&mut self, radius: f32, colour: Colour) {
        self.pen.disc(CENTRE, radius + EDGE, self.style.edge());
        self.pen.disc(CENTRE, radius, colour);
    }

    fn ring(&mut self, radius: f32, width: f32, colour: Colour) {
        self.pen.ring(CENTRE, radius, width + 2.0 * EDGE, self.style.edge());
        self.pen.ring(CENTRE, radius, width, colour);
    }

    fn lines(&mut self, lines: &[impl AsRef<[Vec2]>], width: f32, colour: Colour) {
        for (width, colour) in [(width + 2.0 * EDGE, self.style.edge()), (width, colour)] {
            lines.iter().for_each(|line| self.pen.line(line.as_ref(), width, colour));
        }
    }

    fn shape(&mut self, corners: &[Vec2], colour: Colour) {
        self.pen.polygon(corners, 0.01 + EDGE, self.style.edge());
        self.pen.polygon(corners, 0.01, colour);
    }

    /// Lettering let into the board, as large on a wide board as on a narrow one.
    fn inlay(&mut self, text: &str) {
        let (shift, size) = (self.pen.pixel(), 27.0 * self.pen.pixel());
        self.pen.text(text, (-shift, -shift), size, self.style.edge().alpha(0.55));
        self.pen.text(text, CENTRE, size, self.style.lettering);
    }

    fn tally(&mut self, text: &str) {
        let size = if text.chars().count() > 2 { 0.36 } else { 0.44 };
        let colour = self.style.against(self.style.surface.at(self.style.hollow));
        self.pen.text(text, CENTRE, size, colour);
    }

    /// A sun behind a side's seat.
    fn sun(&mut self) {
        const RAYS: u8 = 16;
        let corners: Vec<Vec2> = (0..2 * RAYS)
            .map(|index| {
                let (sine, cosine) = (f32::from(index) * PI / f32::from(RAYS)).sin_cos();
                let radius = if index.is_multiple_of(2) { 0.42 } else { 0.335 };
                (radius * cosine, radius * sine)
            })
            .collect();
        self.shape(&corners, self.style.choice);
        self.pen.disc(CENTRE, 0.28, self.style.edge());
    }

    fn crown(&mut self) {
        self.ring(0.34, 0.07, self.style.gold());
        let half = [(0.08, 0.0), (0.19, -0.11), (0.14, 0.13)];
        let other_half = half.iter().rev().map(|&(x, y)| (-x, y));
        let corners: Vec<Vec2> = [(0.0, -0.17)].into_iter().chain(half).chain(other_half).collect();
        self.shape(&corners, self.style.gold());
    }

    /// A band of light that binds three hollows together.
    fn glow(&mut self, upright: bool) {
        const RADIUS: f32 = 0.445;
        let (style, pixel) = (self.style, self.pen.pixel());
        let outside = move |(x, y): Vec2| {
            let (along, across) = if upright { (y, x) } else { (x, y) };
            (along - along.clamp(-1.0, 1.0)).hypot(across) - RADIUS
        };
        self.pen.shade(|spot| style.gold().alpha(0.5 * fade(outside(spot), 0.065, -0.02)));
        self.pen.shade(|spot| {
            let gold = style.glow.at(0.25 + 0.75 * fade(outside(spot), -0.17, 0.02));
            gold.alpha(0.5 - outside(spot) / pixel)
        });
    }

    fn snowflake(&mut self, colour: Colour) {
        for _ in 0..6 {
            self.pen.line(&[CENTRE, (0.0, 0.245)], 0.045, colour);
            self.pen.line(&[(-0.06, 0.205), (0.0, 0.145), (0.06, 0.205)], 0.04, colour);
            self.pen.turn(60.0);
        }
    }

    /// Four corners, and a ring that swells over the counter.
    fn sights(&mut self, pulse: PulseStep) {
        let swell = 0.08 * pulse.share();
        for (margin, colour) in self.red_on_white() {
            self.pen.ring(CENTRE, 0.335 - swell / 2.0, 0.075 + swell + margin, colour);
        }
        self.corners(0.42);
    }

    pub fn corners(&mut self, reach: f32) {
        let corner = [(reach - 0.14, reach), (reach, reach), (reach, reach - 0.14)];
        for (margin, colour) in self.red_on_white() {
            for _ in 0..4 {
                self.pen.line(&corner, 0.055 + margin, colour);
                self.pen.turn(90.0);
            }
        }
    }

    pub fn red_cross(&mut self) {
        for (margin, colour) in self.red_on_white() {
            cross(0.19).iter().for_each(|line| self.pen.line(line, 0.08 + margin, colour));
        }
    }

    /// The layers of a red mark. To many colour-blind people red is as dark as wood.
    fn red_on_white(&self) -> [(f32, Colour); 2] {
        [(3.5 * EDGE, Colour::WHITE), (0.0, self.style.capture)]
    }

    pub fn diamond(&mut self, (x, y): Vec2, reach: f32, colour: Colour) {
        self.shape(&[(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)], colour);
    }

    fn arrow(&mut self, tail: f32, tip: f32) {
        let neck = tip - 0.3;
        let half = [(tail, 0.06), (neck, 0.06), (neck, 0.19)];
        let other_half = half.iter().rev().map(|&(x, y)| (x, -y));
        let corners: Vec<Vec2> = half.into_iter().chain([(tip, 0.0)]).chain(other_half).collect();
        self.pen.polygon(&corners, 0.04 + EDGE, self.style.edge());
        self.pen.polygon(&corners, 0.04, Colour::WHITE);
        self.pen.polygon(&corners, 0.015, self.style.hint);
    }
}

fn cross(reach: f32) -> [[Vec2; 2]; 2] {
    [reach, -reach].map(|y| [(-reach, -y), (reach, y)])
}

/// The rotation that makes something drawn rightwards point this way.
fn degrees(direction: Direction) -> f32 {
    match direction {
        Direction::Right => 0.0,
        Direction::Down => 90.0,
        Direction::Left => 180.0,
        Direction::Up => 270.0,
    }
}
