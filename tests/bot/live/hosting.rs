//! The live board's settings, its limits, and what it sends a browser.

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::page::{Page, address, ask_for_link, live_stage};
use super::{play, seated};
use crate::harness::Stage;
use crate::table::Table;

/// The whole answer, as text.
async fn get(stage: &Stage, path: &str, header: &str) -> String {
    let (mut stream, mut answer) =
        (TcpStream::connect(address(stage)).await.unwrap(), String::new());
    stream
        .write_all(format!("GET {path} HTTP/1.1\r\nhost: dara\r\n{header}\r\n").as_bytes())
        .await
        .unwrap();
    stream.read_to_string(&mut answer).await.unwrap();
    answer
}

#[tokio::test]
async fn behind_a_proxy_links_have_its_address_and_plain_http_is_refused() {
    let mut stage = live_stage().await;
    stage.settings.push(("DARA_WEB_URL", "https://games.example/dara".into()));
    let _bot = stage.start_bot().await;
    let table = Table::new(&stage.discord.server()).await;
    assert!(
        table.players[0]
            .run("/dara live")
            .await
            .private()
            .text
            .contains("(https://games.example/dara/#")
    );
    let page = get(&stage, "/", "x-forwarded-proto: https\r\n").await;
    for part in ["200 OK", "default-src 'none'", "referrer-policy: no-referrer", "<!doctype html>"]
    {
        assert!(page.contains(part), "{part} in {page}");
    }
    assert!(get(&stage, "/", "x-forwarded-proto: http\r\n").await.contains("403 Forbidden"));
}

#[tokio::test]
async fn settings_that_would_leak_links_or_lead_nowhere_stop_the_start() {
    let stage = Stage::new().await;
    for (listens, url, cause) in [
        ("127.0.0.1:0", "http://games.example", "DARA_WEB_URL must begin with https://"),
        ("127.0.0.1:0", "games.example", "DARA_WEB_URL is not an address"),
        ("0.0.0.0:0", "", "set DARA_WEB_URL"),
        ("", "https://games.example", "set DARA_WEB_ADDR"),
    ] {
        let bot =
            stage.spawn(stage.command().env("DARA_WEB_ADDR", listens).env("DARA_WEB_URL", url));
        let (status, output) = bot.ended().await;
        assert!(!status.success() && output.contains(cause), "{output}");
    }
}

#[tokio::test]
async fn check_tries_the_way_that_members_take() {
    let stage = live_stage().await;
    let check = async |listens: &str, url: &str| {
        let mut command = stage.command();
        command.arg("check").env("DARA_WEB_ADDR", listens).env("DARA_WEB_URL", url);
        let (status, output) = stage.spawn(&mut command).ended().await;
        (status.success(), output.lines().find(|line| line.contains(" live ")).unwrap().to_owned())
    };
    assert!(matches!(check("", "").await, (true, line) if line.contains("off")));
    assert!(matches!(check("127.0.0.1:0", "").await, (true, line) if line.contains("is free")));
    let _bot = stage.start_bot().await;
    let address = address(&stage);
    assert!(
        matches!(check(&address, "").await, (true, line) if line.contains("leads to a running dara"))
    );
    let mut command = stage.command();
    command.arg("check").env("DARA_WEB_ADDR", &address);
    assert!(stage.spawn(&mut command).ended().await.1.contains("only on this machine"));
    let astray = check(&address, &format!("http://{address}/elsewhere")).await;
    assert!(matches!(astray, (false, line) if line.contains("404")));

    let other = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let taken = other.local_addr().unwrap().to_string();
    tokio::spawn(axum::serve(other, axum::Router::new()).into_future());
    assert!(matches!(check(&taken, "").await, (false, line) if line.contains("Set DARA_WEB_ADDR")));
}

#[tokio::test]
async fn past_each_limit_a_page_is_refused_and_the_game_goes_on() {
    let (stage, _bot, table, mut pages) = seated("variant:dara").await;
    let secret = ask_for_link(&table.players[0].place.member("Chidi")).await;
    let mut audience = Vec::new();
    for _ in 0..20 {
        audience.push(Page::open(&stage, &secret).await.unwrap());
    }
    assert_eq!(Page::open(&stage, &secret).await.err().unwrap(), "web-too-many-pages");
    audience[0].send(json!({ "type": "shown", "stamp": "1".repeat(1024) })).await;
    audience[1].send(json!({ "type": "resign" })).await;
    for _ in 0..401 {
        audience[2].send(json!({ "type": "shown", "stamp": "" })).await;
    }
    for (page, reason) in
        audience.iter_mut().zip(["web-bad-message", "web-bad-message", "web-too-fast"])
    {
        assert_eq!(page.closed().await, reason);
    }
    // The rest of the audience reads nothing meanwhile.
    play(&mut pages, ["c3", "c4"]).await;
    audience[3].until_turns(2).await;
}

#[tokio::test]
async fn connections_that_show_no_link_are_limited_and_dropped() {
    let (stage, _bot, _table, mut pages) = seated("variant:dara").await;
    let mut idle = Vec::new();
    for _ in 0..520 {
        idle.push(TcpStream::connect(address(&stage)).await.unwrap());
    }
    play(&mut pages, ["c3"]).await;
    let mut refused = 0;
    for mut stream in idle {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).await.unwrap();
        refused += usize::from(answer.contains("503"));
    }
    assert_eq!(refused, 520 - 512);
    assert!(get(&stage, "/", "").await.contains("200 OK"));
}

#[tokio::test]
async fn a_page_in_view_that_falls_silent_is_closed_and_a_hidden_one_is_given_longer() {
    let stage = live_stage().await;
    let _bot = stage.start_bot().await;
    let mut table = Table::new(&stage.discord.server()).await;
    let secret = ask_for_link(&table.players[1]).await;
    let mut hidden = Page::connect(&stage, &secret, false).await.unwrap();
    let mut in_view = Page::connect(&stage, &secret, true).await.unwrap();
    assert_eq!(in_view.closed().await, "web-offline");
    table.type_turn(table.any_turn()).await;
    hidden.until_turns(1).await;
}
