//! What was stored opens whole, and the buttons that were posted go on working.

use std::sync::Arc;

use dara::rules::Game;

use super::kept::{Upgraded, copy_folder, folder};
use crate::board::{Board, position_in, taps};
use crate::demo::Demo;
use crate::harness::Stage;
use crate::standin::{Action, Member, Message, Reply};
use crate::table::Table;
use crate::tactics::{captures, dice, lopsided};

impl Upgraded {
    async fn press(&self, member: &str, message: &str, face: &str) -> Reply {
        self.member(member, message).press(&self.old(message), face).await
    }

    async fn game(&mut self, board: &str) -> Game {
        self.database.game(Board::read(&self.old(board)).game).await.replay()
    }

    async fn table(&mut self, players: [&str; 2], board: &str) -> Table {
        let game = self.game(board).await;
        Table::at(players.map(|name| self.member(name, board)), &self.old(board), game)
    }

    async fn until(&self, name: &str, wanted: impl Fn(&Message) -> bool) -> Arc<Message> {
        self.stage.discord.until_message(self.old(name).id, name, wanted).await
    }

    /// Waits until a message is gone, or at least has no controls and says something else.
    async fn until_retired(&self, name: &str) {
        let old = self.old(name);
        let is_retired = |it: Arc<Message>| it.rows.is_empty() && it.text != old.text;
        let retired = |it: &crate::standin::World| it.message(old.id).is_none_or(is_retired);
        self.stage.discord.until(name, |world| retired(world).then_some(())).await;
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
    let mut old = Upgraded::start().await;
    for (players, board) in [
        (["Chidi", "Chidi"], "against computer"),
        (["Amina", "Amina"], "in thread"),
        (["Bello", "Bello"], "direct"),
    ] {
        let mut table = old.table(players, board).await;
        table.tap(table.any_turn()).await;
        table.await_computer().await;
    }
    let mut guests = old.table(["Amina", "Bello"], "guests").await;
    guests.tap(guests.any_turn()).await;
    let mut reminded = old.table(["Amina", "Bello"], "reminder board").await;
    reminded.tap(reminded.any_turn()).await;
    old.until_retired("reminder").await;

    let (mut table, board) =
        (old.table(["Amina", "Bello"], "mid capture").await, old.old("mid capture"));
    let (_, victim) = taps(&board).max_by_key(|tap| tap.0.len()).unwrap();
    let taken = table.mover().act(Action::Press(&board, &victim.id)).await.update();
    assert!(taken.text.contains("3 days a turn") && taken.text.contains("<t:"), "{}", taken.text);
    let capture = *old.game("mid capture").await.turns().last().unwrap();
    assert_eq!(captures(capture), 1);
    table.board = Board::read(&taken);
    table.played(capture);
    let mut dice = dice(0);
    while !table.is_over() {
        table.tap(lopsided(table.game.position(), &mut dice)).await;
    }
    assert!(table.board.message.text.contains("Ratings"));
    old.database.assert_sound().await;
}

#[tokio::test]
async fn offers_challenges_and_questions_can_still_be_answered() {
    let mut old = Upgraded::start().await;
    old.press("Bello", "draw offer", "Accept").await.update();
    old.until("draw board", |it| it.text.contains("by agreement")).await;
    old.press("Bello", "undo offer", "Accept").await.update();
    assert_eq!(old.game("undo board").await.turns().len(), 2);
    says(old.press("Bello", "claim", "Claim").await, "wins");
    old.until_retired("claim").await;

    says(old.press("Bello", "open challenge", "Accept").await, "1 day a turn");
    says(old.press("Bello", "named challenge", "Accept").await, "not addressed to you");
    let shiva = says(old.press("Chidi", "named challenge", "Accept").await, "Shiva 6x6");
    assert!(shiva.text.find("Chidi") < shiva.text.find("Amina"), "{}", shiva.text);
    Board::read(&old.press("Amina", "rematch", "Accept").await.update());
    says(old.press("Amina", "finished", "Rematch").await, "rematch");

    says(old.press("Amina", "more", "Rules").await, "### Tips");
    says(old.press("Amina", "more", "Undo").await, "take back");
    says(old.press("Amina", "resign", "Resign").await, "resigned");
    let which = old.old("which game");
    let typed = Action::Press(&which, &which.rows[0][1].id);
    says(old.member("Chidi", "which game").act(typed).await, "played `c3`");
    let moderator = Member { manages_server: true, ..old.member("Amina", "end") };
    let ruling = moderator.press(&old.old("end"), "End the game").await.update();
    old.stage.discord.until_message(ruling.id, "the end", |it| it.text.contains("ended")).await;
}

#[tokio::test]
async fn standings_settings_and_progress_are_as_they_were() {
    let mut old = Upgraded::start().await;
    old.database.until("SELECT count(*) = 0 FROM stale_leagues").await;
    let (amina, leaderboard) = (old.member("Amina", "leaderboard"), old.old("leaderboard"));
    let now = says(amina.run("/dara leaderboard").await, "season 2");
    assert!(now.text.contains("1662") && now.text.contains("1338"), "{}", now.text);
    let first = amina.choose(&leaderboard, "season 1").await.update();
    let listed = ["Amina", "Bello", "Chidi", "Dauda", "Efe"].map(|it| first.text.contains(it));
    assert_eq!(listed, [true, true, false, false, false], "{}", first.text);
    says(amina.choose(&leaderboard, "Daily puzzles").await, "**1** solved");
    says(amina.run("/dara profile").await, "Anonymous");
    says(amina.run("/dara board game:2").await, "void");
    says(old.member("Dauda", "leaderboard").run("/dara profile").await, "Barred");

    // Her running rated game has gone just as the reviewed one did.
    says(old.press("Amina", "review", "Step through the game").await, "The engine stays silent");
    old.table(["Amina", "Bello"], "mid capture").await.win_by_resignation().await;
    // The review is made again, by today's judgement.
    let review = old.press("Amina", "review", "Step through the game").await;
    let is_ready = |it: &Message| it.text.contains("Amina") && it.file.is_some();
    old.stage.discord.until_message(review.message().unwrap().id, "the review", is_ready).await;
    says(amina.run("/dara learn").await, "Lesson 2 of");
    says(old.press("Amina", "lesson", "a3").await, "three or more in a line");
    let puzzle = amina.run("/dara puzzle").await.private();
    assert!(position_in(&puzzle).is_some());
    says(old.press("Amina", "puzzle", "Show the solution").await, "The solution");
    says(old.press("Amina", "help", "Learn to play").await, "Lesson 2 of");
    says(amina.choose(&old.old("rules"), "Dala").await, "Sudan");
    says(old.press("Amina", "privacy", "Erase my data").await, "cannot be undone");
    let settings = old.press("Chidi", "settings", "Animation: on").await.update();
    assert!(["Animation: off", "Reminders: off"].iter().all(|it| settings.control(it).is_some()));

    let threaded = old.place("owed thread");
    let shown = threaded.moderator().run("/dara-admin channels").await;
    let shown = says(shown, &format!("<#{}>", threaded.channel));
    assert!(shown.text.contains("its own thread") && shown.text.contains("is Dra"));
    assert_eq!(old.database.number("SELECT count(left_at) FROM servers").await, 1);
}

#[tokio::test]
async fn what_was_owed_is_delivered() {
    let mut old = Upgraded::start().await;
    old.until("computer owes", |it| it.text.contains("played")).await;
    for name in ["owed old board", "owed old reminder", "owed challenge"] {
        old.until_retired(name).await;
    }
    old.until("owed ending board", |it| it.text.contains("ran out of time")).await;
    for (board, member) in [
        ("owed ending board", "Bello"),
        ("owed reminder board", "Amina"),
        ("owed ping board", "Chidi"),
    ] {
        let member = old.kept.members[member];
        old.place(board).until_posted(board, |it| it.pinged.contains(&member)).await;
    }
    let mut thread = old.place("owed thread");
    thread.channel = old.old("owed thread").id;
    thread.until_posted("the board", |it| it.file.is_some()).await;
    old.database.until_outbox_is_empty().await;
    old.bot.stop().await;
}

#[tokio::test]
async fn the_demos_folder_opens_and_its_game_goes_on() {
    let stage = Stage::new().await;
    copy_folder(&folder().join("demo"), &stage.folder().join("dara-demo"));
    let demo = Demo::start(&stage).await;
    let board = demo.posts(11).await.remove(0);
    let square = &board["content"]["rows"][0]["buttons"][0];
    let tapped = demo.answer(11, demo.pressing(11, &board, square)).await;
    assert_eq!(tapped["id"], board["id"]);
    assert!(tapped["content"]["text"].as_str().unwrap().contains("played"), "{tapped}");
}
