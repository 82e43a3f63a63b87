//! One square of a board, or the margin beside a rank, compressed so that it can be used again.

use std::cell::LazyCell;
use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use lru::LruCache;

use super::deflate::{Bits, Source, compress};
use crate::render::Theme;
use crate::render::atlas::Atlas;
use crate::render::canvas::{Area, Canvas};
use crate::render::layout::Point;
use crate::render::sprite::{Sprite, Stamp};

/// At a little over 1 KiB each. A board on a busy bot then has about one patch that is not kept.
const KEPT_PATCHES: NonZeroUsize = NonZeroUsize::new(8000).unwrap();
/// A curve's edge moves a pixel or two from one row to the next.
const SLIDES: [isize; 5] = [0, -1, 1, -2, 2];

static PATCHES: LazyLock<Mutex<LruCache<Look, Arc<Patch>>>> =
    LazyLock::new(|| Mutex::new(LruCache::sparse(KEPT_PATCHES)));

/// All that decides a patch's bits.
#[derive(PartialEq, Eq, Hash)]
struct Look {
    theme: Theme,
    files: u8,
    own: Covered,
    /// A square to its left, whose pixels it may repeat.
    twin: Option<Covered>,
}

/// An area, with the stamps that touch it placed from its corner.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Covered {
    area: Area,
    stamps: Vec<Stamp>,
}

impl Covered {
    fn is_unmarked(&self) -> bool {
        self.stamps.len() == usize::from(self.counter().is_some())
    }

    fn counter(&self) -> Option<Sprite> {
        self.stamps.iter().map(|it| it.sprite).find(|it| matches!(it, Sprite::Stone(_)))
    }
}

pub struct Patch {
    bits: Vec<Bits>,
    /// Where each row's bits begin, and where the last one's end.
    rows: Vec<u16>,
    /// What its pixels add to the two halves of the picture's Adler checksum.
    pub sums: [u64; 2],
}

/// A board's patches: each rank's, from the top and from the left.
pub fn patches(theme: Theme, files: u8, stamps: &[Stamp]) -> Vec<Vec<Arc<Patch>>> {
    let atlas = Atlas::get(theme, files);
    let stamped = Vec::from_iter(stamps.iter().map(|&stamp| (stamp, atlas.area(stamp))));
    let covered = |area: Area| {
        let touching = stamped.iter().filter(|(_, it)| it.within(area).width() > 0);
        let from_corner = |Point { x, y }| Point { x: x - area.left, y: y - area.top };
        Covered { area, stamps: touching.map(|(it, _)| it.sprite.at(from_corner(it.at))).collect() }
    };
    let mut canvas = LazyCell::new(|| atlas.compose(&[]));
    let mut patch = |own: &Covered, twin: Option<&Covered>| {
        let look = Look { theme, files, own: own.clone(), twin: twin.cloned() };
        let kept = || PATCHES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(patch) = kept().get(&look) {
            return Arc::clone(patch);
        }
        twin.into_iter().chain([own]).for_each(|it| atlas.repaint(&mut canvas, stamps, it.area));
        let patch = Arc::new(Patch::new(&canvas, own.area, twin.map(|it| it.area)));
        kept().put(look, Arc::clone(&patch));
        patch
    };
    let [across, down] = atlas.layout.cuts();
    let rank = |&[top, bottom]: &[i32; 2]| {
        let area = |&[left, right]: &[i32; 2]| Area { left, top, right, bottom };
        let rank = Vec::from_iter(across.array_windows().map(area).map(covered));
        Vec::from_iter((0..rank.len()).map(|at| patch(&rank[at], twin(&rank[..at], &rank[at]))))
    };
    down.array_windows().map(rank).collect()
}

/// The nearest square that has the same stamps, or else the same counter, or else the next one if
/// neither is marked. Any freer choice would make many more patches, and hardly smaller ones.
fn twin<'a>(earlier: &'a [Covered], own: &Covered) -> Option<&'a Covered> {
    let squares = || earlier.iter().rev().filter(|it| it.area.width() == own.area.width());
    let same = squares().find(|it| it.stamps == own.stamps);
    same.or_else(|| squares().find(|it| it.counter() == own.counter()))
        .or_else(|| squares().next().filter(|it| it.is_unmarked() && own.is_unmarked()))
}

impl Patch {
    fn new(canvas: &Canvas, area: Area, twin: Option<Area>) -> Patch {
        // In the stream, each row begins with a byte that names its filter.
        let (width, stride) = (canvas.area.width(), canvas.area.width() + 1);
        let mut patch = Patch { bits: Vec::new(), rows: vec![0], sums: [0; 2] };
        for (number, row) in area.rows_in(canvas.area).enumerate() {
            // A row that lies so far up and to the left, slid to the right.
            let source = |up: usize, left: usize, slide: isize| {
                let pixels = &canvas.pixels[row.start - up * width - left..][..area.width()];
                Source {
                    distance: (up * stride + left).saturating_add_signed(slide),
                    offset: slide.max(0).unsigned_abs(),
                    pixels: &pixels[slide.min(0).unsigned_abs()..],
                }
            };
            let above = SLIDES.into_iter().filter(|_| number > 0).map(|it| source(1, 0, it));
            let twin = twin.map(|it| source(0, (area.left - it.left) as usize, 0));
            let pixels = &canvas.pixels[row.clone()];
            compress(pixels, above.chain(twin).chain([source(0, 0, 1)]), &mut patch.bits);
            patch.rows.push(patch.bits.len() as u16);

            let rows_left = canvas.area.height() - row.start / width;
            let bytes_left = (rows_left * stride - 1 - area.left as usize) as u64;
            for (before, &pixel) in (0..).zip(pixels) {
                patch.sums[0] += u64::from(pixel);
                patch.sums[1] += u64::from(pixel) * (bytes_left - before);
            }
        }
        patch.bits.shrink_to_fit();
        patch
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Bits]> {
        self.rows.array_windows().map(|&[start, end]| &self.bits[start.into()..end.into()])
    }
}
