//! The empty board and the tiles of one theme at one width, each made when first needed.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use tiny_skia::{PixmapPaint, Transform};

use super::Theme;
use super::canvas::{Area, Canvas, Tile, copy_area, quantise};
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

impl Atlas {
    pub fn get(theme: Theme, files: u8) -> &'static Atlas {
        static ATLASES: [[OnceLock<Atlas>; MOST_FILES as usize + 1]; Theme::COUNT] =
            [const { [const { OnceLock::new() }; _] }; _];
        ATLASES[theme.index()][usize::from(files)].get_or_init(|| {
            let (layout, style, palette) = (Layout::new(files), theme.style(), Palette::get(theme));
            let empty = quantise(&material::slab(layout, style).pixmap, palette);
            let mut atlas = Atlas { layout, palette, style, empty, tiles: RwLock::default() };
            atlas.empty = atlas.compose(&carvings(layout));
            atlas
        })
    }

    /// The empty board with these stamps on it.
    pub fn compose(&self, stamps: &[Stamp]) -> Canvas {
        let mut canvas = self.empty.clone();
        self.draw(&mut canvas, stamps, Area::of(&self.empty));
        canvas
    }

    /// Like [`Atlas::compose`], for one area of an existing canvas.
    pub fn repaint(&self, canvas: &mut Canvas, stamps: &[Stamp], area: Area) {
        copy_area(&self.empty, canvas, area);
        self.draw(canvas, stamps, area);
    }

    /// The pixels that a stamp can change.
    pub fn area(&self, stamp: Stamp) -> Area {
        self.tile(stamp.sprite).area_at(stamp.at).intersection(Area::of(&self.empty))
    }

    /// The picture that [`Atlas::compose`] approximates: painted from shapes, with nothing cached.
    pub fn paint(&self, stamps: &[Stamp]) -> Pen {
        let mut pen = material::slab(self.layout, self.style);
        for Stamp { sprite, at } in carvings(self.layout).iter().chain(stamps) {
            let sprite = sprite.paint(self.style, self.layout);
            let (x, y) = (at.x - sprite.width() as i32 / 2, at.y - sprite.height() as i32 / 2);
            let (paint, unmoved) = (PixmapPaint::default(), Transform::identity());
            pen.pixmap.draw_pixmap(x, y, sprite.as_ref(), &paint, unmoved, None);
        }
        pen
    }

    fn draw(&self, canvas: &mut Canvas, stamps: &[Stamp], clip: Area) {
        for stamp in stamps {
            self.tile(stamp.sprite).draw(canvas, stamp.at, clip, self.palette);
        }
    }

    fn tile(&self, sprite: Sprite) -> Arc<Tile> {
        if let Some(tile) = self.tiles.read().unwrap_or_else(PoisonError::into_inner).get(&sprite) {
            return Arc::clone(tile);
        }
        let tile = Arc::new(Tile::new(&sprite.paint(self.style, self.layout), self.palette));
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
        stamps.extend(
            [Tray::Hand, Tray::Captives].map(|tray| Sprite::Tray.at(layout.tray(side, tray))),
        );
    }
    stamps
}
