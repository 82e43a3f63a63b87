//! Where everything lies. Lengths are in squares, unless they are whole numbers of pixels.

use crate::rules::{RANKS, Side, Square};

/// Every board is about this many pixels wide, so a wider one has smaller squares.
const WIDTH: f32 = 600.0;
const LEFT: f32 = 1.62;
const RIGHT: f32 = 1.28;
const TOP: f32 = 0.2;
const BOTTOM: f32 = 0.55;

/// From a side's edge of the board to the middle of its seat and trays.
const PANEL: f32 = 0.68;
const SEAT: f32 = 0.62;
pub const TRAY_LENGTH: f32 = 2.66;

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
            Tray::Hand => 1.16,
            Tray::Captives => 3.92,
        }
    }
}

/// A square's left, top, width and height, as shares of the picture's.
pub fn square_area(files: u8, square: Square) -> [f32; 4] {
    let layout = Layout::new(files);
    let (size, middle, side) = (layout.size(), layout.square(square), layout.scale);
    let (width, height) = (size.x as f32, size.y as f32);
    let (left, top) = (middle.x as f32 - side / 2.0, middle.y as f32 - side / 2.0);
    [left / width, top / height, side / width, side / height]
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub files: u8,
    /// The pixels across a square: an even number, so that its centre is a pixel's corner.
    pub scale: f32,
}

impl Layout {
    pub fn new(files: u8) -> Layout {
        let squares = LEFT + f32::from(files) + RIGHT;
        Layout { files, scale: (WIDTH / squares / 2.0).round() * 2.0 }
    }

    /// The bottom right corner.
    pub fn size(self) -> Point {
        self.point(self.width(), TOP + f32::from(RANKS) + BOTTOM)
    }

    pub fn square(self, square: Square) -> Point {
        self.grid(square.file(), square.rank())
    }

    /// Where the picture is cut into squares and margins, edges included: across, and down.
    pub fn cuts(self) -> [Vec<i32>; 2] {
        let (first, size, step) = (self.grid(0, RANKS - 1), self.size(), self.scale as i32);
        let across = (0..=self.files.into()).map(|file: i32| first.x - step / 2 + step * file);
        let down = (1..RANKS.into()).map(|rank: i32| first.y - step / 2 + step * rank);
        [[vec![0], across.collect(), vec![size.x]], [vec![0], down.collect(), vec![size.y]]]
            .map(|it| it.concat())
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
        self.panel(side, 0.0, tray.top() + 0.3)
    }

    /// The place of a tray's counter. They lie in a zigzag, from the bottom up.
    pub fn slot(self, side: Side, tray: Tray, index: u8) -> Point {
        let across = if index.is_multiple_of(2) { -0.14 } else { 0.14 };
        self.panel(side, across, tray.top() + TRAY_LENGTH - 0.27 - 0.145 * f32::from(index))
    }

    pub fn tray(self, side: Side, tray: Tray) -> Point {
        self.panel(side, 0.0, tray.top() + TRAY_LENGTH / 2.0)
    }

    /// Where the ranks' numbers stand across, and the files' letters down.
    pub fn coordinates(self) -> Point {
        self.point(LEFT - 0.19, TOP + f32::from(RANKS) + 0.19)
    }

    fn width(self) -> f32 {
        LEFT + f32::from(self.files) + RIGHT
    }

    pub fn grid(self, file: u8, rank: u8) -> Point {
        let (first, step) = (self.point(LEFT + 0.5, TOP + 0.5), self.scale as i32);
        Point {
            x: first.x + step * i32::from(file),
            y: first.y + step * i32::from(RANKS - 1 - rank),
        }
    }

    /// White's things lie to the left of the squares, and Black's to the right.
    fn panel(self, side: Side, across: f32, y: f32) -> Point {
        self.point([PANEL, self.width() - PANEL][side] + across, y)
    }

    fn point(self, x: f32, y: f32) -> Point {
        Point { x: (x * self.scale).round() as i32, y: (y * self.scale).round() as i32 }
    }
}
