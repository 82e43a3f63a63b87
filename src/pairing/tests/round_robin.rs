use super::checker::{colours, seated};
use super::*;

#[test]
fn everyone_meets_everyone_with_balanced_colours() {
    for size in 2..=24 {
        let mut all = field(RoundRobin, One, size);
        for _ in 0..all.rounds().unwrap() {
            assert_eq!(seated(&all.pair()), Vec::from_iter(0..size));
            all.play(|_| DRAW);
        }
        assert_eq!(all.next_step(), NextStep::Over);
        let met = meetings(all.pairings());
        assert_eq!((met.len(), repeats(met)), (size * (size - 1) / 2, 0));
        for colours in (0..size).map(|entrant| colours(all.pairings(), entrant)) {
            assert!(
                colours.matches('w').count().abs_diff(colours.matches('b').count()) <= 1,
                "{colours}"
            );
            assert!(!colours.contains("www") && !colours.contains("bbb"), "{colours}");
        }
        all.conclude(Vec::new());
        assert_eq!(all.winners().len(), size);
    }
}

#[test]
fn sitting_out_gives_nobody_an_advantage() {
    let mut all = field(RoundRobin, Two, 5);
    let resting = byes(&all.pair())[0];
    assert_eq!(all.placing(resting).points, 0);
    all.play_to_the_end(|_| DRAW);
    assert!(
        all.standings()
            .iter()
            .all(|placing| (placing.rank, placing.points, placing.byes) == (1, 8, 1))
    );
}

#[test]
fn a_withdrawal_keeps_the_schedule_and_forfeits_the_games_to_come() {
    let mut all = field(RoundRobin, One, 6);
    all.pair();
    all.play(|_| DRAW);
    all.withdraw([4, 5]);
    all.play_to_the_end(|game| {
        if game.white.max(game.black) < 4 { DRAW } else { panic!("{game:?} was started") }
    });
    assert_eq!([0, 1, 2, 3, 4, 5].map(|entrant| all.placing(entrant).points), [6, 6, 7, 7, 1, 1]);
    assert!(!meetings(all.pairings()).contains(&[4, 5]));
}

#[test]
fn a_league_opens_rounds_while_games_run_and_ends_with_the_last_game() {
    let mut league = field(RoundRobin, One, 4);
    while let Some(round) = league.next_league_round() {
        league.pairings_mut().extend(
            round
                .into_iter()
                .map(|pairing| Pairing { games: vec![GameStatus::Running], ..pairing }),
        );
    }
    assert_eq!((league.round(), league.pairings.len()), (3, 6));
    for pairing in (0..6).rev() {
        assert_eq!(league.next_step(), NextStep::Wait);
        league.pairings_mut()[pairing].games[0] = DRAW;
    }
    assert_eq!(league.next_step(), NextStep::Over);
}
