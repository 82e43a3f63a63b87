//! Tables of players, on the board's own material. Lengths are in pixels.

use super::colour::Colour;
use super::lettering::{drawable, drawable_name};
use super::material::{FLAT_TONE, plank};
use super::pen::{Pen, Vec2, text_width};
use super::theme::ThemeStyle;
use super::{Image, RenderError, Theme};
use crate::rules::Side;

pub(super) const MARGIN: f32 = 16.0;
/// Where a sheet's contents begin, below its title.
pub(super) const TOP: f32 = 68.0;
pub(super) const LETTERING: f32 = 24.0;
const LEAST_WIDTH: f32 = 600.0;
const ROW: f32 = 46.0;
const HEADINGS: f32 = 30.0;
const NAMES_FROM: f32 = MARGIN + 52.0;
const LEAST_FOR_NAMES: f32 = 190.0;
const SMALL: f32 = 20.0;
const SMALLEST: f32 = 17.0;

pub struct Sheet {
    pub title: String,
    /// One for each cell of a row. Any may be empty.
    pub headings: Vec<String>,
    pub rows: Vec<SheetRow>,
}

pub struct SheetRow {
    pub rank: Rank,
    pub name: String,
    pub cells: Vec<(String, Tone)>,
}

#[derive(Clone, Copy, Default)]
pub struct Rank {
    pub number: u32,
    pub has_medal: bool,
}

/// How a cell is coloured. Its text must say the same without the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    /// The figure that ranks the row.
    Total,
}

/// What sheets and brackets are painted with.
pub(super) struct Signboard {
    pub pen: Pen,
    pub style: &'static ThemeStyle,
    /// For writing on the plank itself.
    pub carved: Colour,
    pub panel: Colour,
}

impl Signboard {
    pub fn new(title: &str, (width, height): Vec2, theme: Theme) -> Signboard {
        let style = theme.style();
        let (mut pen, carved) =
            (plank(width as u32, height as u32, style), style.against(style.surface.at(FLAT_TONE)));
        pen.text(&drawable(title, 32.0, width - 2.0 * MARGIN), (width / 2.0, 38.0), 32.0, carved);
        Signboard { pen, style, carved, panel: style.surface.at(0.12) }
    }

    pub fn ink(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Plain => self.style.stone(Side::White).at(0.75),
            Tone::Good => Colour([0x8f, 0xe8, 0x9c]),
            Tone::Bad => Colour([0xff, 0x9d, 0x8f]),
            Tone::Total => self.style.gold(),
        }
    }

    /// Writes a name from `spot` on. One that is too wide is made smaller before it is cut.
    pub fn name(&mut self, name: &str, spot: Vec2, width: f32, tone: Tone) {
        let needed = text_width(&drawable_name(name, LETTERING, f32::INFINITY), LETTERING);
        let size = (LETTERING * width / needed).floor().clamp(SMALLEST, LETTERING);
        self.pen.text_from(&drawable_name(name, size, width), spot, size, self.ink(tone));
    }

    pub fn rank(&mut self, rank: Rank, spot: Vec2) {
        let medals = [self.style.gold(), Colour([0xd5, 0xd8, 0xdc]), Colour([0xd9, 0x8f, 0x54])];
        let medal = medals.get((rank.number as usize).wrapping_sub(1)).filter(|_| rank.has_medal);
        if let Some(&medal) = medal {
            self.pen.disc(spot, 15.0, medal);
        }
        let (text, ink) = (
            rank.number.to_string(),
            if medal.is_some() { self.panel } else { self.ink(Tone::Plain) },
        );
        self.pen.text(&text, spot, SMALL.min(SMALL * 44.0 / text_width(&text, SMALL)), ink);
    }
}

pub fn sheet(Sheet { title, headings, rows }: &Sheet, theme: Theme) -> Result<Image, RenderError> {
    let size_of = |tone| if tone == Tone::Total { LETTERING } else { SMALL };
    let column = |(index, heading): (usize, &String)| {
        let cells = rows.iter().filter_map(|row| row.cells.get(index));
        cells
            .map(|(text, tone)| text_width(text, size_of(*tone)))
            .fold(text_width(heading, SMALL), f32::max)
            + 18.0
    };
    let columns = Vec::from_iter(headings.iter().enumerate().map(column));
    let width = (NAMES_FROM + LEAST_FOR_NAMES + columns.iter().sum::<f32>() + MARGIN + 4.0)
        .max(LEAST_WIDTH)
        .ceil();
    let cells_from = width - MARGIN - 4.0 - columns.iter().sum::<f32>();
    let middle_of =
        |index: usize| cells_from + columns[..index].iter().sum::<f32>() + columns[index] / 2.0;
    let top = TOP + if headings.iter().all(String::is_empty) { 0.0 } else { HEADINGS };
    let mut board = Signboard::new(title, (width, top + ROW * rows.len() as f32 + MARGIN), theme);
    for (index, heading) in headings.iter().enumerate() {
        board.pen.text(
            &drawable(heading, SMALL, columns[index]),
            (middle_of(index), top - 16.0),
            SMALL,
            board.carved,
        );
    }
    for (index, row) in rows.iter().enumerate() {
        let y = top + ROW * (index as f32 + 0.5) - 2.0;
        board.pen.panel(
            (MARGIN, y - ROW / 2.0 + 2.0),
            (width - MARGIN, y + ROW / 2.0 - 2.0),
            board.panel,
        );
        board.rank(row.rank, (MARGIN + 26.0, y));
        board.name(&row.name, (NAMES_FROM, y), cells_from - NAMES_FROM, Tone::Plain);
        for (index, (text, tone)) in row.cells.iter().enumerate().take(columns.len()) {
            let size = size_of(*tone);
            board.pen.text(
                &drawable(text, size, columns[index]),
                (middle_of(index), y),
                size,
                board.ink(*tone),
            );
        }
    }
    board.pen.save()
}
