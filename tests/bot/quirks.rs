//! What Discord really sends and answers, beyond what a well-behaved stand-in would.

use std::time::Duration;

use dara::rules::Setup;
use serde_json::{Value, json};

use crate::board::Board;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Action, Fault, Member, Place, Reply, Route, World};
use crate::table::Table;

/// Gives a user fields that the spec allows, and serenity refuses.
pub fn decorate(user: &mut Value) {
    user["avatar"] = "abc".into();
    user["avatar_decoration_data"] = json!({"asset": "v2_a_1234", "sku_id": null});
    user["collectibles"] = json!({"nameplate": {"sku_id": null, "asset": "x", "palette": "new"}});
    user["primary_guild"] = json!({"badge": "1"});
}

pub fn entry_point() -> Value {
    json!({"id": "7", "type": 4, "name": "launch", "description": "Launch", "handler": 2})
}

/// Sends an action with a change to its JSON.
async fn altered(member: &Member, action: Action<'_>, change: impl Fn(&mut Value)) -> Reply {
    let mut event = member.event(action);
    let mut json = event.json.parse().unwrap();
    change(&mut json);
    event.json = json.to_string();
    event.deliver();
    event.answer().await.unwrap().reply
}

#[tokio::test]
async fn fields_that_the_bot_does_not_use_can_hold_anything() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (amina, bello) = (place.moderator(), place.member("Bello"));
    let challenge = format!("/dara challenge opponent:{bello} side:white");
    let invitation = altered(&amina, Action::Command(&challenge), |json| {
        decorate(&mut json["member"]["user"]);
        decorate(&mut json["data"]["resolved"]["users"][bello.to_string()]);
    });
    let invitation = invitation.await.public();
    let accept = Action::Press(&invitation, &invitation.control("Accept").unwrap().id);
    let board = altered(&bello, accept, |json| {
        json["message"]["mentions"] = json!([{"id": "1", "username": "someone"}]);
        decorate(&mut json["message"]["mentions"][0]);
    });
    assert!(board.await.update().text.contains("Bello"));

    for (permissions, may) in [((1u128 << 100) + (1 << 5), true), (1 << 100, false)] {
        let answer = altered(&amina, Action::Command("/dara-admin channels"), |json| {
            json["member"]["permissions"] = permissions.to_string().into();
            json["app_permissions"] = permissions.to_string().into();
        });
        assert_eq!(answer.await.private().text.contains("in this server"), may);
    }
}

#[tokio::test]
async fn commands_that_are_not_ours_are_kept() {
    let stage = Stage::new().await;
    let launch = entry_point();
    let old = json!({"id": "8", "type": 1, "name": "dara", "description": "Last year's"});
    stage.discord.world().commands = vec![launch.clone(), old.clone()];
    let _bot = stage.start_bot().await;
    let commands = stage.discord.world().commands.clone();
    assert!(commands.contains(&launch) && !commands.contains(&old), "{commands:?}");
}

#[tokio::test]
async fn slow_uploads_are_acknowledged_first() {
    let (stage, _bot) = Stage::with_bot().await;
    let amina = stage.discord.server().member("Amina");
    // An upload in a callback never arrives, and any other is slower than the bot's patience.
    stage.discord.world().inject(|call| match call.route {
        Route::Callback => call.has_file.then_some(Fault::Stall),
        _ => call.has_file.then_some(Fault::Slow(Duration::from_secs(2))),
    });
    let mut table = Table::against_computer(&amina, Setup::default(), 1).await;
    Database::of(&stage).await.until_outbox_is_empty().await;
    stage.discord.world().calls.clear();
    table.tap(table.any_turn()).await;
    assert!(amina.run("/dara rules").await.private().file.is_some());
    table.await_computer().await;
    table.until_one_board().await;
    // Once it knows that uploads are slow, it puts none in a callback.
    let calls = stage.discord.world().calls.clone();
    assert!(!calls.iter().any(|call| call.route == Route::Callback && call.has_file), "{calls:?}");
    assert_eq!(Database::of(&stage).await.games().await.len(), 1);
}

#[tokio::test]
async fn a_board_that_cannot_be_edited_as_it_is_still_ends() {
    for is_archived in [true, false] {
        let (stage, _bot) = Stage::with_bot().await;
        let thread = stage.discord.server().thread();
        let table = Table::new(&thread).await;
        let mut database = Database::of(&stage).await;
        database.until_outbox_is_empty().await;
        stage.discord.world().expire_tokens();
        if is_archived {
            stage.discord.world().channel(thread.channel).archived = true;
        } else {
            stage
                .discord
                .world()
                .inject(|call| (call.route == Route::Edit).then_some(Fault::Rejected));
        }
        let moderator = thread.neighbour().moderator();
        moderator
            .press(&moderator.run("/dara-admin end game:1").await.private(), "End the game")
            .await;
        database.until_outbox_is_empty().await;
        let [board] = &Vec::from_iter(thread.messages().iter().filter_map(Board::find))[..] else {
            panic!("{:#?}", thread.messages())
        };
        assert!(board.is_over);
        assert_eq!(board.message.id == table.board.message.id, is_archived);
    }
}

#[tokio::test]
async fn a_locked_thread_ends_the_retries() {
    let (stage, _bot) = Stage::with_bot().await;
    let thread = stage.discord.server().thread();
    Table::new(&thread).await;
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    stage.discord.world().channel(thread.channel).archived = true;
    stage.discord.world().channel(thread.channel).is_locked = true;
    let moderator = thread.neighbour().moderator();
    moderator.press(&moderator.run("/dara-admin end game:1").await.private(), "End the game").await;
    database.until_outbox_is_empty().await;
    assert!(!database.game(1).await.is_shown);
}

#[tokio::test]
async fn a_finished_games_thread_is_archived_under_its_result() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (amina, bello) = (place.moderator(), place.member("Bello"));
    amina.run("/dara-admin threads enabled:true").await;
    let start = bello.press(&amina.run("/dara challenge").await.public(), "Accept").await.update();
    stage
        .discord
        .until("the board", |world| world.messages_in(start.id).find_map(Board::find))
        .await;
    let question = amina.run("/dara-admin end game:1 winner:white").await.private();
    amina.press(&question, "End the game").await;
    stage
        .discord
        .until_message(start.id, "the result", |message| message.text.contains(" wins"))
        .await;
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    let minutes =
        "SELECT (due_at - finished_at) / 60000 FROM errands, games WHERE chore = 'archive'";
    assert!(database.number(minutes).await >= 60);
    database.execute("UPDATE errands SET due_at = 0").await;
    stage
        .discord
        .until("the archiving", |world| world.channels[&start.id].archived.then_some(()))
        .await;
}

#[tokio::test]
async fn every_option_takes_the_labels_that_it_offered() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let amina = Member { name: "#1 fan 22".into(), ..place.moderator() };
    for opponent in ["Bello 7", "Chidi #9"] {
        Table::between([amina.clone(), place.member(opponent)], "rated:false").await;
    }
    for (line, done) in [
        ("/dara-admin end game:", "End game 2"),
        ("/dara export game:", "game 1"),
        ("/dara move turn:", "played"),
    ] {
        amina.act(Action::Autocomplete(line)).await;
        let label = stage.discord.world().suggested_labels[0].clone();
        let answer = amina.run(&format!("{line}{label}")).await;
        assert!(answer.message().unwrap().text.contains(done), "{label}: {answer:?}");
    }
}

#[tokio::test]
async fn a_reply_that_was_posted_and_never_confirmed_leaves_no_duplicate() {
    let (stage, bot) = Stage::with_bot().await;
    let table = Table::new(&stage.discord.server()).await;
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    stage.discord.world().inject(|call| match call.route {
        Route::Callback => Some(Fault::AnswerStalled),
        _ => Some(Fault::Stall),
    });
    table.mover().run("/dara move turn:c3").await.public();
    table.players[1].run("/dara board").await.public();
    bot.kill().await;
    stage.discord.world().inject(|_| None);
    let _bot = stage.start_bot().await;
    database.until_outbox_is_empty().await;
    let boards = Vec::from_iter(table.players[0].place.messages().iter().filter_map(Board::find));
    assert!(boards.len() == 1 && boards[0].message.text.contains("played `c3`"), "{boards:#?}");
    assert_eq!(database.number("SELECT count(reply_token) FROM errands").await, 0);
}

#[tokio::test]
async fn a_post_whose_answer_was_never_heard_leaves_no_duplicate() {
    let (stage, bot) = Stage::with_bot().await;
    let table = Table::new(&stage.discord.server()).await;
    let (mut database, place) = (Database::of(&stage).await, &table.players[0].place);
    let boards = || Vec::from_iter(place.messages().iter().filter_map(Board::find));
    database.until_outbox_is_empty().await;
    stage.discord.world().delete_message(table.board.message.id);
    stage
        .discord
        .world()
        .inject(|call| (call.route == Route::Post).then_some(Fault::AnswerStalled));
    database
        .execute("UPDATE cards SET revision = revision + 1, due_at = 0 WHERE part = 'board'")
        .await;
    let is_posted =
        |world: &World| world.messages_in(place.channel).find_map(Board::find).is_some();
    stage.discord.until("a new board", |world| is_posted(world).then_some(())).await;
    bot.kill().await;
    database.execute("UPDATE cards SET due_at = due_at + 1e13 WHERE part = 'board'").await;
    stage.discord.world().inject(|_| None);
    let _bot = stage.start_bot().await;
    let typed = table.mover().run("/dara move turn:c3").await.public();
    database.until_outbox_is_empty().await;
    assert_eq!(Vec::from_iter(boards().iter().map(|board| board.message.id)), [typed.id]);
}

#[tokio::test]
async fn a_server_without_the_bots_user_is_kept_while_it_plays_and_its_purge_is_logged() {
    let (stage, bot) = Stage::with_bot().await;
    let server = stage.discord.world().new_id();
    let amina = Place::channel_in(&stage.discord, server).member("Amina");
    amina.run("/dara play side:white").await.public();
    bot.stop().await;
    let bot = stage.start_bot().await;
    let mut database = Database::of(&stage).await;
    let days = "SELECT (due_at - left_at) / 86400000 FROM schedule, servers WHERE task = 'purge'";
    assert_eq!(database.number(days).await, 365);
    database.execute("UPDATE schedule SET due_at = 0 WHERE task = 'purge'").await;
    assert!(bot.until_logged("Purged").await.contains(&server.to_string()));
}

#[tokio::test]
async fn commands_whose_translations_are_refused_are_registered_in_english() {
    let stage = Stage::new().await;
    stage.discord.world().counts_translations = true;
    let bot = stage.start_bot().await;
    assert!(bot.output().contains("refused the translated commands"));
    assert!(
        !Value::from(stage.discord.world().commands.clone()).to_string().contains("localizations")
    );
    Table::new(&stage.discord.server()).await;
}
