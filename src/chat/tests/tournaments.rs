use std::collections::BTreeSet;

use super::event::*;
use super::world::*;
use crate::chat::*;
use crate::model::TournamentStage;
use crate::rules::Side;

#[tokio::test]
async fn a_swiss_runs_from_one_command_to_a_podium_and_a_title() {
    let event = Event::open("format:swiss starts:45m", 7).await;
    let Event { world, people, .. } = &event;
    event
        .card()
        .await
        .says("10+5")
        .says("Starts <t:1728002700:F>")
        .says("Entrants: 7")
        .says("Amina, Bello");
    world.wait(45 * MINUTE).await;
    event
        .card()
        .await
        .says("Round 1 of 4")
        .says("Gimbiya has a bye")
        .says("[Game 1](https://discord.com/channels/1/");
    let calls = world.containing("this is your game in Friday, round 1");
    assert!(calls.len() == 3 && calls.iter().all(|call| call.message.pings.len() == 2));
    for (game, call) in event.running().await.iter().zip(&calls) {
        assert_eq!(
            world.board_card(game.id.0).await.channel.id.0,
            call.id.0,
            "each game has its own thread"
        );
    }

    event.play_games().await;
    event.card().await.says("Round 2 opens <t:").says("**1–0**");
    event.play_out().await;
    event.card().await.says("Amina wins!").says("🥇 Amina · **4**").says("🥉");
    assert_eq!(event.picture("swiss").await.name, "cross-table.png");
    world.wait(A_WHILE).await;
    assert_eq!(world.containing("is over. 🏆")[0].message.pings, [people[0].id()]);
    world.run(&people[1], "profile player:@1").await.says("Won **Friday**");
    assert!(world.run(&people[0], "privacy").await.file().contains("\"won\": 1"));

    let (standings, games) = (event.table("standings").await, event.table("games").await);
    assert_eq!(standings[0][..4], ["rank", "user_id", "name", "points"]);
    assert_eq!(standings[1][..4], ["1", &people[0].id().to_string(), "Amina", "4"]);
    assert_eq!(games[0][..5], ["round", "game", "white_id", "black_id", "winner"]);
    let byes = Vec::from_iter(games.iter().filter(|row| row[4] == "bye"));
    assert!(games.len() == 17 && byes.iter().all(|row| row[1].is_empty() && row[3].is_empty()));
    assert_eq!(BTreeSet::from_iter(byes.iter().map(|row| &row[2])).len(), 4);
}

#[tokio::test]
async fn bad_options_are_refused_by_their_cause() {
    let (world, [amina, ..]) = (World::new().await, members());
    for (options, cause) in [
        ("name:A format:swiss clock:none", "needs a clock"),
        ("name:A format:arena rounds:3", "`rounds` is only for `format:swiss`"),
        ("name:A format:swiss minutes:3", "`format:arena`"),
        ("name:A format:knockout every:1d", "`format:round-robin`"),
        ("name:A format:swiss rounds:31", "from 1 to 30"),
        ("name:A format:swiss games:3", "from 1 to 2"),
        ("name:A format:swiss starts:soon", "Type a delay"),
        ("name:A format:swiss starts:2020-01-01T10:00", "has passed"),
        ("name:A format:swiss starts:366d", "365 days"),
        (&format!("name:{} format:swiss", "n".repeat(61)), "1 to 60 characters"),
        ("name:\u{202e} format:swiss", "1 to 60 characters"),
        ("name:\u{200b} format:swiss", "1 to 60 characters"),
        ("name:\u{3164}_\u{2800} format:swiss", "1 to 60 characters"),
    ] {
        world.run(&amina, &format!("tournament create {options}")).await.refuses(cause);
    }
    world.run(&amina, "tournament start").await.refuses("has no tournament");
    for (options, facts) in [
        ("format:swiss variant:dala", "two games"),
        ("format:swiss variant:derrah board:7x6", "two games"),
        ("format:knockout rated:false", "unrated · 10+5 · two games"),
        ("format:round-robin every:3d", "every 3 days · Dara 5x6 · rated · 1 day a turn\n"),
        ("format:arena", "30 minutes"),
    ] {
        world.run(&amina, &format!("tournament create name:A {options}")).await.says(facts);
    }
    world.run(&amina, "tournament create name:A format:swiss").await.refuses("5 unfinished");
    world.run(&amina, "tournament start").await.refuses("several");
    world.run(&amina, "tournament start tournament:#2_·_A").await.refuses("at least two");
    world
        .run(&amina.at(Scope::Server(ServerId(2)), 20), "tournament start tournament:2")
        .await
        .refuses("no such");
    world.wait(DAY * 30).await;
    world.wait(A_WHILE).await;
    assert_eq!(world.containing("has lapsed").len(), 5);
}

#[tokio::test]
async fn only_organisers_use_their_buttons_and_entrants_come_and_go() {
    let event = Event::open("format:swiss rounds:4", 3).await;
    let Event { world, people, .. } = &event;
    let (card, key) = (event.card().await, event.state().await.id);
    card.says("3 players can play 3 rounds without meeting twice");
    for button in ["Start", "Cancel"] {
        event.press(1, button).await.refuses("organiser");
    }
    world.choose(&people[1], &card, "3").await.refuses("organiser");
    world
        .send(&people[1], &card, &format!("organise:{key}:0:cancel"), None)
        .await
        .refuses("organiser");
    event.press(1, "Join").await.refuses("already joined");
    event.press(1, "Leave").await.says("Amina, Chidi\n");
    event.press(1, "Leave").await.refuses("not taking part");
    event.organise("tournament remove member:@3", "Remove the member").await.says("removed");
    event.press(2, "Join").await.refuses("were removed");
    event.press(0, "Start").await.refuses("at least two");
    // Discord has let Bello use the command, whatever his permissions are.
    let question = world.run(&people[1], "tournament cancel").await;
    world.press(&people[1], &question, "Cancel the tournament").await;
    world.press(&people[1], &question, "Cancel the tournament").await.refuses("is over");
    assert!(event.card().await.says("was cancelled").message.rows.is_empty());
}

#[tokio::test]
async fn the_computer_plays_a_whole_tournament_without_giving_help() {
    let event = Event::open("format:round-robin", 1).await;
    let (world, amina) = (&event.world, &event.people[0]);
    for level in ["8", "0", "1"] {
        world.choose(amina, &event.card().await, level).await;
    }
    event.card().await.says("Amina, Hare (level 1)\n");
    event.press(0, "Start").await;
    world.board(1).await.says("Friday, round 1");
    assert!(!world.game(amina, 1).await.terms.rated);
    world.run(amina, "hint").await.refuses("no hints");
    world.run(amina, "undo").await.refuses("no undo");
    world.resign(amina, "").await;
    event.card().await.says("Hare (level 1) wins!");
    assert_eq!(world.board(1).await.buttons().len(), 1, "neither a rematch nor a next level");
    let question = world.press(amina, &world.run(amina, "privacy").await, "Erase my data").await;
    world.press(amina, &question, "Erase for good").await;
    event.card().await.says("🥇 Hare (level 1) · **1**").says("Anonymous");
}

#[tokio::test]
async fn those_who_do_not_come_forfeit_and_are_withdrawn_and_it_ends() {
    for format in
        ["swiss rounds:5", "round-robin", "knockout", "round-robin every:1d clock:10+5", "arena"]
    {
        let event = Event::started(&format!("format:{format}"), 6).await;
        for _ in 0..40 {
            event.world.wait(3 * MINUTE).await;
            event.world.wait(if format.contains("every") { DAY } else { A_WHILE }).await;
        }
        event.card().await.says("without a winner").lacks("🥈").lacks("🥉");
        assert!(
            event.table("games").await[1..]
                .iter()
                .all(|row| row[7] == "forfeit" || row[4] == "bye"),
            "{format}"
        );
        event.world.run(&event.people[0], "leaderboard").await.says("Nobody");
    }
    let event = Event::started("format:swiss rounds:6 games:2", 2).await;
    for _ in 0..8 {
        for game in event.running().await {
            if event.place(&game, game.mover()) == 0 {
                event.world.run(&event.people[0], "move turn:c3").await;
            }
            event.world.wait(3 * MINUTE).await;
        }
        event.world.wait(A_WHILE).await;
    }
    assert_eq!(
        (event.column("standings", 8).await, event.state().await.competition.round()),
        (" withdrawn".into(), 6)
    );
}

#[tokio::test]
async fn someone_withdrawn_for_coming_late_finds_the_way_back_on_the_card() {
    let event = Event::started("format:round-robin games:2", 4).await;
    for _ in 0..2 {
        for game in event.running().await {
            let [white, black] = Side::BOTH.map(|side| event.place(&game, side));
            if white != 3 && black != 3 {
                event.finish(&game, None).await;
            } else if black == 3 {
                event.world.run(&event.players(&game).await[Side::White], "move turn:c3").await;
            }
        }
        event.world.wait(2 * MINUTE + TIME_TO_ARRIVE).await;
    }
    event.card().await.says("withdrawn");
    event.press(3, "Come back").await.says("joined");
    assert!(!event.card().await.message.text.contains("withdrawn"));
}

#[tokio::test]
async fn a_level_knock_out_pairing_is_replayed_twice_and_then_the_higher_seed_goes_on() {
    let event = Event::open("format:knockout games:1", 3).await;
    let Event { world, people, .. } = &event;
    world.beat(&people[2], &people[0]).await;
    event.press(0, "Start").await;
    event.card().await.says("Chidi has a bye");
    let mut whites = Vec::new();
    for _ in 0..3 {
        world.wait(A_WHILE).await;
        let game = event.running().await.pop().unwrap();
        whites.push(event.place(&game, Side::White));
        event.finish(&game, None).await;
    }
    assert!(whites[0] != whites[1] && whites[0] == whites[2]);
    event.play_out().await;
    assert_eq!(event.column("standings", 2).await, "Bello Chidi Amina");
    assert_eq!(event.picture("small-bracket").await.name, "bracket.png");
}

#[tokio::test]
async fn a_leagues_rounds_open_by_the_calendar_whatever_is_still_running() {
    let event = Event::started("format:round-robin every:1d clock:3d", 4).await;
    assert_eq!(event.running().await.len(), 2);
    event.world.wait(DAY).await;
    assert_eq!(event.running().await.len(), 4);
    event.play_games().await;
    event.world.wait(60 * MINUTE).await;
    event.card().await.says("Round 2 of 3").says("Round 3 opens <t:");
    assert!(event.running().await.is_empty());
    event.world.wait(DAY).await;
    event.play_out().await;
    assert_eq!(event.column("standings", 3).await, "3 2 1 0");
    event.picture("league").await;
}

#[tokio::test]
async fn an_arena_pairs_only_those_who_are_there() {
    let event = Event::open("format:arena minutes:60 starts:1h", 3).await;
    let Event { world, people, .. } = &event;
    world.wait(60 * MINUTE).await;
    let call = world.containing("Press Ready when you are here").pop().unwrap();
    assert!(event.running().await.is_empty() && call.message.pings.len() == 3);
    for person in &people[..2] {
        world.press(person, &call, "Ready").await.says("asked for a game");
    }
    event.press(0, "Ready").await.refuses("game running");
    event.play_games().await;
    world.wait(A_WHILE).await;
    assert!(event.running().await.is_empty());

    // Amina is ready on her board, and then pauses. Chidi's wait lapses.
    world.press(&people[0], &world.board(1).await, "Ready").await;
    event.card().await.says("Amina · **1** (0) · ready");
    event.press(0, "Pause").await;
    event.press(2, "Ready").await;
    world.wait(10 * MINUTE).await;
    event.press(1, "Ready").await;
    assert!(event.running().await.is_empty());
    world.press(&member(9, "Latecomer"), &event.card().await, "Join").await.says("joined");
    assert_eq!(event.running().await.len(), 1);

    for _ in 0..4 {
        world.wait(15 * MINUTE).await;
    }
    event.card().await.says("wins!");
    event.picture("arena").await;
    assert!(!world.has(&call));
    let labels =
        Vec::from_iter(world.board(1).await.buttons().iter().map(|button| button.face.clone()));
    assert!(!labels.contains(&Face::Label("Ready".into())));
}

#[tokio::test]
async fn in_an_arena_the_computer_plays_whoever_is_left_waiting() {
    let event = Event::open("format:arena", 3).await;
    event.world.choose(&event.people[0], &event.card().await, "1").await;
    event.press(0, "Start").await;
    event.world.wait(A_WHILE).await;
    assert_eq!(
        Vec::from_iter(event.running().await.iter().map(|game| game.level().is_some())),
        [false, true]
    );
}

#[tokio::test]
async fn the_standings_and_the_title_follow_rulings() {
    let event = Event::started("format:round-robin", 2).await;
    let (world, moderator) = (&event.world, event.people[0].moderator());
    let rule = async |line: &str, button: &str| {
        world.press(&moderator, &world.run(&moderator, line).await, button).await;
    };
    event.play_out().await;
    let bello = world.game(&moderator, 1).await.side_of(event.people[1].id()).unwrap();
    rule(&format!("admin end game:1 winner:{}", bello.name()), "Change the result").await;
    event.card().await.says("Bello wins!");
    world.run(&event.people[1], "profile").await.says("Won **Friday**");
    assert!(!world.run(&moderator, "profile").await.message.text.contains("Friday"));
    rule("admin void game:1", "Void the game").await;
    event.card().await.says("without a winner");
    assert_eq!(event.column("games", 4).await, "none");
    assert!(!world.run(&event.people[1], "profile").await.message.text.contains("Friday"));
}

#[tokio::test]
async fn it_goes_on_when_members_leave_are_barred_or_erased_and_its_card_is_deleted() {
    let event = Event::started("format:swiss rounds:4", 7).await;
    let (world, people, moderator) = (&event.world, &event.people, event.people[0].moderator());
    let first = event.card().await;
    world.channels.messages.lock().unwrap().remove(&first.id);
    world
        .press(&moderator, &world.run(&moderator, "admin bar member:@2").await, "Bar the member")
        .await;
    assert_eq!(
        world.containing("Bello was removed from the tournament").len(),
        2,
        "its board, and the message that its thread starts from"
    );
    let question =
        world.press(&people[2], &world.run(&people[2], "privacy").await, "Erase my data").await;
    world.press(&people[2], &question, "Erase for good").await;
    let left = event.press(3, "Leave").await;
    assert!(
        !event.card().await.says("withdrawn").message.text.contains("Chidi") && !world.has(&first)
    );
    world.press(&people[3], &left, "Come back").await.says("joined");
    event.press(1, "Join").await.refuses("barred");
    event.press(4, "Leave").await;
    event.play_games().await;
    world.wait(A_WHILE).await;
    let paired = Vec::from_iter(
        event
            .running()
            .await
            .iter()
            .flat_map(|game| Side::BOTH.map(|side| event.place(game, side))),
    );
    assert_eq!(BTreeSet::from_iter(paired), [0, 3, 5, 6].into());
    event.play_out().await;
    assert!(event.column("standings", 2).await.ends_with("Bello"));
    world
        .send(
            &member(9, "Late"),
            &first,
            &format!("tournament:join:{}", event.state().await.id),
            None,
        )
        .await
        .refuses("is over");
}

#[tokio::test]
async fn cancelling_closes_only_the_games_that_are_not_under_way() {
    let event = Event::started("format:knockout", 4).await;
    let games = event.running().await;
    for (turn, side) in ["a1", "e6", "c1", "c6"].into_iter().zip(Side::BOTH.into_iter().cycle()) {
        event.world.run(&event.players(&games[0]).await[side], &format!("move turn:{turn}")).await;
    }
    event.organise("tournament cancel", "Cancel the tournament").await;
    event.world.board(2).await.says("the tournament was cancelled");
    event.world.resign(&event.players(&games[0]).await[Side::White], "").await.says("Ratings");
    event.world.wait(A_WHILE).await;
    assert!(
        event.running().await.is_empty() && event.state().await.stage == TournamentStage::Cancelled
    );
}

#[tokio::test]
async fn members_own_limits_hold_up_no_round() {
    let event = Event::open("format:swiss", 2).await;
    let Event { world, people, .. } = &event;
    for _ in 0..10 {
        world.beat(&people[0], &people[1]).await;
    }
    for _ in 0..20 {
        world.run(&people[0], "play side:white").await;
    }
    event.press(0, "Start").await;
    assert!(!event.running().await[0].terms.rated);
    world.run(&people[0], "games").await.says("Your games");
}

#[tokio::test]
async fn names_stay_text_and_a_large_field_is_paged() {
    let names = ["=1+1", "@everyone;-2", "a,\"b\"", "山田太郎", "سلمى", "𝓐𝓶𝓲𝓷𝓪 🦁"];
    let name = |at: usize| names.get(at).map_or_else(|| "@".repeat(32), |&name| name.to_owned());
    let event = Event::of(
        "format:knockout games:1",
        (0..44).map(|at| member(at as u64 + 1, &name(at))).collect(),
    )
    .await;
    event.card().await.says("more.");
    event.press(0, "Entrants").await.says("Page 1 of 3");
    event.press(0, "Start").await;
    event.world.wait(A_WHILE).await;
    event.card().await.says("more.");
    let mut page = event.press(0, "Games").await;
    let mut lines = 0;
    loop {
        lines += page.message.text.matches("`R1`").count();
        if !page.buttons()[1].enabled {
            break;
        }
        page = event.world.press(&event.people[0], &page, "Next").await;
    }
    assert_eq!(lines, 32);
    event.press(43, "Standings").await.says("Page 3 of 3");
    event.play_out().await;
    event.picture("bracket").await;
    let names = event.column("standings", 2).await;
    assert!(names.starts_with("'=1+1 '@everyone;'-2 a,\"b\" 山田太郎"), "{names}");
    assert!(!event.card().await.message.text.contains("@everyone"));
}

#[tokio::test]
async fn a_round_robin_takes_twenty_four_and_a_swiss_latecomers_for_half_its_rounds() {
    let event = Event::open("format:round-robin", 24).await;
    let join = format!("tournament:join:{}", event.state().await.id);
    event
        .world
        .send(&member(99, "Late"), &event.card().await, &join, None)
        .await
        .refuses("limit is 24");

    let event = Event::started("format:swiss rounds:2", 4).await;
    event.world.press(&member(9, "Late"), &event.card().await, "Join").await.says("joined");
    event.play_games().await;
    event.world.wait(A_WHILE).await;
    let (card, join) = (event.card().await, format!("tournament:join:{}", event.state().await.id));
    event
        .world
        .send(&member(10, "Later"), card.says("Round 2").says("Late"), &join, None)
        .await
        .refuses("no more entrants");
}

#[tokio::test]
async fn whoever_was_removed_before_the_start_is_no_latecomer() {
    for format in ["swiss rounds:4", "arena"] {
        let event = Event::open(&format!("format:{format}"), 5).await;
        event.organise("tournament remove member:@2", "Remove the member").await;
        event.press(0, "Start").await;
        event.press(1, "Join").await.refuses("were removed");
        assert_eq!((event.running().await.len(), event.state().await.places_taken()), (2, 4));
    }
}
