//! Fills a database directly, since playing that much would take days.

use std::fmt::Write;

use dara::rules::{Game, Setup};
use rand::RngExt;

use crate::database::Database;
use crate::harness::Stage;
use crate::standin::Member;
use crate::tactics::{dice, greedy, short_game};

const NOW: &str = "unixepoch() * 1000";
/// A row of `ratings` from its rating on. One in three is provisional.
const RATING: &str = "1000 + abs(random() % 1000000) / 1000.0, 90, 0.06, 10, 0, 10,
    unixepoch() / 86400, iif(random() % 3, unixepoch() / 86400 + 250, 0)";

async fn migrated(stage: &Stage) -> Database {
    stage.start_bot().await.stop().await;
    Database::of(stage).await
}

/// SQLite copies the whole rest of a script for each statement, so a long one goes in pieces.
async fn execute_long(database: &mut Database, script: &str) {
    for statements in Vec::from_iter(script.split_inclusive(';')).chunks(100) {
        database.execute(&statements.concat()).await;
    }
}

fn notation(game: &Game) -> String {
    game.turns().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// A player's key is their Discord id here, which saves looking it up.
fn enrol(sql: &mut String, member: &Member, animation: bool) {
    let (id, name, server) = (member.id, &member.name, member.place.server.unwrap());
    write!(
        sql,
        "INSERT OR IGNORE INTO servers (id) VALUES ({server});
         INSERT INTO players (id, user_id, animation, newcomer) VALUES ({id}, {id}, {animation}, 0);
         INSERT INTO members (server_id, player_id, name) VALUES ({server}, {id}, '{name}');"
    )
    .unwrap();
}

/// Rated games on every set-up, up to 60 turns old, each in its own channel, ten to a server.
pub async fn running_games(
    stage: &Stage,
    count: usize,
    animation: bool,
) -> Vec<([Member; 2], Game)> {
    let mut database = migrated(stage).await;
    let (mut sql, mut dice) = (String::new(), dice(0));
    let mut place = stage.discord.server();
    let setups = Vec::from_iter(Setup::all());
    let mut games = Vec::new();
    while games.len() < count {
        // Half are the default, as most real games are.
        let setup =
            *setups.get(dice.random_range(0..2 * setups.len())).unwrap_or(&Setup::default());
        let mut game = Game::new(setup.start());
        for _ in 0..dice.random_range(0..60) {
            if game.outcome().is_none() {
                game.play(greedy(game.position(), &mut dice)).unwrap();
            }
        }
        if game.outcome().is_some() {
            continue;
        }
        place = if games.len() % 10 == 9 { stage.discord.server() } else { place.neighbour() };
        let players = place.pair();
        players.iter().for_each(|player| enrol(&mut sql, player, animation));
        let ([white, black], server, channel) = (&players, place.server.unwrap(), place.channel);
        let (variant, files, turns) = (setup.variant(), setup.files(), notation(&game));
        let columns = "server_id, variant, files, white, black, rated, started_at, turn_since, turns, version";
        let values = format!(
            "{server}, '{variant}', {files}, {white}, {black}, 1, {NOW}, {NOW}, '{turns}', {}",
            game.turns().len()
        );
        sql += &format!(
            "INSERT INTO games ({columns}) VALUES ({values});
            INSERT INTO cards (topic, topic_id, part, server_id, guest, channel_id, locale)
            VALUES ('game', last_insert_rowid(), 'board', {server}, 0, {channel}, 'en-US');"
        );
        games.push((players, game));
    }
    // They have played before, so their Discord's language is known.
    sql += "UPDATE players SET discord_locale = 'en-US';";
    execute_long(&mut database, &format!("BEGIN; {sql} COMMIT")).await;
    games
}

/// Servers whose home channels have had today's posts, each with ten rated members.
pub async fn homes(stage: &Stage, count: usize) {
    let (mut database, mut sql) = (migrated(stage).await, String::new());
    for _ in 0..count {
        let place = stage.discord.server();
        (0..10).for_each(|at| enrol(&mut sql, &place.member(&format!("Regular{at}")), true));
        let (server, channel) = (place.server.unwrap(), place.channel);
        write!(
            sql,
            "INSERT INTO ratings SELECT {server}, 1, 'dara', player_id, {RATING} FROM members WHERE server_id = {server};
             INSERT INTO cards (topic, topic_id, part, server_id, guest, channel_id, locale, due_at)
             VALUES ('home', {server}, 'lobby', {server}, 0, {channel}, 'en-US', 0),
                    ('home', {server}, 'leaderboard', {server}, 0, {channel}, 'en-US', 0);
             INSERT INTO schedule (subject, task, server_id, due_at) VALUES ({server}, 'home', {server}, 0);"
        )
        .unwrap();
    }
    execute_long(&mut database, &format!("BEGIN; {sql} COMMIT")).await;
}

/// One server in which `players` members have finished `games` rated games, one every 30 seconds up
/// to now. The first has played every hundredth. The ratings are made up, and do not follow from the games.
pub async fn history(stage: &Stage, games: usize, players: usize) -> Vec<Member> {
    let mut database = migrated(stage).await;
    let place = stage.discord.server();
    let members: Vec<_> = (0..players).map(|at| place.member(&format!("Veteran{at}"))).collect();
    let mut sql = String::new();
    members.iter().for_each(|member| enrol(&mut sql, member, true));
    let (server, channel) = (place.server.unwrap(), place.channel);
    let (first, step) = (members[0].id, members[1].id - members[0].id);
    let game = short_game(Setup::default(), 0);
    let (turns, version) = (notation(&game), game.turns().len());
    let script = format!(
        "PRAGMA cache_size = -500000; BEGIN; {sql}
         WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter LIMIT {games})
         INSERT INTO games (server_id, variant, files, white, black, rated,
             started_at, turn_since, turns, version, finish_order, finished_at, season, winner,
             reason, white_before, white_after, black_before, black_after)
         SELECT {server}, 'dara', 5, {first} + {step} * iif(n % 100, n % {players}, 0),
                {first} + {step} * ((iif(n % 100, n, 0) + 1 + n * 7919 / {players} % ({players} - 1)) % {players}),
                1, n, n, '{turns}', {version}, n, {NOW} - 30000 * ({games} - n), 1, 'white', 'too-few-counters',
             1400 + n % 97, 1410 + n % 97, 1500 + n % 89, 1490 + n % 89
         FROM counter;
         INSERT INTO cards (topic, topic_id, part, server_id, guest, channel_id, locale, message_id,
             shown_revision)
         SELECT 'game', id, 'board', {server}, 0, {channel}, 'en-US', id, 1 FROM games;
         INSERT INTO ratings SELECT {server}, 1, 'dara', id, {RATING} FROM players;
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE)"
    );
    execute_long(&mut database, &script).await;
    members
}
