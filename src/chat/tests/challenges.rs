use super::world::*;
use crate::chat::{ChannelId, Scope};
use crate::rules::Side;

#[tokio::test]
async fn only_the_right_people_answer_a_challenge() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.run(&amina, "challenge opponent:@1").await.refuses("cannot challenge yourself");
    world.run(&amina, "challenge board:7x6").await.refuses("Dara is played on 5x6 only");
    let invitation = world.run(&amina, "challenge opponent:@2").await;
    assert_eq!(invitation.message.pings, [bello.id()]);
    world
        .run(&bello, "games")
        .await
        .says("Amina [has challenged you]")
        .says(&invitation.id.to_string());
    world.press(&chidi, &invitation, "Accept").await.refuses("not addressed to you");
    world.press(&chidi, &invitation, "Decline").await.refuses("not addressed to you");
    world.press(&amina, &invitation, "Accept").await.refuses("your own challenge");
    world.press(&bello, &invitation, "Cancel").await.refuses("Only the challenger");
    assert_eq!(world.press(&bello, &invitation, "Accept").await.id, invitation.id);
    assert_eq!(world.containing("accepted your challenge")[0].message.pings, [amina.id()]);
    world.press(&bello, &invitation, "Accept").await.refuses("no longer open");
}

#[tokio::test]
async fn a_challenge_lapses_after_a_day() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let invitation = world.run(&amina, "challenge").await;
    world.wait(DAY - MINUTE).await;
    assert!(world.message(invitation.id).offers("Accept"));
    world.wait(MINUTE).await;
    assert!(world.message(invitation.id).says("no longer open").buttons().is_empty());
    world.wait(MINUTE).await;
    world.press(&bello, &invitation, "Accept").await.refuses("no longer open");
}

#[tokio::test]
async fn challenges_and_games_are_limited() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let first = world.run(&amina, "challenge opponent:@2").await;
    for _ in 0..4 {
        assert!(!world.run(&amina, "challenge opponent:@2").await.private);
    }
    world.run(&amina, "challenge").await.refuses("5 open challenges");
    world.press(&amina, &world.run(&amina, "games").await, "Cancel challenge 1").await;
    assert!(!world.has(&first));
    world.run(&amina, "challenge opponent:@2").await.refuses("five times within the hour");
    let open = world.run(&amina, "challenge").await;
    for _ in 0..20 {
        assert!(!world.run(&bello, "play side:white").await.private);
    }
    world.run(&bello, "play").await.refuses("20 running games");
    world.press(&bello, &open, "Accept").await.refuses("20 running games");
    let list = world.run(&bello, "games").await.message.text;
    assert_eq!(
        (list.matches("your turn").count(), list.matches("challenged you").count()),
        (20, 3)
    );
    assert_eq!(world.run(&bello, "board").await.buttons().len(), 20);
}

#[tokio::test]
async fn a_member_can_turn_challenges_off() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let settings =
        world.press(&bello, &world.run(&bello, "settings").await, "Challenges: on").await;
    world.run(&amina, "challenge opponent:@2").await.refuses("turned challenges off");
    world.press(&bello, &settings, "Challenges: off").await;
    world.run(&amina, "challenge opponent:@2").await.says("challenges you");
}

#[tokio::test]
async fn a_rematch_swaps_sides_and_happens_once() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let end = world.beat(&amina, &bello).await;
    world.press(&chidi, &end, "Rematch").await.refuses("not playing");
    let offer = world.press(&amina, &end, "Rematch").await;
    world.press(&amina, &end, "Rematch").await.refuses("already offered");
    world.press(&bello, &end, "Rematch").await.says("Game 2");
    assert_eq!(world.game(&amina, 2).await.side_of(bello.id()), Some(Side::White));
    assert!(!world.has(&offer));
    world.press(&amina, &end, "Rematch").await.refuses("already begun");
}

#[tokio::test]
async fn games_outside_servers_are_unrated_and_silent() {
    let world = World::new().await;
    let [amina, bello, _] = members().map(|member| member.at(Scope::Guest { public: true }, 20));
    world.run(&amina, "challenge clock:5m").await.refuses("Clocks work only");
    world.run(&amina, "leaderboard").await.refuses("only in a server");
    let board = world.open(&amina, &bello, "").await;
    assert_eq!(board.says("unrated").channel, ChannelId(20));
    world
        .run(&amina.at(Scope::Guest { public: true }, 21), "board game:1")
        .await
        .refuses("no game 1 here");
    world.channels.deliveries.lock().unwrap().clear();
    world.wait(DAY * 7).await;
    assert!(world.channels.deliveries.lock().unwrap().is_empty());
    let more = world.press(&bello, &board, "More").await;
    world.press(&bello, &more, "Claim").await.says("Bello wins");

    let hidden = amina.at(Scope::Guest { public: false }, 22);
    world.run(&hidden, "challenge").await.refuses("does not let this app post in public");
    world.run(&hidden, "play").await.says("only you can see this board");
    world.run(&amina.at(Scope::Direct, 23), "challenge").await.refuses("nobody else here");
}

#[tokio::test]
async fn unaccepted_challenges_are_limited_by_the_hour() {
    let (world, [amina, ..]) = (World::new().await, members());
    for _ in 0..30 {
        world.press(&amina, &world.run(&amina, "challenge").await, "Cancel").await;
    }
    world.run(&amina, "challenge").await.refuses("30 of your challenges");
    world.skip(MINUTE * 60);
    world.run(&amina, "challenge").await.says("challenges anyone");
}
