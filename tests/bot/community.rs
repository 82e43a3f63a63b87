//! One pass through slow games, settings, moderation, other places, privacy, languages and limits.

use std::time::Duration;

use dara::rules::Setup;

use crate::board::Board;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Action, Member, Message, Place};
use crate::table::Table;

/// Runs a command that asks first, confirms it, and waits for the words that say that it is done.
async fn confirm(member: &Member, command: &str, button: &str, done: &str) {
    let question = member.run(command).await.private();
    member.press(&question, button).await.update();
    member.place.discord.until_message(question.id, done, |it| it.text.contains(done)).await;
}

#[tokio::test]
async fn a_reminder_pings_the_mover_and_goes_when_they_play() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let mut table = Table::new(&place).await;
    table.tap(table.any_turn()).await;
    let mut database = Database::of(&stage).await;
    database.let_pass(Duration::from_mins(5)).await;
    let reminder = place.until_posted("a reminder", |it| it.text.contains("your turn in")).await;
    assert_eq!(stage.discord.world().notifications.last().unwrap().0, table.players[1].id);
    table.tap(table.any_turn()).await;
    stage.discord.until("its removal", |it| it.message(reminder.id).is_none().then_some(())).await;

    database.let_pass(Duration::from_hours(7 * 24)).await;
    let offer = place.until_posted("a claim", |it| it.control("Claim").is_some()).await;
    assert!(Board::read(&table.players[1].press(&offer, "Claim").await.public()).is_over);
}

#[tokio::test]
async fn time_when_the_bot_was_down_counts_against_nobody() {
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let mut table = Table::between(place.pair(), "clock:1h").await;
    for _ in 0..2 {
        table.tap(table.any_turn()).await;
    }
    let mut database = Database::of(&stage).await;
    database.until("SELECT count(*) FROM uptime, games WHERE paused_at IS NULL").await;
    bot.kill().await;
    database.let_pass(Duration::from_hours(2)).await;
    database.execute("UPDATE uptime SET seen_at = seen_at - 2 * 3600 * 1000").await;
    let _bot = stage.start_bot().await;
    database.until("SELECT seen_at > (unixepoch() - 3600) * 1000 FROM uptime").await;
    database.until_outbox_is_empty().await;
    table.tap(table.any_turn()).await;
}

#[tokio::test]
async fn a_board_follows_the_settings_of_the_player_to_move() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let mut table = Table::new(&place).await;
    let bello = table.players[1].clone();
    let settings = bello.run("/dara settings").await.private();
    let themed = bello.choose(&settings, "High contrast").await.update();
    assert!(themed.file.as_ref().unwrap().bytes != settings.file.as_ref().unwrap().bytes);
    bello.press(&settings, "Controls: grid").await.update();
    bello.press(&settings, "Challenges: on").await.update();
    for rows in [5, 7] {
        table.tap(table.any_turn()).await;
        assert_eq!(table.board.message.rows.len(), rows);
    }
    let refusal = place.member("Chidi").run(&format!("/dara challenge opponent:{bello}")).await;
    assert!(refusal.private().text.contains("challenges off"));
}

#[tokio::test]
async fn moderators_choose_the_channels_and_the_variant() {
    let (stage, _bot) = Stage::with_bot().await;
    let games = stage.discord.server();
    let allow = format!("/dara-admin channels allow:{}", games.channel);
    assert!(games.member("Amina").run(&allow).await.private().text.contains("Manage Server"));
    games.moderator().run(&allow).await.private();
    games.moderator().run("/dara-admin variant variant:dala").await.private();

    let play = async |place: Place| place.member("Amina").run("/dara play side:white").await;
    assert!(play(games.neighbour()).await.private().text.contains(&games.channel.to_string()));
    let board = Board::read(&play(games.thread()).await.public());
    assert_eq!(board.position.setup().variant().to_string(), "dala");
}

#[tokio::test]
async fn each_game_can_have_its_own_thread() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    place.moderator().run("/dara-admin threads enabled:true").await.private();
    let amina = place.member("Amina");
    let announcement = amina.run("/dara play level:1 side:white").await.public();
    let mut thread = place.clone();
    thread.channel = announcement.id;
    let board = thread.until_posted("the board", |it| it.file.is_some()).await;
    let start = dara::rules::Game::new(Setup::default().start());
    let mut table = Table::at([amina.at(&thread), amina.at(&thread)], &board, start);
    table.tap(table.any_turn()).await;
    table.await_computer().await;
    assert_eq!(place.messages().len(), 1);
}

#[tokio::test]
async fn moderators_end_void_bar_and_start_a_season() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let moderator = place.moderator();
    let mut winners = Vec::new();
    for name in ["Voided", "Barred", "Honest"] {
        let mut table =
            Table::between([place.member(name), place.member("Bello")], "rated:true").await;
        table.win_by_resignation().await;
        winners.push(table.players[0].id);
    }
    let stuck = Table::new(&place).await;
    confirm(&moderator, "/dara-admin end game:4", "End the game", "has been ended").await;
    let is_closed = |board: &Message| board.text.contains("by a moderator");
    stage.discord.until_message(stuck.board.message.id, "the last board", is_closed).await;
    confirm(&moderator, "/dara-admin void game:1", "Void the game", "is void").await;
    confirm(
        &moderator,
        &format!("/dara-admin bar member:{}", winners[1]),
        "Bar the member",
        "is barred",
    )
    .await;
    confirm(&moderator, "/dara-admin season", "Start a new season", "has begun").await;

    let leaderboard = moderator.run("/dara leaderboard").await.public();
    assert!(!leaderboard.text.contains("Honest"));
    let old = moderator.choose(&leaderboard, "season 1").await.update();
    let listed = ["Voided", "Barred", "Honest"].map(|name| old.text.contains(name));
    assert_eq!(listed, [false, false, true]);
}

#[tokio::test]
async fn friends_play_where_the_bot_is_a_guest_by_interactions_alone() {
    let (stage, _bot) = Stage::with_bot().await;
    for place in
        [Place::between_friends(&stage.discord), Place::foreign_server(&stage.discord, true)]
    {
        let refusal = place.member("Amina").run("/dara challenge clock:1m").await.private();
        assert!(refusal.text.contains("Clocks"));
        let mut table = Table::new(&place).await;
        place.until_posted("the challenger's ping", |it| it.text.contains("accepted")).await;
        table.tap(table.any_turn()).await;
        table.win_by_resignation().await;
        assert!(table.board.message.text.contains("unrated"));
        table.until_one_board().await;
    }
    assert!(!stage.discord.world().calls.iter().any(|call| call.route.is_by_channel()));
}

#[tokio::test]
async fn where_a_board_cannot_be_public_the_bot_says_so() {
    let (stage, _bot) = Stage::with_bot().await;
    let amina = Place::foreign_server(&stage.discord, false).member("Amina");
    assert!(amina.run("/dara challenge").await.private().text.contains("post in public"));
    let board = amina.run("/dara play level:1 side:white").await.private();
    assert!(board.text.contains("only you can see"));
    let mut table =
        Table::at([amina.clone(), amina], &board, dara::rules::Game::new(Setup::default().start()));
    table.tap(table.any_turn()).await;
    table.await_computer().await;
}

#[tokio::test]
async fn erasing_leaves_neither_id_nor_name_in_the_files() {
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let mut table =
        Table::between([place.member("Zulaihat"), place.member("Bello")], "rated:true").await;
    table.win_by_resignation().await;
    let [zulaihat, bello] = &table.players;
    Table::between(table.players.clone(), "variant:dra").await;
    let privacy = zulaihat.run("/dara privacy").await.private();
    let copy: serde_json::Value = privacy.file_text().parse().unwrap();
    assert!(copy.to_string().contains("Zulaihat"));
    let question = zulaihat.press(&privacy, "Erase my data").await.private();
    zulaihat.press(&question, "Erase for good").await.update();
    stage.discord.until_message(question.id, "erasure", |it| it.text.contains("been erased")).await;

    assert!(bello.run("/dara profile").await.public().text.contains("lost to Anonymous"));
    assert!(bello.run("/dara games").await.private().text.contains("no running game"));
    bot.kill().await;
    let paths = std::fs::read_dir(stage.folder()).unwrap().map(|entry| entry.unwrap().path());
    // Backups keep what was erased for a week, as the privacy page says.
    for path in paths.filter(|path| !path.ends_with("backups")) {
        let bytes = std::fs::read(path).unwrap();
        assert!(!bytes.windows(8).any(|it| it == b"Zulaihat" || it == zulaihat.id.to_be_bytes()));
    }
}

#[tokio::test]
async fn a_server_that_removes_the_bot_is_noted_also_while_it_is_offline() {
    let (stage, bot) = Stage::with_bot().await;
    let places = [(); 3].map(|()| stage.discord.server());
    for place in &places {
        Table::new(place).await;
    }
    let [online, offline, unavailable] = places.map(|place| place.server.unwrap());
    let mut database = Database::of(&stage).await;
    let has_left = |server| format!("SELECT left_at IS NOT NULL FROM servers WHERE id = {server}");
    stage.discord.world().make_unavailable(unavailable);
    stage.discord.world().leave_server(online);
    database.until(&has_left(online)).await;
    bot.stop().await;
    assert_eq!(database.number(&has_left(unavailable)).await, 0);

    stage.discord.world().leave_server(offline);
    let _bot = stage.start_bot().await;
    database.until(&has_left(offline)).await;
    stage.discord.world().join_server(online);
    database.until(&format!("SELECT NOT ({})", has_left(online))).await;
    database
        .execute("UPDATE schedule SET due_at = due_at - 30 * 86400000 WHERE task = 'purge'")
        .await;
    database.until("SELECT count(*) = 2 FROM games").await;
    assert_eq!(Vec::from_iter(database.games().await.iter().map(|game| game.id)), [1, 3]);
}

#[tokio::test]
async fn private_replies_follow_the_player_and_public_ones_the_server() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut place = stage.discord.server();
    let amina = Member { locale: "fr", ..place.member("Amina") };
    assert!(!amina.run("/dara games").await.private().text.contains("You have"));
    assert!(amina.run("/dara challenge").await.public().text.contains("challenges anyone"));

    place.locale = "fr";
    let bello = Member { locale: "ja", ..place.member("Bello") };
    assert!(bello.run("/dara games").await.private().text.contains("You have"));
    assert!(!bello.run("/dara challenge").await.public().text.contains("challenges anyone"));
}

#[tokio::test]
async fn one_member_who_floods_the_bot_slows_nobody_else() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let flooder = place.member("Chidi");
    for answered in 0.. {
        let reply = flooder.attempt(Action::Command("/dara help")).await.unwrap().reply;
        if reply.private().text.contains("in a burst") {
            assert!(answered >= 100);
            break;
        }
        assert!(answered < 1000);
    }
    let reply = place.member("Amina").attempt(Action::Command("/dara help")).await.unwrap().reply;
    assert!(reply.private().control("Rules").is_some());
}
