//! Many games at once while everything goes wrong, and then an audit.
//!
//! A seed fixes the faults and the players' choices, though not how the processes interleave.

mod audit;
mod chaos;
mod pages;
mod players;
mod reach;
mod tournaments;

use std::cell::RefCell;
use std::time::Duration;

use futures_util::future::join_all;
use tokio_util::sync::CancellationToken;

use crate::live::page::live_stage;
use crate::quirks::entry_point;
use crate::standin::{PATIENCE, Place};
use audit::Ledger;
use players::Pair;

async fn simulate(seed: u64, pairs: u64, kills: u32, shards: u32) {
    let stage = live_stage().await;
    stage.discord.world().shards = shards;
    let bot = stage.start_bot().await;
    stage.discord.world().answer_within = Duration::from_secs(3);
    stage.discord.world().commands.push(entry_point());
    let servers = [1000 << 22, 1001 << 22, 1002 << 22].map(|server| {
        stage.discord.world().join_server(server);
        Place::channel_in(&stage.discord, server)
    });
    // The last server is the one that removes the bot now and then. Its pairs all meddle.
    let server_of =
        |number: u64| &servers[if number % 4 == 3 { 2 } else { number as usize / 2 % 2 }];
    let pair = |number: u64| Pair::new(server_of(number), number, seed << 16 | number);
    let mut pairs: Vec<_> = (0..pairs).map(pair).collect();

    let (ledger, faults_ended) = (RefCell::new(Ledger::default()), CancellationToken::new());
    let mut entrants = tournaments::Entrants::new(&stage, &servers[0]).await;
    let targets = chaos::Targets {
        tournament_channel: entrants.channel(),
        limited_server: servers[1].server.unwrap(),
        kicking_server: servers[2].server.unwrap(),
    };
    let chaos = async {
        let outcome = chaos::inject_faults(&stage, &ledger, targets, bot, seed, kills).await;
        faults_ended.cancel();
        outcome
    };
    let play = join_all(pairs.iter_mut().map(|pair| pair.play(&stage, &ledger, &faults_ended)));
    let ((_bot, faults), _, ()) = tokio::join!(chaos, play, entrants.play(&ledger, &faults_ended));
    stage.discord.world().answer_within = PATIENCE;

    assert!(stage.discord.world().commands.contains(&entry_point()));
    let findings = audit::audit(&stage, &ledger.into_inner(), &pairs).await;
    println!("Seed {seed}\nInjected: {faults:?}\n{findings}\n{}", entrants.audit().await);
}

#[tokio::test]
async fn a_short_run_loses_nothing() {
    simulate(1, 8, 5, 1).await;
}

/// `SIMULATION_SEED=7 cargo test --test bot a_long_run -- --ignored --nocapture`
#[tokio::test]
#[ignore = "takes several minutes"]
async fn a_long_run_loses_nothing() {
    let setting =
        |name, default| std::env::var(name).map_or(default, |text| text.parse().expect(name));
    let (kills, shards) = (setting("SIMULATION_KILLS", 200u32), setting("SIMULATION_SHARDS", 1));
    simulate(setting("SIMULATION_SEED", 2).into(), 16, kills, shards).await;
}
