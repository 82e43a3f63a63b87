//! Who is pinged, when, and where the board is then.

use super::world::*;
use crate::chat::*;

const HOUR: std::time::Duration = MINUTE.saturating_mul(60);

fn in_channel(world: &World) -> Vec<Posted> {
    world.containing("")
}

#[tokio::test]
async fn a_player_who_was_just_here_is_reminded_once_after_five_minutes() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "").await;
    world.wait(MINUTE * 4).await;
    assert_eq!(in_channel(&world).len(), 1);
    world.wait(MINUTE).await;
    world.wait(DAY).await;
    let [ping, board] = &in_channel(&world)[..] else { panic!("not a ping over the board") };
    assert_eq!(ping.says(&format!("/1/10/{}", board.id)).message.pings, [amina.id()]);
    world.press(&bello, &world.run(&bello, "settings").await, "Reminders: on").await;
    world.tap(&amina, board, "c3").await;
    world.wait(DAY).await;
    assert_eq!(Vec::from_iter(in_channel(&world).iter().map(|posted| posted.id)), [board.id]);
}

#[tokio::test]
async fn a_player_who_is_away_is_pinged_at_once_with_the_board_under_the_ping() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "clock:1d").await;
    world.wait(MINUTE * 5).await;
    world.wait(HOUR * 8).await;
    world.tap(&amina, &world.board(1).await, "c3").await;
    world.wait(std::time::Duration::ZERO).await;
    let [ping, board] = &in_channel(&world)[..] else { panic!("not a ping over the board") };
    assert_eq!(ping.says("Amina played c3. You have at most 1 day.").message.pings, [bello.id()]);
    assert!(board.message.pings.is_empty());

    // Amina has only just played, so the answer does not ring her phone.
    world.tap(&bello, board, "c4").await;
    world.wait(MINUTE).await;
    assert_eq!(in_channel(&world).len(), 1);
}

#[tokio::test]
async fn a_board_that_cannot_be_posted_anew_stays_true_where_it_is() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    world.skip(HOUR);
    world.channels.failures.lock().unwrap().push_back(Failure::Refused);
    world.rule("end game:1 winner:white").await;
    let [last] = &in_channel(&world)[..] else { panic!("not one message") };
    assert_eq!(last.says("Amina wins").id, board.id);
}

#[tokio::test]
async fn only_a_player_who_missed_the_end_is_told_and_the_game_leaves_one_message() {
    for (wait, told) in [(MINUTE / 2, vec![]), (MINUTE * 2, vec![members()[1].id()])] {
        let (world, [amina, bello, _]) = (World::new().await, members());
        world.open(&amina, &bello, "").await;
        world.wait(wait).await;
        world.resign(&amina, "").await;
        world.wait(DAY).await;
        let [last] = &in_channel(&world)[..] else { panic!("not one message") };
        assert!(last.says("Bello wins").offers("Rematch"));
        assert_eq!(last.message.pings, told);
    }
}

#[tokio::test]
async fn the_mover_is_warned_once_a_day_before_a_claim() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "").await;
    world.wait(DAY * 6 - MINUTE).await;
    assert!(world.containing("may claim").is_empty());
    world.wait(MINUTE).await;
    let warning = world.only("at most 1 day before Bello may claim the win");
    assert_eq!(warning.message.pings, [amina.id()]);
    world.wait(DAY).await;
    assert!(!world.has(&warning));
    assert_eq!(world.only("You may claim").message.pings, [bello.id()]);
}

#[tokio::test]
async fn nothing_is_posted_or_removed_under_a_quick_games_board() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:10+5").await;
    let ids = || Vec::from_iter(in_channel(&world).iter().map(|posted| posted.id));
    let before = ids();
    assert!(world.run(&bello, "draw").await.private);
    world.wait(MINUTE * 9).await;
    assert!(world.game(&amina, 1).await.is_time_short());
    assert_eq!(ids(), before);

    let more = world.message(board.id).buttons().last().unwrap().id.clone();
    let menu = world.send(&amina, &board, &more, None).await;
    world.press(&amina, menu.says("Bello offers you a draw"), "Accept").await;
    world.board(1).await.says("by agreement");
}

#[tokio::test]
async fn a_new_board_stands_below_the_news_of_its_game_which_goes_without_moving_it() {
    for clock in ["10+5", "3d"] {
        let (world, [amina, bello, _]) = (World::new().await, members());
        let challenge = world.run(&amina, &format!("challenge side:white clock:{clock}")).await;
        let first = world.accept(&bello, &challenge).await;
        let [ping, board] = &in_channel(&world)[..] else { panic!("not a ping over the board") };
        assert_eq!(ping.says("accepted your challenge").message.pings, [amina.id()]);
        world.tap(&amina, board, "c3").await;
        assert_eq!(Vec::from_iter(in_channel(&world).iter().map(|posted| posted.id)), [first.id]);
    }
}

#[tokio::test]
async fn an_offer_from_the_menu_leaves_nothing_under_a_quick_games_board() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:5m").await;
    let menu = world.press(&bello, &board, "More").await;
    world.press(&bello, &menu, "Offer a draw").await;
    assert!(!world.has(&menu));
    let board = world.message(board.id);
    board.says("Bello offers a draw").lacks("⏱️");
    assert!(!world.press(&amina, &board, "Draw offered: answer…").await.offers("Offer a draw"));
}
