//! Graphs of a game's winning chances and of a player's rating. Lengths are in pixels.

use super::colour::Colour;
use super::pen::{Pen, Vec2};
use super::theme::ThemeStyle;
use super::{Image, RenderError, Theme};
use crate::rules::{Position, Side, TurnNumber};

const WIDTH: u32 = 600;
const HEIGHT: u32 = 300;
const LEFT: f32 = 78.0;
const RIGHT: f32 = 572.0;
const TOP: f32 = 22.0;
const BOTTOM: f32 = 256.0;
const FRAME: [Vec2; 4] = [(LEFT, TOP), (RIGHT, TOP), (RIGHT, BOTTOM), (LEFT, BOTTOM)];
const LETTERING: f32 = 24.0;
const MOST_NUMBERS: f32 = 7.0;
/// A longer series is averaged down to this many points.
const MOST_POINTS: usize = 250;

/// White's chance, from 0 to 1, at `start` and after each turn. It climbs toward White's counter.
///
/// The turns at the indexes in `turning_points` get dots. Turns are numbered as in a record.
pub fn chance_graph(
    start: &Position,
    white_chances: &[f32],
    turning_points: &[usize],
    theme: Theme,
) -> Result<Image, RenderError> {
    let style = theme.style();
    let sound = |chance: &f32| if chance.is_nan() { 0.5 } else { chance.clamp(0.0, 1.0) };
    let chances: Vec<f32> = white_chances.iter().map(sound).collect();
    let mut plot = Plot::new(style, chances.len(), 0.0, 1.0);
    let (white, black) = (style.stone(Side::White).at(0.75), style.stone(Side::Black).at(0.45));
    let (grey, middle) = (white.mix(black, 0.6), plot.y(0.5));
    plot.pen.polygon(&FRAME, 0.0, grey);
    let curve = plot.curve(&chances);
    plot.pen.polygon(&beyond(&curve, middle, f32::min), 0.0, white);
    plot.pen.polygon(&beyond(&curve, middle, f32::max), 0.0, black);
    let rule = white.mix(black, 0.4);
    for quarter in [0.25, 0.75] {
        plot.rule(quarter, 1.0, rule, 0.5);
    }
    plot.rule(0.5, 2.0, rule, 0.9);
    plot.pen.line(&[&FRAME[..], &FRAME[..1]].concat(), 2.0, rule);
    plot.pen.line(&curve, 3.0, style.last_turn);
    plot.label(0.5, "50%");
    for (side, y) in [(Side::White, TOP + 16.0), (Side::Black, BOTTOM - 16.0)] {
        plot.pen.disc((LEFT / 2.0, y), 16.0, white);
        plot.pen.disc((LEFT / 2.0, y), 14.0, [white, black][side]);
    }
    plot.number_the_turns(start);
    for (step, &chance) in chances.iter().enumerate().skip(1) {
        if turning_points.contains(&(step - 1)) {
            plot.dot(step, chance, style.capture);
        }
    }
    plot.pen.save()
}

/// A rating over time, oldest first, with a dot on the latest.
pub fn rating_graph(ratings: &[f32], theme: Theme) -> Result<Image, RenderError> {
    const USUAL: f32 = 1500.0;
    const WIDEST: f32 = 9999.0;
    let style = theme.style();
    let finite = ratings.iter().filter(|rating| rating.is_finite());
    let ratings: Vec<f32> = finite.map(|rating| rating.clamp(-WIDEST, WIDEST)).collect();
    let lowest = ratings.iter().copied().reduce(f32::min).unwrap_or(USUAL) - 10.0;
    let highest = ratings.iter().copied().reduce(f32::max).unwrap_or(USUAL) + 10.0;
    let step = round_step((highest - lowest) / 4.0);
    let (first, last) = ((lowest / step).floor(), (highest / step).ceil());
    let mut plot = Plot::new(style, ratings.len(), first * step, last * step);
    for line in first as i32..=last as i32 {
        let rating = line as f32 * step;
        plot.rule(rating, 1.0, plot.lettering, 0.25);
        plot.label(rating, &rating.to_string());
    }
    if let Some(&latest) = ratings.last() {
        let curve = plot.curve(&ratings);
        plot.pen.polygon(&under(&curve), 0.0, style.gold().alpha(0.18));
        plot.pen.line(&curve, 4.0, style.gold());
        plot.dot(ratings.len() - 1, latest, style.gold());
    }
    plot.number_the_steps();
    plot.pen.save()
}

/// A sheet with axes: steps counted from 0 across, and values upwards.
struct Plot {
    pen: Pen,
    lettering: Colour,
    last_step: usize,
    lowest: f32,
    highest: f32,
}

impl Plot {
    fn new(style: &ThemeStyle, points: usize, lowest: f32, highest: f32) -> Plot {
        let mut pen = Pen::new(WIDTH, HEIGHT, 1.0);
        let [red, green, blue] = style.surface.at(0.2).0;
        pen.pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        let lettering = style.stone(Side::White).at(0.75);
        Plot { pen, lettering, last_step: points.saturating_sub(1), lowest, highest }
    }

    fn x(&self, step: f32) -> f32 {
        if self.last_step == 0 {
            RIGHT
        } else {
            LEFT + (RIGHT - LEFT) * step / self.last_step as f32
        }
    }

    fn y(&self, value: f32) -> f32 {
        BOTTOM - (BOTTOM - TOP) * (value - self.lowest) / (self.highest - self.lowest)
    }

    /// A line from edge to edge that keeps the first and last values exactly.
    fn curve(&self, values: &[f32]) -> Vec<Vec2> {
        let group = values.len().div_ceil(MOST_POINTS).max(1);
        let means = values.chunks(group).enumerate().map(|(index, values)| {
            let middle = (index * group) as f32 + (values.len() - 1) as f32 / 2.0;
            (self.x(middle), self.y(values.iter().sum::<f32>() / values.len() as f32))
        });
        let end = |x, value: Option<&f32>| value.map(|&value| (x, self.y(value)));
        end(LEFT, values.first())
            .into_iter()
            .chain(means)
            .chain(end(RIGHT, values.last()))
            .collect()
    }

    fn rule(&mut self, value: f32, width: f32, colour: Colour, opacity: f32) {
        let y = self.y(value).round() + width / 2.0;
        self.pen.line(&[(LEFT, y), (RIGHT, y)], width, colour.alpha(opacity));
    }

    fn label(&mut self, value: f32, text: &str) {
        self.pen.text(text, (LEFT / 2.0, self.y(value)), LETTERING, self.lettering);
    }

    fn dot(&mut self, step: usize, value: f32, colour: Colour) {
        let spot = (self.x(step as f32), self.y(value));
        for (radius, colour) in [(11.0, Colour::BLACK), (9.5, Colour::WHITE), (7.0, colour)] {
            self.pen.disc(spot, radius, colour);
        }
    }

    fn number_the_steps(&mut self) {
        let every = round_step(self.last_step as f32 / MOST_NUMBERS) as usize;
        (every..=self.last_step).step_by(every).for_each(|step| self.number(step, step));
    }

    /// A pair of turns has its number under the first of them, which is White's.
    fn number_the_turns(&mut self, start: &Position) {
        let every = round_step(self.last_step as f32 / 2.0 / MOST_NUMBERS) as usize;
        for index in 0..self.last_step {
            let TurnNumber { number, side } = start.turn_number(index);
            if side == Side::White && number.is_multiple_of(every) {
                self.number(index + 1, number);
            }
        }
    }

    fn number(&mut self, step: usize, number: usize) {
        let x = self.x(step as f32);
        self.pen.line(&[(x, BOTTOM + 1.0), (x, BOTTOM + 7.0)], 2.0, self.lettering);
        self.pen.text(&number.to_string(), (x, BOTTOM + 24.0), LETTERING, self.lettering);
    }
}

/// The shape between a level line and the parts of a curve on the side of it that `keep` picks.
fn beyond(curve: &[Vec2], level: f32, keep: fn(f32, f32) -> f32) -> Vec<Vec2> {
    let mut corners = vec![(LEFT, level)];
    for (index, &(x, y)) in curve.iter().enumerate() {
        let (last_x, last_y) = curve[index.saturating_sub(1)];
        if (last_y < level) != (y < level) {
            corners.push((last_x + (x - last_x) * (level - last_y) / (y - last_y), level));
        }
        corners.push((x, keep(y, level)));
    }
    corners.push((RIGHT, level));
    corners
}

/// The shape between a curve and the bottom axis.
fn under(curve: &[Vec2]) -> Vec<Vec2> {
    [curve, &[(RIGHT, BOTTOM), (LEFT, BOTTOM)]].concat()
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is not less than `least`.
fn round_step(least: f32) -> f32 {
    let power = 10_f32.powf(least.max(1.0).log10().floor());
    let steps = [1.0, 2.0, 5.0].map(|digit| digit * power);
    steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}
