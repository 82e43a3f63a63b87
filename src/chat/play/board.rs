//! A game's board: its text, its picture and its controls.

use super::pad::{Pad, Taps};
use super::status::{facts, status};
use crate::chat::input::{Control, Draft, GameAction, TournamentAction};
use crate::chat::picture::{Picture, scene};
use crate::chat::protocol::{Button, Style};
use crate::chat::text::*;
use crate::chat::view::View;
use crate::model::{HostedGame, OfferKind, PlayerAction, Preferences, Time};
use crate::render::Scene;
use crate::rules::{RANKS, Side, Square};

/// A newcomer's board points to the lessons for this many turns.
const TURNS_OF_WELCOME: usize = 6;

/// The language of all that is said in public about a game: the one that moderators have chosen,
/// else one that its players share, else Discord's for the server.
pub fn language(game: &HostedGame) -> Language {
    let shared = || {
        let mut spoken = game.people().map(|player| player.language().and_then(Language::near));
        spoken.next()?.filter(|&first| spoken.all(|other| other == Some(first)))
    };
    let chosen = game.server_language.as_deref().and_then(Language::near);
    chosen.or_else(shared).unwrap_or_else(|| Language::of(&game.origin.locale))
}

/// The board, with its clocks as they stand `now`.
pub fn board_at(game: &HostedGame, draft: &Draft, now: Time) -> View {
    let (text, scene, preferences) = (language(game), game_scene(game), preferences(game));
    if game.finish.is_some() {
        let actions = game.closing_actions().into_iter();
        return View::of_lines(heading(text, game).into_iter().chain(result(text, game)))
            .with_buttons(actions.map(|action| action_button(text, game, action)))
            .with_picture(Picture::board(text, scene, &preferences))
            .picture_first();
    }
    let (keyed, version) = (game.keyed(), game.stamp());
    let pad = Pad {
        text,
        position: game.play.position(),
        draft,
        compact: preferences.compact,
        taps: if game.waits_for_computer() { Taps::None } else { Taps::Legal },
        control: &|draft| Control::Tap { game: keyed, version, draft },
    };
    let is_welcomed = game.seats[game.mover()].person().is_some_and(|mover| mover.newcomer)
        && game.play.turns().len() < TURNS_OF_WELCOME
        && game.play.position().is_dropping()
        && *draft == Draft::default();
    let prompt = if is_welcomed { say!(text, "board-newcomer") } else { pad.prompt() };
    let view = View::of_lines(status(text, game, prompt, now));
    pad.show(view, more_button(text, game), scene, &preferences)
}

/// A full grid has room for this one button only, so its label says what is waiting behind it.
fn more_button(text: Language, game: &HostedGame) -> Button {
    let more = |key| text.button(key, &Control::action(GameAction::More, game));
    let may_give_up = |side| game.is_far_behind(side) && game.seats[side].level().is_none();
    match game.standing_offers().next_back().filter(|_| game.is_quick()).map(|offer| offer.kind) {
        Some(OfferKind::Draw) => more("button-draw-offered").styled(Style::Success),
        Some(OfferKind::Undo) => more("button-undo-asked").styled(Style::Success),
        None if Side::BOTH.into_iter().any(may_give_up) => more("button-resign-or-more"),
        None => more("button-more"),
    }
}

/// The board as onlookers get it: a picture with no controls.
pub fn snapshot(text: Language, game: &HostedGame, viewer: &Preferences, link: String) -> View {
    let live = say!(text, "board-moved", game = game.id.0, link);
    let lines = heading(text, game).into_iter().chain(result(text, game)).chain([live]);
    View::of_lines(lines).with_picture(Picture::board(text, game_scene(game), viewer))
}

/// The board rank by rank, for a screen reader.
pub fn in_words(text: Language, game: &HostedGame) -> View {
    let position = game.play.position();
    let square = |square: Square| {
        let owner = position.owner(square).map_or("none", Side::name);
        let frozen = if position.frozen().contains(square) { "yes" } else { "no" };
        say!(text, "words-square", square = square.to_string(), owner, frozen)
    };
    let rank = |rank| {
        let squares = (0..position.setup().files()).filter_map(|file| Square::new(file, rank));
        let squares = Vec::from_iter(squares.map(square)).join(", ");
        say!(text, "words-rank", rank = rank + 1, squares)
    };
    let [white, black] = Side::BOTH.map(|side| position.hand(side));
    let (turns, side) = (game.play.turns().len(), text.side(position.mover()));
    let title = say!(text, "words-title", game = game.id.0, turns, side, white, black);
    View::of_lines([title].into_iter().chain((0..RANKS).rev().map(rank)))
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
    let facts = facts(text, game, game.terms_now());
    let mut lines =
        vec![format!("**{}**", text.players(game)), format!("-# {}", facts.join(" · "))];
    if let Some((turn, before)) = game.play.turns().last().zip(game.play.earlier().last()) {
        let player = text.name(&game.seats[before.mover()]);
        lines.push(say!(text, "board-last-turn", player, turn = turn.to_string()));
    }
    lines
}

/// Who won and why, and what it changed.
pub fn result(text: Language, game: &HostedGame) -> Vec<String> {
    let Some(finish) = game.finish else { return Vec::new() };
    let mut lines = Vec::from_iter(text.ending(game));
    if let Some(changes) = finish.ratings {
        let change = |side| {
            let change = text.apart(&rating_change(changes[side]));
            format!("{}\u{a0}{change}", text.name(&game.seats[side]))
        };
        lines.push(say!(text, "board-ratings", changes = text.dotted(Side::BOTH.map(change))));
    } else if game.terms.rated && !finish.void && game.people().any(|player| player.barred) {
        lines.push(say!(text, "board-barred"));
    }
    lines
}

pub fn action_button(text: Language, game: &HostedGame, action: PlayerAction) -> Button {
    let of_game = |key, action| text.button(key, &Control::action(action, game));
    let of_tournament = |key, action, id| text.button(key, &Control::Tournament { action, id });
    match action {
        PlayerAction::Claim => of_game("button-claim", GameAction::Claim),
        PlayerAction::Hint => of_game("button-hint", GameAction::Hint),
        PlayerAction::Undo => of_game("button-undo", GameAction::Undo),
        PlayerAction::Draw => of_game("button-draw", GameAction::Draw),
        PlayerAction::Resign => of_game("button-resign", GameAction::Resign).styled(Style::Danger),
        PlayerAction::NextLevel(level) => {
            let label = say!(text, "button-next-level", level = text.level(level));
            Button::new(&Control::action(GameAction::NextLevel, game), label).styled(Style::Success)
        }
        PlayerAction::Ready(id) => {
            of_tournament("button-ready", TournamentAction::Ready, id).styled(Style::Success)
        }
        PlayerAction::Standings(id) => {
            of_tournament("button-standings", TournamentAction::Standings, id)
        }
        PlayerAction::Rematch => {
            of_game("button-rematch", GameAction::Rematch).styled(Style::Primary)
        }
        PlayerAction::Review => of_game("button-review", GameAction::Review),
        PlayerAction::Replay => of_game("button-replay", GameAction::Replay),
    }
}
