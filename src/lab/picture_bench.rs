//! How fast and how small the pictures are, with and without the caches and our LZW encoder.

use std::time::{Duration, Instant};

use crate::render::Motion::{Pulsing, Still};
use crate::render::reference::*;
use crate::render::{Image, RenderError, Scene, Theme, board, chance_graph, replay};
use crate::rules::{Entry, Game, Setup, Turn};

/// Measures every set-up and theme on this thread, and gives the figures as a table.
pub fn bench_pictures() -> Result<String, RenderError> {
    let games: Vec<Game> = Setup::all().map(sample_game).collect();
    let stills = || games.iter().flat_map(|game| scenes(game).step_by(9));
    let pulses = games.iter().flat_map(|game| choosing(game).step_by(9));
    let mid = games.iter().filter_map(|game| scenes(game).nth(27));
    let (all, wood) = (&Vec::from_iter(Theme::all()), &[Theme::default()]);
    let painted = mid.clone().map(|scene| from_shapes(&scene, wood[0]));
    let chances: Vec<f32> = (0..60).map(|turn| 0.5 + (turn as f32 / 4.0).sin() / 3.0).collect();
    let replays = format!("replay GIF, {REPLAY_FRAMES} frames");
    let rows = [
        ("board PNG", measure(stills(), all, |scene, theme| board(scene, theme, Still))?),
        ("board from shapes", measure(mid, wood, |scene, theme| from_shapes(scene, theme).save())?),
        ("  of which saving the PNG", measure(painted, wood, |pen, _| pen.save())?),
        ("pulsing board GIF", measure(pulses, all, |scene, theme| board(scene, theme, Pulsing))?),
        (&replays, measure(games.clone(), all, |game, theme| replay(game, None, theme))?),
        ("  with the gif crate's LZW", measure(games.clone(), all, replay_by_gif_crate)?),
        (
            "graph PNG",
            measure(&games, all, |game, theme| {
                chance_graph(game.start(), &chances, &[12, 40], theme)
            })?,
        ),
    ];
    let mut table =
        format!("{:<34}  median ms  most ms  median KiB  most KiB\n", "picture, 600 pixels wide");
    for (name, [[time, slowest], [size, largest]]) in rows {
        table += &format!("{name:<34}{time:>11.2}{slowest:>9.2}{size:>12.1}{largest:>10.1}\n");
    }
    let ratio = rows[1].1[0][0] / rows[0].1[0][0];
    Ok(format!("{table}A board PNG is {ratio:.0} times as fast as one from shapes."))
}

/// The board before the last tap of each slide.
fn choosing(game: &Game) -> impl Iterator<Item = Scene> {
    scenes(game).zip(game.turns().iter().skip(1)).filter_map(|(scene, next)| {
        let squares: Vec<_> = next.squares().collect();
        match (next, scene.position.enter(&squares[..squares.len() - 1])) {
            (Turn::Slide { .. }, Ok(Entry::Open(choice))) => {
                Some(Scene { choice: Some(choice), ..scene })
            }
            _ => None,
        }
    })
}

/// The median and the maximum, first of the milliseconds and then of the KiB.
fn measure<T>(
    cases: impl IntoIterator<Item = T>,
    themes: &[Theme],
    draw: impl Fn(&T, Theme) -> Result<Image, RenderError>,
) -> Result<[[f64; 2]; 2], RenderError> {
    let (mut times, mut sizes) = (Vec::new(), Vec::new());
    for case in cases {
        for &theme in themes {
            // The best of three runs leaves out painting tiles, and most interruptions.
            let mut best = (Duration::MAX, 0);
            for _ in 0..3 {
                let start = Instant::now();
                let bytes = draw(&case, theme)?.bytes.len();
                best = best.min((start.elapsed(), bytes));
            }
            times.push(best.0.as_secs_f64() * 1000.0);
            sizes.push(best.1 as f64 / 1024.0);
        }
    }
    Ok([times, sizes].map(|mut values| {
        values.sort_by(f64::total_cmp);
        [values.get(values.len() / 2), values.last()]
            .map(|value| value.copied().unwrap_or(f64::NAN))
    }))
}
