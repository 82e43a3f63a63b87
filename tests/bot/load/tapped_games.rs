//! What a whole tapped game costs, beside another build that plays the same games in the same run.

use std::collections::HashSet;
use std::time::Duration;

use dara::rules::{Game, Setup};

use super::figures::Usage;
use super::{baseline, setting};
use crate::board::{Board, next_tap};
use crate::database::Database;
use crate::harness::Stage;
use crate::table::Table;
use crate::tactics::{dice, greedy};

/// Longer games are left out, since nearly all of their turns are alike.
const MOST_TURNS: usize = 120;

#[derive(Default)]
struct Cost {
    processor: Duration,
    /// For each game.
    pictures: Vec<usize>,
    game_bytes: Vec<usize>,
    picture_bytes: Vec<usize>,
}

fn games(count: usize) -> Vec<Game> {
    let played = |seed| {
        let (mut game, mut dice) = (Game::new(Setup::default().start()), dice(seed));
        while game.outcome().is_none() && game.turns().len() < MOST_TURNS {
            game.play(greedy(game.position(), &mut dice)).unwrap();
        }
        game.outcome().is_some().then_some(game)
    };
    (0..).filter_map(played).take(count).collect()
}

/// Gives the size of each file that was uploaded for it.
async fn tap_through(stage: &Stage, game: &Game) -> Vec<usize> {
    let mut table = Table::new(&stage.discord.server()).await;
    for &turn in game.turns() {
        while table.board.position == *table.game.position() {
            let message = table.board.message.clone();
            let press = crate::standin::Action::Press(&message, &next_tap(&message, turn).1.id);
            table.board = Board::read(&table.mover().act(press).await.update());
        }
        table.played(turn);
    }
    // A picture that an edit keeps is the same upload, and so the same bytes in memory.
    let (shown, mut seen) = (std::mem::take(&mut stage.discord.world().shown), HashSet::new());
    let files = shown.iter().filter_map(|message| message.file.as_ref());
    files.filter(|file| seen.insert(file.bytes.as_ptr())).map(|file| file.bytes.len()).collect()
}

fn median(mut values: Vec<usize>) -> usize {
    values.sort_unstable();
    values[values.len() / 2]
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn tapped_games_beside_another_build() {
    let stages = [baseline().await, Stage::new().await];
    let bots = [stages[0].start_bot().await, stages[1].start_bot().await];
    let games = games(1 + setting("LOAD_GAMES", 60.0) as usize);
    let mut costs = [Cost::default(), Cost::default()];
    for (number, game) in games.iter().enumerate() {
        for ((stage, bot), cost) in stages.iter().zip(&bots).zip(&mut costs) {
            let before = Usage::of(bot.id()).processor;
            let uploads = tap_through(stage, game).await;
            // The first game pays for what is drawn once.
            if number > 0 {
                cost.processor += Usage::of(bot.id()).processor - before;
                cost.pictures.push(uploads.len());
                cost.game_bytes.push(uploads.iter().sum());
                cost.picture_bytes.extend(uploads);
            }
        }
    }
    let percent = 100.0 * costs[1].processor.div_duration_f64(costs[0].processor);
    println!(
        "The median game has {} turns",
        median(games[1..].iter().map(|game| game.turns().len()).collect())
    );
    for (name, cost) in ["Other", "This"].into_iter().zip(costs) {
        println!(
            "{name}: {:.1?} of processor time a game; medians: {} pictures and {} KiB a game, {:.1} KiB a picture",
            cost.processor / cost.pictures.len() as u32,
            median(cost.pictures),
            median(cost.game_bytes) / 1024,
            median(cost.picture_bytes) as f64 / 1024.0,
        );
    }
    println!("This build takes {percent:.0}% of the other's processor time");
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn pings_beside_another_build() {
    const NO_ALARM_DUE: &str =
        "SELECT count(*) = 0 FROM schedule WHERE task = 'alarm' AND due_at <= 1000 * unixepoch()";
    const NO_CARD_DUE: &str = "SELECT count(due_at) = 0 FROM cards";
    let mut games = games(21);
    games.sort_by_key(|game| game.turns().len());
    let turns = games[games.len() / 2].turns();
    for (name, stage) in ["Other", "This"].into_iter().zip([baseline().await, Stage::new().await]) {
        let (_bot, mut database) = (stage.start_bot().await, Database::of(&stage).await);
        for (clock, hours_away) in [("10+5", 0), ("3d", 8)] {
            let place = stage.discord.server();
            let players = place.pair();
            let mut table = Table::between(players, &format!("clock:{clock}")).await;
            for &turn in turns {
                database.let_pass(Duration::from_hours(hours_away)).await;
                database.until(NO_ALARM_DUE).await;
                database.until(NO_CARD_DUE).await;
                table.type_turn(turn).await;
                database.until(NO_CARD_DUE).await;
            }
            let pings = std::mem::take(&mut stage.discord.world().notifications);
            let (all, blank) =
                (pings.len(), pings.iter().filter(|(_, words)| words.is_empty()).count());
            println!(
                "{name}: {} turns at {clock}, {hours_away} h apart: {all} pings, {blank} with no words",
                turns.len()
            );
        }
    }
}
