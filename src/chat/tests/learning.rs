use super::world::*;
use crate::chat::{Input, Scope, ServerId};
use crate::club::{Lesson, LessonTry};
use crate::engine::Puzzle;
use crate::rules::{Bitboard, Ending, Position, Side, Square, Turn, Variant};

fn squares(turn: Turn) -> Vec<Square> {
    turn.squares().collect()
}

fn right_turns(lesson: &Lesson, step: usize) -> Vec<Turn> {
    let is_right = |&turn: &Turn| {
        matches!(lesson.judge(step, &squares(turn)), Some(LessonTry::Right | LessonTry::Done(_)))
    };
    lesson.game_at(step).unwrap().position().turns().into_iter().filter(is_right).collect()
}

fn can_capture(position: &Position) -> bool {
    position.turns().iter().any(|turn| !turn.captured().is_empty())
}

#[test]
fn what_the_lessons_call_right_is_what_the_rules_say() {
    for lesson in Lesson::all() {
        let position = *lesson.game_at(0).unwrap().position();
        let meets_the_task = |&turn: &Turn| {
            let after = position.after(turn);
            match lesson.name.as_str() {
                "drop" => turn.to_string() == "c3",
                "ban" => turn.squares().any(|it| {
                    (position.empty() & !position.drop_targets()).neighbours().contains(it)
                }),
                "slide" => after.owner(Square::new(2, 2).unwrap()).is_some(),
                "capture" | "four" | "protection" => !turn.captured().is_empty(),
                "double" => {
                    after.turns().into_iter().all(|reply| can_capture(&after.after(reply))) && {
                        let landings =
                            |it: Turn| it.squares().nth(1).filter(|_| !it.captured().is_empty());
                        let idle = after.after("a6-a5".parse().unwrap());
                        idle.turns()
                            .into_iter()
                            .filter_map(landings)
                            .collect::<crate::rules::Bitboard>()
                            .len()
                            == 2
                    }
                }
                "trap" => after.win().is_some_and(|outcome| outcome.ending == Ending::Trapped),
                other => panic!("the lesson {other} has no check"),
            }
        };
        let expected: Vec<Turn> = position.turns().into_iter().filter(meets_the_task).collect();
        assert_eq!(right_turns(lesson, 0), expected, "{}", lesson.name);
    }
}

/// What each lesson's texts claim, beyond which turns are right.
#[test]
fn what_the_lessons_say_is_true_of_their_boards() {
    let square = |name: &str| name.parse::<Turn>().unwrap().squares().next().unwrap();
    let landing = |turn: &Turn| turn.squares().nth(1).unwrap();
    let threats = |position: Position| -> Bitboard {
        let turns = position.passed().turns().into_iter();
        turns.filter(|turn| !turn.captured().is_empty()).map(|turn| landing(&turn)).collect()
    };
    for lesson in Lesson::all() {
        let last = usize::from(lesson.game_at(1).is_some());
        let [start, position] = [0, last].map(|step| *lesson.game_at(step).unwrap().position());
        let right = right_turns(lesson, last);
        let wrong = Vec::from_iter(position.turns().into_iter().filter(|it| !right.contains(it)));
        assert!(wrong.iter().all(|turn| turn.captured().is_empty()), "{}", lesson.name);
        let (done, [c3, c6]) = (position.after(right[0]), ["c3", "c6"].map(square));
        let leaves_open =
            |square| wrong.iter().all(|&it| position.after(it).owner(square).is_none());
        let line = |turn: &str| position.after(turn.parse().unwrap()).counters(Side::White);
        let is_true = match lesson.name.as_str() {
            "drop" => format!("{right:?}") == "[b3, d3]" && position.owner(square("c4")).is_some(),
            "ban" => {
                let crossed = position.empty() & !position.drop_targets();
                crossed == Bitboard::from_iter(["a3", "d3"].map(square))
                    && right.iter().all(|&turn| {
                        let (after, from) =
                            (position.after(turn).passed(), turn.squares().next().unwrap());
                        after
                            .slide_targets(from)
                            .into_iter()
                            .any(|to| after.rows_made_by(from, to).len() == 1)
                    })
                    && wrong.iter().all(|&turn| {
                        let after = position.after(turn).passed();
                        let slides = turn.squares().flat_map(|from| after.slide_targets(from));
                        (Bitboard::from_iter(slides) & crossed).is_empty()
                    })
            }
            "slide" => leaves_open(c3),
            "capture" => right.len() == usize::from(position.material(Side::Black)),
            "four" => {
                let reaching = position.turns().into_iter().filter(|turn| landing(turn) == c3);
                Bitboard::from_iter(reaching.flat_map(|turn| turn.squares().take(1))).len() == 3
                    && line("c2-c3") == Bitboard::from_iter(["a3", "b3", "c3", "d3"].map(square))
                    && line("b3-c3").rows().len() == 0
            }
            "protection" => right.len() == 1 && !done.victims().contains(c3),
            "double" => {
                let first = right_turns(lesson, 0);
                let mut others = start.turns().into_iter().filter(|turn| !first.contains(turn));
                others.all(|turn| threats(start.after(turn)).len() <= 1)
                    && right.iter().all(|turn| landing(turn) == square("a3"))
            }
            "trap" => {
                let way_out =
                    |&turn: &Turn| position.after(turn).turns().iter().any(|it| landing(it) == c6);
                leaves_open(c6) && wrong.iter().all(way_out)
            }
            other => panic!("the lesson {other} has no check"),
        };
        assert!(is_true, "{}", lesson.name);
    }
}

#[tokio::test]
async fn the_course_is_played_by_tapping_and_remembers_its_place() {
    let (world, [amina, ..]) = (World::new().await, members());
    world.run(&amina, "play side:white").await.says("/dara learn");
    world.resign(&amina, "").await;
    assert_eq!(Lesson::all().len(), 8);
    let mut page = None;
    for (number, lesson) in (1..).zip(Lesson::all()) {
        world.skip(MINUTE);
        let mut shown = world.run(&amina, "learn").await;
        assert!(shown.says(&format!("Lesson {number} of 8")).private);
        for step in (0..).take_while(|&step| lesson.game_at(step).is_some()) {
            let right = right_turns(lesson, step);
            let turns = lesson.game_at(step).unwrap().position().turns();
            let wrong = turns.into_iter().find(|turn| !right.contains(turn)).unwrap();
            world.tap(&amina, &shown, &wrong.to_string()).await.says("❌");
            shown = world.tap(&amina, &shown, &right[0].to_string()).await;
        }
        page = Some(shown.says("✅").clone());
    }
    let game = world.press(&amina, &page.unwrap(), "Play level 1").await;
    assert!(
        !game.says("Amina to play").says("Hare (level 1)").message.text.contains("/dara learn")
    );
}

#[tokio::test]
async fn a_lesson_explains_an_illegal_try_by_its_rule() {
    let (world, [amina, ..]) = (World::new().await, members());
    let lesson = world.press(&amina, &world.run(&amina, "learn").await, "Skip").await;
    world.run(&amina, "learn").await.says("Lesson 2");
    world.tap(&amina, &lesson, "d3").await.says("would put three or more in a line");
    let lesson = world.send(&amina, &lesson, "lesson:5", None).await;
    world
        .tap(&amina, &lesson, "c2 c3 b5")
        .await
        .says("b5 stands in a row of three, so it is protected");
    world.tap(&amina, &lesson, "e3").await.says("✅");
}

#[tokio::test]
async fn every_variants_rules_show_the_capture_that_they_describe() {
    let (world, [amina, ..]) = (World::new().await, members());
    let page = world.run(&amina, "rules").await;
    for variant in Variant::ALL {
        let page = world.choose(&amina, &page, variant.name()).await;
        let picture = page.says("### Tips").message.attachment.as_ref().unwrap();
        assert_eq!(picture.media_type, "image/gif", "{variant}");
        let is_wasted = ["dara", "derrah", "wari", "alkarhat"].contains(&variant.name());
        assert_eq!(page.message.text.contains("in a line is wasted"), is_wasted, "{variant}");
    }
    world.press(&amina, &world.run(&amina, "settings").await, "Animation: on").await;
    assert_eq!(
        world.run(&amina, "rules").await.message.attachment.unwrap().media_type,
        "image/png"
    );
}

pub fn puzzle_in(shown: &Posted) -> &'static Puzzle {
    Puzzle::all().iter().find(|puzzle| puzzle.position == shown.position()).unwrap()
}

pub async fn solve(world: &World, solver: &Person, shown: &Posted) -> Posted {
    for turn in puzzle_in(shown).solution(&[]).into_iter().step_by(2) {
        world.tap(solver, shown, &turn.to_string()).await;
    }
    world.message(shown.id)
}

#[tokio::test]
async fn the_daily_puzzle_is_shared_and_builds_a_streak() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    for (days_on, streak) in [(0, "1 day"), (1, "2 days"), (2, "1 day")] {
        world.skip(DAY * days_on);
        let daily = world.run(&amina, "puzzle").await;
        let elsewhere = world.run(&bello.at(Scope::Server(ServerId(2)), 20), "puzzle").await;
        assert!(daily.says("Today's puzzle").private && puzzle_in(&daily) == puzzle_in(&elsewhere));
        solve(&world, &amina, &daily).await.says("Solved").says(&format!("streak: {streak}"));
        world.run(&amina, "puzzle").await.says("### Puzzle");
    }
    let table = world.choose(&bello, &world.run(&bello, "leaderboard").await, "dailies").await;
    table.says("` 1.` Amina · **3** solved · streak 1");
}

#[tokio::test]
async fn puzzles_follow_the_rating_which_a_first_mistake_costs() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let shown = world.run(&amina, "puzzle").await;
    let puzzle = puzzle_in(&shown);
    let is_wrong = |&turn: &Turn| puzzle.judge(&[], turn) == crate::engine::PuzzleAnswer::Wrong;
    let wrong = puzzle.position.turns().into_iter().find(is_wrong).unwrap().to_string();
    world
        .tap(&amina, &shown, &wrong)
        .await
        .says("❌")
        .says("Puzzle rating: 1200\u{a0}→")
        .says("(-");
    assert!(!world.tap(&amina, &shown, &wrong).await.message.text.contains('→'));
    let revealed = world.press(&amina, &shown, "Show the solution").await;
    let easier = world
        .press(&amina, revealed.says(&puzzle.solution(&[])[0].to_string()), "Next puzzle")
        .await;

    let solved = solve(&world, &bello, &world.run(&bello, "puzzle").await).await;
    let harder = world.press(&bello, solved.says("(+"), "Next puzzle").await;
    assert!(puzzle_in(&easier).rating < puzzle_in(&harder).rating);
}

#[tokio::test]
async fn a_review_is_for_finished_games_one_at_a_time_and_is_kept() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.open(&amina, &bello, "").await;
    world.run(&amina, "hint").await.refuses("only for games against the computer");
    world.run(&chidi, "review game:1").await.refuses("still running");
    let end = world.resign(&bello, "").await;
    let review = || Input::Command(invocation("review"));

    let in_the_making = world.chat.club.coach().begin_review(amina.id()).unwrap();
    world.run(&amina, "review").await.refuses("one review made at a time");
    drop(in_the_making);

    let first = world.ask(&amina, review()).await;
    assert!(first.later.is_some());
    let overview = world.show(&amina, first, None).await;
    assert!(world.ask(&bello, review()).await.later.is_none());
    let step = world.press(&amina, overview.says("accuracy"), "Step through the game").await;
    let step = world.press(&amina, step.says("Amina played `1. a1`"), "Next").await;
    let again = world.press(&amina, step.says("Bello played `1... e6`"), "Overview").await;
    assert_eq!(again.message, overview.message);
    let replay = world.press(&chidi, &end, "Replay").await;
    assert!(!replay.private && replay.message.attachment.unwrap().media_type == "image/gif");
}

#[tokio::test]
async fn a_hint_means_the_game_against_the_computer_without_asking() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.run(&amina, "hint").await.refuses("no running game");
    world.open(&amina, &bello, "").await;
    world.run(&amina, "play side:white").await;
    world.run(&amina, "hint").await.says("Try `");
}
