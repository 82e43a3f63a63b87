//! One pass through each way of learning the game.

use dara::rules::{Setup, Turn, Variant};

use crate::board::{Board, next_tap, position_in};
use crate::harness::Stage;
use crate::standin::{Action, Member, Message};
use crate::table::Table;
use crate::tactics::short_game;

fn file_name(message: &Message) -> &str {
    &message.file.as_ref().expect("no file").name
}

/// The answer to a command, once any placeholder has been replaced by a picture.
async fn pictured(member: &Member, command: &str) -> std::sync::Arc<Message> {
    let id = member.run(command).await.message().unwrap().id;
    member.place.discord.until_message(id, command, |message| message.file.is_some()).await
}

#[tokio::test]
async fn help_leads_to_the_rules_of_every_variant() {
    let (stage, _bot) = Stage::with_bot().await;
    let amina = stage.discord.server().member("Amina");
    let help = amina.run("/dara help").await.private();
    let rules = amina.press(&help, "Rules").await.private();
    let variants = &rules.rows[0][0].options;
    assert_eq!(variants.len(), 8);
    for (label, variant) in variants {
        let page = amina.choose(&rules, label).await.update();
        assert_eq!(position_in(&page).unwrap().setup().variant().to_string(), *variant);
    }
}

#[tokio::test]
async fn the_course_explains_remembers_and_ends_in_a_game() {
    let (stage, bot) = Stage::with_bot().await;
    let amina = stage.discord.server().member("Amina");
    let lesson = amina.run("/dara learn").await.private();
    assert!(amina.press(&lesson, "a1").await.update().text.contains('❌'));
    let lesson = amina.press(&lesson, "c3").await.update();
    assert!(amina.press(&lesson, "b3").await.update().text.contains('✅'));

    bot.kill().await;
    let _bot = stage.start_bot().await;
    let mut lesson = amina.run("/dara learn").await.private();
    assert!(lesson.text.contains("Lesson 2 of"));
    while lesson.control("Skip").is_some() {
        lesson = amina.press(&lesson, "Skip").await.update();
    }
    let board = Board::read(&amina.press(&lesson, "Play level 1").await.public());
    assert!(board.message.text.contains("level 1"));
}

#[tokio::test]
async fn a_wide_board_pulses_only_while_a_player_is_choosing() {
    let (stage, _bot) = Stage::with_bot().await;
    let (script, place) = (short_game(Variant::Derrah.into(), 0), stage.discord.server());
    let players = ["Amina", "Bello"].map(|name| place.member(name));
    let mut table = Table::between(players, "variant:derrah").await;
    assert_eq!(file_name(&table.board.message), "board.png");
    table.type_turns(&script.turns()[..24]).await;
    let board = &table.board.message;
    let counter = Action::Press(board, &next_tap(board, script.turns()[24]).1.id);
    assert_eq!(file_name(&table.mover().act(counter).await.update()), "board.gif");

    let settings = table.mover().run("/dara settings").await.private();
    table.mover().press(&settings, "Animation: on").await.update();
    assert_eq!(file_name(&table.mover().act(counter).await.update()), "board.png");
}

#[tokio::test]
async fn hints_and_instant_undos_are_for_games_against_the_computer() {
    let (stage, _bot) = Stage::with_bot().await;
    let amina = stage.discord.server().member("Amina");
    let mut table = Table::against_computer(&amina, Setup::default(), 1).await;
    let hint = pictured(&amina, "/dara hint").await;
    assert_eq!(hint.viewer, Some(amina.id));
    table.tap(hint.text.split('`').nth(1).unwrap().parse().unwrap()).await;
    table.await_computer().await;
    let board = Board::read(&amina.run("/dara undo").await.public());
    assert_eq!(board.position, Setup::default().start());
    assert!(board.message.text.contains("not for the ladder"));

    let mut rated = Table::new(&stage.discord.server()).await;
    rated.tap(rated.any_turn()).await;
    for command in ["/dara hint", "/dara review game:2"] {
        let id = rated.players[0].run(command).await.private().id;
        let is_refusal = |it: &Message| !it.text.contains("Working") && it.file.is_none();
        stage.discord.until_message(id, command, is_refusal).await;
    }
    assert!(rated.players[0].run("/dara undo").await.public().text.contains("asks to take back"));
}

#[tokio::test]
async fn an_undo_between_people_needs_consent() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let mut table = Table::between(place.pair(), "rated:false").await;
    table.tap(table.any_turn()).await;
    let request = table.players[0].run("/dara undo").await.public();
    table.players[1].press(&request, "Accept").await.update();
    let is_empty = |board: &Message| position_in(board) == Some(Setup::default().start());
    stage.discord.until_message(table.board.message.id, "the undo", is_empty).await;
}

#[tokio::test]
async fn a_finished_game_is_reviewed_and_replayed() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut table = Table::new(&stage.discord.server()).await;
    table.win_by_resignation().await;
    let amina = &table.players[0];
    let working = amina.press(&table.board.message, "Review").await.private();
    assert!(working.text.contains("Reviewing"));
    let review =
        stage.discord.until_message(working.id, "the review", |it| it.file.is_some()).await;
    assert!(review.text.contains("accuracy") && review.alt_text.contains("winning chances"));
    let step = amina.press(&review, "Step through the game").await.update();
    assert!(amina.press(&step, "Next").await.update().text.contains("played `1... "));
    assert_eq!(table.players[1].run("/dara review").await.private().text, review.text);

    let replay = pictured(amina, "/dara replay").await;
    assert_eq!((file_name(&replay), replay.viewer), ("replay.gif", None));
}

#[tokio::test]
async fn the_daily_puzzle_is_shared_solved_privately_and_counted() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (amina, bello) = (place.member("Amina"), place.member("Bello"));
    let seen = bello.run("/dara puzzle").await.private();
    let mut puzzle = amina.run("/dara puzzle").await.private();
    assert_eq!(position_in(&puzzle), position_in(&seen));

    let solution = bello.press(&seen, "Show the solution").await.update();
    let line = solution.text.split_once("The solution").unwrap().1.lines().next().unwrap();
    let turns = line.split('`').skip(1).step_by(2).map(|turn| turn.parse::<Turn>().unwrap());
    for turn in turns.step_by(2) {
        let before = position_in(&puzzle);
        while position_in(&puzzle) == before {
            assert!(!puzzle.text.contains('❌'), "{turn}: {puzzle:#?}");
            puzzle =
                amina.act(Action::Press(&puzzle, &next_tap(&puzzle, turn).1.id)).await.update();
        }
    }
    assert!(puzzle.text.contains("Solved") && puzzle.text.contains("streak"), "{}", puzzle.text);
    let leaderboard = amina.run("/dara leaderboard").await.public();
    let dailies = amina.choose(&leaderboard, "Daily puzzles").await.update();
    assert!(dailies.text.contains("Amina") && !dailies.text.contains("Bello"));
}
