//! The lobby, the home channel, the standings and moderators' facts in the real program.

use std::sync::Arc;

use crate::board::{Board, position_in};
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Message, Place, Route};
use crate::table::Table;

/// As if the bot had last attended to the home channels that many days ago.
pub fn days_pass(days: u32) -> String {
    format!(
        "BEGIN IMMEDIATE;
         UPDATE cards SET detail = detail - {days} WHERE topic = 'home' AND part = 'daily';
         UPDATE cards SET posted_at = posted_at - {days} * 86400000, rests_until = 0 WHERE topic = 'home';
         UPDATE schedule SET due_at = due_at - {days} * 86400000 WHERE task = 'home';
         COMMIT"
    )
}

/// Makes a channel the home, and gives its lobby, its leaderboard and its daily puzzle.
async fn make_home(place: &Place) -> [Arc<Message>; 3] {
    place.moderator().run(&format!("/dara-admin home channel:{}", place.channel)).await.private();
    let card = |words| place.until_posted(words, move |it| it.text.contains(words));
    [card("## Lobby").await, card("leaderboard").await, card("daily puzzle").await]
}

async fn until_it_says(place: &Place, card: &Message, words: &str) -> Arc<Message> {
    place.discord.until_message(card.id, words, |it| it.text.contains(words)).await
}

#[tokio::test]
async fn the_lobby_brings_members_to_games_and_tournaments_also_after_a_kill() {
    let (stage, bot) = Stage::with_bot().await;
    let home = stage.discord.server();
    let [amina, bello, chidi] = ["Amina", "Bello", "Chidi"].map(|name| home.member(name));
    let [lobby, ..] = make_home(&home).await;
    chidi.press(&lobby, "Mention me for games").await.private();
    let elsewhere = home.neighbour();
    elsewhere
        .member("Dauda")
        .run("/dara-tournament create name:Hidden format:arena")
        .await
        .public();
    let card = amina.run("/dara-tournament create name:Cup format:swiss").await.public();
    let invitation = amina.press(&lobby, "Find a game").await.public();
    assert_eq!(invitation.pinged, [chidi.id]);
    Database::of(&stage)
        .await
        .until("SELECT count(*) = 0 FROM cards WHERE shown_revision = 0")
        .await;
    bot.kill().await;

    let _bot = stage.start_bot().await;
    let lobby = until_it_says(&home, &lobby, "**Amina** (1500?)").await;
    assert!(lobby.text.contains("Cup") && !lobby.text.contains("Hidden"), "{}", lobby.text);
    bello.press(&lobby, "Join Cup").await.private();
    until_it_says(&home, &card, "Bello").await;

    let matched = bello.at(&elsewhere).run("/dara challenge").await.private();
    assert!(
        matched.text.contains(&format!("/{}/{}", home.channel, invitation.id)),
        "{}",
        matched.text
    );
    let board = until_it_says(&home, &invitation, "to play").await;
    let lobby = until_it_says(&home, &lobby, "Game 1").await;
    let watched = chidi.press(&lobby, "Watch game 1").await.private();
    assert_eq!(position_in(&watched), Some(Board::read(&board).position));
}

#[tokio::test]
async fn a_short_clock_asks_the_one_who_waited_and_a_block_keeps_two_apart() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let [amina, bello, chidi] = ["Amina", "Bello", "Chidi"].map(|name| place.member(name));
    let profile = amina.run(&format!("/dara profile player:{chidi}")).await.public();
    amina.press(&profile, "Block").await.private();
    assert!(
        chidi
            .run(&format!("/dara challenge opponent:{amina}"))
            .await
            .private()
            .text
            .contains("cannot start")
    );
    for seeker in [&amina, &chidi] {
        assert!(
            seeker
                .run("/dara challenge clock:5+3")
                .await
                .public()
                .text
                .contains("challenges anyone")
        );
    }
    let question = bello.run("/dara challenge clock:5+3").await.public();
    assert_eq!(question.pinged, [amina.id]);
    assert!(!Board::read(&amina.press(&question, "Accept").await.update()).is_over);
}

#[tokio::test]
async fn results_reach_the_leaderboard_the_history_the_podium_and_the_moderators() {
    let (stage, _bot) = Stage::with_bot().await;
    let home = stage.discord.server();
    let ([_, leaderboard, _], moderator) = (make_home(&home).await, home.moderator());
    assert!(leaderboard.file.is_none());
    let mut table = Table::new(&home).await;
    table.win_by_resignation().await;
    let [amina, bello] = &table.players;

    let leaderboard = until_it_says(
        &home,
        &leaderboard,
        "Amina · **1662?** · 1 W · 0 D · 0 L · +162\u{a0}in\u{a0}7\u{a0}days",
    )
    .await;
    assert!(leaderboard.file.is_none());
    let own = bello.press(&leaderboard, "My place, and other tables").await.private();
    assert!(own.text.contains("Bello · **1338?** · 0 W · 0 D · 1 L"));
    let profile = bello.run(&format!("/dara profile player:{amina}")).await.public();
    assert!(profile.text.contains("Against Bello: 1 W") && profile.file.is_some());
    let history = bello.press(&profile, "All games").await.private();
    until_it_says(&home, &bello.press(&history, "Review 1").await.private(), "accuracy").await;
    let facts = moderator.run(&format!("/dara-admin inspect member:{amina}")).await.private();
    until_it_says(&home, &facts, "1 won: #1").await;

    // A place on the podium needs three games.
    for _ in 0..2 {
        Table::between(table.players.clone(), "variant:dara").await.win_by_resignation().await;
    }
    let question = moderator.run("/dara-admin season").await.private();
    moderator.press(&question, "Start a new season").await.update();
    let podium = home.until_posted("the podium", |it| it.text.contains("🥇 ` 1.` Amina")).await;
    assert!(podium.text.contains("🥈 ` 2.` Bello"));
    assert!(until_it_says(&home, &leaderboard, "season 2").await.file.is_none());
    assert!(moderator.run("/dara-admin log").await.private().text.contains("ended season 1"));
}

#[tokio::test]
async fn after_a_weeks_outage_come_one_puzzle_and_one_recap() {
    let (stage, bot) = Stage::with_bot().await;
    let home = stage.discord.server();
    let [.., old] = make_home(&home).await;
    Table::new(&home).await.win_by_resignation().await;
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    bot.stop().await;
    database.execute(&days_pass(7)).await;
    database.execute("UPDATE games SET finished_at = finished_at - 7 * 86400000").await;

    let _bot = stage.start_bot().await;
    assert!(until_it_says(&home, &old, "Its day is over").await.control("Solve").is_none());
    let recap = home.until_posted("the recap", |it| it.text.contains("climb: **Amina**")).await;
    assert_eq!(recap.file.as_ref().unwrap().name, "replay.gif");
    database.until_outbox_is_empty().await;
    let mut puzzles = home.messages();
    puzzles.retain(|it| it.text.contains("daily puzzle"));
    assert_eq!(puzzles.len(), 2);
    let opened = home.member("Chidi").press(&puzzles[1], "Solve").await.private();
    assert_eq!(position_in(&opened), position_in(&puzzles[1]));
}

#[tokio::test]
async fn a_burst_of_games_keeps_within_the_limit_on_edits_of_old_messages() {
    let (stage, _bot) = Stage::with_bot().await;
    let home = stage.discord.server();
    let [lobby, ..] = make_home(&home).await;
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    database.execute("UPDATE cards SET posted_at = posted_at - 3600000").await;
    stage.discord.world().messages_are_old = true;

    for _ in 0..6 {
        Table::new(&home).await.win_by_resignation().await;
    }
    home.member("Chidi").run("/dara challenge").await.public();
    until_it_says(&home, &lobby, "Chidi").await;
    let world = stage.discord.world();
    assert!(world.calls.iter().any(|call| call.route == Route::Edit));
    assert_eq!(world.rate_limited, 0);
}

#[tokio::test]
async fn a_home_that_the_bot_cannot_post_in_is_reported_and_can_be_mended() {
    let (stage, _bot) = Stage::with_bot().await;
    let home = stage.discord.server();
    let moderator = home.moderator();
    stage.discord.world().channel(home.channel).forbidden = true;
    let set_home = format!("/dara-admin home channel:{}", home.channel);
    assert!(moderator.run(&set_home).await.private().text.contains("View Channel"));

    // The permission is lost between the command and the first post.
    stage.discord.world().channel(home.channel).forbidden = false;
    let event = moderator.event(crate::standin::Action::Command(&set_home));
    stage.discord.world().channel(home.channel).forbidden = true;
    event.deliver();
    assert!(event.answer().await.unwrap().reply.private().text.contains("attach files"));
    Database::of(&stage).await.until_outbox_is_empty().await;
    assert!(
        moderator.run("/dara-admin channels").await.private().text.contains("could not post there")
    );

    stage.discord.world().channel(home.channel).forbidden = false;
    make_home(&home).await;
}
