use super::*;
use crate::render::reference::{from_shapes, sample_game, scenes};
use crate::rules::Setup;

/// Checks that two scenes differ on just these squares, in every theme, and there plainly enough
/// to be seen with no sense of colour.
fn assert_marks(plain: Scene, marked: Scene, expected: &str) {
    let layout = Layout::new(plain.position.setup().files());
    for theme in Theme::all() {
        let (before, after) = (still(&plain, theme), still(&marked, theme));
        assert_eq!(changed_squares(&plain.position, &before, &after), squares(expected));
        for square in squares(expected) {
            let plain_to_see = patch(layout, layout.square(square))
                .filter(|&at| (brightness(&before[at]) - brightness(&after[at])).abs() > 40);
            assert!(plain_to_see.count() > 100, "{square} is faint in {}", theme.name());
        }
    }
}

#[test]
fn every_setup_shows_its_counters_in_a_small_file() {
    for setup in Setup::all() {
        for scene in scenes(&sample_game(setup)).skip(23).step_by(30) {
            for theme in Theme::all() {
                let image = board(&scene, theme, Motion::Still).unwrap();
                assert!(image.bytes.len() <= 40 * KIBIBYTE, "{}", scene.position);
                let picture = decoded(&image);
                assert_eq!(picture.width(), 600);
                assert_shows(&picture, &scene.position);
            }
        }
    }
}

#[test]
fn the_median_board_of_a_game_is_under_25_kibibytes() {
    for theme in Theme::all() {
        let size = |scene| board(&scene, theme, Motion::Still).unwrap().bytes.len();
        let mut sizes = Vec::from_iter(scenes(&sample_game(Setup::default())).take(52).map(size));
        sizes.sort_unstable();
        assert!(sizes[26] < 25 * KIBIBYTE, "{}: {sizes:?}", theme.name());
    }
}

#[test]
fn a1_is_at_the_bottom_left() {
    let picture = still(
        &scene("derrah ......b/......./......./......./......./w...... w 11 11 0"),
        Theme::default(),
    );
    assert!(brightness(&picture[(131, 340)]) > 175);
    assert!(brightness(&picture[(491, 40)]) < 55);
}

#[test]
fn tiles_look_like_the_shapes_that_they_came_from() {
    let scene = tapped(scene(MIDGAME), "e3 d3");
    for theme in Theme::all() {
        let painted = from_shapes(&scene, theme).save().unwrap();
        assert!(mean_gap(&decoded(&painted), &still(&scene, theme)) < 4.0, "{}", theme.name());
    }
}

#[test]
fn the_last_turn_marks_its_squares() {
    let plain = scene(MIDGAME);
    for (turn, marked) in [("b6", "b6"), ("b6,e1", "b6 e1"), ("e5-d5xa2xc4", "a2 c4 d5 e5")] {
        assert_marks(plain, Scene { last_turn: turn.parse().ok(), ..plain }, marked);
    }
}

#[test]
fn a_chosen_counter_marks_itself_and_its_targets() {
    assert_marks(scene(MIDGAME), tapped(scene(MIDGAME), "d4"), "c4 d3 d4");
}

#[test]
fn a_capture_shows_the_slide_made_and_spares_protected_counters() {
    let slid = scene("dara .b.w./wbbb./.w.wb/bw.w./.bww./w.b.b b 0 0 1");
    let slid = Scene { last_turn: "e3-d3".parse().ok(), ..slid };
    assert_marks(slid, tapped(scene(MIDGAME), "e3 d3"), "a3 b2 b6 c1 e1 e4");
}

#[test]
fn capturable_counters_stand_out_to_an_eye_that_sees_no_red() {
    let (layout, scene) = (Layout::new(5), tapped(scene(MIDGAME), "e3 d3"));
    let picture = still(&scene, Theme::default());
    let light = |square| {
        patch(layout, layout.square(squares(square)[0])).filter(|&at| picture[at][2] > 200).count()
    };
    assert!(light("b2") > 400 && light("b5") < 50);
}

#[test]
fn drops_mark_only_what_is_unusual() {
    for (position, marked) in [
        ("dara ...../..b../.wwb./...../...../..... w 10 10 0", "a4"),
        ("derrah ...../..b../.wwb./...../...../..... w 10 10 0", ""),
        ("dala ....../....../....../....../....../...... w 12 12 0", "c3 c4 d3 d4"),
    ] {
        assert_marks(Scene { choice: None, ..scene(position) }, scene(position), marked);
    }
}

#[test]
fn the_first_of_a_pair_is_on_the_board() {
    let start = scene("dala ....../....../..wb../..bw../....../...... w 10 10 0");
    assert_marks(start, tapped(start, "a1"), "a1");
    let placed = "dala ....../....../..wb../..bw../....../w..... w 8 8 0".parse().unwrap();
    assert_shows(&still(&tapped(start, "a1"), Theme::default()), &placed);
}

#[test]
fn a_suggestion_marks_its_squares() {
    let plain = scene(MIDGAME);
    for (turn, marked) in [("a2", "a2"), ("a2,e2", "a2 e2"), ("e3-d3xa3", "a3 d3 e3")] {
        assert_marks(plain, Scene { arrow: turn.parse().ok(), ..plain }, marked);
    }
}

#[test]
fn frozen_counters_are_marked() {
    let loose = "shiva b..../...b./.b.../...../.ww../w...w w 0 0 0 0 0";
    assert_marks(
        scene(loose),
        scene(&loose.replace("ww", "WW").replace("/.b.", "/.B.")),
        "b2 b4 c2",
    );
}

#[test]
fn three_glow_and_four_do_not() {
    let layout = Layout::new(5);
    let Point { x, y } = layout.square(squares("b1")[0]);
    let between = (x as u32 + layout.scale as u32 / 2, y as u32);
    for theme in Theme::all() {
        let [two, three, four] = ["ww..w", "www..", "wwww."].map(|rank| {
            still(&scene(&format!("dara b.b.b/...../...../...../...../{rank} b 0 0 0")), theme)
                [between]
        });
        assert_eq!(two, four);
        assert!(gap(&two, &three) > 30 && three[0] > 190 && three[2] < 150, "{three:?}");
    }
}

#[test]
fn the_sides_show_the_turn_the_result_and_the_counts() {
    let board = "shiva b.b.b/...../...../...../...../w.w.w";
    let with = |rest: &str| Scene { choice: None, ..scene(&format!("{board} {rest}")) };
    let mut scenes = ["w 0 0 0 0 0", "b 0 0 0 0 0", "w 1 1 0 0 0", "w 2 2 0 0 0", "w 0 0 0 1 0"]
        .map(with)
        .to_vec();
    let first = scenes[0];
    let results = [None, Some(Side::White), Some(Side::Black)].map(GameResult::of);
    let results = results.into_iter().chain([GameResult::Void]);
    scenes.extend(results.map(|result| Scene { result: Some(result), ..first }));
    let pictures: Vec<_> = scenes.iter().map(|scene| still(scene, Theme::default())).collect();
    for (index, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..index].contains(picture), "{:?}", scenes[index]);
        assert_eq!(changed_squares(&first.position, &pictures[0], picture), []);
    }
}

#[test]
fn themes_are_found_by_name() {
    assert_eq!(Theme::all().map(Theme::name).collect::<Vec<_>>(), ["wood", "sand", "contrast"]);
    assert!(Theme::all().all(|theme| Theme::named(theme.name()) == Some(theme)));
    assert_eq!(Theme::named("wood"), Some(Theme::default()));
    assert_eq!(Theme::named("marble"), None);
}
