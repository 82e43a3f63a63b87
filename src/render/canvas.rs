//! Pictures in palette indexes, and the tiles that are laid on them.

use std::collections::HashMap;
use std::ops::Range;

use image::{GrayImage, Luma};
use tiny_skia::Pixmap;

use super::colour::Colour;
use super::layout::Point;
use super::palette::{Ink, Palette, UNCHANGED};

/// A picture whose pixels are indexes into a [`Palette`].
pub type Canvas = GrayImage;

/// A picture in the palette's nearest colours. What is mostly clear becomes [`UNCHANGED`].
pub fn quantise(picture: &Pixmap, palette: &Palette) -> Canvas {
    let mut nearest = HashMap::new();
    Canvas::from_fn(picture.width(), picture.height(), |x, y| {
        let pixel = picture.pixels()[(y * picture.width() + x) as usize].demultiply();
        if pixel.alpha() < 128 {
            return Luma([UNCHANGED]);
        }
        let colour = Colour([pixel.red(), pixel.green(), pixel.blue()]);
        Luma([*nearest.entry(colour).or_insert_with(|| palette.nearest(colour))])
    })
}

/// A rectangle of pixels, which may reach outside a canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn of(canvas: &Canvas) -> Area {
        Area { left: 0, top: 0, right: canvas.width() as i32, bottom: canvas.height() as i32 }
    }

    pub fn intersection(self, other: Area) -> Area {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        if left < right && top < bottom {
            Area { left, top, right, bottom }
        } else {
            Area { left, top, right: left, bottom: top }
        }
    }

    /// The smallest area that holds both.
    pub fn union(self, other: Area) -> Area {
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

    /// Where each row of this area lies in the buffer of an area that holds it.
    pub fn rows_in(self, whole: Area) -> impl Iterator<Item = Range<usize>> {
        (self.top..self.bottom).map(move |y| {
            let start =
                (y - whole.top) as usize * whole.width() + (self.left - whole.left) as usize;
            start..start + self.width()
        })
    }
}

/// A sprite in a palette's inks, cropped to what it covers.
pub struct Tile {
    /// Relative to the sprite's centre.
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
            .reduce(Area::union)
            .unwrap_or(whole);
        Tile { area, inks: area.rows_in(whole).flat_map(|row| &inks[row]).copied().collect() }
    }

    pub fn area_at(&self, Point { x, y }: Point) -> Area {
        let Area { left, top, right, bottom } = self.area;
        Area { left: left + x, top: top + y, right: right + x, bottom: bottom + y }
    }

    /// Blends the tile into the canvas, changing nothing outside `clip`, which lies on the canvas.
    pub fn draw(&self, canvas: &mut Canvas, at: Point, clip: Area, palette: &Palette) {
        let (placed, whole) = (self.area_at(at), Area::of(canvas));
        let (shown, pixels) = (placed.intersection(clip), &mut **canvas);
        for (row, inks) in shown.rows_in(whole).zip(shown.rows_in(placed)) {
            for (pixel, &ink) in pixels[row].iter_mut().zip(&self.inks[inks]) {
                *pixel = palette.blend(ink, *pixel);
            }
        }
    }
}

/// Copies an area between canvases of one size.
pub fn copy_area(from: &Canvas, to: &mut Canvas, area: Area) {
    for row in area.rows_in(Area::of(from)) {
        (**to)[row.clone()].copy_from_slice(&from.as_raw()[row]);
    }
}
