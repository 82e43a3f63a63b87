use super::world::*;
use crate::chat::{Row, Scope};

/// Amina wins 16 of 24 games against Bello, which makes both established.
async fn with_veterans() -> (World, [Person; 3]) {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    for game in 0..24 {
        world.skip(if game % 8 == 7 { DAY } else { MINUTE });
        let (winner, loser) = if game % 3 == 1 { (&bello, &amina) } else { (&amina, &bello) };
        world.beat(winner, loser).await;
    }
    (world, [amina, bello, chidi])
}

#[tokio::test]
async fn established_players_rank_first_until_they_have_been_idle_for_years() {
    let (world, [amina, bello, chidi]) = with_veterans().await;
    for number in 10..14 {
        world.beat(&chidi, &member(number, "Puppet")).await;
    }
    let table = world.run(&chidi, "leaderboard").await;
    table.says("` 1.` Amina").says("` 2.` Bello").says("**Provisional**\n` 3.` Chidi");
    world.run(&chidi, "profile").await.says("rank 3 of 3");

    world.skip(DAY * 5 * 365);
    let table = world.run(&chidi, "leaderboard").await;
    table.says("` 1.` Chidi").says("?** · 16 W").lacks("**Provisional**").lacks("7\u{a0}days");
    let board = world.open(&amina, &bello, "").await;
    assert_eq!(world.press(&amina, &board, "More").await.message.text.matches("?)").count(), 2);
    world.resign(&amina, "").await;
    let change = world.game(&amina, 29).await.finish.unwrap().ratings.unwrap()[0];
    assert!(change.before - change.after > 70.0, "{change:?}");

    let before = world.run(&chidi, "leaderboard").await.message.text;
    world.rule("bar member:@2").await;
    world.run(&amina.moderator(), "admin unbar member:@2").await;
    assert_eq!(world.run(&chidi, "leaderboard").await.message.text, before);
}

#[tokio::test]
async fn a_past_season_stays_as_it_ended() {
    let (world, [amina, _, chidi]) = with_veterans().await;
    world.beat_for_a_rank(&chidi, &member(10, "Dauda")).await;
    world.rule("season").await;
    world.skip(DAY * 5 * 365);
    let past = world.choose(&amina, &world.run(&amina, "leaderboard").await, "dara.1").await;
    past.says("` 1.` Amina").says("**Provisional**\n` 3.` Chidi").lacks("7\u{a0}days");
}

#[tokio::test]
async fn equal_ratings_share_a_rank_across_pages() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    for number in 10..21 {
        world.beat_for_a_rank(&member(number, "Winner"), &member(100 + number, "Loser")).await;
    }
    world.beat_for_a_rank(&amina, &bello).await;
    let first = world.run(&bello, "leaderboard").await;
    assert_eq!(
        first.says("Your place: `13.` Bello").message.text.matches("` 1.` Winner").count(),
        10
    );
    world
        .press(&bello, &first, "Next")
        .await
        .says("` 1.` Amina")
        .says("`13.` Loser")
        .lacks("`14.`");
}

#[tokio::test]
async fn the_table_shows_the_weeks_movement_and_hides_empty_tables() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    assert!(world.run(&amina, "leaderboard").await.message.rows.is_empty());
    world.open(&amina, &bello, "variant:dra").await;
    world.resign(&bello, "").await;
    assert!(world.run(&amina, "leaderboard").await.says("Dra leaderboard").message.rows.is_empty());
    world.beat(&amina, &bello).await;
    world.skip(DAY * 6);
    let table = world.run(&amina, "leaderboard").await;
    let Some(Row::Select(select)) = table
        .says("L · +162\u{a0}in\u{a0}7\u{a0}days")
        .says("L · -162\u{a0}in\u{a0}7\u{a0}days")
        .message
        .rows
        .last()
    else {
        panic!()
    };
    assert_eq!(Vec::from_iter(select.items.iter().map(|it| &it.value)), ["dara.1", "dra.1"]);
    world.skip(DAY);
    world.beat(&amina, &chidi).await;
    let table = world.run(&amina, "leaderboard").await;
    table
        .says("Amina · **1751?** · 2 W · 0 D · 0 L · +89\u{a0}in\u{a0}7\u{a0}days")
        .says("Bello · **1338?** · 0 W · 0 D · 1 L\n");
}

#[tokio::test]
async fn a_profile_has_rank_peak_and_the_score_against_its_reader() {
    let (world, [amina, bello, chidi]) = with_veterans().await;
    let profile = world.run(&bello, "profile player:@1").await;
    profile.says("rank 1 of 2").says("Against Bello: 16 W · 0 D · 8 L");
    let mut after = Vec::new();
    for number in 1..=24 {
        let game = world.game(&amina, number).await;
        after.push(game.finish.unwrap().ratings.unwrap()[game.side_of(amina.id()).unwrap()].after);
    }
    let peak = after[9..].iter().copied().fold(0.0, f64::max).round();
    assert!(peak < after[0]);
    profile.says(&format!("peak {peak}, early games aside\n"));
    world.run(&chidi, "profile player:@1").await.lacks("Against Chidi");
    let invitation = world.press(&chidi, &profile, "Challenge").await;
    assert_eq!(invitation.says("Chidi challenges you").message.pings, [amina.id()]);
    world.press(&chidi, &profile, "Challenge").await.refuses("already");
    world.press(&amina, &profile, "Challenge").await.refuses("cannot challenge yourself");
    assert!(world.press(&chidi, &profile, "All games").await.says("Amina's games").private);
    world.beat(&chidi, &bello).await;
    world.run(&chidi, "profile").await.says("peak").lacks("aside");
}

#[tokio::test]
async fn the_history_pages_through_every_game_each_with_its_review() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.run(&amina, "history").await.says("No finished games");
    for _ in 0..10 {
        world.beat(&amina, &bello).await;
    }
    world.beat(&chidi, &amina).await;
    world.run(&amina, "play side:white").await;
    world.resign(&amina, "").await;
    world.open(&amina, &chidi, "").await;

    let first = world.run(&bello, "history player:@1").await;
    first
        .says("12 finished games")
        .says("Game 12 · Dara 5x6 · void")
        .says("Game 3 ")
        .lacks("Game 13");
    assert_eq!(first.buttons().len(), 12);
    let second = world.press(&bello, &first, "Next").await;
    world
        .press(&bello, second.says("Game 2 ").says("Page 2 of 2"), "Review 1")
        .await
        .says("Review of game 1");
    let against = world.run(&amina, "history opponent:@3").await;
    against.says("against Chidi").says("1 finished game · 0 W · 0 D · 1 L").lacks("Bello");
    world
        .send(&amina, &against, &format!("history:{}:0:4294967295", amina.id()), None)
        .await
        .says("Page 2 of 2");

    let [here, there] = [30, 31].map(|channel| amina.at(Scope::Guest { public: true }, channel));
    world.run(&here, "play side:white").await;
    world.resign(&here, "").await;
    world.run(&here, "history").await.says("1 finished game");
    world.run(&there, "history").await.says("No finished games");
    world.run(&here, "history player:@2").await.refuses("only in a server");
}

#[tokio::test]
async fn a_rank_needs_a_few_games_and_the_table_is_shown_once() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.beat(&amina, &bello).await;
    let table = world.run(&amina, "leaderboard").await;
    table.says("A rank after 3 games").says("Amina").says("Bello").lacks("`");
    for (winner, loser) in [(&amina, &bello), (&bello, &amina), (&chidi, &amina)] {
        world.beat(winner, loser).await;
    }
    let table = world.run(&chidi, "leaderboard").await;
    let at = |words| table.says(words).message.text.find(words).unwrap();
    assert!(at("` 2.`") < at("A rank after") && at("A rank after") < at("Chidi"));
    assert!(table.lacks("` 3.`").message.attachment.is_none());
    assert_eq!(table.message.text.matches("-#").count(), 1);
    world.run(&chidi, "profile").await.says("a rank after 3 games");
}
