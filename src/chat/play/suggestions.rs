//! Autocomplete, for the `turn` and `game` options.

use crate::chat::context::Context;
use crate::chat::input::GameAction;
use crate::chat::protocol::{Invocation, Item, MOST_ITEMS};
use crate::club::{ClubError, Fallback, Result};
use crate::model::{GameId, HostedGame, Refusal};
use crate::rules::{RANKS, Square, Turn, typed_squares};

/// With several games to choose from, each turn names its own.
pub async fn suggest_turns(cx: &Context, named: Option<GameId>, typed: &str) -> Result<Vec<Item>> {
    let (mut games, is_several) =
        match cx.club.games().find(&cx.caller, named, Fallback::Running).await {
            Err(ClubError::Refused(Refusal::WhichGame(ids))) => {
                let games = cx.club.games().running(&cx.caller).await?.into_iter();
                (Vec::from_iter(games.filter(|game| ids.contains(&game.id))), true)
            }
            game => (vec![game?], false),
        };
    games.retain(|game| game.running_side(cx.caller.user) == Ok(game.mover()));
    let (typed, mut items) =
        (typed.split('#').next().unwrap_or_default().to_lowercase(), Vec::new());
    for game in &games {
        let opponent = cx.private_text.plain_name(&game.seats[!game.mover()]);
        let item = |turn: Turn| match is_several {
            true => {
                let value = format!("{turn} #{}", game.id);
                Item { label: format!("{value} · {opponent}"), value }
            }
            false => Item { label: turn.to_string(), value: turn.to_string() },
        };
        items.extend(likeliest(game, &typed).into_iter().take(MOST_ITEMS / games.len()).map(item));
    }
    Ok(items)
}

fn likeliest(game: &HostedGame, typed: &str) -> Vec<Turn> {
    let legal = game.play.position().turns();
    // What is typed may also answer the board's question, and then only the answers are offered.
    let answer = String::from_iter(game.begun.iter().map(|square| format!("{square} "))) + typed;
    let answers = fitting(&legal, &answer);
    let mut turns = if answers.is_empty() { fitting(&legal, typed) } else { answers };
    // There may be more than can be offered, so the likeliest come first.
    let files = game.terms.setup.files();
    let off_centre = |square: Square| {
        (2 * square.file() + 1).abs_diff(files) + (2 * square.rank() + 1).abs_diff(RANKS)
    };
    turns.sort_by_key(|turn| {
        (turn.captured().is_empty(), turn.squares().take(2).map(off_centre).sum::<u8>())
    });
    turns
}

pub async fn suggest_games(
    cx: &Context,
    invocation: &Invocation,
    typed: &str,
) -> Result<Vec<Item>> {
    let (games, caller, most) = (cx.club.games(), &cx.caller, MOST_ITEMS as u32);
    let subcommand = invocation.subcommand.as_str();
    let for_moderator = ["end", "void"].contains(&subcommand);
    let found = match subcommand.parse().map_or(Fallback::Running, GameAction::fallback) {
        _ if for_moderator => {
            cx.club.moderation(caller)?.latest_games(subcommand == "void", most).await?
        }
        Fallback::Running => games.running(caller).await?,
        Fallback::AgainstComputer => {
            games.running(caller).await?.into_iter().filter(|game| game.level().is_some()).collect()
        }
        Fallback::Finished => games.finished(caller, most).await?,
        Fallback::RunningOrFinished => {
            [games.running(caller).await?, games.finished(caller, most).await?].concat()
        }
    };
    let text = cx.private_text;
    let item = |game: &HostedGame| Item {
        label: if for_moderator { text.pairing(game) } else { text.game_label(game, caller.user) },
        value: game.id.to_string(),
    };
    let typed = typed.trim().trim_start_matches('#').to_lowercase();
    let is_number = typed.bytes().all(|byte| byte.is_ascii_digit());
    let fits = |item: &Item| {
        if is_number {
            item.value.starts_with(&typed)
        } else {
            item.label.to_lowercase().contains(&typed)
        }
    };
    Ok(found.iter().map(item).filter(fits).take(MOST_ITEMS).collect())
}

/// The turns that what has been typed could go on to be. A last letter narrows them if it can be a
/// file, and is otherwise taken for the start of a word, as `a` is of "and".
fn fitting(legal: &[Turn], typed: &str) -> Vec<Turn> {
    let matching = |by_file| {
        Vec::from_iter(legal.iter().copied().filter(|&turn| begins(turn, typed, by_file)))
    };
    let by_file = matching(true);
    // After a square, a letter may begin a word such as "and", and not the next square.
    if by_file.is_empty() && typed.contains(char::is_numeric) { matching(false) } else { by_file }
}

/// Whether what has been typed so far could go on to be this turn.
fn begins(turn: Turn, typed: &str, by_file: bool) -> bool {
    // Words and marks may stand between the squares, and what follows the last one is unfinished.
    let last_digit = typed.char_indices().rfind(|(_, symbol)| symbol.is_numeric());
    let (whole, rest) = typed.split_at(last_digit.map_or(0, |(at, digit)| at + digit.len_utf8()));
    let Ok(chosen) = (if whole.is_empty() { Ok(Vec::new()) } else { typed_squares(whole) }) else {
        return false;
    };

    let file = typed_squares(&format!("{rest}1")).ok().and_then(|next| Some(next.first()?.file()));
    let in_order: Vec<_> = turn.squares().collect();
    let mut swapped = in_order.clone();
    if let (Turn::Pair(..), [one, other]) | (_, [_, _, one, other]) = (turn, swapped.as_mut_slice())
    {
        std::mem::swap(one, other);
    }
    [in_order, swapped].iter().any(|squares| {
        let next = squares.get(chosen.len()).map(|square| square.file());
        squares.starts_with(&chosen) && (!by_file || file.is_none_or(|file| next == Some(file)))
    })
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::rules::{Game, SeededRng, Setup};

    #[test]
    fn no_beginning_of_a_legal_turn_is_a_dead_end() {
        let mut dice = SeededRng::seed_from_u64(1);
        for setup in Setup::all() {
            let mut game = Game::new(setup.start());
            while game.outcome().is_none() && game.turns().len() < 40 {
                let legal = game.position().turns();
                let turn = *legal.choose(&mut dice).unwrap();
                let squares = Vec::from_iter(turn.squares().map(|square| square.to_string()));
                for joint in [" ", " and ", " to ", " captures ", " - ", ", "] {
                    let whole = format!(" {} ", squares.join(joint));
                    for end in 0..=whole.len() {
                        let offered = fitting(&legal, &whole[..end]);
                        assert!(!offered.is_empty(), "{:?} on {setup}", &whole[..end]);
                        assert!(end < whole.len() || offered.contains(&turn), "{whole:?}");
                    }
                }
                game.play(turn).unwrap();
            }
        }
    }
}
