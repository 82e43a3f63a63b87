//! What a page is told of a game. This is the one place that decides what an onlooker hears.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::legal::{legal_turns, names};
use super::texts::without_markdown;
use crate::club::{Club, LiveGame};
use crate::model::{HostedGame, PlayerAction, millis};
use crate::rules::{Game, Side, Square};
use crate::words::{Language, points, rating, rating_change, say};

/// What one page has been told so far, so that it is sent only what has changed.
#[derive(Default)]
pub struct Told {
    live: Option<Arc<LiveGame>>,
    /// The parts of the view, as JSON.
    parts: Vec<String>,
}

impl Told {
    pub fn live(&self) -> Option<Arc<LiveGame>> {
        self.live.clone()
    }

    /// `side` is `None` for an onlooker.
    pub fn update(
        &mut self,
        club: &Club,
        live: Arc<LiveGame>,
        side: Option<Side>,
        text: Language,
    ) -> Map<String, Value> {
        let (game, mut update) = (&live.game, Map::new());
        let parts = view(club, &live, side, text);
        self.parts.resize(parts.len(), String::new());
        for ((name, part), told) in parts.into_iter().zip(&mut self.parts) {
            let json = part.to_string();
            if *told != json {
                *told = json;
                update.insert(name.to_owned(), part);
            }
        }
        let earlier = self.live.as_ref().map(|told| &told.game).filter(|told| told.id == game.id);
        if earlier.is_none_or(|told| told.play.turns() != game.play.turns()) {
            let kept = earlier.map_or(0, |told| {
                let turns = told.play.turns().iter().zip(game.play.turns());
                1 + turns.take_while(|(told, played)| told == played).count()
            });
            let frames = (kept..=game.play.turns().len()).map(|turns| frame(&game.play, turns));
            update.extend([
                ("kept".to_owned(), kept.into()),
                ("frames".to_owned(), frames.collect()),
            ]);
        }
        self.live = Some(live);
        update
    }
}

/// A side is 0 for White and 1 for Black.
fn view(
    club: &Club,
    live: &LiveGame,
    side: Option<Side>,
    text: Language,
) -> [(&'static str, Value); 13] {
    let (game, number) = (&live.game, |side: Side| side as u8);
    let mover = game.finish.is_none().then(|| game.mover());
    let legal = mover.filter(|_| mover == side).map(|_| legal_turns(game.play.position()));
    // Of a void game's ending, only the last line holds.
    let result = text.ending(game).and_then(|ending| ending.lines().last().map(without_markdown));
    [
        ("game", json!(game.id.0)),
        ("title", json!(title(game, text))),
        ("files", json!(game.terms.setup.files())),
        ("you", json!(side.map(number))),
        ("players", json!(Side::BOTH.map(|side| player(game, side, text)))),
        ("stamp", json!(game.stamp().to_string())),
        ("mover", json!(mover.map(number))),
        ("held", json!(game.held_by.is_some())),
        ("legal", json!(legal.unwrap_or_default())),
        ("clocks", json!(clocks(club, game))),
        ("offers", json!(side.map(|side| offers(live, side)).unwrap_or_default())),
        ("actions", json!(side.map(|side| actions(club, game, side)).unwrap_or_default())),
        ("result", json!(result)),
    ]
}

fn title(game: &HostedGame, text: Language) -> String {
    let mut facts =
        vec![say!(text, "board-number", game = game.id.0), text.terms(game.terms_now())];
    facts.extend(text.occasion(game));
    without_markdown(&text.dotted(facts))
}

fn player(game: &HostedGame, side: Side, text: Language) -> Value {
    let rating = match game.finish {
        Some(finish) => finish.ratings.map(|changes| rating_change(changes[side])),
        None => game.ratings.map(|shown| rating(shown[side])),
    };
    let score = (game.series != [0, 0]).then(|| points(game.score()[side]));
    json!({ "name": text.plain_name(&game.seats[side]), "rating": rating, "score": score })
}

/// What each side has left at this moment, in milliseconds.
fn clocks(club: &Club, game: &HostedGame) -> Option<Value> {
    game.deadline()?;
    let stands_at = club.reach().charged_until(game);
    let until = Some(stands_at.unwrap_or(club.now()));
    Some(json!({
        "left": Side::BOTH.map(|side| game.time_left(side, until).map(millis)),
        "running": stands_at.is_none() && !game.waits_for_computer(),
        "first": game.is_first_turn(),
    }))
}

fn offers(LiveGame { game, rematch }: &LiveGame, side: Side) -> Vec<Value> {
    let standing = game.standing_offers().map(|offer| {
        json!({ "kind": <&str>::from(offer.kind), "number": offer.number, "own": offer.by == side })
    });
    let rematch = rematch.iter().map(|offer| {
        json!({ "kind": "rematch", "number": 0, "own": offer.challenger.user == game.seats[side].user() })
    });
    standing.chain(rematch).collect()
}

/// The rest, and all that the engine says, stay in Discord.
fn actions(club: &Club, game: &HostedGame, side: Side) -> Vec<&'static str> {
    let offered = match game.finish {
        None => game.running_actions(side, club.now()),
        Some(_) => game.closing_actions(),
    };
    let name = |action| match action {
        PlayerAction::Claim => Some("claim"),
        PlayerAction::Undo => Some("undo"),
        PlayerAction::Draw => Some("draw"),
        PlayerAction::Resign => Some("resign"),
        PlayerAction::NextLevel(_) => Some("next-level"),
        PlayerAction::Ready(_) => Some("ready"),
        PlayerAction::Rematch => Some("rematch"),
        _ => None,
    };
    offered.into_iter().filter_map(name).collect()
}

/// The board after so many turns. Its squares go file by file, and a frozen counter is a capital.
fn frame(play: &Game, turns: usize) -> Value {
    let position = play.earlier().get(turns).unwrap_or(play.position());
    let letter = |square: Square| match (position.owner(square), position.frozen().contains(square))
    {
        (None, _) => '.',
        (Some(side), false) => ['w', 'b'][side],
        (Some(side), true) => ['W', 'B'][side],
    };
    let rows = Side::BOTH.into_iter().flat_map(|side| position.counters(side).rows().ends());
    let last = turns.checked_sub(1).map(|index| {
        let number = play.start().turn_number(index);
        json!({ "number": number.number, "by": number.side as u8, "text": play.turns()[index].to_string() })
    });
    json!({
        "turn": last,
        "board": String::from_iter(position.setup().squares().into_iter().map(letter)),
        "rows": names(rows.flat_map(|(start, end)| [start, end])),
        "hands": Side::BOTH.map(|side| position.hand(side)),
        "lost": Side::BOTH.map(|side| position.lost(side)),
        "made": Side::BOTH.map(|side| position.rows_made(side)),
    })
}
