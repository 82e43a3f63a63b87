//! A small database of release 0.1, whose clock has long been stopped.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::board::Board;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Action, Home, Member, Message, Place};
use crate::table::Table;
use crate::tactics::{captures, dice, lopsided};

/// What Discord held when the database was copied.
#[derive(Deserialize)]
struct Channel {
    server: u64,
    id: u64,
    amina: u64,
    bello: u64,
    finished: Message,
    mid_capture: Message,
    against_computer: Message,
}

fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bot/upgrade").join(name)
}

#[tokio::test]
async fn the_first_versions_games_go_on_from_their_old_buttons() {
    let old: Channel =
        serde_json::from_slice(&std::fs::read(kept("channel.json")).unwrap()).unwrap();
    let stage = Stage::new().await;
    std::fs::write(stage.database(), std::fs::read(kept("dara.db")).unwrap()).unwrap();
    stage.discord.world().join_server(old.server);
    stage.discord.world().add_channel(old.id, Home { server: Some(old.server), ..Home::default() });
    let place = Place::of(&stage.discord, old.id);
    let [finished, mid_capture, against_computer] =
        [old.finished, old.mid_capture, old.against_computer]
            .map(|it| stage.discord.world().put(it));
    let amina = Member { id: old.amina, ..place.member("Amina") };
    let bello = Member { id: old.bello, ..place.member("Bello") };
    let _bot = stage.start_bot().await;
    let mut database = Database::of(&stage).await;

    let leaderboard = bello.run("/dara leaderboard").await.public();
    assert!(leaderboard.text.contains("1662") && leaderboard.text.contains("1338"));
    assert_eq!(bello.press(&finished, "Rematch").await.public().pinged, [amina.id]);

    let game = database.game(Board::read(&against_computer).game).await.replay();
    let mut table = Table::at([bello.clone(), bello.clone()], &against_computer, game);
    table.tap(table.any_turn()).await;
    table.await_computer().await;

    let game = database.game(Board::read(&mid_capture).game).await.replay();
    let mut table = Table::at([amina, bello], &mid_capture, game);
    let (_, victim) = crate::board::taps(&mid_capture).max_by_key(|tap| tap.0.len()).unwrap();
    let taken = table.mover().act(Action::Press(&mid_capture, &victim.id)).await.update();
    let capture = *database.game(table.board.game).await.replay().turns().last().unwrap();
    assert_eq!(captures(capture), 1);
    table.board = Board::read(&taken);
    table.played(capture);
    let mut dice = dice(0);
    while !table.is_over() {
        table.tap(lopsided(table.game.position(), &mut dice)).await;
    }
    assert_eq!(database.assert_ratings_add_up().await, 2);
    database.assert_sound().await;
}
