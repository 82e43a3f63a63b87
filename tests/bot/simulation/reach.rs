//! Faults that keep players from their games, and the rule that nobody loses by them.
//!
//! These faults last seconds, so each also lets ten minutes pass for the games that it cuts off.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::{Duration, Instant, SystemTime};

use tokio::time::sleep;

use super::audit::Ledger;
use crate::board::Board;
use crate::database::{Database, StoredGame};
use crate::harness::Stage;
use crate::standin::{PATIENCE, Place};
use crate::table::Table;

/// The bot cannot notice a gap shorter than this.
const TOLERANCE: Duration = Duration::from_secs(5);
const BETWEEN_LOGINS: Duration = Duration::from_secs(5);
const STEP: Duration = Duration::from_millis(100);

/// When games were out of reach, by the simulation's own account.
#[derive(Default)]
pub struct Outages {
    /// The server that had removed the bot, or `None` while the bot was down. With the start and end.
    spans: Vec<(Option<u64>, SystemTime, SystemTime)>,
    deleted_channels: HashMap<u64, SystemTime>,
}

impl Outages {
    /// Records an outage that ends now.
    pub fn add(&mut self, server: Option<u64>, began: SystemTime) {
        self.spans.push((server, began, SystemTime::now()));
    }

    fn covers(&self, shards: u32, server: u64, channel: u64, at: SystemTime) -> bool {
        // A start ends when the last shard is in, and the others have been in reach since their logins.
        let head_start =
            BETWEEN_LOGINS * (shards - 1 - ((server >> 22) % u64::from(shards)) as u32);
        let is_during = |&(only, began, ended): &(Option<u64>, _, SystemTime)| match only {
            Some(only) => only == server && (began..ended).contains(&at),
            None => (began..ended - head_start).contains(&at),
        };
        self.spans.iter().any(is_during)
            || self.deleted_channels.get(&channel).is_some_and(|&deleted| deleted <= at)
    }
}

/// Gives the bot time to stop the clocks of some games. Then ten minutes pass for them, whether it
/// has or not, and any alarm that this makes due has time to ring.
async fn let_time_pass(stage: &Stage, condition: &str) {
    let games = format!("reason IS NULL AND clock_seconds AND {condition}");
    let (mut database, began) = (Database::of(stage).await, Instant::now());
    let running = format!("SELECT count(*) FROM games WHERE paused_at IS NULL AND {games}");
    let mut calm_looks = 0;
    // A request that was on its way can start a clock for a moment more.
    loop {
        database.execute("BEGIN IMMEDIATE").await;
        calm_looks = if database.number(&running).await == 0 { calm_looks + 1 } else { 0 };
        if calm_looks == 10 || began.elapsed() > PATIENCE {
            break;
        }
        database.execute("ROLLBACK").await;
        sleep(STEP).await;
    }
    let passing = format!(
        "UPDATE games SET turn_since = turn_since - 600000, paused_at = paused_at - 600000 WHERE {games};
        UPDATE schedule SET due_at = due_at - 600000
        WHERE task = 'alarm' AND subject IN (SELECT id FROM games WHERE {games});
        COMMIT"
    );
    database.execute(&passing).await;
    sleep(Duration::from_millis(1500)).await;
}

/// A server removes the bot, and adds it again.
pub async fn kick(stage: &Stage, ledger: &RefCell<Ledger>, server: u64) {
    let began = SystemTime::now();
    stage.discord.world().leave_server(server);
    let_time_pass(stage, &format!("server_id = {server}")).await;
    stage.discord.world().join_server(server);
    ledger.borrow_mut().outages.add(Some(server), began);
}

/// Deletes a channel. A thread goes by the deletion of its parent, for which it gets no event.
pub async fn delete_channel(stage: &Stage, ledger: &RefCell<Ledger>, place: &Place) {
    let parent = stage.discord.world().channel(place.channel).home.parent;
    stage.discord.world().delete_channel(parent.unwrap_or(place.channel));
    ledger.borrow_mut().outages.deleted_channels.insert(place.channel, SystemTime::now());
    let boards = "SELECT topic_id FROM cards WHERE part = 'board' AND channel_id =";
    let_time_pass(stage, &format!("id IN ({boards} {})", place.channel)).await;
}

/// Checks that whoever lost a game on time or by forfeit had its last position within reach for all
/// their time. Gives the number of such games.
pub async fn audit(stage: &Stage, outages: &Outages) -> Result<usize, String> {
    let mut database = Database::of(stage).await;
    let lost = database.games_where("reason IN ('timeout', 'no-show', 'forfeit', 'claim')").await;
    for game in &lost {
        let column = async |database: &mut Database, name: &str| {
            database
                .number(&format!("SELECT {name} FROM games WHERE id = {}", game.id))
                .await
                .cast_unsigned()
        };
        let allowed =
            Duration::from_secs(column(&mut database, "coalesce(clock_seconds, 7 * 86400)").await);
        let ended = SystemTime::UNIX_EPOCH
            + Duration::from_millis(column(&mut database, "finished_at").await);
        let had =
            time_in_reach(stage, outages, game, column(&mut database, "server_id").await, ended);
        if had + TOLERANCE < allowed {
            return Err(format!("lost after {had:?} within reach, of {allowed:?}: {game:?}"));
        }
    }
    Ok(lost.len())
}

fn time_in_reach(
    stage: &Stage,
    outages: &Outages,
    game: &StoredGame,
    server: u64,
    ended: SystemTime,
) -> Duration {
    let (shown, last) = (stage.discord.world().shown.clone(), *game.replay().position());
    let boards = shown
        .iter()
        .filter_map(Board::find)
        .filter(|board| board.game == game.id && board.position == last && !board.is_over);
    let boards = Vec::from_iter(
        boards.map(|board| (board.message.shown_at.unwrap(), board.message.channel)),
    );
    let shards = stage.discord.world().shards;
    let moments = std::iter::successors(boards.first().map(|board| board.0), |&at| Some(at + STEP));
    let is_in_reach = |&at: &SystemTime| {
        boards
            .iter()
            .rfind(|board| board.0 <= at)
            .is_some_and(|board| !outages.covers(shards, server, board.1, at))
    };
    STEP * moments.take_while(|&at| at < ended).filter(is_in_reach).count() as u32
}

#[tokio::test]
async fn the_audit_finds_a_game_that_was_lost_with_time_that_its_player_never_had() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    Table::between(place.pair(), "clock:1h").await;
    let mut database = Database::of(&stage).await;
    database.until("SELECT paused_at IS NULL FROM games").await;
    assert_eq!(audit(&stage, &Outages::default()).await, Ok(0));
    database.let_pass(Duration::from_hours(2)).await;
    database.until("SELECT count(reason) FROM games").await;
    assert!(audit(&stage, &Outages::default()).await.is_err());
}

#[tokio::test]
async fn timed_games_outlast_a_kick_and_the_deletion_of_their_channels() {
    let (stage, mut bot) = Stage::with_bot().await;
    let (server, ledger) = (stage.discord.server(), RefCell::<Ledger>::default());
    let mut database = Database::of(&stage).await;
    let places = [server.neighbour(), server.neighbour().thread(), server.neighbour()];
    let mut tables = Vec::new();
    for place in &places {
        tables.push(Table::between(place.pair(), "clock:5m").await);
    }
    let all_run = "SELECT count(paused_at) = 0 FROM games";
    database.until(all_run).await;
    kick(&stage, &ledger, server.server.unwrap()).await;
    database.until(all_run).await;
    delete_channel(&stage, &ledger, &places[0]).await;
    delete_channel(&stage, &ledger, &places[1]).await;
    // The last is deleted while the bot is down.
    bot.kill().await;
    (bot, ()) = tokio::join!(stage.start_bot(), delete_channel(&stage, &ledger, &places[2]));

    for mut table in tables {
        table.players = table.players.map(|player| player.at(&server));
        table.type_turn(table.any_turn()).await;
    }
    database.until(all_run).await;
    bot.stop().await;
}
