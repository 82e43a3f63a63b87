//! The load benchmark. Its cases are ignored tests, which print figures and judge no timings:
//!
//! ```text
//! LOAD_BASELINE=path/to/another/dara cargo test --release --test bot load:: -- --ignored --nocapture --test-threads 1
//! ```
#![cfg(target_os = "linux")]

mod club;
mod crowd;
mod figures;
mod live;
mod seed;
mod tapped_games;
mod tournament;

use std::time::{Duration, Instant};

use futures_util::FutureExt;

use crate::database::Database;
use crate::harness::Stage;
use crowd::{Crowd, Pictures};
use figures::{Delays, Usage};

const RATE: f64 = 300.0;
/// For the games against the computer to begin, so that they are waiting when the crowd comes.
const SEATING: Duration = Duration::from_secs(3);

/// A setting of the benchmark, from the environment.
fn setting(name: &str, default: f64) -> f64 {
    std::env::var(name).map_or(default, |text| text.parse().expect(name))
}

fn seconds(default: f64) -> Duration {
    Duration::from_secs_f64(setting("LOAD_SECONDS", default))
}

async fn crowd(pictures: Pictures) -> Crowd {
    let games = setting("LOAD_GAMES", 10_000.0) as usize;
    Crowd::gather(Stage::new().await, games, pictures).await
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn steady_then_with_the_computer_thinking() {
    let crowd = crowd(Pictures::Still).await;
    let rate = setting("LOAD_RATE", RATE);
    println!("Steady: {}", crowd.play(rate, seconds(300.0)).await);
    let time = seconds(300.0).min(Duration::from_secs(60));
    let (people, strong, weak) = tokio::join!(
        tokio::time::sleep(SEATING).then(|()| crowd.play(rate, time)),
        crowd.face_the_computer(100, 8, SEATING + time),
        crowd.face_the_computer(1, 3, SEATING + time),
    );
    println!("While 100 games wait on level 8: {people}");
    println!("Waits for level 8: {strong}\nWaits for level 3 meanwhile: {weak}");
    crowd.assert_nothing_lost().await;
    println!("From SIGTERM to the exit: {:.2?}", crowd.time_a_stop().await);
}

/// A stage for the other build, which `LOAD_BASELINE` names.
async fn baseline() -> Stage {
    let mut stage = Stage::new().await;
    stage.program =
        std::env::var_os("LOAD_BASELINE").expect("LOAD_BASELINE must name another build");
    stage.discord.world().hosts_baseline = true;
    stage
}

/// The two builds take turns, so that both meet the same machine.
#[tokio::test]
#[ignore = "a benchmark"]
async fn processor_time_beside_another_build() {
    let (other, games) = (baseline().await, setting("LOAD_GAMES", 10_000.0) as usize);
    let crowds = [Crowd::gather(other, games, Pictures::Still).await, crowd(Pictures::Still).await];
    let mut totals = [(Duration::ZERO, 0); 2];
    for _ in 0..setting("LOAD_ROUNDS", 4.0) as usize {
        for ((crowd, total), name) in crowds.iter().zip(&mut totals).zip(["Other", "This"]) {
            let before = Usage::of(crowd.bot.id()).processor;
            let run = crowd.play(setting("LOAD_RATE", RATE), seconds(15.0)).await;
            // What the outbox does after the last answer counts too.
            tokio::time::sleep(Duration::from_secs(2)).await;
            total.0 += Usage::of(crowd.bot.id()).processor - before;
            total.1 += (run.sent - run.busy - run.unanswered) as u32;
            println!("{name}: {run}");
        }
    }
    let [other, this] = totals.map(|(time, served)| time / served);
    let percent = 100.0 * this.div_duration_f64(other);
    println!("Processor time each: {this:.2?} against {other:.2?}, which is {percent:.0}%");
    crowds[1].assert_nothing_lost().await;
}

/// Raises the rate by a fifth at a time, for as long as 99% are answered within 100 ms.
async fn highest_rate(crowd: &Crowd) -> f64 {
    let mut carried = 0.0;
    let mut rate = setting("LOAD_RATE", RATE);
    loop {
        let run = crowd.play(rate, seconds(10.0)).await;
        println!("{run}");
        if run.busy + run.unanswered > 0 || run.delays.quantile(0.99) > Duration::from_millis(100) {
            println!("The highest rate sustained is {carried:.0} a second");
            return carried;
        }
        (carried, rate) = (rate, rate * 1.2);
    }
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn idle_then_capacity_and_overload() {
    let crowd = crowd(Pictures::Still).await;
    // Seeded games look new, so the bot shows all their boards again soon after its start.
    let owed =
        "SELECT count(due_at) + (SELECT count(*) FROM schedule WHERE task = 'reshow') FROM cards";
    let mut database = Database::of(&crowd.stage).await;
    while database.number(owed).await > 0 {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    let (before, time) = (Usage::of(crowd.bot.id()), seconds(30.0));
    tokio::time::sleep(time).await;
    let used = Usage::of(crowd.bot.id()).processor - before.processor;
    println!("Idle: {:.2}% of a core", 100.0 * used.div_duration_f64(time));

    let rate = setting("LOAD_RATE", RATE);
    let carried = highest_rate(&crowd).await.max(rate);
    println!("Three times that: {}", crowd.play(3.0 * carried, seconds(20.0)).await);
    println!("Straight after: {}", crowd.play(rate, seconds(10.0)).await);
    crowd.assert_nothing_lost().await;
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn capacity_with_animation() {
    highest_rate(&crowd(Pictures::Animated).await).await;
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn memory() {
    let crowd = crowd(Pictures::Still).await;
    let (rate, total) = (setting("LOAD_RATE", RATE), setting("LOAD_INTERACTIONS", 1e6));
    let mut whole = Delays::default();
    for tenth in 1..=10 {
        let run = crowd.play(rate, Duration::from_secs_f64(total / 10.0 / rate)).await;
        println!("{tenth}/10: {run}");
        whole.join(run.delays);
    }
    println!("The whole run: {whole}");
    crowd.assert_nothing_lost().await;
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn a_long_history() {
    let (empty, full) = (Stage::new().await, Stage::new().await);
    seed::history(&full, 1_000_000, 100_000).await;
    println!("The database has {} MiB", std::fs::metadata(full.database()).unwrap().len() >> 20);

    let started = Instant::now();
    let bot = full.start_bot().await;
    println!("From start to connected: {:.0?}", started.elapsed());
    bot.stop().await;

    let empty = Crowd::gather(empty, 1000, Pictures::Still).await;
    let full = Crowd::gather(full, 1000, Pictures::Still).await;
    for _ in 0..2 {
        println!("No history: {}", empty.play(100.0, seconds(10.0)).await);
        println!("A million games: {}", full.play(100.0, seconds(10.0)).await);
    }
}

#[tokio::test]
async fn the_benchmark_runs_at_a_small_size() {
    let stage = Stage::new().await;
    let veterans = seed::history(&stage, 100, 20).await;
    let crowd = Crowd::gather(stage, 20, Pictures::Still).await;
    let leaderboard = veterans[0].run("/dara leaderboard").await;
    assert!(leaderboard.message().unwrap().text.contains(&veterans[0].name));
    let run = crowd.play(50.0, Duration::from_secs(1)).await;
    assert!(run.sent >= 50 && run.stills > 0, "{run}");
    assert!(crowd.turns_played() > 0, "{run}");
    crowd.assert_nothing_lost().await;
}

/// `dara backup` copies and checks as the daily backup does, and here runs over and over. Stretches
/// with and without it take turns, so that both meet the same machine.
#[tokio::test]
#[ignore = "a benchmark"]
async fn a_backups_cost_to_turns() {
    let stage = Stage::new().await;
    seed::history(&stage, 100_000, 10_000).await;
    let crowd = Crowd::gather(stage, 200, Pictures::Still).await;
    let (stage, rate) = (&crowd.stage, setting("LOAD_RATE", 100.0));
    println!("The database has {} MiB", stage.database().metadata().unwrap().len() >> 20);
    let [mut without, mut with, mut backups]: [Delays; 3] = Default::default();
    for _ in 0..setting("LOAD_ROUNDS", 10.0) as usize {
        without.join(crowd.play(rate, seconds(4.0)).await.delays);
        let is_playing = std::cell::Cell::new(true);
        let playing = crowd.play(rate, seconds(4.0)).inspect(|_| is_playing.set(false));
        let backing_up = async {
            while is_playing.get() {
                let started = Instant::now();
                let backup = stage.spawn(stage.command().args(["backup", "copy.db"]));
                assert!(backup.ended().await.0.success());
                backups.add(started.elapsed());
                tokio::fs::remove_file(stage.folder().join("copy.db")).await.unwrap();
            }
        };
        let (run, ()) = tokio::join!(playing, backing_up);
        assert_eq!(run.busy + run.unanswered, 0, "{run}");
        with.join(run.delays);
    }
    println!("Backups: {backups}\nAnswers without one: {without}\nAnswers during one: {with}");
    let [median, most] =
        [0.5, 0.99].map(|share| with.quantile(share).div_duration_f64(without.quantile(share)));
    println!("During a backup, the median is {median:.2} times as long, and 99% {most:.2} times");
    crowd.assert_nothing_lost().await;
}
