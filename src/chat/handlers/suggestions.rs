//! Autocomplete, for the `turn` and `game` options.

use crate::chat::Item;
use crate::chat::arguments::Arguments;
use crate::chat::commands::PLAYERS;
use crate::chat::control::Deed;
use crate::chat::visit::{Answer, Visit};
use crate::club::Fallback;
use crate::rules::{RANKS, Square, Turn, typed_squares};

const MOST_SUGGESTIONS: usize = 25;

impl Visit {
    pub(in crate::chat) async fn suggest(
        &self,
        arguments: &Arguments<'_>,
        focused: &str,
    ) -> Answer<Vec<Item>> {
        let typed = arguments.text(focused)?.unwrap_or_default().to_lowercase();
        let mut items = match focused {
            "turn" => self.suggest_turns(arguments, &typed).await?,
            "game" => self.suggest_games(arguments, &typed).await?,
            _ => Vec::new(),
        };
        items.truncate(MOST_SUGGESTIONS);
        Ok(items)
    }

    async fn suggest_turns(&self, arguments: &Arguments<'_>, typed: &str) -> Answer<Vec<Item>> {
        let game = self
            .club()
            .find_game(&self.visitor, arguments.game("game")?, Fallback::Running)
            .await?;
        let mut turns = game.play.position().turns();
        let is_mover = self.visitor.side_in(&game)? == game.mover();
        turns.retain(|&turn| is_mover && begins(turn, typed));
        // There may be more than can be offered, so the likeliest come first.
        let files = game.terms.setup.files();
        let off_centre =
            |it: Square| (2 * it.file() + 1).abs_diff(files) + (2 * it.rank() + 1).abs_diff(RANKS);
        turns.sort_by_key(|turn| {
            (turn.captured().is_empty(), turn.squares().take(2).map(off_centre).sum::<u8>())
        });
        Ok(turns
            .iter()
            .map(|turn| Item { label: turn.to_string(), value: turn.to_string() })
            .collect())
    }

    async fn suggest_games(&self, arguments: &Arguments<'_>, typed: &str) -> Answer<Vec<Item>> {
        let (club, visitor, invocation) = (self.club(), &self.visitor, arguments.invocation);
        let fallback = match Deed::named(&invocation.subcommand) {
            _ if invocation.command != PLAYERS => {
                return self.suggest_to_moderator(&invocation.subcommand, typed).await;
            }
            Some(deed) => deed.fallback(),
            None => Fallback::Running,
        };
        let mut games = if fallback == Fallback::Finished {
            Vec::new()
        } else {
            club.running_games(visitor).await?
        };
        if fallback != Fallback::Running {
            games.extend(club.finished_games(visitor, MOST_SUGGESTIONS as u32).await?);
        }
        let items = games.iter().map(|game| Item {
            label: self.words.game_label(game, visitor.user),
            value: game.id.to_string(),
        });
        Ok(matching(items, typed))
    }

    /// Anyone's games in this server: running ones to end, finished ones to void.
    async fn suggest_to_moderator(&self, subcommand: &str, typed: &str) -> Answer<Vec<Item>> {
        let moderator = self.moderator()?;
        let games = self
            .club()
            .latest_games(&moderator, subcommand == "void", MOST_SUGGESTIONS as u32)
            .await?;
        let items = games
            .iter()
            .map(|game| Item { label: self.words.pairing(game), value: game.id.to_string() });
        Ok(matching(items, typed))
    }
}

fn matching(items: impl Iterator<Item = Item>, typed: &str) -> Vec<Item> {
    let typed = typed.trim_start_matches('#');
    let is_number = typed.bytes().all(|byte| byte.is_ascii_digit());
    let fits = |item: &Item| {
        if is_number {
            item.value.starts_with(typed)
        } else {
            item.label.to_lowercase().contains(typed)
        }
    };
    items.filter(fits).collect()
}

/// Whether what has been typed so far could go on to be this turn.
fn begins(turn: Turn, typed: &str) -> bool {
    // What follows the last whole square is a separator, or the next square's file.
    let (whole, rest) =
        typed.split_at(typed.rfind(|it: char| it.is_ascii_digit()).map_or(0, |at| at + 1));
    let Ok(chosen) = (if whole.is_empty() { Ok(Vec::new()) } else { typed_squares(whole) }) else {
        return false;
    };
    let file = rest.chars().next_back().filter(|file| ('a'..='g').contains(file));
    let in_order: Vec<_> = turn.squares().collect();
    let mut swapped = in_order.clone();
    if let (Turn::Pair(..), [one, other]) | (_, [_, _, one, other]) = (turn, swapped.as_mut_slice())
    {
        std::mem::swap(one, other);
    }
    [in_order, swapped].iter().any(|squares| {
        let next = squares.get(chosen.len()).map(|square| square.file_letter());
        squares.starts_with(&chosen) && file.is_none_or(|file| next == Some(file))
    })
}
