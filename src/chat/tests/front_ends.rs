//! What a second front end relies on: callers without a channel, changes, and the clocks.

use super::world::*;
use crate::chat::*;
use crate::club::{Offered, Proposed};
use crate::model::{Change, GameId};

fn without_channel(person: &Person) -> Caller {
    Caller { place: None, ..person.caller.clone() }
}

#[tokio::test]
async fn a_caller_without_a_channel_plays_is_heard_of_and_the_board_follows() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:1m").await;
    let (club, caller, id) = (&world.chat.club, without_channel(&amina), GameId(1));
    let (game, mut changes) = (club.games().get(&caller, id).await.unwrap(), club.changes());
    let squares = crate::rules::typed_squares("e1").unwrap();
    club.turns().enter(&caller, &game, game.stamp(), &squares, club.now()).await.unwrap();
    assert_eq!(changes.try_recv(), Ok(Change::Game(id)));

    // The clock stands until some front end has shown this very version.
    for (version, is_running) in [(game.version, false), (game.version + 1, true)] {
        club.clocks().board_shown(id, version, club.now()).await.unwrap();
        assert_eq!(world.game(&amina, 1).await.timing.paused_at.is_none(), is_running);
    }
    world.settle().await;
    world.message(board.id).says("played `e1`");

    let offered = club.offers().offer_draw(&caller, world.game(&amina, 1).await).await.unwrap();
    assert!(matches!(offered, Offered::InBoard));
    club.turns().resign(&caller, id).await.unwrap();
    assert!(matches!(club.challenges().rematch(&caller, id).await, Ok(Proposed::Offered(_))));
    world.settle().await;
    assert_eq!(world.only("rematch").channel, board.channel);
}

#[tokio::test]
async fn a_hint_shows_on_the_board_at_once() {
    let (world, [amina, ..]) = (World::new().await, members());
    let board = world.run(&amina, "play level:1 side:white").await;
    world.run(&amina, "hint").await;
    world.message(board.id).says("not for the ladder");
}

#[tokio::test]
async fn a_control_that_cannot_be_read_renews_a_card_and_is_otherwise_called_old() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    let cards = [
        board.clone(),
        world.run(&amina, "challenge").await,
        world.run(&amina, "draw").await,
        world.run(&amina, "tournament create name:Friday format:swiss").await,
    ];
    for card in cards {
        let old = Response::Update("As an earlier release wrote it".to_owned().into());
        world.land(&amina, old, Some(card.id)).unwrap();
        let renewed = world.send(&bello, &card, "tap:1:4:c3", None).await;
        assert_eq!((renewed.id, renewed.message.rows), (card.id, card.message.rows));
    }
    let help = world.run(&amina, "help").await;
    world.send(&amina, &help, "game:undo:1", None).await.refuses("control is old");
    assert_eq!(world.game(&amina, 1).await.play.turns().len(), OPENING.len());
}

#[tokio::test]
async fn only_those_who_may_organise_do() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let card = world.run(&amina, "tournament create name:Friday format:swiss").await;
    for line in ["create name:Other format:swiss", "start", "cancel", "remove member:@1"] {
        let input = Input::Command(invocation(&format!("tournament {line}")));
        let reply = world.chat.answer(Request::new(bello.caller.clone(), input)).await;
        world.show(&bello, reply, None).await.refuses("Manage Events");
    }
    world.press(&bello, &card, "Start").await.refuses("Manage Events");
}

#[tokio::test]
async fn a_rematch_from_no_channel_stays_in_the_thread_of_an_allowed_channel() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.run(&amina.moderator(), "admin threads enabled:true").await;
    world.run(&amina.moderator(), "admin channels allow:10").await;
    world.press(&bello, &world.run(&amina, "challenge").await, "Accept").await;
    let thread = world.board(1).await.channel;
    for game in [1, 2] {
        world.resign(&amina, "").await;
        for player in [&amina, &bello] {
            let caller = without_channel(player);
            world.chat.club.challenges().rematch(&caller, GameId(game)).await.unwrap();
            world.settle().await;
        }
        assert_eq!(world.board(game + 1).await.channel, thread);
    }
}
