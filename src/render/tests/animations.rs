use super::*;
use crate::render::atlas::Atlas;
use crate::render::reference::{self, sample_game};
use crate::render::{codec, replay};
use crate::rules::{Game, Setup, Variant};

#[test]
fn a_pulse_begins_as_the_still_board_and_moves_only_the_options() {
    for (taps, options) in [("d4", "c4 d3"), ("e3 d3", "a3 b2 b6 c1 e1 e4")] {
        let scene = tapped(scene(MIDGAME), taps);
        for theme in Theme::all() {
            let image = board(&scene, theme, Motion::Pulsing).unwrap();
            assert!(image.bytes.len() <= 100 * KIBIBYTE);
            let decoder = gif::Decoder::new(image.bytes.as_slice()).unwrap();
            assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
            let frames: Vec<_> = frames(&image).map(|(frame, _)| frame).collect();
            assert!(frames.len() > 2 && frames[0] == still(&scene, theme));
            for frame in &frames[1..] {
                assert_eq!(changed_squares(&scene.position, &frames[0], frame), squares(options));
            }
        }
    }
}

#[test]
fn the_benchmark_compares_the_same_pictures() {
    let (mut game, theme) = (sample_game(Setup::default()), Theme::default());
    game.truncate(3);
    let images = [reference::replay_by_gif_crate(&game, theme), replay(&game, None, theme)];
    let [theirs, ours] = images.map(|image| frames(&image.unwrap()).collect::<Vec<_>>());
    assert_eq!([theirs.len(), ours.len()], [4; 2]);
    for ((one, _), (other, _)) in theirs.iter().zip(&ours) {
        assert!(one.pixels().zip(other.pixels()).all(|(one, other)| gap(one, other) <= 24));
    }
}

#[test]
fn a_void_replay_ends_with_neither_a_crown_nor_a_draw() {
    let won = Game::new("dara bb.../...../...../...../...../www.. b 0 0 0".parse().unwrap());
    let ending = |result| replay(&won, result, Theme::default()).unwrap();
    assert!(ending(Some(GameResult::Void)) == ending(None));
    assert!(ending(Some(GameResult::Void)) != ending(won.result()));
}

#[test]
fn a_board_with_nothing_to_pulse_is_a_png() {
    let resigned =
        Scene { result: Some(GameResult::Win(Side::Black)), ..tapped(scene(MIDGAME), "d4") };
    for scene in [scene(MIDGAME), Scene::new(Setup::default().start()), resigned] {
        assert_eq!(
            board(&scene, Theme::default(), Motion::Pulsing).unwrap().media_type,
            "image/png"
        );
    }
}

#[test]
fn a_replay_shows_each_position_and_pauses_on_the_last() {
    for (variant, theme) in
        [Variant::Shiva, Variant::Dala, Variant::Derrah].into_iter().zip(Theme::all())
    {
        let game = sample_game(variant.into());
        let mut frames =
            frames(&replay(&game, None, theme).unwrap()).collect::<Vec<_>>().into_iter();
        let (mut shown, mut time) = frames.next().unwrap();
        for (before, &turn) in game.earlier().iter().zip(game.turns()) {
            assert_shows(&shown, before);
            assert!((200..1000).contains(&time));
            // A capture has a frame of its own, which aims at the victims.
            (shown, time) = frames.nth(usize::from(!turn.captured().is_empty())).unwrap();
        }
        assert_shows(&shown, game.position());
        assert!(time >= 3000 && frames.next().is_none());
    }
}

#[test]
fn no_frame_of_a_replay_strays_more_than_a_shade_from_its_board() {
    let (game, theme) = (sample_game(Setup::default()), Theme::default());
    let (atlas, drawn) = (Atlas::get(theme, 5), Some(GameResult::Draw));
    let image = replay(&game, drawn, theme).unwrap();
    let expected = replay::frames(&game, drawn, atlas.layout);
    for ((frame, _), (stamps, _)) in frames(&image).zip(expected).step_by(4) {
        let exact = decoded(&codec::png(&atlas.compose(&stamps), atlas.palette).unwrap());
        assert!(frame.pixels().zip(exact.pixels()).all(|(one, other)| gap(one, other) <= 24));
    }
}

#[test]
fn replays_of_93_frames_are_small() {
    for variant in [Variant::Dara, Variant::Alkarhat, Variant::Shiva] {
        let game = sample_game(variant.into());
        for theme in Theme::all() {
            assert!(replay(&game, None, theme).unwrap().bytes.len() <= 250 * KIBIBYTE);
        }
    }
}

#[test]
fn a_game_without_turns_is_one_frame() {
    let game = Game::new(MIDGAME.parse().unwrap());
    let frames: Vec<_> = frames(&replay(&game, None, Theme::default()).unwrap()).collect();
    assert_eq!(frames.len(), 1);
    assert_shows(&frames[0].0, game.position());
}

#[test]
fn a_very_long_game_is_far_below_the_upload_limit() {
    let mut game = Game::new(Setup::default().start());
    // Put off each capture until a draw is near, and back out of every ending.
    for attempt in 0_usize.. {
        let (played, mut turns) = (game.turns().len(), game.position().turns());
        if played > 1200 {
            break;
        }
        let must_capture = game.position().quiet_slides() > 75;
        if turns.iter().any(|turn| turn.captured().is_empty() != must_capture) {
            turns.retain(|turn| turn.captured().is_empty() != must_capture);
        }
        game.play(turns[(attempt * attempt / 7) % turns.len()]).unwrap();
        if game.outcome().is_some() {
            game.truncate(played.saturating_sub(attempt % 40));
        }
    }
    let size = replay(&game, None, Theme::default()).unwrap().bytes.len();
    assert!(size < 3 * KIBIBYTE * KIBIBYTE, "{size} bytes");
}
