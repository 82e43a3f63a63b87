//! What a member on a phone meets: a first game in a few taps, and pings that can be read while locked.

use dara::rules::Setup;

use crate::board::Board;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::{Action, Place};
use crate::table::Table;

fn notifications(stage: &Stage) -> Vec<(u64, String)> {
    std::mem::take(&mut stage.discord.world().notifications)
}

#[tokio::test]
async fn a_new_server_is_welcomed_once_and_a_friend_is_challenged_in_three_taps() {
    let (stage, _bot) = Stage::with_bot().await;
    let channel = stage.discord.world().join_new_server();
    let place = Place::of(&stage.discord, channel);
    let welcome =
        place.until_posted("the welcome", |message| message.text.contains("Dara is here")).await;
    assert!(welcome.is_silent && welcome.text.contains("</dara help:900>"), "{welcome:#?}");

    let (amina, bello) = (place.member("Amina"), place.member("Bello"));
    let whom = amina.press(&welcome, "Challenge a friend").await.private();
    let pace = amina.act(Action::PickMember(&whom, bello.id)).await.update();
    let challenge = amina.press(&pace, "Play now").await.public();
    assert!(challenge.text.contains("10+5"));
    let [(rung, push)] = &notifications(&stage)[..] else { panic!("not one notification") };
    assert!(*rung == bello.id && push.starts_with(&format!("<@{bello}>, Amina challenges you")));
    Board::read(&bello.press(&challenge, "Accept").await.update());

    assert!(amina.press(&welcome, "Make this home").await.private().text.contains("Manage Server"));
    place.moderator().press(&welcome, "Make this home").await.private();
    place
        .until_posted("the lobby", |message| message.control("Mention me for games").is_some())
        .await;
    let welcomes =
        place.messages().into_iter().filter(|message| message.text.contains("Dara is here"));
    assert_eq!(welcomes.count(), 1);
}

#[tokio::test]
async fn a_members_own_menu_challenges_them_and_shows_their_profile() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (amina, bello) = (place.member("Amina"), place.member("Bello"));
    let pace = amina.act(Action::OnMember("Challenge to Dara", bello.id)).await.private();
    assert!(amina.press(&pace, "Over days").await.public().text.contains("3 days a turn"));
    let profile = amina.act(Action::OnMember("Dara profile", bello.id)).await.public();
    assert!(profile.text.contains("No finished games"));
}

#[tokio::test]
async fn a_friend_who_is_away_hears_of_their_turn_and_of_the_end_in_plain_words() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (amina, bello) = (place.member("Amina"), place.member("Bello"));
    let mut table = Table::between([amina.clone(), bello.clone()], "clock:1d").await;
    for _ in 0..4 {
        table.tap(table.any_turn()).await;
    }
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    database
        .execute(
            "UPDATE games SET white_seen_at = 0, black_seen_at = 0; UPDATE cards SET posted_at = 0",
        )
        .await;
    notifications(&stage);

    let (turn, old) = (table.any_turn(), table.board.message.id);
    table.tap(turn).await;
    place
        .until_posted("the new board", |message| message.id > old && !message.rows.is_empty())
        .await;
    database.until_outbox_is_empty().await;
    let [ping, board] = &place.messages()[..] else { panic!("{:#?}", place.messages()) };
    assert!(ping.text.contains(&board.id.to_string()) && board.is_silent);
    let [(rung, push)] = &notifications(&stage)[..] else { panic!("not one notification") };
    let words = format!(
        "<@{bello}>, it is your turn in Dara: Amina played {turn}. You have at most 1 day."
    );
    assert_eq!((*rung, push.lines().next()), (bello.id, Some(&*words)));

    amina.press(&amina.run("/dara resign").await.private(), "Resign").await.public();
    database.until_outbox_is_empty().await;
    let [last] = &place.messages()[..] else { panic!("{:#?}", place.messages()) };
    let [(rung, push)] = &notifications(&stage)[..] else { panic!("not one notification") };
    assert!(*rung == bello.id && push.contains("is over: Bello beat Amina."), "{push}");
    bello.press(last, "Rematch").await.public();
}

#[tokio::test]
async fn the_computers_answer_comes_in_the_same_update() {
    let (stage, _bot) = Stage::with_bot().await;
    let amina = stage.discord.server().member("Amina");
    let mut board = Table::against_computer(&amina, Setup::default(), 1).await.board;
    // On a busy machine an answer may miss its moment, but not every one.
    for _ in 0..8 {
        let turn = board.position.turns()[0];
        let shown = Board::read(&amina.run(&format!("/dara move turn:{turn}")).await.public());
        if shown.position.mover() == board.position.mover() {
            return assert_ne!(shown.position, board.position);
        }
        let is_answered = |message: &crate::standin::Message| !message.text.contains("thinking");
        board = Board::read(
            &stage.discord.until_message(shown.message.id, "the answer", is_answered).await,
        );
    }
    panic!("each answer came in an update of its own");
}
