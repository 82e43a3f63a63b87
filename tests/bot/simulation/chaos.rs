//! What goes wrong with the process, the disk, the gateway and the API.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use tokio::time::sleep;

use super::audit::Ledger;
use super::reach;
use crate::database::Database;
use crate::harness::{Process, Stage};
use crate::standin::permission::SEND_MESSAGES;
use crate::standin::{Fault, Outage, Route};
use crate::tactics::{Dice, dice};

/// The share of calls to the API that meet a fault.
const FAULTY_CALLS: f64 = 0.08;

/// A card and a task that no version of the bot can read, both long overdue.
const DAMAGE: &str =
    "INSERT INTO cards (topic, server_id, guest, channel_id, locale, revision, due_at)
    VALUES ('?', 0, 0, 1, '', -1, 0);
    INSERT INTO schedule (subject, task, server_id, due_at) VALUES (random(), '?', 0, 0)";

/// Makes the turns of the three latest friendly games unreadable, in a way that can be undone.
const DAMAGE_GAMES: &str = "UPDATE games SET turns = '? ' || turns WHERE id IN (
    SELECT id FROM games WHERE reason IS NULL AND id NOT IN (SELECT game_id FROM pairing_games WHERE game_id)
    ORDER BY id DESC LIMIT 3)";
/// The bot would look at them again by itself, but only after a long while.
const MEND_GAMES: &str = "BEGIN IMMEDIATE;
    UPDATE schedule SET due_at = 0 WHERE task = 'alarm' AND subject IN (SELECT id FROM games WHERE turns LIKE '? %');
    UPDATE cards SET revision = revision + 1, due_at = 0
    WHERE topic = 'game' AND topic_id IN (SELECT id FROM games WHERE turns LIKE '? %');
    UPDATE games SET turns = substr(turns, 3) WHERE turns LIKE '? %'; COMMIT";

/// What the bot finds if the host's clock is set back 20 s while it is down.
const SET_CLOCK_BACK: &str = "UPDATE uptime SET seen_at = seen_at + 20000;
    UPDATE games SET turn_since = turn_since + 20000, paused_at = paused_at + 20000 WHERE reason IS NULL;
    UPDATE tournaments SET stage_since = stage_since + 20000, next_at = next_at + 20000 WHERE stage = 'running';
    UPDATE cards SET due_at = due_at + 20000 WHERE due_at IS NOT NULL;
    UPDATE errands SET due_at = due_at + 20000;
    UPDATE schedule SET due_at = due_at + 20000";

/// What the bot finds after being down for eight hours.
const LONG_OUTAGE: &str = "UPDATE uptime SET seen_at = seen_at - 28800000;
    UPDATE games SET turn_since = turn_since - 28800000, paused_at = paused_at - 28800000 WHERE reason IS NULL;
    UPDATE tournaments SET stage_since = stage_since - 28800000, next_at = next_at - 28800000,
        held_since = held_since - 28800000 WHERE stage IN ('open', 'running');
    UPDATE entrants SET ready_since = ready_since - 28800000;
    UPDATE schedule SET due_at = due_at - 28800000 WHERE task IN ('alarm', 'tournament')";

/// Where the faults strike that concern one place.
pub struct Targets {
    pub tournament_channel: u64,
    pub limited_server: u64,
    pub kicking_server: u64,
}

#[derive(Clone, Copy, Debug)]
enum Mishap {
    LongOutage,
    Kicked,
    PostingDenied,
    UploadsLimited,
    /// One of the closes that serenity does not handle.
    OddClose,
    ClockSetBack,
    Kill,
    KillWhileStarting,
    FullDisk,
    LockedDatabase,
    Gateway(Outage),
    Silence,
    SlowUploads,
    DamagedRows,
    DamagedGames,
    DeadTokens,
}

/// Every round has each of these, in another order.
const ROUND: [Mishap; 25] = [
    Mishap::LongOutage,
    Mishap::Kicked,
    Mishap::PostingDenied,
    Mishap::UploadsLimited,
    Mishap::OddClose,
    Mishap::DamagedGames,
    Mishap::Silence,
    Mishap::SlowUploads,
    Mishap::DamagedRows,
    Mishap::Kill,
    Mishap::Kill,
    Mishap::Kill,
    Mishap::Kill,
    Mishap::Kill,
    Mishap::Kill,
    Mishap::Kill,
    Mishap::ClockSetBack,
    Mishap::KillWhileStarting,
    Mishap::FullDisk,
    Mishap::LockedDatabase,
    Mishap::Gateway(Outage::Cut),
    Mishap::Gateway(Outage::Reconnect),
    Mishap::Gateway(Outage::Close(4000)),
    Mishap::Gateway(Outage::InvalidSession),
    Mishap::DeadTokens,
];

/// How often each thing went wrong.
pub type Tally = BTreeMap<String, u32>;

fn count(tally: &Mutex<Tally>, what: impl std::fmt::Debug) -> u32 {
    let name = format!("{what:?}");
    let name =
        name.split(|letter: char| letter.is_ascii_digit()).next().unwrap().trim_end_matches('(');
    *tally
        .lock()
        .unwrap()
        .entry(name.replace('(', " ").replace([')', '"'], ""))
        .and_modify(|times| *times += 1)
        .or_insert(1)
}

fn random_delay(dice: &mut Dice, most_millis: u64) -> Duration {
    Duration::from_millis(dice.random_range(0..most_millis))
}

/// Injects faults until the bot has been killed `kills` times. Afterwards the stand-in has no
/// faults, and the bot is running.
pub async fn inject_faults(
    stage: &Stage,
    ledger: &RefCell<Ledger>,
    targets: Targets,
    mut bot: Process,
    seed: u64,
    kills: u32,
) -> (Process, Tally) {
    let tally = Arc::new(Mutex::new(Tally::new()));
    let uploads_are_slow = Arc::<AtomicBool>::default();
    inject_call_faults(stage, dice(!seed), tally.clone(), uploads_are_slow.clone());
    let (mut dice, mut killed) = (dice(seed), 0);
    let kill = async |bot: Process| {
        bot.kill().await;
        count(&tally, "kill")
    };
    while killed < kills {
        let mut round = ROUND;
        round.shuffle(&mut dice);
        for mishap in round {
            sleep(random_delay(&mut dice, 1200)).await;
            let (began, killed_before) = (SystemTime::now(), killed);
            match mishap {
                Mishap::Kill | Mishap::KillWhileStarting => {
                    killed = kill(bot).await;
                    if matches!(mishap, Mishap::KillWhileStarting) {
                        let starting = stage.spawn(&mut stage.command());
                        sleep(random_delay(&mut dice, 60)).await;
                        killed = kill(starting).await;
                    }
                    bot = stage.start_bot().await;
                    ledger.borrow_mut().outages.add(None, began);
                    continue;
                }
                Mishap::ClockSetBack | Mishap::LongOutage => {
                    killed = kill(bot).await;
                    let change =
                        if let Mishap::LongOutage = mishap { LONG_OUTAGE } else { SET_CLOCK_BACK };
                    Database::of(stage).await.execute(change).await;
                    bot = stage.start_bot().await;
                }
                Mishap::FullDisk => {
                    bot.stop().await;
                    // With the log emptied, there is room to start and for a few turns.
                    Database::of(stage).await.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
                    let room = dice.random_range(100..400);
                    let on_full_disk = stage.start(&mut stage.command_on_small_disk(room)).await;
                    on_full_disk.until_logged("the database failed").await;
                    sleep(random_delay(&mut dice, 1500)).await;
                    killed = kill(on_full_disk).await;
                    bot = stage.start_bot().await;
                }
                Mishap::LockedDatabase => {
                    let mut database = Database::of(stage).await;
                    database.execute("BEGIN IMMEDIATE").await;
                    sleep(random_delay(&mut dice, 3000)).await;
                    database.execute("ROLLBACK").await;
                }
                Mishap::Gateway(outage) => interrupt(stage, outage).await,
                Mishap::OddClose => {
                    let closes =
                        [Outage::CloseWithoutCode, Outage::Close(4003), Outage::Close(4007)];
                    interrupt(stage, *closes.choose(&mut dice).unwrap()).await;
                }
                Mishap::Kicked => reach::kick(stage, ledger, targets.kicking_server).await,
                Mishap::PostingDenied => {
                    stage.discord.world().channel(targets.tournament_channel).denied =
                        SEND_MESSAGES;
                    sleep(random_delay(&mut dice, 3000)).await;
                    stage.discord.world().channel(targets.tournament_channel).denied = 0;
                }
                Mishap::UploadsLimited => {
                    stage.discord.world().uploads_limited.insert(targets.limited_server);
                    sleep(random_delay(&mut dice, 2000)).await;
                    stage.discord.world().uploads_limited.clear();
                }
                Mishap::Silence => {
                    let shard = dice.random_range(0..stage.discord.world().shards);
                    stage.discord.world().silent_shards.insert(shard);
                    sleep(random_delay(&mut dice, 7000)).await;
                    stage.discord.world().silent_shards.clear();
                }
                Mishap::SlowUploads => {
                    uploads_are_slow.store(true, Ordering::Relaxed);
                    sleep(random_delay(&mut dice, 4000)).await;
                    uploads_are_slow.store(false, Ordering::Relaxed);
                }
                Mishap::DamagedRows => Database::of(stage).await.execute(DAMAGE).await,
                Mishap::DamagedGames => {
                    let mut database = Database::of(stage).await;
                    database.execute(DAMAGE_GAMES).await;
                    sleep(random_delay(&mut dice, 3000)).await;
                    database.execute(MEND_GAMES).await;
                }
                // A dead token excuses a duplicate board, so half the seeds allow no such excuse.
                Mishap::DeadTokens if seed.is_multiple_of(2) => continue,
                Mishap::DeadTokens => stage.discord.world().expire_tokens(),
            }
            // On a full disk the bot runs for a part of the time, which it may charge.
            if killed > killed_before && !matches!(mishap, Mishap::FullDisk) {
                ledger.borrow_mut().outages.add(None, began);
            }
            count(&tally, mishap);
        }
    }
    stage.discord.world().inject(|_| None);
    let tally = tally.lock().unwrap().clone();
    (bot, tally)
}

async fn interrupt(stage: &Stage, outage: Outage) {
    let connections = |world: &crate::standin::World| world.logins + world.resumes;
    let before = connections(&stage.discord.world());
    stage.discord.world().interrupt(outage);
    stage
        .discord
        .until("a new connection", |world| (connections(world) > before).then_some(()))
        .await;
}

fn inject_call_faults(
    stage: &Stage,
    mut dice: Dice,
    tally: Arc<Mutex<Tally>>,
    uploads_are_slow: Arc<AtomicBool>,
) {
    stage.discord.world().inject(move |call| {
        if call.has_file && uploads_are_slow.load(Ordering::Relaxed) {
            return Some(Fault::Slow(Duration::from_millis(3500)));
        }
        if call.route == Route::OpenThread && dice.random_bool(0.01) {
            count(&tally, "long wait for a thread");
            return Some(Fault::SharedLimit(Duration::from_secs(280)));
        }
        let is_about_a_message = call.route.is_by_interaction() || call.route.is_by_channel();
        let faults = [
            Fault::RateLimited(random_delay(&mut dice, 1500)),
            Fault::ServerError,
            Fault::BadGateway,
            Fault::AnswerLost,
            Fault::Slow(random_delay(&mut dice, 1500)),
            Fault::Stall,
            Fault::AnswerStalled,
        ];
        // A stall at the start would only leave the players waiting.
        let faults = if is_about_a_message { &faults[..] } else { &faults[..4] };
        let fault = *faults.choose(&mut dice).filter(|_| dice.random_bool(FAULTY_CALLS))?;
        count(&tally, fault);
        Some(fault)
    });
}
