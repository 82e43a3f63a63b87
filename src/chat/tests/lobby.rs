use super::world::*;
use crate::chat::{ChannelId, Scope, ServerId};
use crate::rules::Side;

fn in_channel(person: &Person, channel: u64) -> Person {
    person.at(Scope::Server(SERVER), channel)
}

async fn running(world: &World) -> u64 {
    world.chat.vitals().await.unwrap().running_games
}

#[tokio::test]
async fn the_lobby_lists_challenges_to_accept_and_games_to_watch() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    assert!(world.run(&chidi, "lobby").await.says("Nobody at the moment").private);
    world.beat(&amina, &bello).await;
    let board = world.open(&amina, &bello, "").await;
    let invitation = world.run(&amina, "challenge side:black clock:1d").await;
    world.run(&bello, "challenge opponent:@1 variant:dra").await;

    let lobby = world.run(&chidi, "lobby").await;
    lobby.says("**Amina** (1662?) · Dara 5x6 · rated · 1 day a turn · plays Black");
    lobby
        .says("Game 2 · ⚪\u{a0}Amina (1662?) v ⚫\u{a0}Bello (1338?)")
        .lacks("Game 1")
        .lacks("Dra ");
    let watched = world.press(&chidi, &lobby, "Watch game 2").await;
    assert!(watched.says(&board.id.to_string()).private && watched.message.attachment.is_some());
    world.press(&amina, &lobby, "Accept 1 · Amina").await.refuses("your own challenge");
    assert!(!world.press(&chidi, &lobby, "Accept 1 · Amina").await.says("Game 3").private);
    assert!(!world.has(&invitation) && !world.has(&lobby));
    world.press(&bello, &lobby, "Accept 1 · Amina").await.refuses("no longer open");
    world.run(&amina.at(Scope::Direct, 30), "lobby").await.refuses("only in a server");
}

#[tokio::test]
async fn a_full_lobby_of_long_names_is_paged() {
    let (world, [amina, ..]) = (World::new().await, members());
    // The sign that takes most room to escape.
    let long = |chars| "@".repeat(chars);
    for number in 10..22 {
        let [one, other] = [number, number + 100].map(|it| member(it, &long(32)));
        let invitation = world.run(&one, "challenge variant:alkarhat clock:3d").await;
        world.press(&other, &invitation, "Accept").await;
        world.run(&one, "challenge side:white variant:derrah clock:1m").await;
    }
    for _ in 0..5 {
        let options = "format:round-robin every:3d variant:alkarhat starts:2d";
        world.run(&amina, &format!("tournament create name:*{} {options}", long(59))).await;
    }
    let first = world.run(&amina, "lobby").await;
    // Other languages need more room.
    assert!(first.message.text.chars().count() < 3500);
    let second = world.press(&amina, first.says("Page 1 of 3").says("Game 12"), "Next").await;
    let third = world.press(&amina, second.says("`6.`"), "Next").await;
    third.says("`12.`").says("Game 1 ");
    assert_eq!(
        [first, second, third].map(|it| it.message.text.matches("League").count()),
        [2, 2, 1]
    );
}

#[tokio::test]
async fn the_lobby_follows_the_tournaments_that_its_reader_can_see() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.run(&amina.moderator(), "admin home channel:10").await;
    world.run(&in_channel(&amina, 11), "tournament create name:Hidden format:swiss").await;
    let card = world.run(&amina, "tournament create name:Cup format:knockout starts:1h").await;
    let live = async || {
        world.wait(MINUTE).await;
        world.only("## Lobby")
    };
    let lobby = live().await;
    lobby.says(&format!("/{})) · Knock-out", card.id)).says("0 entrants · starts").lacks("Hidden");
    world.run(&bello, "lobby").await.says("Cup").lacks("Hidden");
    world.run(&in_channel(&bello, 11), "lobby").await.says("Cup").says("Hidden");

    for entrant in [&bello, &chidi] {
        world.press(entrant, &lobby, "Join Cup").await.refuses("You have joined");
    }
    live().await.says("2 entrants");
    world.message(card.id).says("Bello, Chidi");
    world.wait(MINUTE * 57).await;
    assert!(!live().await.says("under way").says("Game 1").offers("Join Cup"));
    let question = world.run(&amina, "tournament cancel").await;
    world.press(&amina, &question, "Cancel the tournament").await;
    live().await.lacks("Cup").lacks("Game 1");
}

#[tokio::test]
async fn a_position_is_matched_only_with_itself_and_is_seen_before_it_is_accepted() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let [one, other] = ["..w..", ".w..."]
        .map(|rank| format!("dara ...../...../...../{rank}/...../..... b 11 12 0"));
    world.run(&amina, &format!("challenge side:white {}", at_position(&one))).await;
    world.run(&bello, "challenge rated:false").await.says("challenges anyone");
    world
        .run(&bello, &format!("challenge {}", at_position(&other)))
        .await
        .says("challenges anyone");

    let lobby = world.run(&chidi, "lobby").await;
    assert!(!lobby.says("unrated · from a position · plays White").offers("Accept 1 · Amina"));
    let shown = world.press(&chidi, &lobby, "See position 1 · Amina").await;
    assert!(shown.says("Black to play").private && shown.position().to_string() == one);
    let board = world.press(&chidi, &shown, "Accept").await;
    assert!(board.says("Game 1").position().to_string() == one && !world.has(&shown));
    world.press(&bello, &lobby, "See position 1 · Amina").await.refuses("no longer open");

    let board = world.run(&chidi, &format!("challenge {}", at_position(&other))).await;
    assert_eq!(board.says("Game 2").position().to_string(), other);
}

#[tokio::test]
async fn pressing_find_a_game_twice_makes_one_challenge() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let lobby = world.run(&amina, "lobby").await;
    world.press(&amina, &lobby, "Find a game").await.says("challenges anyone");
    world.press(&amina, &lobby, "Find a game").await.refuses("looking for that game already");
    world.press(&bello, &lobby, "Find a game").await.says("Game 1");
    world.press(&amina, &lobby, "Find a game").await.says("challenges anyone");
}

#[tokio::test]
async fn the_lobby_shows_nothing_from_other_channels() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.run(&amina.moderator(), "admin home channel:12").await;
    world.run(&amina.moderator(), "admin threads enabled:true").await;
    world.press(&bello, &world.run(&amina, "challenge").await, "Accept").await;
    world.run(&amina, "challenge").await;
    world.wait(MINUTE).await;
    world.only("## Lobby").lacks("Amina");
    world.run(&in_channel(&chidi, 11), "lobby").await.lacks("Amina");
    world.run(&chidi.at(Scope::Server(ServerId(2)), 20), "lobby").await.lacks("Amina");
    world.run(&in_channel(&chidi, 11), "challenge").await.says("challenges anyone");
    let mut in_thread = in_channel(&chidi, 13);
    in_thread.place().parent = Some(ChannelId(10));
    world.run(&in_thread, "lobby").await.says("**Amina**").says("Game 1").lacks("Chidi");
}

#[tokio::test]
async fn an_open_challenge_that_fits_a_waiting_one_starts_the_game() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let first = world.run(&amina, "challenge").await;
    for unfit in ["variant:dra", "rated:false", "clock:1d", "opponent:@3"] {
        world.run(&bello, &format!("challenge {unfit}")).await.says("challenges");
    }
    world.run(&amina, "challenge side:white").await.says("challenges anyone");
    assert_eq!(running(&world).await, 0);
    assert!(!world.run(&bello, "challenge side:white").await.says("Game 1").private);
    assert_eq!(world.game(&bello, 1).await.side_of(bello.id()), Some(Side::White));
    assert!(!world.has(&first));
    assert_eq!(world.only("accepted your challenge").message.pings, [amina.id()]);
    world.run(&chidi, "challenge side:white").await.says("challenges anyone");
}

#[tokio::test]
async fn a_challenge_in_the_lobby_is_matched_from_any_channel() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    assert!(!world.run(&amina, "challenge variant:dra").await.offers("Move to the lobby"));
    world.run(&amina.moderator(), "admin home channel:12").await;
    let here = world.run(&amina, "challenge").await;
    world.press(&bello, &here, "Move to the lobby").await.refuses("Only the challenger");
    world.press(&amina, &here, "Move to the lobby").await.refuses("/1/12");
    assert!(!world.has(&here));
    world.wait(MINUTE).await;
    world.only("## Lobby").says("**Amina**");

    world.run(&in_channel(&bello, 11), "challenge").await.refuses("[Game 1]");
    assert_eq!(world.board(1).await.says("to play").channel, ChannelId(12));
    assert_eq!(world.only("accepted your challenge").channel, ChannelId(12));
    world.wait(MINUTE).await;
    let lobby = world.only("## Lobby");
    world.press(&in_channel(&chidi, 12), lobby.says("Game 1").says("Nobody"), "Find a game").await;
    world
        .press(&bello, &world.run(&bello, "lobby").await, "Accept 2 · Chidi")
        .await
        .refuses("[Game 2]");
    assert!(world.has(&lobby));
}

#[tokio::test]
async fn with_a_short_clock_the_one_who_waited_is_asked_first() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let waiting = world.run(&amina, "challenge clock:5+3 side:black").await;
    world.wait(MINUTE * 30).await;
    let question = world.run(&bello, "challenge clock:5+3").await;
    assert_eq!(question.says("still there").message.pings, [amina.id()]);
    assert_eq!(running(&world).await, 0);
    world.run(&chidi, "lobby").await.says("Nobody");
    world.run(&chidi, "challenge clock:5+3").await.says("challenges anyone");
    world.press(&chidi, &question, "Accept").await.refuses("not addressed to you");
    world.press(&amina, &question, "Accept").await.says("Game 1");
    assert_eq!(world.game(&amina, 1).await.side_of(amina.id()), Some(Side::Black));
    assert!(!world.has(&waiting));
}

#[tokio::test]
async fn one_who_does_not_answer_loses_their_place_to_the_next() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let waiting = world.run(&amina, "challenge clock:1m side:white").await;
    world.run(&chidi, "challenge clock:1m side:white").await;
    let question = world.run(&bello, "challenge clock:1m").await;
    world.wait(MINUTE * 2).await;
    assert!(world.message(question.id).says("was not ready").buttons().is_empty());
    world.message(waiting.id).says("no longer open");
    world.press(&amina, &question, "Accept").await.refuses("no longer open");
    let question = world.only("still there");
    assert_eq!(question.message.pings, [chidi.id()]);
    world.press(&chidi, &question, "Decline").await;
    world.only("challenges anyone").says("Bello");
    world.run(&amina, "lobby").await.says("**Bello**").lacks("Chidi").lacks("Amina");
    assert_eq!(running(&world).await, 0);
}

#[tokio::test]
async fn those_who_ask_are_mentioned_once_an_hour_where_they_can_see_it() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let pings = async |by: &Person| {
        let invitation = world.run(by, "challenge").await;
        world.press(by, &invitation, "Cancel").await;
        invitation.message.pings
    };
    let lobby =
        world.press(&chidi, &world.run(&chidi, "lobby").await, "Mention me for games").await;
    assert_eq!(pings(&chidi).await, []);
    assert_eq!(pings(&in_channel(&amina, 11)).await, []);
    assert_eq!(pings(&amina).await, [chidi.id()]);
    world.skip(MINUTE * 59);
    assert_eq!(pings(&bello).await, []);
    world.skip(MINUTE);
    world.run(&amina.moderator(), "admin home channel:11").await;
    assert_eq!(pings(&in_channel(&amina, 11)).await, [chidi.id()]);
    world.skip(MINUTE * 60);
    world.press(&chidi, &lobby, "Stop mentioning me").await.says("no longer be mentioned");
    assert_eq!(pings(&amina).await, []);
}

#[tokio::test]
async fn a_challenge_stays_open_while_its_maker_plays_the_computer() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let invitation = world.run(&amina, "challenge").await;
    world.press(&amina, &invitation, "Play the computer meanwhile").await.says("Hare (level 1)");
    world.run(&bello, "challenge").await.says("Game 2");
}

#[tokio::test]
async fn a_block_keeps_two_members_apart_by_every_path() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let end = world.beat(&amina, &bello).await;
    let earlier = world.run(&bello, "challenge opponent:@1").await;
    world.press(&amina, &world.run(&amina, "lobby").await, "Mention me for games").await;
    let profile = world.run(&amina, "profile player:@2").await;
    world.press(&bello, &profile, "Block").await.refuses("cannot block yourself");
    assert!(world.press(&amina, &profile, "Block").await.says("You have blocked").private);

    world.run(&bello, "challenge opponent:@1").await.lacks("block").refuses("cannot start a game");
    let elsewhere = bello.at(Scope::Server(ServerId(2)), 20);
    world.run(&elsewhere, "challenge opponent:@1").await.refuses("cannot start a game");
    world.press(&bello, &end, "Rematch").await.refuses("cannot start a game");
    world.press(&amina, &earlier, "Accept").await.refuses("You have blocked");
    let hers = world.run(&amina, "challenge").await;
    world.press(&bello, &hers, "Accept").await.refuses("cannot start a game");
    assert_eq!(world.run(&bello, "challenge").await.says("challenges anyone").message.pings, []);
    world.run(&amina, "lobby").await.lacks("Bello");
    world.run(&bello, "lobby").await.lacks("Amina");
    world.run(&chidi, "lobby").await.says("Amina").says("Bello");

    super::privacy::erase(&world, &bello).await;
    world.run(&bello, "challenge opponent:@1").await.refuses("cannot start a game");

    let list = world.press(&amina, &world.run(&amina, "settings").await, "Blocked members").await;
    world.press(&amina, &list, "Unblock 1").await.says("blocked nobody");
    world.press(&bello, &hers, "Accept").await.says("Game 2");
}

#[tokio::test]
async fn blocks_are_limited() {
    let (world, [amina, ..]) = (World::new().await, members());
    let settings = world.run(&amina, "settings").await;
    for number in 0..100 {
        world.skip(SECOND);
        world.send(&amina, &settings, &format!("block:{}:true", u64::MAX - number), None).await;
    }
    world.send(&amina, &settings, "block:7:true", None).await.refuses("blocked 100 members");
    world.press(&amina, &settings, "Blocked members").await.says("`100.`");
}
