use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::world::*;
use crate::chat::input::{Control, Draft};
use crate::chat::play::{Pad, Taps};
use crate::chat::text::Language;
use crate::chat::view::View;
use crate::chat::*;
use crate::club::Club;
use crate::model::{Clock, GameId, Keyed, Time};
use crate::rules::{Entry, Game, Position, Setup};
use crate::store::Store;

/// The turns that the enabled controls lead to, by every path.
fn reachable(position: &Position, compact: bool) -> BTreeSet<String> {
    let control = |draft| Control::Tap {
        game: Keyed { id: GameId(1), key: 0 },
        version: Keyed { id: 0, key: 0 },
        draft,
    };
    let (mut drafts, mut seen, mut turns) =
        (vec![Draft::default()], BTreeSet::new(), BTreeSet::new());
    while let Some(draft) = drafts.pop() {
        if let Entry::Complete(turn) = position.enter(&draft.squares).unwrap() {
            turns.insert(turn.to_string());
            continue;
        }
        let pad = Pad {
            text: Language::of("en"),
            position,
            draft: &draft,
            compact,
            taps: Taps::Legal,
            control: &control,
        };
        let last = Button::new(&Control::Dismiss, String::new());
        let scene = crate::render::Scene::new(*position);
        let message = pad.show(View::default(), last, scene, &Default::default()).message;
        let posted = Posted { id: MessageId(0), channel: ChannelId(0), private: false, message };
        let ids: BTreeSet<&String> =
            posted.buttons().into_iter().map(|button| &button.id).collect();
        assert_eq!(ids.len(), posted.buttons().len());
        for button in
            posted.buttons().into_iter().filter(|it| it.enabled && seen.insert(it.id.clone()))
        {
            if let Some(Control::Tap { draft, .. }) = Control::read(&button.id) {
                drafts.push(draft);
            }
        }
    }
    turns
}

#[test]
fn the_enabled_controls_lead_to_exactly_the_legal_turns() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for setup in Setup::all() {
        let mut game = Game::new(setup.start());
        while game.outcome().is_none() && game.turns().len() < 60 {
            let turns = game.position().turns();
            let legal: BTreeSet<String> = turns.iter().map(ToString::to_string).collect();
            for compact in [false, true] {
                assert_eq!(reachable(game.position(), compact), legal, "{}", game.position());
            }
            game.play(*turns.choose(&mut dice).unwrap()).unwrap();
        }
    }
}

#[tokio::test]
async fn a_command_finds_its_game_or_asks() {
    let (world, [amina, ..]) = (World::new().await, members());
    let (next_door, far_away) =
        (amina.at(Scope::Server(SERVER), 11), amina.at(Scope::Server(ServerId(2)), 12));
    world.run(&amina, "move turn:c3").await.refuses("no running game");
    world.run(&amina, "play side:white").await;
    world.run(&far_away, "board game:1").await.refuses("no game 1 here");
    world.run(&next_door, "export").await.says("game 1");
    world.run(&next_door, "play side:white").await;
    world.run(&next_door, "export").await.says("game 2");
    world.run(&amina, "play side:white").await;
    let question = world.run(&amina, "move turn:C_3").await;
    assert_eq!(question.says("Which one").buttons().len(), 2);
    let label = "Game 3 · Dara 5x6 · Hare (level 1)";
    world.press(&amina, &question, label).await.says("Amina played `c3`");
    world.press(&amina, &question, label).await.refuses("moved on");
    assert_eq!(world.game(&amina, 3).await.play.turns().len(), 2);
    world.run(&amina, "export game:Game_3_·_Dara_5x6").await.says("game 3");
    world.run(&amina, "export game:three").await.refuses("a game's number");
}

#[tokio::test]
async fn autocomplete_offers_the_legal_turns_that_fit() {
    let (world, [amina, ..]) = (World::new().await, members());
    world.run(&amina, "play side:white variant:dala").await;
    for (typed, expected) in [("D4", "c3,d4 c4,d4 d3,d4"), ("d4_c", "c3,d4 c4,d4"), ("a", "")] {
        let invocation = invocation(&format!("move turn:{typed}"));
        let reply =
            world.ask(&amina, Input::Autocomplete { invocation, focused: "turn".into() }).await;
        let Response::Suggestions(items) = reply.response else { panic!("no suggestions") };
        assert_eq!(
            items.into_iter().map(|item| item.value).collect::<Vec<_>>().join(" "),
            expected
        );
    }
}

#[tokio::test]
async fn a_draw_needs_a_standing_offer_from_the_opponent() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    let offer = world.run(&amina, "draw").await;
    world.run(&amina, "draw").await.refuses("still stands");
    world.press(&amina, &offer, "Accept").await.refuses("your own offer");
    world.press(&chidi, &offer, "Accept").await.refuses("not playing");
    world.tap(&amina, &board, "e1").await;
    world.tap(&bello, &board, "a6").await;
    world.press(&bello, &offer, "Accept").await.refuses("no longer stands");
    let offer = world.run(&bello, "draw").await;
    let end = world.press(&amina, &offer, "Accept").await;
    assert!(!world.has(&offer) && !world.has(&board));
    end.says("by agreement").says("1500\u{a0}→\u{a0}1500\u{a0}(+0)");
}

#[tokio::test]
async fn an_undo_is_instant_by_consent_or_refused() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.open(&amina, &bello, "").await;
    world.run(&bello, "undo").await.says("take back their last turn.");
    world.resign(&amina, "").await;

    let board = world.open(&amina, &bello, "").await;
    let request = world.run(&amina, "undo").await;
    request.says("Both turns would be removed");
    assert_eq!(world.game(&amina, 2).await.play.turns().len(), 4);
    world.press(&bello, &request, "Accept").await;
    assert_eq!(world.game(&amina, 2).await.play.turns().len(), 2);
    world.tap(&amina, &board, "b2").await;
    world.tap(&bello, &board, "d5").await;
    // The same number of turns has been played again, but the old buttons belong to another position.
    world.press(&amina, &board, "c3").await.refuses("moved on");

    let board = world.run(&chidi, "play side:white").await;
    world.run(&chidi, "undo").await.refuses("not played a turn");
    world.tap(&chidi, &board, "c3").await.says("is thinking");
    world.run(&chidi, "undo").await.says("not for the ladder");
    assert!(world.game(&chidi, 3).await.play.turns().is_empty());
    for _ in 0..2 {
        let turn = world.game(&chidi, 3).await.play.position().turns()[0];
        world.run(&chidi, &format!("move turn:{turn}")).await;
    }
    let more = world.press(&chidi, &world.board(3).await, "More").await;
    world.press(&chidi, &more, "Undo").await;
    world.press(&chidi, &more, "Undo").await.refuses("moved on");
    assert_eq!(world.game(&chidi, 3).await.play.turns().len(), 2);
}

#[tokio::test]
async fn names_stay_text() {
    let (world, [_, bello, _]) = (World::new().await, members());
    let rogue = member(9, "`@everyone\n**<@1>\u{202e}[a](b)");
    let shown = "\\`\\@\u{200b}everyone\\*\\*\\<\\@\u{200b}1\\>\\[a\\]\\(b\\)";
    world.beat(&rogue, &bello).await.says(shown);
    world.run(&bello, "leaderboard").await.says(shown);
    world.run(&bello, "profile").await.says(shown);
    assert!(world.containing("@everyone").is_empty());
    assert!(
        world.run(&bello, "export").await.file().contains("[White \"`@everyone**<@1>[a](b)\"]")
    );
}

#[tokio::test]
async fn a_forged_control_does_nothing_that_its_presser_could_not() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    let own_board = world.run(&chidi, "play side:white").await;
    let aside = world.run(&chidi, "help").await;
    let before = world.game(&amina, 1).await;
    let (game, stamp, own) = (before.keyed(), before.stamp(), world.game(&chidi, 2).await);
    let forged = format!(
        "tap:{game}:{stamp}:c3 typed:{game}:{stamp}:c3:unmarked game:resign-now:{game} \
         game:claim:{game} game:hint:{game} game:review:{game} review:{game}:1:0 \
         offer:{game}:1:true admin:end:{game}"
    );
    for control in forged.split(' ') {
        let answer = world.send(&chidi, &aside, control, None).await;
        assert!(answer.lacks("control is old").id > aside.id, "{control}");
    }
    let own_tap = format!("tap:{}:{}:", own.keyed(), own.stamp());
    for control in ["dismiss", "lesson:0", &own_tap, "page:0:ladder:0"] {
        assert!(world.send(&chidi, &board, control, None).await.private, "{control}");
    }
    world
        .send(&bello, &board, &format!("offer:{game}:1:true"), None)
        .await
        .refuses("no longer stands");
    assert_eq!(world.game(&amina, 1).await, before);
    assert_eq!(world.message(board.id).message, board.message);
    assert_eq!(world.message(own_board.id).message, own_board.message);
}

#[tokio::test]
async fn a_burst_is_limited_and_refills() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    for _ in 0..100 {
        world.run(&amina, "help").await.says("## Dara");
    }
    world.run(&amina, "help").await.refuses("100 commands and taps");
    world.run(&bello, "help").await.says("## Dara");
    world.skip(MINUTE / 60);
    for _ in 0..2 {
        world.run(&amina, "help").await.says("## Dara");
    }
    world.run(&amina, "help").await.refuses("100 commands and taps");
}

#[tokio::test]
async fn a_panic_costs_one_request_and_gets_an_apology() {
    let (mut world, [amina, ..]) = (World::new().await, members());
    let readings = Arc::new(AtomicU32::new(0));
    let clock = Clock::new(move || {
        assert_ne!(readings.fetch_add(1, Ordering::Relaxed), 3, "on purpose");
        (Time::EPOCH, SECOND)
    });
    let store = Store::open(&world.database.with_extension("other")).await.unwrap();
    world.chat = Chat::new(Club::new(store, clock, 1, std::num::NonZeroUsize::MIN));
    world.run(&amina, "play").await.refuses("Sorry");
    world.run(&amina, "play").await.says("Game 1");
}

#[tokio::test]
async fn a_turn_is_refused_while_too_many_boards_are_on_their_way() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "").await;
    let mut unsent = Vec::new();
    for _ in 0..crate::chat::service::MOST_ON_THEIR_WAY {
        world.skip(MINUTE);
        unsent.push(world.ask(&bello, Input::Command(invocation("board"))).await.receipt.unwrap());
    }
    world.run(&amina, "move turn:c3").await.refuses("busy");
    assert_eq!(world.game(&amina, 1).await.play.turns().len(), OPENING.len());
    unsent.pop();
    world.run(&amina, "move turn:c3").await;
    assert_eq!(world.game(&amina, 1).await.play.turns().len(), OPENING.len() + 1);
}

#[tokio::test]
async fn a_typed_answer_answers_the_boards_question() {
    let (world, [amina, ..]) = (World::new().await, members());
    let board = world.run(&amina, "play level:1 side:white variant:dala").await;
    world.run(&amina, "move turn:c3-c4").await.refuses("drop");
    assert!(world.run(&amina, "move turn:c3").await.id > board.id);
    world.run(&amina, "move turn:d4").await;
    assert_eq!(world.game(&amina, 1).await.play.turns()[0].to_string(), "c3,d4");

    let (world, [amina, bello, _]) = (World::new().await, members());
    let start = "dara bb.bb/...../...../..w../ww.../...bb w 0 0 0";
    let start: crate::rules::Position = start.parse().unwrap();
    let challenge =
        world.run(&amina, &format!("challenge side:white {}", at_position(start))).await;
    let board = world.accept(&bello, &challenge).await;
    world.tap(&amina, &board, "c3 c2").await;
    world.run(&amina, "move turn:c5").await.refuses("c5");
    world.run(&amina, "move turn:a6").await;
    assert_eq!(world.game(&amina, 1).await.play.turns()[0].to_string(), "c3-c2xa6");
}

#[tokio::test]
async fn a_pair_that_arrives_after_the_drops_is_not_played_as_a_slide() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let challenge = world.run(&amina, "challenge side:white variant:dala").await;
    world.press(&bello, &challenge, "Accept").await;
    let slide = loop {
        let game = world.game(&amina, 1).await;
        let mover = [&amina, &bello][game.mover()];
        match game.play.position().turns()[0] {
            crate::rules::Turn::Slide { from, to, .. } => {
                break [from, to].map(|at| at.to_string());
            }
            pair => world.run(mover, &format!("move turn:{pair}")).await,
        };
    };
    for joint in [",", "_", ""] {
        world
            .run(&amina, &format!("move turn:{}", slide.join(joint)))
            .await
            .refuses("drops are over");
    }
    assert!(!world.run(&amina, &format!("move turn:{}", slide.join("-"))).await.private);
}

#[tokio::test]
async fn the_default_level_is_the_next_to_beat() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.run(&amina, "play side:white").await.says("level 1");
    world.beat_the_computer(&amina, 1).await;
    world.run(&amina, "play").await.says("level 2");
    world.resign(&amina, "").await;
    let lobby = world.run(&amina, "lobby").await;
    world.press(&amina, &lobby, "Play the computer").await.says("level 2");
    world.press(&bello, &lobby, "Play the computer").await.says("level 1");
    world.run(&amina, "leaderboard variant:dara").await.says("you have beaten **Hare (level 1)**");
    world.run(&bello, "leaderboard variant:dara").await.says("you begin with **Hare (level 1)**");
}

#[tokio::test]
async fn a_level_that_was_skipped_stays_the_default() {
    let (world, [amina, ..]) = (World::new().await, members());
    world.run(&amina, "play level:2 side:white").await;
    world.beat_the_computer(&amina, 1).await;
    world.run(&amina, "leaderboard variant:dara").await.says("(level 2)**");
    world.run(&amina, "play").await.says("level 1");
}
