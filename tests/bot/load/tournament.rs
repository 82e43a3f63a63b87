//! The largest tournament, while other servers play.

use std::time::{Duration, Instant};

use super::crowd::{Crowd, Pictures};
use crate::board::Board;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Fault, World};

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
