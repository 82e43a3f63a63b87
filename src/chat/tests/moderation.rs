use super::world::*;
use crate::chat::{ChannelId, Failure, Input, Scope, ServerId};

async fn standings(world: &World) -> String {
    world.run(&members()[0], "leaderboard").await.message.text
}

/// The standings after these games alone, each a winner and a loser.
async fn standings_after(games: &[(usize, usize)]) -> (World, String) {
    let (world, people) = (World::new().await, members());
    for &(winner, loser) in games {
        world.beat(&people[winner], &people[loser]).await;
    }
    let standings = standings(&world).await;
    (world, standings)
}

const GAMES: [(usize, usize); 5] = [(0, 1), (2, 0), (1, 0), (2, 1), (0, 1)];

#[tokio::test]
async fn the_bot_checks_for_manage_server_itself() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "").await;
    world.run(&amina, "admin threads enabled:true").await.refuses("Manage Server");
    let question = world.run(&amina.moderator(), "admin end game:1").await;
    world.press(&amina, &question, "End the game").await.refuses("Manage Server");
    let foreign = amina.moderator().at(Scope::Server(ServerId(2)), 20);
    world.run(&foreign, "admin end game:1").await.refuses("no game 1 here");
    assert!(world.game(&amina, 1).await.finish.is_none());
    world.press(&amina.moderator(), &question, "End the game").await.says("has been ended");
    world.board(1).await.says("by a moderator");
}

#[tokio::test]
async fn voiding_a_game_is_as_if_it_was_never_played() {
    let (world, _) = standings_after(&GAMES).await;
    let moderator = members()[0].moderator();
    world
        .press(&moderator, &world.run(&moderator, "admin void game:2").await, "Void the game")
        .await;
    assert_eq!(standings(&world).await, standings_after(&[(0, 1), (1, 0), (2, 1), (0, 1)]).await.1);
    world.board(2).await.says("void");
    world.run(&moderator, "admin void game:2").await.refuses("void already");
}

#[tokio::test]
async fn barring_a_member_is_as_if_they_never_played_until_it_is_lifted() {
    let (world, with_all) = standings_after(&GAMES[..4]).await;
    let [amina, bello, chidi] = members();
    let moderator = amina.moderator();
    let question = world.run(&moderator, "admin bar member:@3").await;
    assert_eq!(standings(&world).await, with_all);
    world.press(&moderator, &question, "Bar the member").await;
    world.beat(&amina, &bello).await;
    world.beat(&chidi, &bello).await.says("barred");
    assert_eq!(standings(&world).await, standings_after(&[(0, 1), (1, 0), (0, 1)]).await.1);
    world.run(&moderator, "admin unbar member:@3").await;
    assert_eq!(standings(&world).await, standings_after(&[&GAMES[..], &[(2, 1)]].concat()).await.1);
}

#[tokio::test]
async fn a_new_season_keeps_the_old_standings() {
    let (world, _) = standings_after(&GAMES[..1]).await;
    let [amina, bello, _] = members();
    let question = world.run(&amina.moderator(), "admin season").await;
    world.press(&amina.moderator(), &question, "Start a new season").await.says("Season 2");
    world
        .press(&amina.moderator(), &question, "Start a new season")
        .await
        .says("nothing was changed");
    world.beat(&bello, &amina).await.says("Bello\u{a0}1500\u{a0}→\u{a0}1662");
    let table = world.run(&amina, "leaderboard").await;
    table.says("season 2").says("Bello · **1662?**");
    world.choose(&amina, &table, "dara.1").await.says("season 1").says("Amina · **1662?**");
}

#[tokio::test]
async fn games_keep_to_the_chosen_channels_and_default_variant() {
    let (world, [amina, ..]) = (World::new().await, members());
    world.run(&amina.moderator(), "admin channels allow:11").await.says("<#11>");
    world.run(&amina.moderator(), "admin variant variant:shiva").await;
    world.run(&amina, "play").await.refuses("<#11>");
    let mut in_thread = amina.at(Scope::Server(SERVER), 12);
    in_thread.place().parent = Some(ChannelId(11));
    world.run(&in_thread, "play side:white").await.says("Shiva 5x6");
    world.run(&amina, "move turn:c3").await.refuses("stays in its own channel");
    assert_eq!(world.board(1).await.says("played").channel, ChannelId(12));
    world.run(&amina.moderator(), "admin channels everywhere:true").await;
    assert!(!world.run(&amina, "play").await.private);
}

#[tokio::test]
async fn a_game_gets_its_own_thread_or_stays_if_that_is_refused() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.run(&amina.moderator(), "admin threads enabled:true").await;
    let announcement = world.press(&bello, &world.run(&amina, "challenge").await, "Accept").await;
    assert!(announcement.says("thread").buttons().is_empty());
    let thread = ChannelId(announcement.id.0);
    assert_eq!(world.board(1).await.channel, thread);
    assert_eq!(world.containing("accepted your challenge")[0].channel, thread);

    world.channels.failures.lock().unwrap().push_back(Failure::Refused);
    let announcement = world.run(&amina, "play side:black").await;
    assert_eq!(world.board(2).await.says("played").id, announcement.id);
}

#[tokio::test]
async fn games_that_end_during_a_recomputation_are_rated_rightly() {
    let (world, _) = standings_after(&GAMES[..2]).await;
    let [amina, bello, chidi] = members();
    // Enough other games that the recomputation takes several transactions.
    for number in 100..350 {
        let other = member(number, "Other");
        world.run(&other, "play side:white").await;
        world.resign(&other, "").await;
    }
    world.open(&bello, &amina, "").await;
    let (moderator, resigning) = (chidi.moderator(), world.run(&amina, "resign").await);
    let voiding = world.run(&moderator, "admin void game:1").await;
    let resign = world.ask(
        &amina,
        Input::Press {
            control: resigning.buttons()[0].id.clone(),
            value: None,
            message: resigning.id,
        },
    );
    tokio::join!(world.press(&moderator, &voiding, "Void the game"), resign);
    assert_eq!(standings(&world).await, standings_after(&[(2, 0), (1, 0)]).await.1);
}
