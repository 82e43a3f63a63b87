use super::world::*;

pub async fn erase(world: &World, member: &Person) -> Posted {
    let question = world.press(member, &world.run(member, "privacy").await, "Erase my data").await;
    world.press(member, &question, "Erase for good").await
}

/// Looks in the files themselves, so that no table, index, free page or log can be missed.
fn is_on_disk(world: &World, bytes: &[u8]) -> bool {
    let log = world.database.with_extension("db-wal");
    let files = [&world.database, &log].map(|path| std::fs::read(path).unwrap_or_default());
    files.iter().any(|file| file.windows(bytes.len()).any(|window| window == bytes))
}

fn id_on_disk(world: &World, member: &Person) -> bool {
    is_on_disk(world, &member.id().0.to_be_bytes()[2..])
}

#[tokio::test]
async fn the_copy_holds_the_callers_data_and_nobody_elses() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.beat(&amina, &bello).await;
    let reply = world.run(&amina, "privacy").await;
    let copy: serde_json::Value = serde_json::from_str(reply.file()).unwrap();
    assert_eq!(copy["user_id"], amina.id().to_string());
    assert_eq!(copy["servers"][0]["name"], "Amina");
    assert_eq!(copy["games"][0]["turns"], "a1 e6 c1 c6");
    assert_eq!(copy["ratings"][0]["wins"], 1);
    assert!(reply.private && !reply.file().contains("Bello"));
}

#[tokio::test]
async fn the_copy_has_clocks_offers_and_a_challenges_terms() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.beat(&amina, &bello).await;
    world.run(&amina, "review").await;
    world.open(&amina, &bello, "clock:5+3").await;
    world.run(&amina, "draw").await;
    world.run(&amina, "challenge side:black clock:1d").await;
    let copy: serde_json::Value =
        serde_json::from_str(world.run(&amina, "privacy").await.file()).unwrap();
    let game = |number: u64| {
        copy["games"].as_array().unwrap().iter().find(|it| it["number"] == number).unwrap()
    };
    assert_eq!((&game(1)["reviewed"], &game(2)["reviewed"]), (&1.into(), &0.into()));
    assert_eq!(game(1)["rating_before"], 1500.0);
    assert!(game(2)["time_left_ms"].as_u64().unwrap() > 290_000);
    assert_eq!(
        game(2)["offers"],
        serde_json::json!([{ "kind": "draw", "by": "white", "accepted": null }])
    );
    assert_eq!(copy["challenges"][0]["challenger_side"], "black");
    assert_eq!(copy["challenges"][0]["clock_seconds"], 86_400);
}

#[tokio::test]
async fn erasure_leaves_no_id_or_name_and_ratings_still_add_up() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.beat(&amina, &bello).await;
    world.beat(&chidi, &bello).await;
    world.open(&amina, &bello, "").await;
    for command in ["play", "puzzle", "challenge"] {
        world.run(&amina, command).await;
    }
    world.run(&chidi, "challenge opponent:@1").await;
    assert!(id_on_disk(&world, &amina) && is_on_disk(&world, b"Amina"));
    erase(&world, &amina).await.says("erased");
    assert!(!id_on_disk(&world, &amina) && !is_on_disk(&world, b"Amina"));
    world.board(3).await.says("Anonymous resigned");
    world.run(&bello, "profile").await.says("lost to Anonymous").says("1 W · 0 D · 2 L");

    let (moderator, before) = (bello.moderator(), world.run(&bello, "leaderboard").await);
    world
        .press(&moderator, &world.run(&moderator, "admin bar member:@3").await, "Bar the member")
        .await;
    world.run(&moderator, "admin unbar member:@3").await;
    assert_eq!(world.run(&bello, "leaderboard").await.message, before.message);
    world.run(&amina, "profile").await.says("No finished games");
}

#[tokio::test]
async fn the_copy_and_erasure_cover_blocks_alerts_dailies_rulings_and_the_home_channel() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.run(&amina.moderator(), "admin home channel:10").await;
    for _ in 0..crate::model::GAMES_FOR_A_RANK {
        world.beat(&amina, &bello).await;
    }
    world.rule("season").await;
    world.beat(&amina, &bello).await;
    world.press(&amina, &world.run(&amina, "lobby").await, "Mention me for games").await;
    world.press(&amina, &world.run(&amina, "profile player:@3").await, "Block").await;
    super::learning::solve(&world, &amina, &world.run(&amina, "puzzle").await).await;
    world.run(&amina, "challenge").await;
    world.wait(MINUTE).await;
    let copy: serde_json::Value = world.run(&amina, "privacy").await.file().parse().unwrap();
    assert_eq!(copy["blocked"], serde_json::json!([chidi.id().to_string()]));
    assert_eq!(copy["alerts"][0]["channel_id"], "10");
    assert_eq!(
        (&copy["rulings"][0]["kind"], &copy["dailies"][0]["solved"]),
        (&"season".into(), &1.into())
    );

    let cards =
        ["## Lobby", "Dara leaderboard", "podium"].map(|words| world.only(words).says("Amina").id);
    erase(&world, &amina).await;
    world.wait(MINUTE).await;
    assert!(!id_on_disk(&world, &amina) && !is_on_disk(&world, b"Amina"));
    cards.into_iter().for_each(|card| _ = world.message(card).lacks("Amina"));
    world.run(&bello.moderator(), "admin log").await.says("Anonymous ended season 1");
}

#[tokio::test]
async fn the_copy_and_erasure_cover_entries_titles_and_organising() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let won = world.run(&amina, "tournament create name:Cup format:knockout games:1").await;
    for entrant in [&amina, &bello] {
        world.press(entrant, &won, "Join").await;
    }
    world.press(&amina, &won, "Start").await;
    let winner = world.game(&amina, 1).await.side_of(amina.id()).unwrap().name();
    world.rule(&format!("end game:1 winner:{winner}")).await;
    let open = world.run(&bello, "tournament create name:Shield format:swiss").await;
    world.press(&amina, &open, "Join").await;
    world.wait(MINUTE).await;

    let copy: serde_json::Value = world.run(&amina, "privacy").await.file().parse().unwrap();
    let entries = copy["tournaments"].as_array().unwrap().iter();
    let entries = Vec::from_iter(entries.map(|it| format!("{} {}", it["name"], it["won"])));
    assert_eq!(entries, [r#""Cup" 1"#, r#""Shield" 0"#]);
    assert_eq!(copy["tournaments_organised"][0]["name"], "Cup");

    erase(&world, &amina).await;
    world.wait(MINUTE).await;
    assert!(!id_on_disk(&world, &amina) && !is_on_disk(&world, b"Amina"));
    world.message(won.id).says("Anonymous wins");
    world.message(open.id).says("Entrants: 0");
    world.only("is over. 🏆").says("Anonymous");
    world.run(&amina, "profile").await.lacks("Cup");
}

#[tokio::test]
async fn a_bar_outlives_an_erasure_and_the_bot_says_so() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let moderator = bello.moderator();
    world
        .press(&moderator, &world.run(&moderator, "admin bar member:@1").await, "Bar the member")
        .await;
    erase(&world, &amina).await.says("a moderator's bar");
    world.beat(&amina, &bello).await.says("barred");
}

#[tokio::test]
async fn a_nickname_in_a_server_without_the_bot_is_not_seen_elsewhere() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let guest = crate::model::Scope::Guest { public: true };
    let mut bello = bello.at(guest, 20);
    bello.caller.name = "Goat herd".to_owned();
    world.run(&bello, "play side:white").await;
    // Here he is known as Bello.
    world.run(&amina.at(guest, 21), "challenge opponent:@2").await;
    let game = world.game(&bello, 1).await;
    assert_eq!(game.people().next().unwrap().name.as_deref(), Some("Goat herd"));
}
