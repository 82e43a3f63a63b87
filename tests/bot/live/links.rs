//! Who gets a link, what it opens, and how it ends.

use serde_json::json;

use super::page::{Page, ask_for_link, live_stage, secret_in};
use super::{play, seated};
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::Place;
use crate::table::Table;

#[tokio::test]
async fn it_is_off_until_the_host_gives_it_an_address() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = Table::new(&stage.discord.server()).await;
    let amina = &table.players[0];
    assert!(amina.run("/dara live").await.private().text.contains("The live board is off"));
    assert!(
        amina.press(&table.board.message, "More").await.private().control("Live board").is_none()
    );
}

#[tokio::test]
async fn an_onlooker_sees_the_game_and_can_do_nothing_and_a_stranger_gets_no_link() {
    let (stage, _bot, table, mut pages) = seated("variant:dara").await;
    let chidi = table.players[0].place.member("Chidi");
    let menu = chidi.press(&table.board.message, "More").await.private();
    let link = chidi.press(&menu, "Watch live").await.private();
    let mut onlooker = Page::open(&stage, &secret_in(&link).unwrap()).await.unwrap();
    onlooker.play("a1").await;
    assert!(onlooker.notice().await.contains("not playing"));
    play(&mut pages, ["c3"]).await;
    onlooker.until_turns(1).await;
    for part in ["legal", "offers", "actions"] {
        assert_eq!(onlooker.view[part], json!([]));
    }
    let stranger = Place::direct(&stage.discord).member("Dauda");
    let refusal = stranger.run("/dara live game:1").await;
    assert_eq!(refusal.message().unwrap().text, "There is no game 1 here.");
}

#[tokio::test]
async fn a_secret_is_not_stored_logged_or_posted_and_no_seed_gives_it_away() {
    let mut secrets = Vec::new();
    for _ in 0..2 {
        let (stage, bot, table, mut pages) = seated("variant:dara").await;
        let secret = ask_for_link(&table.players[0]).await;
        Page::open(&stage, &secret).await.unwrap();
        play(&mut pages, ["c3"]).await;
        for file in ["dara.db", "dara.db-wal"] {
            let bytes = std::fs::read(stage.folder().join(file)).unwrap();
            assert!(!String::from_utf8_lossy(&bytes).contains(&secret));
        }
        assert!(!bot.output().contains(&secret));
        let shown = stage.discord.world().shown.clone();
        assert!(
            shown.iter().all(|message| message.viewer.is_some() || secret_in(message).is_none())
        );
        secrets.push(secret);
    }
    assert!(secrets[0].len() == 32 && secrets[0] != secrets[1]);
}

#[tokio::test]
async fn a_link_ends_when_it_is_replaced_erased_or_old_and_so_do_its_pages() {
    let (stage, _bot, table, [mut white, mut black]) = seated("variant:dara").await;
    let [amina, bello] = &table.players;
    let is_dead =
        async |secret: &str| Page::open(&stage, secret).await.err() == Some("web-dead-link".into());
    assert!(is_dead("").await && is_dead(&"0".repeat(32)).await);

    let old = amina.run("/dara live").await.private();
    let new = secret_in(&amina.press(&old, "Replace my links").await.update()).unwrap();
    assert_eq!(white.closed().await, "web-dead-link");
    assert!(is_dead(&secret_in(&old).unwrap()).await && !is_dead(&new).await);

    let secret = ask_for_link(bello).await;
    let question = bello.press(&bello.run("/dara privacy").await.private(), "Erase my data").await;
    bello.press(question.message().unwrap(), "Erase for good").await;
    assert_eq!(black.closed().await, "web-dead-link");
    assert!(is_dead(&secret).await);

    let mut database = Database::of(&stage).await;
    assert_eq!(database.number("SELECT count(*) FROM links").await, 1);
    database.execute("UPDATE links SET made_at = made_at - 7 * 86400000").await;
    assert!(is_dead(&new).await);
}

#[tokio::test]
async fn a_page_has_its_members_language_and_theme_and_names_as_they_are_written() {
    let stage = live_stage().await;
    let (_bot, place) = (stage.start_bot().await, stage.discord.server());
    let name = "<b>*Amina*</b>";
    let mut players = [place.member(name), place.member("Bello")];
    let table = Table::between(players.clone(), "variant:dara").await;
    players[0].choose(&players[0].run("/dara settings").await.private(), "Sand").await;
    players[0].locale = "ar";
    let (own, mut other) =
        (Page::of(&stage, &players[0]).await, Page::of(&stage, &table.players[1]).await);
    assert_eq!(
        (&own.welcome["words"]["direction"], &own.welcome["theme"]["ripples"]),
        (&json!("rtl"), &json!(1.0))
    );
    other.press("resign").await;
    other.until(|page| !page.view["result"].is_null()).await;
    assert_eq!(other.view["players"][0]["name"], name);
}

#[tokio::test]
async fn a_restored_backup_brings_no_link_back() {
    let (stage, bot, table, _pages) = seated("variant:dara").await;
    let secret = ask_for_link(&table.players[0]).await;
    bot.stop().await;
    for arguments in [&["backup", "copy.db"][..], &["restore", "copy.db", "--yes"]] {
        let (status, output) = stage.spawn(stage.command().args(arguments)).ended().await;
        assert!(status.success(), "{output}");
    }
    let _bot = stage.start_bot().await;
    assert_eq!(Page::open(&stage, &secret).await.err().unwrap(), "web-dead-link");
}
