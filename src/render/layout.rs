//! Where everything lies. Lengths are in squares, unless they are whole numbers of pixels.

use crate::rules::{RANKS, Side, Square};

const WIDTH_PIXELS: i32 = 600;
const TOP: f32 = 0.16;
const BOTTOM: f32 = 0.56;
/// The strip to the left of the squares, for the ranks' numbers.
const RANK_LABELS: f32 = 0.36;
const SEAT: f32 = 0.6;
const TRAY_LENGTH: f32 = 2.66;

/// A pixel's corner, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// One of the two troughs beside the board that each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tray {
    Hand,
    Captives,
}

impl Tray {
    fn top(self) -> f32 {
        match self {
            Tray::Hand => 1.12,
            Tray::Captives => 3.88,
        }
    }
}

/// Discord stretches a picture to a phone's width, so its shape decides its height on the screen.
/// The trays therefore fill whatever width the squares leave.
#[derive(Clone, Copy)]
pub struct Layout {
    pub files: u8,
    /// The pixels across a square: an even number, so that its centre is a pixel's corner.
    pub scale: f32,
    /// How many counters lie side by side in a tray.
    tray_columns: u8,
    /// The distance between their centres.
    pub tray_pitch: f32,
}

impl Layout {
    /// Five files get the lowest picture, since six rows of buttons stand under it.
    pub fn new(files: u8) -> Layout {
        let (scale, tray_columns, tray_pitch) = match files {
            ..=5 => (50.0, 4, 0.6),
            6 => (64.0, 3, 0.36),
            _ => (60.0, 2, 0.33),
        };
        Layout { files, scale, tray_columns, tray_pitch }
    }

    /// The bottom right corner.
    pub fn size(self) -> Point {
        self.point(self.width(), TOP + f32::from(RANKS) + BOTTOM)
    }

    pub fn square(self, square: Square) -> Point {
        self.grid(square.file(), square.rank())
    }

    /// The middle of the row between two squares, and whether it is upright.
    pub fn row(self, (one, other): (Square, Square)) -> (Point, bool) {
        let middle = self.grid((one.file() + other.file()) / 2, (one.rank() + other.rank()) / 2);
        (middle, one.file() == other.file())
    }

    /// Where a side shows whether it is to move, or has won.
    pub fn seat(self, side: Side) -> Point {
        self.panel(side, 0.0, SEAT)
    }

    /// The place of the number at the head of a tray.
    pub fn tally(self, side: Side, tray: Tray) -> Point {
        self.panel(side, 0.0, tray.top() + 0.32)
    }

    /// The place of a tray's counter. They fill rows from the bottom up.
    pub fn slot(self, side: Side, tray: Tray, index: u8) -> Point {
        let (columns, step) = (self.tray_columns, (self.tray_pitch * self.scale).round() as i32);
        let across = -self.tray_pitch * f32::from(columns - 1) / 2.0;
        let bottom = tray.top() + TRAY_LENGTH - 0.1 - self.tray_pitch / 2.0;
        let first = self.panel(side, across, bottom);
        Point {
            x: first.x + step * i32::from(index % columns),
            y: first.y - step * i32::from(index / columns),
        }
    }

    pub fn tray(self, side: Side, tray: Tray) -> Point {
        self.panel(side, 0.0, tray.top() + TRAY_LENGTH / 2.0)
    }

    /// Half a tray's width, and half its length.
    pub fn tray_reach(self) -> (f32, f32) {
        (self.tray_pitch * f32::from(self.tray_columns) / 2.0 + 0.1, TRAY_LENGTH / 2.0)
    }

    /// The x of the ranks' numbers, and the y of the files' letters.
    pub fn coordinates(self) -> Point {
        self.point(self.panel_width() + RANK_LABELS / 2.0 - 0.04, TOP + f32::from(RANKS) + 0.2)
    }

    pub fn grid(self, file: u8, rank: u8) -> Point {
        let first = self.point(self.panel_width() + RANK_LABELS + 0.5, TOP + 0.5);
        let step = self.scale as i32;
        Point {
            x: first.x + step * i32::from(file),
            y: first.y + step * i32::from(RANKS - 1 - rank),
        }
    }

    fn width(self) -> f32 {
        WIDTH_PIXELS as f32 / self.scale
    }

    fn panel_width(self) -> f32 {
        (self.width() - f32::from(self.files) - RANK_LABELS) / 2.0
    }

    /// White's seat and trays lie to the left of the squares, and Black's to the right.
    fn panel(self, side: Side, across: f32, y: f32) -> Point {
        let middle = self.panel_width() / 2.0;
        self.point([middle, self.width() - middle][side] + across, y)
    }

    fn point(self, x: f32, y: f32) -> Point {
        Point { x: (x * self.scale).round() as i32, y: (y * self.scale).round() as i32 }
    }
}
