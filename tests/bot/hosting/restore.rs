//! `dara restore`.

use std::fs;

use super::{answering, assert_says, fails, files_in, play, succeeds};
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Member, Message};
use crate::table::Table;

async fn back_up(stage: &Stage, file: &str) {
    succeeds(stage, stage.command().args(["backup", file])).await;
}

async fn restore(stage: &Stage, file: &str) -> String {
    succeeds(stage, stage.command().args(["restore", file, "--yes"])).await
}

async fn erase(member: &Member) {
    let page = member.run("/dara privacy").await.private();
    let question = member.press(&page, "Erase my data").await.private();
    member.press(&question, "Erase for good").await;
    let is_done = |page: &Message| page.text.contains("been erased");
    member.place.discord.until_message(question.id, "the erasure", is_done).await;
}

fn holds_name(stage: &Stage, name: &str) -> bool {
    fs::read(stage.database()).unwrap().windows(name.len()).any(|bytes| bytes == name.as_bytes())
}

#[tokio::test]
async fn it_waits_for_the_bot_to_stop_says_what_is_lost_asks_and_can_be_undone() {
    let (stage, bot) = Stage::with_bot().await;
    let mut table = Table::new(&stage.discord.server()).await;
    table.type_turn(table.any_turn()).await;
    back_up(&stage, "backups/dara-2999-01-01-000000-daily.db").await;
    play(&stage, 2).await;
    assert_says(&fails(&stage, stage.command().args(["restore", "--yes"])).await, &["in use"]);
    bot.kill().await;

    let before = fs::read(stage.database()).unwrap();
    for answer in ["", "no\n"] {
        let (is_done, output) = answering(stage.command().arg("restore"), answer).await;
        assert_says(
            &output,
            &["2999", "holds 1 game, as of", "holds 3 games", "2 games begun", "--yes"],
        );
        assert!(!is_done && fs::read(stage.database()).unwrap() == before);
    }
    let (is_done, output) = answering(stage.command().arg("restore"), "Yes\r\n").await;
    assert!(is_done, "{output}");
    let bot = stage.start_bot().await;
    assert_says(&bot.output(), &["holds 1 game"]);
    table.type_turn(table.any_turn()).await;
    bot.stop().await;

    let kept = output.split_once("days, as ").unwrap().1.split_once(". Restore").unwrap().0;
    restore(&stage, kept).await;
    let old = stage.folder().join("dara-2020-01-01-000000-replaced.db");
    fs::rename(kept, &old).unwrap();
    let bot = stage.start_bot().await;
    assert_says(&bot.output(), &["holds 3 games"]);
    bot.stop().await;
    let is_replaced = |file: &&std::path::PathBuf| file.to_string_lossy().ends_with("replaced.db");
    assert!(!old.exists() && files_in(stage.folder()).iter().filter(is_replaced).count() == 1);
}

#[tokio::test]
async fn what_is_no_sound_backup_is_refused_and_changes_nothing() {
    let stage = Stage::new().await;
    assert_says(&fails(&stage, stage.command().arg("restore")).await, &["there is no backup in"]);
    stage.start_bot().await.stop().await;
    back_up(&stage, "sound.db").await;
    let sound = fs::read(stage.folder().join("sound.db")).unwrap();
    fs::write(stage.folder().join("half.db"), &sound[..sound.len() / 2]).unwrap();
    fs::write(stage.folder().join("empty.db"), "").unwrap();
    fs::write(stage.folder().join("notes.db"), "these are my notes").unwrap();
    let before = (fs::read(stage.database()).unwrap(), files_in(stage.folder()));
    for (file, words) in [
        ("half.db", "half.db is damaged"),
        ("empty.db", "not a backup"),
        ("notes.db", "not a database"),
        ("missing.db", "missing.db cannot be copied"),
        ("backups", "not a file"),
        ("./dara.db", "the database itself"),
    ] {
        assert_says(
            &fails(&stage, stage.command().args(["restore", file, "--yes"])).await,
            &[words],
        );
    }
    assert!((fs::read(stage.database()).unwrap(), files_in(stage.folder())) == before);
}

#[tokio::test]
async fn those_who_erased_their_data_since_are_erased_again_and_nobody_else() {
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    back_up(&stage, "nobody.db").await;
    let mut table = Table::new(&place).await;
    table.win_by_resignation().await;
    let chidi = place.member("Chidi");
    chidi.run("/dara play side:white").await.public();
    back_up(&stage, "three.db").await;
    erase(&table.players[0]).await;
    erase(&chidi).await;
    back_up(&stage, "backups/dara-2999-01-01-000000-daily.db").await;
    bot.stop().await;

    // With the database destroyed, the later backup still knows.
    for is_destroyed in [false, true] {
        if is_destroyed {
            let is_copy = |file: &std::path::PathBuf| file.to_string_lossy().contains("replaced");
            files_in(stage.folder())
                .into_iter()
                .filter(is_copy)
                .for_each(|file| fs::remove_file(file).unwrap());
            fs::write(stage.database(), "scribbled over").unwrap();
        }
        assert_says(&restore(&stage, "three.db").await, &["erased again: 2"]);
        assert_eq!(
            ["Amina", "Bello", "Chidi"].map(|name| holds_name(&stage, name)),
            [false, true, false]
        );
    }

    // After an earlier backup, newcomers get the ids that those two had.
    restore(&stage, "nobody.db").await;
    let bot = stage.start_bot().await;
    Table::new(&place).await;
    back_up(&stage, "newcomers.db").await;
    bot.stop().await;
    assert!(!restore(&stage, "newcomers.db").await.contains("erased again"));
    assert!(holds_name(&stage, "Amina"));
}

#[tokio::test]
async fn an_older_releases_backup_keeps_its_format_unless_someone_must_be_erased() {
    let stage = Stage::new().await;
    fs::write(stage.folder().join("old.db"), include_bytes!("../upgrade/0.2/dara.db")).unwrap();
    assert_says(&restore(&stage, "old.db").await, &["nothing will be lost"]);
    let mut database = Database::of(&stage).await;
    assert_eq!(database.number("SELECT max(version) FROM _sqlx_migrations").await, 8);
    let hauwa = "SELECT user_id FROM players JOIN members ON player_id = id WHERE name = 'Hauwa'";
    let id = database.number(hauwa).await.cast_unsigned();
    database.close().await;

    let bot = stage.start_bot().await;
    erase(&Member { id, ..stage.discord.server().member("Hauwa") }).await;
    bot.stop().await;
    assert_says(&restore(&stage, "old.db").await, &["erased again: 1"]);
    assert!(!holds_name(&stage, "Hauwa"));
}

#[tokio::test]
async fn a_killed_bots_files_move_to_a_new_machine_whole() {
    let (old, bot) = Stage::with_bot().await;
    play(&old, 3).await;
    bot.kill().await;
    let new = Stage::new().await;
    restore(&new, old.database().to_str().unwrap()).await;
    assert_says(&new.start_bot().await.output(), &["holds 3 games"]);
}
