use std::collections::BTreeMap;

use super::learning::{puzzle_in, solve};
use super::world::*;
use crate::chat::{Action, ChannelId, Failure, Scope, ServerId};
use crate::engine::PuzzleAnswer;
use crate::model::{Subject, Task};

/// The world begins on Friday, 4 October 2024, at midnight.
async fn with_home() -> (World, [Person; 3]) {
    let world = World::new().await;
    world.run(&members()[0].moderator(), "admin home channel:10").await.says("is <#10>");
    (world, members())
}

fn deliveries(world: &World) -> Vec<Action> {
    world.channels.deliveries.lock().unwrap().drain(..).map(|it| it.action).collect()
}

#[tokio::test]
async fn the_bot_is_quiet_until_it_has_a_home_and_once_that_is_taken_away() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.run(&amina, "admin home channel:12").await.refuses("Manage Server");
    world.beat(&amina, &bello).await;
    deliveries(&world);
    world.wait(DAY * 8).await;
    assert_eq!(deliveries(&world), []);

    let moderator = amina.moderator();
    world.run(&moderator, "admin home channel:12").await;
    let cards =
        || ["## Lobby", "Dara leaderboard", "daily puzzle of"].map(|words| world.only(words));
    let first = cards().map(|card| card.id);
    world.run(&moderator, "admin home channel:12").await;
    assert_eq!(cards().map(|card| card.id), first);
    world.run(&moderator, "admin channels allow:10").await.says("its lobby stays empty");
    world.run(&moderator, "admin home channel:13").await;
    assert_eq!(cards().map(|card| card.channel), [ChannelId(13); 3]);
    world.run(&moderator, "admin home").await.says("no home channel");
    assert!(world.containing("## Lobby").is_empty() && world.containing("daily puzzle").is_empty());
    deliveries(&world);
    world.wait(DAY * 8).await;
    assert_eq!(deliveries(&world), []);
}

#[tokio::test]
async fn a_home_that_refuses_the_bot_is_reported_and_a_deleted_one_is_forgotten() {
    let (world, [amina, ..]) = (World::new().await, members());
    world.channels.failures.lock().unwrap().extend([Failure::Refused; 3]);
    world.run(&amina.moderator(), "admin home channel:12").await;
    world.run(&amina.moderator(), "admin channels").await.says("could not post there");
    world.run(&amina.moderator(), "admin home channel:12").await;
    world.wait(MINUTE).await;
    assert_eq!(world.containing("## Lobby").len() + world.containing("daily puzzle").len(), 2);
    world.channels.failures.lock().unwrap().push_back(Failure::ChannelGone);
    world.wait(DAY).await;
    world.run(&amina.moderator(), "admin channels").await.says("no home channel");
}

#[tokio::test]
async fn the_live_cards_follow_play_and_answer_in_private() {
    let (world, [amina, bello, chidi]) = with_home().await;
    let board = world.open(&amina, &bello, "").await;
    world.wait(MINUTE).await;
    let lobby = world.only("## Lobby");
    deliveries(&world);
    world.tap(&amina, &board, "a3").await;
    world.wait(MINUTE).await;
    assert_eq!(deliveries(&world), []);
    assert!(world.press(&chidi, lobby.says("Game 1"), "Mention me for games").await.private);

    world.resign(&bello, "").await;
    world.message(lobby.id).lacks("Game 1");
    let table = world.only("Dara leaderboard");
    let own = world
        .press(
            &bello,
            table.says("Amina · **1662?**").says("+162\u{a0}in\u{a0}7\u{a0}days"),
            "My place, and other tables",
        )
        .await;
    assert!(own.says("Bello · **1338?**").private);
    world.press(&bello, &table, "This week").await.says("so far").says("+162");
    world.wait(DAY * 7).await;
    world.message(table.id).says("Amina").lacks("7\u{a0}days");
    world.rule("void game:1").await;
    world.wait(MINUTE).await;
    world.message(table.id).says("Nobody is here");

    world.channels.messages.lock().unwrap().remove(&lobby.id);
    world.run(&chidi, "challenge").await;
    world.wait(MINUTE).await;
    world.only("## Lobby").says("Chidi");
    world.wait(DAY).await;
    world.only("## Lobby").lacks("Chidi");
}

#[tokio::test]
async fn a_busy_server_keeps_within_the_limit_on_edits_of_old_messages() {
    let (world, _) = with_home().await;
    world.skip(MINUTE * 60);
    let cards =
        ["## Lobby", "Dara leaderboard", "daily puzzle of"].map(|words| world.only(words).id);
    let mut edits = BTreeMap::<u64, usize>::new();
    for second in (0..100).step_by(4) {
        let [one, other] = [10, 1000].map(|base| member(base + second, &format!("P{second}")));
        world.open(&one, &other, "").await;
        world.resign(&other, "").await;
        solve(&world, &one, &world.run(&one, "puzzle").await).await;
        let is_home = |it: &&Action| matches!(it, Action::Edit(id, _) if cards.contains(id));
        edits.insert(second, deliveries(&world).iter().filter(is_home).count());
        world.skip(SECOND * 4);
    }
    for &from in edits.keys() {
        assert!(edits.range(from..from + 20).map(|it| it.1).sum::<usize>() <= 3, "{edits:?}");
    }
    // Half of what Discord would allow in that time, and one for each card to begin with.
    assert!(edits.values().sum::<usize>() <= 8, "{edits:?}");
    world.wait(MINUTE).await;
    world.message(cards[2]).says("**25** members");
}

#[tokio::test]
async fn a_card_rests_for_longer_once_its_message_is_an_hour_old() {
    let (world, [amina, ..]) = with_home().await;
    for (age, rest) in [(MINUTE, 5), (MINUTE * 60, 30)] {
        world.wait(age).await;
        let invitation = world.run(&amina, "challenge").await;
        world.press(&amina, &invitation, "Cancel").await;
        world.wait(SECOND * (rest - 1)).await;
        world.only("## Lobby").says("Amina");
        world.wait(SECOND).await;
        world.only("## Lobby").lacks("Amina");
    }
}

#[tokio::test]
async fn what_happens_in_other_channels_costs_the_lobby_no_edit() {
    let (world, [amina, ..]) = with_home().await;
    let (lobby, elsewhere) = (world.only("## Lobby").id, amina.at(Scope::Server(SERVER), 11));
    for command in ["challenge", "play side:white", "tournament create name:Cup format:swiss"] {
        world.run(&elsewhere, command).await;
    }
    world.resign(&elsewhere, "").await;
    world.wait(MINUTE).await;
    assert!(!deliveries(&world).iter().any(|it| matches!(it, Action::Edit(id, _) if *id == lobby)));
}

#[tokio::test]
async fn home_channels_never_stand_in_front_of_a_game() {
    let (world, [amina, ..]) = (World::new().await, members());
    for server in 2..12 {
        let moderator = amina.moderator().at(Scope::Server(ServerId(server)), 100 + server);
        world.run(&moderator, &format!("admin home channel:{}", 100 + server)).await;
    }
    world.skip(DAY + MINUTE);
    let play = crate::chat::Input::Command(invocation("play level:1 side:black"));
    drop(world.ask(&amina, play).await);
    let (schedule, outbox) = (world.chat.club.schedule(), world.chat.club.outbox());
    let due = schedule.due(5).await.unwrap();
    assert!(
        matches!(due[..], [a, b] if matches!((a.task, b.task), (Task::ComputerTurn(_), Task::Home(_))))
    );
    while let Some(due) = schedule.due(5).await.unwrap().pop() {
        schedule.run(due).await.unwrap();
    }
    world.skip(MINUTE);
    let cards = outbox.due(64).await.unwrap();
    assert!(
        matches!(&cards[0], crate::club::Owed::Card(card) if matches!(card.subject, Subject::Game(..)))
            && cards.len() == 5
    );
}

#[tokio::test]
async fn the_daily_is_solved_in_private_counted_and_shared_without_its_answer() {
    let (world, [amina, bello, _]) = with_home().await;
    let post = world.only("daily puzzle of 2024-10-04");
    let shown = world.press(&amina, post.says("Nobody here has solved"), "Solve").await;
    let puzzle = puzzle_in(&shown);
    assert!(shown.private && puzzle == puzzle_in(&post));
    let wrong = puzzle
        .position
        .turns()
        .into_iter()
        .find(|&it| puzzle.judge(&[], it) == PuzzleAnswer::Wrong);
    world.tap(&amina, &shown, &wrong.unwrap().to_string()).await;
    let solved = solve(&world, &amina, &world.message(shown.id)).await;
    world.message(post.id).says("**1** member has");
    let shared = world.press(&amina, &solved, "Share my result").await;
    shared.says("**Amina** solved the daily puzzle of 2024-10-04 in 2 tries").lacks("`");
    assert!(!shared.private && shared.message.attachment.is_none());
    world.press(&amina, &solved, "Share my result").await.refuses("already shared");
    world.press(&bello, &solved, "Share my result").await.refuses("have not solved");
    assert!(
        !world
            .press(&amina, &post, "Solve")
            .await
            .says("You have solved")
            .offers("Share my result")
    );

    let late = world.press(&bello, &shared, "Solve").await;
    world.wait(DAY).await;
    assert!(world.message(post.id).says("over. **1** member solved").buttons().is_empty());
    world.press(&bello, &post, "Solve").await.refuses("day is over");
    solve(&world, &bello, &late).await.says("no longer counts").lacks("Today's");
    world.run(&bello, "profile").await.says("daily streak 0");
    world.only("daily puzzle of 2024-10-05").says("Nobody here has");
}

#[tokio::test]
async fn seeing_the_solution_ends_the_streak_wherever_it_is_shown() {
    let (world, [amina, bello, _]) = with_home().await;
    for solver in [&amina, &bello] {
        solve(&world, solver, &world.run(solver, "puzzle").await).await;
    }
    world.wait(DAY).await;
    world.run(&amina, "profile").await.says("daily streak 1");
    let shown = world.run(&amina, "puzzle").await;
    world
        .press(&amina, shown.says("ends your streak of 1 day"), "Show the solution")
        .await
        .says("afresh");
    world.run(&amina, "profile").await.says("daily streak 0");
    world
        .choose(&amina, &world.run(&amina, "leaderboard").await, "dailies")
        .await
        .says("Amina · **1** solved · streak 0");

    let in_private = bello.at(Scope::Direct, 30);
    world.press(&in_private, &world.run(&in_private, "puzzle").await, "Show the solution").await;
    let shown = world.run(&bello, "puzzle").await;
    solve(&world, &bello, shown.says("does not count")).await.says("does not count");
    world.run(&bello, "profile").await.says("daily streak 0");
    world.wait(DAY).await;
    world.only("daily puzzle of 2024-10-05").says("Nobody here solved");
    solve(&world, &amina, &world.run(&amina, "puzzle").await).await.says("streak: 1 day");
}

#[tokio::test]
async fn a_week_with_play_gets_one_recap_which_follows_rulings() {
    let (world, [amina, bello, chidi]) = with_home().await;
    world.beat(&amina, &bello).await;
    world.beat(&amina, &bello).await;
    world.beat(&chidi, &amina).await;
    world.wait(DAY * 2).await;
    assert!(world.containing("The week of").is_empty());
    world.wait(DAY).await;
    let recap = world.only("The week of 2024-09-30");
    recap.says("3 games were finished. 3 members played").says("climb: **Chidi**").lacks("so far");
    recap
        .says("**Chidi** (1500) beat **Amina** (1720) in game 3")
        .says("game of the week is game 3");
    assert_eq!(recap.message.attachment.as_ref().unwrap().media_type, "image/gif");
    world.rule("void game:3").await;
    world.message(recap.id).says("2 games").says("climb: **Amina**, +220").lacks("upset");
    for _ in 0..8 {
        world.wait(DAY).await;
    }
    world.only("The week of");
}

#[tokio::test]
async fn after_a_weeks_outage_only_todays_puzzle_is_posted() {
    let (world, [amina, bello, _]) = with_home().await;
    world.beat(&amina, &bello).await;
    world.wait(DAY * 8).await;
    assert_eq!(world.containing("daily puzzle of").len(), 2);
    world.only("daily puzzle of 2024-10-12");
    world.only("The week of 2024-09-30");

    // The bot runs, and Discord takes nothing.
    for _ in 0..7 {
        world.skip(DAY);
        let schedule = world.chat.club.schedule();
        for due in schedule.due(10).await.unwrap() {
            schedule.run(due).await.unwrap();
        }
    }
    world.settle().await;
    assert_eq!(world.containing("daily puzzle of").len(), 3);
    world.only("daily puzzle of 2024-10-19");
}

#[tokio::test]
async fn a_season_with_play_ends_on_a_podium() {
    let (world, [amina, bello, chidi]) = with_home().await;
    world.beat_for_a_rank(&amina, &bello).await;
    world.beat_for_a_rank(&amina, &chidi).await;
    world.rule("season").await;
    let podium = world.only("podium of season 1");
    podium.says("Dara, 3 players").says("🥇 ` 1.` Amina").says("🥉 ` 3.` Bello");
    podium.says("with ? is provisional");
    world.rule("bar member:@3").await;
    world.wait(MINUTE).await;
    world.message(podium.id).says("🥈 ` 2.` Bello").lacks("Chidi");
    world.only("Dara leaderboard, season 2").says("Nobody is here");
    world.rule("season").await;
    world.only("podium");
}
