use super::*;
use crate::pairing::knockout::BracketSlot;

#[test]
fn the_top_seeds_have_the_byes_and_meet_last() {
    for size in (2..=33).chain([256]) {
        let mut cup = field(Knockout, Two, size);
        cup.play_to_the_end(favourite_wins);
        let mut resting = byes(cup.pairings_of(1));
        resting.sort_unstable();
        assert_eq!(resting, Vec::from_iter(0..size.next_power_of_two() - size));
        assert_eq!(byes(cup.pairings()).len(), resting.len());
        for (rank, seed) in cup.ranks() {
            assert_eq!(rank, (seed + 1).next_power_of_two() / 2 + 1);
        }
        assert_eq!(cup.winners(), [0]);
    }
}

#[test]
fn the_bracket_shows_who_has_come_through_so_far() {
    let mut cup = field(Knockout, One, 3);
    cup.pair();
    let slot = |entrants, pairing, winner| BracketSlot { entrants, pairing, winner };
    let first =
        vec![slot([Some(0), None], Some(0), Some(0)), slot([Some(1), Some(2)], Some(1), None)];
    assert_eq!(cup.bracket(), [first, vec![slot([Some(0), None], None, None)]]);
    cup.play_to_the_end(|game| if game.white == 2 { WHITE_WINS } else { BLACK_WINS });
    assert_eq!(cup.bracket()[1], [slot([Some(0), Some(2)], Some(2), Some(2))]);
}

#[test]
fn a_level_pairing_is_replayed_twice_and_then_the_higher_seed_goes_on() {
    for (games, whites) in [(One, &[0, 1, 0][..]), (Two, &[0, 1, 0, 1])] {
        for result in [DRAW, GameStatus::Void] {
            let (mut cup, mut seen) = (field(Knockout, games, 2), Vec::new());
            cup.play_to_the_end(|game| {
                seen.push(game.white);
                result
            });
            assert_eq!((&seen[..], cup.winners()), (whites, vec![0]));
        }
    }
}

#[test]
fn the_first_replay_that_is_won_decides() {
    let mut cup = field(Knockout, Two, 2);
    cup.record(1, [0, 1], &[WHITE_WINS, WHITE_WINS, BLACK_WINS]);
    cup.play_to_the_end(|game| panic!("{game:?} was started"));
    assert_eq!(cup.winners(), [1]);
}

#[test]
fn a_bye_in_the_second_round_does_not_leave_it_stuck() {
    let mut cup = field(Knockout, One, 8);
    cup.pair();
    cup.play(favourite_wins);
    cup.withdraw([0]);
    assert_eq!(byes(&cup.pair()), [3]);
    cup.play_to_the_end(favourite_wins);
    assert_eq!(cup.ranks()[..4], [(1, 1), (2, 3), (3, 0), (3, 2)]);
}

#[test]
fn a_pairing_in_which_neither_comes_puts_both_out() {
    // With two games, each may win by forfeit as Black without ever having come.
    for (games, absence) in
        [(One, GameStatus::BothForfeited), (Two, GameStatus::BothForfeited), (Two, WHITE_ABSENT)]
    {
        let mut cup = field(Knockout, games, 8);
        cup.play_to_the_end(|game| if game.pairing == 0 { absence } else { favourite_wins(game) });
        assert_eq!(cup.pairings[0].games.len(), games as usize);
        assert_eq!((byes(cup.pairings()), cup.winners()), (vec![3], vec![1]));
    }
}

#[test]
fn nobody_absent_is_crowned() {
    let mut unplayed = field(Knockout, Two, 2);
    unplayed.play_to_the_end(|_| WHITE_ABSENT);
    assert_eq!((unplayed.winners(), unplayed.ranks()), (vec![], vec![(2, 0), (2, 1)]));

    let mut abandoned = field(Knockout, Two, 2);
    abandoned.record(1, [0, 1], &[WHITE_WINS]);
    abandoned.withdraw([0, 1]);
    abandoned.play_to_the_end(favourite_wins);
    assert!(abandoned.winners().is_empty());

    let mut cup = field(Knockout, One, 4);
    cup.pair();
    cup.play(favourite_wins);
    cup.withdraw([0]);
    cup.conclude(Vec::new());
    assert_eq!((cup.next_step(), cup.winners()), (NextStep::Over, vec![1]));
    cup.withdraw([1]);
    assert_eq!((cup.next_step(), cup.winners()), (NextStep::Over, vec![]));
}

#[test]
fn the_winner_of_the_final_keeps_the_title_after_leaving() {
    let mut cup = field(Knockout, One, 4);
    cup.play_to_the_end(favourite_wins);
    cup.withdraw(0..4);
    assert_eq!(cup.winners(), [0]);
}

#[test]
fn a_changed_result_counts_until_the_next_round_is_paired() {
    let mut cup = field(Knockout, One, 4);
    cup.pair();
    cup.play(favourite_wins);
    cup.pairings_mut()[0].games[0] = GameStatus::Void;
    assert_eq!(cup.next_step(), NextStep::Play(vec![DueGame { pairing: 0, white: 3, black: 0 }]));
    cup.play(favourite_wins);
    cup.pair();
    cup.pairings_mut()[0].games[1] = WHITE_WINS;
    cup.pairings_mut()[1].games[0] = GameStatus::Void;
    cup.play_to_the_end(favourite_wins);
    assert_eq!(cup.ranks(), [(1, 0), (2, 1), (3, 2), (3, 3)]);
}

#[test]
fn a_finished_final_that_a_ruling_makes_level_goes_to_the_higher_seed() {
    for (games, ruling) in [(Two, WHITE_WINS), (One, GameStatus::Void), (One, DRAW)] {
        let mut cup = field(Knockout, games, 2);
        cup.play_to_the_end(|game| if game.white == 1 { WHITE_WINS } else { BLACK_WINS });
        assert_eq!(cup.winners(), [1]);
        cup.set_result(0, 0, ruling);
        assert_eq!((cup.winners(), cup.ranks()), (vec![0], vec![(1, 0), (2, 1)]));
    }
}
