//! A knock-out's bracket. Lengths are in pixels.

use super::sheet::{LETTERING, MARGIN, Rank, Signboard, TOP, Tone};
use super::{Image, RenderError, Theme};

/// Wide enough for the computer's longest name, in any language.
const BOX: (f32, f32) = (280.0, 80.0);
const GAP: (f32, f32) = (28.0, 12.0);

/// One player's line in a box of the bracket.
pub struct BracketLine {
    /// In the final standings, by which the message's text names them too.
    pub rank: Rank,
    pub name: String,
    pub score: String,
    pub went_on: bool,
}

/// Each round has half the boxes of the one before, and boxes `2n` and `2n + 1` feed box `n`.
pub fn bracket(
    title: &str,
    rounds: &[Vec<[Option<BracketLine>; 2]>],
    theme: Theme,
) -> Result<Image, RenderError> {
    let tall = rounds.first().map_or(1, Vec::len) as f32 * (BOX.1 + GAP.1);
    let wide = rounds.len() as f32 * (BOX.0 + GAP.0) - GAP.0;
    let width = (wide + 2.0 * MARGIN).max(2.0 * BOX.0);
    let mut board = Signboard::new(title, (width, TOP + tall + MARGIN / 2.0), theme);
    let middle =
        |index: usize, boxes: usize| TOP - GAP.1 / 2.0 + tall * (index as f32 + 0.5) / boxes as f32;
    for (round, boxes) in rounds.iter().enumerate() {
        let left = (width - wide) / 2.0 + round as f32 * (BOX.0 + GAP.0);
        for (index, lines) in boxes.iter().enumerate() {
            let (y, right) = (middle(index, boxes.len()), left + BOX.0);
            if let Some(next) = rounds.get(round + 1) {
                let (bend, to) = (right + GAP.0 / 2.0, middle(index / 2, next.len()));
                board.pen.line(
                    &[(right, y), (bend, y), (bend, to), (right + GAP.0, to)],
                    3.0,
                    board.panel,
                );
            }
            board.pen.panel((left, y - BOX.1 / 2.0), (right, y + BOX.1 / 2.0), board.panel);
            for (line, y) in lines.iter().zip([y - BOX.1 / 4.0 + 1.0, y + BOX.1 / 4.0 - 1.0]) {
                let Some(line) = line else { continue };
                let tone = if line.went_on { Tone::Total } else { Tone::Plain };
                board.rank(line.rank, (left + 23.0, y));
                board.name(&line.name, (left + 46.0, y), BOX.0 - 90.0, tone);
                board.pen.text(&line.score, (right - 24.0, y), LETTERING, board.ink(tone));
            }
        }
    }
    board.pen.save()
}
