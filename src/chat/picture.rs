//! Pictures: described for those who cannot see them, and drawn off the async threads.

use tokio::sync::Semaphore;

use super::plain::diagram;
use super::protocol::Attachment;
use super::text::{Language, say, setup_name};
use crate::model::{HostedGame, Preferences};
use crate::render::{self, Image, Motion, RenderError, Scene, Theme};
use crate::rules::{Bitboard, Game, Side};

/// Draws a picture, with at most this much motion.
type Draw = Box<dyn FnOnce(Motion) -> Result<Image, RenderError> + Send + Sync>;

pub struct Picture {
    name: &'static str,
    alt_text: String,
    /// What shows in its place if it is refused, where that is not its alt text.
    pub as_text: Option<String>,
    draw: Draw,
    is_slow: bool,
}

impl Picture {
    pub fn new(
        name: &'static str,
        alt_text: String,
        draw: impl FnOnce() -> Result<Image, RenderError> + Send + Sync + 'static,
    ) -> Picture {
        Picture { name, alt_text, as_text: None, draw: Box::new(|_| draw()), is_slow: false }
    }

    pub fn replay(text: Language, game: HostedGame, theme: Theme) -> Picture {
        let (turns, position) = (game.play.turns().len(), game.play.position().to_string());
        let alt_text = say!(text, "alt-replay", turns, position);
        let draw = move || render::replay(&game.play, game.result(), theme);
        Picture { is_slow: true, ..Picture::new("replay", alt_text, draw) }
    }

    pub fn board(text: Language, scene: Scene, viewer: &Preferences) -> Picture {
        let (theme, animated) = (theme(viewer), viewer.animation && scene.pulses());
        let draw = move |motion| {
            render::board(&scene, theme, if animated { motion } else { Motion::Still })
        };
        Picture {
            name: "board",
            alt_text: describe(text, &scene),
            as_text: Some(diagram(text, &scene)),
            draw: Box::new(draw),
            is_slow: false,
        }
    }
}

/// Draws a limited number of pictures at once.
pub struct RenderPool {
    quick: Semaphore,
    /// Replays queue apart, so that they never stand in front of a board.
    slow: Semaphore,
}

impl Default for RenderPool {
    fn default() -> RenderPool {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        RenderPool { quick: Semaphore::new(cores), slow: Semaphore::new(1) }
    }
}

impl RenderPool {
    /// A message is still worth sending without its picture, so a failure gives `None`.
    pub async fn draw(&self, picture: Picture, motion: Motion) -> Option<Attachment> {
        let Picture { name, alt_text, draw, is_slow, .. } = picture;
        let _permit = if is_slow { &self.slow } else { &self.quick }.acquire().await.ok()?;
        let drawn = tokio::task::spawn_blocking(move || draw(motion)).await.ok()?;
        let Image { bytes, extension, media_type } =
            drawn.inspect_err(|error| tracing::error!(%error, "could not draw a {name}")).ok()?;
        let name = format!("{name}.{extension}");
        Some(Attachment { name, media_type, bytes: bytes.into(), alt_text: Some(alt_text) })
    }
}

pub fn theme(preferences: &Preferences) -> Theme {
    preferences.theme.as_deref().and_then(Theme::named).unwrap_or_default()
}

/// A game's position, with its last turn marked.
pub fn scene(game: &Game) -> Scene {
    Scene { last_turn: game.turns().last().copied(), ..Scene::new(*game.position()) }
}

fn describe(text: Language, scene: &Scene) -> String {
    let position = &scene.position;
    let list = |squares: Bitboard| match squares.is_empty() {
        true => say!(text, "alt-none"),
        false => {
            squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(", ")
        }
    };
    let ([white, black], setup) =
        (Side::BOTH.map(|side| position.counters(side).len()), setup_name(position.setup()));
    let mut sentences = vec![match scene.result {
        None => say!(text, "alt-to-play", side = text.side(position.mover()), setup, white, black),
        Some(_) => say!(text, "alt-over", setup, white, black),
    }];
    sentences.extend(Side::BOTH.map(|side| {
        let (squares, hand) = (list(position.counters(side)), position.hand(side));
        say!(text, "alt-side", side = text.side(side), squares, hand, lost = position.lost(side))
    }));
    if !position.frozen().is_empty() {
        sentences.push(say!(text, "alt-frozen", squares = list(position.frozen())));
    }
    sentences
        .extend(scene.last_turn.map(|turn| say!(text, "alt-last-turn", turn = turn.to_string())));
    sentences.extend(scene.arrow.map(|turn| say!(text, "alt-arrow", turn = turn.to_string())));
    sentences.push(say!(text, "alt-position", position = position.to_string()));
    sentences.join(" ")
}
