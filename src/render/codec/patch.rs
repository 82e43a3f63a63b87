//! One square of a board, or the margin beside a rank, compressed so that it can be used again.

use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use lru::LruCache;

use super::deflate::{LANES, Piece, Source};
use crate::render::Theme;
use crate::render::atlas::Atlas;
use crate::render::canvas::Area;
use crate::render::layout::Point;
use crate::render::sprite::{Sprite, Stamp};

/// At about 1.4 KiB each. A board on a busy bot then has about one patch that is not kept.
const KEPT_PATCHES: NonZeroUsize = NonZeroUsize::new(14_000).unwrap();
/// A curve's edge moves a pixel or two from one row to the next.
const SLIDES: [isize; 5] = [0, -1, 1, -2, 2];
/// The columns beside a patch that a slide can reach.
const MARGIN: usize = 3;
/// No palette has this colour, so nothing outside a patch is ever repeated.
const OUTSIDE: u8 = u8::MAX;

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

    /// Its pixels, column by column, with a row above them and a margin to either side.
    fn columns(&self, atlas: &Atlas) -> Vec<u8> {
        let Covered { area, stamps } = self;
        let in_place = |Point { x, y }| Point { x: x + area.left, y: y + area.top };
        let canvas =
            atlas.compose_area(stamps.iter().map(|it| it.sprite.at(in_place(it.at))), *area);
        let (width, height) = (area.width(), self.column_height());
        let mut columns = vec![OUTSIDE; (width + 2 * MARGIN) * height];
        for (x, column) in columns.chunks_exact_mut(height).skip(MARGIN).take(width).enumerate() {
            let rows = canvas.pixels.chunks_exact(width);
            column[1..].iter_mut().zip(rows).for_each(|(pixel, row)| *pixel = row[x]);
        }
        columns
    }

    fn column_height(&self) -> usize {
        (self.area.height() + 1).next_multiple_of(LANES)
    }

    fn counter(&self) -> Option<Sprite> {
        self.stamps.iter().map(|it| it.sprite).find(|it| matches!(it, Sprite::Stone(_)))
    }
}

pub struct Patch {
    pub piece: Piece,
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
    let patch = |own: &Covered, twin: Option<&Covered>| {
        let look = Look { theme, files, own: own.clone(), twin: twin.cloned() };
        let kept = || PATCHES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(patch) = kept().get(&look) {
            return Arc::clone(patch);
        }
        let patch = Arc::new(Patch::new(atlas, own, twin));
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
    fn new(atlas: &Atlas, own: &Covered, twin: Option<&Covered>) -> Patch {
        let (area, size) = (own.area, atlas.layout.size());
        // In the stream, each row begins with a byte that names its filter.
        let (height, stride) = (own.column_height(), size.x as usize + 1);
        let (columns, first, count) = (own.columns(atlas), MARGIN * height, area.width() * height);
        let source = |up: usize, left: isize| Source {
            distance: (up * stride).saturating_add_signed(left),
            pixels: &columns[(first - up).saturating_add_signed(-left * height as isize)..]
                [..count],
        };
        let twin = twin.map(|it| ((area.left - it.area.left) as usize, it.columns(atlas)));
        let twin = twin.as_ref().map(|(distance, columns)| Source {
            distance: *distance,
            pixels: &columns[first..][..count],
        });
        let sources = SLIDES.map(|it| source(1, it)).into_iter().chain(twin).chain([source(0, 1)]);
        let pixels = &columns[first..][..count];

        let mut sums = [0; 2];
        let from_the_top = (size.y - area.top) as usize * stride - 1;
        for (x, column) in (area.left as usize..).zip(pixels.chunks_exact(height)) {
            let (mut sum, mut weighted) = (0, 0);
            for (y, &pixel) in (0..).zip(&column[1..=area.height()]) {
                (sum, weighted) = (sum + u32::from(pixel), weighted + y * u32::from(pixel));
            }
            sums[0] += u64::from(sum);
            sums[1] +=
                u64::from(sum) * (from_the_top - x) as u64 - u64::from(weighted) * stride as u64;
        }
        Patch {
            piece: Piece::compress(pixels, height, 1..area.height() + 1, &Vec::from_iter(sources)),
            sums,
        }
    }
}
