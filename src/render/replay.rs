//! A whole game as an animation.

use super::atlas::Atlas;
use super::codec::{self, Lzw};
use super::layout::Layout;
use super::sprite::{PulseStep, Sprite, Stamp};
use super::{Image, RenderError, Scene, Theme};
use crate::rules::{Choice, Game, GameResult, Stage, Turn};

// How long each kind of frame stays, in hundredths of a second.
const START: u16 = 80;
const DROP: u16 = 45;
const SLIDE: u16 = 70;
const HURRIED_SLIDE: u16 = 20;
const CAPTURE: u16 = 90;
const END: u16 = 400;
/// A longer game hurries through the slides that capture nothing.
const UNHURRIED_TURNS: usize = 120;

/// The game as a GIF, with `result` on its last frame.
pub fn replay(game: &Game, result: Option<GameResult>, theme: Theme) -> Result<Image, RenderError> {
    let atlas = Atlas::get(theme, game.position().setup().files());
    let mut lzw = Lzw::lossy(atlas.palette);
    codec::gif(atlas, frames(game, result, atlas.layout), |pixels| lzw.compress(pixels))
}

/// Each frame's sprites, and its time.
pub fn frames(
    game: &Game,
    result: Option<GameResult>,
    layout: Layout,
) -> impl Iterator<Item = (Vec<Stamp>, u16)> {
    scenes(game, result).into_iter().map(move |(scene, time)| (stamps(&scene, layout), time))
}

/// A frame's sprites. Marks that would flicker from turn to turn and draw the eye from the play
/// are left out: whose turn it is, and the rows, but for one that is capturing.
fn stamps(scene: &Scene, layout: Layout) -> Vec<Stamp> {
    let mut stamps = scene.stamps(layout, PulseStep::REST);
    stamps.retain(|stamp| !matches!(stamp.sprite, Sprite::ToMove | Sprite::Row { .. }));
    if let Some(Choice { stage: Stage::Victim { from, to, .. }, .. }) = scene.choice {
        stamps.retain(|stamp| stamp.sprite != Sprite::Played);
        stamps.extend(scene.position.rows_made_by(from, to).ends().map(|ends| {
            let (middle, upright) = layout.row(ends);
            Sprite::Strike { upright }.at(middle)
        }));
    }
    stamps
}

/// A frame for the start and for each turn, and before a capture one that marks its victims.
pub fn scenes(game: &Game, result: Option<GameResult>) -> Vec<(Scene, u16)> {
    let plain = |position| Scene { choice: None, result: None, ..Scene::new(position) };
    let slide = (UNHURRIED_TURNS * usize::from(SLIDE) / game.turns().len().max(1))
        .clamp(HURRIED_SLIDE.into(), SLIDE.into()) as u16;
    let mut frames = vec![(plain(*game.start()), START)];
    for (&before, &turn) in game.earlier().iter().zip(game.turns()) {
        let options = turn.captured();
        let centiseconds = match turn {
            Turn::Drop(_) | Turn::Pair(..) => DROP,
            Turn::Slide { .. } if options.is_empty() => slide,
            Turn::Slide { from, to, .. } => {
                let stage = Stage::Victim { from, to, taken: None, owed: options.len() };
                let choice = Some(Choice { stage, options });
                frames.push((Scene { choice, ..plain(before) }, CAPTURE));
                CAPTURE
            }
        };
        frames.push((Scene { last_turn: Some(turn), ..plain(before.after(turn)) }, centiseconds));
    }
    if let Some((last, centiseconds)) = frames.last_mut() {
        (last.result, *centiseconds) = (result, END);
    }
    frames
}
