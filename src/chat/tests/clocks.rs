use std::time::Duration;

use super::world::*;
use crate::chat::{Failure, Input, Request, Shard};

fn in_from_now(world: &World, time: Duration) -> String {
    format!("<t:{}:R>", (world.chat.club.now() + time).unix_seconds())
}

/// Lets time pass second by second, with the one shard heard or silent.
async fn tick(world: &World, seconds: u32, is_heard: bool) {
    for _ in 0..seconds {
        world.skip(SECOND);
        if is_heard {
            world.chat.heard(Shard::ONLY);
        }
        world.chat.club.schedule().keep_clocks().await.unwrap();
        world.wait(Duration::ZERO).await;
    }
}

#[tokio::test]
async fn running_out_of_time_loses_and_leaves_the_position() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:1m").await;
    board.says(&in_from_now(&world, MINUTE));
    world.wait(MINUTE + TIME_TO_ARRIVE).await;
    let last = world.board(1).await;
    let picture = last.says("Amina ran out of time").message.attachment.as_ref().unwrap();
    assert!(picture.alt_text.as_ref().unwrap().contains("..b.b/...../...../...../...../w.w.."));
    assert_eq!(last.message.pings, [amina.id()]);
}

#[tokio::test]
async fn a_total_clock_charges_each_turn_and_adds_the_increment() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:5+3").await;
    board.says("⚫\u{a0}5:03").says(&in_from_now(&world, SECOND * 303));
    world.wait(MINUTE).await;
    world.tap(&amina, &board, "e1").await.says("⚪\u{a0}4:06");
    world.wait(SECOND * 302).await;
    world.tap(&bello, &board, "a6").await.says("⚫\u{a0}0:04");
    world.wait(SECOND * 246 + TIME_TO_ARRIVE).await;
    world.board(1).await.says("Amina ran out of time");
}

#[tokio::test]
async fn nobody_is_charged_for_a_journey_or_for_a_board_that_has_not_arrived() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:5+3").await;
    world.skip(SECOND * 12);
    let input = Input::Command(invocation("move turn:e1"));
    let request = Request { delay: SECOND * 2, ..Request::new(amina.caller.clone(), input) };
    let receipt = world.chat.answer(request).await.receipt.unwrap();
    let passing = Failure::Passing { retry_after: Some(MINUTE * 10) };
    world.channels.failures.lock().unwrap().push_back(passing);
    world.chat.confirm(receipt, Err(passing)).await;
    world.settle().await;
    world.wait(MINUTE * 10).await;
    world.message(board.id).says("⚪\u{a0}4:56").says(&in_from_now(&world, SECOND * 303));
}

#[tokio::test]
async fn the_wait_for_each_step_of_a_turn_is_given_back_up_to_a_limit() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:5+3 variant:dra").await;
    for _ in 0..4 {
        let control = board.buttons()[0].id.replace(":a6", ":");
        let reply =
            world.ask(&amina, Input::Press { control, value: None, message: board.id }).await;
        world.skip(SECOND * 4);
        world.show(&amina, reply, Some(board.id)).await;
    }
    // Of 16 seconds, 10 are given back.
    world.tap(&amina, &board, "e1").await.says("⚪\u{a0}5:00");
}

#[tokio::test]
async fn a_first_turn_has_a_deadline_past_which_there_is_no_result() {
    for (clock, time) in [("1m", MINUTE * 2), ("15+10", MINUTE * 3), ("1d", DAY)] {
        let (world, [amina, bello, _]) = (World::new().await, members());
        let invitation = world.run(&amina, &format!("challenge side:white clock:{clock}")).await;
        world.press(&bello, &invitation, "Accept").await;
        world.wait(time - SECOND).await;
        world.tap(&amina, &world.board(1).await, "a1").await.says(&in_from_now(&world, time));
        world.wait(time + TIME_TO_ARRIVE).await;
        world.board(1).await.says("without a result**: Bello did not play a first turn");
        world.run(&amina, "export").await.file().contains("[Result \"*\"]").then_some(()).unwrap();
    }
}

#[tokio::test]
async fn a_warning_comes_when_a_fifth_of_the_time_is_left() {
    for (clock, after) in [("5m", MINUTE * 4), ("1d", DAY / 5 * 4), ("10+5", SECOND * 485)] {
        let (world, [amina, bello, _]) = (World::new().await, members());
        world.open(&amina, &bello, &format!("clock:{clock}")).await;
        world.wait(after - SECOND).await;
        assert!(!world.game(&amina, 1).await.is_time_short());
        world.wait(SECOND).await;
        assert!(world.game(&amina, 1).await.is_time_short());
        if clock == "1d" {
            assert_eq!(world.only("you have at most 5 hours left").message.pings, [amina.id()]);
        }
        assert!(world.containing("it is your turn").is_empty());
        world.tap(&amina, &world.board(1).await, "e1").await;
        assert!(world.containing("time is short").is_empty());
    }
}

#[tokio::test]
async fn a_silence_a_restart_and_a_changed_host_clock_count_against_nobody() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:1m").await;
    let set_back = |time| *world.set_back.lock().unwrap() = time;
    world.chat.expect_shards(Shard::ONLY.count).await;
    tick(&world, 20, true).await;
    tick(&world, 84, false).await;
    tick(&world, 10, true).await;
    world.skip(DAY);
    world.chat.expect_shards(Shard::ONLY.count).await;
    tick(&world, 10, true).await;
    set_back(SECOND * 90);
    tick(&world, 10, true).await;
    set_back(Duration::ZERO);
    // The first second after each of the five gaps is given back with it.
    tick(&world, 14, true).await;
    world.message(board.id).says(&in_from_now(&world, SECOND));
    tick(&world, 4, true).await;
    world.board(1).await.says("ran out of time");
}

#[tokio::test]
async fn a_turn_that_ends_a_silence_is_not_charged_for_it() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:5+3").await;
    world.chat.expect_shards(Shard::ONLY.count).await;
    tick(&world, 11, true).await;
    world.skip(MINUTE * 10);
    world.tap(&amina, &board, "e1").await.says("⚪\u{a0}4:56");
}

#[tokio::test]
async fn a_host_clock_that_is_set_back_slows_nobody() {
    let (world, [amina, ..]) = (World::new().await, members());
    world.run(&amina, "help").await;
    *world.set_back.lock().unwrap() = SECOND * 90;
    world.run(&amina, "help").await.says("## Dara");
}

#[tokio::test]
async fn the_servers_clock_is_the_default_and_games_are_listed_by_deadline() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.run(&amina.moderator(), "admin clock clock:1h").await.says("1 hour a turn");
    assert!(!world.open(&amina, &bello, "clock:none").await.message.text.contains("⏱️"));
    world.open(&amina, &bello, "").await.says("1 hour a turn");
    world.open(&amina, &chidi, "clock:5m").await;
    let list = world.run(&amina, "games").await;
    let at = |game| list.says(&in_from_now(&world, MINUTE * 5)).message.text.find(game).unwrap();
    assert!(at("Game 3") < at("Game 2") && at("Game 2") < at("Game 1"));
}

#[tokio::test]
async fn a_turn_is_judged_by_when_it_was_made() {
    for (clock, time) in [("1m", MINUTE), ("5+3", SECOND * 303)] {
        for (delay, is_in_time) in [(SECOND * 2, true), (SECOND / 2, false)] {
            let (world, [amina, bello, _]) = (World::new().await, members());
            world.open(&amina, &bello, &format!("clock:{clock}")).await;
            world.wait(time + SECOND).await;
            let input = Input::Command(invocation("move turn:e1"));
            let request = Request { delay, ..Request::new(amina.caller.clone(), input) };
            let answer = world.show(&amina, world.chat.answer(request).await, None).await;
            if is_in_time {
                answer.says("played `e1`");
                continue;
            }
            answer.refuses("time has run out");
            world.run(&amina, "draw").await.refuses("time has run out");
            world.wait(TIME_TO_ARRIVE).await;
            world.board(1).await.says("Amina ran out of time");
        }
    }
}
