//! What a board's text and buttons show.

use super::world::*;
use crate::chat::text::{Language, say};
use crate::chat::*;
use crate::render::{CounterState, Motion};
use crate::rules::{Direction, Side};

/// Black has a row, and White can make one with e3-d3.
const MIDGAME: &str = "dara .b.w./wbbb./.w.wb/bw..w/.bww./w.b.b w 0 0 0";

fn button<'a>(board: &'a Posted, square: &str) -> &'a Button {
    let [file, rank] = square.as_bytes() else { panic!("{square} is no square") };
    board.buttons()[usize::from(5 * (b'6' - rank) + file - b'a')]
}

fn lines(board: &Posted) -> Vec<&str> {
    board.message.text.lines().collect()
}

async fn midgame(world: &World, [white, black]: [&Person; 2]) -> Posted {
    let line = format!("challenge side:white clock:5+3 {}", at_position(MIDGAME));
    world.accept(black, &world.run(white, &line).await).await
}

#[tokio::test]
async fn the_grid_shows_each_step_under_one_picture() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = midgame(&world, [&amina, &bello]).await;
    let counter =
        |side, state, is_last_played| Some(Emoji::Counter { side, state, is_last_played });
    let look = |board: &Posted, square| {
        let button = button(board, square);
        (button.emoji, button.style, button.enabled)
    };
    assert!(lines(&board)[0].starts_with("-# Game 1 · ⏱️"), "the terms would not fit");
    let white = Some(Emoji::counter(Side::White));
    assert_eq!(look(&board, "e3"), (white, Style::Primary, true));
    assert_eq!(look(&board, "c3"), (None, Style::Secondary, false));
    assert_eq!(button(&board, "c5").emoji, counter(Side::Black, CounterState::InRow, false));

    let chosen = world.tap(&amina, &board, "e3").await;
    assert_eq!(look(&chosen, "e3"), (Some(Emoji::Chosen(Side::White)), Style::Primary, true));
    assert_eq!(look(&chosen, "d3"), (Some(Emoji::Target(Motion::Pulsing)), Style::Success, true));
    assert_eq!(button(&chosen, "d3").face, Face::Label("d3".into()));

    let slid = world.tap(&amina, &chosen, "d3").await;
    let victim = Some(Emoji::Victim(Side::Black, Motion::Pulsing));
    assert_eq!(look(&slid, "a3"), (victim, Style::Danger, true));
    assert_eq!(button(&slid, "a3").face, Face::Emoji("🔳"));
    for step in [&chosen, &slid] {
        assert!(step.message.attachment == board.message.attachment);
        assert_eq!(lines(step).len(), 4);
    }

    let played = world.tap(&amina, &slid, "a3").await;
    assert!(played.message.attachment != board.message.attachment);
    assert_eq!(
        ["e3", "d3", "a3"].map(|square| button(&played, square).emoji),
        [
            Some(Emoji::Trail(Direction::Left)),
            counter(Side::White, CounterState::InRow, true),
            Some(Emoji::Taken(Side::Black)),
        ]
    );
}

#[tokio::test]
async fn nothing_pulses_for_a_player_who_has_turned_animation_off() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    world.press(&amina, &world.run(&amina, "settings").await, "Animation: on").await;
    let board = midgame(&world, [&amina, &bello]).await;
    for (tap, square) in [("e3", "d3"), ("d3", "a3")] {
        let emoji = button(&world.tap(&amina, &board, tap).await, square).emoji;
        assert!(emoji.is_some_and(|emoji| !emoji.is_animated()), "{emoji:?}");
    }
}

#[tokio::test]
async fn both_clocks_are_shown_in_figures() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:5+3").await;
    world.wait(MINUTE).await;
    let board = world.tap(&amina, &board, "e1").await;
    assert_eq!(
        lines(&board)[1..3],
        ["⚪\u{a0}4:06 · Amina played `e1`.", "⚫\u{a0}5:03 · **Bello to play**"]
    );
    world.resign(&amina, "").await;
    world.open(&amina, &bello, "clock:1m").await.says("⚪\u{a0}1:00").says("⚫\u{a0}1:00");
}

#[tokio::test]
async fn against_the_computer_both_last_turns_can_be_read() {
    let (world, [amina, ..]) = (World::new().await, members());
    let board = world.run(&amina, "play level:1 side:white").await;
    world.tap(&amina, &board, "c3").await;
    world.board(1).await.says("**Amina to play** · last `c3`").says("Hare (level 1) played `");
}

#[tokio::test]
async fn more_offers_the_compact_controls_and_the_way_back() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "").await;
    for (label, buttons) in [("Compact controls", 13), ("Usual controls", 31)] {
        let menu = world.press(&amina, &world.message(board.id), "More").await;
        world.press(&amina, &menu, label).await.says("on your turns");
        assert_eq!(world.message(board.id).buttons().len(), buttons);
    }
}

/// A prompt that wrapped would move the buttons in the middle of a turn.
#[test]
fn every_prompt_fits_on_one_line_of_a_phone() {
    let keys =
        Language::keys().filter(|key| key.starts_with("prompt-") || *key == "board-newcomer");
    for (key, text) in keys.flat_map(|key| Language::all().map(move |text| (key, text))) {
        for (controls, count) in [("files", 1), ("squares", 2)] {
            let prompt = say!(text, key, controls, count, first = "c3", from = "c3");
            assert!(prompt.chars().count() <= 40, "{}: {prompt}", text.locale());
        }
    }
}

#[test]
fn a_counter_in_a_text_is_the_applications_or_one_that_both_themes_show() {
    assert_eq!(with_counters("⚪ A v ⚫ B", |_| None), "🔲 A v 🔳 B");
    assert_eq!(with_counters("⚪ ⚫", |emoji| Some(emoji.name())), "white black");
}

#[tokio::test]
async fn a_quick_games_offers_and_warning_stand_in_its_four_lines() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let board = world.open(&amina, &bello, "clock:5m").await;
    world.wait(MINUTE * 4).await;
    assert_eq!(lines(world.message(board.id).says("Amina, time is short")).len(), 4);
    for (command, line, label) in [
        ("undo", "Amina asks to undo", "Undo asked: answer…"),
        ("draw", "Amina offers a draw", "Draw offered: answer…"),
    ] {
        world.run(&amina, command).await;
        let board = world.message(board.id);
        assert_eq!(lines(board.says(line)).len(), 4);
        assert!(world.press(&bello, &board, label).await.offers("Accept"));
    }
}
