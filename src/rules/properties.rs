//! Seeded property tests over random games on every set-up.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;

fn games() -> impl Strategy<Value = Game> {
    let picks = prop::collection::vec(any::<Index>(), 0..120);
    (select(Setup::all().collect::<Vec<_>>()), picks).prop_map(|(setup, picks)| {
        let mut game = Game::new(setup.start());
        for pick in picks {
            if game.outcome().is_none() {
                game.play(*pick.get(&game.position().turns())).unwrap();
            }
        }
        game
    })
}

fn sorted(turns: impl IntoIterator<Item = Turn>) -> Vec<String> {
    let mut texts: Vec<String> = turns.into_iter().map(|turn| turn.to_string()).collect();
    texts.sort();
    texts.dedup();
    texts
}

/// Every turn that entering squares can reach, trying each square of the widest board.
fn entered(position: &Position, chosen: &[Square]) -> Vec<Turn> {
    match position.enter(chosen) {
        Ok(Entry::Complete(turn)) => vec![turn],
        Ok(Entry::Open(choice)) => Bitboard::board(7)
            .into_iter()
            .flat_map(|square| {
                let turns = entered(position, &[chosen, &[square]].concat());
                assert_eq!(!turns.is_empty(), choice.options.contains(square));
                turns
            })
            .collect(),
        Err(_) => Vec::new(),
    }
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn text_round_trips(game in games(), cut in any::<Index>()) {
        prop_assert_eq!(game.position().to_string().parse(), Ok(*game.position()));
        for turn in game.position().turns() {
            prop_assert_eq!(turn.to_string().parse(), Ok(turn));
        }
        let skipped = cut.index(game.turns().len() + 1);
        let mut tail = Game::new(*game.earlier().get(skipped).unwrap_or(game.position()));
        game.turns()[skipped..].iter().for_each(|&turn| tail.play(turn).unwrap());
        for record in [Record::new(game), Record::new(tail)] {
            prop_assert_eq!(record.to_string().parse(), Ok(record));
        }
    }

    #[test]
    fn mirrored_games_have_mirrored_turns(game in games(), way in any::<Index>()) {
        let symmetry = *way.get(&Vec::from_iter(game.position().setup().symmetries()));
        let (image, mirror) = (symmetry.game(&game), |turn| symmetry.turn(turn));
        prop_assert_eq!(*image.position(), symmetry.position(game.position()));
        prop_assert_eq!(image.outcome(), game.outcome());
        prop_assert_eq!(
            sorted(image.position().turns()),
            sorted(game.position().turns().into_iter().map(mirror))
        );
    }

    #[test]
    fn a_turn_is_accepted_exactly_when_it_is_generated(game in games()) {
        let position = game.position();
        let legal = position.turns();
        prop_assert_eq!(sorted(entered(position, &[])), sorted(legal.clone()));
        let squares = || Bitboard::board(7).into_iter();
        let simple = squares().flat_map(|from| squares().flat_map(move |to| {
            [Turn::Drop(to), Turn::pair(from, to), Turn::Slide { from, to, captures: Captures::NONE }]
        }));
        for turn in simple.chain(legal.iter().copied()) {
            prop_assert_eq!(position.play(turn).is_ok(), legal.contains(&turn), "{}", turn);
        }
    }

    #[test]
    fn damaged_text_is_refused_or_read_consistently(
        game in games(),
        at in any::<Index>(),
        junk in "[ -~\né×]{0,4}|\\PC{0,3}",
    ) {
        let damage = |text: String| {
            let at = at.index(text.len());
            format!("{}{junk}{}", &text[..at], &text[at + 1..])
        };
        if let Ok(position) = damage(game.position().to_string()).parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
        if let Ok(turn) = damage("c3-c4xa1xe5".into()).parse::<Turn>() {
            prop_assert_eq!(turn.to_string().parse(), Ok(turn));
        }
        if let Ok(record) = damage(Record::new(game).to_string()).parse::<Record>() {
            prop_assert_eq!(record.to_string().parse(), Ok(record));
        }
    }
}
