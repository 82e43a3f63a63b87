//! The application's own emoji, and the picture that a turn's steps keep.

use std::sync::Arc;

use crate::board::next_tap;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Action, AppEmoji, Fault, Member, Message, Route};
use crate::table::accept;

/// White can make a row with e3-d3, and take a3.
const MIDGAME: &str = "dara .b.w./wbbb./.w.wb/bw..w/.bww./w.b.b w 0 0 0";
const EMOJI: usize = 26;

async fn midgame(stage: &Stage) -> (Member, Arc<Message>) {
    let place = stage.discord.server();
    let (amina, bello) = (place.member("Amina"), place.member("Bello"));
    let challenge = format!("/dara challenge side:white position:{MIDGAME}");
    let challenge = amina.run(&challenge).await.public();
    let board = accept(&bello, &challenge).await;
    // Until the bot has heard that a message has the picture, a step uploads it again.
    Database::of(stage).await.until_outbox_is_empty().await;
    (amina, board)
}

/// Takes the next step of e3-d3xa3.
async fn step(player: &Member, board: &Message) -> Arc<Message> {
    let (_, control) = next_tap(board, "e3-d3xa3".parse().unwrap());
    player.act(Action::Press(board, &control.id)).await.update()
}

/// Waits until a new board has the application's emoji.
async fn with_own_emoji(stage: &Stage) -> (Member, Arc<Message>) {
    stage.discord.until("the emoji", |world| (world.emoji.len() > EMOJI).then_some(())).await;
    for _ in 0..100 {
        let (amina, board) = midgame(stage).await;
        if board.text.contains("<:white_") {
            return (amina, board);
        }
    }
    panic!("no board has the emoji");
}

fn calls(stage: &Stage, route: Route) -> usize {
    stage.discord.world().calls.iter().filter(|call| call.route == route).count()
}

fn uploads(stage: &Stage) -> usize {
    stage.discord.world().calls.iter().filter(|call| call.has_file).count()
}

#[tokio::test]
async fn the_emoji_are_registered_once_beside_others_and_again_if_one_is_deleted() {
    let stage = Stage::new().await;
    let others = AppEmoji { id: 7, name: "white".into(), is_animated: false };
    stage.discord.world().emoji.push(others.clone());
    stage.discord.world().takes_emoji = true;
    let bot = stage.start_bot().await;
    let (amina, board) = with_own_emoji(&stage).await;
    let chosen = step(&amina, &board).await;
    let target = chosen.controls().find(|control| control.face.starts_with("slide_here_")).unwrap();
    let registered = stage.discord.world().emoji.clone();
    assert!(registered.iter().any(|emoji| emoji.name == target.face && emoji.is_animated));

    bot.stop().await;
    let _bot = stage.start_bot().await;
    let (amina, board) = with_own_emoji(&stage).await;
    assert_eq!(calls(&stage, Route::CreateEmoji), EMOJI);
    assert_eq!((&stage.discord.world().emoji, &registered[0]), (&registered, &others));

    stage.discord.world().emoji.retain(|emoji| emoji.name != target.face);
    let plain = step(&amina, &board).await;
    assert!(plain.text.contains('🔲') && plain.control("d3").is_some() && plain.file.is_some());
    with_own_emoji(&stage).await;
    assert_eq!(calls(&stage, Route::CreateEmoji), EMOJI + 1);
}

#[tokio::test]
async fn games_do_not_wait_for_the_emoji() {
    let stage = Stage::new().await;
    stage.discord.world().inject(|call| (call.route == Route::ListEmoji).then_some(Fault::Stall));
    let _bot = stage.start_bot().await;
    let (_, board) = midgame(&stage).await;
    for counter in ["🔲", "🔳"] {
        assert!(board.text.contains(counter) && board.control(counter).is_some(), "{board:#?}");
    }
}

#[tokio::test]
async fn a_turn_on_the_grid_uploads_one_picture() {
    let (stage, _bot) = Stage::with_bot().await;
    let (amina, mut board) = midgame(&stage).await;
    let before = uploads(&stage);
    for uploaded in [0, 0, 1] {
        board = step(&amina, &board).await;
        assert_eq!(uploads(&stage) - before, uploaded);
        assert_eq!(board.file.as_ref().unwrap().name, "board.png");
    }
    assert!(board.text.contains("played `e3-d3xa3`"), "{board:#?}");
}

#[tokio::test]
async fn a_picture_that_discord_will_not_keep_is_uploaded() {
    let (stage, _bot) = Stage::with_bot().await;
    stage.discord.world().keeps_files = false;
    for _ in 0..3 {
        let (amina, mut board) = midgame(&stage).await;
        for _ in 0..2 {
            board = step(&amina, &board).await;
            assert!(board.file.is_some(), "{board:#?}");
        }
    }
    let refused = stage.discord.world().calls.iter().filter(|call| call.status == 400).count();
    assert_eq!(refused, 3);
}
