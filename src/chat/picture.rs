//! Pictures: described for those who cannot see them, and drawn off the async threads.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use lru::LruCache;
use tokio::sync::Semaphore;

use super::plain::diagram;
use super::protocol::Attachment;
use super::text::{Language, say, setup_name};
use crate::club::locked;
use crate::model::{HostedGame, Preferences};
use crate::render::{self, Image, Motion, RenderError, Scene, Theme};
use crate::rules::{Bitboard, Game, Side};

const BOARDS_KEPT: NonZeroUsize = NonZeroUsize::new(128).unwrap();

type Drawn = Result<Image, RenderError>;

/// All that decides how a board looks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board {
    scene: Scene,
    theme: Theme,
    motion: Motion,
}

enum Drawing {
    Board(Box<Board>),
    Other(Box<dyn FnOnce() -> Drawn + Send + Sync>),
}

pub struct Picture {
    name: &'static str,
    alt_text: String,
    /// What shows in its place if it is refused, where that is not its alt text.
    pub as_text: Option<String>,
    drawing: Drawing,
    is_slow: bool,
}

impl Picture {
    pub fn new(
        name: &'static str,
        alt_text: String,
        draw: impl FnOnce() -> Drawn + Send + Sync + 'static,
    ) -> Picture {
        let drawing = Drawing::Other(Box::new(draw));
        Picture { name, alt_text, as_text: None, drawing, is_slow: false }
    }

    pub fn replay(text: Language, game: HostedGame, theme: Theme) -> Picture {
        let (turns, position) = (game.play.turns().len(), game.play.position().to_string());
        let alt_text = say!(text, "alt-replay", turns, position);
        let draw = move || render::replay(&game.play, game.result(), theme);
        Picture { is_slow: true, ..Picture::new("replay", alt_text, draw) }
    }

    pub fn board(text: Language, scene: Scene, viewer: &Preferences) -> Picture {
        let motion =
            if viewer.animation && scene.pulses() { Motion::Pulsing } else { Motion::Still };
        Picture {
            name: "board",
            alt_text: describe(text, &scene),
            as_text: Some(diagram(text, &scene)),
            drawing: Drawing::Board(Box::new(Board { scene, theme: theme(viewer), motion })),
            is_slow: false,
        }
    }
}

/// Draws a limited number of pictures at once.
pub struct RenderPool {
    quick: Semaphore,
    /// Replays queue apart, so that they never stand in front of a board.
    slow: Semaphore,
    /// The latest boards, since each step of a turn on the grid shows the same one.
    boards: Mutex<LruCache<Board, Image>>,
}

impl Default for RenderPool {
    fn default() -> RenderPool {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let boards = Mutex::new(LruCache::new(BOARDS_KEPT));
        RenderPool { quick: Semaphore::new(cores), slow: Semaphore::new(1), boards }
    }
}

impl RenderPool {
    /// A message is still worth sending without its picture, so a failure gives `None`.
    pub async fn draw(&self, picture: Picture, allowed: Motion) -> Option<Attachment> {
        let Picture { name, alt_text, drawing, is_slow, .. } = picture;
        let Image { bytes, extension, media_type } = match drawing {
            Drawing::Board(board) if allowed == Motion::Still => {
                self.board(Board { motion: allowed, ..*board }).await?
            }
            Drawing::Board(board) => self.board(*board).await?,
            Drawing::Other(draw) => {
                draw_in_turn(if is_slow { &self.slow } else { &self.quick }, name, draw).await?
            }
        };
        let name = format!("{name}.{extension}");
        Some(Attachment { name, media_type, bytes: bytes.into(), alt_text: Some(alt_text) })
    }

    async fn board(&self, board: Board) -> Option<Image> {
        if let Some(kept) = locked(&self.boards).get(&board) {
            return Some(kept.clone());
        }
        let draw = move || render::board(&board.scene, board.theme, board.motion);
        let image = draw_in_turn(&self.quick, "board", draw).await?;
        locked(&self.boards).put(board, image.clone());
        Some(image)
    }
}

async fn draw_in_turn(
    queue: &Semaphore,
    name: &str,
    draw: impl FnOnce() -> Drawn + Send + 'static,
) -> Option<Image> {
    let _permit = queue.acquire().await.ok()?;
    let drawn = tokio::task::spawn_blocking(draw).await.ok()?;
    drawn.inspect_err(|error| tracing::error!(%error, "could not draw a {name}")).ok()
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
