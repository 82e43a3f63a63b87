//! A gateway that is refused, closes, hangs or falls silent, and what that does to clocks.

use std::time::{Duration, Instant};

use crate::database::Database;
use crate::harness::Stage;
use crate::monitoring::{monitored, until_served};
use crate::standin::{Message, Outage, Place, World};
use crate::table::Table;

/// A game in which the clock runs, on a board that is known to be up to date.
async fn timed_table(stage: &Stage, place: &Place, clock: &str) -> Table {
    let players = place.pair();
    let mut table = Table::between(players, &format!("clock:{clock}")).await;
    for _ in 0..4 {
        table.tap(table.any_turn()).await;
    }
    Database::of(stage).await.until("SELECT count(paused_at) = 0 FROM games").await;
    table
}

fn is_lost_on_time(board: &Message) -> bool {
    board.text.contains("ran out of time")
}

#[tokio::test]
async fn a_silent_shard_stops_its_own_clocks_and_no_others() {
    let stage = Stage::new().await;
    stage.discord.world().shards = 2;
    let (bot, address) = monitored(&stage).await;
    let mut tables = Vec::new();
    for server in [1000 << 22, 1001 << 22] {
        stage.discord.world().join_server(server);
        tables.push(timed_table(&stage, &Place::channel_in(&stage.discord, server), "5m").await);
    }
    let [healthy, silent] = &mut tables[..] else { panic!() };

    stage.discord.world().silent_shards.insert(1);
    until_served(&format!("{address}/healthz"), 503, &["gateway down"]).await;
    // Both deadlines pass during the silence.
    let mut database = Database::of(&stage).await;
    database.set_time_left(Duration::ZERO).await;
    healthy.players[0].place.until_posted("the flag", is_lost_on_time).await;
    bot.until_logged("does not answer").await;
    assert_eq!(database.game(silent.board.game).await.reason, None);

    // The silence is refunded. It lasted at least the 6 s after which a shard counts as down.
    let since = format!("SELECT turn_since FROM games WHERE id = {}", silent.board.game);
    let before = database.number(&since).await;
    stage.discord.world().silent_shards.clear();
    database.until(&format!("SELECT ({since}) >= {before} + 6000")).await;
    database.set_time_left(Duration::ZERO).await;
    silent.players[0].place.until_posted("the flag", is_lost_on_time).await;
}

#[tokio::test]
async fn a_resume_that_hangs_is_noticed_and_outlived() {
    let stage = Stage::new().await;
    let (bot, address) = monitored(&stage).await;
    stage.discord.world().gateway_hangs = true;
    stage.discord.world().interrupt(Outage::Reconnect);
    until_served(&format!("{address}/healthz"), 503, &["gateway down"]).await;
    bot.until_logged("no answer came in time").await;
    stage.discord.world().gateway_hangs = false;
    until_served(&format!("{address}/healthz"), 200, &["gateway up"]).await;
    Table::new(&stage.discord.server()).await;
}

#[tokio::test]
async fn a_refused_websocket_is_named_by_the_log_and_by_check() {
    let stage = Stage::new().await;
    stage.discord.world().gateway_is_down = true;
    let (status, output) = stage.spawn(stage.command().arg("check")).ended().await;
    assert!(!status.success() && output.contains("WebSocket"), "{output}");
    stage.spawn(&mut stage.command()).until_logged("the WebSocket to its gateway").await;
}

/// The clocks that a board shows in figures, such as `4:06`.
fn clocks_on(board: &Message) -> Vec<Duration> {
    let clock = |word: &str| {
        let (minutes, seconds) = word.split_once(':')?;
        Some(
            Duration::from_mins(minutes.parse().ok()?) + Duration::from_secs(seconds.parse().ok()?),
        )
    };
    board
        .text
        .split(|letter: char| !letter.is_ascii_digit() && letter != ':')
        .filter_map(clock)
        .collect()
}

#[tokio::test]
async fn a_total_clock_survives_a_kill() {
    let (stage, bot) = Stage::with_bot().await;
    let began = Instant::now();
    let mut table = timed_table(&stage, &stage.discord.server(), "5+3").await;
    let mut database = Database::of(&stage).await;
    database.until("SELECT count(*) FROM uptime").await;
    bot.kill().await;
    // White had thought for a minute, and then the bot was away for an hour.
    database
        .execute(
            "UPDATE uptime SET seen_at = seen_at - 3600000;
            UPDATE games SET turn_since = (SELECT seen_at FROM uptime) - 60000",
        )
        .await;
    let _bot = stage.start_bot().await;
    table.tap(table.any_turn()).await;

    // Five minutes and two increments, less that minute and at most the time that this test took.
    let most = Duration::from_secs(300 + 2 * 3 - 60);
    let least = most.saturating_sub(began.elapsed() + Duration::from_secs(1));
    let shown = clocks_on(&table.board.message);
    assert!(shown.iter().any(|clock| (least..=most).contains(clock)), "{:?}", table.board);
}

#[tokio::test]
async fn logins_slow_down_while_sessions_keep_being_invalidated() {
    let (stage, bot) = Stage::with_bot().await;
    stage.discord.world().rejects_logins = true;
    stage.discord.world().interrupt(Outage::InvalidSession);
    bot.until_logged("To protect the token").await;
    assert!(stage.discord.world().logins <= 5);
    bot.stop().await;
}

#[tokio::test]
async fn the_days_last_login_is_never_used() {
    let stage = Stage::new().await;
    stage.discord.world().logins_left = 2;
    let bot = stage.start_bot().await;
    stage.discord.world().interrupt(Outage::InvalidSession);
    bot.until_logged("Today's logins are used up").await;
    assert_eq!(stage.discord.world().logins, 1);
    bot.stop().await;
}

#[tokio::test]
async fn a_resume_that_is_cut_off_is_tried_three_times_and_then_the_bot_logs_in() {
    let (stage, _bot) = Stage::with_bot().await;
    stage.discord.world().cuts_resumes = true;
    stage.discord.world().interrupt(Outage::Cut);
    stage.discord.until("a new login", |world| (world.logins == 2).then_some(())).await;
    assert!((1..=3).contains(&stage.discord.world().resumes_tried.len()));
    Table::new(&stage.discord.server()).await;
}

#[tokio::test]
async fn a_close_that_serenity_misses_is_noticed_without_waiting_for_silence() {
    for outage in
        [Outage::CloseWithoutCode, Outage::Close(4003), Outage::Close(4007), Outage::Close(4009)]
    {
        let (stage, bot) = Stage::with_bot().await;
        stage.discord.world().interrupt(outage);
        stage.discord.until("a new login", |world| (world.logins == 2).then_some(())).await;
        Table::new(&stage.discord.server()).await;
        assert!(!bot.output().contains("does not answer"), "{outage:?}");
        // serenity cannot be kept from trying one resume after 4007.
        let resumes = stage.discord.world().resumes_tried.len();
        assert!(resumes <= usize::from(matches!(outage, Outage::Close(4007))), "{outage:?}");
    }
}

#[tokio::test]
async fn a_heartbeat_carries_the_last_sequence_number() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut table = timed_table(&stage, &stage.discord.server(), "5m").await;
    stage.discord.world().interrupt(Outage::Reconnect);
    table.tap(table.any_turn()).await;
    stage.discord.world().heartbeats.clear();
    let is_current = |&(sent, last): &(Option<u64>, u64)| sent == Some(last);
    let count = |world: &World| world.heartbeats.iter().filter(|beat| is_current(beat)).count();
    stage.discord.until("three heartbeats", |world| (count(world) >= 3).then_some(())).await;
}

#[tokio::test]
async fn a_bot_with_no_clock_running_sends_no_extra_heartbeats() {
    let (stage, _bot) = Stage::with_bot().await;
    Table::new(&stage.discord.server()).await;
    // Its alarms go on all the same, so it is counted as present for ten seconds more.
    let mut database = Database::of(&stage).await;
    database.until("SELECT count(*) FROM uptime").await;
    let since = database.number("SELECT seen_at FROM uptime").await;
    stage.discord.world().heartbeats.clear();
    database.until(&format!("SELECT seen_at > {since} + 10000 FROM uptime")).await;
    // serenity's own may fall in that time, and so may one after its thread was kept waiting.
    let heartbeats = stage.discord.world().heartbeats.len();
    assert!(heartbeats <= 2, "{heartbeats}");
}
