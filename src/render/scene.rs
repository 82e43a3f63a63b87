//! What a board shows, and the sprites that show it.

use super::layout::{Layout, Tray};
use super::sprite::{PulseStep, Sprite, Stamp};
use crate::rules::{Bitboard, Captures, Choice, GameResult, Position, Side, Square, Stage, Turn};

/// More rows than this change nothing in Shiva.
const MOST_ROWS_SHOWN: u8 = 3;

/// A position and its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scene {
    pub position: Position,
    /// The turn that led to the position.
    pub last_turn: Option<Turn>,
    /// What the mover is choosing now.
    pub choice: Option<Choice>,
    /// A turn to suggest in this position.
    pub arrow: Option<Turn>,
    /// `None` while the game goes on.
    pub result: Option<GameResult>,
    /// The counters that were placed by each turn of a line, and have stayed there.
    pub numbered: [Bitboard; 8],
}

impl Scene {
    /// A position as it looks before anything is known of the game around it.
    pub fn new(position: Position) -> Scene {
        Scene {
            position,
            last_turn: None,
            choice: position.first_choice(),
            arrow: None,
            result: position.win().map(|outcome| GameResult::of(outcome.winner)),
            numbered: Default::default(),
        }
    }

    /// The position after a few legal turns, with each one's number on its counter.
    pub fn of_line(start: Position, turns: &[Turn]) -> Scene {
        let mut scene = Scene::new(start);
        for (index, &turn) in turns.iter().enumerate().take(scene.numbered.len()) {
            let after = scene.position.after(turn);
            let mut numbered = scene.numbered.map(|counters| counters & after.occupied());
            numbered[index] = after.occupied() & scene.position.empty();
            scene = Scene { last_turn: Some(turn), choice: None, numbered, ..Scene::new(after) };
        }
        scene
    }

    /// Whether it has marks that can move.
    pub fn pulses(&self) -> bool {
        matches!(self.stage(), Some(Stage::Target { .. } | Stage::Victim { .. }))
    }

    /// The position and the turn that led to it. A slide that still owes a capture counts as made.
    pub fn as_entered(&self) -> (Position, Option<Turn>) {
        let Some(Stage::Victim { from, to, taken, .. }) = self.stage() else {
            return (self.position, self.last_turn);
        };
        let slide = Turn::Slide { from, to, captures: taken.map_or(Captures::NONE, Captures::one) };
        (self.position.after(slide), Some(slide))
    }

    /// The whole picture, from the bottom layer up.
    pub(super) fn stamps(&self, layout: Layout, pulse: PulseStep) -> Vec<Stamp> {
        let mover = self.position.mover();
        let mut list = DrawList { layout, stamps: Vec::with_capacity(64) };
        let (position, last_turn) = self.as_entered();
        let first_drop = match self.stage() {
            Some(Stage::SecondDrop { first }) => Bitboard::of(first),
            _ => Bitboard::EMPTY,
        };
        list.rows(&position);
        list.counters(&position, first_drop);
        if let Some(turn) = last_turn {
            list.last_turn(turn, !position.mover());
        }
        if let (Some(choice), None) = (self.choice, self.result) {
            list.choice(&position, choice, pulse);
        }
        list.numerals(&position, &self.numbered);
        if let Some(turn) = self.arrow {
            list.suggestion(turn);
        }
        list.seats(mover, self.result);
        list.rows_made(&position);
        list.stamps
    }

    fn stage(&self) -> Option<Stage> {
        self.choice.filter(|_| self.result.is_none()).map(|choice| choice.stage)
    }
}

/// A picture's sprites, as they are laid down.
struct DrawList {
    layout: Layout,
    stamps: Vec<Stamp>,
}

impl DrawList {
    fn mark(&mut self, squares: impl IntoIterator<Item = Square>, sprite: Sprite) {
        let layout = self.layout;
        self.stamps.extend(squares.into_iter().map(|square| sprite.at(layout.square(square))));
    }

    fn rows(&mut self, position: &Position) {
        for side in Side::BOTH {
            for ends in position.counters(side).rows().ends() {
                let (middle, upright) = self.layout.row(ends);
                self.stamps.push(Sprite::Row { upright }.at(middle));
            }
        }
    }

    /// Every counter, on the squares and in the trays. Those `placed` have left the mover's hand.
    fn counters(&mut self, position: &Position, placed: Bitboard) {
        for side in Side::BOTH {
            let placed = if side == position.mover() { placed } else { Bitboard::EMPTY };
            self.mark(position.counters(side) | placed, Sprite::Stone(side));
            self.mark(position.counters(side) & position.frozen(), Sprite::Frozen(side));
            self.tray(side, Tray::Hand, side, position.hand(side).saturating_sub(placed.len()));
            self.tray(side, Tray::Captives, !side, position.lost(!side));
        }
    }

    fn tray(&mut self, side: Side, tray: Tray, owner: Side, count: u8) {
        let slots = (0..count).rev().map(|index| self.layout.slot(side, tray, index));
        self.stamps.extend(slots.map(|slot| Sprite::Pebble(owner).at(slot)));
        if count > 0 {
            self.stamps.push(Sprite::Tally(tray, count).at(self.layout.tally(side, tray)));
        }
    }

    fn last_turn(&mut self, turn: Turn, player: Side) {
        let Turn::Slide { from, to, .. } = turn else {
            return self.mark(turn.squares(), Sprite::Played);
        };
        if let Some(direction) = from.direction_to(to) {
            self.mark([from], Sprite::Trail(direction));
        }
        self.mark([to], Sprite::Played);
        self.mark(turn.captured(), Sprite::Taken(!player));
    }

    fn choice(&mut self, position: &Position, Choice { stage, options }: Choice, pulse: PulseStep) {
        let chosen = match stage {
            Stage::SecondDrop { first: square } | Stage::Target { from: square } => {
                Bitboard::of(square)
            }
            _ => Bitboard::EMPTY,
        };
        self.mark(chosen, Sprite::Chosen);
        let closed = position.empty() & !options & !chosen;
        let banned = match position.setup().rules().drop_may_join_four {
            true => Bitboard::EMPTY,
            false => position.empty() & !position.drop_targets(),
        };
        match stage {
            Stage::Counter => {}
            Stage::Victim { .. } => self.mark(options, Sprite::Capturable(pulse)),
            Stage::Target { .. } => self.targets(options, pulse),
            // While only the centre or one file is open, crosses on all the rest would hide it.
            _ if closed != banned => self.targets(options, PulseStep::REST),
            Stage::Drop | Stage::SecondDrop { .. } => self.mark(closed, Sprite::Forbidden),
        }
    }

    /// A numeral replaces the last turn's dot.
    fn numerals(&mut self, position: &Position, numbered: &[Bitboard]) {
        for (number, &counters) in (1..).zip(numbered).filter(|(_, counters)| !counters.is_empty())
        {
            self.stamps.retain(|stamp| stamp.sprite != Sprite::Played);
            for side in Side::BOTH {
                self.mark(counters & position.counters(side), Sprite::Numeral(side, number));
            }
        }
    }

    /// A target replaces what the last turn left on its square.
    fn targets(&mut self, squares: Bitboard, pulse: PulseStep) {
        for square in squares {
            let at = self.layout.square(square);
            self.stamps.retain(|stamp| stamp.at != at);
            self.stamps.push(Sprite::Target(pulse).at(at));
        }
    }

    fn suggestion(&mut self, turn: Turn) {
        let Turn::Slide { from, to, .. } = turn else {
            return self.mark(turn.squares(), Sprite::SuggestedDrop);
        };
        self.mark(turn.captured(), Sprite::SuggestedCapture);
        if let Some(direction) = from.direction_to(to) {
            self.mark([from], Sprite::SuggestedSlide(direction));
        }
    }

    fn seats(&mut self, mover: Side, result: Option<GameResult>) {
        let layout = self.layout;
        let at_seat = |sprite: Sprite, side| sprite.at(layout.seat(side));
        self.stamps.extend(result.is_none().then(|| at_seat(Sprite::ToMove, mover)));
        self.stamps.extend(Side::BOTH.map(|side| at_seat(Sprite::Seat(side), side)));
        match result {
            Some(GameResult::Win(side)) => self.stamps.push(at_seat(Sprite::Crown, side)),
            Some(GameResult::Draw) => {
                self.stamps.extend(Side::BOTH.map(|side| at_seat(Sprite::Drawn, side)))
            }
            Some(GameResult::Void) | None => {}
        }
    }

    fn rows_made(&mut self, position: &Position) {
        for side in Side::BOTH.into_iter().filter(|&side| position.rows_made(side) > 0) {
            let count = position.rows_made(side).min(MOST_ROWS_SHOWN);
            self.stamps.push(Sprite::RowsMade(count).at(self.layout.seat(side)));
        }
    }
}
