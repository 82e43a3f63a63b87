//! `/healthz` and `/metrics`.

use std::time::Duration;

use crate::harness::{Process, Stage};
use crate::standin::{Fault, Outage, PATIENCE};
use crate::table::Table;

pub async fn monitored(stage: &Stage) -> (Process, String) {
    let bot = stage.start(stage.command().env("DARA_METRICS_ADDR", "127.0.0.1:0")).await;
    let address = bot.until_logged("/metrics at ").await;
    (bot, address)
}

/// Waits until a page has a status, and each of some lines.
pub async fn until_served(url: &str, status: u16, lines: &[&str]) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let start = std::time::Instant::now();
    loop {
        let response = client.get(url).send().await.unwrap();
        let (served, text) = (response.status(), response.text().await.unwrap());
        if served == status && lines.iter().all(|wanted| text.lines().any(|line| line == *wanted)) {
            return;
        }
        assert!(start.elapsed() < PATIENCE, "{served}: {text}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

#[tokio::test]
async fn health_follows_the_gateway_down_and_up() {
    let stage = Stage::new().await;
    let (_bot, address) = monitored(&stage).await;
    let health = format!("{address}/healthz");
    until_served(&health, 200, &["gateway up", "database up"]).await;
    stage.discord.world().gateway_is_down = true;
    stage.discord.world().interrupt(Outage::Cut);
    until_served(&health, 503, &["gateway down", "database up"]).await;
    stage.discord.world().gateway_is_down = false;
    until_served(&health, 200, &["gateway up"]).await;
    let (logins, resumes) = {
        let world = stage.discord.world();
        (world.logins, world.resumes)
    };
    assert_eq!(logins + resumes, 2, "it came back once, by a resume or a login");
    Table::new(&stage.discord.server()).await;
}

#[tokio::test]
async fn health_tells_of_a_database_that_does_not_answer() {
    let stage = Stage::new().await;
    let (_bot, address) = monitored(&stage).await;
    crate::database::Database::of(&stage).await.execute("ALTER TABLE games RENAME TO gone").await;
    until_served(&format!("{address}/healthz"), 503, &["gateway up", "database down"]).await;
}

#[tokio::test]
async fn health_tells_of_a_log_that_cannot_be_synced() {
    let stage = Stage::new().await;
    let (_bot, address) = monitored(&stage).await;
    let (table, health) = (Table::new(&stage.discord.server()).await, format!("{address}/healthz"));
    let (log, aside) = (stage.folder().join("dara.db-wal"), stage.folder().join("aside"));
    std::fs::rename(&log, &aside).unwrap();
    // A folder in its place keeps a new connection from making another log.
    std::fs::create_dir(&log).unwrap();
    // A request that needs a new connection fails, and is made again.
    let typed = format!("/dara move turn:{}", table.any_turn());
    while table.mover().run(&typed).await.message().is_some_and(|it| it.text.contains("Sorry")) {}
    until_served(&health, 503, &["database down"]).await;
    std::fs::remove_dir(&log).unwrap();
    std::fs::rename(&aside, &log).unwrap();
    until_served(&health, 200, &["database up"]).await;
}

#[tokio::test]
async fn metrics_count_interactions_games_and_errors() {
    let stage = Stage::new().await;
    let (_bot, address) = monitored(&stage).await;
    let mut fault = Some(Fault::BadGateway);
    stage.discord.world().inject(move |call| fault.take_if(|_| call.route.is_by_channel()));
    Table::new(&stage.discord.server()).await;
    let figures = [
        r#"dara_interactions_total{kind="command",outcome="answered"} 1"#,
        r#"dara_interactions_total{kind="press",outcome="answered"} 1"#,
        r#"dara_discord_errors_total{cause="502"} 1"#,
        "dara_interaction_seconds_count 2",
        "dara_running_games 1",
        "dara_queued_searches 0",
        "dara_gateway_up 1",
        "dara_database_up 1",
    ];
    until_served(&format!("{address}/metrics"), 200, &figures).await;
}

#[tokio::test]
async fn an_address_that_is_taken_is_explained() {
    let stage = Stage::new().await;
    let taken = stage.discord.api_url().trim_start_matches("http://");
    let (status, output) =
        stage.spawn(stage.command().env("DARA_METRICS_ADDR", taken)).ended().await;
    assert!(!status.success() && output.contains("DARA_METRICS_ADDR"), "{output}");
}
