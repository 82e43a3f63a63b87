//! The analysis board, its uploads, and the computer's wait for a rated game.

use std::sync::Arc;

use dara::rules::{Game, Setup};

use crate::board::position_in;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Discord, Member, Message};
use crate::table::Table;
use crate::tactics::short_game;

/// The private answer, once any placeholder has been replaced.
async fn analyse(member: &Member, options: &str) -> Arc<Message> {
    let id = member.run(&format!("/dara analyse {options}")).await.private().id;
    member.place.discord.until_message(id, options, |it| !it.text.contains("Working")).await
}

#[tokio::test]
async fn an_uploaded_record_is_analysed_and_its_board_outlives_a_restart() {
    let (stage, bot) = Stage::with_bot().await;
    let amina = stage.discord.server().member("Amina");
    let record = "\u{feff}[Variant \"doki\"]\r\n\r\n1. c3 c4 2. b3";
    let file =
        stage.discord.attach(&Vec::from_iter(record.encode_utf16().flat_map(u16::to_le_bytes)));
    let board = analyse(&amina, &format!("file:{file}")).await;
    assert!(board.text.contains("Doki 5x6") && board.text.contains("**b3**"), "{}", board.text);
    assert_eq!(board.text.matches("chances").count(), 3);

    bot.kill().await;
    let _bot = stage.start_bot().await;
    amina.press(&board, "First").await.update();
    let is_guide = |it: &Message| it.text.contains("Opening guide");
    let guide = stage.discord.until_message(board.id, "the start", is_guide).await;
    let shared = amina.press(&guide, "Share").await.public();
    assert_eq!(position_in(&shared), position_in(&guide));
}

#[tokio::test]
async fn a_bad_upload_is_told_its_cause_and_only_the_stand_in_is_fetched_from() {
    let (stage, _bot) = Stage::with_bot().await;
    let (discord, amina) = (&stage.discord, stage.discord.server().member("Amina"));
    let padded = |bytes: usize| format!("c3{}", " ".repeat(bytes - 2)).into_bytes();
    let (limit, another) = (1 << 20, Discord::start().await);
    let used = discord.attach(&padded(limit));
    let understated = discord.attach(&padded(limit + 1)).replacen("1048577@", "10@", 1);
    for (file, words) in [
        (used.clone(), "**c3**"),
        (used, "did not give me that file"),
        (understated, "1 MiB"),
        (discord.attach(b"\x89PNG\0\0"), "not plain text"),
        (discord.attach(b""), "the game record is empty"),
        (discord.attach(b"1. c3 c3"), "Black's turn 1, c3, is illegal"),
        (discord.attach(b"1. c3 @everyone"), "@\u{200b}everyone"),
        (discord.attach(&padded(limit + 1)), "1 MiB"),
        (another.attach(b"c3"), "not on a host that I may fetch from"),
    ] {
        let answer = analyse(&amina, &format!("file:{file}")).await;
        assert!(answer.text.contains(words), "{words} is not in {}", answer.text);
    }
    // The one that was said to be too large, and the one on another host.
    assert_eq!([discord, &another].map(|it| it.world().attachments.len()), [1, 1]);
}

#[tokio::test]
async fn the_computer_waits_for_a_rated_game_even_across_a_restart() {
    let (stage, bot) = Stage::with_bot().await;
    let mut rated = Table::new(&stage.discord.server()).await;
    let (turns, mut game) = (short_game(Setup::default(), 0), Game::new(Setup::default().start()));
    rated.type_turns(&turns.turns()[..8]).await;
    turns.turns()[..8].iter().for_each(|&turn| game.play(turn).unwrap());

    let copier = rated.players[0].at(&stage.discord.server());
    let command = format!("/dara play level:1 side:black position:{}", game.position());
    let id = copier.run(&command).await.public().id;
    stage.discord.until_message(id, "the reason", |it| it.text.contains("rated game")).await;
    // A board whose post was never recorded is posted anew, as another message.
    Database::of(&stage).await.until_outbox_is_empty().await;
    bot.kill().await;
    let _bot = stage.start_bot().await;
    let question = rated.players[1].run("/dara resign").await.private();
    assert_eq!(position_in(&stage.discord.world().message(id).unwrap()), Some(*game.position()));
    rated.players[1].press(&question, "Resign").await;
    stage.discord.until_message(id, "the computer's turn", |it| it.text.contains("played")).await;
}
