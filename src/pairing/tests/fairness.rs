//! Whole events, judged as an arbiter would: by opponents, colours, byes, floats and waiting.

use std::cmp::Ordering;

use proptest::prelude::{any, proptest};

use super::checker::colours;
use super::*;
use crate::pairing::arena::LONGEST_WAIT;

/// How an arena of two hours went.
struct ArenaRun {
    arena: Competition,
    /// The seconds that each player waited for each game.
    waits: Vec<u32>,
}

/// Everyone is ready again as soon as their game ends. `length` gives each game's seconds.
fn run_arena(size: usize, seed: u64, mut length: impl FnMut(usize) -> u32) -> ArenaRun {
    let (mut arena, mut results) = (field(Arena, One, size), random_results(seed));
    let (mut free_since, mut waits) = (vec![0_u32; size], Vec::new());
    let mut running: Vec<(u32, DueGame)> = Vec::new();
    let mut now = 0;
    while now < 7200 {
        for (_, game) in running.extract_if(.., |&mut (end, _)| end <= now) {
            arena.set_result(game.pairing, 0, results(game));
        }
        for (entrant, &since) in free_since.iter().enumerate() {
            let ready = now.checked_sub(since).map(|waited| Attendance::Ready { waited });
            arena.set_attendance(entrant, ready.unwrap_or(Attendance::Active));
        }
        let next_end = running.iter().map(|&(end, _)| end).min().unwrap_or(u32::MAX);
        match arena.next_step() {
            NextStep::Pair(pairings) => arena.pairings_mut().extend(pairings),
            NextStep::Play(games) => {
                for game in games {
                    let end = now + length(game.pairing);
                    arena.pairings_mut()[game.pairing].games.push(GameStatus::Running);
                    running.push((end, game));
                    for entrant in [game.white, game.black] {
                        waits.push(now - std::mem::replace(&mut free_since[entrant], end));
                    }
                }
            }
            NextStep::WaitSeconds(seconds) => now = next_end.min(now + seconds),
            _ => now = next_end,
        }
    }
    ArenaRun { arena, waits }
}

/// How often an entrant met each of the others.
fn opponents(competition: &Competition, entrant: usize) -> Vec<usize> {
    let met = meetings(competition.pairings());
    let times = |other: usize| {
        met.iter().filter(|&&pair| pair == [entrant.min(other), entrant.max(other)]).count()
    };
    (0..competition.entrants.len()).filter(|&other| other != entrant).map(times).collect()
}

/// How many more games they had against their most frequent opponent than if all had come up evenly.
fn meetings_over_share(met: &[usize]) -> usize {
    met.iter().max().unwrap() - met.iter().sum::<usize>().div_ceil(met.len())
}

fn colour_lead(competition: &Competition, entrant: usize) -> usize {
    let colours = colours(competition.pairings(), entrant);
    colours.matches('w').count().abs_diff(colours.matches('b').count())
}

fn check_arena(ArenaRun { arena, waits }: &ArenaRun) {
    let size = arena.entrants.len();
    for entrant in 0..size {
        let met = opponents(arena, entrant);
        assert!(meetings_over_share(&met) <= 3, "{met:?}");
        assert!(met.iter().filter(|&&times| times > 0).count() >= (size - 1).min(8) - 1, "{met:?}");
        assert!(colour_lead(arena, entrant) <= 3);
    }
    let mean_wait = waits.iter().sum::<u32>() / waits.len() as u32;
    assert!(mean_wait <= 75, "{mean_wait}");
    // In an odd field, somebody has to wait for a game to end.
    assert!(size % 2 == 1 || waits.iter().all(|&wait| wait <= LONGEST_WAIT), "{waits:?}");
}

#[test]
fn six_whose_games_end_a_minute_apart_all_meet_each_other() {
    for minutes in [3, 4, 5] {
        let run = run_arena(6, 1, |game| 60 * (minutes + if game < 3 { game as u32 } else { 0 }));
        check_arena(&run);
        assert!((0..6).all(|entrant| !opponents(&run.arena, entrant).contains(&0)));
    }
}

/// How often somebody met a higher score in two rounds running, or a lower one, and how often at all.
fn floats(swiss: &Competition) -> (usize, usize) {
    let mut scores = vec![0; swiss.entrants.len()];
    let mut last = vec![Ordering::Equal; scores.len()];
    let (mut repeated, mut all) = (0, 0);
    for pairing in swiss.pairings() {
        let [white, black] = pairing.players(0).unwrap();
        for (own, other) in [(white, black), (black, white)] {
            let float = scores[own].cmp(&scores[other]);
            all += usize::from(float.is_ne());
            repeated += usize::from(float.is_ne() && float == last[own]);
            last[own] = float;
        }
        pairing.entrants().for_each(|entrant| scores[entrant] += pairing.points(entrant));
    }
    (repeated, all)
}

#[test]
fn a_swiss_seldom_has_anyone_float_the_same_way_twice_running() {
    let (mut repeated, mut all) = (0, 0);
    for seed in 0..20 {
        let mut swiss = field(Swiss { rounds: 6 }, One, 32);
        swiss.play_to_the_end(random_results(seed));
        let counts = floats(&swiss);
        (repeated, all) = (repeated + counts.0, all + counts.1);
    }
    println!("{repeated} of {all} floats were repeated");
    assert!(all > 200 && repeated * 20 <= all, "{repeated} of {all}");
}

#[test]
fn a_forfeit_gives_nobody_a_colour_and_its_winner_no_bye() {
    let mut swiss = field(Swiss { rounds: 3 }, One, 5);
    swiss.record(1, [0, 1], &[WHITE_WINS]);
    swiss.record(1, [2, 3], &[WHITE_ABSENT]);
    swiss.pairings_mut().push(Pairing::bye(1, 4));
    swiss.record(2, [0, 3], &[WHITE_WINS]);
    swiss.record(2, [1, 4], &[WHITE_WINS]);
    swiss.pairings_mut().push(Pairing::bye(2, 2));
    assert!(swiss.scorecards()[3].has_won_by_forfeit());
    assert_ne!(byes(&swiss.pair()), [3]);

    // 0 has only ever played with White, whatever the forfeits say.
    let mut swiss = field(Swiss { rounds: 4 }, One, 14);
    swiss.record(1, [0, 2], &[WHITE_WINS]);
    swiss.record(2, [3, 0], &[WHITE_ABSENT]);
    swiss.record(3, [4, 0], &[WHITE_ABSENT]);
    assert!(swiss.pair().iter().any(|pairing| pairing.black == Some(0)));
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn an_arena_spreads_opponents_and_colours_with_short_waits(size in 4..13_usize, seed in any::<u64>()) {
        let mut rng = SmallRng::seed_from_u64(seed);
        check_arena(&run_arena(size, seed, |_| rng.random_range(180..360)));
    }

    #[test]
    fn a_swiss_repeats_no_opponent_or_bye_and_keeps_colours_even(size in 9..34_usize, seed in any::<u64>()) {
        let mut swiss = field(Swiss { rounds: default_swiss_rounds(size) }, One, size);
        swiss.play_to_the_end(random_results(seed));
        assert_eq!((repeats(meetings(swiss.pairings())), repeats(byes(swiss.pairings()))), (0, 0));
        for entrant in 0..size {
            let colours = colours(swiss.pairings(), entrant);
            assert!(colour_lead(&swiss, entrant) <= 2, "{colours}");
            assert!(!colours.contains("www") && !colours.contains("bbb"), "{colours}");
        }
    }

    #[test]
    fn a_knock_out_gives_white_to_whoever_has_had_it_less(size in 2..65_usize, seed in any::<u64>()) {
        let mut cup = field(Knockout, One, size);
        cup.play_to_the_end(random_results(seed));
        assert_eq!(repeats(byes(cup.pairings())), 0);
        for (index, pairing) in cup.pairings.iter().enumerate() {
            let whites_ahead = |entrant| {
                let colours = colours(&cup.pairings[..index], entrant);
                colours.matches('w').count() as i32 - colours.matches('b').count() as i32
            };
            let Some([white, black]) = pairing.players(0) else { continue };
            assert!(whites_ahead(white) <= whites_ahead(black), "{pairing:?}");
        }
    }
}

#[test]
#[ignore = "a measurement: cargo test --release --lib arena_figures -- --ignored --nocapture"]
fn arena_figures() {
    println!(
        "players, mean and longest wait in seconds, most meetings over an even share, colour lead"
    );
    for size in [4, 5, 6, 7, 8, 9, 12, 32] {
        let (mut waits, mut over, mut lead) = (Vec::new(), Vec::new(), 0);
        for seed in 0..100 {
            let mut rng = SmallRng::seed_from_u64(seed);
            let run = run_arena(size, seed, |_| rng.random_range(180..360));
            waits.extend(run.waits);
            over.extend(
                (0..size).map(|entrant| meetings_over_share(&opponents(&run.arena, entrant))),
            );
            lead = (0..size).map(|entrant| colour_lead(&run.arena, entrant)).fold(lead, usize::max);
        }
        let mean = waits.iter().sum::<u32>() / waits.len() as u32;
        let (longest, over) = (waits.iter().max().unwrap(), over.iter().max().unwrap());
        println!("{size:>2} {mean:>3} {longest:>3} {over} {lead}");
    }
}
