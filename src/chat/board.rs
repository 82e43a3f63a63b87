//! A game's live board: its text, its picture and its controls.

use super::control::{Control, Deed};
use super::draft::Draft;
use super::pad::{Pad, Taps};
use super::phrases::{disc, link, rating_change, relative};
use super::picture::scene;
use super::words::{Words, say};
use super::{Button, Chat, Message, Style};
use crate::club::{Player, Preferences, Seat, StoredGame, deadline, is_too_short};
use crate::render::Scene;
use crate::rules::{Side, Stage};

/// A newcomer's board points to the lessons for this many turns.
const TURNS_OF_WELCOME: usize = 6;

impl Chat {
    pub(super) async fn board(&self, game: &StoredGame, draft: &Draft) -> Message {
        let words = Words::of(&game.room.locale);
        let (position, preferences) = (game.play.position(), preferences(game));
        let mut scene = game_scene(game);
        let mut lines = heading(words, game);
        let message = if game.finish.is_some() {
            lines.extend(result(words, game));
            Message::of_lines(lines).with_buttons(closing_buttons(words, game))
        } else {
            let (id, version, mover) = (game.id, game.version, &game.seats[game.mover()]);
            let pad = Pad {
                words,
                position,
                draft,
                compact: preferences.compact,
                taps: if game.computer_owes_turn() { Taps::None } else { Taps::Legal },
                control: &|draft| Control::Tap { game: id, version, draft },
            };
            scene.choice = draft.choice(position);
            let player = format!("{} {}", disc(game.mover()), words.mention(mover));
            lines.push(match mover {
                Seat::Person(_) => {
                    say!(words, "board-to-play", player = player, prompt = pad.prompt())
                }
                Seat::Computer { .. } => say!(words, "board-thinking", player = player),
            });
            lines.extend(footnotes(words, game, &scene));
            pad.add_to(Message::of_lines(lines), deed_button(words, Deed::More, game))
        };
        message.with_attachment(self.draw_board(words, scene, &preferences).await)
    }

    /// The board as onlookers get it: a picture with no controls.
    pub(super) async fn snapshot(
        &self,
        words: Words,
        game: &StoredGame,
        viewer: &Preferences,
    ) -> Message {
        let live = say!(words, "board-moved", game = game.id.0, link = link(game));
        let lines = heading(words, game).into_iter().chain(result(words, game)).chain([live]);
        Message::of_lines(lines)
            .with_attachment(self.draw_board(words, game_scene(game), viewer).await)
    }
}

fn game_scene(game: &StoredGame) -> Scene {
    Scene {
        result: game.finish.map(|finish| crate::rules::GameResult::of(finish.winner)),
        ..scene(&game.play)
    }
}

/// A board follows the player to move, or against the computer the only player.
fn preferences(game: &StoredGame) -> Preferences {
    let people = [game.mover(), !game.mover()].map(|side| game.seats[side].person());
    let player = people.into_iter().flatten().find(|player| player.user.is_some());
    player.map(|player| player.preferences.clone()).unwrap_or_default()
}

pub(super) fn players(words: Words, game: &StoredGame) -> String {
    let [white, black] =
        Side::BOTH.map(|it| format!("{} {}", disc(it), words.name(&game.seats[it])));
    say!(words, "board-players", white = white, black = black)
}

fn heading(words: Words, game: &StoredGame) -> Vec<String> {
    let mut facts = vec![say!(words, "board-number", game = game.id.0), words.terms(game.terms)];
    if game.assisted && game.level().is_some() {
        facts.push(say!(words, "board-assisted"));
    }
    let mut lines =
        vec![format!("### {}", players(words, game)), format!("-# {}", facts.join(" · "))];
    if let Some((turn, before)) = game.play.turns().last().zip(game.play.earlier().last()) {
        let player = words.name(&game.seats[before.mover()]);
        lines.push(say!(words, "board-last-turn", player = player, turn = turn.to_string()));
    }
    lines
}

fn footnotes(words: Words, game: &StoredGame, scene: &Scene) -> Vec<String> {
    let mut lines = Vec::new();
    lines.extend(deadline(game).map(|at| say!(words, "board-deadline", when = relative(at))));
    if let Some(choice) = scene.choice
        && let Stage::Victim { from, to, owed, .. } = choice.stage
    {
        let victims = choice.options.into_iter().take(owed.into());
        let example: String = victims.map(|victim| format!("x{victim}")).collect();
        lines.push(say!(words, "board-type-capture", turn = format!("{from}-{to}{example}")));
    }
    let is_new = |player: &Player| player.newcomer;
    if game.play.turns().len() < TURNS_OF_WELCOME
        && game.seats.iter().filter_map(Seat::person).any(is_new)
    {
        lines.push(say!(words, "board-newcomer"));
    }
    lines
}

/// Who won and why, and what it changed.
pub(super) fn result(words: Words, game: &StoredGame) -> Vec<String> {
    let Some(finish) = game.finish else { return Vec::new() };
    let mut lines = Vec::from_iter(words.ending(game));
    if let Some(changes) = finish.ratings {
        let change =
            |side| format!("{} {}", words.name(&game.seats[side]), rating_change(changes[side]));
        lines.push(say!(words, "board-ratings", changes = Side::BOTH.map(change).join(" · ")));
    } else if game.terms.rated && !finish.void {
        lines.push(say!(words, "board-barred"));
    }
    lines
}

fn closing_buttons(words: Words, game: &StoredGame) -> Vec<Button> {
    let mut buttons = vec![deed_button(words, Deed::Rematch, game).styled(Style::Primary)];
    if !is_too_short(game) {
        buttons.extend([Deed::Review, Deed::Replay].map(|deed| deed_button(words, deed, game)));
    }
    buttons
}

pub(super) fn deed_button(words: Words, deed: Deed, game: &StoredGame) -> Button {
    let control = match deed {
        Deed::Undo => Control::Undo { game: game.id, version: game.version },
        _ => Control::Game(deed, game.id),
    };
    Button::new(&control, say!(words, format!("button-{}", deed.name())))
}
