//! Makes the latest release's files. Run it at that release's commit, since it reads the database:
//!
//! ```text
//! cargo test --test bot make_the_files -- --ignored
//! ```

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use dara::rules::{Setup, Turn};

use super::kept::{ENTRANTS, Kept, Release, copy_folder, help_pages};
use crate::board::{Board, next_tap, position_in};
use crate::database::Database;
use crate::demo::Demo;
use crate::harness::Stage;
use crate::home::days_pass;
use crate::standin::{Action, Fault, Member, Message, PATIENCE, Place, Route, World};
use crate::table::Table;
use crate::tactics::{captures, short_game};
use crate::tournaments::SKIP_BREAKS;

const RELEASE: Release = Release::Second;
const MINUTES_IN_A_DAY: u64 = 24 * 60;

struct Maker<'a> {
    stage: &'a Stage,
    database: Database,
    members: BTreeMap<String, u64>,
    named: BTreeMap<String, u64>,
}

impl Maker<'_> {
    fn member(&mut self, place: &Place, name: &str) -> Member {
        let member = place.member(name);
        Member { id: *self.members.entry(name.to_owned()).or_insert(member.id), ..member }
    }

    fn keep(&mut self, name: &str, message: &Arc<Message>) {
        self.named.insert(name.to_owned(), message.id);
    }

    /// A game in a channel of its own, after two turns each.
    async fn table(&mut self, server: &Place, names: [&str; 2], options: &str) -> Table {
        let place = server.neighbour();
        let mut table = Table::between(names.map(|name| self.member(&place, name)), options).await;
        table.type_turns(&short_game(Setup::default(), 0).turns()[..4]).await;
        table
    }

    /// The home channel's cards are left out, since they can rest for minutes.
    async fn until_delivered(&mut self) {
        self.database.until("SELECT count(due_at) = 0 FROM cards WHERE topic != 'home'").await;
    }

    async fn let_pass(&mut self, table: &Table, minutes: u64) {
        let (millis, game) = (minutes * 60_000, table.board.game);
        self.database
            .until(&format!("SELECT paused_at IS NULL FROM games WHERE id = {game}"))
            .await;
        let script = format!(
            "UPDATE games SET turn_since = turn_since - {millis} WHERE id = {game};
             UPDATE schedule SET due_at = 0 WHERE task = 'alarm' AND subject = {game}"
        );
        self.database.execute(&script).await;
    }

    async fn confirm(&self, member: &Member, question: &Message, done: &str) {
        member.act(Action::Press(question, &question.rows[0][0].id)).await.update();
        self.stage
            .discord
            .until_message(question.id, done, |message| message.text.contains(done))
            .await;
    }

    async fn rule(&self, place: &Place, command: &str, done: &str) {
        let moderator = place.moderator();
        self.confirm(&moderator, &moderator.run(command).await.private(), done).await;
    }

    async fn history(&mut self, place: &Place) {
        let [amina, bello] = ["Amina", "Bello"].map(|name| self.member(place, name));
        let mut first = Table::between([amina.clone(), bello.clone()], "variant:dara").await;
        first.type_turns(short_game(Setup::default(), 0).turns()).await;
        self.keep("finished", &first.board.message);

        for winner in ["Chidi", "Dauda", "Efe"] {
            self.table(place, [winner, "Amina"], "rated:true").await.win_by_resignation().await;
        }
        self.rule(place, "/dara-admin void game:2", "is void").await;
        let bar = format!("/dara-admin bar member:{}", self.members["Dauda"]);
        self.rule(place, &bar, "is barred").await;
        let efe = self.member(place, "Efe");
        let privacy = efe.run("/dara privacy").await.private();
        let question = efe.press(&privacy, "Erase my data").await.private();
        self.confirm(&efe, &question, "been erased").await;
        self.rule(place, "/dara-admin season", "has begun").await;

        let mut last = self.table(place, ["Bello", "Amina"], "rated:true").await;
        last.win_by_resignation().await;
        let rematch = last.players[0].press(&last.board.message, "Rematch").await.public();
        self.keep("rematch", &rematch);
        self.keep("leaderboard", &amina.run("/dara leaderboard").await.public());
    }

    async fn running_games(&mut self, place: &Place) {
        let script = short_game(Setup::default(), 0);
        let first = script.turns().iter().position(|&turn| captures(turn) > 0).unwrap();
        let mut table = self.table(place, ["Amina", "Bello"], "clock:3d").await;
        table.type_turns(&script.turns()[4..first]).await;
        let mut board = table.board.message.clone();
        for _ in ["counter", "target"] {
            let tap = Action::Press(&board, &next_tap(&board, script.turns()[first]).1.id);
            board = table.mover().act(tap).await.update();
        }
        self.keep("mid capture", &board);
        let copier = table.mover().at(&place.neighbour());
        let side = if first % 2 == 0 { "black" } else { "white" };
        let copy = format!("/dara play level:1 side:{side} position:{}", table.game.position());
        self.keep("held", &copier.run(&copy).await.public());
        self.database.until("SELECT count(held_by) FROM games").await;

        let table = self.table(place, ["Bello", "Chidi"], "rated:false clock:15+10").await;
        self.keep("total clock", &table.board.message);

        for (name, command) in [("draw", "/dara draw"), ("undo", "/dara undo")] {
            let table = self.table(place, ["Amina", "Bello"], "rated:false").await;
            self.keep(&format!("{name} board"), &table.board.message);
            self.keep(&format!("{name} offer"), &table.players[0].run(command).await.public());
        }
        for (name, minutes, words) in
            [("reminder", 6, "your turn"), ("claim", 8 * MINUTES_IN_A_DAY, "may claim")]
        {
            let table = self.table(place, ["Amina", "Bello"], "rated:false").await;
            self.let_pass(&table, minutes).await;
            let notice =
                table.players[0].place.until_posted(name, |message| message.text.contains(words));
            self.keep(name, &notice.await);
            self.keep(&format!("{name} board"), &table.board.message);
        }

        let table = self.table(place, ["Amina", "Bello"], "rated:false").await;
        let amina = &table.players[0];
        self.keep("resign", &amina.run("/dara resign").await.private());
        self.keep("more", &amina.press(&table.board.message, "More").await.private());
        let end = format!("/dara-admin end game:{}", self.last_game(place).await);
        self.keep("end", &place.moderator().run(&end).await.private());

        let chidi = self.member(&place.neighbour(), "Chidi");
        let wide = Setup::new("derrah".parse().unwrap(), "7x6").unwrap();
        let mut table = Table::against_computer(&chidi, wide, 2).await;
        table.tap(table.any_turn()).await;
        table.await_computer().await;
        self.keep("against computer", &table.board.message);
        Table::against_computer(&chidi, Setup::default(), 1).await;
        self.keep("which game", &chidi.run("/dara move turn:c3").await.private());
    }

    async fn last_game(&mut self, place: &Place) -> u64 {
        self.table(place, ["Bello", "Chidi"], "rated:true").await.board.game
    }

    async fn other_places(&mut self, threaded: &Place) {
        let allow = format!("/dara-admin channels allow:{}", threaded.channel);
        for command in
            [&allow, "/dara-admin threads enabled:true", "/dara-admin variant variant:dra"]
        {
            threaded.moderator().run(command).await.private();
        }
        let parent = self.member(threaded, "Amina").run("/dara play side:white").await.public();
        let mut thread = threaded.clone();
        thread.channel = parent.id;
        self.keep(
            "in thread",
            &thread.until_posted("the board", |message| message.file.is_some()).await,
        );

        let friends = Place::between_friends(&self.stage.discord);
        let table = Table::between(
            ["Amina", "Bello"].map(|name| self.member(&friends, name)),
            "rated:true",
        );
        self.keep("guests", &table.await.board.message);
        let alone = self.member(&Place::direct(&self.stage.discord), "Bello");
        self.keep("direct", &alone.run("/dara play side:white").await.public());

        let departed = self.stage.discord.server();
        self.table(&departed, ["Amina", "Bello"], "rated:true").await.win_by_resignation().await;
        self.stage.discord.world().leave_server(departed.server.unwrap());
        self.database.until("SELECT count(left_at) FROM servers").await;
    }

    async fn private_pages(&mut self, place: &Place) {
        let [amina, bello, chidi] =
            ["Amina", "Bello", "Chidi"].map(|name| self.member(place, name));
        self.keep("open challenge", &amina.run("/dara challenge clock:1d").await.public());
        let named = format!("/dara challenge opponent:{chidi} variant:shiva board:6x6 side:black");
        self.keep("named challenge", &amina.run(&named).await.public());
        for page in ["help", "rules", "privacy"] {
            self.keep(page, &amina.run(&format!("/dara {page}")).await.private());
        }
        let settings = chidi.run("/dara settings").await.private();
        chidi.choose(&settings, "Sand").await.update();
        chidi.press(&settings, "Reminders: on").await.update();
        self.keep("settings", &settings);
        let lesson = amina.run("/dara learn").await.private();
        self.keep("lesson", &amina.press(&lesson, "Skip").await.update());

        let revealed = bello.run("/dara puzzle").await.private();
        let solution = bello.press(&revealed, "Show the solution").await.update();
        let line = solution.text.split_once("The solution").unwrap().1.lines().next().unwrap();
        let turns = line.split('`').skip(1).step_by(4);
        let mut puzzle = amina.run("/dara puzzle").await.private();
        for turn in turns.map(|turn| turn.parse::<Turn>().unwrap()) {
            let before = position_in(&puzzle);
            while position_in(&puzzle) == before {
                let tap = Action::Press(&puzzle, &next_tap(&puzzle, turn).1.id);
                puzzle = amina.act(tap).await.update();
            }
        }
        self.keep("puzzle", &amina.press(&puzzle, "Next puzzle").await.update());

        let study = amina.run("/dara analyse game:1").await.private();
        let is_ready = |message: &Message| message.file.is_some();
        self.keep("study", &self.stage.discord.until_message(study.id, "a study", is_ready).await);
    }

    /// A server with a home channel that is a week old, a block, an alert and more rulings.
    async fn club(&mut self) {
        let home = self.stage.discord.server();
        let moderator = home.moderator();
        for command in [&format!("home channel:{}", home.channel), "clock clock:1h"] {
            moderator.run(&format!("/dara-admin {command}")).await.private();
        }
        let card = |words| home.until_posted(words, move |message| message.text.contains(words));
        let lobby = card("## Lobby").await;
        self.keep("lobby", &lobby);
        self.keep("home leaderboard", &card("leaderboard").await);
        card("daily puzzle").await;

        let [femi, gimbiya, hauwa] =
            ["Femi", "Gimbiya", "Hauwa"].map(|name| self.member(&home, name));
        let mut table = self.table(&home, ["Femi", "Hauwa"], "rated:true").await;
        table.win_by_resignation().await;
        let question = moderator
            .run(&format!("/dara-admin end game:{} winner:black", table.board.game))
            .await
            .private();
        moderator.act(Action::Press(&question, &question.rows[0][0].id)).await;
        self.database
            .until(&format!("SELECT winner = 'black' FROM games WHERE id = {}", table.board.game))
            .await;
        self.database.until("SELECT count(*) = 0 FROM stale_leagues").await;
        self.until_delivered().await;
        let earlier = format!(
            "UPDATE games SET finished_at = finished_at - 7 * 86400000 WHERE id = {}",
            table.board.game
        );
        self.database.execute(&earlier).await;
        self.database.execute(&days_pass(7)).await;
        self.keep("recap", &card("climb").await);
        self.rule(&home, "/dara-admin season", "has begun").await;
        self.keep("podium", &card("🥇").await);

        hauwa.press(&lobby, "Mention me for games").await.private();
        let profile = femi.run(&format!("/dara profile player:{gimbiya}")).await.public();
        femi.press(&profile, "Block").await.private();
        self.keep("seeking", &femi.press(&lobby, "Find a game").await.public());
        let position = "dara ...../...../..b../..b../...../..... w 10 10 0";
        let from_position = format!("/dara challenge opponent:{gimbiya} position:{position}");
        self.keep("challenge from a position", &hauwa.run(&from_position).await.public());
    }

    /// Black's fifth turn is a blunder.
    async fn review(&mut self, place: &Place) {
        let mut table = self.table(place, ["Femi", "Hauwa"], "rated:false").await;
        table.type_turns(&short_game(Setup::default(), 0).turns()[4..11]).await;
        table.win_by_resignation().await;
        let review = table.players[0].press(&table.board.message, "Review").await.private();
        let reviewed = |world: &World| world.message(review.id).filter(|page| page.file.is_some());
        self.keep("review", &self.stage.discord.within(10 * PATIENCE, reviewed).await.unwrap());
    }

    async fn languages(&mut self) {
        let place = self.stage.discord.server();
        place.moderator().run("/dara-admin language language:de").await.private();
        let idris = self.member(&place, "Idris");
        let settings = idris.run("/dara settings").await.private();
        self.keep("french settings", &idris.choose(&settings, "Français").await.update());
        self.keep("german board", &idris.run("/dara play level:1 side:white").await.public());
    }

    /// One server for each format, with a tournament at each stage. The card of "swiss running" is
    /// kept under that name, which is also the tournament's.
    async fn tournaments(&mut self) -> BTreeMap<String, [String; 2]> {
        let mut tables = BTreeMap::new();
        for (format, options) in [
            ("swiss", "format:swiss rounds:2"),
            ("round-robin", "format:round-robin"),
            ("league", "format:round-robin every:7d"),
            ("knockout", "format:knockout"),
            ("arena", "format:arena minutes:720"),
        ] {
            let server = self.stage.discord.server();
            for stage in ["finished", "cancelled", "running", "open"] {
                let name = format!("{format} {stage}");
                if name == "league finished" {
                    continue;
                }
                let organiser = self.tournament(&server.neighbour(), &name, options).await;
                let mut files = Vec::new();
                for table in ["standings", "games"] {
                    let export = format!("/dara-tournament export table:{table}");
                    let reply = organiser.run(&export).await.private();
                    files.push(
                        reply.file.as_ref().map_or(String::new(), |file| {
                            String::from_utf8_lossy(&file.bytes).into()
                        }),
                    );
                }
                tables.insert(name, files.try_into().unwrap());
            }
        }
        tables
    }

    /// Takes a tournament to the stage that its name ends with, and gives its organiser.
    async fn tournament(&mut self, place: &Place, name: &str, options: &str) -> Member {
        let entrants = ENTRANTS.map(|name| self.member(place, name));
        let organiser = entrants[0].clone();
        let starts = if name == "swiss open" { "starts:60d" } else { "" };
        let create =
            format!("/dara-tournament create name:{name} {options} games:1 clock:1d {starts}");
        let card = organiser.run(create.trim()).await.public();
        self.keep(name, &card);
        self.until_delivered().await;
        for entrant in &entrants {
            entrant.press(&card, "Join").await;
        }
        if name.ends_with("open") {
            organiser.choose(&card, "evel 2").await;
            return organiser;
        }
        organiser.press(&card, "Start").await;
        if name.starts_with("arena") {
            let has_begun = |card: &Message| card.control("Ready").is_some();
            let started = self.stage.discord.until_message(card.id, "the arena", has_begun).await;
            for entrant in &entrants {
                entrant.press(&started, "Ready").await;
            }
        }
        let id = self.database.number("SELECT max(id) FROM tournaments").await;
        let ours = format!("FROM pairing_games WHERE tournament_id = {id}");
        self.database.until(&format!("SELECT count(*) >= 2 {ours}")).await;
        let running = format!("tournament_id = {id} AND reason IS NULL");
        let first = self.database.games_where(&running).await[0].id;
        self.win_tournament_game(first).await;
        if name.ends_with("cancelled") {
            let question = organiser.run("/dara-tournament cancel").await.private();
            organiser.press(&question, "Cancel the tournament").await;
        }
        if name == "arena finished" {
            let over = format!(
                "UPDATE tournaments SET stage_since = stage_since - 720 * 60000 WHERE id = {id};
                 UPDATE schedule SET due_at = 0 WHERE task = 'tournament' AND subject = {id}"
            );
            self.database.execute(&over).await;
        }
        let is_running = format!("SELECT stage = 'running' FROM tournaments WHERE id = {id}");
        while name.ends_with("finished") && self.database.number(&is_running).await == 1 {
            for game in self.database.games_where(&running).await {
                self.win_tournament_game(game.id).await;
            }
            let only_this = SKIP_BREAKS.replace("stage = 'running'", &format!("id = {id}"));
            self.database.execute(&only_this).await;
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        self.until_delivered().await;
        organiser
    }

    async fn win_tournament_game(&mut self, id: u64) {
        self.database.until(&format!("SELECT paused_at IS NULL FROM games WHERE id = {id}")).await;
        let game = self.database.game(id).await;
        let thread = Place::of(&self.stage.discord, game.channel_id);
        let board = thread.until_posted("a board", |message| message.file.is_some()).await;
        let mut players = Vec::new();
        for side in ["white", "black"] {
            let user = format!(
                "SELECT user_id FROM games g JOIN players p ON p.id = {side} WHERE g.id = {id}"
            );
            let user = self.database.number(&user).await.cast_unsigned();
            let name = ENTRANTS.into_iter().find(|&name| self.members[name] == user).unwrap();
            players.push(self.member(&thread, name));
        }
        assert_eq!(Board::read(&board).game, id);
        let players = [players[0].clone(), players[1].clone()];
        Table::at(players, &board, game.replay()).win_by_resignation().await;
    }

    /// Leaves a row of every kind in the outbox.
    async fn owed_messages(&mut self, place: &Place, threaded: &Place) {
        let mut reminded = self.table(place, ["Amina", "Chidi"], "rated:false").await;
        let unreminded = self.table(place, ["Amina", "Chidi"], "rated:false").await;
        let late = self.table(place, ["Bello", "Amina"], "rated:false clock:1h").await;
        self.let_pass(&reminded, 6).await;
        let channel = reminded.players[0].place.clone();
        let reminder =
            channel.until_posted("a reminder", |message| message.text.contains("your turn")).await;
        self.until_delivered().await;
        let is_down = |route: Route| route != Route::Callback;
        self.stage
            .discord
            .world()
            .inject(move |call| is_down(call.route).then_some(Fault::ServerError));

        self.keep("owed old board", &reminded.board.message);
        self.keep("owed old reminder", &reminder);
        reminded.type_turn(reminded.any_turn()).await;
        self.keep("owed reminder board", &unreminded.board.message);
        self.let_pass(&unreminded, 6).await;
        self.keep("owed ending board", &late.board.message);
        self.let_pass(&late, 61).await;
        let fresh = place.neighbour();
        let players = ["Chidi", "Bello"].map(|name| self.member(&fresh, name));
        self.keep(
            "owed ping board",
            &Table::between(players.clone(), "rated:false").await.board.message,
        );
        self.keep("owed challenge", &players[0].run("/dara challenge").await.public());
        let list = players[0].run("/dara games").await.private();
        players[0].press(&list, "Cancel challenge 1").await.update();
        let parent = self.member(threaded, "Bello").run("/dara play side:white").await.public();
        self.keep("owed thread", &parent);
        let owed = "SELECT count(DISTINCT part) = 4 FROM cards
            WHERE due_at IS NOT NULL AND part IN ('board', 'reminder', 'ended', 'accepted')";
        self.database.until(owed).await;
    }
}

#[tokio::test]
#[ignore = "makes the files, unless they exist"]
async fn make_the_files() {
    let folder = RELEASE.folder();
    std::fs::create_dir(&folder).expect("released files are never made again");
    let (stage, bot) = Stage::with_bot().await;
    let (place, threaded) = (stage.discord.server(), stage.discord.server());
    let (members, named) = Default::default();
    let mut maker = Maker { stage: &stage, database: Database::of(&stage).await, members, named };
    maker.history(&place).await;
    maker.running_games(&place).await;
    maker.other_places(&threaded).await;
    maker.private_pages(&place).await;
    maker.club().await;
    maker.languages().await;
    let tables = maker.tournaments().await;
    maker.review(&stage.discord.server()).await;
    maker.owed_messages(&place, &threaded).await;

    let amina = maker.member(&place, "Amina");
    let export = amina.run("/dara privacy").await.private().file_text().parse().unwrap();
    let mut other_exports = BTreeMap::new();
    for name in ["Bello", "Femi", "Hauwa", "Idris", ENTRANTS[0]] {
        let copy = maker.member(&place, name).run("/dara privacy").await.private();
        other_exports.insert(name.to_owned(), copy.file_text().parse().unwrap());
    }
    let record = amina.run("/dara export game:1").await.private().file_text().to_owned();
    let thinker = maker.member(&place.neighbour(), "Dauda");
    maker.keep("computer owes", &thinker.run("/dara play level:8 side:black").await.public());
    let noted = "SELECT count(message_id) FROM games JOIN cards ON topic_id = id
        WHERE level = 8 AND topic = 'game'";
    maker.database.until(noted).await;
    bot.kill().await;
    assert_eq!(maker.database.number("SELECT turns = '' FROM games WHERE level = 8").await, 1);
    // As a kill in the middle of a moderator's ruling leaves it.
    let server = place.server.unwrap();
    let mark = format!(
        "INSERT INTO stale_leagues VALUES (NULL, {server}, 1, 'dara');
         INSERT INTO schedule VALUES ({server}, 'recompute', {server}, 0, 0)"
    );
    maker.database.execute(&mark).await;
    let backup = stage.spawn(stage.command().arg("backup").arg(folder.join("dara.db")));
    assert!(backup.ended().await.0.success());

    let help = help_pages(&stage).await;
    let kept = {
        let world = stage.discord.world();
        let channels =
            BTreeMap::from_iter(world.channels.iter().map(|(&id, channel)| (id, channel.home)));
        let public = channels.keys().flat_map(|&channel| world.messages_in(channel).cloned());
        let named = maker.named.values().map(|&id| world.message(id).unwrap());
        let messages =
            public.chain(named).map(|message| (message.id, Arc::unwrap_or_clone(message)));
        let messages = BTreeMap::from_iter(messages).into_values().collect();
        let (members, named, commands) = (maker.members, maker.named, world.commands.clone());
        Kept {
            channels,
            members,
            named,
            messages,
            commands,
            help,
            export,
            other_exports,
            record,
            tables,
        }
    };
    std::fs::write(folder.join("kept.json"), serde_json::to_string(&kept).unwrap() + "\n").unwrap();

    let demo = Demo::start(&stage).await;
    demo.answer(11, demo.typing(11, "/dara play level:1 side:white")).await;
    demo.process.stop().await;
    copy_folder(&stage.folder().join("dara-demo"), &folder.join("demo"));
}
