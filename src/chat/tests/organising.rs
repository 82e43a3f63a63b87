//! Steering a tournament: its start, pauses, a league's rounds and the export.

use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::event::*;
use super::world::*;
use crate::chat::*;
use crate::model::{GameStatus, TournamentStage};
use crate::rules::Side;

async fn suggested(world: &World, line: &str, focused: &str) -> Vec<Item> {
    let input = Input::Autocomplete { invocation: invocation(line), focused: focused.to_owned() };
    match world.ask(&members()[0].moderator(), input).await.response {
        Response::Suggestions(items) => items,
        _ => panic!("no suggestions"),
    }
}

#[tokio::test]
async fn entrants_are_mentioned_ten_minutes_before_the_start() {
    let event = Event::open("format:swiss starts:2d", 3).await;
    let world = &event.world;
    world.wait(2 * DAY - 11 * MINUTE).await;
    assert!(world.containing(") starts <t:").is_empty());
    world.wait(MINUTE).await;
    let reminder = world.only(") starts <t:");
    assert_eq!(reminder.message.pings.len(), 3);
    world.wait(10 * MINUTE).await;
    assert!(!world.has(&reminder));
    world.wait(3 * MINUTE).await;
    assert!(event.state().await.played().any(|(.., status)| status.is_forfeit()));
}

#[tokio::test]
async fn a_start_by_hand_gives_those_who_joined_long_ago_ten_minutes_to_come() {
    let event = Event::open("format:knockout games:1", 2).await;
    event.world.wait(2 * DAY).await;
    event.press(0, "Start").await;
    event.world.wait(9 * MINUTE).await;
    assert_eq!(event.running().await.len(), 1);
    event.world.wait(2 * MINUTE).await;
    assert!(event.running().await.is_empty());
}

#[tokio::test]
async fn a_rescheduled_tournament_keeps_its_entrants_and_tells_them() {
    let event = Event::open("format:swiss starts:1h", 3).await;
    let Event { world, people, .. } = &event;
    world
        .run(&people[0], "tournament reschedule starts:tomorrow_6pm")
        .await
        .says("<t:1728151200:F>");
    assert_eq!(world.only(") starts <t:1728151200:F>").message.pings.len(), 3);
    event.press(1, "Reschedule").await.refuses("organiser");
    let offer = event.press(0, "Reschedule").await;
    for _ in 0..2 {
        world.press(&people[0], &offer, "An hour later").await.says("<t:1728154800:F>");
    }
    world.wait(DAY).await;
    event.card().await.says("Starts <t:1728154800:F>").says("Entrants: 3");
    world.wait(DAY).await;
    world.run(&people[0], "tournament reschedule starts:1h").await.refuses("already begun");
}

#[tokio::test]
async fn a_pause_holds_the_start_and_the_next_round_for_as_long_as_it_lasts() {
    let event = Event::open("format:swiss starts:30m", 4).await;
    let Event { world, people, .. } = &event;
    event.press(1, "Pause").await.refuses("organiser");
    world.run(&people[0], "tournament resume").await.refuses("not paused");
    event.press(0, "Pause").await.says("Paused").lacks("<t:");
    world.run(&people[0], "tournament start").await.refuses("is paused");
    world.wait(DAY).await;
    event.press(0, "Resume").await.says("Starts <t:");
    world.wait(28 * MINUTE).await;
    assert_eq!(event.state().await.stage, TournamentStage::Open);
    world.wait(2 * MINUTE).await;

    world.run(&people[0], "tournament pause").await.says("You have paused");
    event.play_games().await;
    world.wait(DAY).await;
    event.card().await.says("Round 1 of").says("Paused").lacks("opens");
    world.run(&people[0], "tournament resume").await;
    world.wait(A_WHILE).await;
    world.wait(8 * MINUTE).await;
    assert_eq!((event.state().await.round, event.running().await.len()), (2, 2));
}

#[tokio::test]
async fn an_arenas_time_stands_while_it_is_paused_and_its_card_says_when_it_is_up() {
    let event = Event::started("format:arena minutes:10 clock:1h", 4).await;
    let world = &event.world;
    event.press(0, "Pause the arena").await;
    let game = &event.running().await[0];
    event.finish(game, None).await;
    for side in Side::BOTH {
        event.press(event.place(game, side), "Ready").await;
    }
    world.wait(30 * MINUTE).await;
    assert_eq!(event.running().await.len(), 1);
    event.press(0, "Resume").await;
    world.wait(3 * MINUTE).await;
    assert!(event.running().await.len() == 2 && event.card().await.offers("Ready"));
    world.wait(7 * MINUTE).await;
    assert!(!event.card().await.says("Time is up").offers("Ready"));
    assert!(!world.board(1).await.offers("Ready"));
    event.play_out().await;
}

#[tokio::test]
async fn a_league_pairing_has_its_round_and_an_absent_black_wins_nothing() {
    let event = Event::started("format:round-robin every:7d", 4).await;
    let (world, games) = (&event.world, event.running().await);
    world.run(&event.players(&games[1]).await[Side::Black], "move turn:c3").await.refuses("noted");
    for _ in 0..6 {
        world.wait(DAY).await;
    }
    assert_eq!(event.running().await.len(), 2);
    for _ in 0..3 {
        world.wait(DAY / 2).await;
    }
    let statuses = Vec::from_iter(event.state().await.played().map(|(.., status)| status));
    let first_round = [GameStatus::BothForfeited, GameStatus::WonByForfeit(Side::Black)];
    assert_eq!(statuses, [first_round, [GameStatus::Running; 2]].concat());
    world.board(1).await.says("Both forfeit");
}

#[tokio::test]
async fn times_are_read_in_the_servers_zone_and_autocomplete_shows_the_reading() {
    let (world, [amina, ..]) = (World::new().await, members());
    world.run(&amina, "admin timezone zone:Lagos").await.refuses("Manage Server");
    world.run(&amina.moderator(), "admin timezone zone:Narnia").await.refuses("do not know");
    assert_eq!(suggested(&world, "admin timezone zone:lag", "zone").await[0].value, "Africa/Lagos");
    world.run(&amina.moderator(), "admin timezone zone:lagos").await.says("Africa\\/Lagos");

    let readings = suggested(&world, "tournament create starts:20h", "starts").await;
    let labels = Vec::from_iter(readings.iter().map(|item| item.label.as_str()));
    let label = |hour| format!("2024-10-04 {hour}:00 +01:00 · Friday · Africa/Lagos");
    assert_eq!(labels, [label(20), label(21)]);
    let create = "tournament create name:Cup format:swiss starts:";
    world
        .run(&amina, &format!("{create}20h"))
        .await
        .refuses("<t:1728068400:F> or <t:1728072000:F>");
    for typed in [&readings[0].value, &readings[0].label.replace(' ', "_"), "20:00"] {
        world.run(&amina, &format!("{create}{typed}")).await.says("Starts <t:1728068400:F>");
    }
    for (typed, cause) in [("19:00_IST", "several zones"), ("yesterday_9:00", "has passed")] {
        let items = suggested(&world, &format!("tournament create starts:{typed}"), "starts").await;
        assert!(items[0].label.contains(cause), "{}", items[0].label);
    }
}

#[tokio::test]
async fn a_name_is_never_a_links_label() {
    let (world, [amina, ..]) = (World::new().await, members());
    world.run(&amina, "tournament create name:🏆_Knock-out_#1 format:swiss").await;
    world.run(&amina, "lobby").await.says("Knock\\-out \\#1").says("([#1](https://");
}

#[tokio::test]
async fn the_tie_breaks_can_be_worked_out_from_the_export_alone() {
    let event = Event::started("format:swiss rounds:3", 5).await;
    let mut renamed = event.people[1].clone();
    event.play_out().await;
    renamed.caller.name = "Ɗanladi".to_owned();
    event.world.run(&renamed, "help").await;
    event.card().await.says("Ɗanladi");
    let export = event.world.run(&event.people[0], "tournament export table:standings").await;
    assert!(
        export.file().starts_with("\u{feff}rank,user_id,name,")
            && export.file().contains("Ɗanladi")
    );
    let table = event.table("standings").await;
    let cell =
        |row: &[String], name| row[table[0].iter().position(|head| head == name).unwrap()].clone();
    for row in &table[1..] {
        let list = |name| -> Vec<f64> {
            let cell = cell(row, name);
            cell.trim_matches(['[', ']']).split(' ').map(|item| item.parse().unwrap()).collect()
        };
        let (points, scores) = (list("game_points"), list("opponent_scores"));
        let weighted =
            points.iter().zip(&scores).map(|(points, score)| points * score).sum::<f64>();
        assert_eq!(cell(row, "points"), points.iter().sum::<f64>().to_string());
        assert_eq!(cell(row, "buchholz"), scores.iter().sum::<f64>().to_string());
        assert_eq!(cell(row, "sonneborn_berger"), weighted.to_string());
        assert_eq!(cell(row, "mention"), format!("<@{}>", cell(row, "user_id")));
        assert_eq!(
            (cell(row, "tournament"), cell(row, "stage")),
            ("Friday".into(), "finished".into())
        );
    }
}

#[tokio::test]
async fn an_arenas_finished_pairings_are_read_again_only_when_they_change() {
    let event = Event::started("format:arena", 2).await;
    event.play_games().await;
    event.card().await.says("Amina · **1**");
    // Reading this pairing again would fail.
    let mut file =
        SqliteConnectOptions::new().filename(&event.world.database).connect().await.unwrap();
    sqlx::query("UPDATE pairings SET first_seed = -1").execute(&mut file).await.unwrap();
    for person in 0..2 {
        event.press(person, "Ready").await.says("asked for a game");
    }
    event.play_games().await;
    event.press(0, "Standings").await.says("Amina · **2**");

    sqlx::query("UPDATE pairings SET first_seed = 1 - second_seed")
        .execute(&mut file)
        .await
        .unwrap();
    event.world.rule("void game:1").await;
    event.card().await.says("Amina · **1**");
}
