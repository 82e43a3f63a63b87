//! The legal turns, in a form that is short and that a page can follow without any rules.

use std::mem::take;

use serde::Serialize;

use crate::rules::{Bitboard, Captures, Choice, Entry, Position, Square, Stage, Turn};

/// All the turns that begin with some squares, and go on with so many different ones out of some
/// others. The last part is the rows that the beginning makes. Every capture has the same victims, so
/// only the first lists them.
#[derive(Debug, Serialize)]
pub struct TurnGroup(String, String, u8, String);

pub fn legal_turns(position: &Position) -> Vec<TurnGroup> {
    let Some(first) = position.first_choice() else { return Vec::new() };
    if first.stage == Stage::Drop {
        let is_pair =
            first.options.into_iter().any(|square| choice_after(position, &[square]).is_some());
        return vec![TurnGroup(
            String::new(),
            names(first.options),
            1 + u8::from(is_pair),
            String::new(),
        )];
    }
    let (mut groups, mut victims) = (Vec::new(), names(position.victims()));
    for from in first.options {
        let mut quiet = Vec::new();
        for to in choice_after(position, &[from]).map_or(Bitboard::EMPTY, |choice| choice.options) {
            let Some(Choice { stage: Stage::Victim { owed, .. }, .. }) =
                choice_after(position, &[from, to])
            else {
                quiet.push(to);
                continue;
            };
            let after = position.after(Turn::Slide { from, to, captures: Captures::NONE });
            let [before, after] =
                [position, &after].map(|board| board.counters(position.mover()).rows());
            let made = after.without(before).ends().flat_map(|(start, end)| [start, end]);
            groups.push(TurnGroup(names([from, to]), take(&mut victims), owed, names(made)));
        }
        if !quiet.is_empty() {
            groups.push(TurnGroup(names([from]), names(quiet), 1, String::new()));
        }
    }
    groups
}

fn choice_after(position: &Position, squares: &[Square]) -> Option<Choice> {
    if let Ok(Entry::Open(choice)) = position.enter(squares) { Some(choice) } else { None }
}

/// Such as `c3c4`.
pub fn names(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::rules::{SeededRng, Setup, typed_squares};

    fn spelled_out(
        TurnGroup(start, options, count, _): &TurnGroup,
        all: &[TurnGroup],
    ) -> Vec<String> {
        let victims = || &all.iter().find(|group| group.0.len() == "c3c4".len()).unwrap().1;
        let options = typed_squares(if options.is_empty() { victims() } else { options }).unwrap();
        let ends = |(at, one): (usize, &Square)| match count {
            1 => vec![format!("{start}{one}")],
            _ => options[at + 1..].iter().map(|other| format!("{start}{one}{other}")).collect(),
        };
        options.iter().enumerate().flat_map(ends).collect()
    }

    #[test]
    fn the_groups_are_exactly_the_legal_turns_and_stay_short() {
        let mut rng = SeededRng::seed_from_u64(1);
        for setup in Setup::all().flat_map(|setup| [setup; 5]) {
            let mut position = setup.start();
            for _ in 0..100 {
                let (groups, turns) = (legal_turns(&position), position.turns());
                let legal = BTreeSet::from_iter(turns.iter().map(|turn| names(turn.squares())));
                assert_eq!(
                    BTreeSet::from_iter(
                        groups.iter().flat_map(|group| spelled_out(group, &groups))
                    ),
                    legal,
                    "{position}"
                );
                assert!(serde_json::to_string(&groups).unwrap().len() < 550, "{position}");
                let Some(&turn) = turns.choose(&mut rng) else { break };
                position = position.after(turn);
            }
        }
    }
}
