//! Pictures as attachments: drawn off the async threads, and described for those who cannot see them.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::phrases::setup_name;
use super::words::{Words, say};
use super::{Attachment, Chat};
use crate::club::Preferences;
use crate::render::{self, Image, Motion, RenderError, Scene, Theme};
use crate::rules::{Bitboard, Game, Side};

/// Draws a limited number of pictures at once.
#[derive(Clone)]
pub(super) struct Easel(Arc<Semaphore>);

impl Easel {
    pub(super) fn new(at_once: usize) -> Easel {
        Easel(Arc::new(Semaphore::new(at_once)))
    }

    /// A message is still worth sending without its picture, so a failure gives `None`.
    pub(super) async fn draw(
        &self,
        name: &str,
        alt_text: String,
        draw: impl FnOnce() -> Result<Image, RenderError> + Send + 'static,
    ) -> Option<Attachment> {
        let _turn = self.0.acquire().await.ok()?;
        let drawn = tokio::task::spawn_blocking(draw).await.ok()?;
        let Image { bytes, extension, media_type } =
            drawn.inspect_err(|error| tracing::error!(%error, "could not draw a {name}")).ok()?;
        let name = format!("{name}.{extension}");
        Some(Attachment { name, media_type, bytes, alt_text: Some(alt_text) })
    }
}

pub(super) fn theme(preferences: &Preferences) -> Theme {
    preferences.theme.as_deref().and_then(Theme::named).unwrap_or_default()
}

/// A game's position, with its last turn marked.
pub(super) fn scene(game: &Game) -> Scene {
    Scene { last_turn: game.turns().last().copied(), ..Scene::new(*game.position()) }
}

impl Chat {
    pub(super) async fn draw_board(
        &self,
        words: Words,
        scene: Scene,
        preferences: &Preferences,
    ) -> Option<Attachment> {
        let lively = preferences.animation && !self.gate.is_crowded();
        let (theme, motion) =
            (theme(preferences), if lively { Motion::Pulsing } else { Motion::Still });
        self.easel
            .draw("board", describe(words, &scene), move || render::board(&scene, theme, motion))
            .await
    }
}

fn describe(words: Words, scene: &Scene) -> String {
    let position = &scene.position;
    let list = |squares: Bitboard| match squares.is_empty() {
        true => say!(words, "alt-none"),
        false => squares.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(", "),
    };
    let mut sentences = vec![format!("{}.", setup_name(position.setup()))];
    sentences.push(match scene.result {
        None => say!(words, "alt-to-play", side = words.side(position.mover())),
        Some(_) => say!(words, "alt-over"),
    });
    sentences.extend(Side::BOTH.map(|side| {
        let (squares, hand) = (list(position.counters(side)), position.hand(side));
        say!(
            words,
            "alt-side",
            side = words.side(side),
            squares = squares,
            hand = hand,
            lost = position.lost(side)
        )
    }));
    if !position.frozen().is_empty() {
        sentences.push(say!(words, "alt-frozen", squares = list(position.frozen())));
    }
    sentences
        .extend(scene.last_turn.map(|turn| say!(words, "alt-last-turn", turn = turn.to_string())));
    sentences.extend(scene.arrow.map(|turn| say!(words, "alt-arrow", turn = turn.to_string())));
    sentences.push(say!(words, "alt-position", position = position.to_string()));
    sentences.join(" ")
}
