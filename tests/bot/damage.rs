//! Rows that cannot be read, and databases that are not the one that a message was posted from.

use std::fs;

use dara::rules::Setup;

use crate::board::Board;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::Action;
use crate::table::Table;

#[tokio::test]
async fn damaged_games_harm_only_themselves_are_reported_once_and_can_be_cleared() {
    const DAMAGED: u64 = 70;
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (first, moderator) = (Table::new(&place).await, place.moderator());
    let [amina, bello] = &first.players;
    Table::between([amina.clone(), bello.clone()], "variant:dra").await;
    for _ in 2..DAMAGED {
        place.member("Chidi").run("/dara play side:white").await.public();
    }
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    database
        .execute(
            "UPDATE games SET turns = 'c3 c3' WHERE id != 2; UPDATE games SET variant = '?' WHERE id = 2;
            UPDATE cards SET revision = 9, due_at = 0; UPDATE schedule SET due_at = 0",
        )
        .await;
    let (status, output) = stage.spawn(stage.command().arg("check")).ended().await;
    assert!(!status.success() && output.contains("(70 in all): game 1, game 2"), "{output}");

    let board = &first.board.message;
    assert!(amina.press(board, "c3").await.private().text.contains("Game 1 is damaged"));
    stage.discord.until_message(board.id, "the truth", |board| board.rows.is_empty()).await;
    assert!(amina.run("/dara games").await.private().text.contains("no running game"));
    let mut healthy = Table::against_computer(amina, Setup::default(), 1).await;
    healthy.type_turn(healthy.any_turn()).await;
    healthy.await_computer().await;

    let question = moderator.run("/dara-admin end game:1").await.private();
    moderator.press(&question, "End the game").await;
    database.until("SELECT void FROM games WHERE id = 1").await;
    let question = bello.press(&bello.run("/dara privacy").await.private(), "Erase my data").await;
    bello.press(&question.private(), "Erase for good").await;
    database.until("SELECT void FROM games WHERE id = 2").await;
    database.until_outbox_is_empty().await;
    let (_, output) = stage.spawn(stage.command().arg("check")).ended().await;
    assert!(output.contains("(68 in all): game 3"), "{output}");
    assert_eq!(bot.output().matches("a stored row is damaged").count() as u64, DAMAGED);
}

#[tokio::test]
async fn a_damaged_row_is_set_aside_and_goes_on_once_it_is_mended() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (amina, bello) = (place.moderator(), place.member("Bello"));
    let card = amina.run("/dara-tournament create name:Friday format:swiss").await.public();
    let challenge = amina.run("/dara challenge").await.public();
    let mut table = Table::new(&place).await;
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    database
        .execute(
            "UPDATE tournaments SET format = '?'; UPDATE challenges SET variant = '?';
            UPDATE games SET variant = '?', turn_since = 0; UPDATE schedule SET due_at = 0;
            UPDATE cards SET revision = revision + 1, due_at = 0 WHERE topic != 'game'",
        )
        .await;
    database.until("SELECT min(due_at) > 0 FROM (SELECT due_at FROM schedule UNION SELECT due_at FROM cards)").await;
    database
        .execute(
            "UPDATE tournaments SET format = 'swiss'; UPDATE challenges SET variant = 'dara';
            UPDATE games SET variant = 'dara'",
        )
        .await;
    assert!(bello.press(&card, "Join").await.update().text.contains("Bello"));
    Board::read(&bello.press(&challenge, "Accept").await.update());
    table.type_turn(table.any_turn()).await;
}

fn remove_database(stage: &Stage) {
    for name in ["dara.db", "dara.db-wal", "dara.db-shm"] {
        fs::remove_file(stage.folder().join(name)).ok();
    }
}

#[tokio::test]
async fn an_old_databases_controls_do_nothing_to_a_new_ones_games() {
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (amina, bello) = (place.moderator(), place.member("Bello"));
    let mut seen = Vec::new();
    let mut bot = Some(bot);
    for _ in 0..2 {
        let table = Table::between([amina.clone(), bello.clone()], "rated:false").await;
        let mut messages = vec![table.board.message];
        for line in ["dara resign", "dara puzzle", "dara-admin void game:1"] {
            messages.push(amina.run(&format!("/{line}")).await.private());
        }
        messages.extend([
            bello.run("/dara challenge").await.public(),
            bello.run("/dara draw").await.public(),
        ]);
        seen.push(messages);
        if seen.len() == 1 {
            bot.take().unwrap().stop().await;
            remove_database(&stage);
            bot = Some(stage.start_bot().await);
        }
    }
    let mut database = Database::of(&stage).await;
    let state = "SELECT (SELECT count(*) + sum(version) FROM games) + (SELECT count(accepted) FROM offers)
        + (SELECT sum(finished + length(turns) - at_stake) FROM puzzle_attempts) + count(closed) FROM challenges";
    let before = database.number(state).await;
    for message in &seen[0] {
        // These two belong to nothing that is stored.
        let is_bound = |id: &str| id != "dismiss" && !id.starts_with("play");
        let controls = Vec::from_iter(
            message.controls().filter(|control| control.enabled && is_bound(&control.id)),
        );
        for control in [controls[0], controls[controls.len() - 1]] {
            amina.act(Action::Press(message, &control.id)).await;
        }
    }
    // Without their keys.
    for id in ["tap:1:0:c3", "game:resign-now:1", "challenge:accept:2", "reveal:1"] {
        amina.act(Action::Press(&seen[0][0], id)).await.private();
    }
    assert_eq!(database.number(state).await, before);
}

#[tokio::test]
async fn a_board_from_after_the_backup_plays_no_turn_and_is_put_right() {
    let (stage, bot) = Stage::with_bot().await;
    let mut table = Table::new(&stage.discord.server()).await;
    Database::of(&stage).await.until_outbox_is_empty().await;
    assert!(stage.spawn(stage.command().args(["backup", "copy.db"])).ended().await.0.success());
    table.tap("a1".parse().unwrap()).await;
    bot.stop().await;
    remove_database(&stage);
    fs::copy(stage.folder().join("copy.db"), stage.database()).unwrap();
    let _bot = stage.start_bot().await;

    // The game reaches the same version again, by another turn.
    table.players[0].run("/dara move turn:e6").await.public();
    Database::of(&stage).await.until_outbox_is_empty().await;
    let old = &table.board.message;
    stage.discord.world().put((**old).clone());
    let shown = Board::read(&table.players[1].press(old, "c3").await.update());
    assert!(shown.message.text.contains("played `e6`"));
    assert_eq!(Database::of(&stage).await.game(1).await.turns, "e6");
}

#[tokio::test]
async fn a_board_that_cannot_be_noted_is_shown_in_private() {
    let (stage, _bot) = Stage::with_bot().await;
    let (table, mut database) =
        (Table::new(&stage.discord.server()).await, Database::of(&stage).await);
    database.until_outbox_is_empty().await;
    database.execute("BEGIN IMMEDIATE").await;
    let shown = Board::read(&table.players[0].run("/dara board").await.private());
    database.execute("ROLLBACK").await;
    assert_eq!(shown.position, table.board.position);
    assert_eq!(database.game(shown.game).await.message_id, Some(table.board.message.id));
}
