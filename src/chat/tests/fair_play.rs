//! The engine's silence near rated games.

use super::world::*;
use crate::chat::{Scope, ServerId};
use crate::club::ClubError;
use crate::model::Refusal;
use crate::rules::{Game, Position};

const SILENT: &str = "a rated game or tournament game that you are playing";

/// Amina has White against Bello in game 1, and is to play her fifth turn.
async fn rated_game(world: &World, options: &str) -> (Posted, Game) {
    let [amina, bello, _] = members();
    let board = world.open(&amina, &bello, options).await;
    for (player, square) in [(&amina, "c3"), (&bello, "b4"), (&amina, "d3"), (&bello, "d5")] {
        world.tap(player, &board, square).await;
    }
    (board, world.game(&amina, 1).await.play)
}

async fn analyse(world: &World, member: &Person, position: impl ToString) -> Posted {
    world.run(member, &format!("analyse {}", at_position(position))).await
}

fn with_colours_swapped(position: Position) -> String {
    let text = position.to_string();
    let board = text.split(' ').nth(1).unwrap();
    text.replace(board, &board.replace('w', "x").replace('b', "w").replace('x', "b"))
}

#[tokio::test]
async fn no_disguise_gets_a_player_an_analysis_in_any_server() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let (_, game) = rated_game(&world, "").await;
    let (now, away) = (*game.position(), amina.at(Scope::Server(ServerId(2)), 20));
    let next = now.after("e1".parse().unwrap());
    let mut near = vec![with_colours_swapped(now), now.to_string().replace("dara", "dra")];
    for position in [game.earlier()[7], now, next] {
        near.extend(
            now.setup().symmetries().map(|symmetry| symmetry.position(&position).to_string()),
        );
    }
    for position in near {
        analyse(&world, &away, &position).await.refuses(SILENT);
        analyse(&world, &bello.at(Scope::Direct, 30), &position).await.refuses(SILENT);
        analyse(&world, &chidi, &position).await.refuses("game 1, a rated game");
    }
    world.run(&chidi, "analyse game:1").await.refuses("game 1, a rated game");
    analyse(&world, &chidi.at(Scope::Server(ServerId(2)), 20), now).await.says("chances");

    // The opening is allowed, and tapping on from there is not.
    let board = analyse(&world, &away, game.earlier()[5]).await;
    let board = world.press(&away, board.says("chances"), "Tap turns").await;
    assert!(!world.tap(&away, &board, "b4").await.says(SILENT).message.text.contains("chances"));
    let board = world.press(&away, &world.message(board.id), "Step back, and more").await;
    let alt_text = board.message.attachment.as_ref().unwrap().alt_text.as_ref().unwrap();
    assert!(!alt_text.contains("Suggested") && board.buttons().len() == 7);
    world.resign(&bello, "").await;
    analyse(&world, &away, now).await.says("chances");
}

#[tokio::test]
async fn the_first_turns_and_unrated_games_are_not_guarded() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let (_, game) = rated_game(&world, "rated:false").await;
    analyse(&world, &amina, game.position()).await.says("chances");
    let rated = world.open(&amina, &bello, "").await;
    analyse(&world, &amina, rated.position()).await.says("chances");
}

#[tokio::test]
async fn the_computer_says_why_it_waits_and_goes_on_when_the_rated_game_has_ended() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let (rated, game) = rated_game(&world, "").await;
    let away = amina.at(Scope::Server(ServerId(2)), 20);
    let copy = world.run(&away, &format!("play level:1 {}", at_position(game.earlier()[7]))).await;
    world.run(&away, "hint").await.refuses(SILENT);
    world.run(&away, "draw").await.refuses(SILENT);
    world.tap(&away, &copy, "d5").await;
    assert_eq!(world.board(2).await.says("too close to a rated game").position(), *game.position());

    // The rated game moves far on, and outlasts the 30 days after which an idle game is closed.
    for (player, square) in [(&amina, "e1"), (&bello, "a6"), (&amina, "a3")] {
        world.tap(player, &rated, square).await;
        world.wait(DAY * 12).await;
    }
    assert_eq!(world.board(2).await.says("waits").position(), *game.position());
    world.resign(&bello, "").await;
    world.board(2).await.says("Hare (level 1) played").says("to play");
}

#[tokio::test]
async fn an_onlooker_who_sets_the_game_up_gets_no_hint_or_turn_to_relay() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let (rated, game) = rated_game(&world, "").await;
    let copy = world.run(&chidi, &format!("play level:1 {}", at_position(game.earlier()[7]))).await;
    world.run(&chidi, "hint").await.refuses("game 1, a rated game");
    world.run(&chidi, "draw").await.refuses("game 1, a rated game");
    world.tap(&chidi, &copy, "d5").await;
    for (player, square) in [(&amina, "e1"), (&bello, "a6")] {
        assert_eq!(world.board(2).await.says("waits").position(), *game.position());
        world.tap(player, &rated, square).await;
    }
    world.wait(DAY).await;
    assert_eq!(world.board(2).await.says("waits").position(), *game.position());
    world.resign(&bello, "").await;
    world.board(2).await.says("Hare (level 1) played").says("to play");
}

#[tokio::test]
async fn a_copy_cannot_be_reviewed_and_an_undo_ends_the_wait() {
    let (world, [amina, ..]) = (World::new().await, members());
    let (_, game) = rated_game(&world, "").await;
    let away = amina.at(Scope::Direct, 20);
    let copy = world.run(&away, &format!("play level:1 {}", at_position(game.position()))).await;
    world.tap(&away, &copy, "e1").await;
    assert_eq!(world.run(&away, "undo").await.says("to play").position(), *game.position());
    world.tap(&away, &world.board(2).await, "e1").await;
    world.resign(&away, "").await;
    world.run(&away, "review").await.refuses(SILENT);
    world.run(&away, "analyse game:2").await.refuses(SILENT);
}

#[tokio::test]
async fn an_unrated_tournament_game_is_guarded_and_its_computer_does_not_wait_for_itself() {
    let (world, [amina, _, chidi]) = (World::new().await, members());
    let card = world.run(&amina, "tournament create name:Friday format:round-robin").await;
    world.press(&amina, &card, "Join").await;
    world.choose(&amina, &card, "1").await;
    world.press(&amina, &card, "Start").await;
    for _ in 0..5 {
        let turn = world.game(&amina, 1).await.play.position().turns()[0];
        world.run(&amina, &format!("move turn:{turn} game:1")).await;
    }
    let game = world.game(&amina, 1).await;
    assert!(!game.terms.rated && game.play.turns().len() >= 10);

    let (now, away) = (game.play.position(), amina.at(Scope::Direct, 20));
    analyse(&world, &away, now).await.refuses(SILENT);
    analyse(&world, &chidi, now).await.refuses("game 1, a rated game or tournament game");
    let other_side = (!now.mover()).name();
    world.run(&away, &format!("play level:1 side:{other_side} {}", at_position(now))).await;
    world.board(2).await.says("waits");
    world.run(&amina, "draw game:1").await.says("The computer");
    if world.game(&amina, 1).await.finish.is_none() {
        world.resign(&amina, "game:1").await;
    }
    world.board(2).await.says("Hare (level 1) played");
}

#[tokio::test]
async fn a_moved_counter_or_a_wider_board_gets_a_player_no_help() {
    let (world, [amina, ..]) = (World::new().await, members());
    rated_game(&world, "").await;
    let away = amina.at(Scope::Direct, 20);
    for position in [
        "dara ..b.b/...b./.b.../..ww./...../..w.w w 8 8 0",
        "dara b.b../...b./.b.../..ww./...../..w.w w 8 8 0",
        "derrah ..b.b./...b../.b..../..ww../....../w.w... w 8 8 0",
    ] {
        analyse(&world, &away, position).await.refuses(SILENT);
        world.run(&away, &format!("play level:1 {}", at_position(position))).await;
        world.run(&away, "hint").await.refuses(SILENT);
        world.resign(&away, "").await;
    }
}

#[tokio::test]
async fn a_stalled_copy_of_a_finished_game_locks_nobody_out_of_its_review() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    for (white, options) in [(&chidi, "rated:false"), (&amina, "")] {
        world.skip(MINUTE);
        let board = world.open(white, &bello, options).await;
        for (player, square) in [(white, "c3"), (&bello, "b4")] {
            world.tap(player, &board, square).await;
        }
        if !options.is_empty() {
            world.resign(&bello, "").await;
        }
    }
    for member in [&chidi, &bello] {
        world.run(member, "review game:1").await.says("accuracy");
    }
    world.run(&chidi, "analyse game:1").await.says("Analysis").lacks("chances");
}

#[tokio::test]
async fn why_does_not_run_on_into_a_players_own_game() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let start = "dara ....b/...../...../...../b.w../ww.b. b 0 0 0";
    let challenge = format!("challenge side:white {}", at_position(start));
    let board = world.accept(&bello, &world.run(&amina, &challenge).await).await;
    world.tap(&bello, &board, "e6 e5").await;
    let end = world.tap(&amina, &board, "c2 c1 d1").await;
    world.press(&bello, &end, "Review").await;
    let coach = world.chat.club.coach();
    let error = coach.error(&bello.caller, world.game(&bello, 1).await, 0).await.unwrap();
    assert!(coach.refute(bello.id(), &error).await.is_ok());

    let live = world.run(&chidi, "challenge side:white").await;
    let live = world.accept(&bello, &live).await;
    for (player, square) in
        [&chidi, &bello].into_iter().cycle().zip(["a1", "a2", "b1", "d1", "c2", "e5"])
    {
        world.tap(player, &live, square).await;
    }
    let refused = coach.refute(bello.id(), &error).await;
    assert!(matches!(refused, Err(ClubError::Refused(Refusal::NearOwnRatedGame))));
}

#[tokio::test]
async fn the_engine_keeps_out_of_the_daily_puzzle_until_it_is_finished() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let puzzle = world.run(&amina, "puzzle").await;
    let position = puzzle.position();
    for member in [&amina, &bello, &amina.at(Scope::Direct, 20)] {
        analyse(&world, member, position).await.refuses("a puzzle");
        world
            .run(member, &format!("play level:1 {}", at_position(position)))
            .await
            .refuses("a puzzle");
    }
    let shown = world.press(&amina, &puzzle, "Show the solution").await;
    world.press(&amina, &shown, "Analyse").await.says("chances");
    let next = world.press(&amina, &shown, "Next puzzle").await;
    analyse(&world, &amina, next.position()).await.refuses("a puzzle");
    world.wait(DAY).await;
    analyse(&world, &bello, position).await.says("chances");
}

#[tokio::test]
async fn challenges_that_a_block_kept_apart_are_matched_when_it_is_lifted() {
    for (clock, outcome) in [("", "Game 1"), ("clock:5+3", "if you are still there")] {
        let (world, [amina, bello, _]) = (World::new().await, members());
        let block = |on| format!("block:{}:{on}", bello.id());
        let blocked =
            world.send(&amina, &world.run(&amina, "help").await, &block(true), None).await;
        for member in [&amina, &bello] {
            world.run(member, &format!("challenge {clock}")).await.says("challenges anyone");
        }
        world.send(&amina, &blocked, &block(false), None).await;
        assert!(!world.containing(outcome).is_empty());
        assert_eq!(world.containing("challenges anyone").len(), usize::from(!clock.is_empty()));
    }
}
