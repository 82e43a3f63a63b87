//! The pages of a server with a long history, and the daily post to many servers.

use std::time::{Duration, Instant};

use dara::rules::Setup;

use super::crowd::{Crowd, Pictures};
use super::figures::Delays;
use super::{seed, setting};
use crate::database::Database;
use crate::harness::Stage;
use crate::home::days_pass;
use crate::standin::{Action, Member};
use crate::table::Table;

/// Fills a lobby: more than a page of challenges, of games and of tournaments.
async fn fill_lobby(members: &[Member]) {
    for (member, setup) in members.iter().zip(Setup::all()) {
        let options = crate::table::options(setup);
        member.run(&format!("/dara challenge clock:3d {options}")).await.public();
    }
    for pair in members.as_chunks().0.iter().take(50) {
        let mut table = Table::between(pair.clone(), "variant:dara").await;
        table.type_turn(table.any_turn()).await;
    }
    for _ in 0..3 {
        let card = members[0].run("/dara-tournament create name:Open format:swiss").await.public();
        for member in members.iter().take(100) {
            member.press(&card, "Join").await;
        }
    }
}

/// Prints how long each page takes: for members at random, and for the one who has played most.
async fn time_pages(games: usize, players: usize, samples: usize) {
    let stage = Stage::new().await;
    let veterans = seed::history(&stage, games, players).await;
    let _bot = stage.start_bot().await;
    fill_lobby(&veterans).await;
    Database::of(&stage).await.until_outbox_is_empty().await;

    let keenest = &veterans[0];
    for (command, words, has_picture) in [
        ("/dara lobby".to_owned(), "Tournaments", false),
        ("/dara leaderboard".to_owned(), "` 1.` Veteran", false),
        ("/dara profile".to_owned(), "rank", true),
        ("/dara history".to_owned(), "finished games", false),
        (format!("/dara profile player:{keenest}"), "rank", true),
        (format!("/dara history player:{keenest}"), "finished games", false),
    ] {
        let mut delays = Delays::default();
        // An odd step, so that it keeps to no pattern of the seeding.
        for veteran in veterans.iter().skip(1).step_by((players / samples) | 1) {
            let answer = veteran.attempt(Action::Command(&command)).await.unwrap();
            let message = answer.reply.message().unwrap();
            assert!(
                message.text.contains(words) && message.file.is_some() == has_picture,
                "{}",
                message.text
            );
            delays.add(answer.delay);
        }
        println!("{command}: {delays}");
    }
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn pages_of_a_long_history() {
    time_pages(1_000_000, 100_000, 1000).await;
}

/// Prints how long turns take on an ordinary day, and while every home channel's day begins.
async fn time_midnight(servers: usize, games: usize, rate: f64, time: Duration) {
    let stage = Stage::new().await;
    seed::homes(&stage, servers).await;
    let crowd = Crowd::gather(stage, games, Pictures::Still).await;
    let mut database = Database::of(&crowd.stage).await;
    let until_posted = async |days: usize| {
        let posted = "SELECT count(message_id) FROM cards WHERE topic = 'home' AND part = 'daily'";
        let owed = "SELECT count(due_at) FROM cards WHERE topic = 'home'";
        let (mut database, start) = (Database::of(&crowd.stage).await, Instant::now());
        while database.number(posted).await < (days * servers) as i64
            || database.number(owed).await > 0
        {
            assert!(start.elapsed() < Duration::from_mins(20), "the puzzles never came");
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        start.elapsed()
    };
    until_posted(1).await;
    let play = async |when: &str| {
        let (people, computer) =
            tokio::join!(crowd.play(rate, time), crowd.face_the_computer(5, 1, time));
        println!("{when}: {people}\n{when}, waits for level 1: {computer}");
    };

    play("Before").await;
    database.execute(&days_pass(1)).await;
    let (took, ()) = tokio::join!(until_posted(2), play("During"));
    let refused = crowd.stage.discord.world().rate_limited;
    println!(
        "{servers} servers had their new day in {took:.0?}, with {refused} calls rate-limited"
    );
    play("After").await;
    crowd.assert_nothing_lost().await;
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn midnight_in_2000_servers() {
    time_midnight(2000, 1000, setting("LOAD_RATE", 100.0), super::seconds(60.0)).await;
}

#[tokio::test]
async fn the_benchmarks_run_at_a_small_size() {
    time_pages(100, 4, 2).await;
    time_midnight(3, 10, 10.0, Duration::from_millis(500)).await;
}
