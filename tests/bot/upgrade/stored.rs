//! What was stored opens whole, and plays on. A button that was posted either works, or renews its
//! message with one that does.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dara::rules::Game;

use super::kept::{ENTRANTS, Release, Upgraded, copy_folder};
use crate::board::{Board, next_tap, number_in, position_in};
use crate::demo::Demo;
use crate::harness::Stage;
use crate::standin::{Action, Member, Message, PATIENCE, Reply, World};
use crate::table::Table;
use crate::tactics::{dice, lopsided};
use crate::tournaments::SKIP_BREAKS;

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

impl Upgraded {
    /// Presses a button of a card. If that only renews the card, it presses the new one.
    async fn press(&self, member: &str, card: &str, face: &str) {
        let (member, old) = (self.member(member, card), self.old(card));
        member.press(&old, face).await;
        let changed = |world: &World| match world.message(old.id) {
            Some(now) if now.rows == old.rows => None,
            now => Some(now),
        };
        let now = self.stage.discord.until(card, changed).await;
        if let Some(renewed) = now.filter(|now| now.control(face).is_some()) {
            member.press(&renewed, face).await;
        }
    }

    /// The number of an old board's game, from ids as both releases wrote them.
    fn number(&self, board: &str) -> u64 {
        let old = self.old(board);
        old.controls()
            .find_map(|control| number_in(control.id.strip_prefix("game:more:")?))
            .unwrap()
    }

    async fn game(&mut self, board: &str) -> Game {
        self.database.game(self.number(board)).await.replay()
    }

    /// Waits until an old board's game and its live board, which may be a new message, are as `wanted`.
    async fn until_board(
        &mut self,
        board: &str,
        wanted: impl Fn(&Game, &Message) -> bool,
    ) -> (Game, Arc<Message>) {
        let start = Instant::now();
        loop {
            let stored = self.database.game(self.number(board)).await;
            let live = stored.message_id.and_then(|id| self.stage.discord.world().message(id));
            if let Some(live) = live.clone().filter(|live| wanted(&stored.replay(), live)) {
                return (stored.replay(), live);
            }
            assert!(start.elapsed() < PATIENCE, "{board} stays as {live:#?}");
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }

    /// Waits until an old board has changed, shows the stored game, and waits for a person.
    async fn table(&mut self, players: [&str; 2], board: &str) -> Table {
        let old = self.old(board);
        let is_ready = |game: &Game, live: &Message| {
            let is_computers_turn = players[0] == players[1] && game.turns().len() % 2 == 1;
            live.rows != old.rows
                && position_in(live) == Some(*game.position())
                && !is_computers_turn
        };
        let (game, live) = self.until_board(board, is_ready).await;
        Table::at(players.map(|name| self.member(name, board)), &live, game)
    }

    /// Waits until the computer has played from an old board.
    async fn until_computer_plays(&mut self, board: &str) {
        let old = position_in(&self.old(board));
        self.until_board(board, |game, live| {
            Some(*game.position()) != old && position_in(live) == Some(*game.position())
        })
        .await;
    }

    /// Taps an old board, and then plays a whole turn on whatever it has become.
    async fn play_on(&mut self, players: [&str; 2], board: &str) -> Table {
        let (old, turns) = (self.old(board), self.game(board).await.turns().len());
        let taps =
            old.controls().filter(|control| control.enabled && control.id.starts_with("tap:"));
        let furthest = taps.max_by_key(|control| control.id.len()).unwrap();
        self.member(players[turns % 2], board).act(Action::Press(&old, &furthest.id)).await;

        let mut table = self.table(players, board).await;
        let turn = table.any_turn();
        while table.board.position == *table.game.position() {
            let message = table.board.message.clone();
            let tap = Action::Press(&message, &next_tap(&message, turn).1.id);
            table.board = Board::read(table.mover().act(tap).await.message().unwrap());
        }
        table.played(turn);
        table
    }

    async fn until_it_says(&self, name: &str, words: &str) -> Arc<Message> {
        let says = |message: &Message| message.text.contains(words);
        self.stage.discord.until_message(self.old(name).id, words, says).await
    }

    /// Waits until a message is gone, or at least has no controls and says something else.
    async fn until_retired(&self, name: &str) {
        let old = self.old(name);
        let is_retired = |now: Arc<Message>| now.rows.is_empty() && now.text != old.text;
        let retired = |world: &World| world.message(old.id).is_none_or(is_retired).then_some(());
        self.stage.discord.until(name, retired).await;
    }

    /// Has one of `players` resign a game.
    async fn resign(&self, players: &[&str], place: &str, game: u64) {
        for name in players {
            let player = self.member(name, place);
            let question = player.run(&format!("/dara resign game:{game}")).await.private();
            if question.control("Resign").is_some() {
                player.press(&question, "Resign").await;
                return;
            }
        }
        panic!("none of {players:?} can resign game {game}");
    }
}

#[track_caller]
fn says(reply: Reply, words: &str) -> Arc<Message> {
    let message = reply.message().unwrap().clone();
    assert!(message.text.contains(words), "{words:?} is not in {message:#?}");
    message
}

#[tokio::test]
async fn running_games_go_on_from_their_old_boards() {
    for release in Release::ALL {
        let mut old = Upgraded::start(release).await;
        for (player, board) in
            [("Chidi", "against computer"), ("Amina", "in thread"), ("Bello", "direct")]
        {
            old.play_on([player; 2], board).await.await_computer().await;
        }
        old.play_on(["Amina", "Bello"], "guests").await;
        old.play_on(["Amina", "Bello"], "reminder board").await;
        old.until_retired("reminder").await;

        let mut table = old.play_on(["Amina", "Bello"], "mid capture").await;
        let text = &table.board.message.text;
        assert!(text.contains("3 days") && text.contains("<t:"), "{text}");
        let mut dice = dice(0);
        while !table.is_over() {
            table.tap(lopsided(table.game.position(), &mut dice)).await;
        }
        let rated = format!("SELECT count(white_after) FROM games WHERE id = {}", table.board.game);
        assert_eq!(old.database.number(&rated).await, 1);
        if release == Release::Second {
            old.until_computer_plays("held").await;
            old.play_on(["Bello", "Chidi"], "total clock").await;
        }
        old.database.assert_sound().await;
    }
}

#[tokio::test]
async fn offers_and_challenges_can_still_be_answered() {
    for release in Release::ALL {
        let mut old = Upgraded::start(release).await;
        // The first release did not store an offer's message, so that cannot be renewed.
        if release == Release::First {
            old.member("Bello", "draw offer").run("/dara draw").await;
        } else {
            old.press("Bello", "draw offer", "Accept").await;
            old.press("Bello", "undo offer", "Accept").await;
            assert_eq!(old.game("undo board").await.turns().len(), 2);
        }
        let drawn = old.database.game(old.number("draw board")).await;
        assert_eq!(drawn.reason.as_deref(), Some("agreement"));
        old.press("Bello", "claim", "Claim").await;
        assert!(old.database.game(old.number("claim board")).await.reason.is_some());

        for (member, challenge, words) in [
            ("Bello", "open challenge", "1 day"),
            ("Chidi", "named challenge", "Shiva"),
            ("Amina", "rematch", "Dara"),
        ] {
            old.press(member, challenge, "Accept").await;
            assert!(!Board::read(&old.until_it_says(challenge, words).await).is_over);
        }
    }
}

#[tokio::test]
async fn every_old_page_answers_its_first_control() {
    for release in Release::ALL {
        let old = Upgraded::start(release).await;
        let mut pressed = 0;
        for name in old.kept.named.keys() {
            let page = old.old(name);
            let button =
                page.controls().find(|control| control.enabled && control.options.is_empty());
            let (Some(viewer), Some(button)) = (page.viewer, button) else { continue };
            let member = Member { id: viewer, manages_server: true, ..old.member("Amina", name) };
            member.act(Action::Press(&page, &button.id)).await;
            pressed += 1;
        }
        assert!(pressed >= 9, "{pressed}");
        assert!(!old.bot.output().contains("ERROR"), "{}", old.bot.output());
    }
}

#[tokio::test]
async fn standings_settings_and_progress_are_as_they_were() {
    for release in Release::ALL {
        let mut old = Upgraded::start(release).await;
        old.database.until("SELECT count(*) = 0 FROM stale_leagues").await;
        let amina = old.member("Amina", "leaderboard");
        let now = says(amina.run("/dara leaderboard").await, "season 2");
        assert!(now.text.contains("1662") && now.text.contains("1338"), "{}", now.text);
        let first = amina.choose(&now, "season 1").await.update();
        let listed =
            ["Amina", "Bello", "Chidi", "Dauda", "Efe"].map(|name| first.text.contains(name));
        assert_eq!(listed, [true, true, false, false, false], "{}", first.text);
        says(amina.choose(&now, "Daily puzzles").await, "Amina");
        says(amina.run("/dara profile").await, "Anonymous");
        says(amina.run("/dara board game:2").await, "void");
        says(old.member("Dauda", "leaderboard").run("/dara profile").await, "Barred");

        says(amina.run("/dara learn").await, "Lesson 2 of");
        assert!(position_in(&amina.run("/dara puzzle").await.private()).is_some());
        let settings = old.member("Chidi", "settings").run("/dara settings").await.private();
        assert!(settings.control("Reminders: off").is_some());

        let threaded = old.place("owed thread");
        let shown = threaded.moderator().run("/dara-admin channels").await;
        let shown = says(shown, &format!("<#{}>", threaded.channel));
        assert!(shown.text.contains("its own thread") && shown.text.contains("is Dra"));
        assert_eq!(old.database.number("SELECT count(left_at) FROM servers").await, 1);
    }
}

#[tokio::test]
async fn a_reviewed_game_has_its_review() {
    for (release, player) in [(Release::First, "Amina"), (Release::Second, "Femi")] {
        let old = Upgraded::start(release).await;
        // The engine says nothing of game 1 while this rated game follows the same turns.
        old.resign(&["Bello"], "mid capture", old.number("mid capture")).await;
        let game = if release == Release::First { "game:1" } else { "" };
        let command = format!("/dara review {game}");
        let review = old.member(player, "review").run(command.trim()).await.private();
        let is_ready = |review: &Message| review.text.contains(player) && review.file.is_some();
        old.stage.discord.until_message(review.id, "the review", is_ready).await;
    }
}

#[tokio::test]
async fn the_home_channel_blocks_rulings_studies_and_languages_are_as_they_were() {
    let old = Upgraded::start(Release::Second).await;
    let [femi, gimbiya] = ["Femi", "Gimbiya"].map(|name| old.member(name, "lobby"));
    let refusal = gimbiya.run(&format!("/dara challenge opponent:{femi}")).await.private();
    assert!(refusal.control("Accept").is_none());
    let log = old.place("lobby").moderator().run("/dara-admin log").await;
    assert!(says(log, "season 1").text.contains("Black"));

    old.press("Gimbiya", "challenge from a position", "Accept").await;
    let board = old.stage.discord.world().message(old.old("challenge from a position").id).unwrap();
    assert!(Board::read(&board).position.to_string().ends_with("w 10 10 0"));
    old.press("Hauwa", "seeking", "Accept").await;
    let seeking = Board::read(&old.until_it_says("seeking", "1 hour").await);
    old.until_it_says("lobby", &format!("Game {}", seeking.game)).await;

    let (amina, study) = (old.member("Amina", "study"), old.old("study"));
    amina.press(&study, "First").await;
    let has_moved = |now: &Message| now.file.is_some() && position_in(now) != position_in(&study);
    old.stage.discord.until_message(study.id, "the start", has_moved).await;

    let idris = old.member("Idris", "german board");
    says(idris.run("/dara games").await, "artie");
    says(idris.run("/dara board").await, "Partie");
}

#[tokio::test]
async fn open_and_running_tournaments_go_on() {
    let mut old = Upgraded::start(Release::Second).await;
    for format in ["swiss", "round-robin", "league", "knockout", "arena"] {
        let (open, running) = (format!("{format} open"), format!("{format} running"));
        old.member(ENTRANTS[0], &open).run("/dara-tournament start").await;
        let stage =
            |name: &str| format!("SELECT stage = 'running' FROM tournaments WHERE name = '{name}'");
        old.database.until(&stage(&open)).await;

        let games = format!(
            "reason IS NULL AND tournament_id = (SELECT id FROM tournaments WHERE name = '{running}')"
        );
        assert_eq!(old.database.games_where(&games).await.len(), 1, "{running}");
        let start = Instant::now();
        loop {
            for game in old.database.games_where(&games).await {
                old.resign(&ENTRANTS, &running, game.id).await;
            }
            // A league and an arena go on by the calendar.
            if ["league", "arena"].contains(&format) {
                assert_eq!(old.database.number(&stage(&running)).await, 1);
                break;
            }
            if old.database.number(&stage(&running)).await == 0 {
                old.until_it_says(&running, "🥇").await;
                break;
            }
            assert!(start.elapsed() < PATIENCE, "{running} never ends");
            old.database.execute(SKIP_BREAKS).await;
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }
}

#[tokio::test]
async fn what_was_owed_is_delivered() {
    for release in Release::ALL {
        let mut old = Upgraded::start(release).await;
        old.until_computer_plays("computer owes").await;
        for name in ["owed old board", "owed old reminder", "owed challenge"] {
            old.until_retired(name).await;
        }
        old.until_board("owed ending board", |_, live| live.text.contains("ran out of time")).await;
        for (board, member) in [
            ("owed ending board", "Bello"),
            ("owed reminder board", "Amina"),
            ("owed ping board", "Chidi"),
        ] {
            let (member, channel) = (old.kept.members[member], old.old(board).channel);
            // A ping may have been edited since, and the fixture's own messages do not count.
            let is_pinged = |world: &World| {
                let mut sent = world.shown.iter().skip(old.kept.messages.len());
                sent.any(|message| message.channel == channel && message.pinged.contains(&member))
                    .then_some(())
            };
            old.stage.discord.until(board, is_pinged).await;
        }
        let mut thread = old.place("owed thread");
        thread.channel = old.old("owed thread").id;
        thread.until_posted("the board", |message| message.file.is_some()).await;
        // The home channel's cards can rest for minutes.
        old.database.until("SELECT count(due_at) = 0 FROM cards WHERE topic != 'home'").await;
        old.bot.stop().await;
    }
}

#[tokio::test]
async fn the_demos_folder_opens_and_its_game_goes_on() {
    for release in Release::ALL {
        let stage = Stage::new().await;
        copy_folder(&release.folder().join("demo"), &stage.folder().join("dara-demo"));
        let demo = Demo::start(&stage).await;
        let mut board = demo.posts(11).await.remove(0);
        let (id, start) = (board["id"].clone(), Instant::now());
        // The first tap may only renew the board.
        while !board["content"]["text"].as_str().unwrap().contains("played") {
            assert!(start.elapsed() < PATIENCE, "{board}");
            let square = &board["content"]["rows"][0]["buttons"][0];
            demo.answer(11, demo.pressing(11, &board, square)).await;
            board = demo.posts(11).await.into_iter().find(|post| post["id"] == id).unwrap();
        }
    }
}
