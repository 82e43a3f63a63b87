//! Whole tournaments in which anything may happen at any moment.

use proptest::prelude::{any, proptest};

use super::checker::seated;
use super::*;
use crate::pairing::arena::LONGEST_WAIT;

const RESULTS: [GameStatus; 7] = [
    WHITE_WINS,
    BLACK_WINS,
    DRAW,
    WHITE_ABSENT,
    BLACK_ABSENT,
    GameStatus::BothForfeited,
    GameStatus::Void,
];

/// Ends about half of the running games, and with chance `trouble` does each thing that members and moderators can.
fn pass_time(competition: &mut Competition, trouble: f64, rng: &mut SmallRng) {
    if rng.random_bool(trouble) {
        competition.withdraw([rng.random_range(0..competition.entrants.len())]);
    }
    if rng.random_bool(trouble / 3.0) {
        let barred = rng.random_range(0..competition.entrants.len());
        competition.set_attendance(barred, Attendance::Removed);
    }
    if rng.random_bool(trouble / 2.0) {
        competition.entrants.push(Attendance::Active);
    }
    if rng.random_bool(trouble / 4.0) {
        let returning = rng.random_range(0..competition.entrants.len());
        competition.entrants[returning] = Attendance::Active;
    }
    for game in competition.pairings_mut().iter_mut().flat_map(|pairing| &mut pairing.games) {
        if rng.random_bool(if *game == GameStatus::Running { 0.5 } else { trouble / 10.0 }) {
            let kinds = if rng.random_bool(trouble) { RESULTS.len() } else { 3 };
            *game = RESULTS[rng.random_range(0..kinds)];
        }
    }
    if competition.format == Arena {
        for attendance in competition
            .entrants
            .iter_mut()
            .filter(|attendance| !matches!(attendance, Attendance::Withdrawn | Attendance::Removed))
        {
            let waited = rng.random_range(0..20);
            *attendance = if rng.random_bool(0.6) {
                Attendance::Ready { waited }
            } else {
                Attendance::Active
            };
        }
    }
}

/// The arena's entrants who are ready and in no game.
fn free(arena: &Competition) -> Vec<usize> {
    let is_playing = |entrant| {
        arena.pairings.iter().any(|p| p.is_running() && p.entrants().any(|e| e == entrant))
    };
    let is_ready = |entrant| matches!(arena.entrants[entrant], Attendance::Ready { .. });
    arena.active().filter(|&entrant| is_ready(entrant) && !is_playing(entrant)).collect()
}

fn check_round(before: &Competition, round: &[Pairing]) {
    let (players, active) = (seated(round), Vec::from_iter(before.active()));
    assert!(!active.is_empty() && !round.is_empty() && repeats(players.clone()) == 0);
    assert!(
        round.iter().all(|pairing| pairing.round == before.round() + 1 && pairing.games.is_empty())
    );
    let repeated = repeats(meetings(before.pairings.iter().chain(round)));
    match before.format {
        Swiss { .. } => {
            assert!(before.is_idle());
            assert_eq!((&players, byes(round).len()), (&active, active.len() % 2));
            let earlier = byes(before.pairings());
            assert!(byes(round).iter().all(|bye| !earlier.contains(bye) || active.iter().all(|e| earlier.contains(e))));
            // While each has yet to meet over half of the field, there is always a round of new pairs.
            assert!(
                repeated == 0
                    || 2 * before.round() as usize + 2 >= active.len()
                    || repeats(meetings(before.pairings())) > 0
            );
        }
        RoundRobin => {
            assert_eq!(repeated, 0);
            assert!(
                active
                    .iter()
                    .all(|entrant| players.contains(entrant) || *entrant >= before.starters())
            );
        }
        Knockout => {
            assert!(
                before.is_idle()
                    && repeated == 0
                    && players.iter().all(|entrant| active.contains(entrant))
            );
            for earlier in before.pairings_of(before.round()) {
                let on: Vec<usize> =
                    earlier.entrants().filter(|entrant| players.contains(entrant)).collect();
                let best = earlier.entrants().map(|entrant| earlier.points(entrant)).max();
                assert!(
                    on.len() <= 1
                        && on.iter().all(|&entrant| Some(earlier.points(entrant)) == best)
                );
            }
            let last_round = seated(&Vec::from_iter(before.pairings_of(before.round()).cloned()));
            assert!(
                last_round.is_empty() || players.iter().all(|entrant| last_round.contains(entrant))
            );
        }
        Arena => {
            let free = free(before);
            assert!(players.iter().all(|entrant| free.contains(entrant)));
        }
    }
}

fn check_standings(competition: &Competition) {
    let standings = competition.standings();
    assert_eq!(repeats(standings.iter().map(|placing| placing.entrant).collect()), 0);
    let paired = seated(competition.pairings());
    let is_removed = |entrant: usize| competition.entrants[entrant] == Attendance::Removed;
    let is_listed = |entrant: &usize| !is_removed(*entrant) || paired.contains(entrant);
    assert_eq!(standings.len(), (0..competition.entrants.len()).filter(is_listed).count());
    let worth = |game: &GameStatus| if RESULTS[..5].contains(game) { 2 } else { 0 };
    let from_games: u32 =
        competition.pairings.iter().flat_map(|pairing| &pairing.games).map(worth).sum();
    let from_byes = byes(competition.pairings()).len() as u32 * competition.bye_points();
    assert_eq!(standings.iter().map(|placing| placing.points).sum::<u32>(), from_games + from_byes);
    if competition.format != Knockout {
        let merit = |row: &Placing| (!is_removed(row.entrant), row.points, row.tie_breaks.clone());
        for [above, below] in standings.array_windows() {
            assert_eq!(merit(above).cmp(&merit(below)), below.rank.cmp(&above.rank));
        }
    }
    for (round, slots) in (1..).zip(competition.bracket()) {
        let shown: Vec<usize> = slots.iter().filter_map(|slot| slot.pairing).collect();
        assert_eq!(shown.len(), competition.pairings_of(round).count());
    }
}

fn check_ending(competition: &Competition) {
    assert!(competition.is_idle() && Some(competition.round()) <= competition.rounds());
    let remaining = competition
        .active()
        .filter(|&entrant| competition.format != RoundRobin || entrant < competition.starters());
    if competition.format == Knockout {
        assert!(
            competition
                .pairings
                .iter()
                .all(|pairing| pairing.games.len() <= competition.games as usize + 2)
        );
    } else if remaining.count() >= 1 && competition.round() > 0 {
        assert_eq!(Some(competition.round()), competition.rounds());
    }
}

/// Ends it with some who never came, and then has moderators rule, bar and unbar.
fn check_final_standings(mut competition: Competition, rng: &mut SmallRng) {
    let size = competition.entrants.len();
    let no_shows = Vec::from_iter((0..size).filter(|_| rng.random_bool(0.2)));
    competition.conclude(no_shows.clone());
    for _ in 0..6 {
        let (standings, winners) = (competition.standings(), competition.winners());
        let contends = |row: &Placing| {
            competition.entrants[row.entrant] != Attendance::Removed
                && !no_shows.contains(&row.entrant)
        };
        let first = standings.iter().filter(|row| row.rank == 1).map(|row| row.entrant);
        assert!(first.eq(winners.iter().copied()), "{competition:?}");
        assert!(standings.is_sorted_by_key(|row| !contends(row)));
        for row in &standings {
            assert_eq!(row.has_medal, !winners.is_empty() && contends(row) && row.rank <= 3);
        }
        let final_round = competition.rounds().unwrap_or(competition.round());
        let has_result = competition
            .pairings_of(final_round)
            .any(|pairing| pairing.games.last().is_some_and(|game| game.was_played()));
        assert!(!has_result || !standings.iter().any(contends) || !winners.is_empty());

        let games = competition.pairings_mut().iter_mut().flat_map(|pairing| &mut pairing.games);
        for game in games.rev().take(4) {
            if rng.random_bool(0.4) {
                *game = [WHITE_WINS, BLACK_WINS, DRAW, GameStatus::Void][rng.random_range(0..4)];
            }
        }
        let member = winners.first().copied().unwrap_or_else(|| rng.random_range(0..size));
        let attendance = [Attendance::Removed, Attendance::Active][rng.random_range(0..2)];
        competition.set_attendance(member, attendance);
    }
}

/// Does the next step, and returns whether the tournament goes on.
fn advance(competition: &mut Competition, trouble: f64, rng: &mut SmallRng) -> bool {
    let early = competition.next_league_round().filter(|_| rng.random_bool(0.1));
    match early.map_or_else(|| competition.next_step(), NextStep::Pair) {
        NextStep::Forfeit(walkovers) => {
            for Walkover { game, result } in walkovers {
                assert!(!competition.is_active(game.white) || !competition.is_active(game.black));
                competition.pairings_mut()[game.pairing].games.push(result);
            }
        }
        NextStep::Play(games) => {
            for game in games {
                assert!(competition.is_active(game.white) && competition.is_active(game.black));
                assert!(!competition.pairings[game.pairing].is_running());
                competition.pairings_mut()[game.pairing].games.push(GameStatus::Running);
            }
        }
        NextStep::Pair(round) => {
            check_round(competition, &round);
            competition.pairings_mut().extend(round);
        }
        NextStep::Wait if competition.format == Arena => assert!(free(competition).len() < 2),
        NextStep::Wait => assert!(competition.pairings.iter().any(Pairing::is_running)),
        NextStep::WaitSeconds(seconds) => {
            assert!(free(competition).len() >= 2 && (1..=LONGEST_WAIT).contains(&seconds))
        }
        NextStep::Over => {
            check_ending(competition);
            check_final_standings(competition.clone(), rng);
            return false;
        }
    }
    pass_time(competition, trouble, rng);
    true
}

/// Whether the tournament ends within so many steps.
fn ends(format: TournamentFormat, size: usize, seed: u64, steps: usize) -> bool {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut competition = field(format, [One, Two][rng.random_range(0..2)], size);
    let trouble = [0.0, 0.05, 0.2, 0.6][rng.random_range(0..4)];
    pass_time(&mut competition, trouble, &mut rng);
    (0..steps).any(|step| {
        if step % 4 == 0 {
            check_standings(&competition);
        }
        !advance(&mut competition, trouble, &mut rng)
    })
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn any_swiss_ends(size in 1..28_usize, rounds in 1..9_u32, seed in any::<u64>()) {
        assert!(ends(Swiss { rounds }, size, seed, 1000));
    }

    #[test]
    fn any_round_robin_ends(size in 1..13_usize, seed in any::<u64>()) {
        assert!(ends(RoundRobin, size, seed, 1000));
    }

    #[test]
    fn any_knockout_ends(size in 1..36_usize, seed in any::<u64>()) {
        assert!(ends(Knockout, size, seed, 1000));
    }

    #[test]
    fn any_arena_keeps_its_free_players_playing(size in 1..14_usize, seed in any::<u64>()) {
        assert!(!ends(Arena, size, seed, 60));
    }
}
