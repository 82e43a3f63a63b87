//! The board's counters and marks as emoji, for its buttons and its text. Lengths are in squares.
//!
//! No one colour stands out on both of Discord's themes, so each shape has a rim of the opposite
//! brightness.

use super::canvas::quantise;
use super::colour::Colour;
use super::layout::Layout;
use super::palette::Palette;
use super::pen::Pen;
use super::sprite::{Painter, PulseStep, Sprite};
use super::{Image, Motion, RenderError, Theme, codec, material};
use crate::rules::{Direction, Setup, Side};

/// Discord's size for an emoji.
const PIXELS: f32 = 128.0;
/// From an emoji's centre to its edge.
const REACH: f32 = 0.4;
/// Two pixels wide at the size that Discord shows.
const RIM: f32 = 0.075;
const CENTRE: (f32, f32) = (0.0, 0.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emoji {
    Counter {
        side: Side,
        state: CounterState,
        is_last_played: bool,
    },
    Chosen(Side),
    Victim(Side, Motion),
    Target(Motion),
    /// On the square that the last slide left.
    Trail(Direction),
    /// Where a counter has just been captured.
    Taken(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CounterState {
    Plain,
    InRow,
    Frozen,
}

impl Emoji {
    pub fn counter(side: Side) -> Emoji {
        Emoji::Counter { side, state: CounterState::Plain, is_last_played: false }
    }

    pub fn all() -> Vec<Emoji> {
        let (mut all, motions) = (Vec::new(), [Motion::Still, Motion::Pulsing]);
        for side in Side::BOTH {
            for state in [CounterState::Plain, CounterState::InRow, CounterState::Frozen] {
                let counter = |is_last_played| Emoji::Counter { side, state, is_last_played };
                all.extend([false, true].map(counter));
            }
            all.extend(motions.map(|motion| Emoji::Victim(side, motion)));
            all.extend([Emoji::Chosen(side), Emoji::Taken(side)]);
        }
        all.extend(motions.map(Emoji::Target));
        let directions = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
        all.extend(directions.map(Emoji::Trail));
        all
    }

    /// Letters and `_`, which a screen reader says. It leaves room for a suffix in Discord's 32.
    pub fn name(self) -> String {
        let still = |motion| if motion == Motion::Still { "_still" } else { "" };
        match self {
            Emoji::Counter { side, state, is_last_played } => {
                let state = match state {
                    CounterState::Plain => "",
                    CounterState::InRow => "_in_row",
                    CounterState::Frozen => "_frozen",
                };
                format!("{}{state}{}", side.name(), if is_last_played { "_last" } else { "" })
            }
            Emoji::Chosen(side) => format!("{}_chosen", side.name()),
            Emoji::Victim(side, motion) => format!("take_{}{}", side.name(), still(motion)),
            Emoji::Target(motion) => format!("slide_here{}", still(motion)),
            Emoji::Trail(direction) => format!("went_{direction:?}").to_lowercase(),
            Emoji::Taken(side) => format!("{}_taken", side.name()),
        }
    }

    /// Whose counter it shows standing on the board.
    pub fn owner(self) -> Option<Side> {
        match self {
            Emoji::Counter { side, .. } | Emoji::Chosen(side) | Emoji::Victim(side, _) => {
                Some(side)
            }
            Emoji::Target(_) | Emoji::Trail(_) | Emoji::Taken(_) => None,
        }
    }

    pub fn is_animated(self) -> bool {
        matches!(self, Emoji::Victim(_, Motion::Pulsing) | Emoji::Target(Motion::Pulsing))
    }

    /// A GIF if it is animated, or else a PNG.
    pub fn image(self) -> Result<Image, RenderError> {
        if !self.is_animated() {
            return self.paint(PulseStep::REST).save();
        }
        let palette = Palette::get(Theme::default());
        let frame = |step| quantise(&self.paint(step).pixmap, palette);
        codec::transparent_gif(PulseStep::BEAT.map(|(step, time)| (frame(step), time)), palette)
    }

    fn paint(self, pulse: PulseStep) -> Pen {
        let mut pen = Pen::centred((REACH, REACH), PIXELS / 2.0 / REACH);
        let (style, layout) = (Theme::default().style(), Layout::new(Setup::default().files()));
        let mut painter = Painter { pen: &mut pen, style, layout };
        match self {
            Emoji::Counter { side, state, is_last_played } => {
                if state == CounterState::InRow {
                    let corners = [(-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3)];
                    painter.pen.polygon(&corners, 0.1, style.gold());
                    painter.pen.zoom(0.84);
                }
                counter(&mut painter, side);
                if state == CounterState::Frozen {
                    painter.paint(Sprite::Frozen(side));
                }
                if is_last_played {
                    painter.pen.zoom(0.82);
                    painter.paint(Sprite::Played);
                }
            }
            Emoji::Chosen(side) => {
                painter.pen.disc(CENTRE, REACH, style.choice);
                painter.pen.zoom(0.8);
                counter(&mut painter, side);
            }
            Emoji::Victim(side, _) => {
                painter.corners(0.33);
                painter.pen.zoom(0.82 - 0.2 * pulse.share());
                counter(&mut painter, side);
            }
            Emoji::Target(_) => {
                let reach = 0.37 - 0.12 * pulse.share();
                painter.diamond(CENTRE, reach, style.edge());
                painter.diamond(CENTRE, reach - RIM, style.choice);
            }
            Emoji::Trail(direction) => {
                painter.pen.zoom(1.35);
                painter.paint(Sprite::Trail(direction));
            }
            Emoji::Taken(side) => {
                painter.pen.zoom(0.75);
                counter(&mut painter, side);
                painter.pen.zoom(1.8);
                painter.red_cross();
            }
        }
        pen
    }
}

fn counter(painter: &mut Painter, side: Side) {
    let Painter { pen, style, .. } = painter;
    // A disabled button halves the contrast, so the stone is made whiter or blacker.
    let (rim, body) = [(style.edge(), Colour::WHITE), (Colour([214; 3]), Colour::BLACK)][side];
    pen.disc(CENTRE, REACH, rim);
    material::bare_stone(pen, side, REACH - RIM, style);
    pen.disc(CENTRE, REACH - RIM, body.alpha(0.6));
}
