use super::*;
use crate::render::{chance_graph, rating_graph};
use crate::rules::Setup;

fn chances(values: &[f32], turning_points: &[usize]) -> RgbaImage {
    decoded(
        &chance_graph(&Setup::default().start(), values, turning_points, Theme::default()).unwrap(),
    )
}

fn ratings(values: &[f32]) -> RgbaImage {
    decoded(&rating_graph(values, Theme::default()).unwrap())
}

#[test]
fn the_leaders_colour_reaches_from_the_middle_toward_its_counter() {
    for turns in [20, 2000] {
        let picture = chances(&[vec![0.8; turns], vec![0.1; turns]].concat(), &[]);
        let [white, black] = [38, 240].map(|y| picture[(39, y)]);
        assert!(brightness(&white) > 170 && brightness(&black) < 80);
        // The left edge shows the start's own chance.
        for (x, colour, half, lead) in
            [(82, white, 22..139, 0.3), (200, white, 22..139, 0.3), (450, black, 139..256, 0.4)]
        {
            let filled = Vec::from_iter((22..256).filter(|&y| picture[(x, y)] == colour));
            assert!(filled.iter().all(|y| half.contains(y)), "{filled:?}");
            assert!((filled.len() as f32 / 234.0 - lead).abs() < 0.03, "{filled:?} for {lead}");
        }
    }
}

#[test]
fn a_turning_point_is_a_dot_on_its_turn() {
    let values = [0.5, 0.5, 1.0, 0.5, 0.5];
    let (plain, marked) = (chances(&values, &[]), chances(&values, &[1, 4, usize::MAX]));
    let changed: Vec<_> =
        marked.enumerate_pixels().filter(|&(x, y, new)| plain[(x, y)] != *new).collect();
    assert!(changed.len() > 200);
    assert!(changed.iter().all(|&(x, y, _)| x.abs_diff(325) <= 12 && y.abs_diff(22) <= 12));
}

#[test]
fn a_rising_rating_is_a_rising_line() {
    let picture = ratings(&[1500.0, 1560.0, 1620.0, 1700.0]);
    let gold = Theme::default().style().gold().0;
    let [early, late] =
        [100, 540].map(|x| (0..256).find(|&y| picture[(x, y)].0[..3] == gold).unwrap());
    assert!(early > late + 100, "from {early} to {late}");
}

#[test]
fn any_series_gives_a_whole_picture() {
    let long: Vec<f32> = (0..20_000).map(|index| (index % 7) as f32 / 6.0).collect();
    let wild = [f32::NAN, f32::INFINITY, f32::MAX, f32::MIN];
    for values in [&[][..], &[0.5], &[1500.0; 2], &[f32::NAN], &wild, &long] {
        for picture in [chances(values, &[0]), ratings(values)] {
            assert_eq!(picture.dimensions(), (600, 300));
            assert!(picture.pixels().all(|pixel| pixel[3] == u8::MAX));
            assert!(picture.pixels().any(|pixel| brightness(pixel) > 170));
        }
    }
}
