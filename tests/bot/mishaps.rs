//! What the users of other game bots have reported, each as a test that it does not happen here.
//!
//! That the enabled controls lead to exactly the legal turns is checked at every [`Table::tap`].

use std::collections::HashSet;
use std::time::Duration;

use dara::rules::{Setup, Side};
use futures_util::future::join_all;

use crate::board::{Board, next_tap};
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Action, Reply, Route};
use crate::table::{Table, options, settled};
use crate::tactics::{beginner, captures, dice, greedy, short_game};

#[tokio::test]
async fn a_name_stays_text_and_pings_nobody() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let players = [place.member("` @everyone **<@1>"), place.member("[a](https://b.c) @here")];
    let mut table = Table::between(players, "variant:dara").await;
    table.win_by_resignation().await;
    for command in ["/dara leaderboard", "/dara profile", "/dara replay", "/dara games"] {
        table.players[0].run(command).await;
    }
    let shown = stage.discord.world().shown.clone();
    assert!(shown.iter().any(|message| message.text.contains("everyone")));
    for message in shown {
        let unescaped = message.text.replace("\\`", "").replace("\\<", "").replace("\\]", "");
        for markup in ["` @", "<@1>", "a](https"] {
            assert!(!unescaped.contains(markup), "{}", message.text);
        }
        assert!(
            message.pinged.iter().all(|&id| table.players.iter().any(|player| player.id == id))
        );
    }
}

#[tokio::test]
async fn onlookers_early_taps_and_late_taps_get_one_private_line() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let mut table = Table::new(&place).await;
    let (first, [amina, bello]) = (table.board.message.clone(), table.players.clone());
    let refused = async |member: &crate::standin::Member, why: &str| {
        let line = member.press(&first, "e6").await.private();
        assert!(line.text.contains(why) && line.text.lines().count() == 1, "{}", line.text);
    };
    refused(&place.member("Chidi"), "not playing").await;
    refused(&bello, "not your turn").await;
    table.win_by_resignation().await;
    refused(&amina, "is over").await;
    assert_eq!(Database::of(&stage).await.game(1).await.replay().turns(), table.game.turns());
}

#[tokio::test]
async fn games_in_one_channel_stay_apart() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (mut one, mut other) = (Table::new(&place).await, Table::new(&place).await);
    for (first, second) in [("a1", "e6"), ("b2", "a1"), ("e6", "b2")] {
        one.type_turn(first.parse().unwrap()).await;
        other.tap(second.parse().unwrap()).await;
    }
    one.until_one_board().await;
    other.until_one_board().await;
}

#[tokio::test]
async fn an_invitation_keeps_no_buttons_once_it_is_settled() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let table = Table::new(&place).await;
    let invitation = table.players[0].run("/dara challenge").await.public();
    Database::of(&stage).await.until_outbox_is_empty().await;
    table.players[0].press(&invitation, "Cancel").await.update();
    for message in place.messages() {
        assert!(["Accept", "Decline", "Cancel"].iter().all(|face| message.control(face).is_none()));
    }
}

#[tokio::test]
async fn an_illegal_turn_names_its_rule_and_costs_nothing() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut table = Table::new(&stage.discord.server()).await;
    table.type_turns(&["a1", "e6", "b1", "e4"].map(|turn| turn.parse().unwrap())).await;
    for (text, rule) in
        [("c1", "three"), ("e6", "occupied"), ("g1", "not on"), ("?", "cannot read")]
    {
        let line = table.mover().run(&format!("/dara move turn:{text}")).await.private();
        assert!(line.text.contains(rule), "{}", line.text);
    }
    let forbidden = table.board.message.control("c1").unwrap();
    assert!(!forbidden.enabled);
    table.mover().act(Action::Press(&table.board.message, &forbidden.id)).await.private();
    table.tap("c2".parse().unwrap()).await;
}

#[tokio::test]
async fn the_controls_offer_exactly_the_legal_turns_in_random_games() {
    let (stage, _bot) = Stage::with_bot().await;
    let game = async |(seed, setup)| {
        let place = stage.discord.server();
        let players = place.pair();
        // So that on a 5x6 board, one side has the grid and the other the steps.
        let settings = players[1].run("/dara settings").await.private();
        players[1].press(&settings, "Controls: grid").await.update();
        let (mut table, mut dice) = (Table::between(players, &options(setup)).await, dice(seed));
        while !table.is_over() && table.game.turns().len() < 40 {
            table.tap(greedy(table.game.position(), &mut dice)).await;
        }
    };
    join_all((0..).zip(Setup::all()).map(game)).await;
}

#[tokio::test]
async fn an_unanswered_challenge_blocks_nothing_and_repeats_are_limited() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (amina, bello) = (place.member("Amina"), place.member("Bello"));
    let challenge = format!("/dara challenge opponent:{bello}");
    for _ in 0..5 {
        amina.run(&challenge).await.public();
    }
    assert!(amina.run(&challenge).await.private().text.contains("limit"));
    let mut table = Table::between([bello, place.member("Chidi")], "variant:dara").await;
    table.tap(table.any_turn()).await;
}

#[tokio::test]
async fn two_quick_inputs_run_a_step_once() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let [amina, bello] = place.pair();
    let the_one = |replies: (Reply, Reply)| match replies {
        (Reply::Private(_), Reply::Private(_)) => panic!("neither was taken: {replies:#?}"),
        (taken, Reply::Private(_)) | (Reply::Private(_), taken) => {
            Board::read(taken.message().unwrap())
        }
        _ => panic!("both were taken: {replies:#?}"),
    };
    let invitation = amina.run("/dara challenge side:white").await.public();
    let mut board = the_one(tokio::join!(
        bello.press(&invitation, "Accept"),
        bello.press(&invitation, "Accept")
    ));
    board.message = settled(&amina.place, board.message).await;
    for (player, one, other) in [(&amina, "a1", "a2"), (&bello, "c1", "c2"), (&amina, "e1", "e1")] {
        let message = board.message;
        board = the_one(tokio::join!(player.press(&message, one), player.press(&message, other)));
    }
    the_one(tokio::join!(bello.run("/dara move turn:a6"), bello.run("/dara move turn:b6")));
    let question = bello.run("/dara resign").await.private();
    the_one(tokio::join!(bello.press(&question, "Resign"), bello.press(&question, "Resign")));

    let mut database = Database::of(&stage).await;
    let games = database.games().await;
    assert_eq!((games.len(), games[0].replay().turns().len()), (1, 4));
    assert_eq!(database.assert_ratings_add_up().await, 1);
}

#[tokio::test]
async fn old_buttons_work_after_a_kill_in_the_middle_of_a_capture() {
    let (stage, bot) = Stage::with_bot().await;
    let script = short_game(Setup::default(), 0);
    let first = script.turns().iter().position(|&turn| captures(turn) > 0).unwrap();
    let capture = script.turns()[first];
    let mut table = Table::new(&stage.discord.server()).await;
    table.type_turns(&script.turns()[..first]).await;
    let mover = table.mover().clone();
    let step = async |on| mover.act(Action::Press(on, &next_tap(on, capture).1.id)).await.update();
    let chosen = step(&table.board.message).await;
    let slid = step(&chosen).await;
    assert!(slid.text.contains("Which counter"));

    bot.kill().await;
    let _bot = stage.start_bot().await;
    let taken = step(&slid).await;
    table.board = Board::read(&taken);
    table.played(capture);
}

#[tokio::test]
async fn the_computer_plays_the_turn_that_it_owed_when_it_was_killed() {
    let (stage, mut bot) = Stage::with_bot().await;
    let amina = stage.discord.server().member("Amina");
    let mut table = Table::against_computer(&amina, Setup::default(), 8).await;
    for tries in 0.. {
        assert!(tries < 10, "the computer was never caught thinking");
        Database::of(&stage).await.until_outbox_is_empty().await;
        // The reply waits for the computer, so the bot is killed without it.
        let (turn, board) = (table.any_turn(), table.board.message.clone());
        amina.event(Action::Press(&board, &crate::board::next_tap(&board, turn).1.id)).deliver();
        table.game.play(turn).unwrap();
        let is_stored = format!("SELECT version >= {} FROM games", table.game.turns().len());
        Database::of(&stage).await.until(&is_stored).await;
        bot.kill().await;
        let stored = Database::of(&stage).await.game(table.board.game).await;
        let was_thinking = stored.replay().position().mover() == Side::Black;
        bot = stage.start_bot().await;
        table.await_computer().await;
        if was_thinking {
            break;
        }
    }
    table.tap(table.any_turn()).await;
}

#[tokio::test]
async fn a_deleted_board_is_posted_again() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let mut table = Table::new(&place).await;
    stage.discord.world().delete_message(table.board.message.id);
    table.type_turn(table.any_turn()).await;

    stage.discord.world().delete_message(table.board.message.id);
    let offer = table.players[0].run("/dara undo").await.public();
    table.players[1].press(&offer, "Accept").await.update();
    let board = place.until_posted("a new board", |message| message.file.is_some()).await;
    assert_eq!(Board::read(&board).position, table.game.position().setup().start());
}

#[tokio::test]
async fn without_permissions_the_game_goes_on_and_retries_stop() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    stage.discord.world().channel(place.channel).forbidden = true;
    let mut table = Table::against_computer(&place.member("Amina"), Setup::default(), 1).await;
    table.tap(table.any_turn()).await;
    table.await_computer().await;
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;

    stage.discord.world().expire_tokens();
    table.type_turn(table.any_turn()).await;
    table.await_computer().await;
    database.until_outbox_is_empty().await;
    let refused = stage.discord.world().calls.iter().filter(|call| call.status == 403).count();
    assert_eq!(refused, 2, "the old board's deletion, and the edit that would stand in for it");
}

#[tokio::test]
async fn controls_work_after_weeks() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut table = Table::new(&stage.discord.server()).await;
    for _ in 0..2 {
        Database::of(&stage).await.let_pass(Duration::from_hours(21 * 24)).await;
        stage.discord.world().expire_tokens();
        table.tap(table.any_turn()).await;
    }
    table.type_turn(table.any_turn()).await;
    table.until_one_board().await;
}

#[tokio::test]
async fn running_out_of_time_leaves_the_last_position_on_show() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let mut table = Table::between(place.pair(), "clock:1h").await;
    table.type_turns(&short_game(Setup::default(), 0).turns()[..4]).await;
    assert!(table.board.message.text.contains("<t:"));
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    database.let_pass(Duration::from_mins(61)).await;
    let is_over =
        |message: &crate::standin::Message| message.text.contains("Amina ran out of time");
    let last = place
        .until_posted("the time-out", |message| is_over(message) && message.file.is_some())
        .await;
    assert_eq!(Board::read(&last).position, *table.game.position());
}

#[tokio::test]
async fn the_leaderboard_looks_up_no_member() {
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    Table::new(&place).await.win_by_resignation().await;
    Database::of(&stage).await.until_outbox_is_empty().await;
    bot.kill().await;
    let _bot = stage.start_bot().await;
    stage.discord.world().calls.clear();
    let leaderboard = place.member("Chidi").run("/dara leaderboard").await.public();
    assert!(leaderboard.text.contains("Amina") && leaderboard.text.contains("Bello"));
    assert!(stage.discord.world().calls.iter().all(|call| call.route == Route::Callback));
}

#[tokio::test]
async fn a_beginner_beats_level_one_and_climbs_the_ladder() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    for seed in 0..30 {
        let (amina, mut dice) = (place.member("Amina"), dice(seed));
        let mut table = Table::against_computer(&amina, Setup::default(), 1).await;
        while !table.is_over() {
            table.type_turn(beginner(table.game.position(), &mut dice)).await;
            if !table.is_over() {
                table.await_computer().await;
            }
        }
        if table.game.outcome().unwrap().winner == Some(Side::White) {
            let profile = amina.run("/dara profile").await.public();
            return assert!(profile.text.contains("beaten: Hare"), "{}", profile.text);
        }
    }
    panic!("level 1 never lost");
}

#[tokio::test]
async fn every_level_varies_its_play() {
    let (stage, _bot) = Stage::with_bot().await;
    for level in 1..=8 {
        let mut openings = HashSet::new();
        for tries in 0.. {
            assert!(tries < 40, "level {level} always opens with {openings:?}");
            let amina = stage.discord.server().member("Amina");
            let board = amina.run(&format!("/dara play level:{level} side:black")).await.public();
            let start = dara::rules::Game::new(Setup::default().start());
            let mut table =
                Table { players: [amina.clone(), amina], board: Board::read(&board), game: start };
            table.await_computer().await;
            openings.insert(table.game.turns()[0]);
            if openings.len() > 1 {
                break;
            }
        }
    }
}
