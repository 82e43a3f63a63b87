//! The emoji on a grid's buttons, which show what the picture does.

use crate::render::{CounterState, Emoji, Motion, Scene};
use crate::rules::{Choice, Position, Square, Stage, Turn};

/// The emoji for a square. An empty one with no mark shows its name instead.
pub fn emoji_on(scene: &Scene, square: Square, motion: Motion) -> Option<Emoji> {
    let (position, last_turn) = scene.as_entered();
    let (owner, stage) = (position.owner(square), scene.choice.map(|choice| choice.stage));
    let is_option = scene.choice.is_some_and(|Choice { options, .. }| options.contains(square));
    match (stage, owner, last_turn) {
        (Some(Stage::Target { .. }), None, _) if is_option => Some(Emoji::Target(motion)),
        (Some(Stage::Victim { .. }), Some(side), _) if is_option => {
            Some(Emoji::Victim(side, motion))
        }
        (Some(Stage::Target { from: chosen } | Stage::SecondDrop { first: chosen }), ..)
            if chosen == square =>
        {
            Some(Emoji::Chosen(scene.position.mover()))
        }
        (_, Some(side), _) => Some(Emoji::Counter {
            side,
            state: state_of(&position, square),
            is_last_played: last_turn
                .is_some_and(|turn| turn.squares().any(|named| named == square)),
        }),
        (_, None, Some(Turn::Slide { from, to, .. })) if from == square => {
            from.direction_to(to).map(Emoji::Trail)
        }
        (_, None, Some(turn)) if turn.captured().contains(square) => {
            Some(Emoji::Taken(position.mover()))
        }
        _ => None,
    }
}

fn state_of(position: &Position, square: Square) -> CounterState {
    let rows = position.owner(square).map(|side| position.counters(side).rows().squares());
    if position.frozen().contains(square) {
        CounterState::Frozen
    } else if rows.is_some_and(|rows| rows.contains(square)) {
        CounterState::InRow
    } else {
        CounterState::Plain
    }
}
