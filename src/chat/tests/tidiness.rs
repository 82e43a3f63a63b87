//! No message keeps a control or a claim that no longer holds.

use super::world::*;
use crate::chat::{Face, Input, Response, Row};
use crate::rules::{Setup, Side};

fn has(message: &Posted, label: &str) -> bool {
    message.buttons().iter().any(|button| button.face == Face::Label(label.into()))
}

/// Types the first legal turn of game 1.
async fn play_on(world: &World, players: [&Person; 2]) -> bool {
    let game = world.game(players[0], 1).await;
    let Some(turn) = game.play.position().turns().into_iter().find(|_| game.finish.is_none())
    else {
        return false;
    };
    world.wait(SECOND).await;
    world.run(players[game.mover() as usize], &format!("move turn:{turn}")).await;
    true
}

#[tokio::test]
async fn a_typed_game_with_offers_leaves_its_board_alone() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "rated:false").await;
    let mut offers = 0;
    while play_on(&world, [&amina, &bello]).await {
        offers += usize::from(!world.run(&amina, "draw").await.private);
    }
    let turns = world.game(&amina, 1).await.play.turns().len();
    assert_eq!(offers, (turns - 5).div_ceil(20));
    assert_eq!(world.containing("").len(), 1);
}

#[tokio::test]
async fn offers_are_kept_apart_and_requests_to_undo_are_rationed() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "rated:false").await;
    let draw = world.run(&amina, "draw").await;
    play_on(&world, [&amina, &bello]).await;
    for round in 0..3 {
        let undo = world.run(&amina, "undo").await;
        assert!(round > 0 || has(&world.message(draw.id), "Accept"));
        assert!(!world.run(&bello, "undo").await.private);
        world.press(&bello, &undo, "Decline").await;
        world.run(&amina, "undo").await.refuses("declined to undo this turn");
        play_on(&world, [&amina, &bello]).await;
    }
    world.run(&amina, "undo").await.refuses("limit for one game");
}

#[tokio::test]
async fn a_question_goes_with_its_answer() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.open(&amina, &bello, "").await;
    let [one, other] = [world.run(&amina, "resign").await, world.run(&amina, "resign").await];
    world.press(&amina, &one, "Resign").await;
    assert!(!world.has(&one));
    assert!(!world.press(&amina, &other, "Never mind").await.message.text.contains("Nothing"));
}

#[tokio::test]
async fn boards_and_challenges_follow_a_bar_and_its_lifting() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let (board, moderator) = (world.open(&amina, &bello, "").await, chidi.moderator());
    let invitation = world.run(&amina, "challenge opponent:@2").await;
    world
        .press(&moderator, &world.run(&moderator, "admin bar member:@2").await, "Bar the member")
        .await;
    for message in [&board, &invitation] {
        world.message(message.id).says("unrated");
    }
    let end = world.resign(&bello, "").await;
    end.says("a player is barred").says("· unrated");
    world.run(&moderator, "admin unbar member:@2").await;
    world.message(end.id).says("1500\u{a0}→\u{a0}1662").says("· rated").lacks("barred");
}

#[tokio::test]
async fn an_erased_members_messages_lose_their_buttons() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    let gone = [world.run(&amina, "challenge").await, world.run(&amina, "play").await];
    let question = world.press(&amina, &world.run(&amina, "privacy").await, "Erase my data").await;
    world.press(&amina, &question, "Erase for good").await;
    assert!(!has(world.message(board.id).says("Anonymous resigned"), "Rematch"));
    assert!(gone.iter().all(|message| !world.has(message)));
}

#[tokio::test]
async fn an_old_skip_takes_no_learner_back() {
    let (world, [amina, ..]) = (World::new().await, members());
    let (old, mut page) = (world.run(&amina, "learn").await, world.run(&amina, "learn").await);
    while has(&page, "Skip") {
        page = world.press(&amina, &page, "Skip").await;
    }
    world.press(&amina, &old, "Skip").await.says("That is the whole game");
    world.press(&amina, &page, "Start over").await.says("Lesson 1");
}

#[tokio::test]
async fn a_rematch_asks_for_what_was_first_asked_and_keeps_the_score() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    for _ in 0..10 {
        world.beat(&amina, &bello).await;
    }
    let end = world.beat(&amina, &bello).await;
    end.says("unrated");
    world.skip(DAY);
    let offer = world.press(&bello, &end, "Rematch").await;
    offer.says("· rated").says("Bello first: **0–1**").says("Ratings: Bello 1");
    let board = world.accept(&amina, &offer).await;
    world.press(&amina, board.says("· rated").says("series 0–1"), "More").await.says("Amina (1");
    assert!(!has(&world.message(end.id), "Rematch"));
}

#[tokio::test]
async fn a_button_that_starts_or_undoes_can_be_pressed_twice() {
    let (world, [amina, ..]) = (World::new().await, members());
    let help = world.run(&amina, "help").await;
    let mut board = world.press(&amina, &help, "Play the computer").await;
    world.press(&amina, &help, "Play the computer").await.refuses("just started that game");
    for _ in 0..3 {
        play_on(&world, [&amina, &amina]).await;
        board = world.board(1).await;
    }
    let more = world.press(&amina, &board, "More").await;
    let before = world.game(&amina, 1).await.play.turns().len();
    world.press(&amina, &more, "Undo").await;
    world.press(&amina, &more, "Undo").await.refuses("moved on");
    assert_eq!(world.game(&amina, 1).await.play.turns().len(), before - 2);
}

#[tokio::test]
async fn a_moderator_names_a_winner_and_the_beaten_level_leads_to_the_next() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let (end, moderator) = (world.beat(&amina, &bello).await, chidi.moderator());
    let rule = async |line, button| {
        world.press(&moderator, &world.run(&moderator, line).await, button).await
    };
    rule("admin end game:1 winner:black", "Change the result").await;
    world
        .message(end.id)
        .says("Bello wins**, by a moderator")
        .says("Bello\u{a0}1500\u{a0}→\u{a0}1662");
    world.run(&moderator, "admin end game:1 winner:black").await.refuses("that result already");

    world.run(&amina, "play level:2 side:white variant:dra").await;
    rule("admin end game:2 winner:white", "End the game").await;
    let next = world.press(&amina, &world.board(2).await, "Next: Ram (level 3)").await;
    next.says("Dra 5x6").says("Ram");
    assert!(!world.run(&amina, "profile").await.message.text.contains("Strongest"));
}

#[tokio::test]
async fn a_player_far_behind_resigns_from_the_menu_itself() {
    let (world, [amina, ..]) = (World::new().await, members());
    world.run(&amina, "play level:4 side:white").await;
    while !world.game(&amina, 1).await.is_far_behind(Side::White) {
        assert!(play_on(&world, [&amina, &amina]).await);
    }
    let menu = world.press(&amina, &world.board(1).await, "Resign, or more…").await;
    world.press(&amina, &menu, "The board as text").await.says("Rank 6: a6 ");
    world.press(&amina, &menu, "Resign").await.says("Amina resigned");
}

/// Whatever is pressed, the button that is then in its place, counted from the top or from the
/// bottom, plays no turn.
#[tokio::test]
async fn the_second_half_of_a_double_tap_plays_nothing() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let place_of = |board: &Posted, id: &str| {
        let rows = board.message.rows.iter().enumerate();
        rows.filter_map(|(at, row)| if let Row::Buttons(it) = row { Some((at, it)) } else { None })
            .find(|(_, row)| row.iter().any(|button| button.id == id))
            .map(|(at, _)| at)
    };
    let mut captures = 0;
    for (number, setup) in (1..).zip(Setup::all().filter(|setup| setup.files() > 5).take(4)) {
        let options =
            format!("challenge side:white variant:{} board:{}", setup.variant(), setup.board());
        let mut board = world.accept(&bello, &world.run(&amina, &options).await).await;
        for step in 0..160 {
            let game = world.game(&amina, number).await;
            let is_onward = |id: &str| id.starts_with("tap") && !id.ends_with(':');
            let mut keys = board.buttons();
            keys.truncate(keys.len() - 2);
            keys.retain(|key| key.enabled && is_onward(&key.id));
            let longest = keys.iter().map(|key| key.id.len()).max();
            keys.retain(|key| Some(key.id.len()) == longest);
            let Some(key) =
                keys.get(step * 7 % keys.len().max(1)).filter(|_| game.finish.is_none())
            else {
                break;
            };
            world.skip(SECOND);
            let after =
                world.send([&amina, &bello][game.mover() as usize], &board, &key.id, None).await;
            if world.game(&amina, number).await.version == game.version {
                assert_eq!(after.message.rows.len(), board.message.rows.len());
                let Row::Buttons(row) = &after.message.rows[place_of(&board, &key.id).unwrap()]
                else {
                    panic!()
                };
                // A second victim stands beside the first, whose own key is then disabled.
                let is_second_victim = after.message.text.contains("do you take")
                    && board.message.text.contains("do you take");
                let draft = key.id.rsplit(':').next().unwrap();
                let leads_on = |id: &str| id.rsplit(':').next().unwrap().len() > draft.len();
                assert!(is_second_victim || !row.iter().any(|it| it.enabled && leads_on(&it.id)));
                assert!(!is_second_victim || place_of(&after, &key.id).is_none());
                captures += usize::from(after.message.text.contains("do you take"));
            }
            board = after;
        }
    }
    assert!(captures > 0);
}

#[tokio::test]
async fn autocomplete_has_no_dead_ends() {
    let (world, [amina, ..]) = (World::new().await, members());
    let suggest = async |typed: &str| {
        let invocation = invocation(&format!("move turn:{typed}"));
        let reply =
            world.ask(&amina, Input::Autocomplete { invocation, focused: "turn".into() }).await;
        let Response::Suggestions(items) = reply.response else { panic!() };
        Vec::from_iter(items.into_iter().map(|item| item.value))
    };
    world.run(&amina, "play level:1 side:white").await;
    while world.game(&amina, 1).await.play.position().hand(Side::White) > 0 {
        // Counters that are all dropped in one corner cannot slide.
        let turns = world.game(&amina, 1).await.play.position().turns();
        world.run(&amina, &format!("move turn:{}", turns[turns.len() / 2])).await;
    }
    let turn = world.game(&amina, 1).await.play.position().turns()[0].to_string();
    for after in ["", "_", "-", "_to", "_to_", "_t", "_-_"] {
        assert!(suggest(&format!("{}{after}", &turn[..2])).await.contains(&turn), "{after}");
    }
    world.run(&amina, "play side:white").await;
    assert!(suggest("").await.contains(&"c3 #2".to_owned()));
    world.run(&amina, "move turn:c3_#2").await.says("Game 2").says("played `c3`");
}

#[tokio::test]
async fn a_name_that_runs_from_right_to_left_is_isolated() {
    let (world, [amina, ..]) = (World::new().await, members());
    let salma = member(4, "سلمى 7");
    world.beat(&salma, &amina).await.says("\u{2068}سلمى 7\u{2069}\u{a0}1500");
    world.run(&amina, "leaderboard").await.says("\u{2068}سلمى 7\u{2069} ·");
    let record = world.run(&amina, "export").await;
    for tag in ["[White \"سلمى 7\"]", "[Date \"2024.10.04\"]", "[Game \"1\"]"] {
        assert!(record.file().contains(tag), "{}", record.file());
    }
}

#[tokio::test]
async fn a_game_that_ended_on_the_board_and_was_voided_exports_no_result() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    world.open(&amina, &bello, "").await;
    while play_on(&world, [&amina, &bello]).await {}
    let (moderator, unfinished) = (chidi.moderator(), r#"[Result "*"]"#);
    assert!(!world.run(&amina, "export").await.file().contains(unfinished));
    let question = world.run(&moderator, "admin void game:1").await;
    world.press(&moderator, &question, "Void the game").await;
    let record = world.run(&amina, "export").await;
    assert!(record.file().contains(unfinished), "{}", record.file());
}
