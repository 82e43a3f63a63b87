//! Playing on the page, beside the board in Discord.

use std::time::Duration;

use dara::rules::Setup;
use serde_json::json;

use super::page::{Page, ask_for_link, live_stage, secret_in};
use super::{play, seated};
use crate::board::Board;
use crate::database::Database;
use crate::standin::{Action, Fault, Route, World};
use crate::table::{Table, options};
use crate::tactics::short_game;
use crate::tournaments::SKIP_BREAKS;

const OPENING: [&str; 4] = ["c3", "c4", "a1", "e6"];

/// Waits until the board in Discord has caught up with a page.
async fn follow(table: &mut Table, page: &Page) {
    let (game, channel) = (page.replay(table.game.position().setup()), table.board.message.channel);
    let is_over = !page.view["result"].is_null();
    let is_current = |board: &Board| (board.position, board.is_over) == (*game.position(), is_over);
    let board = table.discord().until("the board to follow", |world| {
        world.messages_in(channel).filter_map(Board::find).find(is_current)
    });
    (table.board, table.game) = (board.await, game);
}

#[tokio::test]
async fn every_setup_is_played_to_its_end_in_under_a_kilobyte_a_turn() {
    let stage = live_stage().await;
    let _bot = stage.start_bot().await;
    for setup in Setup::all() {
        let place = stage.discord.server().neighbour();
        let players = place.pair();
        let mut table = Table::between(players, &format!("{} clock:15+10", options(setup))).await;
        let mut pages =
            [Page::of(&stage, &table.players[0]).await, Page::of(&stage, &table.players[1]).await];
        for &turn in short_game(setup, 1).turns() {
            let before = pages.each_ref().map(|page| page.bytes);
            play(&mut pages, [turn]).await;
            for (page, before) in pages.iter().zip(before) {
                assert!(
                    page.bytes - before < 1000,
                    "{} bytes at {}",
                    page.bytes - before,
                    page.view
                );
            }
        }
        assert!(pages[1].view["result"].as_str().unwrap().contains("Amina wins"));
        follow(&mut table, &pages[0]).await;
    }
}

#[tokio::test]
async fn players_change_between_the_page_and_the_buttons_and_an_illegal_turn_says_why() {
    let (stage, _bot, mut table, mut pages) = seated("variant:dara").await;
    let mut other_tab = Page::of(&stage, &table.players[0]).await;
    play(&mut pages, ["c3"]).await;
    follow(&mut table, &pages[0]).await;
    table.tap("a1".parse().unwrap()).await;
    for page in &mut pages {
        page.until_turns(2).await;
    }
    play(&mut pages, ["c4", "a2"]).await;
    other_tab.until_turns(4).await;
    other_tab.play("c5").await;
    assert!(other_tab.notice().await.contains("c5 would put three or more in a line"));
    pages[1].play("e1").await;
    assert_eq!(pages[1].notice().await, "It is not your turn yet.");
    assert_eq!(
        (&other_tab.view["legal"], &pages[1].view["legal"]),
        (&pages[0].view["legal"], &json!([]))
    );
}

#[tokio::test]
async fn a_turn_that_is_sent_again_after_a_kill_is_played_once() {
    let (stage, bot, table, mut pages) = seated("variant:dara").await;
    let secret = ask_for_link(&table.players[0]).await;
    let stale = pages[0].view.clone();
    play(&mut pages, ["c3", "c4"]).await;
    bot.kill().await;
    assert_eq!(pages[0].closed().await, "web-offline");
    let _bot = stage.start_bot().await;
    let mut page = Page::open(&stage, &secret).await.unwrap();
    assert_eq!(page.turns, pages[0].turns);
    page.view = stale;
    page.play("a1").await;
    assert!(page.notice().await.contains("moved on"));
    assert_eq!(Database::of(&stage).await.game(1).await.turns, "c3 c4");
}

#[tokio::test]
async fn offers_are_made_and_answered_and_the_rematch_follows_for_onlookers_too() {
    let (stage, _bot, table, mut pages) = seated("rated:false").await;
    let mut onlooker = Page::of(&stage, &table.players[0].place.member("Chidi")).await;
    play(&mut pages, OPENING.into_iter().chain(["e1"])).await;
    for (kind, accept) in [("draw", false), ("undo", true)] {
        pages[0].press(kind).await;
        pages[1].until(|page| page.view["offers"][0]["kind"] == kind).await;
        let offer = pages[1].view["offers"][0]["number"].clone();
        pages[1].act(json!({ "kind": "answer", "offer": offer, "accept": accept })).await;
        pages[1].until(|page| page.view["offers"] == json!([])).await;
    }
    pages[0].until_turns(4).await;
    pages[0].press("resign").await;
    onlooker.until(|page| page.view["result"] == "🏆 Bello wins: Amina resigned.").await;
    for answer in ["decline-rematch", "rematch"] {
        pages[0].until(|page| page.view["actions"] == json!(["rematch"])).await;
        pages[0].press("rematch").await;
        pages[1].until(|page| page.view["offers"][0]["kind"] == "rematch").await;
        pages[1].press(answer).await;
        pages[1].until(|page| page.view["offers"] == json!([])).await;
    }
    for page in pages.iter_mut().chain([&mut onlooker]) {
        page.until(|page| page.view["game"] == 2).await;
    }
    assert_eq!((&pages[0].view["you"], &onlooker.view["you"]), (&json!(1), &json!(null)));
    play(&mut pages, ["b2"]).await;
    let place = &table.players[0].place;
    let is_rematch = |board: Board| board.game == 2;
    let shows_it = |world: &World| {
        world.messages_in(place.channel).filter_map(Board::find).any(is_rematch).then_some(())
    };
    stage.discord.until("the rematch's board", shows_it).await;
    let pings = "SELECT count(*) FROM cards WHERE part = 'accepted' AND topic_id = 2";
    assert_eq!(Database::of(&stage).await.number(pings).await, 0);
}

#[tokio::test]
async fn an_arenas_players_ask_for_their_next_game_on_the_page() {
    let stage = live_stage().await;
    let (_bot, place) = (stage.start_bot().await, stage.discord.server());
    let [amina, bello] = ["Amina", "Bello"].map(|name| place.member(name));
    let card = amina.run("/dara-tournament create name:Cup format:arena").await.public();
    amina.press(&card, "Join").await;
    bello.press(&card, "Join").await;
    amina.run("/dara-tournament start").await;
    Database::of(&stage).await.until("SELECT count(*) FROM games").await;
    let mut pages = [Page::of(&stage, &amina).await, Page::of(&stage, &bello).await];
    play(&mut pages, OPENING).await;
    pages[0].press("resign").await;
    for page in &mut pages {
        page.until(|page| page.view["actions"] == json!(["ready"])).await;
        page.press("ready").await;
        assert!(page.notice().await.contains("You are ready"));
    }
    for page in &mut pages {
        page.until(|page| page.view["game"] == 2).await;
    }
}

#[tokio::test]
async fn the_computer_answers_on_the_page() {
    let stage = live_stage().await;
    let (_bot, amina) = (stage.start_bot().await, stage.discord.server().member("Amina"));
    let board = amina.run("/dara play level:1 side:white").await.public();
    let link =
        amina.press(&amina.press(&board, "More").await.private(), "Live board").await.private();
    let mut page = Page::open(&stage, &secret_in(&link).unwrap()).await.unwrap();
    page.play("c3").await;
    page.until_turns(2).await;
    page.press("undo").await;
    page.until_turns(0).await;
    page.press("resign").await;
    page.press("rematch").await;
    page.until(|page| page.view["game"] == 2 && page.turns.len() == 1).await;
}

#[tokio::test]
async fn a_seat_follows_to_the_next_level_from_the_page_and_from_discord() {
    let stage = live_stage().await;
    let (_bot, place) = (stage.start_bot().await, stage.discord.server());
    let amina = place.member("Amina");
    let start = "dara b...b/...../..w../ww.../...../....b w 0 0 0";
    amina.run(&format!("/dara play level:1 position:{start}")).await.public();
    let (secret, mut onlooker) =
        (ask_for_link(&amina).await, Page::of(&stage, &place.member("Chidi")).await);
    let mut page = Page::open(&stage, &secret).await.unwrap();
    let win = async |page: &mut Page| {
        page.play("c4-c3xa6").await;
        page.until(|page| page.view["actions"] == json!(["next-level", "rematch"])).await;
    };
    win(&mut page).await;
    page.press("next-level").await;
    page.until(|page| page.view["game"] == 2).await;
    assert!(page.view["players"][1]["name"].as_str().unwrap().contains("level 2"), "{}", page.view);

    win(&mut page).await;
    let has_ended = |board: &Board| board.game == 2 && board.is_over;
    let ended = stage.discord.until("the second game's end", |world| {
        world.messages_in(place.channel).filter_map(Board::find).find(has_ended)
    });
    let board = ended.await.message;
    let next = board.controls().find(|control| control.face.starts_with("Next")).unwrap();
    amina.act(Action::Press(&board, &next.id)).await;
    page.until(|page| page.view["game"] == 3).await;
    assert_eq!(Page::open(&stage, &secret).await.unwrap().view["game"], 3);
    onlooker.until(|page| !page.view["result"].is_null()).await;
    assert_eq!(onlooker.view["game"], 1);
}

#[tokio::test]
async fn a_rematch_from_the_page_keeps_to_the_allowed_channels_and_their_threads() {
    let stage = live_stage().await;
    let (_bot, place) = (stage.start_bot().await, stage.discord.server());
    let channels = async |option: String| {
        place.moderator().run(&format!("/dara-admin channels {option}")).await.private()
    };
    channels(format!("allow:{}", place.channel)).await;
    let amina = place.thread().member("Amina");
    amina.run("/dara play level:1 side:white").await.public();
    let mut page = Page::of(&stage, &amina).await;
    for rematch in [2, 3] {
        page.press("resign").await;
        page.until(|page| !page.view["result"].is_null()).await;
        page.press("rematch").await;
        page.until(|page| page.view["game"] == rematch).await;
    }
    channels(format!("allow:{} disallow:{}", place.neighbour().channel, place.channel)).await;
    page.press("resign").await;
    page.until(|page| !page.view["result"].is_null()).await;
    page.press("rematch").await;
    assert!(page.notice().await.contains("no longer allowed"));
}

#[tokio::test]
async fn a_seat_follows_its_tournament_and_an_entrants_watching_link_does_not_become_one() {
    let stage = live_stage().await;
    let (_bot, place) = (stage.start_bot().await, stage.discord.server());
    let members = ["Amina", "Bello", "Chidi"].map(|name| place.member(name));
    let card =
        members[0].run("/dara-tournament create name:Cup format:knockout games:1").await.public();
    for member in &members {
        member.press(&card, "Join").await;
    }
    members[0].run("/dara-tournament start").await;
    let mut database = Database::of(&stage).await;
    database.until("SELECT count(*) FROM games").await;
    let mut pages = Vec::new();
    for member in &members {
        let link = member.run("/dara live game:1").await.private();
        pages.push(Page::open(&stage, &secret_in(&link).unwrap()).await.unwrap());
    }
    pages.sort_by_key(|page| page.view["you"].as_u64());
    let [with_a_bye, white, black] = &mut pages[..] else { unreachable!() };
    white.play("c3").await;
    black.press("resign").await;
    database.until("SELECT count(*) FROM tournaments WHERE next_at > 0").await;
    database.execute(SKIP_BREAKS).await;
    white.until(|page| page.view["game"] == 2).await;
    assert!(white.view["title"].as_str().unwrap().contains("Cup"));
    assert_eq!(white.view["actions"], json!(["draw", "resign"]));
    with_a_bye.until(|page| !page.view["result"].is_null()).await;
    with_a_bye.press("resign").await;
    assert!(with_a_bye.notice().await.contains("not playing"));
    assert_eq!(with_a_bye.view["game"], 1);
}

#[tokio::test]
async fn clocks_run_and_fall_on_the_page_while_discord_shows_nothing() {
    let (stage, _bot, _table, mut pages) = seated("clock:1m").await;
    stage.discord.world().inject(|call| (call.route == Route::Edit).then_some(Fault::Stall));
    play(&mut pages, OPENING).await;
    assert_eq!(
        pages[0].view["clocks"],
        json!({ "left": [60_000, 60_000], "running": false, "first": false })
    );
    pages[0].shown().await;
    pages[1].until(|page| page.view["clocks"]["running"] == true).await;
    Database::of(&stage).await.set_time_left(Duration::ZERO).await;
    pages[1].until(|page| page.view["result"] == "🏆 Bello wins: Amina ran out of time.").await;
}

#[tokio::test]
async fn the_board_in_discord_follows_fast_play_within_its_limits() {
    let (stage, _bot, mut table, mut pages) = seated("variant:dara").await;
    stage.discord.world().limits_channels = true;
    let game = short_game(Setup::default(), 1);
    play(&mut pages, &game.turns()[..30]).await;
    follow(&mut table, &pages[0]).await;
    assert_eq!(stage.discord.world().rate_limited, 0);
}

#[tokio::test]
async fn only_a_player_who_is_not_looking_is_pinged() {
    let (stage, _bot, table, pages) = seated("variant:dara").await;
    let (mut database, [amina, bello]) = (Database::of(&stage).await, &table.players);
    drop(pages);
    database.until("SELECT min(white_seen_at, black_seen_at) > started_at FROM games").await;
    database.execute("UPDATE games SET white_seen_at = 0, black_seen_at = 0").await;
    let mut page = Page::of(&stage, amina).await;
    database.until("SELECT white_seen_at FROM games").await;
    // Amina has thought for an hour, with the page in view.
    database
        .execute(
            "UPDATE games SET turn_since = turn_since - 3600000; UPDATE schedule SET due_at = 0",
        )
        .await;
    database.until("SELECT due_at > white_seen_at FROM schedule, games WHERE task = 'alarm'").await;
    page.play("c3").await;
    amina
        .place
        .until_posted("a ping", |message| {
            message.pinged == [bello.id] && message.text.contains("c3")
        })
        .await;
    let shown = stage.discord.world().shown.clone();
    let reminders = shown.iter().filter(|message| message.text.contains("your turn"));
    let pinged = Vec::from_iter(reminders.flat_map(|message| message.pinged.clone()));
    assert!(pinged.contains(&bello.id) && !pinged.contains(&amina.id));
}
