use super::world::*;
use crate::chat::Scope;
use crate::chat::ServerId;

#[tokio::test]
async fn one_reminder_comes_after_five_minutes_and_goes_with_the_turn() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    world.wait(MINUTE * 4).await;
    assert!(world.containing("it is your turn").is_empty());
    world.wait(MINUTE).await;
    world.wait(DAY).await;
    let [reminder] = &world.containing("it is your turn")[..] else { panic!("not one reminder") };
    assert_eq!(reminder.says(&format!("/1/10/{}", board.id)).message.pings, [amina.id()]);
    world.press(&bello, &world.run(&bello, "settings").await, "Reminders: on").await;
    world.tap(&amina, &board, "c3").await;
    assert!(world.containing("it is your turn").is_empty());
    world.wait(DAY).await;
    assert!(world.containing("it is your turn").is_empty());
}

#[tokio::test]
async fn the_waiting_player_may_claim_after_seven_days() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    world.wait(DAY * 7 - MINUTE).await;
    world.send(&bello, &board, "game:claim:1", None).await.refuses("7 days");
    world.wait(MINUTE).await;
    let offer = world.containing("You may claim").remove(0);
    assert_eq!(offer.message.pings, [bello.id()]);
    world.press(&amina, &offer, "Claim").await.refuses("7 days");
    world.press(&bello, &offer, "Claim").await.says("Bello wins").says("1500 → 1662");
    assert!(
        world.containing("You may claim").is_empty() && world.containing("your turn").is_empty()
    );
}

#[tokio::test]
async fn an_untouched_game_closes_without_rating_after_thirty_days() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    for time in [DAY, DAY * 7, DAY * 22 - MINUTE] {
        world.wait(time).await;
    }
    assert!(world.game(&amina, 1).await.finish.is_none());
    world.wait(MINUTE).await;
    world.message(board.id).says("nobody played for 30 days");
    world.run(&amina, "leaderboard").await.says("Nobody is here yet");
}

#[tokio::test]
async fn the_clock_starts_after_a_turn_each_and_running_out_loses() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world
        .press(&bello, &world.run(&amina, "challenge side:white clock:1m").await, "Accept")
        .await;
    assert!(!world.tap(&amina, &board, "a1").await.message.text.contains("<t:"));
    world.wait(MINUTE * 2).await;
    let deadline = (*world.now.lock().unwrap() + MINUTE).unix_seconds();
    world.tap(&bello, &board, "e6").await.says(&format!("<t:{deadline}:R>"));
    world.tap(&amina, &board, "c1").await;
    world.tap(&bello, &board, "c6").await;
    world.wait(MINUTE).await;
    let last = world.message(board.id);
    let picture = last.says("Amina ran out of time").message.attachment.as_ref().unwrap();
    assert!(picture.alt_text.as_ref().unwrap().contains("..b.b/...../...../...../...../w.w.."));
    assert_eq!(world.containing("is over")[0].message.pings, [amina.id(), bello.id()]);
}

#[tokio::test]
async fn time_when_the_bot_was_down_counts_against_nobody() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:5m").await;
    world.wait(MINUTE * 3).await;
    world.chat.club.schedule().still_here().await.unwrap();
    world.skip(DAY);
    world.chat.club.schedule().back_again().await.unwrap();
    let deadline = (*world.now.lock().unwrap() + MINUTE * 2).unix_seconds();
    world.wait(MINUTE).await;
    world.message(board.id).says(&format!("<t:{deadline}:R>"));
    world.wait(MINUTE).await;
    world.message(board.id).says("ran out of time");
}

#[tokio::test]
async fn a_server_that_removed_the_bot_goes_after_thirty_days() {
    let world = World::new().await;
    let in_server =
        |number| members().map(|it| it.at(Scope::Server(ServerId(number)), 10 * number));
    for number in 1..=4 {
        let [amina, bello, _] = in_server(number);
        world.beat(&amina, &bello).await;
    }
    world.chat.set_server_present(ServerId(1), false).await;
    world.chat.set_server_present(ServerId(2), false).await;
    // 2 has come back, 3 has gone while the bot was offline, and 4 is on another shard.
    world.chat.roll_call(&[ServerId(2)], |server| server != ServerId(4)).await;
    world.wait(DAY * 30 - MINUTE).await;
    world.run(&in_server(1)[0], "leaderboard").await.says("Bello");
    world.wait(MINUTE).await;
    world.wait(MINUTE).await;
    for (number, kept) in [(1, false), (2, true), (3, false), (4, true)] {
        let [amina, ..] = in_server(number);
        assert_eq!(world.run(&amina, "leaderboard").await.message.text.contains("Bello"), kept);
        assert_eq!(world.run(&amina, "export").await.message.attachment.is_some(), kept);
    }
}
