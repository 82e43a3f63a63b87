//! A game's board: its text, its picture and its controls.

use super::pad::{Pad, Taps};
use crate::chat::input::{Control, Draft, GameAction};
use crate::chat::picture::{Picture, scene};
use crate::chat::protocol::{Button, Style};
use crate::chat::text::*;
use crate::chat::view::View;
use crate::model::{HostedGame, Preferences, Seat};
use crate::render::Scene;
use crate::rules::{Side, Stage};

/// A newcomer's board points to the lessons for this many turns.
const TURNS_OF_WELCOME: usize = 6;

/// The language of all that is said in public about a game.
pub fn language(game: &HostedGame) -> Language {
    Language::of(&game.board.channel.locale)
}

pub fn board(game: &HostedGame, draft: &Draft) -> View {
    let (text, position, preferences) = (language(game), game.play.position(), preferences(game));
    let (mut scene, mut lines) = (game_scene(game), heading(text, game));
    let view = if game.finish.is_some() {
        lines.extend(result(text, game));
        View::of_lines(lines).with_buttons(closing_buttons(text, game))
    } else {
        let (id, version, mover) = (game.id, game.version, &game.seats[game.mover()]);
        let pad = Pad {
            text,
            position,
            draft,
            compact: preferences.compact,
            taps: if game.waits_for_computer() { Taps::None } else { Taps::Legal },
            control: &|draft| Control::Tap { game: id, version, draft },
        };
        scene.choice = draft.choice(position);
        let player = format!("{} {}", disc(game.mover()), text.mention(mover));
        lines.push(match mover {
            Seat::Person(_) => say!(text, "board-to-play", player, prompt = pad.prompt()),
            Seat::Computer(_) => say!(text, "board-thinking", player),
        });
        lines.extend(footnotes(text, game, &scene));
        let more = text.button("button-more", &Control::action(GameAction::More, game));
        pad.add_to(View::of_lines(lines), more)
    };
    view.with_picture(Picture::board(text, scene, &preferences))
}

/// The board as onlookers get it: a picture with no controls.
pub fn snapshot(text: Language, game: &HostedGame, viewer: &Preferences) -> View {
    let live = say!(text, "board-moved", game = game.id.0, link = link(&game.board));
    let lines = heading(text, game).into_iter().chain(result(text, game)).chain([live]);
    View::of_lines(lines).with_picture(Picture::board(text, game_scene(game), viewer))
}

fn game_scene(game: &HostedGame) -> Scene {
    Scene { result: game.result(), ..scene(&game.play) }
}

/// A board follows the player to move, or against the computer the only player.
fn preferences(game: &HostedGame) -> Preferences {
    let people = [game.mover(), !game.mover()].map(|side| game.seats[side].person());
    let player = people.into_iter().flatten().find(|player| player.user.is_some());
    player.map(|player| player.preferences.clone()).unwrap_or_default()
}

fn heading(text: Language, game: &HostedGame) -> Vec<String> {
    let mut facts = vec![say!(text, "board-number", game = game.id.0), text.terms(game.terms)];
    if game.assisted && game.level().is_some() {
        facts.push(say!(text, "board-assisted"));
    }
    let mut lines =
        vec![format!("### {}", text.players(game)), format!("-# {}", facts.join(" · "))];
    if let Some((turn, before)) = game.play.turns().last().zip(game.play.earlier().last()) {
        let player = text.name(&game.seats[before.mover()]);
        lines.push(say!(text, "board-last-turn", player, turn = turn.to_string()));
    }
    lines
}

fn footnotes(text: Language, game: &HostedGame, scene: &Scene) -> Vec<String> {
    let mut lines = Vec::from_iter(deadline(text, game));
    if let Some(choice) = scene.choice
        && let Stage::Victim { from, to, owed, .. } = choice.stage
    {
        let victims = choice.options.into_iter().take(owed.into());
        let example: String = victims.map(|victim| format!("x{victim}")).collect();
        lines.push(say!(text, "board-type-capture", turn = format!("{from}-{to}{example}")));
    }
    if game.play.turns().len() < TURNS_OF_WELCOME && game.people().any(|player| player.newcomer) {
        lines.push(say!(text, "board-newcomer"));
    }
    lines
}

pub fn deadline(text: Language, game: &HostedGame) -> Option<String> {
    game.deadline().map(|at| say!(text, "board-deadline", when = relative(at)))
}

/// Who won and why, and what it changed.
pub fn result(text: Language, game: &HostedGame) -> Vec<String> {
    let Some(finish) = game.finish else { return Vec::new() };
    let mut lines = Vec::from_iter(text.ending(game));
    if let Some(changes) = finish.ratings {
        let change =
            |side| format!("{} {}", text.name(&game.seats[side]), rating_change(changes[side]));
        lines.push(say!(text, "board-ratings", changes = Side::BOTH.map(change).join(" · ")));
    } else if game.terms.rated && !finish.void {
        lines.push(say!(text, "board-barred"));
    }
    lines
}

fn closing_buttons(text: Language, game: &HostedGame) -> Vec<Button> {
    let button = |key, action| text.button(key, &Control::action(action, game));
    let mut buttons = vec![button("button-rematch", GameAction::Rematch).styled(Style::Primary)];
    if !game.is_too_short() {
        buttons.push(button("button-review", GameAction::Review));
        buttons.push(button("button-replay", GameAction::Replay));
    }
    buttons
}
