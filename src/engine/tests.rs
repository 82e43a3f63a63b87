//! The engine as the rest of the program meets it.

use std::collections::HashSet;

use rand::SeedableRng;

use super::eval::WIN;
use super::*;
use crate::rules::{Game, Level, SeededRng, Setup, Side, Turn, random_game};

pub(super) fn played(start: &str, turns: &str) -> Game {
    let mut game = Game::new(start.parse().unwrap());
    turns.split_whitespace().for_each(|turn| game.play(turn.parse().unwrap()).unwrap());
    game
}

/// A level's turn, with the top levels cut short to keep the tests quick.
fn hurried(engine: &mut Engine, game: &Game, level: Level, seed: u64) -> Option<Turn> {
    engine.search_as(game, level, seed, Limits::nodes(1_500)).map(|found| found.turn)
}

#[test]
fn levels_play_whole_legal_games_on_every_setup() {
    let mut engine = Engine::new();
    for (setup, level) in Setup::all().zip(Level::all().cycle()) {
        let mut game = Game::new(setup.start());
        while let Some(turn) = hurried(&mut engine, &game, level, 7) {
            game.play(turn).unwrap();
        }
        assert!(game.outcome().is_some(), "{setup}");
        assert_eq!(engine.hint(&game), None);
    }
}

#[test]
fn an_answer_does_not_depend_on_earlier_questions() {
    let (mut used, mut rng) = (Engine::new(), SeededRng::seed_from_u64(0));
    for (setup, level) in Setup::all().zip(Level::all().take(6).cycle()) {
        let game = random_game(setup, 20, &mut rng);
        let search_as = |engine: &mut Engine| engine.search_as(&game, level, 1, Limits::default());
        assert_eq!(
            [search_as(&mut used), search_as(&mut used)],
            [search_as(&mut Engine::new()); 2]
        );
    }
}

#[test]
fn every_level_varies_its_play() {
    let mut engine = Engine::new();
    for level in Level::all() {
        let openings = (0..6).map(|seed| {
            let mut game = Game::new(Setup::default().start());
            for _ in 0..10 {
                // White plays from memory, and the level has Black.
                let seed = if game.position().mover() == Side::White { 0 } else { seed };
                game.play(hurried(&mut engine, &game, level, seed).unwrap()).unwrap();
            }
            game.turns().to_vec()
        });
        assert!(openings.collect::<HashSet<_>>().len() >= 4, "{level:?}");
    }
}

#[test]
fn every_level_takes_a_win() {
    let game = played("dara bbb.w/www../...../...../...../..... w 0 0 99", "");
    for level in Level::all() {
        assert_eq!(Engine::new().choose(&game, level, 0), "e6-d6".parse().ok(), "{level:?}");
    }
}

#[test]
fn the_top_level_and_hints_take_the_quickest_win() {
    let wins = Puzzle::all().iter().filter(|puzzle| matches!(puzzle.goal, Goal::Trap | Goal::Win));
    let wins: Vec<_> = wins.filter(|puzzle| puzzle.length() == 3).collect();
    assert!(wins.len() >= 28);
    let (mut engine, top) = (Engine::new(), Level::TOP);
    for puzzle in wins {
        let game = Game::new(puzzle.position);
        let found = engine.search_as(&game, top, 0, Limits::default()).unwrap();
        assert_eq!((found.turn, found.score), (puzzle.line[0], WIN - 5), "{puzzle}");
        assert_eq!(engine.hint(&game).unwrap().turn, puzzle.line[0], "{puzzle}");
    }
}

#[test]
fn the_look_for_a_quicker_win_keeps_to_the_turns_limit() {
    const LIMIT: u64 = 3_000;
    // A search that is cut short still finishes the lists of turns that it has begun.
    const OVERRUN: u64 = LIMIT / 10;
    let (mut engine, top) = (Engine::new(), Level::TOP);
    let wins = Puzzle::all().iter().filter(|puzzle| matches!(puzzle.goal, Goal::Trap | Goal::Win));
    let search_as = |puzzle: &Puzzle| {
        engine.search_as(&Game::new(puzzle.position), top, 0, Limits::nodes(LIMIT))
    };
    let found = wins.filter_map(search_as).filter(|found| eval::is_decided(found.score));
    let most = found.map(|found| found.nodes).max().unwrap();
    assert!((LIMIT..LIMIT + OVERRUN).contains(&most), "{most}");
}

#[test]
fn every_level_finishes_a_won_game_promptly() {
    let mut engine = Engine::new();
    for level in Level::all() {
        let mut game = played("dara b.b.b/...../b...b/.w.w./w.w.w/w.w.w w 0 0 0", "");
        loop {
            let is_winner = game.position().mover() == Side::White;
            let player = if is_winner { level } else { level.min(Level::default()) };
            let Some(turn) = hurried(&mut engine, &game, player, 1) else { break };
            game.play(turn).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Side::White), "{level:?}");
        assert!(game.turns().len() <= 40, "{level:?}: {:?}", game.turns());
    }
}

#[test]
fn a_third_repetition_saves_the_weaker_side() {
    let start = "dara b.b.b/...../...../.w.w./w.w.w/w.w.w w 0 0 0";
    let game = played(start, "b3-b4 a6-a5 b4-b3 a5-a6 b3-b4 a6-a5 b4-b3");
    let found = Engine::new().analyse(&game, 5_000).run().unwrap();
    assert_eq!((found.turn.to_string().as_str(), found.score), ("a5-a6", 0));
}

#[test]
fn a_draw_is_accepted_only_when_worse_or_stuck() {
    let accepts = |position: &str| {
        Side::BOTH.map(|computer| Engine::new().accepts_draw(&played(position, ""), computer))
    };
    assert_eq!(accepts("dara b.b.b/...../.b.../.w.w./w.w.w/w.w.w w 0 0 30"), [false, true]);
    assert_eq!(accepts("dara b.b.b/...../...../...../...../w.w.w w 0 0 98"), [true, true]);
    assert_eq!(accepts(&Setup::default().start().to_string()), [false, false]);
}

pub(super) fn reviewed(game: &Game) -> Review {
    ReviewJob::new(game).run(&mut Engine::new(), |_| ())
}

#[test]
fn a_review_finds_the_blunder_and_survives_storage() {
    // Black can block at c1, and walks away. Then White takes the third-last counter.
    let game = played("dara ....b/...../...../...../b.w../ww.b. b 0 0 0", "e6-e5 c2-c1xd1");
    let review = reviewed(&game);
    let [blunder, win] = review.turns() else { unreachable!() };
    assert_eq!((blunder.verdict, blunder.best.to_string().as_str()), (Verdict::Blunder, "d1-c1"));
    assert_eq!((win.verdict, win.best, win.white_chance), (Verdict::Best, win.turn, 1.0));
    assert_eq!(review.turning_points(), [0]);
    assert!(review.accuracy(Side::White) == 100.0 && review.accuracy(Side::Black) < 30.0);

    let json = serde_json::to_string(&review).unwrap();
    let start = r#"{"turns":[{"turn":"e6-e5","best":"d1-c1","white_chance":1.0,"verdict":"blunder","side":"black","loss":"#;
    assert!(json.starts_with(start), "{json}");
    assert_eq!(serde_json::from_str::<Review>(&json).unwrap(), review);
}

#[test]
fn a_stored_review_without_its_first_chance_is_not_read_and_so_is_made_again() {
    let json = r#"{"turns":[{"turn":"c3","best":"b2","white_chance":0.523,"verdict":"inaccuracy","side":"white","loss":0.061}]}"#;
    assert!(serde_json::from_str::<Review>(json).is_err());
}

#[test]
fn a_verdict_is_the_fall_in_the_figures_whichever_engine_takes_each_step() {
    let whole = random_game(Setup::default(), 10, &mut SeededRng::seed_from_u64(0));
    let mut game = Game::new(whole.earlier()[5]);
    whole.turns()[5..].iter().for_each(|&turn| game.play(turn).unwrap());
    let (mut job, mut progress) = (ReviewJob::new(&game), Vec::new());
    while job.finish().is_none() {
        job.step(&mut Engine::new());
        progress.push(job.progress());
    }
    assert!(progress.is_sorted_by(|one, next| one.0 < next.0 && one.1 == next.1));
    assert!(progress.last().is_some_and(|(done, total)| done == total));

    let review = job.finish().unwrap();
    assert!(!review.turning_points().is_empty());
    for (judged, chances) in review.turns().iter().zip(review.white_chances().windows(2)) {
        assert_eq!([judged.white_chance_before(), judged.white_chance], chances);
        let [before, after] = [0, 1].map(|index| (100.0 * chances[index]).round() as i32);
        let expected = match [before - after, after - before][judged.side] {
            0 if judged.best == judged.turn => Verdict::Best,
            0..5 => Verdict::Good,
            5..15 => Verdict::Inaccuracy,
            15..25 => Verdict::Mistake,
            25.. => Verdict::Blunder,
            ..0 => panic!("{judged:?} gains"),
        };
        assert_eq!(judged.verdict, expected, "{judged:?}");
    }
}

#[test]
fn the_first_lessons_drop_is_good_and_starts_from_whites_real_edge() {
    for turns in ["c3", "c3 c4 b3", "c3 b2 a1"] {
        let review = reviewed(&played(&Setup::default().start().to_string(), turns));
        assert!(review.turns()[0].verdict <= Verdict::Good, "{review:?}");
        assert!((0.52..0.6).contains(&review.white_chances()[0]), "{review:?}");
    }
}

#[test]
fn a_slower_win_is_not_the_best_turn_and_a_finished_game_has_its_result() {
    let start = "dara b.b.b/...../...../...../..w../ww..w w 0 0 0";
    let judged = reviewed(&played(start, "e1-d1")).turns()[0];
    assert_eq!((judged.verdict, judged.best.captured().len()), (Verdict::Good, 1));
    for (position, chance) in [
        ("dara b.b../...../...../...../...../w.w.w w 0 0 0", 1.0),
        ("dara b.b.b/...../...../...../...../w.w.. w 0 0 0", 0.0),
        ("dara b.b.b/...../...../...../...../w.w.w w 0 0 100", 0.5),
    ] {
        assert_eq!(reviewed(&played(position, "")).white_chances(), [chance]);
    }
}
