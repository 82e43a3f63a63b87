//! Games that begin from a position.

use super::world::*;
use crate::rules::{Record, Setup};

/// White wins with c2-c1.
const WHITE_WINS: &str = "dara b.b.b/...../...../...../..w../ww... w 0 0 0";
const ODDS: &str = "dara ...../...../..b../..b../...../..... w 10 10 0";

#[tokio::test]
async fn a_win_from_a_position_counts_for_no_ladder_and_its_record_has_the_tag() {
    let (world, [amina, ..]) = (World::new().await, members());
    let board = world.run(&amina, &format!("play level:8 {}", at_position(WHITE_WINS))).await;
    let end = world.tap(&amina, board.says("unrated · from a position"), "c2 c1 a6").await;
    assert!(!end.says("Amina wins").message.text.contains("void"));
    let table = world.run(&amina, "leaderboard").await;
    world.send(&amina, &table, "page:0:ladder:0", None).await.says("Nobody has beaten");

    let export = world.run(&amina, "export").await;
    assert!(export.file().contains(&format!("[Position \"{WHITE_WINS}\"]")));
    assert_eq!(*export.file().parse::<Record>().unwrap().game(), world.game(&amina, 1).await.play);
    assert_eq!(world.press(&amina, &end, "Rematch").await.position().to_string(), WHITE_WINS);
    world.board(2).await.says("Tortoise (level 8) wins");
}

#[tokio::test]
async fn a_challenge_shows_its_odds_and_is_never_rated() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let challenge = format!("challenge side:white {}", at_position(ODDS));
    world.run(&amina, &format!("{challenge} rated:true")).await.refuses("cannot be rated");
    let invitation = world.run(&amina, &challenge).await;
    assert_eq!(invitation.says("unrated · from a position").position().to_string(), ODDS);
    let board = world.accept(&bello, &invitation).await;
    for (player, square) in [(&amina, "a1"), (&bello, "e6"), (&amina, "c1"), (&bello, "a6")] {
        world.tap(player, &board, square).await;
    }
    let end = world.resign(&bello, "").await;
    assert!(!end.says("Amina wins").message.text.contains("Ratings"));
    let rematch = world.press(&bello, &end, "Rematch").await;
    assert_eq!(rematch.says("unrated").position().to_string(), ODDS);
}

#[tokio::test]
async fn an_open_challenge_from_a_position_is_matched_only_with_its_like() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let odds = format!("challenge {}", at_position(ODDS));
    world.run(&amina, &odds).await;
    world.run(&bello, "lobby").await.says("unrated · from a position");
    world.run(&bello, "challenge rated:false").await.says("challenges anyone");
    world.run(&chidi, &odds).await;
    assert_eq!(world.board(1).await.says("Amina").position().to_string(), ODDS);
}

#[tokio::test]
async fn a_bad_position_is_told_its_cause_by_every_command() {
    let (world, [amina, ..]) = (World::new().await, members());
    let empty = "...../...../...../...../...../.....";
    for (position, cause) in [
        ("c3".to_owned(), "Write the variant"),
        (format!("chess {empty} w 12 12 0"), "The variants are"),
        (format!("dala {empty} w 12 12 0"), "6x6 only"),
        ("dara ...../..... w 12 12 0".to_owned(), "six ranks"),
        (format!("dara {} w 12 12 0", empty.replacen('.', "*", 1)), "holds “\\*”"),
        (format!("dara {empty} x 12 12 0"), "side to move is"),
        (format!("dara {empty} w 12 -1 0"), "whole numbers"),
        (format!("dara {empty} w 13 13 0"), "at most 12"),
        (format!("dara {} w 9 9 0", empty.replacen('.', "W", 1)), "Only Shiva"),
        (format!("dara {empty} w 12 11 0"), "hands must be equal"),
    ] {
        for command in ["play", "challenge", "analyse"] {
            world
                .run(&amina, &format!("{command} {}", at_position(&position)))
                .await
                .refuses(cause);
        }
    }
    for over in [format!("dara {empty} w 2 2 0"), WHITE_WINS.replace("0 0 0", "0 0 100")] {
        world.run(&amina, &format!("play {}", at_position(over))).await.refuses("already over");
    }
    let odds = at_position(format!("`{ODDS}`"));
    for other in ["variant:dra", "variant:derrah board:5x6"] {
        world.run(&amina, &format!("play {other} {odds}")).await.refuses("another variant");
    }
    world.run(&amina, &format!("play variant:dara {odds}")).await.says("Game 1");
}

#[tokio::test]
async fn every_setups_position_fits_the_buttons_that_carry_it() {
    let (world, [amina, ..]) = (World::new().await, members());
    for setup in Setup::all() {
        let shared = world.run(&amina, "help").await;
        let shared = world.send(&amina, &shared, &format!("share:{}", setup.start()), None).await;
        assert_eq!(world.press(&amina, &shared, "Play from here").await.position(), setup.start());
    }
}
