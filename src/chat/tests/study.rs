//! Reviewed errors, and the analysis board.

use super::world::*;
use crate::chat::{Face, Scope, ServerId};
use crate::engine::Puzzle;
use crate::rules::{Position, Setup, Variant};

/// Black must block with d1-c1.
const MUST_BLOCK: &str = "dara ....b/...../...../...../b.w../ww.b. b 0 0 0";

/// Bello walks away from the block and loses. Gives the overview of his review.
async fn blundered(world: &World) -> Posted {
    let [amina, bello, _] = members();
    let challenge = format!("challenge side:white {}", at_position(MUST_BLOCK));
    let board = world.accept(&bello, &world.run(&amina, &challenge).await).await;
    world.tap(&bello, &board, "e6 e5").await;
    let end = world.tap(&amina, &board, "c2 c1 d1").await;
    world.press(&bello, &end, "Review").await
}

fn is_enabled(page: &Posted, label: &str) -> bool {
    page.buttons().iter().any(|it| it.enabled && it.face == Face::Label(label.to_owned()))
}

#[tokio::test]
async fn a_turning_point_says_why_can_be_tried_again_and_played_on_from() {
    let (world, [_, bello, _]) = (World::new().await, members());
    let overview = blundered(&world).await;
    overview.says("Bello played `1... e6-e5`, a **blunder**");
    let point = world.press(&bello, &overview, "1... e6-e5").await;
    assert!(!point.says("→ **100%**").message.text.contains("d1-c1"));

    let why = world.press(&bello, &point, "Why?").await;
    why.says("White's best answer is `c2-c1x").says("it wins the game").says("①\u{a0}`e6-e5` ②");
    assert!(why.position().win().is_some());

    let retry = world.press(&bello, &why, "Try again").await;
    for wrong in ["e6 e5", "e6 d6"] {
        world.tap(&bello, &retry, wrong).await.says("gives away too much");
    }
    let solved = world.tap(&bello, &retry, "d1 c1").await;
    solved.says("the engine's choice too").says("blocks the row on rank 1");
    let point = world.press(&bello, &solved, "Back to the review").await;
    world.press(&bello, &point, "Better turn").await.says("was `d1-c1`");

    let game = world.press(&bello, &point, "Play from here").await;
    assert_eq!(game.says("Bello to play").position().to_string(), MUST_BLOCK);
    world.press(&bello, &point, "Play from here").await.refuses("just started that game");
    for no_error in ["why:1:1", "retry:1:99:0:", "better:1:1:review"] {
        let control =
            no_error.replacen(":1", &format!(":{}", world.game(&bello, 1).await.keyed()), 1);
        world.send(&bello, &point, &control, None).await.refuses("moved on");
    }
}

#[tokio::test]
async fn a_members_own_blunder_comes_back_until_it_is_mended_at_the_first_try() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let mistakes = async |member: &Person| {
        world
            .press(
                member,
                &world.choose(member, &world.run(member, "help").await, "learning").await,
                "My mistakes",
            )
            .await
    };
    mistakes(&bello).await.refuses("no blunders");
    blundered(&world).await;
    mistakes(&amina).await.refuses("no blunders");
    mistakes(&bello.at(Scope::Server(ServerId(2)), 20)).await.refuses("no blunders");

    let page = mistakes(&bello).await;
    assert_eq!(page.says("your last one").position().to_string(), MUST_BLOCK);
    let shown = world.press(&bello, &page, "Show the solution").await;
    let page = world.press(&bello, shown.says("comes back"), "Next mistake").await;
    world.tap(&bello, &page, "e6 d6").await.says("❌");
    let late = world.tap(&bello, &page, "d1 c1").await;
    let page = world.press(&bello, late.says("comes back"), "Next mistake").await;
    let mended = world.tap(&bello, &page, "d1 c1").await;
    assert!(!mended.says("🎉").message.text.contains("comes back"));
    world.press(&bello, &mended, "Next mistake").await.refuses("no blunders");
}

#[tokio::test]
async fn an_answer_that_another_copy_has_shown_mends_nothing() {
    let (world, [_, bello, _]) = (World::new().await, members());
    let overview = blundered(&world).await;
    let open = async || world.press(&bello, &overview, "My mistakes").await;
    let (first, second) = (open().await, open().await);
    world.press(&bello, &second, "Show the solution").await;
    world.tap(&bello, &first, "d1 c1").await.says("comes back");

    let third = open().await;
    let point = world.press(&bello, &overview, "1... e6-e5").await;
    world.press(&bello, &point, "Better turn").await;
    world.tap(&bello, &third, "d1 c1").await.says("comes back");
    world.tap(&bello, &open().await, "d1 c1").await.lacks("comes back");
}

#[tokio::test]
async fn analyses_and_mistakes_are_in_the_copy_and_go_with_an_erasure() {
    let (world, [_, bello, _]) = (World::new().await, members());
    let board = world.press(&bello, &blundered(&world).await, "Analyse").await;
    let privacy = world.run(&bello, "privacy").await;
    let copy: serde_json::Value = serde_json::from_str(privacy.file()).unwrap();
    assert_eq!(copy["analyses"][0]["turns"], "e6-e5 c2-c1xd1");
    assert_eq!(copy["games"][0]["position"], MUST_BLOCK);
    assert_eq!(
        (&copy["mistakes"][0]["game"], &copy["mistakes"][0]["mended"]),
        (&1.into(), &0.into())
    );

    world
        .press(&bello, &world.press(&bello, &privacy, "Erase my data").await, "Erase for good")
        .await;
    world.press(&bello, &board, "First").await.refuses("is closed");
    let options = sqlx::sqlite::SqliteConnectOptions::new().filename(&world.database);
    let mut file = sqlx::ConnectOptions::connect(&options).await.unwrap();
    let sql = "SELECT (SELECT count(*) FROM studies) + (SELECT count(*) FROM mistakes)";
    assert_eq!(sqlx::query_scalar::<_, u32>(sql).fetch_one(&mut file).await.unwrap(), 0);
}

#[tokio::test]
async fn a_game_is_stepped_through_left_for_a_variation_and_come_back_to() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.open(&amina, &bello, "rated:false").await;
    world.run(&chidi, "analyse game:1").await.refuses("still running");
    world.resign(&bello, "").await;
    let game = world.game(&amina, 1).await.play;
    world.run(&chidi, "analyse game:1 variant:dra").await.refuses("only one of");

    let board = world.run(&chidi, "analyse game:1").await;
    assert!(board.says("**c6**").private && !is_enabled(&board, "Next"));
    world.press(&amina, &board, "Previous").await.refuses("is closed");
    let board = world.press(&chidi, &world.press(&chidi, &board, "First").await, "Next").await;
    assert_eq!(board.says("⚫ Black to play").position(), game.earlier()[1]);

    // The game's own turn leads on along it, and another one away from it.
    let squares = world.press(&chidi, &board, "Tap turns").await;
    world.tap(&chidi, &squares, "e6").await.says("Turns: 1.\u{a0}a1 **e6** 2.\u{a0}c1 c6");
    let variation = world.tap(&chidi, &squares, "c3 c4").await;
    variation.says("Your variation: 1.\u{a0}a1 e6 2.\u{a0}c3 **c4**");
    let board = world.press(&chidi, &variation, "Step back, and more").await;
    let shared = world.press(&chidi, &board, "Share").await;
    assert!(!shared.private && !shared.says("**Chidi** shares").message.text.contains('%'));
    assert_eq!(world.press(&bello, &shared, "Analyse").await.position(), board.position());

    let board = world.press(&chidi, &board, "Back to the game").await;
    assert_eq!(board.position(), game.earlier()[2]);
    assert_eq!(world.press(&chidi, &board, "Last").await.position(), *game.position());
}

#[tokio::test]
async fn the_best_turns_are_buttons_and_the_empty_board_is_the_opening_guide() {
    let (world, [amina, ..]) = (World::new().await, members());
    let guide = world.run(&amina, "analyse variant:dala").await;
    assert_eq!(guide.says("Opening guide").position(), Setup::from(Variant::Dala).start());

    let board = world.run(&amina, &format!("analyse {}", at_position(MUST_BLOCK))).await;
    board.says("Black to play.\n- `d1-c1`").says("⚪ 100% · ⚫ 0%");
    let board = world.press(&amina, &board, "d1-c1").await;
    let squares =
        world.press(&amina, &world.press(&amina, &board, "Previous").await, "Tap turns").await;
    let end = world.tap(&amina, &squares, "e6 e5 c2 c1 d1").await;
    assert!(
        !is_enabled(end.says("White has won"), "Play from here") && is_enabled(&end, "Previous")
    );
}

#[tokio::test]
async fn the_first_lesson_and_the_opening_guide_say_why_they_differ() {
    let (world, [amina, ..]) = (World::new().await, members());
    let lesson = world.run(&amina, "learn").await;
    world.tap(&amina, &lesson, "c3 b3").await.says("may begin elsewhere");
    world.run(&amina, "analyse").await.says("Lesson 1 begins on c3");
}

#[tokio::test]
async fn a_member_keeps_their_latest_twenty_boards() {
    let (world, [amina, ..]) = (World::new().await, members());
    let mut boards = Vec::new();
    for _ in 0..21 {
        boards.push(world.run(&amina, &format!("analyse {}", at_position(MUST_BLOCK))).await);
    }
    world.press(&amina, &boards[0], "Tap turns").await.refuses("your latest 20");
    world.press(&amina, &boards[1], "Tap turns").await.says("Analysis");
}

#[tokio::test]
async fn a_drop_puzzle_accepts_every_good_drop_and_says_that_it_is_not_proved() {
    let (world, [amina, ..]) = (World::new().await, members());
    let has_several = |position: Position| {
        let is_it = |it: &&Puzzle| it.position == position && !it.is_proved();
        Puzzle::all().iter().find(is_it).filter(|it| it.endings.len() > 1)
    };
    let mut page = world.run(&amina, "puzzle").await;
    for _ in 0..300 {
        world.skip(MINUTE);
        if let Some(puzzle) = has_several(page.position()) {
            let second = puzzle.endings[1].to_string();
            let solved = world.tap(&amina, page.says("a drop that is far better"), &second).await;
            solved.says("Solved").says("cannot be proved").says(&format!(", `{second}`"));
            return;
        }
        let puzzle = Puzzle::all().iter().find(|it| it.position == page.position()).unwrap();
        for turn in puzzle.solution(&[]).into_iter().step_by(2) {
            page = world.tap(&amina, &page, &turn.to_string()).await;
        }
        page = world.press(&amina, &page, "Next puzzle").await;
    }
    panic!("no such puzzle was served");
}
