//! Pictures in palette indexes, and the tiles that are copied onto them.

use std::collections::HashMap;
use std::ops::Range;

use tiny_skia::Pixmap;

use super::colour::Colour;
use super::layout::Point;
use super::palette::{Ink, Palette};

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn within(self, other: Area) -> Area {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        if left < right && top < bottom {
            Area { left, top, right, bottom }
        } else {
            Area { left, top, right: left, bottom: top }
        }
    }

    pub fn joined(self, other: Area) -> Area {
        Area {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }

    /// Where each row of this area lies among the pixels of one that holds it.
    pub fn rows_in(self, whole: Area) -> impl Iterator<Item = Range<usize>> {
        (self.top..self.bottom).map(move |y| {
            let start =
                (y - whole.top) as usize * whole.width() + (self.left - whole.left) as usize;
            start..start + self.width()
        })
    }
}

/// A sprite in a palette's inks, cut down to what it covers.
pub struct Tile {
    /// Around the sprite's centre.
    area: Area,
    inks: Vec<Ink>,
}

impl Tile {
    pub fn new(sprite: &Pixmap, palette: &Palette) -> Tile {
        let (x, y) = (sprite.width() as i32 / 2, sprite.height() as i32 / 2);
        let whole = Area { left: -x, top: -y, right: x, bottom: y };
        let inks: Vec<Ink> = sprite.pixels().iter().map(|&pixel| palette.ink(pixel)).collect();
        let places = (-y..y).flat_map(|top| (-x..x).map(move |left| (left, top)));
        let area = (places.zip(&inks).filter(|&(_, &ink)| ink != Ink::CLEAR))
            .map(|((left, top), _)| Area { left, top, right: left + 1, bottom: top + 1 })
            .reduce(Area::joined)
            .unwrap_or(whole);
        Tile { area, inks: area.rows_in(whole).flat_map(|row| &inks[row]).copied().collect() }
    }

    pub fn area_at(&self, Point { x, y }: Point) -> Area {
        let Area { left, top, right, bottom } = self.area;
        Area { left: left + x, top: top + y, right: right + x, bottom: bottom + y }
    }
}

#[derive(Clone)]
pub struct Canvas {
    pub area: Area,
    pub pixels: Vec<u8>,
}

impl Canvas {
    /// An opaque picture in its nearest colours.
    pub fn new(picture: &Pixmap, palette: &Palette) -> Canvas {
        let (right, bottom) = (picture.width() as i32, picture.height() as i32);
        let mut known = HashMap::new();
        let pixels = picture.pixels().iter().map(|pixel| {
            let colour = Colour([pixel.red(), pixel.green(), pixel.blue()]);
            *known.entry(colour).or_insert_with(|| palette.nearest(colour))
        });
        Canvas { area: Area { left: 0, top: 0, right, bottom }, pixels: pixels.collect() }
    }

    /// Lays a tile down, changing nothing outside `clip`, which lies on the canvas.
    pub fn stamp(&mut self, tile: &Tile, at: Point, clip: Area, palette: &Palette) {
        let placed = tile.area_at(at);
        let shown = placed.within(clip);
        for (row, inks) in shown.rows_in(self.area).zip(shown.rows_in(placed)) {
            for (pixel, &ink) in self.pixels[row].iter_mut().zip(&tile.inks[inks]) {
                *pixel = palette.blend(ink, *pixel);
            }
        }
    }

    pub fn part(&self, area: Area) -> Canvas {
        let rows = Vec::from_iter(area.rows_in(self.area).map(|row| &self.pixels[row]));
        Canvas { area, pixels: rows.concat() }
    }

    pub fn copy(&mut self, source: &Canvas, area: Area) {
        for row in area.rows_in(self.area) {
            self.pixels[row.clone()].copy_from_slice(&source.pixels[row]);
        }
    }
}
