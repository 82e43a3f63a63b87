//! Wood, sand and stone, shaded pixel by pixel under a light from the upper left.
//!
//! Textures run across the board and nothing is dithered, because both PNG and GIF compress a
//! picture row by row, and each change of colour costs bytes.

use std::f32::consts::TAU;

use super::colour::Colour;
use super::layout::Layout;
use super::pen::{Pen, Vec2};
use super::theme::ThemeStyle;
use crate::rules::Side;

/// The tone of the board's flat top.
pub const FLAT_TONE: f32 = 0.6;
/// The width of the light that the far edge of a hollow catches.
const LIP: f32 = 0.025;
/// The way that shadows fall.
const SHADOW: Vec2 = (0.5, 0.866);

/// The bare board, with a bevelled edge.
pub fn slab(layout: Layout, style: &ThemeStyle) -> Pen {
    const BEVEL: f32 = 0.085;
    let size = layout.size();
    let mut pen = Pen::new(size.x as u32, size.y as u32, layout.scale);
    let (width, height) = (size.x as f32 / layout.scale, size.y as f32 / layout.scale);
    pen.shade(|(x, y)| {
        let edges = [(y, 0.2), (x, 0.1), (width - x, -0.18), (height - y, -0.28)];
        let nearer = |one: (f32, f32), other: (f32, f32)| if other.0 < one.0 { other } else { one };
        let (inset, light) = edges.into_iter().fold((BEVEL, 0.0), nearer);
        let tone = if inset < BEVEL {
            FLAT_TONE + light - 0.3 * fade(inset, 0.035, 0.0)
        } else {
            FLAT_TONE + texture((x, y), style)
        };
        style.surface.at(tone).into()
    });
    pen
}

/// A plank of any size in pixels. Each row has one colour, so that it is quick to paint and to pack.
pub fn plank(width: u32, height: u32, style: &ThemeStyle) -> Pen {
    const BEVEL: u32 = 6;
    let mut pen = Pen::new(width, height, 1.0);
    for (y, row) in (0..).zip(pen.pixmap.data_mut().chunks_mut(4 * width as usize)) {
        let light = if y < BEVEL {
            0.2
        } else if y >= height - BEVEL {
            -0.28
        } else {
            style.grain * grain((0.5, y as f32 / 90.0))
        };
        let [red, green, blue] = style.surface.at(FLAT_TONE + light).0;
        row.as_chunks_mut().0.fill([red, green, blue, u8::MAX]);
    }
    pen
}

/// A bowl, stretched into a trough where `reach`, across or down, exceeds its radius.
pub fn hollow(pen: &mut Pen, radius: f32, reach: Vec2, style: &ThemeStyle) {
    let pixel = pen.pixel();
    let (flat_x, flat_y) = (reach.0 - radius, reach.1 - radius);
    let from_floor = |(x, y): Vec2| (x - x.clamp(-flat_x, flat_x), y - y.clamp(-flat_y, flat_y));
    pen.shade(|spot| {
        let (x, y) = from_floor(spot);
        let distance = x.hypot(y);
        let facing_light = (x * SHADOW.0 + y * SHADOW.1) / radius;
        let (lit_x, lit_y) = from_floor((spot.0 - 0.1 * SHADOW.0, spot.1 - 0.1 * SHADOW.1));
        let shadow = fade(lit_x.hypot(lit_y), radius - 0.1, radius + 0.08);
        let bowl = style.hollow + 0.08 * facing_light * distance / radius - 0.16 * shadow;
        let lip = FLAT_TONE + 0.2 * facing_light.max(0.0).powi(2);
        let slope = pixel / 2.0 + style.softness;
        let tone = bowl + (lip - bowl) * fade(distance, radius - slope, radius + pixel / 2.0);
        let lit =
            (facing_light > 0.2 || distance < radius + pixel / 2.0) && distance < radius + LIP;
        style.surface.at(tone).alpha(if lit { 1.0 } else { 0.0 })
    });
}

/// A polished stone and its shadow.
pub fn stone(pen: &mut Pen, side: Side, radius: f32, style: &ThemeStyle) {
    let fall = 0.17 * radius;
    pen.shade(|(x, y)| {
        let distance = (x - fall * SHADOW.0).hypot(y - fall * SHADOW.1);
        style.edge().alpha(0.55 * fade(distance, 1.06 * radius, 0.88 * radius))
    });
    bare_stone(pen, side, radius, style);
}

/// A stone with no shadow.
pub fn bare_stone(pen: &mut Pen, side: Side, radius: f32, style: &ThemeStyle) {
    let pixel = pen.pixel();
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
fn stone_tone((x, y): Vec2, side: Side) -> f32 {
    let height = (1.0 - x * x - y * y).max(0.0).sqrt();
    let away = x * SHADOW.0 + y * SHADOW.1;
    let daylight = (0.8 * height - 0.6 * away).max(0.0);
    let highlight = fade((x + 0.3).hypot(1.2 * (y + 0.44)), 0.46, 0.0).powi(2);
    let thrown_back = away.max(0.0).powi(4);
    match side {
        Side::White => 0.33 + 0.48 * daylight + 0.2 * highlight + 0.08 * thrown_back,
        Side::Black => 0.16 + 0.34 * daylight + 0.42 * highlight + 0.14 * thrown_back,
    }
}

fn texture(spot: Vec2, style: &ThemeStyle) -> f32 {
    style.grain * grain(spot) + style.ripples * ripples(spot)
}

/// Growth rings cut along the plank: each darkens slowly and ends sharply.
fn grain((x, y): Vec2) -> f32 {
    let across = y + 0.13 * noise(0.2 * x, 0.55 * y);
    let ring = (4.6 * across + 1.3 * noise(7.0, 1.7 * across)).rem_euclid(1.0);
    let late_wood = fade(ring, 0.4, 0.85) * fade(ring, 1.0, 0.85);
    // Fibres lie exactly along the rows of pixels, where they compress well.
    let fibres = noise(0.22 * x, 34.0 * y);
    0.015 - 0.05 * late_wood + 0.02 * fibres + 0.03 * noise(20.0, 0.9 * across)
}

/// The ridges that wind leaves in sand, and its coarser grains.
fn ripples((x, y): Vec2) -> f32 {
    let phase = TAU * (3.0 * y + 0.22 * (TAU * x).sin() * noise(3.0, y));
    let speck = noise(50.0 * x.fract(), 50.0 * y);
    0.02 + 0.03 * phase.sin() + if speck.abs() > 0.84 { 0.11 * speck } else { 0.0 }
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
