//! For the benchmark and the tests: sample games, and pictures made without the caches
//! or without our LZW encoder.

use super::atlas::Atlas;
use super::pen::Pen;
use super::sprite::PulseStep;
use super::{Image, RenderError, Scene, Theme, codec, replay};
use crate::rules::{Game, Setup};

pub const REPLAY_FRAMES: usize = 93;

/// A game of random turns, the same on every run, whose replay has [`REPLAY_FRAMES`] frames.
pub fn sample_game(setup: Setup) -> Game {
    let mut game = Game::new(setup.start());
    let mut state = 1_u64;
    loop {
        let (frames, turns) = (replay::scenes(&game, None).len(), game.position().turns());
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

/// A still board painted from shapes, with nothing cached.
pub fn from_shapes(scene: &Scene, theme: Theme) -> Pen {
    let atlas = Atlas::get(theme, scene.position.setup().files());
    atlas.paint(&scene.stamps(atlas.layout, PulseStep::REST))
}

pub fn replay_by_gif_crate(game: &Game, theme: Theme) -> Result<Image, RenderError> {
    let atlas = Atlas::get(theme, game.position().setup().files());
    codec::gif(atlas, replay::frames(game, None, atlas.layout), |pixels| {
        let mut frame = gif::Frame { buffer: pixels.into(), ..gif::Frame::default() };
        frame.make_lzw_pre_encoded();
        frame.buffer.into_owned()
    })
}
