//! Makes the files in `0.1`, with that release's program:
//!
//! ```text
//! DARA_PROGRAM=/path/to/dara-0.1 cargo test --test bot make_the_files -- --ignored
//! ```

use std::collections::BTreeMap;
use std::sync::Arc;

use dara::rules::{Setup, Turn};

use super::kept::{Kept, folder, help_pages};
use crate::board::{next_tap, position_in};
use crate::database::Database;
use crate::demo::Demo;
use crate::harness::Stage;
use crate::standin::{Action, Fault, Member, Message, Place, Route};
use crate::table::Table;
use crate::tactics::{captures, short_game};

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
        let mut table = Table::between(names.map(|it| self.member(&place, it)), options).await;
        table.type_turns(&short_game(Setup::default(), 0).turns()[..4]).await;
        table
    }

    async fn let_pass(&mut self, table: &Table, minutes: u64) {
        let (millis, game) = (minutes * 60_000, table.board.game);
        let earlier = format!("turn_since = turn_since - {millis}, alarm_at = alarm_at - {millis}");
        self.database.execute(&format!("UPDATE games SET {earlier} WHERE id = {game}")).await;
    }

    async fn confirm(&self, member: &Member, question: &Message, done: &str) {
        member.act(Action::Press(question, &question.rows[0][0].id)).await.update();
        self.stage.discord.until_message(question.id, done, |it| it.text.contains(done)).await;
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
        let review = amina.press(&first.board.message, "Review").await.private();
        self.stage.discord.until_message(review.id, "a review", |it| it.file.is_some()).await;
        self.keep("review", &review);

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
            let notice = table.players[0].place.until_posted(name, |it| it.text.contains(words));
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
        self.keep("in thread", &thread.until_posted("the board", |it| it.file.is_some()).await);

        let friends = Place::between_friends(&self.stage.discord);
        let table =
            Table::between(["Amina", "Bello"].map(|it| self.member(&friends, it)), "rated:true");
        self.keep("guests", &table.await.board.message);
        let alone = self.member(&Place::direct(&self.stage.discord), "Bello");
        self.keep("direct", &alone.run("/dara play side:white").await.public());

        let departed = self.stage.discord.server();
        self.table(&departed, ["Amina", "Bello"], "rated:true").await.win_by_resignation().await;
        self.stage.discord.world().leave_server(departed.server.unwrap());
        self.database.until("SELECT count(left_at) FROM servers").await;
    }

    async fn private_pages(&mut self, place: &Place) {
        let [amina, bello, chidi] = ["Amina", "Bello", "Chidi"].map(|it| self.member(place, it));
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
        let turns = solution.text.split('`').skip(1).step_by(4);
        let mut puzzle = amina.run("/dara puzzle").await.private();
        for turn in turns.map(|turn| turn.parse::<Turn>().unwrap()) {
            let before = position_in(&puzzle);
            while position_in(&puzzle) == before {
                let tap = Action::Press(&puzzle, &next_tap(&puzzle, turn).1.id);
                puzzle = amina.act(tap).await.update();
            }
        }
        self.keep("puzzle", &amina.press(&puzzle, "Next puzzle").await.update());
    }

    /// Leaves a row of every kind in the outbox.
    async fn owed_messages(&mut self, place: &Place, threaded: &Place) {
        let mut reminded = self.table(place, ["Amina", "Chidi"], "rated:false").await;
        let unreminded = self.table(place, ["Amina", "Chidi"], "rated:false").await;
        let late = self.table(place, ["Bello", "Amina"], "rated:false clock:1h").await;
        self.let_pass(&reminded, 6).await;
        let channel = reminded.players[0].place.clone();
        let reminder = channel.until_posted("a reminder", |it| it.text.contains("your turn")).await;
        self.database.until("SELECT count(*) = 0 FROM outbox").await;
        let is_down = |route: Route| route != Route::Callback;
        self.stage
            .discord
            .world()
            .inject(move |it| is_down(it.route).then_some(Fault::ServerError));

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
        self.database.until("SELECT count(DISTINCT errand) = 8 FROM outbox").await;
    }
}

#[tokio::test]
#[ignore = "makes the files, unless they exist"]
async fn make_the_files() {
    std::fs::create_dir(folder()).expect("released files are never made again");
    let (stage, bot) = Stage::with_bot().await;
    let (place, threaded) = (stage.discord.server(), stage.discord.server());
    let (members, named) = Default::default();
    let mut maker = Maker { stage: &stage, database: Database::of(&stage).await, members, named };
    maker.history(&place).await;
    maker.running_games(&place).await;
    maker.other_places(&threaded).await;
    maker.private_pages(&place).await;
    maker.owed_messages(&place, &threaded).await;

    let amina = maker.member(&place, "Amina");
    let export = amina.run("/dara privacy").await.private().file_text().parse().unwrap();
    let record = amina.run("/dara export game:1").await.private().file_text().to_owned();
    let thinker = maker.member(&place.neighbour(), "Dauda");
    maker.keep("computer owes", &thinker.run("/dara play level:8 side:black").await.public());
    maker.database.until("SELECT count(*) FROM games WHERE level = 8 AND message_id > 0").await;
    bot.kill().await;
    assert_eq!(maker.database.number("SELECT sum(computer_owes) FROM games").await, 1);
    // As a kill in the middle of a moderator's ruling leaves it.
    let server = place.server.unwrap();
    let mark = format!("INSERT INTO stale_leagues VALUES (NULL, {server}, 1, 'dara')");
    maker.database.execute(&mark).await;
    let backup = stage.spawn(stage.command().arg("backup").arg(folder().join("dara.db")));
    assert!(backup.ended().await.0.success());

    let help = help_pages(&stage).await;
    let kept = {
        let world = stage.discord.world();
        let channels = BTreeMap::from_iter(world.channels.iter().map(|(&id, it)| (id, it.home)));
        let public = channels.keys().flat_map(|&channel| world.messages_in(channel).cloned());
        let named = maker.named.values().map(|&id| world.message(id).unwrap());
        let messages = public.chain(named).map(|it| (it.id, Arc::unwrap_or_clone(it)));
        let messages = BTreeMap::from_iter(messages).into_values().collect();
        let (members, named, commands) = (maker.members, maker.named, world.commands.clone());
        Kept { channels, members, named, messages, commands, help, export, record }
    };
    std::fs::write(folder().join("kept.json"), serde_json::to_string(&kept).unwrap() + "\n")
        .unwrap();

    let demo = Demo::start(&stage).await;
    demo.answer(11, demo.typing(11, "/dara play level:1 side:white")).await;
    demo.process.stop().await;
    super::kept::copy_folder(&stage.folder().join("dara-demo"), &folder().join("demo"));
}
