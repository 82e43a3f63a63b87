//! The board as controls: a grid of its squares where that fits, and otherwise steps.

use super::marks::emoji_on;
use crate::chat::emoji::standard_counter;
use crate::chat::input::{Control, Draft};
use crate::chat::picture::Picture;
use crate::chat::protocol::{BUTTONS_IN_A_ROW, Button, Face, Row, Style};
use crate::chat::text::{Language, say};
use crate::chat::view::View;
use crate::model::Preferences;
use crate::render::{Emoji, Motion, Scene};
use crate::rules::{Choice, Direction, Position, RANKS, Side, Square, Stage};

const GRID_FILES: u8 = BUTTONS_IN_A_ROW as u8;
/// With their full names, no more fit across a phone.
const NAMED_IN_A_ROW: usize = 3;

pub struct Pad<'a> {
    pub text: Language,
    pub position: &'a Position,
    pub draft: &'a Draft,
    /// Steps on any board, with full names for a screen reader.
    pub compact: bool,
    pub taps: Taps,
    /// The id of the control that leads to a draft.
    pub control: &'a (dyn Fn(Draft) -> Control + Sync),
}

/// Which squares can be tapped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taps {
    /// The other side is to play.
    None,
    Legal,
    /// In a lesson, a wrong tap is a chance to explain.
    Any,
}

/// A button of the steps. One that leads nowhere is disabled, and keeps its place.
struct Key {
    short: String,
    name: String,
    leads_to: Option<Draft>,
    style: Style,
}

impl Pad<'_> {
    pub fn is_grid(&self) -> bool {
        !self.compact && self.position.setup().files() <= GRID_FILES
    }

    /// Adds the scene's picture, the controls, and then `last`, for which even a grid leaves room.
    ///
    /// A grid shows the half-entered turn itself. Its picture is then the same at every step, and
    /// need not be loaded again.
    pub fn show(&self, view: View, last: Button, scene: Scene, viewer: &Preferences) -> View {
        let entered = Scene { choice: self.draft.choice(self.position), ..scene };
        let motion = if viewer.animation { Motion::Pulsing } else { Motion::Still };
        let pictured = match self.is_grid() {
            true => Scene { choice: self.position.first_choice(), ..scene },
            false => entered,
        };
        self.add_controls(view, last, &entered, motion)
            .with_picture(Picture::board(self.text, pictured, viewer))
    }

    fn add_controls(&self, view: View, last: Button, entered: &Scene, motion: Motion) -> View {
        let whole = Draft::of(&self.draft.squares);
        let choice = whole.choice(self.position).filter(|_| self.taps != Taps::None);
        let mut view = view.picture_first();
        if self.is_grid() {
            let rank = |rank| (0..GRID_FILES).filter_map(move |file| Square::new(file, rank));
            let squares = (0..RANKS).rev().flat_map(rank);
            let grid = squares.map(|square| self.square(square, choice, entered, motion));
            return view.with_buttons(grid).with_buttons([last]);
        }
        view.message.rows.extend(self.steps(choice));
        let back = self.draft.back().map_or(Control::Idle { slot: u8::MAX }, self.control);
        let back = self.text.button("button-back", &back).enabled_if(self.draft.back().is_some());
        view.with_buttons([back, last])
    }

    /// What to do next, in words.
    pub fn prompt(&self) -> String {
        let text = self.text;
        let controls =
            if self.is_grid() || self.draft.file.is_some() { "squares" } else { "files" };
        match self.draft.choice(self.position).map(|choice| choice.stage) {
            Some(Stage::Drop) if self.position.setup().rules().paired_drops => {
                say!(text, "prompt-first-drop", controls)
            }
            Some(Stage::Drop) => say!(text, "prompt-drop", controls),
            Some(Stage::SecondDrop { first }) => {
                say!(text, "prompt-second-drop", first = first.to_string(), controls)
            }
            Some(Stage::Counter) => say!(text, "prompt-counter"),
            Some(Stage::Target { from }) => say!(text, "prompt-target", from = from.to_string()),
            Some(Stage::Victim { owed, .. }) => say!(text, "prompt-victim", count = owed),
            None => String::new(),
        }
    }

    fn square(
        &self,
        square: Square,
        choice: Option<Choice>,
        entered: &Scene,
        motion: Motion,
    ) -> Button {
        let (draft, style, legal) = match choice {
            Some(choice) => self.tap(square, choice),
            None => (self.draft.then(square), Style::Secondary, false),
        };
        let button = Button::new(&(self.control)(draft), square.to_string());
        let emoji = emoji_on(entered, square, motion);
        let counter = emoji.and_then(Emoji::owner).map(standard_counter);
        let (face, enabled) =
            (counter.map_or(button.face, Face::Emoji), legal || self.taps == Taps::Any);
        Button { id: button.id, face, emoji, style, enabled }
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
            Stage::Counter if choice.options.contains(square) => (onward, Style::Primary, true),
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

    /// Two groups of keys, which a turn's steps use alternately. Each keeps its rows throughout,
    /// and pressing a key again does nothing more, so a double tap never takes the next step.
    fn steps(&self, choice: Option<Choice>) -> Vec<Row> {
        let (position, mover) = (self.position, self.position.mover());
        let side = if self.taps == Taps::None { !mover } else { mover };
        let width = if self.compact { NAMED_IN_A_ROW } else { BUTTONS_IN_A_ROW };
        let ([first, second], most) = if position.hand(side) > 0 {
            (self.drop_keys(choice), position.setup().files().into())
        } else {
            let most = position.counters(side).len().max(position.counters(!side).len());
            (self.slide_keys(side, choice), most as usize)
        };
        let counts = [most.div_ceil(width), second.len().div_ceil(width)];
        let (mut rows, mut slots) = (Vec::new(), 0..);
        for (keys, count) in [first, second].into_iter().zip(counts) {
            let mut buttons =
                Vec::from_iter(keys.into_iter().zip(&mut slots).map(|key| self.button(key)));
            for left in (1..=count).rev() {
                let mut row = Vec::from_iter(buttons.drain(..buttons.len().div_ceil(left)));
                if row.is_empty() {
                    let filler = Control::Idle { slot: slots.next().unwrap_or_default() };
                    row.push(Button::new(&filler, "·".to_owned()).enabled_if(false));
                }
                rows.push(Row::Buttons(row));
            }
        }
        rows
    }

    fn button(&self, (key, slot): (Key, u8)) -> Button {
        let (enabled, label) =
            (key.leads_to.is_some(), if self.compact { key.name } else { key.short });
        let control = key.leads_to.map_or(Control::Idle { slot }, self.control);
        let style = if enabled { key.style } else { Style::Secondary };
        Button::new(&control, label).styled(style).enabled_if(enabled)
    }

    /// The files, and then the chosen file's squares.
    fn drop_keys(&self, choice: Option<Choice>) -> [Vec<Key>; 2] {
        let (text, chosen) = (self.text, self.draft.file);
        let is_open =
            |square: &Square| choice.is_some_and(|choice| choice.options.contains(*square));
        let file_key = |file: u8| {
            let short = char::from(b'a' + file).to_string();
            let is_open = (0..RANKS)
                .filter_map(|rank| Square::new(file, rank))
                .any(|square| is_open(&square));
            Key {
                name: say!(text, "key-file", file = short.clone()),
                short,
                leads_to: is_open.then(|| Draft { file: Some(file), ..self.draft.clone() }),
                style: if chosen.is_none_or(|chosen| chosen == file) {
                    Style::Primary
                } else {
                    Style::Secondary
                },
            }
        };
        let square_key = |rank: u8| {
            let square = chosen.and_then(|file| Square::new(file, rank));
            let short = square.map_or_else(|| (rank + 1).to_string(), |square| square.to_string());
            let name = match square {
                Some(_) => say!(text, "key-drop", square = short.clone()),
                None => say!(text, "key-rank", rank = rank + 1),
            };
            let leads_to = square.filter(is_open).map(|square| self.draft.then(square));
            Key { short, name, leads_to, style: Style::Success }
        };
        let files = 0..self.position.setup().files();
        [files.map(file_key).collect(), (0..RANKS).map(square_key).collect()]
    }

    /// The counters to slide, or at last to take, and then the four directions.
    fn slide_keys(&self, side: Side, choice: Option<Choice>) -> [Vec<Key>; 2] {
        let (text, chosen) = (self.text, &self.draft.squares);
        let is_option = |square| choice.is_some_and(|choice| choice.options.contains(square));
        let is_taking = choice.is_some_and(|choice| matches!(choice.stage, Stage::Victim { .. }));
        let counter_key = |square: Square| {
            let (short, is_chosen) = (square.to_string(), chosen.contains(&square));
            let (key, leads_to, style) = if is_taking {
                let onward = is_option(square).then(|| self.draft.then(square));
                ("key-take", onward, Style::Danger)
            } else {
                let can_slide = choice.is_some() && self.position.first_squares().contains(square);
                let style =
                    if chosen.is_empty() || is_chosen { Style::Primary } else { Style::Secondary };
                ("key-slide", can_slide.then(|| Draft::of(&[square])), style)
            };
            Key { name: say!(text, key, square = short.clone()), short, leads_to, style }
        };
        let direction_key = |(direction, arrow, key): (Direction, &str, &str)| {
            let leads_there = |to: &Square| chosen[0].direction_to(*to) == Some(direction);
            let targets = choice.filter(|choice| matches!(choice.stage, Stage::Target { .. }));
            let to = targets.and_then(|choice| choice.options.into_iter().find(leads_there));
            // The dashes are about as wide as a square's name, so the keys keep their places.
            let square = to.map_or("––".to_owned(), |to| to.to_string());
            let name = say!(text, key, square = if to.is_some() { &square } else { "none" });
            let short = format!("{arrow} {square}");
            Key { short, name, leads_to: to.map(|to| self.draft.then(to)), style: Style::Success }
        };
        let directions = [
            (Direction::Left, "←", "key-left"),
            (Direction::Up, "↑", "key-up"),
            (Direction::Down, "↓", "key-down"),
            (Direction::Right, "→", "key-right"),
        ];
        let counters = self.position.counters(if is_taking { !side } else { side });
        [counters.into_iter().map(counter_key).collect(), directions.map(direction_key).into()]
    }
}
