//! Every version must open what version 0.1 left behind, and play on from its buttons.
//!
//! `dara.db` and `channel.json` stand for the hosts and channels that are out there, so once they
//! are released they are never made again. A later format gets files of its own beside them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use dara::rules::Setup;
use serde::{Deserialize, Serialize};

use crate::board::{Board, next_tap};
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Action, Member, Message, Place};
use crate::table::Table;
use crate::tactics::{captures, dice, lopsided, short_game};

/// What Discord held when the database was copied.
#[derive(Serialize, Deserialize)]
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
    let mut place = Place::channel_in(&stage.discord, old.server);
    place.channel = old.id;
    stage.discord.world().join_server(old.server);
    stage.discord.world().channels.insert(old.id, Default::default());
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

/// `cargo test --test bot make_the_files -- --ignored`
#[tokio::test]
#[ignore = "makes the files, unless they exist"]
async fn make_the_files() {
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (amina, bello) = (place.member("Amina"), place.member("Bello"));
    let script = short_game(Setup::default(), 0);
    let mut finished = Table::between([amina.clone(), bello.clone()], "variant:dara").await;
    finished.type_turns(script.turns()).await;

    let mut running = Table::between([amina.clone(), bello.clone()], "clock:3d").await;
    let first = script.turns().iter().position(|&turn| captures(turn) > 0).unwrap();
    running.type_turns(&script.turns()[..first]).await;
    let mut mid_capture = running.board.message.clone();
    for _ in ["counter", "target"] {
        let tap = Action::Press(&mid_capture, &next_tap(&mid_capture, script.turns()[first]).1.id);
        mid_capture = running.mover().act(tap).await.update();
    }

    let wide = Setup::new("derrah".parse().unwrap(), "7x6").unwrap();
    let mut against_computer = Table::against_computer(&bello, wide, 2).await;
    against_computer.tap(against_computer.any_turn()).await;
    against_computer.await_computer().await;
    Database::of(&stage).await.until_outbox_is_empty().await;
    bot.stop().await;

    let (status, output) =
        stage.spawn(stage.command().arg("backup").arg(kept("dara.db"))).ended().await;
    assert!(status.success(), "{output}");
    let channel = Channel {
        server: place.server.unwrap(),
        id: place.channel,
        amina: amina.id,
        bello: bello.id,
        finished: Arc::unwrap_or_clone(finished.board.message),
        mid_capture: Arc::unwrap_or_clone(mid_capture),
        against_computer: Arc::unwrap_or_clone(against_computer.board.message),
    };
    std::fs::write(kept("channel.json"), serde_json::to_string_pretty(&channel).unwrap() + "\n")
        .unwrap();
}
