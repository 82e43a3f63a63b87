use super::world::*;
use crate::chat::{Scope, ServerId};
use crate::engine::Engine;
use crate::rules::Level;

#[tokio::test]
async fn a_first_game_moves_both_ratings_as_glicko_2_says() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world
        .beat(&amina, &bello)
        .await
        .says("Amina\u{a0}1500\u{a0}→\u{a0}1662\u{a0}(+162) · Bello\u{a0}1500\u{a0}→\u{a0}1338\u{a0}(-162)");
    let table = world.run(&bello, "leaderboard").await;
    table.says("\nAmina · **1662?** · 1 W · 0 D · 0 L").says("\nBello · **1338?**");
    world.run(&chidi, "leaderboard").await.says("Chidi, on the computer ladder you begin with");
    world.run(&amina, "leaderboard variant:dra").await.says("Nobody is here");
    let elsewhere = amina.at(Scope::Server(ServerId(2)), 20);
    world.run(&elsewhere, "leaderboard").await.says("Nobody is here");
    world.run(&elsewhere, "profile player:@2").await.says("No finished games");
}

#[tokio::test]
async fn short_and_unrated_games_change_nothing() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.accept(&bello, &world.run(&amina, "challenge side:white").await).await;
    for (player, square) in [(&amina, "a1"), (&bello, "e6"), (&amina, "c1")] {
        world.tap(player, &board, square).await;
    }
    world.resign(&bello, "").await.says("void");
    world.open(&amina, &bello, "rated:false").await;
    world.resign(&bello, "").await.says("Amina wins");
    world.run(&amina, "leaderboard").await.says("Nobody is here");
}

#[tokio::test]
async fn ten_games_a_day_are_rated_between_two_players() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world
        .open(&amina.at(Scope::Server(SERVER), 11), &bello.at(Scope::Server(SERVER), 11), "")
        .await;
    for _ in 0..4 {
        world.beat(&amina, &bello).await.says("Ratings");
        world.beat(&bello, &amina).await.says("Ratings");
    }
    world.beat(&amina, &bello).await.says("Ratings");
    // The running game is the tenth, and stays rated as its board says.
    world.beat(&amina, &bello).await.says("unrated");
    world.resign(&amina, "game:1").await.says("Ratings");
    world.beat(&amina, &chidi).await.says("Ratings");
    world.skip(DAY);
    world.beat(&amina, &bello).await.says("Ratings");
    let profile = world.run(&chidi, "profile player:@1").await;
    profile.says("7 W · 0 D · 5 L").says("Against people: 8 W · 0 D · 5 L").says("Streak: 2 wins");
    let graph = profile.says("Game 13 · Dara 5x6 · won against Bello").message.attachment.clone();
    assert!(graph.unwrap().alt_text.unwrap().contains("over 12 games"));
}

#[tokio::test]
async fn the_leaderboard_pages_and_keeps_each_callers_place() {
    let (world, [amina, ..]) = (World::new().await, members());
    for number in 10..21 {
        world.beat_for_a_rank(&member(number, &format!("Winner{number}")), &amina).await;
    }
    let first = world.run(&amina, "leaderboard").await;
    first.says("` 1.` Winner10").says("Your place: `12.` Amina").says("Page 1 of 2");
    let onlooker = world.press(&member(11, "Winner11"), &first, "Next").await;
    assert!(onlooker.says("Your place: ` 2.` Winner11").says("Page 2 of 2").private);
    assert_eq!(world.press(&amina, &first, "Next").await.says("`11.` Winner20").id, first.id);
}

#[tokio::test]
async fn only_an_unassisted_win_climbs_the_ladder() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let (mut engine, strong) = (Engine::new(), Level::new(5).unwrap());
    for (number, player) in [(1, &amina), (2, &bello)] {
        world.run(player, "play level:1 side:white").await;
        if number == 2 {
            assert!(world.run(player, "hint").await.says("Try `").private);
        }
        while let Some(turn) = engine.choose(&world.game(player, number).await.play, strong, 1) {
            world.run(player, &format!("move turn:{turn}")).await;
        }
        world.board(number).await.says(&format!("{} wins", player.caller.name));
    }
    let ladder = world.run(&bello, "leaderboard").await;
    ladder.says("` 1.` Amina · Hare (level 1)").says("Bello, you are not on this table");
}
