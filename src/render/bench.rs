//! How fast and how small the pictures are.

use std::fmt;
use std::time::{Duration, Instant};

use super::atlas::Atlas;
use super::sprite::Pulse;
use super::{Image, Motion, RenderError, Scene, Theme, board, chance_graph, replay};
use crate::rules::{Entry, Game, Setup, Turn};

const REPLAY_FRAMES: usize = 93;

/// The figures for each kind of picture, over every set-up and theme.
pub struct Bench(Result<Figures, RenderError>);

struct Figures {
    still: Samples,
    from_shapes: Samples,
    saving_alone: Samples,
    pulsing: Samples,
    replay: Samples,
    graph: Samples,
}

/// Measures the pictures on this thread, which takes a few seconds.
pub fn bench() -> Bench {
    Bench(measure())
}

fn measure() -> Result<Figures, RenderError> {
    let [mut still, mut from_shapes, mut saving_alone, mut pulsing, mut replays, mut graph] =
        [const { Samples(Vec::new()) }; _];
    let chances: Vec<f32> = (0..60).map(|turn| 0.5 + (turn as f32 / 4.0).sin() / 3.0).collect();
    for setup in Setup::all() {
        let game = sample_game(setup);
        for theme in Theme::all() {
            let atlas = Atlas::get(theme, setup.files());
            for (index, scene) in scenes(&game).step_by(9).enumerate() {
                still.take(|| board(&scene, theme, Motion::Still))?;
                if index == 3 && theme == Theme::default() {
                    let paint = || atlas.paint(&scene.stamps(atlas.layout, Pulse::REST));
                    from_shapes.take(|| paint().save())?;
                    let painted = paint();
                    saving_alone.take(|| painted.save())?;
                }
            }
            for scene in choosing(&game).step_by(9) {
                pulsing.take(|| board(&scene, theme, Motion::Pulsing))?;
            }
            replays.take(|| replay(&game, None, theme))?;
            graph.take(|| chance_graph(&chances, &[12, 40], theme))?;
        }
    }
    Ok(Figures { still, from_shapes, saving_alone, pulsing, replay: replays, graph })
}

/// A game of random turns, the same on every run, whose replay has [`REPLAY_FRAMES`] frames.
pub fn sample_game(setup: Setup) -> Game {
    let mut game = Game::new(setup.start());
    let mut state = 1_u64;
    loop {
        let (frames, turns) = (replay::frames(&game, None).len(), game.position().turns());
        if frames == REPLAY_FRAMES {
            return game;
        }
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let turn = turns.get((state >> 33) as usize % turns.len().max(1));
        if frames > REPLAY_FRAMES || turn.is_none_or(|&turn| game.play(turn).is_err()) {
            game.truncate(0);
        }
    }
}

/// The board after each turn.
pub fn scenes(game: &Game) -> impl Iterator<Item = Scene> {
    let turns = game.earlier().iter().zip(game.turns());
    turns.map(|(before, &turn)| Scene { last_turn: Some(turn), ..Scene::new(before.after(turn)) })
}

/// The board before the last tap of each slide.
pub fn choosing(game: &Game) -> impl Iterator<Item = Scene> {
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

/// The time and the bytes of each picture of one kind.
struct Samples(Vec<(Duration, usize)>);

impl Samples {
    /// Keeps the best of three runs, which leaves out painting tiles and most interruptions.
    fn take(&mut self, draw: impl Fn() -> Result<Image, RenderError>) -> Result<(), RenderError> {
        let mut best = (Duration::MAX, 0);
        for _ in 0..3 {
            let start = Instant::now();
            let bytes = draw()?.bytes.len();
            best = best.min((start.elapsed(), bytes));
        }
        self.0.push(best);
        Ok(())
    }

    fn milliseconds(&self) -> [f64; 2] {
        median_and_most(self.0.iter().map(|(time, _)| time.as_secs_f64() * 1000.0))
    }

    fn kibibytes(&self) -> [f64; 2] {
        median_and_most(self.0.iter().map(|&(_, bytes)| bytes as f64 / 1024.0))
    }
}

fn median_and_most(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    [values.get(values.len() / 2), values.last()].map(|value| value.copied().unwrap_or(f64::NAN))
}

impl fmt::Display for Bench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figures = match &self.0 {
            Ok(figures) => figures,
            Err(error) => return write!(f, "The pictures were not measured: {error}"),
        };
        writeln!(
            f,
            "{:<34}  median ms  most ms  median KiB  most KiB",
            "picture, 600 pixels wide"
        )?;
        for (name, samples) in [
            ("board PNG", &figures.still),
            ("board from shapes, default PNG", &figures.from_shapes),
            ("  of which saving the PNG", &figures.saving_alone),
            ("pulsing board GIF", &figures.pulsing),
            (&format!("replay GIF, {REPLAY_FRAMES} frames"), &figures.replay),
            ("graph PNG", &figures.graph),
        ] {
            let ([time, slowest], [size, largest]) = (samples.milliseconds(), samples.kibibytes());
            writeln!(f, "{name:<34}{time:>11.2}{slowest:>9.2}{size:>12.1}{largest:>10.1}")?;
        }
        let ratio = figures.from_shapes.milliseconds()[0] / figures.still.milliseconds()[0];
        write!(f, "A board PNG is {ratio:.0} times as fast as one from shapes.")
    }
}
