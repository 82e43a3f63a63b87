//! Wood, sand and stone, shaded pixel by pixel under a light from the upper left.
//!
//! Textures run across the board and nothing is dithered, because both PNG and GIF pack a
//! picture row by row, and pay for each change of colour.

use std::f32::consts::TAU;

use super::colour::Colour;
use super::layout::Layout;
use super::pen::{Pen, Spot};
use super::theme::Style;
use crate::rules::Side;

/// The tone of the board's flat top.
pub const LEVEL: f32 = 0.6;
/// The way that shadows fall.
const SHADOW: Spot = (0.5, 0.866);

/// The bare board, with a bevelled edge.
pub fn slab(layout: Layout, style: &Style) -> Pen {
    const BEVEL: f32 = 0.085;
    let size = layout.size();
    let mut pen = Pen::new(size.x as u32, size.y as u32, layout.scale);
    let (width, height) = (size.x as f32 / layout.scale, size.y as f32 / layout.scale);
    pen.shade(|(x, y)| {
        let edges = [(y, 0.2), (x, 0.1), (width - x, -0.18), (height - y, -0.28)];
        let nearer = |one: (f32, f32), other: (f32, f32)| if other.0 < one.0 { other } else { one };
        let (inset, light) = edges.into_iter().fold((BEVEL, 0.0), nearer);
        let tone = if inset < BEVEL {
            LEVEL + light - 0.3 * fade(inset, 0.035, 0.0)
        } else {
            LEVEL + texture((x, y), style)
        };
        style.surface.at(tone).into()
    });
    pen
}

/// A bowl, drawn out into an upright trough if `reach` exceeds its radius.
pub fn hollow(pen: &mut Pen, radius: f32, reach: f32, style: &Style) {
    const LIP: f32 = 0.04;
    let pixel = pen.pixel();
    let from_spine = |(x, y): Spot| (x, y - y.clamp(radius - reach, reach - radius));
    pen.shade(|spot| {
        let (x, y) = from_spine(spot);
        let distance = x.hypot(y);
        let facing_light = (x * SHADOW.0 + y * SHADOW.1) / distance.max(pixel);
        let lip = fade(distance, radius + LIP, radius) * fade(distance, radius - pixel, radius);
        let colour = style.surface.at(if facing_light > 0.0 { 1.0 } else { 0.2 });
        colour.alpha(lip * facing_light.abs() * if facing_light > 0.0 { 0.6 } else { 0.3 })
    });
    pen.shade(|spot| {
        let (x, y) = from_spine(spot);
        let outward = x.hypot(y) / radius;
        let wall = (x * SHADOW.0 + y * SHADOW.1) / radius * outward;
        let (lit_x, lit_y) = from_spine((spot.0 - 0.11 * SHADOW.0, spot.1 - 0.11 * SHADOW.1));
        let shadow = fade(lit_x.hypot(lit_y), radius - 0.1, radius + 0.07);
        let tone = style.hollow + 0.13 * wall - 0.13 * shadow - 0.07 * outward.powi(6);
        let grain = 0.5 * style.grain * grain((spot.0 + 3.0, spot.1 + 9.0));
        style.surface.at(tone + grain).alpha((radius - x.hypot(y)) / pixel + 0.5)
    });
}

/// A polished pebble and its shadow.
pub fn stone(pen: &mut Pen, side: Side, radius: f32, style: &Style) {
    let pixel = pen.pixel();
    let fall = 0.17 * radius;
    pen.shade(|(x, y)| {
        let distance = (x - fall * SHADOW.0).hypot(y - fall * SHADOW.1);
        style.edge().alpha(0.66 * fade(distance, 1.13 * radius, 0.8 * radius))
    });
    pen.shade(|(x, y)| {
        let angle = y.atan2(x);
        let rim = radius * (1.0 + 0.014 * (2.0 * angle + 0.9).cos() + 0.009 * (3.0 * angle).sin());
        let inside = rim - x.hypot(y);
        let colour = style.stone(side).at(stone_tone((x / rim, y / rim), side));
        let outlined = ((style.outline - inside) / pixel + 0.5).clamp(0.0, 1.0);
        let outline = if style.outline > 0.0 { outlined } else { 0.0 };
        colour.mix([Colour::BLACK, Colour::WHITE][side], outline).alpha(inside / pixel + 0.5)
    });
}

/// The light on a dome of radius 1: daylight, a highlight, and a little thrown back by the board.
fn stone_tone((x, y): Spot, side: Side) -> f32 {
    let height = (1.0 - x * x - y * y).max(0.0).sqrt();
    let away = x * SHADOW.0 + y * SHADOW.1;
    let daylight = (0.8 * height - 0.6 * away).max(0.0);
    let highlight = fade((x + 0.3).hypot(1.2 * (y + 0.44)), 0.46, 0.0).powi(2);
    let thrown_back = away.max(0.0).powi(4);
    match side {
        Side::White => 0.25 + 0.57 * daylight + 0.2 * highlight + 0.1 * thrown_back,
        Side::Black => 0.1 + 0.42 * daylight + 0.4 * highlight + 0.24 * thrown_back,
    }
}

fn texture(spot: Spot, style: &Style) -> f32 {
    style.grain * grain(spot) + style.ripples * ripples(spot)
}

/// Growth rings cut along the plank: each darkens slowly and ends sharply.
fn grain((x, y): Spot) -> f32 {
    let across = y + 0.3 * noise(0.22 * x, 0.5 * y) + 0.025 * noise(1.1 * x, 2.0 * y + 40.0);
    let ring = (5.5 * across + 1.3 * noise(7.0, 1.7 * across)).rem_euclid(1.0);
    let late_wood = fade(ring, 0.35, 0.85) * fade(ring, 1.0, 0.85);
    let fibres = noise(0.5 * x, 26.0 * across);
    0.015 - 0.055 * late_wood + 0.018 * fibres + 0.03 * noise(0.1 * x + 20.0, 0.9 * across)
}

/// The ridges that wind leaves in sand.
fn ripples((x, y): Spot) -> f32 {
    let phase = TAU * (2.7 * y + 0.25 * x + 0.8 * noise(0.6 * x, 0.7 * y));
    0.02 + 0.045 * (phase + 0.6 * phase.sin()).sin() * (0.8 + 0.4 * noise(0.7 * x + 9.0, y))
}

/// Smooth noise from -1 to 1, the same on every run.
fn noise(x: f32, y: f32) -> f32 {
    let (left, top) = (x.floor(), y.floor());
    let corner = |right: i32, down: i32| {
        let seed = ((left as i32 + right) as u32).wrapping_mul(0x9e37_79b1)
            ^ ((top as i32 + down) as u32).wrapping_mul(0x85eb_ca6b);
        ((seed ^ seed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) as f32 / 32768.0 - 1.0
    };
    let between = |from: f32, to: f32, share: f32| from + (to - from) * fade(share, 0.0, 1.0);
    let [upper, lower] = [0, 1].map(|down| between(corner(0, down), corner(1, down), x - left));
    between(upper, lower, y - top)
}

/// Eases from 0 where `value` is `none` to 1 where it is `full`.
pub fn fade(value: f32, none: f32, full: f32) -> f32 {
    let share = ((value - none) / (full - none)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
