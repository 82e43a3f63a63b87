use super::world::*;
use crate::chat::{Scope, ServerId, Shard};
use crate::model::GameId;

#[tokio::test]
async fn the_waiting_player_may_claim_after_seven_days() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    world.wait(DAY * 7 - MINUTE).await;
    let claim = format!("game:claim:{}", world.game(&bello, 1).await.keyed());
    world.send(&bello, &board, &claim, None).await.refuses("7 days");
    world.wait(MINUTE).await;
    let offer = world.containing("You may claim").remove(0);
    assert_eq!(offer.message.pings, [bello.id()]);
    world.press(&amina, &offer, "Claim").await.refuses("7 days");
    world.press(&bello, &offer, "Claim").await.says("Bello wins").says("1500\u{a0}→\u{a0}1662");
    assert!(
        world.containing("You may claim").is_empty() && world.containing("your turn").is_empty()
    );
}

#[tokio::test]
async fn an_untouched_game_closes_without_rating_after_thirty_days() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "").await;
    for time in [DAY, DAY * 7, DAY * 22 - MINUTE] {
        world.wait(time).await;
    }
    assert!(world.game(&amina, 1).await.finish.is_none());
    world.wait(MINUTE).await;
    world.board(1).await.says("nobody played for 30 days");
    world.run(&amina, "leaderboard").await.says("Nobody is here yet");
}

#[tokio::test]
async fn no_server_is_purged_until_its_shard_has_said_whether_it_is_back() {
    for (present, is_kept) in [(&[SERVER][..], true), (&[], false)] {
        let (world, [amina, bello, _]) = (World::new().await, members());
        let has_game = async || world.chat.club.games().by_id(GameId(1)).await.unwrap().is_some();
        world.chat.set_server_present(SERVER, true).await;
        world.beat(&amina, &bello).await;
        world.chat.set_server_present(SERVER, false).await;
        world.chat.expect_shards(Shard::ONLY.count).await;
        world.wait(DAY * 40).await;
        assert!(has_game().await);
        world.chat.heard(Shard::ONLY);
        world.chat.set_all_servers_present(Shard::ONLY, present).await;
        world.chat.club.schedule().keep_clocks().await.unwrap();
        world.settle().await;
        assert_eq!(has_game().await, is_kept);
    }
}

#[tokio::test]
async fn a_server_that_removed_the_bot_goes_after_thirty_days() {
    let world = World::new().await;
    // Server 4 is on the second of two shards.
    let id = |number: u64| ServerId(number + u64::from(number == 4) * (1 << 22));
    let in_server = |number| members().map(|it| it.at(Scope::Server(id(number)), 10 * number));
    for number in 1..=5 {
        let [amina, bello, _] = in_server(number);
        world.chat.set_server_present(id(number), true).await;
        world.beat(&amina, &bello).await;
    }
    world.chat.set_server_present(id(1), false).await;
    world.chat.set_server_present(id(2), false).await;
    // 2 has come back, 3 has gone while the bot was offline, and 5 has only the commands left.
    world
        .chat
        .set_all_servers_present(Shard { index: 0, count: 2.try_into().unwrap() }, &[id(2)])
        .await;
    world.wait(DAY * 30 - MINUTE).await;
    world.run(&in_server(5)[0], "leaderboard").await.says("Bello");
    world.wait(MINUTE).await;
    world.wait(DAY * 60).await;
    for (number, kept) in [(1, false), (2, true), (3, false), (4, true), (5, true)] {
        let [amina, ..] = in_server(number);
        assert_eq!(world.run(&amina, "leaderboard").await.message.text.contains("Bello"), kept);
        assert_eq!(world.run(&amina, "export").await.message.attachment.is_some(), kept);
    }
}

#[tokio::test]
async fn a_server_that_adds_the_bot_while_the_list_of_servers_is_checked_keeps_its_clocks() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "clock:5m").await;
    let (chat, server) = (&world.chat, amina.caller.server());
    tokio::join!(
        biased;
        chat.set_all_servers_present(crate::model::Shard::ONLY, &[]),
        chat.set_server_present(server, true)
    );
    assert_eq!(world.game(&amina, 1).await.timing.paused_at, None);
}
