//! The board as controls: a grid of its squares where that fits, and otherwise steps.

use crate::chat::input::{Control, Draft};
use crate::chat::protocol::{Button, Face, Style};
use crate::chat::text::{Language, disc, say};
use crate::chat::view::View;
use crate::rules::{
    Bitboard, Captures, Choice, Direction, Position, RANKS, Side, Square, Stage, Turn,
};

/// A row of controls holds five buttons.
const GRID_FILES: u8 = 5;

pub struct Pad<'a> {
    pub text: Language,
    pub position: &'a Position,
    pub draft: &'a Draft,
    pub compact: bool,
    pub taps: Taps,
    /// The id of the control that leads to a draft.
    pub control: &'a (dyn Fn(Draft) -> Control + Sync),
}

/// Which of the grid's squares can be tapped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taps {
    None,
    Legal,
    /// In a lesson, a wrong tap is a chance to explain.
    Any,
}

impl Pad<'_> {
    fn is_grid(&self) -> bool {
        !self.compact && self.position.setup().files() <= GRID_FILES
    }

    /// Adds the controls, and then `last`, for which even a grid leaves room.
    pub fn add_to(&self, mut view: View, last: Button) -> View {
        let choice = self.draft.choice(self.position).filter(|_| self.taps != Taps::None);
        if self.is_grid() {
            for rank in (0..RANKS).rev() {
                let squares = (0..GRID_FILES).filter_map(|file| Square::new(file, rank));
                view = view.with_buttons(squares.map(|square| self.square(square, choice)));
            }
            return view.with_buttons([last]);
        }
        let back =
            self.draft.back().map(|draft| self.button(draft, say!(self.text, "button-back")));
        let steps = choice.map(|choice| self.steps(choice)).unwrap_or_default();
        view.with_buttons(steps).with_buttons(back.into_iter().chain([last]))
    }

    /// What to do next, in words.
    pub fn prompt(&self) -> String {
        let text = self.text;
        let choice = self.draft.choice(self.position);
        let by_file = !self.is_grid() && choice.is_some_and(asks_for_file);
        let controls = if by_file { "files" } else { "squares" };
        match choice.map(|choice| choice.stage) {
            Some(Stage::Drop) if self.position.setup().rules().paired_drops => {
                say!(text, "prompt-first-drop", controls)
            }
            Some(Stage::Drop) => say!(text, "prompt-drop", controls),
            Some(Stage::SecondDrop { first }) => {
                say!(text, "prompt-second-drop", first = first.to_string(), controls)
            }
            Some(Stage::Counter) => say!(text, "prompt-counter"),
            Some(Stage::Target { from }) => say!(text, "prompt-target", from = from.to_string()),
            Some(Stage::Victim { from, to, owed, .. }) => {
                say!(text, "prompt-victim", slide = format!("{from}-{to}"), count = owed)
            }
            None => String::new(),
        }
    }

    fn button(&self, draft: Draft, label: String) -> Button {
        Button::new(&(self.control)(draft), label)
    }

    fn square(&self, square: Square, choice: Option<Choice>) -> Button {
        let (draft, style, legal) = match choice {
            Some(choice) => self.tap(square, choice),
            None => (self.draft.then(square), Style::Secondary, false),
        };
        let button = self.button(draft, square.to_string());
        let face =
            self.counter_on(square, choice.map(|it| it.stage)).map_or(button.face, Face::Emoji);
        Button { face, style, enabled: legal || self.taps == Taps::Any, id: button.id }
    }

    /// Where a tap on a square leads, how its button looks, and whether it is legal.
    fn tap(&self, square: Square, choice: Choice) -> (Draft, Style, bool) {
        let onward = self.draft.then(square);
        match choice.stage {
            Stage::Target { .. } if choice.options.contains(square) => {
                (onward, Style::Success, true)
            }
            Stage::Victim { .. } if choice.options.contains(square) => {
                (onward, Style::Danger, true)
            }
            _ if choice.options.contains(square) => (onward, Style::Secondary, true),
            Stage::SecondDrop { first: chosen }
            | Stage::Target { from: chosen }
            | Stage::Victim { to: chosen, .. }
                if chosen == square =>
            {
                (Draft::default(), Style::Primary, true)
            }
            Stage::Victim { from, to, taken, .. } if taken == Some(square) => {
                (Draft::of(&[from, to]), Style::Primary, true)
            }
            Stage::Target { .. } if self.position.first_squares().contains(square) => {
                (Draft::of(&[square]), Style::Secondary, true)
            }
            _ => (onward, Style::Secondary, false),
        }
    }

    /// As in the picture, where what has been chosen so far is shown as played.
    fn counter_on(&self, square: Square, stage: Option<Stage>) -> Option<&'static str> {
        let shown = match stage {
            Some(Stage::SecondDrop { first }) => self.position.after(Turn::Drop(first)),
            Some(Stage::Victim { from, to, taken, .. }) => {
                let captures = taken.map_or(Captures::NONE, Captures::one);
                self.position.after(Turn::Slide { from, to, captures })
            }
            _ => *self.position,
        };
        Some(match (shown.owner(square)?, shown.frozen().contains(square)) {
            (side, false) => disc(side),
            (Side::White, true) => "⬜",
            (Side::Black, true) => "⬛",
        })
    }

    fn steps(&self, choice @ Choice { stage, options }: Choice) -> Vec<Button> {
        if asks_for_file(choice) {
            return self.files(options);
        }
        let step = |square: Square| {
            let (label, style) = match stage {
                Stage::Target { from } => {
                    (format!("{} {square}", arrow(from, square)), Style::Success)
                }
                Stage::Victim { .. } => (square.to_string(), Style::Danger),
                _ => (square.to_string(), Style::Primary),
            };
            self.button(self.draft.then(square), label).styled(style)
        };
        options.into_iter().map(step).collect()
    }

    fn files(&self, options: Bitboard) -> Vec<Button> {
        let mut squares: Vec<Square> = options.into_iter().collect();
        squares.dedup_by_key(|square| square.file());
        let file = |square: Square| {
            let draft = Draft { file: Some(square.file()), ..self.draft.clone() };
            self.button(draft, square.file_letter().to_string()).styled(Style::Primary)
        };
        squares.into_iter().map(file).collect()
    }
}

/// A drop's file is a step of its own while there are several to choose from.
fn asks_for_file(Choice { stage, options }: Choice) -> bool {
    let mut files = options.into_iter().map(Square::file);
    let first = files.next();
    matches!(stage, Stage::Drop | Stage::SecondDrop { .. }) && files.any(|file| Some(file) != first)
}

fn arrow(from: Square, to: Square) -> char {
    match from.direction_to(to) {
        Some(Direction::Left) => '←',
        Some(Direction::Down) => '↓',
        Some(Direction::Up) => '↑',
        Some(Direction::Right) | None => '→',
    }
}
