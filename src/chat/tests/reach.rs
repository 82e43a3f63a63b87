//! A clock runs only while its player can play, and no server's backlog holds up another's turn.

use std::time::Duration;

use super::world::*;
use crate::chat::{Action, ChannelId, Failure, Input, Scope, ServerId, Shard};
use crate::club::Owed;
use crate::model::{
    GameCard, GameId, Reason, Subject, TournamentId, TournamentRecord, TournamentStage,
};
use crate::rules::Side;

const CHANNEL: ChannelId = ChannelId(10);

#[tokio::test]
async fn a_game_waits_while_its_server_is_without_the_bot() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.chat.set_server_present(SERVER, true).await;
    world.open(&amina, &bello, "clock:1m").await;
    world.wait(SECOND * 30).await;
    world.chat.set_server_present(SERVER, false).await;
    // An edit by an interaction's token may still go through.
    world.chat.club.outbox().refresh(world.board_card(1).await.id).await.unwrap();
    world.settle().await;
    world.wait(MINUTE * 10).await;
    assert_eq!(world.game(&amina, 1).await.finish, None);

    world.chat.set_server_present(SERVER, true).await;
    world.settle().await;
    world.wait(MINUTE).await;
    assert_eq!(world.game(&amina, 1).await.finish, None);
    world.wait(TIME_TO_ARRIVE).await;
    world.board(1).await.says("Amina ran out of time");
}

#[tokio::test]
async fn a_game_in_a_deleted_channel_waits_and_goes_on_elsewhere() {
    for is_told in [true, false] {
        let (world, [amina, bello, _]) = (World::new().await, members());
        world.open(&amina, &bello, "clock:1m").await;
        if is_told {
            world.chat.channel_deleted(SERVER, CHANNEL).await;
        } else {
            // The board's warning is the first to find out.
            world.channels.failures.lock().unwrap().push_back(Failure::ChannelGone);
            world.wait(SECOND * 50).await;
        }
        world.wait(DAY).await;
        assert_eq!(world.game(&amina, 1).await.finish, None);
        let board = world.run(&amina.at(Scope::Server(SERVER), 11), "board").await;
        assert!(!board.private && board.channel == ChannelId(11));
        world.wait(MINUTE).await;
        assert_eq!(world.game(&amina, 1).await.finish, None);
        world.wait(TIME_TO_ARRIVE).await;
        world.board(1).await.says("Amina ran out of time");
    }
}

#[tokio::test]
async fn a_channel_is_watched_for_deletion_while_its_board_is_on_its_way_and_not_once_it_is_lost() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "clock:1m").await;
    let reply = world.ask(&amina, Input::Command(invocation("move turn:e1"))).await;
    assert_eq!(world.chat.channels_with_clocks(SERVER).await, [CHANNEL]);
    drop(reply);
    world.chat.channel_deleted(SERVER, CHANNEL).await;
    assert_eq!(world.chat.channels_with_clocks(SERVER).await, []);
}

#[tokio::test]
async fn a_game_that_stays_out_of_reach_cannot_be_claimed_and_is_closed_without_a_result() {
    for clock in ["none", "1m", "3d"] {
        let (world, [amina, bello, _]) = (World::new().await, members());
        world.open(&amina, &bello, &format!("clock:{clock}")).await;
        world.chat.channel_deleted(SERVER, CHANNEL).await;
        world.wait(DAY * 29).await;
        let game = world.game(&bello, 1).await;
        assert!(game.finish.is_none());
        assert!(world.chat.club.turns().claim(&bello.caller, game.id).await.is_err());
        world.wait(DAY).await;
        let finish = world.game(&amina, 1).await.finish.unwrap();
        assert_eq!((finish.reason, finish.void, finish.ratings), (Reason::Idle, true, None));
    }
}

#[tokio::test]
async fn a_clock_does_not_start_on_a_board_that_was_refused() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "clock:1m").await;
    let reply = world.ask(&amina, Input::Command(invocation("move turn:e1"))).await;
    world.channels.failures.lock().unwrap().extend([Failure::Refused; 2]);
    world.chat.confirm(reply.receipt.unwrap(), Err(Failure::Refused)).await;
    world.settle().await;
    world.wait(DAY).await;
    assert_eq!(world.game(&bello, 1).await.finish, None);
    world.run(&bello, "board").await;
    world.wait(MINUTE + TIME_TO_ARRIVE).await;
    world.board(1).await.says("Bello ran out of time");
}

#[tokio::test]
async fn an_undo_costs_its_giver_nothing_and_earns_no_second_increment() {
    // Both have 303 s. Amina thinks for 10 s, and Bello for 40 s, in which he may also reply.
    for (has_replied, left) in [(false, [293, 303]), (true, [288, 303])] {
        let (world, [amina, bello, _]) = (World::new().await, members());
        let board = world.open(&amina, &bello, "clock:5+3 rated:false").await;
        world.wait(SECOND * 10).await;
        world.tap(&amina, &board, "e1").await;
        world.wait(SECOND * 40).await;
        if has_replied {
            world.tap(&bello, &board, "a6").await;
        }
        world.run(&amina, "undo").await;
        world.wait(SECOND * 5).await;
        world.chat.club.offers().answer(&bello.caller, GameId(1), 1, true).await.unwrap();
        let game = world.game(&amina, 1).await;
        assert_eq!(
            (game.play.turns().len(), game.timing.left.map(|left| left.as_secs())),
            (4, left)
        );
    }
}

#[tokio::test]
async fn running_out_of_time_on_a_second_turn_loses_and_an_early_resignation_says_that_it_voids() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let invitation = world.run(&amina, "challenge side:white clock:1m").await;
    let board = world.accept(&bello, &invitation).await;
    for (player, square) in [(&amina, "a1"), (&bello, "c6"), (&amina, "c1")] {
        world.tap(player, &board, square).await;
    }
    world.run(&bello, "resign").await.says("It will be void");
    world.wait(MINUTE + TIME_TO_ARRIVE).await;
    world.board(1).await.says("Bello ran out of time").lacks("void").lacks("Ratings");

    world.open(&amina, &bello, "").await;
    world.run(&bello, "resign").await.lacks("void");
}

#[tokio::test]
async fn proof_of_life_is_needed_only_while_a_clock_depends_on_it() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let is_needed = async || world.chat.needs_proof_of_life(Shard::ONLY).await;
    world.open(&amina, &bello, "clock:none").await;
    world.open(&amina, &bello, "clock:1d").await;
    assert!(!is_needed().await);
    world.wait(DAY - SECOND * 30).await;
    assert!(is_needed().await);
    world.wait(MINUTE).await;
    assert!(!is_needed().await);
    world.open(&amina, &bello, "clock:15+10").await;
    assert!(is_needed().await);
}

#[tokio::test]
async fn old_boards_queue_behind_a_turn_and_servers_share_the_rest() {
    let world = World::new().await;
    let in_server =
        |server| members().map(|member| member.at(Scope::Server(ServerId(server)), 10 * server));
    for (server, games) in [(1, 6), (2, 2)] {
        let [amina, bello, _] = in_server(server);
        for _ in 0..games {
            world.beat(&amina, &bello).await;
        }
    }
    let [amina, bello, chidi] = in_server(1);
    world.open(&amina, &chidi, "").await;
    world.skip(MINUTE * 2);
    for server in [1, 2] {
        let moderator = in_server(server)[2].moderator();
        world
            .chat
            .club
            .moderation(&moderator.caller)
            .unwrap()
            .set_barred(bello.id(), true)
            .await
            .unwrap();
    }
    world.skip(SECOND);
    drop(world.ask(&amina, Input::Command(invocation("move turn:e1"))).await);

    let cards = |due: Vec<Owed>| {
        due.into_iter()
            .filter_map(|owed| if let Owed::Card(card) = owed { Some(card) } else { None })
    };
    let due = Vec::from_iter(cards(world.chat.club.outbox().due(64).await.unwrap()));
    assert_eq!(due[0].subject, Subject::Game(GameId(9), GameCard::Board));
    let backlog = due.iter().filter(|card| !matches!(card.subject, Subject::Game(GameId(9), _)));
    assert_eq!(Vec::from_iter(backlog.map(|card| card.channel.server().0)), [1, 2]);

    world.channels.deliveries.lock().unwrap().clear();
    world.settle().await;
    let deliveries = world.channels.deliveries.lock().unwrap();
    assert!(deliveries.iter().filter(|sent| matches!(sent.action, Action::Edit(..))).count() >= 9);
}

#[tokio::test]
async fn a_board_that_is_open_elsewhere_keeps_its_clock_running_until_it_is_closed() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "clock:5m").await;
    let reach = world.chat.club.reach();
    let [one, other] = [(); 2].map(|()| reach.board_open(GameId(1), Side::White));
    world.chat.channel_deleted(SERVER, CHANNEL).await;
    for (board, stands_at) in [(one, None), (other, Some(world.chat.club.now()))] {
        drop(board);
        world.chat.club.schedule().keep_clocks().await.unwrap();
        assert_eq!(reach.charged_until(&world.game(&amina, 1).await), stands_at);
    }
}

#[tokio::test]
async fn a_restart_stops_a_clock_that_ran_only_for_a_board_open_elsewhere() {
    for is_deleted in [false, true] {
        let (world, [amina, bello, _]) = (World::new().await, members());
        world.open(&amina, &bello, "clock:5m").await;
        world.chat.expect_shards(Shard::ONLY.count).await;
        world.chat.heard(Shard::ONLY);
        world.chat.club.schedule().keep_clocks().await.unwrap();
        // A crash closes no board.
        std::mem::forget(world.chat.club.reach().board_open(GameId(1), Side::White));
        if is_deleted {
            world.chat.channel_deleted(SERVER, CHANNEL).await;
        }
        let stopped = world.chat.club.now();
        world.skip(MINUTE);
        world.chat.expect_shards(Shard::ONLY.count).await;
        assert_eq!(world.game(&amina, 1).await.timing.paused_at, is_deleted.then_some(stopped));
    }
}

#[tokio::test]
async fn a_silent_shard_stops_no_clock_whose_mover_has_the_board_open_elsewhere() {
    for (side, is_lost) in [(Side::White, true), (Side::Black, false)] {
        let (world, [amina, bello, _]) = (World::new().await, members());
        world.open(&amina, &bello, "clock:1m").await;
        let _board = world.chat.club.reach().board_open(GameId(1), side);
        world.chat.expect_shards(Shard::ONLY.count).await;
        world.chat.heard(Shard::ONLY);
        for _ in 0..4 {
            world.chat.club.schedule().keep_clocks().await.unwrap();
            world.wait(MINUTE).await;
        }
        assert_eq!(world.game(&amina, 1).await.finish.is_some(), is_lost);
    }
}

#[test]
fn a_board_in_letters_has_its_ranks_files_and_hands() {
    let start = crate::rules::Setup::default().start();
    let position = ["a1", "e6"]
        .iter()
        .fold(start, |position, turn| position.play(turn.parse().unwrap()).unwrap());
    let diagram = crate::chat::plain::diagram(
        crate::chat::Language::of("en"),
        &crate::render::Scene::new(position),
    );
    for part in
        ["```\n6  .  .  .  .  X\n", "\n1  O  .  .  .  .\n   a  b  c  d  e\n```", "`O`, 11 in hand"]
    {
        assert!(diagram.contains(part), "{diagram}");
    }
}

/// A tournament that three have joined, and its card.
async fn tournament(world: &World, options: &str) -> Posted {
    let card = world.run(&members()[0], &format!("tournament create name:Cup {options}")).await;
    for member in members() {
        world.press(&member, &card, "Join").await;
    }
    card
}

async fn record(world: &World) -> TournamentRecord {
    world.chat.club.tournaments().by_id(TournamentId(1)).await.unwrap().unwrap()
}

/// The bot is heard, is then away for a time, and is heard again.
async fn outage(world: &World, away: impl FnOnce()) {
    world.chat.expect_shards(Shard::ONLY.count).await;
    let hear = async || {
        world.chat.heard(Shard::ONLY);
        world.chat.club.schedule().keep_clocks().await.unwrap();
        world.wait(Duration::ZERO).await;
    };
    hear().await;
    away();
    hear().await;
}

#[tokio::test]
async fn an_arena_keeps_its_time_through_an_outage_and_is_held_after_a_long_one() {
    for (away, is_held) in [(MINUTE * 12, false), (MINUTE * 480, true)] {
        let world = World::new().await;
        tournament(&world, "format:arena minutes:10").await;
        world.run(&members()[0], "tournament start").await;
        outage(&world, || world.skip(away)).await;
        let arena = record(&world).await;
        assert_eq!((arena.stage, arena.is_paused()), (TournamentStage::Running, is_held));
        assert_eq!(arena.stage_since, world.chat.club.now());
    }
}

#[tokio::test]
async fn what_is_done_to_a_tournament_before_an_outage_is_refunded_keeps_its_times_right() {
    let cases: [(&[&str], Option<&str>); 3] =
        [(&[], Some("start")), (&["start", "pause"], Some("resume")), (&["start"], None)];
    for (before, after) in cases {
        let (world, [amina, ..]) = (World::new().await, members());
        tournament(&world, "format:arena minutes:10").await;
        for command in before {
            world.run(&amina, &format!("tournament {command}")).await;
        }
        outage(&world, || ()).await;
        world.skip(MINUTE * 480);
        world.chat.heard(Shard::ONLY);
        match after {
            Some(command) => drop(world.run(&amina, &format!("tournament {command}")).await),
            None => world.chat.set_server_present(SERVER, false).await,
        }
        world.chat.club.schedule().keep_clocks().await.unwrap();
        if after.is_none() {
            world.chat.set_server_present(SERVER, true).await;
            world.run(&amina, "tournament resume").await;
        }
        let arena = record(&world).await;
        assert_eq!((arena.stage, arena.is_paused()), (TournamentStage::Running, false));
        assert_eq!(arena.stage_since, world.chat.club.now(), "{after:?}");
    }
}

#[tokio::test]
async fn a_start_stays_where_it_was_unless_it_was_missed_and_then_it_waits_for_the_organiser() {
    for (away, is_missed) in [(MINUTE * 30, false), (MINUTE * 540, true)] {
        let world = World::new().await;
        tournament(&world, "format:knockout starts:1h").await;
        let start = record(&world).await.next_at;
        outage(&world, || world.skip(away)).await;
        let cup = record(&world).await;
        assert_eq!((cup.stage, cup.is_paused()), (TournamentStage::Open, is_missed));
        if is_missed {
            world.run(&members()[0], "tournament resume").await;
            assert_eq!(record(&world).await.next_at, Some(world.chat.club.now() + MINUTE * 10));
        } else {
            assert_eq!(cup.next_at, start);
        }
    }
}

#[tokio::test]
async fn a_league_opens_no_round_for_the_time_that_the_bot_was_away() {
    let world = World::new().await;
    tournament(&world, "format:round-robin every:1d").await;
    world.run(&members()[0], "tournament start").await;
    outage(&world, || world.skip(DAY * 5)).await;
    let league = record(&world).await;
    assert_eq!((league.round, league.is_paused()), (1, false));
}

#[tokio::test]
async fn setting_the_hosts_clock_back_does_not_lengthen_a_break() {
    let world = World::new().await;
    tournament(&world, "format:swiss rounds:2 games:1").await;
    world.run(&members()[0], "tournament start").await;
    let white =
        world.chat.club.games().by_id(GameId(1)).await.unwrap().unwrap().seats[Side::White].user();
    world.resign(members().iter().find(|member| Some(member.id()) == white).unwrap(), "").await;
    outage(&world, || *world.set_back.lock().unwrap() = MINUTE * 60).await;
    assert_eq!(record(&world).await.next_at, Some(world.chat.club.now() + SECOND * 20));
}
