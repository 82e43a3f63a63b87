//! The largest tournament, while other servers play.

use std::time::{Duration, Instant};

use super::crowd::{Crowd, Pictures};
use super::figures::{Delays, Usage};
use crate::board::Board;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Fault, Message, World};

const RATE: f64 = 100.0;

/// Opens a Swiss's first round, and gives how long it took to pair and to deliver.
async fn first_round(stage: &Stage, entrants: usize) -> [Duration; 2] {
    let place = stage.discord.server();
    let members = Vec::from_iter((0..entrants).map(|at| place.member(&format!("Entrant{at}"))));
    let card =
        members[0].run("/dara-tournament create name:Open format:swiss clock:1h").await.public();
    for member in &members {
        member.press(&card, "Join").await;
    }
    let (mut database, start) = (Database::of(stage).await, Instant::now());
    members[0].run("/dara-tournament start").await.private();
    database.until("SELECT count(*) FROM pairings").await;
    let paired = start.elapsed();
    let boards = |world: &World| {
        let has_board =
            |thread| world.messages_in(thread).any(|message| Board::find(message).is_some());
        world.messages_in(place.channel).filter(|call| has_board(call.id)).count()
    };
    while boards(&stage.discord.world()) < entrants / 2 {
        assert!(start.elapsed() < Duration::from_mins(10), "the boards never came");
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
    [paired, start.elapsed()]
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn a_round_of_256() {
    let crowd = Crowd::gather(Stage::new().await, 1000, Pictures::Still).await;
    crowd.stage.discord.world().limits_channels = true;
    println!("Before: {}", crowd.play(RATE, Duration::from_secs(60)).await);
    let ([paired, delivered], during) =
        tokio::join!(first_round(&crowd.stage, 256), crowd.play(RATE, Duration::from_secs(150)));
    let refused = crowd.stage.discord.world().rate_limited;
    println!(
        "Paired in {paired:.0?}, 128 boards in {delivered:.0?}, {refused} calls rate-limited\nMeanwhile: {during}"
    );
}

/// 256 entrants of an arena, none of them ready, have finished 18,000 games.
const ARENA_HISTORY: &str = "BEGIN IMMEDIATE;
    WITH RECURSIVE counter (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter LIMIT 18000)
    INSERT INTO pairings (tournament_id, pairing, round, first_seed, second_seed)
    SELECT 1, n, n + 1, n % 256, (n + 1 + n / 256) % 256 FROM counter;
    INSERT INTO games (id, server_id, variant, files, white, black, rated, started_at, turn_since, turns, version,
        finish_order, finished_at, season, winner, reason)
    SELECT pairing + 1, server_id, 'dara', 5, w.player_id, b.player_id, 0, 1, 1, 'a1 e6 c1 c6', 5, pairing + 1, 1, 1,
        'white', 'resignation'
    FROM pairings CROSS JOIN tournaments
    CROSS JOIN entrants w ON (w.tournament_id, w.seed) = (1, first_seed)
    CROSS JOIN entrants b ON (b.tournament_id, b.seed) = (1, second_seed);
    INSERT INTO cards (topic, topic_id, part, server_id, guest, channel_id, locale, message_id, shown_revision)
    SELECT 'game', id, 'board', server_id, 0, id, 'en-US', id, 1 FROM games;
    INSERT INTO pairing_games (tournament_id, pairing, game_id) SELECT 1, id - 1, id FROM games; COMMIT";

#[tokio::test]
#[ignore = "a benchmark"]
async fn an_arena_of_18000_games() {
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let members = Vec::from_iter((0..256).map(|at| place.member(&format!("Entrant{at}"))));
    let create = "/dara-tournament create name:Open format:arena minutes:720";
    let card = members[0].run(create).await.public();
    for member in &members {
        member.press(&card, "Join").await;
    }
    let mut database = Database::of(&stage).await;
    database.execute("UPDATE entrants SET ready_since = NULL").await;
    members[0].run("/dara-tournament start").await.private();
    let is_running = |card: &_| Message::control(card, "Ready").is_some();
    let card = stage.discord.until_message(card.id, "Ready", is_running).await;
    for (games, history) in [(0, "SELECT 1"), (18_000, ARENA_HISTORY)] {
        database.execute(history).await;
        // The first look reads the history that was put there behind the bot's back.
        members[0].press(&card, "Pause").await;
        database.until("SELECT count(*) = 0 FROM schedule WHERE task = 'tournament' AND due_at < 1000 * unixepoch() + 1000").await;
        let (before, mut delays) = (Usage::of(bot.id()), Delays::default());
        for member in &members[..40] {
            for button in ["Ready", "Pause"] {
                let start = Instant::now();
                member.press(&card, button).await.private();
                delays.add(start.elapsed());
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
        let after = Usage::of(bot.id());
        let each = (after.processor - before.processor) / delays.count() as u32;
        let peak = after.peak_mebibytes;
        println!(
            "{games} games: {delays}; {each:.0?} of processor time a press; {peak} MiB at most"
        );
    }
}

#[tokio::test]
async fn a_rounds_boards_keep_within_a_channels_limits() {
    let (stage, _bot) = Stage::with_bot().await;
    stage.discord.world().limits_channels = true;
    // However late an answer comes, the bot waits for its headers before the next call.
    let slow = Fault::Slow(Duration::from_millis(200));
    stage.discord.world().inject(move |call| call.route.is_by_channel().then_some(slow));
    first_round(&stage, 20).await;
    assert_eq!(stage.discord.world().rate_limited, 0);
}
