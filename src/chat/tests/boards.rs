//! A game keeps one live board that shows the stored position, whatever happens to its messages.

use std::time::Duration;

use super::world::*;
use crate::chat::*;

const SECOND: Duration = Duration::from_secs(1);

/// A tap on the first game as it is now, whatever the message shows.
async fn tap(world: &World, board: &Posted, square: &str) -> Input {
    let game = world.game(&members()[0], 1).await;
    let control = format!("tap:{}:{}:{square}", game.keyed(), game.stamp());
    Input::Press { control, value: None, message: board.id }
}

#[tokio::test]
async fn a_typed_turn_removes_the_old_board() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let old = world.open(&amina, &bello, "").await;
    world.run(&amina, "move turn:a1").await.refuses("a1 is occupied");
    let new = world.run(&amina, "move turn:c3").await;
    assert_eq!(world.live_boards().iter().map(|it| it.id).collect::<Vec<_>>(), [new.id]);
    assert!(!world.has(&old));

    world.channels.failures.lock().unwrap().push_back(Failure::Refused);
    world.run(&bello, "move turn:c4").await;
    let stub = world.message(new.id);
    assert!(stub.says("out of date").buttons().is_empty() && stub.message.attachment.is_none());
}

#[tokio::test]
async fn a_reply_that_lands_late_is_repaired() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    let late = world.ask(&amina, tap(&world, &board, "c3").await).await;
    world
        .show(&bello, world.ask(&bello, tap(&world, &board, "c4").await).await, Some(board.id))
        .await;
    world.show(&amina, late, Some(board.id)).await.says("Amina played `c3`");
    world.message(board.id).says("Bello played `c4`");

    let late = world.ask(&amina, tap(&world, &board, "e1").await).await;
    let newer = world.ask(&bello, Input::Command(invocation("move turn:a6"))).await;
    let posted = world.land(&bello, newer.response, None);
    world.chat.confirm(newer.receipt.unwrap(), posted).await;
    world.show(&amina, late, Some(board.id)).await;
    let newer = world.message(posted.unwrap());
    assert_eq!(world.live_boards().iter().map(|it| it.id).collect::<Vec<_>>(), [newer.id]);
}

#[tokio::test]
async fn a_late_receipt_does_not_strike_the_repair_of_what_landed_after_its_reply() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    let older = world.ask(&amina, tap(&world, &board, "c3").await).await;
    let newer = world.ask(&bello, tap(&world, &board, "c4").await).await;
    world.land(&bello, newer.response, Some(board.id)).unwrap();
    world.land(&amina, older.response, Some(board.id)).unwrap();
    for receipt in [older.receipt, newer.receipt] {
        world.chat.confirm(receipt.unwrap(), Ok(board.id)).await;
    }
    world.settle().await;
    world.message(board.id).says("Bello played `c4`");
}

#[tokio::test]
async fn a_reply_that_lands_in_order_leaves_the_outbox_nothing_to_do() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    world.channels.deliveries.lock().unwrap().clear();
    world.tap(&amina, &board, "c3").await;
    world.wait(MINUTE).await;
    assert_eq!(*world.channels.deliveries.lock().unwrap(), []);
}

#[tokio::test]
async fn a_reply_that_never_lands_is_made_good() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    let reply = world.ask(&amina, tap(&world, &board, "c3").await).await;
    world.wait(MINUTE).await;
    world.message(board.id).says("Bello played `c6`");
    drop(reply);
    world.settle().await;
    world.message(board.id).says("Amina played `c3`");
}

#[tokio::test]
async fn a_deleted_board_is_posted_again_under_one_nonce() {
    let (world, [amina, ..]) = (World::new().await, members());
    let board = world.run(&amina, "play side:white").await;
    let reply = world.ask(&amina, tap(&world, &board, "c3").await).await;
    world.channels.messages.lock().unwrap().clear();
    let passing = Failure::Passing { retry_after: Some(MINUTE) };
    world.channels.failures.lock().unwrap().extend([Failure::MessageGone, passing]);
    world.chat.confirm(reply.receipt.unwrap(), Err(Failure::MessageGone)).await;
    world.wait(SECOND).await;
    world.wait(MINUTE - SECOND).await;
    assert!(world.live_boards().is_empty());
    world.wait(SECOND).await;
    world.live_boards()[0].says("Hare (level 1) played");
    let deliveries = world.channels.deliveries.lock().unwrap();
    let nonces: Vec<_> = deliveries
        .iter()
        .filter_map(|it| match &it.action {
            Action::Post { nonce, .. } => Some(nonce),
            _ => None,
        })
        .collect();
    assert!(nonces.len() == 2 && nonces[0] == nonces[1]);
}

#[tokio::test]
async fn a_refusal_stops_the_retries_and_a_tap_mends_the_board() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:3d").await;
    // The edit, and the post that would stand in for it.
    world.channels.failures.lock().unwrap().extend([Failure::Refused; 2]);
    world.channels.deliveries.lock().unwrap().clear();
    drop(world.ask(&amina, tap(&world, &board, "c3").await).await);
    world.wait(MINUTE).await;
    world.wait(MINUTE).await;
    assert_eq!(world.channels.deliveries.lock().unwrap().len(), 2);
    assert_eq!(world.press(&bello, &board, "d4").await.says("Amina played `c3`").id, board.id);
    assert_eq!(world.game(&amina, 1).await.play.turns().len(), 5);
}

#[tokio::test]
async fn a_shared_board_follows_the_settings_of_the_player_to_move() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let settings =
        world.press(&bello, &world.run(&bello, "settings").await, "Controls: grid").await;
    world.choose(&bello, &settings, "contrast").await;
    let board = world.accept(&bello, &world.run(&amina, "challenge side:white").await).await;
    assert_eq!(board.buttons().len(), 31);
    let board = world.tap(&amina, &board, "c3").await;
    // Five files, six ranks, Back and More.
    assert_eq!(board.buttons().len(), 13);
    let scene = crate::chat::picture::scene(&world.game(&amina, 1).await.play);
    let theme = crate::render::Theme::named("contrast").unwrap();
    let expected = crate::render::board(&scene, theme, crate::render::Motion::Still).unwrap();
    assert!(board.message.attachment.as_ref().unwrap().bytes == expected.bytes);
    let board = world.press(&bello, &board, "File d").await;
    assert_eq!(world.press(&bello, &board, "Drop on d4").await.buttons().len(), 31);
}

#[tokio::test]
async fn a_late_receipt_for_a_removed_board_leaves_one_live() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    let stalled = world.ask(&amina, tap(&world, &board, "c3").await).await;
    world.run(&bello, "board").await;
    world.chat.confirm(stalled.receipt.unwrap(), Ok(board.id)).await;
    world.settle().await;
    assert_eq!(world.live_boards().len(), 1);
}

#[tokio::test]
async fn a_board_whose_receipt_was_lost_is_removed_when_it_is_tapped() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    let mut reply = world.ask(&amina, Input::Command(invocation("move turn:c3"))).await;
    reply.receipt = None;
    let stray = world.show(&amina, reply, None).await;
    world.wait(MINUTE).await;
    world.tap(&bello, &board, "c4").await;
    world.press(&amina, &stray, "e1").await.refuses("moved on");
    assert_eq!(world.live_boards().iter().map(|it| it.id).collect::<Vec<_>>(), [board.id]);
}

#[tokio::test]
async fn with_a_clock_nobody_can_take_the_board_from_the_mover() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:1m").await;
    let hidden = amina.at(Scope::Server(SERVER), 11);
    assert!(world.run(&bello, "board").await.private && world.run(&hidden, "board").await.private);
    world.run(&hidden, "move turn:c3").await.refuses("stays in its own channel");
    assert_eq!(world.board(1).await.says("played `c3`").id, board.id);

    world.channels.failures.lock().unwrap().push_back(Failure::ChannelGone);
    let elsewhere = bello.at(Scope::Server(SERVER), 12);
    assert!(world.run(&elsewhere, "board").await.private);
    assert_eq!(world.run(&elsewhere, "board").await.id, world.board(1).await.id);
}

#[tokio::test]
async fn a_reply_that_discord_keeps_private_never_becomes_a_shared_board() {
    let world = World::new().await;
    let [amina, bello, _] = members().map(|it| it.at(Scope::Guest { public: true }, 20));
    let muted = bello.at(Scope::Guest { public: false }, 20);
    let board = world.open(&amina, &muted, "").await;
    world.tap(&amina, &board, "c3").await;
    assert!(world.run(&muted, "move turn:c4").await.private);
    assert_eq!(world.board(1).await.says("played `c4`").id, board.id);
}
