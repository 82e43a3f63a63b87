//! Tests that decode the pictures, and look at their pixels.

mod animations;
mod boards;
mod emoji;
mod gallery;
mod graphs;

use image::{Rgba, RgbaImage};

use super::layout::{Layout, Point};
use super::{Image, Motion, Scene, Theme, board};
use crate::rules::{Entry, GameResult, Position, Side, Square, typed_squares};

const KIBIBYTE: usize = 1024;
/// Black has a row, and White can make one with e3-d3.
const MIDGAME: &str = "dara .b.w./wbbb./.w.wb/bw..w/.bww./w.b.b w 0 0 0";

fn scene(position: &str) -> Scene {
    Scene::new(position.parse().unwrap())
}

fn squares(text: &str) -> Vec<Square> {
    typed_squares(text).unwrap_or_default()
}

/// The scene once the mover has tapped these squares.
fn tapped(scene: Scene, taps: &str) -> Scene {
    let Ok(Entry::Open(choice)) = scene.position.enter(&squares(taps)) else {
        panic!("{taps} does not begin a turn");
    };
    Scene { choice: Some(choice), ..scene }
}

fn decoded(image: &Image) -> RgbaImage {
    assert_eq!(image.media_type, "image/png");
    image::load_from_memory_with_format(&image.bytes, image::ImageFormat::Png).unwrap().into_rgba8()
}

fn still(scene: &Scene, theme: Theme) -> RgbaImage {
    decoded(&board(scene, theme, Motion::Still).unwrap())
}

/// Each frame as a viewer shows it, with its time in milliseconds.
fn frames(image: &Image) -> impl Iterator<Item = (RgbaImage, u32)> {
    assert_eq!(image.media_type, "image/gif");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let decoder = options.read_info(image.bytes.as_slice()).unwrap();
    let mut screen = RgbaImage::new(decoder.width().into(), decoder.height().into());
    decoder.into_iter().map(move |frame| {
        let frame = frame.unwrap();
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        let patch =
            RgbaImage::from_raw(frame.width.into(), frame.height.into(), frame.buffer.into());
        image::imageops::overlay(&mut screen, &patch.unwrap(), frame.left.into(), frame.top.into());
        (screen.clone(), 10 * u32::from(frame.delay))
    })
}

fn brightness(pixel: &Rgba<u8>) -> i32 {
    let [red, green, blue, _] = pixel.0.map(i32::from);
    (3 * red + 6 * green + blue) / 10
}

/// The largest difference in any channel.
fn gap(one: &Rgba<u8>, other: &Rgba<u8>) -> u8 {
    one.0.iter().zip(other.0).map(|(one, other)| one.abs_diff(other)).max().unwrap()
}

fn mean_gap(one: &RgbaImage, other: &RgbaImage) -> f32 {
    assert_eq!(one.dimensions(), other.dimensions());
    let sum: u32 = one.pixels().zip(other.pixels()).map(|(a, b)| u32::from(gap(a, b))).sum();
    sum as f32 / (one.width() * one.height()) as f32
}

/// The pixels of the square-sized patch around a point.
fn patch(layout: Layout, Point { x, y }: Point) -> impl Iterator<Item = (u32, u32)> {
    let half = layout.scale as i32 / 2;
    (y - half..y + half).flat_map(move |y| (x - half..x + half).map(move |x| (x as u32, y as u32)))
}

/// The squares in which some pair of pixels differs.
fn changed_squares(position: &Position, one: &RgbaImage, other: &RgbaImage) -> Vec<Square> {
    let layout = Layout::new(position.setup().files());
    let differs =
        |&square: &Square| patch(layout, layout.square(square)).any(|at| one[at] != other[at]);
    position.setup().squares().into_iter().filter(differs).collect()
}

/// Reads the counters off a picture by brightness alone, from a spot that no mark covers.
fn assert_shows(picture: &RgbaImage, position: &Position) {
    let layout = Layout::new(position.setup().files());
    for square in position.setup().squares() {
        let Point { x, y } = layout.square(square);
        let spot =
            ((x as f32 + 0.268 * layout.scale) as u32, (y as f32 - 0.075 * layout.scale) as u32);
        let seen = match brightness(&picture[spot]) {
            ..55 => Some(Side::Black),
            175.. => Some(Side::White),
            _ => None,
        };
        assert_eq!(seen, position.owner(square), "{square} in {position}");
    }
}
