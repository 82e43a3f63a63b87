use super::*;

fn with_games(
    format: TournamentFormat,
    size: usize,
    games: &[(u32, [usize; 2], GameStatus)],
) -> Competition {
    let mut competition = field(format, One, size);
    games
        .iter()
        .for_each(|&(round, players, result)| competition.record(round, players, &[result]));
    competition
}

/// Each row's entrant, half points and tie-breaks in quarter points.
fn rows(competition: &Competition) -> Vec<(usize, u32, [u32; 2])> {
    let row = |placing: Placing| {
        (placing.entrant, placing.points, placing.tie_breaks.try_into().unwrap())
    };
    competition.standings().into_iter().map(row).collect()
}

#[test]
fn a_swiss_breaks_ties_by_buchholz_and_then_sonneborn_berger() {
    let first = [(1, [0, 3], WHITE_WINS), (1, [4, 1], WHITE_WINS), (1, [2, 5], WHITE_WINS)];
    let second = [(2, [2, 0], WHITE_WINS), (2, [3, 4], WHITE_WINS), (2, [1, 5], WHITE_WINS)];
    let swiss = with_games(Swiss { rounds: 2 }, 6, &[first, second].concat());
    let level = [(0, 2, [12, 4]), (3, 2, [8, 4]), (4, 2, [8, 4]), (1, 2, [4, 0])];
    assert_eq!(rows(&swiss)[1..5], level);
    assert_eq!(swiss.ranks(), [(1, 2), (2, 0), (3, 3), (3, 4), (5, 1), (6, 5)]);

    let first = [(1, [0, 2], DRAW), (1, [1, 3], WHITE_WINS)];
    let swiss = with_games(
        Swiss { rounds: 2 },
        4,
        &[first, [(2, [3, 0], DRAW), (2, [2, 1], WHITE_WINS)]].concat(),
    );
    assert_eq!(rows(&swiss)[1..3], [(0, 2, [8, 4]), (1, 2, [8, 2])]);
}

#[test]
fn an_absence_costs_nobody_else_a_swiss_tie() {
    let mut swiss =
        with_games(Swiss { rounds: 2 }, 4, &[(1, [0, 3], WHITE_WINS), (1, [1, 2], BLACK_ABSENT)]);
    swiss.withdraw([3]);
    swiss.record(2, [1, 0], &[DRAW]);
    swiss.pairings_mut().push(Pairing::bye(2, 2));
    // 1's forfeit win counts as their own 1½, 2's bye as their own 1, and 3's missed round as a draw for 0.
    assert_eq!(rows(&swiss), [(1, 3, [12, 9]), (0, 3, [8, 5]), (2, 2, [4, 4]), (3, 0, [6, 0])]);
}

#[test]
fn a_round_robin_breaks_ties_head_to_head_and_then_by_sonneborn_berger() {
    let wins = [[1, 0], [0, 2], [0, 3], [1, 3], [2, 1], [3, 2]];
    let all = with_games(RoundRobin, 4, &wins.map(|players| (1, players, WHITE_WINS)));
    assert_eq!(rows(&all), [(1, 4, [4, 12]), (0, 4, [0, 8]), (3, 2, [4, 4]), (2, 2, [0, 8])]);

    // 0 and 1 draw, and 1 beats the stronger of the other two.
    let games = [
        ([0, 1], DRAW),
        ([0, 3], WHITE_WINS),
        ([2, 0], WHITE_WINS),
        ([1, 2], WHITE_WINS),
        ([3, 1], WHITE_WINS),
    ];
    let mut all = with_games(RoundRobin, 4, &games.map(|(players, result)| (1, players, result)));
    all.record(1, [2, 3], &[WHITE_WINS]);
    assert_eq!(rows(&all)[1..3], [(1, 3, [2, 11]), (0, 3, [2, 7])]);
}

#[test]
fn whoever_is_removed_ranks_last_takes_no_title_and_is_not_played_again() {
    for format in [Swiss { rounds: 3 }, RoundRobin, Knockout] {
        let mut competition = field(format, One, 4);
        competition.pair();
        competition.play(favourite_wins);
        competition.entrants[0] = Attendance::Removed;
        competition.play_to_the_end(|game| {
            assert!(game.white != 0 && game.black != 0, "{format:?}");
            favourite_wins(game)
        });
        assert_eq!(competition.ranks().last(), Some(&(4, 0)), "{format:?}");
        assert_eq!(competition.winners(), [1], "{format:?}");
        assert!(competition.placing(3).losses > 0 && competition.placing(0).wins == 1);
    }
}

#[test]
fn the_standings_follow_a_moderators_ruling() {
    let mut swiss = with_games(Swiss { rounds: 1 }, 2, &[(1, [0, 1], WHITE_WINS)]);
    swiss.conclude(Vec::new());
    let counts = |placing: Placing| [placing.points, placing.wins, placing.draws, placing.losses];
    for (result, white, winners) in [
        (WHITE_WINS, [2, 1, 0, 0], &[0][..]),
        (BLACK_WINS, [0, 0, 0, 1], &[1]),
        (DRAW, [1, 0, 1, 0], &[0, 1]),
        (GameStatus::Void, [0; 4], &[]),
        (GameStatus::BothForfeited, [0, 0, 0, 1], &[]),
    ] {
        swiss.pairings_mut()[0].games[0] = result;
        assert_eq!(
            (counts(swiss.placing(0)), &swiss.winners()[..]),
            (white, winners),
            "{result:?}"
        );
    }
}

#[test]
fn those_who_never_came_rank_below_one_who_came_and_lost() {
    let games = [(1, [0, 1], WHITE_WINS), (1, [2, 3], WHITE_ABSENT), (1, [4, 5], WHITE_ABSENT)];
    let mut swiss = with_games(Swiss { rounds: 1 }, 7, &games);
    swiss.set_attendance(6, Attendance::Removed);
    swiss.conclude(vec![2, 3, 4, 5]);
    assert_eq!(swiss.ranks(), [(1, 0), (2, 1), (3, 3), (3, 5), (5, 2), (5, 4)]);
    assert_eq!(swiss.standings().iter().filter(|placing| placing.has_medal).count(), 2);
}
