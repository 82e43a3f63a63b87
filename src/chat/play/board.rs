//! A game's board: its text, its picture and its controls.

use super::pad::{Pad, Taps};
use crate::chat::input::{Control, Draft, GameAction, TournamentAction};
use crate::chat::picture::{Picture, scene};
use crate::chat::protocol::{Button, Style};
use crate::chat::text::*;
use crate::chat::view::View;
use crate::model::{HostedGame, PlayerAction, Preferences, Seat, TimeControl};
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

/// The prompt and the clock come last, so that a phone shows them with the buttons.
pub fn board(game: &HostedGame, draft: &Draft) -> View {
    let (text, position, preferences) = (language(game), game.play.position(), preferences(game));
    let (mut scene, mut lines) = (game_scene(game), heading(text, game));
    let view = if game.finish.is_some() {
        lines.extend(result(text, game));
        View::of_lines(lines)
            .with_buttons(
                game.closing_actions().into_iter().map(|action| action_button(text, game, action)),
            )
            .picture_first()
    } else {
        let (keyed, version, mover) = (game.keyed(), game.stamp(), &game.seats[game.mover()]);
        let pad = Pad {
            text,
            position,
            draft,
            compact: preferences.compact,
            taps: if game.waits_for_computer() { Taps::None } else { Taps::Legal },
            control: &|draft| Control::Tap { game: keyed, version, draft },
        };
        scene.choice = draft.choice(position);
        if game.play.turns().len() < TURNS_OF_WELCOME && game.people().any(|player| player.newcomer)
        {
            lines.push(say!(text, "board-newcomer"));
        }
        let player = format!("{} {}", disc(game.mover()), text.mention(mover));
        lines.push(match mover {
            Seat::Person(_) => say!(text, "board-to-play", player, prompt = pad.prompt()),
            Seat::Computer(_) if game.held_by.is_some() => say!(text, "board-held", player),
            Seat::Computer(_) => say!(text, "board-thinking", player),
        });
        lines.extend(clock(text, game));
        // A full grid has room for one more button only.
        let may_give_up = |side| game.is_far_behind(side) && game.seats[side].level().is_none();
        let key = if Side::BOTH.into_iter().any(may_give_up) {
            "button-resign-or-more"
        } else {
            "button-more"
        };
        pad.add_to(
            View::of_lines(lines),
            text.button(key, &Control::action(GameAction::More, game)),
        )
    };
    view.with_picture(Picture::board(text, scene, &preferences))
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
    let mut facts =
        vec![say!(text, "board-number", game = game.id.0), text.terms(game.terms_now())];
    facts.extend(text.occasion(game));
    if game.series != [0, 0] {
        let [white, black] = game.score().map(points);
        facts.push(say!(text, "board-series", white, black));
    }
    if game.assisted && game.level().is_some() && game.terms.start.is_none() {
        facts.push(say!(text, "board-assisted"));
    }
    let mut lines =
        vec![format!("**{}**", text.players(game)), format!("-# {}", facts.join(" · "))];
    if let Some((turn, before)) = game.play.turns().last().zip(game.play.earlier().last()) {
        let player = text.name(&game.seats[before.mover()]);
        lines.push(say!(text, "board-last-turn", player, turn = turn.to_string()));
    }
    lines
}

/// The running time is a timestamp, which Discord keeps current without an edit.
pub fn clock(text: Language, game: &HostedGame) -> Option<String> {
    let when = relative(game.deadline().filter(|_| !game.waits_for_computer())?);
    Some(if game.is_first_turn() {
        say!(text, "board-first-deadline", when)
    } else if let Some(TimeControl::Total { .. }) = game.terms.clock {
        let [white, black] = Side::BOTH.map(|side| match side == game.mover() {
            true => say!(text, "board-clock-running", side = disc(side), when = when.clone()),
            false => format!("{}\u{a0}{}", disc(side), minutes_and_seconds(game.timing.left[side])),
        });
        format!("⏱️ {white} · {black}")
    } else {
        say!(text, "board-deadline", when)
    })
}

/// Who won and why, and what it changed.
pub fn result(text: Language, game: &HostedGame) -> Vec<String> {
    let Some(finish) = game.finish else { return Vec::new() };
    let mut lines = Vec::from_iter(text.ending(game));
    if let Some(changes) = finish.ratings {
        let change = |side| {
            let change = text.apart(&rating_change(changes[side]));
            format!("{} {change}", text.name(&game.seats[side]))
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
