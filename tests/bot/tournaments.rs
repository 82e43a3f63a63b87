//! Tournaments in the real program.

use crate::board::Board;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Action, Member, Message, Place};
use crate::table::Table;

/// As if the break between rounds were over.
pub const SKIP_BREAKS: &str = "BEGIN IMMEDIATE;
    UPDATE schedule SET due_at = 0 WHERE task = 'tournament'
        AND subject IN (SELECT id FROM tournaments WHERE stage = 'running' AND next_at > 0);
    UPDATE tournaments SET next_at = 0 WHERE stage = 'running' AND next_at > 0; COMMIT";

/// The card itself answers a Join, once the bot has heard which message that is.
async fn join(stage: &Stage, members: &[Member], card: &Message) {
    Database::of(stage).await.until_outbox_is_empty().await;
    for member in members {
        member.press(card, "Join").await.update();
    }
}

#[tokio::test]
async fn a_knock_out_runs_through_a_kill_to_its_podium() {
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let members = ["Amina", "Bello", "Chidi"].map(|name| place.member(name));
    let is_ours = |it: &&serde_json::Value| it["name"] == "dara-tournament";
    let registered = stage.discord.world().commands.iter().find(is_ours).cloned().unwrap();
    assert_eq!(registered["default_member_permissions"], (1_u64 << 33).to_string());
    let card = members[0]
        .run("/dara-tournament create name:Friday Cup format:knockout games:1")
        .await
        .public();
    join(&stage, &members, &card).await;
    members[0].act(Action::Autocomplete("/dara-tournament start tournament:fri")).await;
    let label = stage.discord.world().suggested_labels[0].clone();
    members[0].run(&format!("/dara-tournament start tournament:{label}")).await.private();
    bot.kill().await;
    let _bot = stage.start_bot().await;

    let mut database = Database::of(&stage).await;
    for round in [1, 2] {
        let call = place
            .until_posted("a call", |it| {
                it.text.contains(&format!("game in Friday Cup, round {round}"))
            })
            .await;
        let board = stage
            .discord
            .until("its board", |world| world.messages_in(call.id).find_map(Board::find))
            .await;
        stage
            .discord
            .until_message(card.id, "a link", |it| it.text.contains(&format!("/{})", call.id)))
            .await;
        let thread = Place::of(&stage.discord, call.id);
        let mut players =
            Vec::from_iter(members.iter().filter(|it| call.text.contains(&format!("<@{it}>"))));
        players.sort_by_key(|it| call.text.find(&it.name));
        let game = dara::rules::Game::new(board.position);
        Table::at([players[0].at(&thread), players[1].at(&thread)], &board.message, game)
            .win_by_resignation()
            .await;
        database.until("SELECT next_at IS NOT NULL OR stage = 'finished' FROM tournaments").await;
        database.execute(SKIP_BREAKS).await;
    }
    let podium =
        stage.discord.until_message(card.id, "the podium", |it| it.text.contains("🥇")).await;
    assert_eq!(podium.file.as_ref().unwrap().name, "bracket.png");
    let export = members[0].run("/dara-tournament export table:games").await.private();
    assert_eq!(str::from_utf8(&export.file.as_ref().unwrap().bytes).unwrap().lines().count(), 4);
}

#[tokio::test]
async fn in_a_thread_the_boards_stay_beside_the_card_and_a_deleted_channel_holds_it() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server().thread();
    let members = ["Amina", "Bello"].map(|name| place.member(name));
    let card = members[0].run("/dara-tournament create name:Cup format:knockout").await.public();
    join(&stage, &members, &card).await;
    members[0].press(&card, "Start").await.update();
    let board = place.until_posted("a board", |it| it.control("More").is_some()).await;
    stage
        .discord
        .until_message(card.id, "a link", |it| it.text.contains(&format!("/{})", board.id)))
        .await;

    stage.discord.world().delete_channel(place.channel);
    let mut database = Database::of(&stage).await;
    database.until("SELECT count(held_since) * count(paused_at) FROM tournaments, games").await;
    database.let_pass(std::time::Duration::from_mins(3)).await;
    database
        .until("SELECT due_at > paused_at + 86400000 FROM schedule, games WHERE task = 'alarm'")
        .await;
    assert_eq!(database.game(1).await.reason, None);
    database.until_outbox_is_empty().await;
}

#[tokio::test]
async fn an_organiser_types_a_start_in_the_servers_zone_and_pauses_through_a_kill() {
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let members = ["Amina", "Bello"].map(|name| place.member(name));
    let amina = place.moderator();
    amina.run("/dara-admin timezone zone:Lagos").await.private();
    let create = "/dara-tournament create name:🏆 Knock-out #1 format:knockout starts:";
    amina.act(Action::Autocomplete(&format!("{create}friday 19:00"))).await;
    let label = stage.discord.world().suggested_labels[0].clone();
    assert!(label.ends_with("19:00 +01:00 · Friday · Africa/Lagos"), "{label}");
    let card = amina.run(&format!("{create}{label}")).await.public();
    join(&stage, &members, &card).await;
    amina.run("/dara-tournament reschedule starts:5m").await.private();
    let reminder =
        place.until_posted("a reminder", |posted| posted.text.contains(") starts <t:")).await;
    assert!(
        reminder.text.contains(&format!("<@{}>", members[1]))
            && reminder.text.contains("([#1](https")
    );

    let paused = amina.press(&card, "Pause").await.update();
    bot.kill().await;
    let mut database = Database::of(&stage).await;
    let a_day_ago =
        "UPDATE tournaments SET held_since = held_since - 86400000, next_at = next_at - 86400000";
    database.execute(a_day_ago).await;
    let _bot = stage.start_bot().await;
    amina.press(&paused, "Resume").await.update();
    let minutes_left =
        "SELECT (next_at / 1000 - unixepoch()) / 60 FROM tournaments WHERE stage = 'open'";
    assert!((2..=5).contains(&database.number(minutes_left).await));
}
