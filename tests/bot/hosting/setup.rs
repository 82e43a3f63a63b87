//! `dara setup`, and the application that a database belongs to.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use dara::rules::Setup;
use tokio::process::Command;

use super::{answering, assert_says, fails, files_in, play, succeeds};
use crate::board::Board;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{BOT_ID, BOT_TOKEN};
use crate::table::Table;
use crate::tactics::{dice, greedy, short_game};

fn without_token(stage: &Stage) -> Command {
    let mut command = stage.command();
    command.env_remove("DISCORD_TOKEN");
    command
}

async fn setup(stage: &Stage, typed: &str) -> (bool, String) {
    answering(without_token(stage).arg("setup"), typed).await
}

#[tokio::test]
async fn a_pasted_token_is_tried_saved_in_private_and_starts_the_bot() {
    let stage = Stage::new().await;
    let file = stage.folder().join(".env");
    fs::write(&file, "SHOP_NAME='Amina'\r\nDISCORD_TOKEN: old one\r\nDARA_THREADS=1").unwrap();
    let (is_done, output) = setup(&stage, &format!(" \"Bot {BOT_TOKEN}\"\r\n")).await;
    assert!(is_done, "{output}");
    assert_says(&output, &["developers/applications", &format!("authorize?client_id={BOT_ID}")]);
    let saved = format!("SHOP_NAME='Amina'\r\nDISCORD_TOKEN={BOT_TOKEN}\r\nDARA_THREADS=1");
    assert_eq!(fs::read_to_string(&file).unwrap(), saved);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
    stage.start(&mut without_token(&stage)).await.stop().await;
}

#[tokio::test]
async fn what_is_no_token_is_named_and_nothing_is_written() {
    let stage = Stage::new().await;
    for (typed, words) in [
        ("", "no token was given"),
        ("my s3cr3t\n", "holds a space"),
        ("an.old.s3cr3t\n", "Reset Token"),
        ("a.new.s3cr3ta.new.s3cr3t\n", "more than once"),
        ("s3cr3t0123456789abcdefghijklmnop\n", "client secret"),
    ] {
        let (is_done, output) = setup(&stage, typed).await;
        assert!(!is_done && output.contains(words) && !output.contains("s3cr3t"), "{output}");
    }
    assert!(files_in(stage.folder()).is_empty());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_start_in_a_terminal_asks_for_a_token_that_is_missing_faulty_or_reset() {
    let stage = Stage::new().await;
    for token in ["", "your token here", "an.old.s3cr3t"] {
        let bot = stage.spawn(stage.command_in_terminal().env("DISCORD_TOKEN", token));
        bot.until_logged("Paste the token").await;
        assert_eq!(bot.output().contains("may have been reset"), token.contains('.'));
    }
    assert!(!stage.start(&mut stage.command_in_terminal()).await.output().contains("Paste"));
}

#[tokio::test]
async fn a_file_that_notepad_misnamed_is_noticed_and_taken_over() {
    let stage = Stage::new().await;
    let text = format!("DISCORD_TOKEN={BOT_TOKEN}\nDATABASE_URL=club.db\n");
    fs::write(stage.folder().join(".env.txt"), &text).unwrap();
    assert_says(&fails(&stage, &mut without_token(&stage)).await, &[".env.txt"]);
    let (is_done, output) = setup(&stage, "\n").await;
    assert!(is_done && output.contains(".env.txt"), "{output}");
    assert_eq!(files_in(stage.folder()), [stage.folder().join(".env")]);
    assert_eq!(fs::read_to_string(stage.folder().join(".env")).unwrap(), text);
}

#[tokio::test]
async fn another_applications_token_is_refused_until_setup_moves_the_database() {
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let players = place.pair();
    let mut table = Table::between(players, "clock:1m").await;
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    bot.stop().await;
    database.execute("UPDATE application SET id = 7, name = 'Old Dara'").await;
    let logins = stage.discord.world().logins;
    for arguments in [&[][..], &["check"]] {
        let refusal = fails(&stage, stage.command().args(arguments)).await;
        assert_says(&refusal, &["belongs to the application \"Old Dara\"", "`dara setup`"]);
    }
    assert_eq!(stage.discord.world().logins, logins);

    let (is_done, output) = setup(&stage, &format!("{BOT_TOKEN}\n")).await;
    assert!(!is_done && output.contains("holds 1 game") && output.contains("Move it"), "{output}");
    assert!(!stage.folder().join(".env").exists());
    let (is_done, output) = setup(&stage, &format!("{BOT_TOKEN}\nyes\n")).await;
    assert!(is_done, "{output}");
    assert_eq!(database.number("SELECT count(paused_at) FROM games").await, 1);

    let _bot = stage.start(&mut without_token(&stage)).await;
    let board = table.players[0].run("/dara board").await.public();
    assert_eq!(Board::read(&board).position, table.board.position);
    table.type_turn(table.any_turn()).await;
}

#[tokio::test]
async fn the_applications_privacy_policy_is_linked_or_missed() {
    const POLICY: &str = "https://example.org/dara_privacy";
    let stage = Stage::new().await;
    assert_says(&succeeds(&stage, stage.command().arg("check")).await, &["no privacy policy"]);
    stage.discord.world().privacy_policy = Some(POLICY.to_owned());
    assert_says(&succeeds(&stage, stage.command().arg("check")).await, &[POLICY]);
    let _bot = stage.start_bot().await;
    let page = stage.discord.server().member("Amina").run("/dara privacy").await.private();
    assert_says(&page.text, &[&format!("<{POLICY}>")]);
}

/// Release archives are tried with this too: `DARA_PROGRAM` names the unpacked program, or a script
/// that runs it under an emulator.
#[tokio::test]
async fn from_an_empty_folder_to_whole_games_a_crash_and_a_restore() {
    let stage = Stage::new().await;
    let (is_done, output) = setup(&stage, &format!("{BOT_TOKEN}\n")).await;
    assert!(is_done, "{output}");
    let bot = stage.start(&mut without_token(&stage)).await;
    let mut rated = Table::new(&stage.discord.server()).await;
    for &turn in short_game(Setup::default(), 0).turns() {
        rated.tap(turn).await;
    }
    let (amina, mut dice) = (&rated.players[0], dice(0));
    let mut table = Table::against_computer(amina, Setup::default(), 1).await;
    while !table.is_over() {
        table.tap(greedy(table.game.position(), &mut dice)).await;
        if !table.is_over() {
            table.await_computer().await;
        }
    }
    succeeds(&stage, without_token(&stage).args(["backup", "café.db"])).await;
    play(&stage, 1).await;
    bot.kill().await;

    succeeds(&stage, without_token(&stage).args(["restore", "café.db", "--yes"])).await;
    let checked = succeeds(&stage, without_token(&stage).arg("check")).await;
    assert_says(&checked, &["games so far: 2", "the latest is"]);
    let _bot = stage.start(&mut without_token(&stage)).await;
    assert_says(&amina.run("/dara leaderboard").await.public().text, &["Amina", "1662"]);
}
