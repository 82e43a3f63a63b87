//! Replies, receipts and deliveries overtake one another in every way, and one true board is left.

use std::cell::RefCell;
use std::collections::HashSet;
use std::num::NonZeroU32;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tokio::sync::Notify;

use super::world::*;
use crate::chat::input::Draft;
use crate::chat::*;
use crate::club::Owed;

const RACES: u64 = 100;
const STEPS: u32 = 30;
const LONGER_THAN_A_REPLY: Duration = Duration::from_secs(6);

/// Discord, at a distance: whoever calls it stops on the way there, and again on the way back.
struct Wire {
    world: World,
    stopped: Notify,
}

impl Wire {
    async fn new() -> Wire {
        Wire { world: World::new().await, stopped: Notify::new() }
    }

    async fn stop(&self) {
        self.stopped.notify_one();
        tokio::task::yield_now().await;
    }

    async fn travel<T>(&self, arrival: impl Future<Output = T>) -> T {
        self.stop().await;
        let answer = arrival.await;
        self.stop().await;
        answer
    }

    /// Runs a call up to its next stop, and gives it back unless it has ended.
    async fn advance<'a>(&self, mut call: Flight<'a>) -> Option<Flight<'a>> {
        tokio::select! {
            biased;
            () = self.stopped.notified() => Some(call),
            () = &mut call => None,
        }
    }
}

impl Courier for Wire {
    async fn deliver(&self, delivery: Delivery) -> Result<MessageId, Failure> {
        self.travel(self.world.channels.deliver(delivery)).await
    }
}

type Flight<'a> = LocalBoxFuture<'a, ()>;

/// The bot answers, its reply travels to Discord, and the receipt comes back.
fn request<'a>(wire: &'a Wire, member: &'a Person, input: Input, is_lost: bool) -> Flight<'a> {
    let (world, pressed) = (&wire.world, input.pressed());
    let call = async move {
        let Reply { response, receipt, .. } = world.ask(member, input).await;
        let arrival = async { (!is_lost).then(|| world.land(member, response, pressed)) };
        let result =
            wire.travel(arrival).await.unwrap_or(Err(Failure::Passing { retry_after: None }));
        if let Some(receipt) = receipt {
            world.chat.confirm(receipt, result).await;
        }
    };
    call.boxed_local()
}

/// The mover types or taps a turn or asks for the board, and one reply in ten is lost.
async fn act<'a>(wire: &'a Wire, players: &'a [Person], dice: &mut StdRng) -> Flight<'a> {
    let world = &wire.world;
    let game = world.game(&players[0], 1).await;
    let mover = &players[game.play.turns().len() % 2];
    let turn = game.play.position().turns()[0];
    let boards = world.live_boards();
    let input = match (dice.random_range(0..5), boards.choose(dice)) {
        (0, _) => Input::Command(invocation("board")),
        (1 | 2, Some(board)) => {
            let (before_square, _) = board.buttons()[0].id.rsplit_once(':').unwrap();
            let control = format!("{before_square}:{turn}");
            Input::Press { control, value: None, message: board.id }
        }
        _ => Input::Command(invocation(&format!("move turn:{turn}"))),
    };
    request(wire, mover, input, dice.random_ratio(1, 10))
}

/// Like the outbox's loop, this never delivers one thing twice at once. It ignores the replies' holds,
/// which a restart would lose.
async fn start_delivery<'a>(
    wire: &'a Wire,
    busy: &'a RefCell<HashSet<(bool, u64)>>,
    dice: &mut StdRng,
) -> Option<Flight<'a>> {
    let id = |owed: &Owed| match owed {
        Owed::Card(card) => (true, card.id.0),
        Owed::Errand(errand) => (false, errand.id.0),
    };
    let mut due = wire.world.chat.club.outbox().due(STEPS).await.unwrap();
    due.retain(|owed| !busy.borrow().contains(&id(owed)));
    let owed = due.choose(dice)?.clone();
    busy.borrow_mut().insert(id(&owed));
    let call = async move {
        wire.world.chat.deliver(wire, &owed).await.unwrap();
        busy.borrow_mut().remove(&id(&owed));
    };
    Some(call.boxed_local())
}

/// Lets a seed choose among the calls in the air, new deliveries and members' next requests, until all
/// have ended. The first game must then have one true board.
async fn race<'a>(
    wire: &'a Wire,
    seed: u64,
    first: impl IntoIterator<Item = Flight<'a>>,
    mut next_request: impl AsyncFnMut(&mut StdRng) -> Option<Flight<'a>>,
) {
    let (world, busy, mut dice) = (&wire.world, RefCell::default(), StdRng::seed_from_u64(seed));
    let mut in_the_air: Vec<Flight> = Vec::from_iter(first);
    for step in 0.. {
        let call = match dice.random_range(0..12) {
            0..2 if step < STEPS => next_request(&mut dice).await,
            2 if step < STEPS => {
                world.skip(LONGER_THAN_A_REPLY);
                None
            }
            3..7 => start_delivery(wire, &busy, &mut dice).await,
            _ if !in_the_air.is_empty() => {
                Some(in_the_air.swap_remove(dice.random_range(0..in_the_air.len())))
            }
            _ if step < STEPS => None,
            _ => break,
        };
        if let Some(call) = call {
            in_the_air.extend(wire.advance(call).await);
        }
    }

    world.wait(LONGER_THAN_A_REPLY).await;
    let game = world.game(&members()[0], 1).await;
    let expected = (
        world.board_card(1).await.message.unwrap_or_else(|| panic!("no board with seed {seed}")),
        play::board_at(&game, &Draft::default(), world.chat.club.now()).message.text,
    );
    let shown = world.live_boards().into_iter().map(|board| (board.id, board.message.text));
    assert_eq!(shown.collect::<Vec<_>>(), [expected], "seed {seed}");
}

#[tokio::test]
async fn messages_that_land_in_any_order_leave_one_true_board() {
    for seed in 0..RACES {
        let (wire, players) = (&Wire::new().await, &members());
        let challenge = wire.world.run(&players[0], "challenge side:white").await;
        wire.world.press(&players[1], &challenge, "Accept").await;
        race(wire, seed, [], async |dice| Some(act(wire, players, dice).await)).await;
    }
}

#[tokio::test]
async fn a_challenge_that_is_accepted_before_its_reply_is_confirmed_gets_its_board() {
    for seed in 0..RACES / 2 {
        let (wire, [amina, bello, _]) = (&Wire::new().await, &members());
        let (world, in_threads) = (&wire.world, seed % 2 == 0);
        world.run(&amina.moderator(), &format!("admin threads enabled:{in_threads}")).await;
        let Reply { response, receipt, .. } =
            world.ask(amina, Input::Command(invocation("challenge"))).await;
        let message = world.land(amina, response, None).unwrap();
        let control = world.message(message).buttons()[0].id.clone();
        let accept = request(wire, bello, Input::Press { control, value: None, message }, false);
        let confirm = world.chat.confirm(receipt.unwrap(), Ok(message)).boxed_local();
        let calls = [confirm, wire.advance(accept).await.unwrap()];
        race(wire, seed, calls, async |_| None).await;
    }
}

async fn restart(world: &World) {
    world.chat.expect_shards(NonZeroU32::MIN).await;
    run_for(world, 1).await;
}

async fn run_for(world: &World, seconds: u32) {
    for _ in 0..seconds {
        world.chat.heard(Shard { index: 0, count: NonZeroU32::MIN });
        world.chat.club.schedule().keep_clocks().await.unwrap();
        world.wait(SECOND).await;
    }
}

#[tokio::test]
async fn a_clock_set_back_has_no_reply_looked_for_before_it_can_have_landed() {
    let (world, players) = (World::new().await, members());
    restart(&world).await;
    *world.set_back.lock().unwrap() = MINUTE;
    world
        .chat
        .club
        .outbox()
        .expect_reply(&players[0].caller.channel().unwrap(), "token")
        .await
        .unwrap();
    let looks = || world.channels.deliveries.lock().unwrap().len();
    run_for(&world, 3).await;
    assert_eq!(looks(), 0);
    run_for(&world, 3).await;
    assert_eq!(looks(), 1);
}

#[tokio::test]
async fn a_tournaments_card_is_shown_again_after_a_restart() {
    let (world, players) = (World::new().await, members());
    restart(&world).await;
    let earlier = world.run(&players[0], "tournament create name:Friday format:swiss").await;
    world.press(&players[1], &earlier, "Join").await;
    run_for(&world, 5).await;
    let shown = || world.channels.messages.lock().unwrap()[&earlier.id].message.text.clone();
    let latest = shown();
    world.land(&players[0], Response::Update(earlier.message.clone()), Some(earlier.id)).unwrap();
    assert_ne!(shown(), latest);
    restart(&world).await;
    run_for(&world, 20).await;
    assert_eq!(shown(), latest);
}

#[tokio::test]
async fn an_edit_that_outlives_its_process_is_put_right() {
    for ending in [None, Some("Resign")] {
        let (world, players) = (World::new().await, members());
        world
            .press(&players[1], &world.run(&players[0], "challenge side:white").await, "Accept")
            .await;
        for (player, turn) in players[..2].iter().cycle().zip(["a1", "e6", "c1"]) {
            world.run(player, &format!("move turn:{turn}")).await;
        }
        // A reminder would have the board posted anew, and so hide a missing repair.
        world.press(&players[0], &world.run(&players[0], "settings").await, "Reminders: on").await;
        let earlier = world.live_boards().remove(0);
        world.run(&players[1], "move turn:c6").await;
        if let Some(button) = ending {
            world.press(&players[0], &world.run(&players[0], "resign").await, button).await;
        }
        restart(&world).await;

        let game = world.game(&players[0], 1).await;
        let id = world.land(
            &players[0],
            Response::Update(earlier.message),
            world.board_card(1).await.message,
        );
        world.skip(DAY / 2);
        restart(&world).await;
        run_for(&world, 20).await;
        let shown = world.channels.messages.lock().unwrap()[&id.unwrap()].clone();
        assert_eq!(shown.position(), *game.play.position(), "{ending:?}");
    }
}

#[tokio::test]
async fn a_late_edit_of_a_replaced_board_posts_no_other() {
    let (world, players) = (World::new().await, members());
    world.press(&players[1], &world.run(&players[0], "challenge side:white").await, "Accept").await;
    let as_the_outbox_read_it = Owed::Card(world.board_card(1).await);
    let typed = world.run(&players[0], "move turn:c3").await;
    world.wait(LONGER_THAN_A_REPLY).await;

    world.chat.deliver(&world.channels, &as_the_outbox_read_it).await.unwrap();
    world.wait(LONGER_THAN_A_REPLY).await;
    assert_eq!(Vec::from_iter(world.live_boards().iter().map(|it| it.id)), [typed.id]);
}
