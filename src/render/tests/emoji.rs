use std::collections::HashSet;

use image::imageops::{FilterType, overlay, resize};

use super::*;
use crate::render::{CounterState, Emoji};

/// Discord's size for an emoji on a button or in text.
const SHOWN_PIXELS: u32 = 22;
/// For each of Discord's themes, the chat and a grey button.
const THEMES: [[u32; 2]; 2] = [[0x313338, 0x4e5058], [0xffffff, 0xebedef]];
const COLOURED_BUTTONS: [u32; 3] = [0x5865f2, 0x248046, 0xda373c];

fn opaque(colour: u32) -> Rgba<u8> {
    Rgba((colour << 8 | 0xff).to_be_bytes())
}

/// Each frame on a clear ground.
fn pictures(emoji: Emoji) -> Vec<RgbaImage> {
    let image = emoji.image().unwrap();
    if !emoji.is_animated() {
        return vec![decoded(&image)];
    }
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(image.bytes.as_slice()).unwrap().into_iter().map(|frame| {
        let frame = frame.unwrap();
        assert_eq!(frame.dispose, gif::DisposalMethod::Background);
        RgbaImage::from_raw(frame.width.into(), frame.height.into(), frame.buffer.into()).unwrap()
    });
    frames.collect()
}

fn shown_on(picture: &RgbaImage, ground: u32) -> RgbaImage {
    let mut screen = RgbaImage::from_pixel(picture.width(), picture.height(), opaque(ground));
    overlay(&mut screen, picture, 0, 0);
    resize(&screen, SHOWN_PIXELS, SHOWN_PIXELS, FilterType::Triangle)
}

/// The button at half opacity over the chat.
fn disabled(emoji: Emoji, [chat, button]: [u32; 2]) -> RgbaImage {
    let mut shown = shown_on(&pictures(emoji)[0], button);
    for pixel in shown.pixels_mut() {
        pixel.0 = std::array::from_fn(|channel| pixel[channel].midpoint(opaque(chat)[channel]));
    }
    shown
}

/// WCAG's ratio.
fn contrast(one: &Rgba<u8>, other: &Rgba<u8>) -> f32 {
    let [one, other] = [one, other].map(|pixel| {
        let [red, green, blue, _] = pixel.0.map(|value| match f32::from(value) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

/// The contrast that `count` pixels reach or pass.
fn reached_by(count: usize, contrasts: impl Iterator<Item = f32>) -> f32 {
    let mut contrasts = Vec::from_iter(contrasts);
    contrasts.sort_by(|one, other| other.total_cmp(one));
    contrasts[count - 1]
}

#[test]
fn every_emoji_is_within_discords_limits_and_has_its_own_name_and_look() {
    let (mut names, mut files) = (HashSet::new(), HashSet::new());
    for emoji in Emoji::all() {
        let bytes = emoji.image().unwrap().bytes;
        assert!(bytes.len() < 256 * KIBIBYTE && files.insert(bytes), "{emoji:?}");
        assert!(emoji.name().len() <= 22 && names.insert(emoji.name()), "{emoji:?}");
        let frames = pictures(emoji);
        assert!(frames.iter().all(|frame| frame.dimensions() == (128, 128)));
        assert_eq!(frames.iter().any(|frame| *frame != frames[0]), emoji.is_animated());
    }
}

/// A counter's outline is 69 pixels long, so this asks for a whole ring or more. A mark is smaller.
#[test]
fn every_emoji_reaches_3_to_1_on_every_ground_that_it_stands_on() {
    for emoji in Emoji::all() {
        let count = if matches!(emoji, Emoji::Trail(_) | Emoji::Target(_)) { 24 } else { 69 };
        let grounds = match emoji {
            Emoji::Victim(..) => vec![COLOURED_BUTTONS[2]],
            Emoji::Target(_) => vec![COLOURED_BUTTONS[1]],
            Emoji::Trail(_) => THEMES.concat(),
            _ => [THEMES.as_flattened(), &COLOURED_BUTTONS[..1]].concat(),
        };
        for (picture, ground) in pictures(emoji)
            .iter()
            .flat_map(|picture| grounds.iter().map(move |&ground| (picture, ground)))
        {
            let shown = shown_on(picture, ground);
            let ratio =
                reached_by(count, shown.pixels().map(|pixel| contrast(pixel, &opaque(ground))));
            println!("{} on {ground:06x}: {ratio:.1}", emoji.name());
            assert!(ratio >= 3.0, "{emoji:?} on {ground:06x}: {ratio}");
        }
    }
}

#[test]
fn disabled_counters_are_told_apart() {
    let counters = Vec::from_iter(Emoji::all().into_iter().filter_map(|emoji| match emoji {
        Emoji::Counter { side: Side::White, state, is_last_played } => {
            Some((state, is_last_played))
        }
        _ => None,
    }));
    let counter = |side, (state, is_last_played)| Emoji::Counter { side, state, is_last_played };
    for theme in THEMES {
        let apart = |one, other, count| {
            let (one, other) = (disabled(one, theme), disabled(other, theme));
            reached_by(count, one.pixels().zip(other.pixels()).map(|(a, b)| contrast(a, b)))
        };
        for &kind in &counters {
            let ratio = apart(counter(Side::White, kind), counter(Side::Black, kind), 40);
            println!("White and Black, {kind:?}, disabled on {:06x}: {ratio:.1}", theme[0]);
            assert!(ratio >= 3.0, "{kind:?} on {theme:x?}: {ratio}");
        }
        // The marks differ in hue as well, which a ratio of brightness leaves out.
        for side in Side::BOTH {
            let plain = disabled(counter(side, (CounterState::Plain, false)), theme);
            for &kind in &counters[1..] {
                let marked = disabled(counter(side, kind), theme);
                let differing = plain.pixels().zip(marked.pixels()).filter(|(a, b)| gap(a, b) > 48);
                assert!(differing.count() >= 30, "{side:?} {kind:?} on {theme:x?}");
            }
        }
    }
}
