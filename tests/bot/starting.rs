//! Starting, connecting and stopping.

use std::time::Duration;

use crate::harness::Stage;
use crate::standin::{BOT_ID, Fault, Outage, Place, Route};

/// The output of a bot that must refuse to run.
async fn refusal(stage: &Stage, command: &mut tokio::process::Command) -> String {
    let (status, output) = stage.spawn(command).ended().await;
    assert_eq!(status.code(), Some(1), "{output}");
    output
}

#[tokio::test]
async fn a_first_start_makes_the_database_registers_the_commands_and_logs_the_invite_link() {
    let (stage, bot) = Stage::with_bot().await;
    assert!(stage.database().is_file());
    let link = bot.until_logged("https://discord.com/oauth2/authorize?").await;
    let permissions = 1u64 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38;
    let wanted = format!("client_id={BOT_ID}&scope=bot+applications.commands&permissions=");
    assert_eq!(link, format!("{wanted}{permissions}"));

    let commands = stage.discord.world().commands.clone();
    let named = |name| commands.iter().find(|command| command["name"] == name).expect(name);
    let [dara, admin, tournament] = ["dara", "dara-admin", "dara-tournament"].map(named);
    assert_eq!(["Challenge to Dara", "Dara profile"].map(|name| &named(name)["type"]), [2, 2]);
    assert_eq!(commands.len(), 5);
    assert_eq!(tournament["contexts"].to_string(), "[0]");
    assert_eq!(tournament["default_member_permissions"], (1u64 << 33).to_string());
    assert_eq!(dara["integration_types"].to_string(), "[0,1]");
    assert_eq!(dara["contexts"].to_string(), "[0,1,2]");
    assert!(dara["default_member_permissions"].is_null());
    assert!(dara["options"][0]["description_localizations"]["fr"].is_string());
    assert_eq!(admin["contexts"].to_string(), "[0]");
    assert_eq!(admin["default_member_permissions"], "32");
    bot.stop().await;
}

#[tokio::test]
async fn an_application_without_user_install_still_gets_its_commands() {
    let stage = Stage::new().await;
    stage.discord.world().user_install = false;
    let bot = stage.start_bot().await;
    assert!(bot.output().contains("User Install"));
    assert_eq!(stage.discord.world().commands[0]["integration_types"].to_string(), "[0]");
}

#[tokio::test]
async fn a_missing_token_is_explained_and_nothing_is_made() {
    let stage = Stage::new().await;
    let output = refusal(&stage, stage.command().env_remove("DISCORD_TOKEN")).await;
    assert!(output.contains("DISCORD_TOKEN") && output.contains(".env"), "{output}");
    assert!(!stage.database().exists());
    assert!(stage.discord.world().calls.is_empty());
}

#[tokio::test]
async fn a_rejected_token_is_explained_and_tried_once() {
    let stage = Stage::new().await;
    stage.discord.world().bot_token = "another".to_owned();
    assert!(refusal(&stage, &mut stage.command()).await.contains("Reset Token"));
    assert_eq!(stage.discord.world().calls.len(), 1);
    assert!(!stage.database().exists());
}

#[tokio::test]
async fn a_token_that_is_reset_later_ends_the_bot_with_the_same_advice() {
    let (stage, bot) = Stage::with_bot().await;
    stage.discord.world().interrupt(Outage::Close(4004));
    let (status, output) = bot.ended().await;
    assert_eq!(status.code(), Some(1));
    assert!(output.contains("Reset Token"), "{output}");
}

#[tokio::test]
async fn a_second_bot_on_one_database_is_refused_before_it_calls_discord() {
    let (stage, _bot) = Stage::with_bot().await;
    let calls = stage.discord.world().calls.len();
    assert!(refusal(&stage, &mut stage.command()).await.contains("in use"));
    assert_eq!(stage.discord.world().calls.len(), calls);
    stage.discord.server().member("Amina").run("/dara play side:white").await.public();
}

#[tokio::test]
async fn a_damaged_database_is_refused_and_left_untouched() {
    let (stage, bot) = Stage::with_bot().await;
    bot.stop().await;
    let mut bytes = std::fs::read(stage.database()).unwrap();
    bytes[100..4096].fill(0xab);
    std::fs::write(stage.database(), &bytes).unwrap();
    assert!(refusal(&stage, &mut stage.command()).await.contains("damaged"));
    assert!(std::fs::read(stage.database()).unwrap() == bytes);
}

#[tokio::test]
async fn a_start_outlasts_passing_faults() {
    let stage = Stage::new().await;
    let wait = Duration::from_millis(700);
    let mut faults = vec![
        (Route::Application, Fault::BadGateway),
        (Route::Register, Fault::RateLimited(wait)),
        (Route::GatewayBot, Fault::ServerError),
    ];
    stage.discord.world().inject(move |call| {
        let at = faults.iter().position(|fault| fault.0 == call.route)?;
        Some(faults.remove(at).1)
    });
    let _bot = stage.start_bot().await;
    let world = stage.discord.world();
    let tries: Vec<_> = world.calls.iter().filter(|call| call.route == Route::Register).collect();
    assert!(tries.len() == 2 && tries[1].at - tries[0].at >= wait, "{tries:?}");
    assert_eq!(world.logins, 1);
}

#[tokio::test]
async fn a_discord_that_stays_down_is_reported() {
    let stage = Stage::new().await;
    stage.discord.world().inject(|_| Some(Fault::BadGateway));
    assert!(refusal(&stage, &mut stage.command()).await.contains("cannot be reached"));
    let calls = stage.discord.world().calls.clone();
    for (pair, least) in calls.windows(2).zip([250, 500, 1000, 2000, 4000]) {
        assert!(pair[1].at - pair[0].at >= Duration::from_millis(least), "{calls:?}");
    }
    assert_eq!(calls.len(), 6);
}

#[tokio::test]
async fn every_shard_that_discord_asks_for_serves_its_servers() {
    let stage = Stage::new().await;
    stage.discord.world().shards = 2;
    let _bot = stage.start_bot().await;
    assert_eq!(stage.discord.world().logins, 2);
    for shard in 0..2 {
        let server = (1000 + shard) << 22;
        stage.discord.world().join_server(server);
        let amina = Place::channel_in(&stage.discord, server).member("Amina");
        amina.run("/dara play side:white").await.public();
    }
}

#[tokio::test]
async fn a_bot_that_outgrows_its_shards_says_so() {
    let (stage, bot) = Stage::with_bot().await;
    {
        let mut world = stage.discord.world();
        (world.shards, world.shards_required) = (2, 2);
        world.interrupt(Outage::InvalidSession);
    }
    let (status, output) = bot.ended().await;
    assert_eq!(status.code(), Some(1));
    assert!(output.contains("connect with 2"), "{output}");
}

#[tokio::test]
async fn a_signal_lets_the_answer_in_hand_finish() {
    for signal in ["TERM", "INT"] {
        let (stage, bot) = Stage::with_bot().await;
        let (arrived, mut arrivals) = tokio::sync::mpsc::unbounded_channel();
        stage.discord.world().inject(move |_| {
            // Only a bot that is still there tries again.
            let is_first = arrived.send(()).is_ok();
            is_first.then_some(Fault::RateLimited(Duration::from_millis(600)))
        });
        let amina = stage.discord.server().member("Amina");
        let stop = async {
            arrivals.recv().await;
            arrivals.close();
            bot.signal(signal).await;
            bot.ended().await
        };
        let (reply, (status, output)) = tokio::join!(amina.run("/dara help"), stop);
        assert!(reply.message().is_some() && status.success(), "{output}");
    }
}

#[tokio::test]
async fn a_signal_ends_a_start_that_hangs() {
    let stage = Stage::new().await;
    stage.discord.world().inject(|_| Some(Fault::Stall));
    let bot = stage.spawn(&mut stage.command());
    stage.discord.until("the first call", |world| world.calls.first().copied()).await;
    bot.stop().await;
    assert_eq!(stage.discord.world().calls.len(), 1);
}
