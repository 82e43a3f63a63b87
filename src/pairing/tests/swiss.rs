use std::time::Instant;

use super::checker::{all_rounds, judge, seated};
use super::*;

fn index(number: &str) -> usize {
    number.parse::<usize>().unwrap() - 1
}

/// A Swiss before its last round, from words such as `5b1,9w=,bye`.
fn from_words(players: &str) -> Competition {
    let rounds = players.split(' ').next().unwrap().split(',').count() as u32 + 1;
    let mut swiss = field(Swiss { rounds }, One, players.split(' ').count());
    for (player, word) in players.split(' ').enumerate() {
        for (round, entry) in (1..).zip(word.split(',')) {
            if entry == "bye" {
                swiss.pairings_mut().push(Pairing::bye(round, player));
            } else if let Some((opponent, result)) = entry.split_once('w') {
                let result = [BLACK_WINS, DRAW, WHITE_WINS]["0=1".find(result).unwrap()];
                swiss.record(round, [player, index(opponent)], &[result]);
            }
        }
    }
    swiss.pairings_mut().sort_by_key(|pairing| pairing.round);
    swiss
}

#[test]
fn scores_are_as_close_as_in_the_dutch_system() {
    let rows: Vec<&str> =
        include_str!("../../../tests/vectors/swiss.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 212);
    for row in rows {
        let [players, pairs, spread] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let pairing = |pair: &str| match pair.split_once('-').unwrap() {
            (player, "bye") => Pairing::bye(1, index(player)),
            (white, black) => Pairing::between(1, [white, black].map(index)),
        };
        let dutch_round: Vec<Pairing> = pairs.split(' ').map(pairing).collect();
        let swiss = from_words(players);
        let round = swiss.clone().pair();
        let (ours, dutch) =
            (judge(swiss.pairings(), &round), judge(swiss.pairings(), &dutch_round));
        assert_eq!(dutch.spread.to_string(), spread, "{row}");
        assert_eq!(seated(&round), seated(&dutch_round), "{row}");
        assert!(ours.breaks_no_rule(), "{ours:?} in {row}");
        assert!(
            ours.bye_points <= dutch.bye_points && ours.spread <= dutch.spread,
            "{ours:?} in {row}"
        );
    }
}

/// It plays on far past the point where rules must bend, and each round is the last, so that none looks ahead.
#[test]
fn no_other_round_is_better() {
    for seed in 0..24 {
        let (size, mut results) = (3 + seed as usize % 6, random_results(seed));
        let mut swiss = field(Swiss { rounds: 0 }, One, size);
        for rounds in 1..=10 {
            swiss.format = Swiss { rounds };
            if rounds == 4 && seed % 4 == 0 {
                swiss.withdraw([1]);
            }
            let history = swiss.pairings().to_vec();
            let best = all_rounds(&Vec::from_iter(swiss.active()))
                .iter()
                .map(|round| judge(&history, round))
                .min();
            assert_eq!(Some(judge(&history, &swiss.pair())), best, "{swiss:?}");
            swiss.play(&mut results);
        }
    }
}

#[test]
fn the_top_half_meets_the_bottom_half_with_the_colours_that_are_due() {
    let mut swiss = field(Swiss { rounds: 3 }, One, 8);
    let boards =
        |round: Vec<Pairing>| Vec::from_iter(round.iter().filter_map(|pairing| pairing.players(0)));
    assert_eq!(boards(swiss.pair()), [[0, 4], [5, 1], [2, 6], [7, 3]]);
    swiss.play(favourite_wins);
    assert_eq!(boards(swiss.pair()), [[3, 0], [1, 2], [4, 7], [6, 5]]);

    let round = field(Swiss { rounds: 9 }, One, 65).pair();
    assert_eq!(meetings(&round), Vec::from_iter((0..32).map(|seed| [seed, seed + 32])));
}

#[test]
fn nobody_has_a_second_bye_before_everyone_has_had_one() {
    for size in [3, 5, 7, 13] {
        let mut swiss = field(Swiss { rounds: 2 * size as u32 }, One, size);
        swiss.play_to_the_end(favourite_wins);
        assert!(
            byes(swiss.pairings()).chunks(size).all(|turn| repeats(turn.to_vec()) == 0),
            "{swiss:?}"
        );
    }
}

#[test]
fn a_bye_scores_a_won_pairing() {
    for (games, points) in [(One, 2), (Two, 4)] {
        let mut swiss = field(Swiss { rounds: 3 }, games, 3);
        assert_eq!(byes(&swiss.pair()), [2]);
        swiss.play(favourite_wins);
        assert_eq!([0, 2].map(|entrant| swiss.placing(entrant).points), [points; 2]);
    }
}

#[test]
fn the_bye_does_not_skip_the_last_placed_player() {
    let mut swiss = from_words("4w1 5b0 6w1 1b0 2w1 3b0 bye");
    let last = swiss.standings().last().unwrap().entrant;
    assert_eq!((byes(&swiss.pair()), last), (vec![5], 5));
    // Here the top seed is last.
    let mut swiss = from_words("2w0,3b0 1b1,4w1 5w1,1w1 bye,2b0 3b0,bye");
    assert_eq!(byes(&swiss.pair()), [0]);
}

#[test]
fn eight_players_get_seven_rounds_and_no_small_field_repeats_a_pair() {
    for size in 2..=12 {
        for seed in 0..if size <= 10 { 12 } else { 2 } {
            let rounds = rounds_to_meet_everyone(size);
            let mut swiss = field(Swiss { rounds }, One, size);
            swiss.play_to_the_end(random_results(seed));
            assert_eq!(swiss.round(), rounds);
            assert_eq!(
                (repeats(meetings(swiss.pairings())), repeats(byes(swiss.pairings()))),
                (0, 0),
                "{swiss:?}"
            );
        }
    }
}

#[test]
fn colours_give_way_before_a_pair_repeats() {
    // Only 1 v 2 and 3 v 4 are left, and both of each pair have had one colour twice.
    let mut swiss = from_words("3w1,4w1 4w1,3w1 1b0,2b0 2b0,1b0");
    assert_eq!(meetings(&swiss.pair()), [[0, 1], [2, 3]]);
}

#[test]
fn a_field_that_is_too_small_repeats_pairs_only_once_all_have_met() {
    let mut swiss = field(Swiss { rounds: 8 }, One, 6);
    swiss.play_to_the_end(random_results(1));
    assert_eq!(swiss.round(), 8);
    assert_eq!([15, 24].map(|games| repeats(meetings(&swiss.pairings[..games]))), [0, 9]);
}

#[test]
fn a_newcomer_enters_in_the_first_half_with_no_points() {
    let mut swiss = field(Swiss { rounds: 5 }, One, 7);
    for _ in 0..2 {
        swiss.pair();
        swiss.play(favourite_wins);
    }
    assert!(swiss.format.takes_latecomers(swiss.round()));
    swiss.entrants.push(Attendance::Active);
    assert_eq!(swiss.placing(7).points, 0);
    assert_eq!(seated(&swiss.pair()), Vec::from_iter(0..8));
    assert!(!swiss.format.takes_latecomers(swiss.round()));
}

#[test]
#[ignore = "a benchmark: cargo test --release --lib swiss_benchmark -- --ignored --nocapture"]
fn swiss_benchmark() {
    for (size, games, rounds) in
        [(256, One, MAX_SWISS_ROUNDS), (255, Two, MAX_SWISS_ROUNDS), (12, One, 11)]
    {
        let (mut swiss, mut results) = (field(Swiss { rounds }, games, size), random_results(1));
        print!("{size} entrants, {} a pairing, ms a round:", games as u32);
        for _ in 0..rounds {
            let start = Instant::now();
            swiss.pair();
            print!(" {}", start.elapsed().as_millis());
            swiss.play(&mut results);
        }
        println!();
        assert_eq!(repeats(meetings(swiss.pairings())), 0);
    }
}
