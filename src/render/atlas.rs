//! The empty board and the tiles of one theme at one width, each made when first needed.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use tiny_skia::{PixmapPaint, Transform};

use super::Theme;
use super::canvas::{Area, Canvas, Tile};
use super::layout::{Layout, Point, Tray};
use super::material;
use super::palette::Palette;
use super::pen::Pen;
use super::sprite::{Sprite, Stamp};
use super::theme::ThemeStyle;
use crate::rules::{MOST_FILES, RANKS, Side};

pub struct Atlas {
    pub layout: Layout,
    pub palette: &'static Palette,
    style: &'static ThemeStyle,
    empty: Canvas,
    /// There are fewer than a hundred sprites, so nothing needs to be evicted.
    tiles: RwLock<HashMap<Sprite, Arc<Tile>>>,
}

fn slot(theme: Theme, files: u8) -> &'static OnceLock<Atlas> {
    static ATLASES: [[OnceLock<Atlas>; MOST_FILES as usize + 1]; Theme::COUNT] =
        [const { [const { OnceLock::new() }; _] }; _];
    &ATLASES[theme.index()][usize::from(files)]
}

/// Whether such a board has been drawn before. The first is slow.
pub fn is_prepared(theme: Theme, files: u8) -> bool {
    slot(theme, files).get().is_some()
}

impl Atlas {
    pub fn get(theme: Theme, files: u8) -> &'static Atlas {
        slot(theme, files).get_or_init(|| {
            let (layout, style, palette) = (Layout::new(files), theme.style(), Palette::get(theme));
            let empty = Canvas::new(&material::slab(layout, style).pixmap, palette);
            let mut atlas = Atlas { layout, palette, style, empty, tiles: RwLock::default() };
            atlas.empty = atlas.compose(&carvings(layout));
            atlas
        })
    }

    pub fn compose(&self, stamps: &[Stamp]) -> Canvas {
        self.compose_area(stamps.iter().copied(), self.empty.area)
    }

    pub fn compose_area(&self, stamps: impl Iterator<Item = Stamp>, area: Area) -> Canvas {
        let mut canvas = self.empty.part(area);
        self.lay(&mut canvas, stamps, area);
        canvas
    }

    /// Composes one area of a canvas anew.
    pub fn repaint(&self, canvas: &mut Canvas, stamps: &[Stamp], area: Area) {
        canvas.copy(&self.empty, area);
        self.lay(canvas, stamps.iter().copied(), area);
    }

    /// The pixels that a stamp can change.
    pub fn area(&self, stamp: Stamp) -> Area {
        self.tile(stamp.sprite).area_at(stamp.at).within(self.empty.area)
    }

    /// The picture that [`Atlas::compose`] approximates: painted from shapes, with nothing cached.
    pub fn paint(&self, stamps: &[Stamp]) -> Pen {
        let mut pen = material::slab(self.layout, self.style);
        for Stamp { sprite, at } in carvings(self.layout).iter().chain(stamps) {
            let sprite = sprite.paint(self.style, self.layout.scale);
            let (x, y) = (at.x - sprite.width() as i32 / 2, at.y - sprite.height() as i32 / 2);
            let (paint, unmoved) = (PixmapPaint::default(), Transform::identity());
            pen.pixmap.draw_pixmap(x, y, sprite.as_ref(), &paint, unmoved, None);
        }
        pen
    }

    fn lay(&self, canvas: &mut Canvas, stamps: impl Iterator<Item = Stamp>, clip: Area) {
        for stamp in stamps {
            canvas.stamp(&self.tile(stamp.sprite), stamp.at, clip, self.palette);
        }
    }

    fn tile(&self, sprite: Sprite) -> Arc<Tile> {
        if let Some(tile) = self.tiles.read().unwrap_or_else(PoisonError::into_inner).get(&sprite) {
            return Arc::clone(tile);
        }
        let tile = Arc::new(Tile::new(&sprite.paint(self.style, self.layout.scale), self.palette));
        self.tiles
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(sprite, Arc::clone(&tile));
        tile
    }
}

/// What is carved into the board, and so is the same in every position.
fn carvings(layout: Layout) -> Vec<Stamp> {
    let (mut stamps, Point { x, y }) = (Vec::new(), layout.coordinates());
    let label = |symbol: u8, at| Sprite::Coordinate(symbol.into()).at(at);
    for file in 0..layout.files {
        stamps.extend((0..RANKS).map(|rank| Sprite::Hollow.at(layout.grid(file, rank))));
        stamps.push(label(b'a' + file, Point { y, ..layout.grid(file, 0) }));
    }
    stamps.extend((0..RANKS).map(|rank| label(b'1' + rank, Point { x, ..layout.grid(0, rank) })));
    for side in Side::BOTH {
        stamps
            .extend([Tray::Hand, Tray::Captives].map(|it| Sprite::Tray.at(layout.tray(side, it))));
    }
    stamps
}
