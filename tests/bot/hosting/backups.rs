//! The database on the disk, and its backups.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, query_scalar};
use tokio::process::Command;

use super::{assert_says, fails, files_in, play, succeeds};
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::PATIENCE;

/// As a copy of the file alone would answer it.
async fn number_in_file(file: &Path, sql: &'static str) -> Option<i64> {
    let options = SqliteConnectOptions::new().filename(file).immutable(true);
    query_scalar(sql).fetch_one(&mut options.connect().await.ok()?).await.ok()
}

async fn games_in_file(file: &Path) -> Option<i64> {
    number_in_file(file, "SELECT count(*) FROM games").await
}

async fn until(what: &str, is_so: impl AsyncFn() -> bool) {
    let start = Instant::now();
    while !is_so().await {
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}

fn log_of(stage: &Stage) -> PathBuf {
    stage.folder().join("dara.db-wal")
}

fn put_released_database(stage: &Stage) -> &'static [u8] {
    let bytes = include_bytes!("../upgrade/0.2/dara.db");
    fs::write(stage.database(), bytes).unwrap();
    bytes
}

#[tokio::test]
async fn once_the_bot_is_idle_the_main_file_holds_everything_and_the_log_is_short() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut database = Database::of(&stage).await;
    database.execute("CREATE TABLE bulk AS SELECT zeroblob(8000000); DROP TABLE bulk").await;
    play(&stage, 5).await;
    let boards = "SELECT count(DISTINCT message_id) FROM cards";
    until("the games", async || number_in_file(&stage.database(), boards).await == Some(5)).await;
    until("a short log", async || log_of(&stage).metadata().unwrap().len() < 1 << 20).await;
}

#[tokio::test]
async fn a_hang_up_is_a_clean_stop_except_under_nohup() {
    let (stage, bot) = Stage::with_bot().await;
    play(&stage, 1).await;
    bot.signal("HUP").await;
    assert!(bot.ended().await.0.success());
    assert!(!log_of(&stage).exists());
    assert_eq!(games_in_file(&stage.database()).await, Some(1));

    let bot = stage.start(&mut in_shell(&stage, "trap '' HUP; exec \"$0\"")).await;
    bot.signal("HUP").await;
    play(&stage, 2).await;
    assert!(!bot.output().contains("Stopping"));
}

/// A shell script in the bot's folder and environment, with the program as `$0`.
fn in_shell(stage: &Stage, script: &str) -> Command {
    let (bot, mut shell) = (stage.command(), Command::new("/bin/sh"));
    let settings = bot.as_std().get_envs().filter_map(|(name, value)| Some((name, value?)));
    shell.env_clear().envs(settings).current_dir(stage.folder());
    shell.arg("-c").arg(script).arg(&stage.program);
    shell
}

#[tokio::test]
async fn each_start_names_its_database_and_makes_the_days_backup() {
    let (stage, bot) = Stage::with_bot().await;
    let path = stage.database().canonicalize().unwrap().display().to_string();
    assert_says(&bot.output(), &[&format!("{path} is new"), "Backed up to"]);
    play(&stage, 2).await;
    bot.stop().await;
    let folder = stage.folder().join("backups");
    let [first] = &files_in(&folder)[..] else { panic!() };
    fs::rename(first, folder.join("dara-2020-01-01-000000-daily.db")).unwrap();

    let bot = stage.start_bot().await;
    assert_says(&bot.output(), &[&format!("{path} holds 2 games")]);
    let latest = bot.until_logged("Backed up to ").await;
    assert_eq!(games_in_file(Path::new(&latest)).await, Some(2));
    assert_says(&succeeds(&stage, stage.command().arg("check")).await, &[&latest]);
    bot.stop().await;

    fs::remove_file(stage.database()).unwrap();
    for arguments in [&[][..], &["check"]] {
        let refusal = fails(&stage, stage.command().args(arguments)).await;
        assert_says(&refusal, &["latest backup holds 2 games", "`dara restore`"]);
    }
    assert!(!stage.database().exists());
}

#[tokio::test]
async fn a_backup_that_fails_is_in_the_log_and_fails_the_check_until_one_works() {
    let stage = Stage::new().await;
    let folder = stage.folder().join("backups");
    fs::write(&folder, "in the way").unwrap();
    assert_says(&fails(&stage, stage.command().arg("check")).await, &["cannot take backups"]);
    let bot = stage.start_bot().await;
    bot.until_logged("The daily backup failed").await;
    play(&stage, 1).await;
    bot.stop().await;
    fs::remove_file(&folder).unwrap();
    assert_says(&fails(&stage, stage.command().arg("check")).await, &["latest backup failed"]);

    stage.start_bot().await.until_logged("Backed up to").await;
    succeeds(&stage, stage.command().arg("check")).await;
}

#[tokio::test]
async fn backups_can_be_moved_or_turned_off() {
    let stage = Stage::new().await;
    stage.start(stage.command().env("DARA_BACKUPS", "off")).await.stop().await;
    let bot = stage.start(stage.command().env("DARA_BACKUPS", "other disk/dara")).await;
    bot.until_logged("there is no folder other disk").await;
    bot.stop().await;
    fs::create_dir(stage.folder().join("other disk")).unwrap();
    let bot = stage.start(stage.command().env("DARA_BACKUPS", "other disk/dara")).await;
    bot.until_logged("Backed up to").await;
    assert_eq!(files_in(&stage.folder().join("other disk/dara")).len(), 1);
    assert!(!stage.folder().join("backups").exists() && !stage.folder().join("off").exists());
}

#[tokio::test]
async fn a_migration_waits_for_a_good_token_and_a_backup() {
    let stage = Stage::new().await;
    let released = put_released_database(&stage);
    fails(&stage, stage.command().env("DISCORD_TOKEN", "a.mistyped.token")).await;
    let output = fails(&stage, stage.command().env("DARA_BACKUPS", "dara.db/copies")).await;
    assert_says(&output, &["could not be backed up"]);
    assert!(fs::read(stage.database()).unwrap() == released);

    let games = games_in_file(&stage.database()).await;
    let bot = stage.start_bot().await;
    let line = bot.until_logged("Backed up to ").await;
    let backup = Path::new(line.strip_suffix(" before migrating the database").unwrap());
    assert_eq!(number_in_file(backup, "SELECT max(version) FROM _sqlx_migrations").await, Some(8));
    assert_eq!(games_in_file(backup).await, games);
}

#[tokio::test]
async fn the_database_its_log_and_its_backups_are_the_owners_alone_old_ones_too() {
    for is_old in [false, true] {
        let stage = Stage::new().await;
        let folder = stage.folder().join("backups");
        if is_old {
            stage.start_bot().await.kill().await;
            for file in [files_in(stage.folder()), files_in(&folder)].concat() {
                fs::set_permissions(file, Permissions::from_mode(0o644)).unwrap();
            }
        }
        let _bot = stage.start(&mut in_shell(&stage, "umask 0; exec \"$0\"")).await;
        succeeds(&stage, &mut in_shell(&stage, "umask 0; exec \"$0\" backup mine.db")).await;
        let files = [files_in(stage.folder()), files_in(&folder)].concat();
        assert!(files.contains(&log_of(&stage)) && files.len() >= 6, "{files:?}");
        for file in files {
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{file:?}");
        }
    }
}

#[tokio::test]
async fn a_copy_laid_over_a_crashed_database_is_never_served_with_the_old_log() {
    for is_backup in [true, false] {
        let (stage, bot) = Stage::with_bot().await;
        play(&stage, 1).await;
        bot.stop().await;
        let copy = stage.folder().join("copy.db");
        if is_backup {
            succeeds(&stage, stage.command().args(["backup", "copy.db"])).await;
        } else {
            fs::copy(stage.database(), &copy).unwrap();
        }
        let bot = stage.start_bot().await;
        play(&stage, 2).await;
        bot.kill().await;
        // The kill must leave something in the log, which an idle bot may just have emptied.
        let mut writer = Database::of(&stage).await;
        writer.execute("UPDATE games SET spared_ms = 1").await;
        let log = fs::read(log_of(&stage)).unwrap();
        writer.close().await;
        fs::copy(&copy, stage.database()).unwrap();
        fs::write(log_of(&stage), &log).unwrap();

        for arguments in [&[][..], &["check"], &["backup", "mixed.db"]] {
            let output = fails(&stage, stage.command().args(arguments)).await;
            assert_says(&output, &["does not fit the old", "delete", "dara.db-wal"]);
        }
        assert!(fs::read(stage.database()).unwrap() == fs::read(&copy).unwrap());
        fs::remove_file(log_of(&stage)).unwrap();
        let bot = stage.start_bot().await;
        assert_says(&bot.output(), &["holds 1 game"]);
        play(&stage, 1).await;
        bot.kill().await;
        assert_says(&stage.start_bot().await.output(), &["holds 2 games"]);
    }
}

#[tokio::test]
async fn a_backup_takes_any_name_and_harms_no_other_file() {
    let stage = Stage::new().await;
    put_released_database(&stage);
    let games = games_in_file(&stage.database()).await;
    fs::write(stage.folder().join("copy.db.partial"), "mine").unwrap();
    let mut names =
        Vec::from(["copy.db", "file:copy.db", "a?mode=memory", ":memory:"].map(OsStr::new));
    // macOS has no such names.
    names.extend(cfg!(target_os = "linux").then_some(OsStr::from_bytes(b"caf\xe9.db")));
    for name in names {
        succeeds(&stage, stage.command().arg("backup").arg(name)).await;
        let plain = stage.folder().join("plain.db");
        fs::copy(stage.folder().join(name), &plain).unwrap();
        assert_eq!(games_in_file(&plain).await, games, "{name:?}");
        let mut restore = stage.command();
        succeeds(
            &stage,
            restore.env("DATABASE_URL", "other.db").args(["restore", "--yes"]).arg(name),
        )
        .await;
    }
    assert_eq!(fs::read(stage.folder().join("copy.db.partial")).unwrap(), b"mine");
}

#[tokio::test]
async fn of_several_backups_to_one_name_one_succeeds_and_is_whole() {
    let stage = Stage::new().await;
    put_released_database(&stage);
    let mut copied = 0;
    for backup in [(); 4].map(|()| stage.spawn(stage.command().args(["backup", "copy.db"]))) {
        let (status, output) = backup.ended().await;
        assert!(status.success() || output.contains("already exists"), "{output}");
        copied += u32::from(status.success());
    }
    assert_eq!((copied, files_in(stage.folder()).len()), (1, 2));
    let copy = stage.folder().join("copy.db");
    assert_eq!(games_in_file(&copy).await, games_in_file(&stage.database()).await);
}

#[tokio::test]
async fn a_full_disk_is_blamed_on_the_copy_and_leaves_no_part_of_it() {
    let stage = Stage::new().await;
    put_released_database(&stage);
    let script = "trap '' XFSZ; ulimit -f 100; exec \"$0\" backup copy.db";
    let output = fails(&stage, &mut in_shell(&stage, script)).await;
    assert_says(&output, &["cannot be written to copy.db"]);
    assert_eq!(files_in(stage.folder()), [stage.database()]);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_container_image_refuses_a_folder_that_would_not_last() {
    let stage = Stage::new().await;
    let in_memory = tempfile::tempdir_in("/dev/shm").unwrap();
    let mut bot = stage.command();
    bot.env("DARA_IN_CONTAINER", "1").current_dir(&in_memory);
    assert_says(&fails(&stage, &mut bot).await, &["is not a mounted volume"]);
    assert!(files_in(in_memory.path()).is_empty());
}
