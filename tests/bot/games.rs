//! Whole games, and the commands around them.

use dara::rules::{Game, Record, Setup, Turn};
use futures_util::future::join_all;

use crate::board::Board;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Action, BOT_ID, OTHER_BOT_ID, Place, Reply};
use crate::table::{Table, accept, options};
use crate::tactics::{captures, dice, greedy, short_game};

#[derive(Clone, Copy, PartialEq)]
enum Input {
    Taps,
    Typing,
}

async fn play(table: &mut Table, input: Input, turn: Turn) {
    let own_last = table.game.turns().iter().rev().nth(1);
    let is_first_dala_slide =
        matches!((own_last, turn), (Some(Turn::Pair(..)), Turn::Slide { .. }));
    // Each of these is a way that people write a turn.
    let text = match table.game.turns().len() % 5 {
        // It needs its dash, or it could be a pair of drops that came late.
        _ if is_first_dala_slide => turn.to_string(),
        0 => turn.to_string().to_uppercase(),
        1 => turn.to_string().replace(['-', ','], " ").replace('x', " "),
        2 => turn.squares().map(|square| square.to_string()).collect(),
        3 => turn.to_string().replace('-', " to ").replace('x', " x "),
        _ => turn.to_string(),
    };
    match input {
        Input::Taps => table.tap(turn).await,
        Input::Typing => table.type_as(&text, turn).await,
    }
}

/// The finished game has one board, and is stored and exported as it was played.
async fn assert_recorded(stage: &Stage, table: &Table) {
    table.until_one_board().await;
    let stored = Database::of(stage).await.game(table.board.game).await;
    assert_eq!(stored.replay().turns(), table.game.turns());
    assert!(stored.reason.is_some());
    let export = table.players[0].run("/dara export").await.private();
    let record: Record = export.file_text().parse().unwrap();
    assert_eq!(record.game().turns(), table.game.turns());
}

/// All the games share one channel.
async fn between_people(input: Input) {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let game = async |setup| {
        let players = place.pair();
        let mut table = Table::between(players, &options(setup)).await;
        assert_eq!(table.game.position().setup(), setup);
        for &turn in short_game(setup, input as u64).turns() {
            play(&mut table, input, turn).await;
        }
        let text = &table.board.message.text;
        assert!(
            text.contains("Amina wins") && text.contains("1662") && text.contains("1338"),
            "{text}"
        );
        assert_recorded(&stage, &table).await;
    };
    assert_eq!(join_all(Setup::all().map(game)).await.len(), 13);
    assert_eq!(Database::of(&stage).await.assert_ratings_add_up().await, 13);
}

#[tokio::test]
async fn people_tap_whole_games_on_every_setup() {
    between_people(Input::Taps).await;
}

#[tokio::test]
async fn people_type_whole_games_on_every_setup() {
    between_people(Input::Typing).await;
}

/// The player does not defend, which keeps the game short.
async fn against_the_computer(input: Input, place: impl Fn(&Stage) -> Place) {
    let (stage, _bot) = Stage::with_bot().await;
    let game = async |setup| {
        let mut table = Table::against_computer(&place(&stage).member("Amina"), setup, 3).await;
        let mut dice = dice(0);
        while !table.is_over() {
            let turn = greedy(table.game.position(), &mut dice);
            play(&mut table, input, turn).await;
            if !table.is_over() {
                table.await_computer().await;
            }
        }
        assert!(!table.board.message.text.contains("Ratings"));
        assert_recorded(&stage, &table).await;
    };
    join_all(Setup::all().map(game)).await;
    assert_eq!(Database::of(&stage).await.assert_ratings_add_up().await, 0);
}

#[tokio::test]
async fn whole_games_are_tapped_against_the_computer_in_direct_messages() {
    against_the_computer(Input::Taps, |stage| Place::direct(&stage.discord)).await;
}

#[tokio::test]
async fn whole_games_are_typed_against_the_computer_in_threads() {
    against_the_computer(Input::Typing, |stage| stage.discord.server().thread()).await;
}

#[tokio::test]
async fn a_challenge_pings_the_opponent_and_its_acceptance_the_challenger() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let [amina, bello, chidi] = ["Amina", "Bello", "Chidi"].map(|name| place.member(name));
    let invitation = amina.run(&format!("/dara challenge opponent:{bello}")).await.public();
    assert_eq!(invitation.pinged, [bello.id]);
    Database::of(&stage).await.until_outbox_is_empty().await;
    assert!(chidi.press(&invitation, "Accept").await.private().text.contains("not addressed"));
    assert!(bello.press(&invitation, "Decline").await.update().rows.is_empty());

    let open = amina.run("/dara challenge").await.public();
    assert!(open.pinged.is_empty());
    Board::read(&chidi.press(&open, "Accept").await.update());
    place.until_posted("the challenger's ping", |message| message.pinged == [amina.id]).await;
}

#[tokio::test]
async fn challenges_to_oneself_and_to_bots_are_explained_or_played() {
    let (stage, _bot) = Stage::with_bot().await;
    let amina = stage.discord.server().member("Amina");
    let challenge = async |id: u64| amina.run(&format!("/dara challenge opponent:{id}")).await;
    assert!(challenge(amina.id).await.private().text.contains("yourself"));
    assert!(challenge(OTHER_BOT_ID).await.private().text.contains("Other bots"));
    assert!(Board::read(&challenge(BOT_ID).await.public()).message.text.contains("level 1"));
}

#[tokio::test]
async fn a_typed_slide_that_names_no_capture_asks_for_it() {
    let (stage, _bot) = Stage::with_bot().await;
    let script = short_game(Setup::default(), 0);
    let first = script.turns().iter().position(|&turn| captures(turn) > 0).unwrap();
    let capture = script.turns()[first];
    let mut table = Table::new(&stage.discord.server()).await;
    table.type_turns(&script.turns()[..first]).await;

    let slide = &capture.to_string()[..5];
    let question = table.mover().run(&format!("/dara move turn:{slide}")).await.public();
    assert!(question.text.contains("Which counter"));
    let victim = &crate::board::next_tap(&question, capture).1.id;
    table.board = Board::read(&table.mover().act(Action::Press(&question, victim)).await.update());
    table.played(capture);
    table.until_one_board().await;
}

#[tokio::test]
async fn autocomplete_offers_legal_turns_and_ones_own_games() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = Table::new(&stage.discord.server()).await;
    let suggest = async |line| match table.mover().act(Action::Autocomplete(line)).await {
        Reply::Suggestions(values) => values,
        other => panic!("{other:?}"),
    };
    assert_eq!(suggest("/dara move turn:").await.len(), 25);
    let mut on_one_file = suggest("/dara move turn:c").await;
    on_one_file.sort();
    assert_eq!(on_one_file, ["c1", "c2", "c3", "c4", "c5", "c6"]);
    assert_eq!(suggest("/dara board game:").await, [table.board.game.to_string()]);
}

#[tokio::test]
async fn a_player_with_two_games_is_asked_which() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let first = Table::new(&place).await;
    let amina = &first.players[0];
    let second = Table::between([amina.clone(), place.member("Chidi")], "variant:dra").await;
    let list = amina.run("/dara games").await.private();
    assert!(list.text.contains("Bello") && list.text.contains("Chidi"));

    let question = amina.run("/dara move turn:c3").await.private();
    let against_chidi = question.controls().find(|button| button.face.contains("Chidi")).unwrap();
    let board = Board::read(&amina.press(&question, &against_chidi.face).await.public());
    assert_eq!(board.game, second.board.game);
    let untouched = amina.run(&format!("/dara board game:{}", first.board.game)).await.public();
    assert_eq!(Board::read(&untouched).position, first.board.position);
}

#[tokio::test]
async fn a_draw_is_agreed_and_a_rematch_swaps_sides() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut table = Table::new(&stage.discord.server()).await;
    table.type_turns(&short_game(Setup::default(), 0).turns()[..4]).await;
    let [amina, bello] = table.players.clone();
    let menu = amina.press(&table.board.message, "More").await.private();
    let offer = amina.press(&menu, "Offer a draw").await.public();
    assert!(amina.press(&offer, "Accept").await.private().text.contains("your own offer"));
    let last = bello.press(&offer, "Accept").await.public();
    assert!(last.text.contains("by agreement"));

    let invitation = amina.press(&last, "Rematch").await.public();
    let board = accept(&bello, &invitation).await;
    let mut rematch = Table::at([bello, amina], &board, Game::new(Setup::default().start()));
    rematch.tap(rematch.any_turn()).await;
}

#[tokio::test]
async fn standings_and_games_stay_in_their_server() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut table = Table::new(&stage.discord.server()).await;
    table.win_by_resignation().await;
    let amina = &table.players[0];
    let leaderboard = amina.run("/dara leaderboard").await.public();
    assert!(leaderboard.text.contains("1662") && leaderboard.text.contains("Bello"));
    assert!(leaderboard.rows.is_empty(), "no other table lists anyone");
    let profile = amina.run("/dara profile").await.public();
    assert!(profile.text.contains("won against Bello") && profile.alt_text.contains("graph"));

    let abroad = amina.at(&stage.discord.server());
    assert!(!abroad.run("/dara leaderboard").await.public().text.contains("Bello"));
    let export = abroad.run(&format!("/dara export game:{}", table.board.game)).await.private();
    assert!(export.file.is_none() && export.text.contains("no game"));
}
