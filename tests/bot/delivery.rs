//! How answers and the outbox get through when Discord misbehaves.

use std::time::Duration;

use dara::rules::Setup;
use futures_util::future::join_all;

use crate::board::{Board, position_in};
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Action, Call, Fault, Outage, Route};
use crate::table::Table;

/// The next calls of one route meet these faults, in order.
fn fail(stage: &Stage, route: Route, faults: impl IntoIterator<Item = Fault>) {
    let mut faults = Vec::from_iter(faults).into_iter();
    let mut world = stage.discord.world();
    world.calls.clear();
    world.inject(move |call| if call.route == route { faults.next() } else { None });
}

fn calls(stage: &Stage, route: Route) -> Vec<Call> {
    stage.discord.world().calls.iter().copied().filter(|call| call.route == route).collect()
}

/// A game between people, about which nothing more is owed.
async fn settled_table(stage: &Stage) -> Table {
    let table = Table::new(&stage.discord.server()).await;
    Database::of(stage).await.until_outbox_is_empty().await;
    table
}

#[tokio::test]
async fn an_interaction_that_is_delivered_twice_is_handled_once() {
    let (stage, _bot) = Stage::with_bot().await;
    let amina = stage.discord.server().member("Amina");
    let event = amina.event(Action::Command("/dara play side:white"));
    event.deliver();
    event.deliver();
    // Told that it is busy, a second handling would show only as a second answer.
    let is_played = Board::find(event.answer().await.unwrap().reply.message().unwrap()).is_some();
    amina.run("/dara play side:white").await.public();
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    assert_eq!(database.games().await.len(), 1 + usize::from(is_played));
    let answers = calls(&stage, Route::Callback);
    assert!(answers.len() >= 2 && answers.iter().all(|call| call.status == 200), "{answers:?}");
}

#[tokio::test]
async fn an_interaction_that_cannot_be_read_is_still_answered() {
    let (stage, _bot) = Stage::with_bot().await;
    let amina = stage.discord.server().member("Amina");
    let mut event = amina.event(Action::Command("/dara help"));
    event.json = event.json.replace(r#""username":"someone""#, r#""username":7"#);
    event.deliver();
    assert!(event.answer().await.unwrap().reply.private().text.contains("Sorry"));
}

#[tokio::test]
async fn a_forged_control_does_nothing_that_its_presser_could_not() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = settled_table(&stage).await;
    let board = &table.board.message;
    let chidi = table.players[0].place.member("Chidi");
    let abroad = table.players[0].at(&stage.discord.server());
    let game = table.board.keyed();
    let forged = format!(
        "tap:{game}:0.0:c3 typed:{game}:0.0:c3:unmarked game:resign-now:{game} game:claim:{game} offer:{game}:1:true \
         admin:end:{game} admin:clear:1 admin:season:1 challenge:cancel:1.1 dismiss"
    );
    for id in ["tap:1.1:0.0:z9", "tap:99999999999999999999.1:0.0:", "☃"] {
        assert_eq!(chidi.act(Action::Press(board, id)).await.update().text, board.text);
        abroad.act(Action::Press(board, id)).await.private();
    }
    for id in forged.split(' ') {
        chidi.act(Action::Press(board, id)).await.private();
        abroad.act(Action::Press(board, id)).await.private();
    }
    assert_eq!(Database::of(&stage).await.game(1).await.version, 0);
}

#[tokio::test]
async fn a_board_is_known_however_its_answer_comes_back() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut table = settled_table(&stage).await;
    let wait = Fault::RateLimited(Duration::from_millis(100));
    for fault in
        [wait, Fault::BadGateway, Fault::AnswerLost, Fault::AnswerEmpty, Fault::AnswerStalled]
    {
        fail(&stage, Route::Callback, [fault]);
        // On a busy machine a second try can be too late, and then the outbox shows the turn.
        let turn = table.any_turn();
        let event = table.mover().event(Action::Command(&format!("/dara move turn:{turn}")));
        event.deliver();
        table.game.play(turn).unwrap();
        let position = Some(*table.game.position());
        let place = &table.players[0].place;
        table.board = Board::read(
            &place.until_posted("the turn", |message| position_in(message) == position).await,
        );
        table.until_one_board().await;
        Database::of(&stage).await.until_outbox_is_empty().await;
    }
}

#[tokio::test]
async fn a_turn_whose_answer_is_too_late_is_shown_by_the_outbox() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = settled_table(&stage).await;
    let id = format!("tap:{}:0.0:c3", table.board.keyed());
    let tap = table.mover().event(Action::Press(&table.board.message, &id));
    stage.discord.world().answer_within = Duration::ZERO;
    stage.discord.world().calls.clear();
    tap.deliver();
    let is_shown = |board: &crate::standin::Message| board.text.contains("played `c3`");
    stage.discord.until_message(table.board.message.id, "the turn", is_shown).await;
    assert_eq!(
        Vec::from_iter(calls(&stage, Route::Callback).iter().map(|call| call.status)),
        [404]
    );
}

#[tokio::test]
async fn an_answer_that_discord_rejects_is_replaced_by_a_line_that_is_no_refusal() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = settled_table(&stage).await;
    // The second try is the same answer without its picture.
    fail(&stage, Route::Callback, [Fault::Rejected; 2]);
    assert!(table.mover().run("/dara rules").await.private().text.contains("would not show"));

    stage.discord.world().channel(table.board.message.channel).archived = true;
    let line = table.mover().press(&table.board.message, "c3").await.private();
    assert!(line.text.contains("still counts"), "{line:?}");
    assert_eq!(Database::of(&stage).await.game(table.board.game).await.turns, "c3");
}

#[tokio::test]
async fn deletions_go_by_token_while_one_lives_and_then_by_the_channel() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut table = settled_table(&stage).await;
    // The first turn also removes the challenger's ping.
    table.tap(table.any_turn()).await;
    Database::of(&stage).await.until_outbox_is_empty().await;
    for (expired, by_channel) in [(false, 0), (true, 1)] {
        stage.discord.world().calls.clear();
        if expired {
            stage.discord.world().expire_tokens();
        }
        table.type_turn(table.any_turn()).await;
        table.until_one_board().await;
        assert_eq!(calls(&stage, Route::TokenDelete).len(), 1);
        assert_eq!(calls(&stage, Route::Delete).len(), by_channel);
    }
}

#[tokio::test]
async fn retries_back_off_honour_retry_after_and_never_post_twice() {
    let (stage, _bot) = Stage::with_bot().await;
    let wait = Duration::from_millis(2500);
    fail(&stage, Route::Post, [Fault::RateLimited(wait), Fault::AnswerLost]);
    let table = settled_table(&stage).await;
    let posts = calls(&stage, Route::Post);
    assert_eq!(posts.len(), 4, "three tries at the ping, and the board below it");
    assert!(posts[1].at - posts[0].at >= wait, "{posts:?}");
    assert!(posts[2].at - posts[1].at >= Duration::from_millis(1900), "{posts:?}");
    let messages = table.players[0].place.messages();
    assert_eq!(messages.iter().filter(|message| message.text.contains("accepted")).count(), 1);
}

#[tokio::test]
async fn a_flood_of_reminders_keeps_to_fifty_calls_a_second() {
    let (stage, _bot) = Stage::with_bot().await;
    let places: Vec<_> = (0..80).map(|_| stage.discord.server()).collect();
    for batch in places.chunks(8) {
        let begin = async |place| {
            let mut table = Table::new(place).await;
            table.tap(table.any_turn()).await;
        };
        join_all(batch.iter().map(begin)).await;
    }
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    stage.discord.world().calls.clear();
    let start = std::time::Instant::now();
    database.let_pass(Duration::from_mins(6)).await;
    for place in &places {
        place.until_posted("a reminder", |message| message.text.contains("your turn in")).await;
    }
    for (earlier, call) in calls(&stage, Route::Post).iter().enumerate() {
        assert!(call.at - start >= Duration::from_millis(20) * earlier as u32);
    }
}

#[tokio::test]
async fn a_deleted_channel_ends_the_retries_and_the_game_moves() {
    let (stage, _bot) = Stage::with_bot().await;
    let thread = stage.discord.server().thread();
    let mut table = Table::new(&thread).await;
    let elsewhere = thread.neighbour();
    stage.discord.world().delete_channel(thread.channel);
    table.players = table.players.map(|player| player.at(&elsewhere));
    table.type_turn(table.any_turn()).await;
    table.tap(table.any_turn()).await;
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    assert_eq!(database.game(table.board.game).await.channel_id, elsewhere.channel);
}

#[tokio::test]
async fn a_tap_made_while_the_gateway_is_down_arrives_with_the_resume() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut table = settled_table(&stage).await;
    for outage in [Outage::Cut, Outage::Close(4000), Outage::Reconnect] {
        stage.discord.world().interrupt(outage);
        table.tap(table.any_turn()).await;
    }
    assert_eq!(stage.discord.world().logins, 1);
    assert!(stage.discord.world().resumes >= 3);
}

#[tokio::test]
async fn a_locked_database_gets_the_answer_busy_and_changes_nothing() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut table =
        Table::against_computer(&stage.discord.server().member("Amina"), Setup::default(), 1).await;
    let mut database = Database::of(&stage).await;
    database.execute("BEGIN IMMEDIATE").await;
    let answer = table.mover().attempt(Action::Command("/dara move turn:c3")).await;
    assert!(answer.unwrap().reply.is_busy());
    database.execute("ROLLBACK").await;
    table.tap("a1".parse().unwrap()).await;
    table.await_computer().await;
}

#[tokio::test]
async fn a_stop_does_not_wait_for_a_stalled_discord() {
    let (stage, bot) = Stage::with_bot().await;
    fail(&stage, Route::Post, [Fault::Stall]);
    let table = Table::just_begun(stage.discord.server().pair(), "variant:dara").await;
    let stalled = |world: &crate::standin::World| {
        world.calls.iter().any(|call| call.status == 0).then_some(())
    };
    stage.discord.until("the post", stalled).await;
    bot.signal("TERM").await;
    let (status, output) = bot.ended().await;
    assert!(status.success() && !output.contains("no answer came in time"), "{output}");

    let _bot = stage.start_bot().await;
    table.players[0]
        .place
        .until_posted("the ping", |message| message.text.contains("accepted"))
        .await;
}

#[tokio::test]
async fn a_limit_on_one_channel_holds_up_no_other() {
    let (stage, _bot) = Stage::with_bot().await;
    fail(&stage, Route::Post, [Fault::SharedLimit(Duration::from_mins(10))]);
    Table::just_begun(stage.discord.server().pair(), "variant:dara").await;
    stage.discord.until("the 429", |world| (world.rate_limited > 0).then_some(())).await;
    let elsewhere = stage.discord.server();
    Table::new(&elsewhere).await;
    elsewhere
        .until_posted("the ping", |message| !message.pinged.is_empty() && message.rows.is_empty())
        .await;
}
