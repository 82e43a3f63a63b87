//! What a host does: settings, `dara check` and the command line.

mod backups;
mod restore;
mod setup;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use tokio::io::AsyncWriteExt;
use tokio::net::TcpListener;
use tokio::process::Command;

use crate::harness::Stage;
use crate::standin::{BOT_ID, BOT_TOKEN, Member};

async fn succeeds(stage: &Stage, command: &mut Command) -> String {
    let (status, output) = stage.spawn(command).ended().await;
    assert!(status.success(), "{status}: {output}");
    output
}

async fn fails(stage: &Stage, command: &mut Command) -> String {
    let (status, output) = stage.spawn(command).ended().await;
    assert_eq!(status.code(), Some(1), "{output}");
    output
}

/// Runs a command with some text on its standard input. Gives whether it succeeded, and its output.
async fn answering(command: &mut Command, typed: &str) -> (bool, String) {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(typed.as_bytes()).await.unwrap();
    let ended = child.wait_with_output().await.unwrap();
    let output = String::from_utf8([ended.stdout, ended.stderr].concat()).unwrap();
    assert!(!output.contains(BOT_TOKEN) && !output.contains("panicked"), "{output}");
    (ended.status.success(), output)
}

/// Without folders, in order.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files = Vec::from_iter(paths.filter(|path| path.is_file()));
    files.sort();
    files
}

/// Begins some games.
async fn play(stage: &Stage, games: usize) {
    for _ in 0..games {
        stage.discord.server().member("Dauda").run("/dara play side:white").await.public();
    }
}

#[track_caller]
fn assert_says(output: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(output.contains(phrase), "{phrase:?} is not in:\n{output}");
    }
}

#[tokio::test]
async fn check_gives_the_invite_link_and_changes_nothing() {
    let stage = Stage::new().await;
    let output = succeeds(&stage, stage.command().arg("check")).await;
    let link = format!("https://discord.com/oauth2/authorize?client_id={BOT_ID}&");
    assert_says(&output, &[&link, "dara.db does not exist yet"]);
    assert_eq!(fs::read_dir(stage.folder()).unwrap().count(), 0);
}

#[tokio::test]
async fn check_names_everything_that_is_wrong() {
    let stage = Stage::new().await;
    fs::write(stage.database(), "these are my notes, and not a database").unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut check = stage.command();
    check.arg("check").env("DISCORD_TOKEN", "an.old.token");
    check.env("DARA_METRICS_ADDR", taken.local_addr().unwrap().to_string());
    let output = fails(&stage, &mut check).await;
    assert_says(&output, &["cannot listen", "is damaged", "Reset Token", "3 things to mend"]);
    assert!(!output.contains("an.old.token") && !output.contains("authorize"), "{output}");
}

#[tokio::test]
async fn check_passes_beside_a_running_bot() {
    let stage = Stage::new().await;
    let bot = stage.start(stage.command().env("DARA_METRICS_ADDR", "127.0.0.1:0")).await;
    let address = bot.until_logged("/metrics at http://").await;
    let output =
        succeeds(&stage, stage.command().arg("check").env("DARA_METRICS_ADDR", address)).await;
    assert_says(&output, &["served by a running dara", "is sound"]);
}

#[tokio::test]
async fn the_bot_starts_from_a_file_that_powershell_wrote() {
    let stage = Stage::new().await;
    fs::create_dir(stage.folder().join("my games")).unwrap();
    let text = format!(
        "\u{feff}# Réglages\r\nexport DISCORD_TOKEN = \"Bot {BOT_TOKEN}\"\r\n\
         DATABASE_URL=my games/club 1.db\r\nDARA_THREADS=\r\n"
    );
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(stage.folder().join(".env"), bytes).unwrap();
    stage.start(stage.command().env_remove("DISCORD_TOKEN")).await.stop().await;
    assert!(stage.folder().join("my games/club 1.db").is_file());
}

#[tokio::test]
async fn a_faulty_line_is_named_before_anything_starts() {
    let stage = Stage::new().await;
    fs::write(stage.folder().join(".env"), format!("DISCORD_TOKEN=\n{BOT_TOKEN}\n")).unwrap();
    for arguments in [&[][..], &["check"], &["backup", "copy.db"]] {
        let output = fails(&stage, stage.command().args(arguments)).await;
        assert_says(&output, &["line 2 of .env"]);
    }
    assert!(!stage.database().exists());
}

#[tokio::test]
async fn check_without_a_token_points_to_the_demo() {
    let stage = Stage::new().await;
    fs::write(stage.folder().join(".env"), include_str!("../../../.env.example")).unwrap();
    let output = fails(&stage, stage.command().env_remove("DISCORD_TOKEN").arg("check")).await;
    assert_says(&output, &["DISCORD_TOKEN is not set", "`dara demo`", "1 thing to mend"]);
}

/// A chequered pattern, so that no drop makes three in a row.
const DROPS: [&str; 16] = [
    "a1", "b1", "c1", "d1", "e1", "a2", "b2", "c2", "d2", "e2", "a3", "b3", "c3", "d3", "e3", "a4",
];

async fn drop_counter(players: &[Member; 2], turn: usize) {
    players[turn % 2].run(&format!("/dara move turn:{}", DROPS[turn])).await.public();
}

#[tokio::test]
async fn a_backup_made_during_play_restores_and_plays_on() {
    const BEFORE: usize = 4;
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let players = place.pair();
    let invitation = players[0].run("/dara challenge side:white").await.public();
    players[1].press(&invitation, "Accept").await;
    for turn in 0..BEFORE {
        drop_counter(&players, turn).await;
    }

    let backup = stage.spawn(stage.command().args(["backup", "the copy.db"]));
    for turn in BEFORE..DROPS.len() - 2 {
        drop_counter(&players, turn).await;
    }
    let (status, output) = backup.ended().await;
    assert!(status.success(), "{output}");
    drop_counter(&players, DROPS.len() - 2).await;
    let again = fails(&stage, stage.command().args(["backup", "the copy.db"])).await;
    assert_says(&again, &["already exists"]);

    bot.kill().await;
    succeeds(&stage, stage.command().args(["restore", "the copy.db", "--yes"])).await;
    assert_says(&succeeds(&stage, stage.command().arg("check")).await, &["is sound"]);
    let _bot = stage.start_bot().await;

    let export = players[0].run("/dara export").await;
    let record: dara::rules::Record = export.message().unwrap().file_text().parse().unwrap();
    let turns: Vec<String> = record.game().turns().iter().map(ToString::to_string).collect();
    assert!((BEFORE..DROPS.len() - 1).contains(&turns.len()), "{turns:?}");
    assert_eq!(turns, DROPS[..turns.len()]);
    drop_counter(&players, turns.len()).await;
}

#[tokio::test]
async fn a_backup_of_nothing_makes_no_file() {
    let stage = Stage::new().await;
    let output = fails(&stage, stage.command().args(["backup", "copy.db"])).await;
    assert_says(&output, &["there is no database at dara.db"]);
    assert_eq!(fs::read_dir(stage.folder()).unwrap().count(), 0);
}

#[tokio::test]
async fn help_lists_every_command_and_setting() {
    let stage = Stage::new().await;
    let help = succeeds(&stage, stage.command().arg("--help")).await;
    let (for_hosts, for_the_lab) = help.split_once("Commands for the lab:").unwrap();
    for (list, commands) in [
        (for_hosts, "setup check backup restore demo"),
        (for_the_lab, "perft render replay review engine match train bench"),
    ] {
        for line in commands.split(' ').map(|command| format!("\n  {command} ")) {
            assert!(list.contains(&line) && help.matches(&line).count() == 1, "{line} in {help}");
        }
    }
    let example =
        include_str!("../../../.env.example").lines().filter(|line| !line.starts_with('#'));
    for (setting, _) in example.filter_map(|line| line.split_once('=')) {
        assert_says(&help, &[setting]);
        assert_says(include_str!("../../../docs/hosting.md"), &[setting]);
    }
    let version = succeeds(&stage, stage.command().arg("--version")).await;
    assert_eq!(version, format!("dara {}\n", env!("CARGO_PKG_VERSION")));
}

#[tokio::test]
async fn perft_prints_the_count_and_minds_no_closed_stdout() {
    const PERFT: [&str; 3] = ["perft", "2", "dara ...../...../...../...../...../..... w 12 12 0"];
    let stage = Stage::new().await;
    assert_eq!(succeeds(&stage, stage.command().args(PERFT)).await, "870\n");

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let child = stage.command().args(PERFT).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
    let ended = child.wait_with_output().await.unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
}
